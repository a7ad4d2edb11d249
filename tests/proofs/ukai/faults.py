"""Plant a fault in the real code."""

import inspect
from contextlib import contextmanager
from textwrap import dedent

import pytest

from tests.proofs.ukai.symbolic import CounterexampleError


@contextmanager
def refuted(claim, function, old, new):
    """With `old` changed to `new` in `function`, the block finds a counterexample to `claim`."""
    source = dedent(inspect.getsource(function))
    assert source.count(old) == 1
    scope = dict(function.__globals__)
    exec(source.replace(old, new), scope)
    with pytest.MonkeyPatch.context() as patch:
        # Swapping the code reaches every module that has imported the function.
        patch.setattr(function, "__code__", scope[function.__name__].__code__)
        with pytest.raises(CounterexampleError) as caught:
            yield
    assert claim in caught.value.broken
