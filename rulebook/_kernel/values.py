"""The small immutable building blocks of every state."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cache
from typing import NoReturn, Self, TypeVar

from rulebook._kernel.errors import BadValueError

K = TypeVar("K")
T = TypeVar("T")
V_co = TypeVar("V_co", covariant=True)


class Word(StrEnum):
    """A word of a game's notation. It prints as that word, so a `repr` can be typed back in."""

    def __repr__(self) -> str:
        return repr(self.value)

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        from rulebook._kernel.inputs import show, suggest  # noqa: PLC0415 - it imports this module

        raise BadValueError(f"{show(value)} is no {cls.__name__}; {suggest(value, cls)}")


class Tagged:
    """Base of a class that is one member of a union, such as an action or a phase.

    Its JSON carries a `"type"` tag, which is the class name in kebab case.
    """

    __slots__ = ()


class Shared:
    """Base of a deeply immutable value, which need not be copied. Searches clone states a lot."""

    __slots__ = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


def per_class(function: Callable[[type], T]) -> Callable[[type], T]:
    """`functools.cache`, for which mypy takes no class as hashable."""
    return cache(function)  # pragma: no mutate - it runs only on import


@per_class
def tag_of(cls: type) -> str:
    return "".join(f"-{c.lower()}" if c.isupper() else c for c in cls.__name__).lstrip("-")


class FrozenMap(Mapping[K, V_co]):
    """A mapping that can be hashed and pickled, which `MappingProxyType` cannot."""

    __slots__ = ("_items",)

    def __init__(self, items: Mapping[K, V_co] | Iterable[tuple[K, V_co]]) -> None:
        self._items: dict[K, V_co] = dict(items)

    def __getitem__(self, key: K) -> V_co:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return self._items == other  # Mapping's own would copy both, an item at a time

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)

    def __reduce__(self) -> tuple[object, ...]:
        return FrozenMap, (self._items,)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one of them replaced."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)
