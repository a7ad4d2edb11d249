"""The keywords of `ukai.position`, as the protocol takes them."""

from collections.abc import Mapping

import attrs

from rulebook import extras, ukai
from rulebook.ukai import Card, Config, Space, State


@attrs.frozen(kw_only=True)
class Position:
    """What lies on the table at the start of a turn."""

    boats: tuple[Space, ...]
    hands: tuple[tuple[Card, ...] | None, ...] | None = None
    discards: tuple[tuple[Card, ...], ...] | None = None
    torches: int | None = None
    active: int | None = None
    river: Mapping[Space, str | None] | None = None


class UkaiPositions(extras.Positions[Config, State, Position]):
    def keywords(self) -> type[Position]:
        return Position

    def position(self, config: Config, given: Position) -> State:
        return ukai.position(config, **attrs.asdict(given, recurse=False))


EXTRA = UkaiPositions()
