"""Solving the end of a game of Ukai exactly, on what one seat may know."""

from collections.abc import Hashable, Sequence
from random import Random
from statistics import fmean
from typing import Final

from rulebook import ukai
from rulebook._core.endgame import EndgameSearch, World
from rulebook._core.result import leaders
from rulebook.extras import BotSettings
from rulebook.ukai import Action, Event, Space, State, View
from rulebook.ukai._beliefs import possible_states

_STEPS: Final = 25_000
# The last turn of any game and the last round of a duel may take this many. Few need a tenth of it.
_STEPS_AT_THE_VERY_END: Final = 1_000_000
_PROBES: Final = 16


def exact_chances(view: View, settings: BotSettings) -> dict[Action, float] | None:
    """Each move's chance of winning, or `None` if the end is too far off."""
    movers, real = _seats_that_may_move(view), ukai.sample_state(view, Random(0))
    is_very_end = view.torches == 1 and (len(movers) == 1 or view.config.players == 2)
    steps = (_STEPS_AT_THE_VERY_END if is_very_end else _STEPS) * settings.effort
    size = 0 if is_very_end else _size_of_the_tree(real, steps)
    if size > steps:
        return None
    search = _Search(
        ukai.GAME, view.config.players, frozenset(view.resigned) - {view.active}, steps
    )
    worlds = _worlds_that_matter(search, real, movers)
    return None if size * len(worlds) > steps else search.chances(worlds, real)


def _seats_that_may_move(view: View) -> list[int]:
    players, first = view.config.players, view.config.first_seat
    in_order = [(first + n) % players for n in range(players)]
    if view.torches == 1:
        in_order = in_order[in_order.index(view.active) :]
    return [seat for seat in in_order if view.boats[seat] is not Space.GOAL]


def _size_of_the_tree(start: State, limit: float) -> float:
    """A guess that saves starting a search in vain: multiply the choices along a random game."""

    def probe(rng: Random) -> int:
        state, size = start, 1
        while size <= limit:
            actions = ukai.legal_moves(state) or [each for each, _ in ukai.chance_outcomes(state)]
            if not actions:
                break
            state, size = ukai.apply(state, rng.choice(actions)), size * len(actions)
        return size

    return fmean(probe(Random(seed)) for seed in range(_PROBES))


def _worlds_that_matter(
    search: "_Search", real: State, movers: Sequence[int]
) -> list[World[State]]:
    """Those that the active seat thinks possible, those that the next would then, and so on."""
    worlds = possible_states(ukai.view(real, None))
    knowledge = [{(seat, search.known_to(state, seat)) for seat in movers} for state, _ in worlds]
    reached = {(real.active, search.known_to(real, real.active))}
    while True:
        further = set().union(*(each for each in knowledge if each & reached))
        if further == reached:
            return [world for world, each in zip(worlds, knowledge, strict=True) if each & reached]
        reached = further


class _Search(EndgameSearch[State, Action, View, Event]):
    remembers_states = False  # two ways through the river almost never meet again

    def known_to(self, state: State, seat: int | None) -> Hashable:
        # The worlds that are compared have had the same moves, so the other fields are equal.
        view = ukai.view(state, seat)
        return view.flipped, view.carrying, view.losses, view.glimpse

    def hides_outcome(self, state: State) -> bool:
        if type(state.phase) is ukai.Stealing:
            return self.seats > 2  # the robber and the victim both see the card
        return type(state.phase) is ukai.Peeking

    def moves_to_try(self, state: State) -> Sequence[Action]:
        if type(state.phase) is ukai.Eyeing and state.torches == 1:
            return [ukai.Decline()]  # there is no turn left in which a peek could be of use
        return ukai.legal_moves(state)

    def winners(self, state: State) -> Sequence[int] | None:
        is_over = type(state.phase) is ukai.Over
        return leaders(ukai.scores(state), self.resigned) if is_over else None  # `result` is slower
