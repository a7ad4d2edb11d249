"""A proxy refuses what it does not model, even where Python would have a default answer."""

from contextlib import suppress

import pytest

from rulebook import ukai
from tests.proofs.proxy import NotModelledError, OneItem, Only, Proxy, built_from, with_fields

pytestmark = pytest.mark.proof

OPERATIONS = {
    "truth": bool,
    "equality": lambda value: value == 1,
    "equality from the right": lambda value: ukai.Card.EYES == value,  # noqa: SIM300
    "inequality": lambda value: value != 1,
    "order": lambda value: sorted([1, value]),
    "hashing": lambda value: value in {1},
    "search in a tuple": lambda value: value in (1, 2),
    "length": len,
    "iteration": lambda value: [*value],
    "membership": lambda value: 1 in value,
    "indexing": lambda value: value[0],
    "use as an index": lambda value: (1, 2)[value],
    "arithmetic": lambda value: 1 + value,
    "formatting": lambda value: f"{value}",
    "repr": lambda value: str((value,)),
    "an attribute": lambda value: value.row,
    "an attribute with a default": lambda value: getattr(value, "row", None),
    "isinstance": lambda value: isinstance(value, int),
}


@with_fields
class WithFields(Proxy):
    field: int


@pytest.mark.parametrize("operation", OPERATIONS)
def test_it_refuses(operation):
    for value in Proxy(), Only(field=1), OneItem(1, "item"), WithFields(1):
        with pytest.raises(NotModelledError), suppress(Exception):
            OPERATIONS[operation](value)


def test_what_is_given_can_be_read():
    assert Only(field=1).field == 1
    assert OneItem(1, "item")[1] == "item"


def test_a_field_that_is_left_out_of_a_real_class_cannot_be_read():
    state = built_from(ukai.State, active=2)
    assert state.active == 2
    with pytest.raises(AttributeError, match="glimpse"):
        _ = state.glimpse
