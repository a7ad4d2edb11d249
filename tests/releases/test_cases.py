"""The comparison lets a release add things, and nothing else."""

import pytest

from tests.releases.cases import assert_kept

OLD = {"n": 1, "mean": 0.5, "log": [{"text": "<any>"}], "ids": {"<includes>": ["a", "b"]}}
NEW = {"n": 1, "mean": 0.5, "log": [{"text": "Hi", "at": 2}], "ids": ["b", "c", "a"], "more": 3}


def test_additions_pass():
    assert_kept(OLD, NEW)


@pytest.mark.parametrize(
    "change",
    [{"n": 2}, {"n": True}, {"mean": 0.501}, {"log": [{}]}, {"log": []}, {"ids": ["a", "c"]}],
)
def test_a_loss_fails(change):
    with pytest.raises(AssertionError, match=rf"^\$\.{next(iter(change))}"):
        assert_kept(OLD, NEW | change)
