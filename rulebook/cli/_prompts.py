"""How a game is typed and prompted for: by its extra `prompts`, or else by these defaults."""

from collections.abc import Sequence

from rulebook._kernel.games import hook


class Prompts:
    def __init__(self, game: object) -> None:
        self.tip: str = hook(game, "prompts.TIP", "")
        self.table_tip: str = hook(game, "prompts.TABLE_TIP", "")
        self.table_verbs: tuple[str, ...] = hook(game, "prompts.TABLE_VERBS", ())
        self.styles: dict[str, str] = hook(game, "prompts.STYLES", {})
        self.expand = hook(game, "prompts.expand", lambda line, _moves: line)
        self.hints = hook(game, "prompts.hints", lambda _view: [])
        self._offer = hook(game, "prompts.offer", lambda _moves: None)
        self._ask_table = hook(game, "prompts.ask_table", lambda _view: None)

    def offer(self, moves: Sequence[str]) -> str:
        return self._offer(moves) or ", ".join(moves)

    def ask_table(self, view: object, moves: Sequence[str]) -> tuple[str, Sequence[str]]:
        """What the scorekeeper should type and its completions, with no secret in either."""
        return self._ask_table(view) or (self.offer(moves) or "the outcome", moves)
