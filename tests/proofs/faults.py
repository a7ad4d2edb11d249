"""What a proof must say about a planted fault."""

from collections.abc import Callable
from contextlib import contextmanager
from operator import attrgetter
from typing import NamedTuple

import pytest

from tests.proofs.explorer import CounterexampleError
from tests.support.faults import Edited, Wrapped, each_fault


class Fault(NamedTuple):
    """With `change` planted, `proof` has to report the claim `breaks`."""

    change: Wrapped | Edited
    proof: Callable
    breaks: str


def each(faults):
    return each_fault(faults, attrgetter("change"))


@contextmanager
def refutes(claim):
    """The block must find a counterexample to this claim."""
    with pytest.raises(CounterexampleError) as caught:
        yield caught
    assert claim in caught.value.broken
