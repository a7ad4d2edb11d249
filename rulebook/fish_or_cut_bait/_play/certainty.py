"""Whether a game is decided, however the others play and however fast anyone rolls."""

from collections.abc import Callable, Collection
from typing import Final

import attrs

from rulebook import fish_or_cut_bait as fish
from rulebook.fish_or_cut_bait import Move, State
from rulebook.fish_or_cut_bait._dice import rolls_left
from rulebook.fish_or_cut_bait._play.turn import Turn
from rulebook.fish_or_cut_bait._scoring import LUCKY, turns_played
from rulebook.fish_or_cut_bait._state import Timed

# A snag, three alike, a rig and the fish: any catch that can be reached at all is this near.
_ROLLS_TO_ANY_CATCH: Final = 4


@attrs.frozen
class Certainty:
    seat: int
    resigned: Collection[int]
    best_catch: int
    finish_taking: Callable[[State], State]  # one way for the seat to split its Lucky 7

    def after_catch(self, state: State) -> int | None:
        """1 if the seat is sure to win alone, 0 if it is sure to lose, or else `None`."""
        seats = range(state.config.players)
        rivals = [seat for seat in seats if seat != self.seat and seat not in self.resigned]
        if not all(self._can_catch_up(state, self.seat, rival) for rival in rivals):
            return 0
        state = self.finish_taking(state)
        return None if any(self._can_catch_up(state, rival, self.seat) for rival in rivals) else 1

    def of_moves(self, state: State, turn: Turn, node: int) -> dict[Move, int]:
        """The same for each move of a turn in progress. A move that decides nothing is left out."""
        assert isinstance(state.phase, Timed)
        config, ready = state.config, attrs.evolve(state, phase=fish.Ready())
        ends = {n: self.after_catch(fish.apply(ready, fish.Caught(n))) for n in turn.catches}
        # Against a real clock, the player may have time for one roll or for many.
        fewest, most = 1, _ROLLS_TO_ANY_CATCH
        if config.roll_ms:
            fewest = most = min(rolls_left(config, state.phase.used_ms, config.roll_ms), most)

        def moves_worth_nothing(worth: dict[int, int], rolls: int) -> list[Move]:
            values = turn.move_values(node, worth, turn.solve(worth, rolls)[-1])
            return [move for move in values if values[move] == 0]

        hopes = {catch: 0 if end == 0 else 1 for catch, end in ends.items()}
        risks = {catch: 0 if end == 1 else -1 for catch, end in ends.items()}
        lost, won = moves_worth_nothing(hopes, most), moves_worth_nothing(risks, fewest)
        return dict.fromkeys(lost, 0) | dict.fromkeys(won, 1)

    def _can_catch_up(self, state: State, chaser: int, leader: int) -> bool:
        """It assumes that every Lucky 7 to come is taken from the leader."""
        config, totals = state.config, fish.scores(state)
        played = state.turn - 1 if isinstance(state.phase, fish.Ready) else state.turn
        turns = [config.rounds - turns_played(config, n, played) for n in range(config.players)]
        theft = LUCKY if config.lucky_seven else 0
        best_turn = max(self.best_catch, 3 * theft)  # seven caught, seven taken and seven lost
        gain = best_turn * turns[chaser] + theft * (sum(turns) - turns[chaser] - turns[leader])
        owed = state.phase.owed if isinstance(state.phase, fish.Taking) else 0
        return totals[chaser] + gain + 2 * owed >= totals[leader]
