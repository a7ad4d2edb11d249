"""The keywords of `fish.position`, as the protocol takes them."""

import attrs

from rulebook import extras
from rulebook import fish_or_cut_bait as fish
from rulebook.fish_or_cut_bait import Config, State


@attrs.frozen(kw_only=True)
class Position:
    """The score sheet at the start of a turn."""

    boxes: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...] | None = None


class FishPositions(extras.Positions[Config, State, Position]):
    def keywords(self) -> type[Position]:
        return Position

    def position(self, config: Config, given: Position) -> State:
        return fish.position(config, boxes=given.boxes, totals=given.totals)


EXTRA = FishPositions()
