"""Ukai's last turn, and the last round of a duel, solved by trying every case in fractions.

It plays through the reducer, and shares no code with the bots or with `sample_state`.
"""

from collections import defaultdict
from fractions import Fraction

from rulebook import ukai


def chances(config, actions):
    """Each move's chance of winning for the seat that is to act after these actions."""
    real = ukai.start(config)
    for action in actions:
        real = ukai.apply(real, action)
    me = real.active
    worlds = [w for w in histories(config, actions) if ukai.view(w[0], me) == ukai.view(real, me)]
    total = sum(odds for _, odds in worlds)
    return {move: wins_after(worlds, move, me) / total for move in ukai.legal_moves(real)}


def histories(config, actions):
    """Where the actions lead with any other cards stolen or peeked at, and with what odds."""
    real = ukai.start(config)
    worlds = [(real, Fraction(1))]
    for action in actions:
        is_secret = isinstance(real.phase, ukai.Stealing | ukai.Peeking)
        real, following = ukai.apply(real, action), []
        for state, odds in worlds:
            for each, chance in (outcomes(state) or {action: 1}).items():
                if (is_secret or each == action) and not ukai.check(state, each):
                    following.append((ukai.apply(state, each), odds * chance))
        worlds = [w for w in following if ukai.view(w[0], None) == ukai.view(real, None)]
    return worlds


def outcomes(state):
    weights = dict(ukai.chance_outcomes(state))
    return {outcome: Fraction(weight, sum(weights.values())) for outcome, weight in weights.items()}


def wins_after(worlds, move, me):
    return wins([(ukai.apply(state, move), odds) for state, odds in worlds], me)


def wins(worlds, me):
    """The odds of the worlds, each multiplied by my share of the win."""
    alike = defaultdict(list)
    for state, odds in worlds:
        alike[ukai.view(state, me)].append((state, odds))
    return sum(wins_in_one_view(each, me) for each in alike.values())


def wins_in_one_view(worlds, me):
    first = worlds[0][0]
    if ukai.result(first):
        winners = [(ukai.result(state).winners, odds) for state, odds in worlds]
        return sum(odds * (me in each) / len(each) for each, odds in winners)
    if moves := ukai.legal_moves(first):
        if first.config.players == 2:  # the other player must not be given the card to play on
            moves = [move for move in moves if not isinstance(move, ukai.Peek)]
        choose = max if first.active == me else min
        return choose(wins_after(worlds, move, me) for move in moves)
    following = [
        (ukai.apply(state, outcome), odds * chance)
        for state, odds in worlds
        for outcome, chance in outcomes(state).items()
    ]
    return wins(following, me)
