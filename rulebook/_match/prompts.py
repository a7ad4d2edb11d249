"""What to ask a person to type: what the game's extra `prompts` says, or else the legal moves."""

from collections.abc import Sequence

from rulebook._kernel.game import SomeConfig
from rulebook._kernel.secrecy import public_moves
from rulebook._load_extras import extras_of
from rulebook._match.describe import in_words
from rulebook._text.voice import Voice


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

    def listable_moves(self, spectators_view: object) -> Sequence[object] | None:
        """The legal moves, or `None` if they must not be shown to everyone."""
        if self._own.ask_secret_move(spectators_view, self._voice):
            return None
        return public_moves(self._game, spectators_view)

    def ask_anyone(self, spectators_view: object) -> str:
        """What can be played now, in words that everyone may read."""
        moves = self.listable_moves(spectators_view)
        if moves is None:
            kind = self._own.ask_secret_move(spectators_view, self._voice)
            return kind or self._voice.say("the move")
        return self.offer(moves) if moves else self._voice.say("the outcome")

    def ask_table(self, spectators_view: object) -> tuple[str, Sequence[str]]:
        """What the scorekeeper should type and its completions, with no secret in either."""
        if asked := self._own.ask_table(spectators_view, self._voice):
            return asked
        moves = self.listable_moves(spectators_view) or ()
        return self.ask_anyone(spectators_view), list(map(str, moves))

    def doubt(self, action: object, state: object) -> str | None:
        """A warning if an entry is legal but probably a mistake, or else `None`."""
        if self._game.check(state, action):
            return None
        return self._own.doubt(action, self._config, self._voice)
