"""What to ask a person to type: what the game's extra `words` says, or else the legal moves."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final

from rulebook._core.config import SomeConfig
from rulebook._core.secrecy import public_moves
from rulebook._core.text.voice import Voice
from rulebook._present.describe import in_words

_LONGEST_RUN: Final = 4


class Prompter:
    def __init__(self, config: SomeConfig, voice: Voice) -> None:
        self._game, self._voice = config.game, voice
        self._own = self._game.words()
        self.tip = voice.translate(self._own.TIP)
        self.table_tip = voice.translate(self._own.TABLE_TIP)

    def offer(self, moves: Sequence[object], view: object) -> str:
        offered = self._own.offer(moves, view, self._voice)
        return " / ".join(self._abridged(moves) if offered is None else offered)

    def _abridged(self, moves: Sequence[object]) -> Iterator[str]:
        """Each move in words. Of a long run with the same verb, only its ends are given."""
        for _, run in groupby(moves, key=lambda move: str(move).split()[0]):
            said = [in_words(move, self._game, self._voice) for move in run]
            yield from [said[0], "...", said[-1]] if len(said) > _LONGEST_RUN else said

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
        return self.offer(moves, spectators_view) if moves else self._voice.say("the outcome")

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
        return self._own.doubt(action, self._game.view(state, None), self._voice)
