"""Saying how to get an optional dependency."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{error.name} is not installed. It comes with the extra '{extra}' of"
            f" tabletop-rulebook: in a clone, run pip install '.[{extra}]'",
            name=error.name,
        ) from None
