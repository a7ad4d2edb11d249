"""Plant a fault in the library for the length of a test, to show that a proof notices it."""

import inspect
import linecache
from collections.abc import Callable
from contextlib import contextmanager
from textwrap import dedent
from typing import NamedTuple
from unittest.mock import patch

import pytest

from tests.proofs.explorer import CounterexampleError


class Fault(NamedTuple):
    """With `right` replaced by `wrong` in `function`, `proof` has to report the claim `breaks`."""

    function: Callable
    right: str
    wrong: str
    proof: Callable
    breaks: str


@contextmanager
def edited(function, old, new):
    """Run the block with the text `old` replaced by `new` in the source of `function`."""
    source = dedent(inspect.getsource(function))
    assert source.count(old) == 1, f"{function.__name__} must contain {old!r} exactly once"
    source = source.replace(old, new)

    filename = f"<edited {function.__name__}>"
    definitions = {}
    exec(compile(source, filename, "exec"), function.__globals__, definitions)
    # With this entry, `inspect.getsource` gives the edited text.
    cache_entry = (len(source), None, source.splitlines(keepends=True), filename)
    with (
        patch.dict(linecache.cache, {filename: cache_entry}),
        _running(function, definitions[function.__name__].__code__),
    ):
        yield


@contextmanager
def _running(function, code):
    """Swapping the code reaches every module that has already imported the function."""
    original, function.__code__ = function.__code__, code
    try:
        yield
    finally:
        function.__code__ = original


@contextmanager
def refutes(claim):
    """The block must find a counterexample to this claim."""
    with pytest.raises(CounterexampleError) as caught:
        yield caught
    assert claim in caught.value.broken
