"""What the command asks for: what the game's extra `prompts` says, or else the legal moves."""

from collections.abc import Sequence

from rulebook import AnyMatch, Voice
from rulebook._kernel.game import SomeConfig
from rulebook._kernel.secrecy import public_moves
from rulebook._load_extras import extras_of
from rulebook._match.describe import in_words


class Prompter:
    def __init__(self, config: SomeConfig, voice: Voice) -> None:
        self._config, self._game, self._voice = config, config.game, voice
        self._own = extras_of(self._game).prompts
        self.tip = voice.translate(self._own.TIP)
        self.table_tip = voice.translate(self._own.TABLE_TIP)

    def offer(self, moves: Sequence[object]) -> str:
        offered = self._own.offer(moves, self._config, self._voice)
        if offered is None:
            offered = [in_words(move, self._game, self._voice) for move in moves]
        return " / ".join(offered)

    def ask_table(self, spectators_view: object) -> tuple[str, Sequence[str]]:
        """What the scorekeeper should type and its completions, with no secret in either."""
        if asked := self._own.ask_table(spectators_view, self._voice):
            return asked
        moves = public_moves(self._game, spectators_view)
        if moves is None:
            return self._voice.say("the move"), []
        if not moves:
            return self._voice.say("the outcome"), []
        return self.offer(moves), list(map(str, moves))

    def doubt(self, action: object, match: AnyMatch) -> str | None:
        """Why an entry that the rules allow is probably a slip, if it is."""
        if self._game.check(match.state, action):
            return None
        return self._own.doubt(action, self._config, self._voice)
