"""How a game is typed and prompted for. These defaults serve a game from another package."""

from collections.abc import Sequence

from rulebook import Config, Event


class Manners:
    has_secrets = True
    tip = ""
    table_tip = ""
    table_verbs: tuple[str, ...] = ()

    def paced(
        self, config: Config[object, object, object, Event]
    ) -> Config[object, object, object, Event]:
        """Options under which bots can play without a clock."""
        return config

    def expand(self, line: str, moves: Sequence[str]) -> str:
        """A line with the game's own shorthand written out."""
        return line

    def offer(self, moves: Sequence[str]) -> str:
        return ", ".join(moves)

    def hints(self, view: object) -> list[str]:
        """What a hint can say besides the expert's move."""
        return []

    def ask_table(self, view: object, moves: Sequence[str]) -> tuple[str, Sequence[str]]:
        """What the scorekeeper should type and its completions, with no secret in either."""
        return self.offer(moves) or "the outcome", moves
