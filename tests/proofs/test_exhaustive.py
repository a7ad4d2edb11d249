"""Checks that sample nothing: whole game graphs, and counts of their paths."""

from collections import defaultdict
from fractions import Fraction
from math import comb, perm

import pytest

from rulebook import fish_or_cut_bait as fish
from rulebook import ukai
from tests.support.script import Script

DEAL = "dealt **.*.; dealt *.**.; dealt .**.*; dealt *.*.*; dealt .*.**; dealt *..*."


def successors(game, state):
    actions = game.legal_moves(state) or [outcome for outcome, _ in game.chance_outcomes(state)]
    return [game.apply(state, action) for action in actions]


def explore(game, start, key=lambda state: state):
    """Visit every position once. Returns how many there are, and the final ones."""
    numbers, todo, parents, ends = {key(start): 0}, [start], defaultdict(set), {}
    while todo:
        state = todo.pop()
        state.validate()
        here, result = numbers[key(state)], game.result(state)
        moves, odds = game.legal_moves(state), game.chance_outcomes(state)
        assert [bool(moves), bool(odds), bool(result)].count(True) == 1
        assert not odds or sum(weight for _, weight in odds) == ways(state)
        if result:
            ends[here] = result
        for after in successors(game, state):
            known = len(numbers)
            there = numbers.setdefault(key(after), known)
            parents[there].add(here)
            if there == known:
                todo.append(after)
    can_end, frontier = set(ends), set(ends)
    while frontier:
        frontier = set().union(*(parents[each] for each in frontier)) - can_end
        can_end |= frontier
    assert len(can_end) == len(numbers), "some position is stuck"
    return len(numbers), list(ends.values())


def ways(state):
    """How many equally likely things can happen. The weights must add up to just this."""
    match state.phase:
        case fish.InAir(_, dice):
            return 6 ** len(dice)
        case ukai.Stealing(victim):
            return len(state.hands[victim])
        case ukai.Dealing():
            return perm(30 - len(state.river), 5)
        case phase:
            space = getattr(phase, "space", state.boats[state.active])
            back = state.river[ukai.RIVER.index(space)]
            return state.river.count(back) - bool(state.glimpse and state.glimpse.card.back == back)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ruling", "positions"),
    [
        ("chip-and-reroll", 15_497),
        pytest.param("chip-saves", 15_495, marks=pytest.mark.release),
        pytest.param("snag-wins", 15_495, marks=pytest.mark.release),
    ],
)
def test_every_position_of_a_fish_turn(ruling, positions):
    start = fish.start(fish.Config(players=1, rounds=1, triple_with_snag=ruling))
    count, results = explore(
        fish.GAME, start, key=lambda state: (state.phase, state.sheet[0].total)
    )
    assert count == positions
    assert sorted(result.scores[0] for result in results) == list(range(16))


def test_every_deal_of_ukai():
    """Deals with as many marked backs so far go on alike, so one stands for them all."""
    layer = {0: (ukai.start(ukai.Config()), Fraction(1), 1)}
    for _ in range(6):
        following = {}
        for state, chance, deals in layer.values():
            for row, weight in ukai.chance_outcomes(state):
                after = ukai.apply(state, row)
                after.validate()
                marked = after.river.count("*")
                _, so_far, count = following.get(marked, (None, 0, 0))
                following[marked] = after, so_far + chance * weight / ways(state), count + deals
        layer = following
    assert {marked: rest for marked, (_, *rest) in layer.items()} == {17: [1, comb(30, 17)]}


@pytest.mark.long
@pytest.mark.parametrize(
    ("options", "positions", "endings"),
    [
        ({"players": 2, "start_columns": ["b", "c"]}, 11_403, 8547),
        pytest.param({"players": 3}, 104_280, 70_399, marks=pytest.mark.release),
        pytest.param(
            {
                "start_columns": ["b", "c", "a"],
                "emptied_spaces": "closed",
                "peek_costs_turn": True,
                "bonus_goes_to": "holder",
            },
            139_782,
            95_340,
            marks=pytest.mark.release,
        ),
    ],
)
def test_every_one_torch_game_of_ukai_on_a_deal(options, positions, endings):
    count, results = explore(ukai.GAME, Script(ukai.Config(torches=1, **options)).play(DEAL).state)
    assert (count, len(results)) == (positions, endings)


def perft(game, state, depth):
    """The number of different sequences of actions of each length from 1."""
    layer, counts = [state], []
    for _ in range(depth - 1):
        layer = [after for state in layer for after in successors(game, state)]
        counts.append(len(layer))
    return [*counts, sum(len(game.legal_moves(s) or game.chance_outcomes(s)) for s in layer)]


def test_fish_perft():
    throws = 5**4  # four dice with five different faces
    snagged, full, partial = throws - 4**4, perm(4), 3 * perm(4) // 2
    other = throws - snagged - full - partial
    # With no dice showing there are 2 moves; else 15 rolls and stop, and fish with a partial rig.
    after_a_throw = 2 * (snagged + full) + 17 * partial + 16 * other
    # The extra path is flip, stop, flip, which again has 2 moves.
    by_hand = [1, 2, throws + 1, after_a_throw + 2]
    assert perft(fish.GAME, fish.start(fish.Config()), 5) == [*by_hand, 537_572]


def test_ukai_perft_of_the_deal():
    # Three rows cannot have 14 or 15 plain backs.
    by_hand = [2**5, 2**10, 2**15 - comb(15, 14) - comb(15, 15)]
    assert perft(ukai.GAME, ukai.start(ukai.Config()), 3) == by_hand


def test_ukai_perft_of_play():
    # Seat 0 sails to a1 or b1, both marked, and there are ten different marked faces.
    # After eight of them seat 1 has b1, c1 and d1, less b1 if seat 0 is there. Eyes and High
    # spirits offer decline, and three spaces from a1 or five from b1.
    by_hand = [2, 2 * 10, 8 * (3 + 2) + 2 * (4 + 6)]
    state = Script(ukai.Config()).play(DEAL).state
    assert perft(ukai.GAME, state, 6) == [*by_hand, 397, 957, 4565]
