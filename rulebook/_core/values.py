"""The small immutable building blocks of every state."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Self, TypeVar

K = TypeVar("K")
T = TypeVar("T")
V_co = TypeVar("V_co", covariant=True)


class Tagged:
    """The base class for a member of a union, such as one kind of action or one phase of a turn.

    Its JSON has a `"type"` key that says which member it is. The value of that key is the class
    name in kebab case, such as `turn-began` for `TurnBegan`.
    """

    __slots__ = ()


class Shared:
    """Base of a value that never changes, so that `copy.deepcopy` can return it as it is.

    OpenSpiel deep-copies a state at every step of a search.
    """

    __slots__ = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


def cache_per_class(function: Callable[[type], T]) -> Callable[[type], T]:
    """`functools.cache` for a function that takes a class, which mypy rejects as unhashable."""
    return cache(function)  # pragma: no mutate - it runs only on import


@cache_per_class
def tag_of(cls: type) -> str:
    """The class's name in kebab case: `turn-began` for `TurnBegan`."""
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
