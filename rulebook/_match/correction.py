"""Correcting an entry that was made at a table.

A correction takes the history back to just before the wrong entry, which uses one revision. It
then plays the right entry and all that came after it, each under a new revision.

A *split* is the run of follow-up moves after one entry, such as the takes after a Lucky 7. A split
is kept only if all of it still fits. Otherwise it is dropped, and chosen again if it is still due.
"""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from typing import Generic

from rulebook._core.errors import IllegalAction
from rulebook._core.match_rules import refusal
from rulebook._core.secrecy import is_secret
from rulebook._core.typevars import A, E, S, V
from rulebook._match.chain import Link
from rulebook._match.clock import is_clock_report
from rulebook._match.history import History


class Correcting(Generic[S, A, V, E]):
    """One correction, from the wrong entry on. `history` is as far as it has come."""

    def __init__(self, old: History[S, A, V, E], revision: int, action: A) -> None:
        self._game = old.setup.game
        self._later = deque(old.links(revision - 1))
        wrong = self._later.popleft() if self._later else None
        is_there = wrong is not None and wrong.revision == revision and wrong.actions
        if not (wrong and is_there) or is_clock_report(self._game, wrong.actions[-1]):
            raise refusal("match.no-such-entry", revision=revision)
        self._ended_in_a_split = self._awaits_a_follow_up(old.last.state)
        self.history = old.without(wrong).then([*wrong.actions[:-1], action], wrong.clock)
        self.dropped: list[Link[S, A]] = []
        self.latest_entry = revision  # the old revision of the entry that was played last

    def play_the_rest(self) -> None:
        while self._later:
            self.history = self._replayed(self.history, self._later.popleft())

    def play_the_rest_with(self, choices: Sequence[A]) -> bool:
        """Take each new split from `choices`. Return `False` if they run out first."""
        unused = deque(choices)
        while True:
            self._keep_or_drop_the_split()
            while self._awaits_a_follow_up(self.history.last.state) and (
                unused or self._play_goes_on()
            ):
                if not unused:
                    return False
                self.history = self.history.then([unused.popleft()], None)
            if not self._later:
                break
            link = self._later.popleft()
            self.history, self.latest_entry = self._kept(self.history, link), link.revision
        if unused:
            raise refusal("match.nothing-to-choose")
        return True

    def drop_the_split(self) -> None:
        self._drop(self._take_the_old_split())

    def _keep_or_drop_the_split(self) -> None:
        split = self._take_the_old_split()
        with suppress(IllegalAction):
            kept = reduce(self._replayed, split, self.history)
            if not (self._awaits_a_follow_up(kept.last.state) and self._play_goes_on()):
                self.history = kept
                return
        self._drop(split)

    def _drop(self, split: list[Link[S, A]]) -> None:
        self.dropped += [link for link in split if not link.is_resignation]
        resignations = [link for link in split if link.is_resignation]
        self.history = reduce(self._kept, resignations, self.history)

    def _play_goes_on(self) -> bool:
        """Only the split in which the match already stood may be left unfinished."""
        return not self._ended_in_a_split or not all(n.is_resignation for n in self._later)

    def _take_the_old_split(self) -> list[Link[S, A]]:
        """The follow-ups that come next, with any resignations among them."""
        length = 0
        for number, link in enumerate(self._later, 1):
            if link.actions and isinstance(link.actions[-1], self._game.types.follow_up):
                length = number
            elif not link.is_resignation:
                break
        return [self._later.popleft() for _ in range(length)]

    def _awaits_a_follow_up(self, state: S) -> bool:
        moves = self._game.legal_moves(state)
        return bool(moves) and all(isinstance(move, self._game.types.follow_up) for move in moves)

    def _kept(self, history: History[S, A, V, E], link: Link[S, A]) -> History[S, A, V, E]:
        """If the game now ends before a resignation, that goes just before the last entry."""
        last = history.last
        if link.is_resignation and self._game.result(last.state):
            resigned = self._replayed(History(history.setup, last.before, last.revision - 1), link)
            if not resigned.is_abandoned:
                return self._replayed(resigned, last)
        return self._replayed(history, link)

    def _replayed(self, history: History[S, A, V, E], link: Link[S, A]) -> History[S, A, V, E]:
        game, state = self._game, history.last.state
        if link.is_resignation and not game.result(state):
            clock = link.clock and link.clock.with_deadline(history.setup, state)
            return history.resign(link.resigned[-1], clock)
        # A move must still be the same seat's.
        if link.actions and game.to_act(state) == game.to_act(link.before.state):
            try:
                return history.then(list(link.actions), link.clock)
            except IllegalAction as error:
                if error.violation.code == "match.too-long":
                    raise
        raise refusal(
            "match.no-longer-fits",
            revision=link.revision,
            game=game.name,
            action=self._quoted(link),
        )

    def _quoted(self, link: Link[S, A]) -> str:
        """Every player may see the refusal, so it has the later entry only if that is no secret."""
        if link.is_resignation:
            return "(resignation)"
        *reports, action = link.actions
        state = reduce(self._game.apply, reports, link.before.state)
        return "(secret)" if is_secret(self._game, state, action) else str(action)
