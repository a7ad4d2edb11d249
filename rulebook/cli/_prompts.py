"""How a game is prompted for: by its extra `prompts`, or else by these defaults."""

from collections.abc import Sequence

from rulebook import AnyMatch
from rulebook._kernel.game import SomeConfig, SomeGame
from rulebook._kernel.games import hook
from rulebook._kernel.secrecy import public_moves
from rulebook._kernel.voice import Voice
from rulebook._match.describe import in_words


class Prompts:
    def __init__(self, game: SomeGame, voice: Voice) -> None:
        self._game, self._voice = game, voice
        self.tip = voice.translate(hook(game, "prompts.TIP", ""))
        self.table_tip = voice.translate(hook(game, "prompts.TABLE_TIP", ""))

    def offer(self, moves: Sequence[object], config: SomeConfig) -> str:
        if own := hook(self._game, "prompts.offer"):
            return " / ".join(own(moves, config, self._voice))
        return " / ".join(in_words(move, self._game, self._voice) for move in moves)

    def ask_table(self, match: AnyMatch) -> tuple[str, Sequence[str]]:
        """What the scorekeeper should type and its completions, with no secret in either."""
        view = match.view(None)
        if own := hook(self._game, "prompts.ask_table", lambda *_: None)(view, self._voice):
            return own[0], own[1]
        moves = public_moves(self._game, view)
        if moves is None:
            return self._voice.say("the move"), []
        if not moves:
            return self._voice.say("the outcome"), []
        return self.offer(moves, match.config), list(map(str, moves))

    def doubt(self, action: object, match: AnyMatch) -> str:
        """Why an entry that the rules allow is probably a slip, or nothing."""
        if self._game.check(match.state, action):
            return ""
        return str(
            hook(self._game, "prompts.doubt", lambda *_: "")(action, match.config, self._voice)
        )
