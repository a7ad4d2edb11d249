"""A saved match."""

from typing import Final

import attrs

from rulebook._kernel.event import Event
from rulebook._kernel.game import Config

FORMAT: Final = 1


@attrs.frozen(kw_only=True)
class Record:
    """All that it takes to go on with a match. It holds every secret, so it is the host's alone.

    Get one from `Match.record`, store it with `to_json`, and open it with `Match.from_record`.
    """

    format: int
    """The version of this layout."""
    game: str
    """The game's name."""
    rules_version: int
    """The version of the game's rules."""
    config: Config[object, object, object, Event]
    """Every option, defaults included."""
    names: tuple[str, ...]
    """The name of each seat."""
    seed: str | None = attrs.field(repr=False)
    """`None` at a table."""
    table: bool
    """Whether chance is entered by hand."""
    realtime: bool
    """Whether the host's clock limits a turn."""
    revision: int
    """The match's revision."""
    now_ms: int | None
    """The host's latest clock reading."""
    deadline_ms: int | None
    """The reading at which the running turn ends."""
    jumps: tuple[tuple[int, int], ...]
    """A position in `actions` and its revision, wherever undoing made the revision jump."""
    actions: tuple[str, ...] = attrs.field(repr=False)
    """Every move, outcome and report, in notation."""
