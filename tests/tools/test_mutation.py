"""A mutant is excused only by its exact change."""

import pytest

from tests.tools.mutation import change


@pytest.mark.parametrize(
    ("new", "named"),
    [
        ("x = cast(None, a[:2])\ny = 2", None),
        ("x = cast('T', a[:3])\ny = 2", "x = cast(..., a[:[-2-]{+3+}])"),
        ("x = cast('T')\ny = 2", "x = cast([-..., a[:2]-]{+'T'+})"),
        ("x = cast('T', a[:2])\ny = 3", "y = [-2-]{+3+}"),
    ],
)
def test_a_mutant_is_named_by_its_whole_line(new, named):
    assert change("x = cast('T', a[:2])\ny = 2", new) == named
