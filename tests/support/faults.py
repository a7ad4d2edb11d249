"""Planting a fault in the library for the length of a test, to show that a check notices it.

A `Wrapped` fault changes what goes into a function or comes out, so it outlives any edit of that
function's body. An `Edited` fault replaces source text, for what no wrapper can express. Harmless
edits break those, so they run only in the release check.
"""

import inspect
import linecache
from collections.abc import Callable
from contextlib import contextmanager
from functools import partial
from textwrap import dedent
from types import FunctionType
from typing import NamedTuple
from unittest.mock import patch

import pytest


class Wrapped(NamedTuple):
    """Each call `function(*args)` becomes `wrong(right, *args)`, where `right` is the real one."""

    function: Callable
    wrong: Callable

    def planted(self):
        right = FunctionType(self.function.__code__, self.function.__globals__)
        right.__kwdefaults__ = self.function.__kwdefaults__
        return _running(self.function, _forward.__code__, {"_to": partial(self.wrong, right)})


class Edited(NamedTuple):
    """The text `right` becomes `wrong` in the source of `function`."""

    function: Callable
    right: str
    wrong: str

    @contextmanager
    def planted(self):
        function, definitions = self.function, {}
        source = dedent(inspect.getsource(function))
        assert source.count(self.right) == 1, f"{function.__name__} must have {self.right!r} once"
        source, filename = source.replace(self.right, self.wrong), f"<edited {function.__name__}>"
        exec(compile(source, filename, "exec"), function.__globals__, definitions)
        # With this entry, `inspect.getsource` gives the edited text.
        cache_entry = (len(source), None, source.splitlines(keepends=True), filename)
        with (
            patch.dict(linecache.cache, {filename: cache_entry}),
            _running(function, definitions[function.__name__].__code__, function.__kwdefaults__),
        ):
            yield


def _forward(*args, _to, **keywords):
    return _to(*args, **keywords)


@contextmanager
def _running(function, code, keyword_defaults):
    """Swapping the code reaches every module that has already imported the function."""
    original = function.__code__, function.__kwdefaults__
    function.__code__, function.__kwdefaults__ = code, keyword_defaults
    try:
        yield
    finally:
        function.__code__, function.__kwdefaults__ = original


def each_fault(faults, fault_in=lambda fault: fault):
    """Run a test on each value of the dict, as `fault`. An `Edited` one is marked `release`."""

    def case(name, value):
        marks = [pytest.mark.release] if isinstance(fault_in(value), Edited) else []
        return pytest.param(value, id=name.replace(" ", "-"), marks=marks)

    return pytest.mark.parametrize("fault", [case(*each) for each in faults.items()])
