"""Two players at their best, solved exactly. It is written from the rules, for the usual dice."""

from functools import cache
from itertools import combinations_with_replacement as multisets
from itertools import product

import numpy as np

RIG, FISH = ("pole", "pole", "lure", "bobber", "boat", "snag"), (1, 2, 3, 4, 5, 0)  # 0 is the snag
START, CATCHES = ("rig", 4, (), False), 16


def landed(kind, count, faces, chip):
    faces = tuple(sorted(faces))
    if kind == "fish":
        return START if 0 in faces and not chip else (kind, count, faces, chip)
    earned = chip or any(faces.count(part) >= 3 for part in RIG[:5])
    if "snag" in faces and not chip:
        return ("rig", 4, (), earned)
    return ("fish", 3, (), chip) if set(faces) == set(RIG[:5]) else (kind, 4, faces, earned)


def throws(kind, count, faces, chip):
    """What may be kept for the next roll."""
    kept = {tuple(np.compress(keep, faces).tolist()) for keep in product((0, 1), repeat=len(faces))}
    options = [(kind, count, each, chip) for each in kept if len(each) < count]
    return options + [("fish", 2, (), chip)] * ({"pole", "lure", "bobber"} <= set(faces))


@cache
def graph():
    sizes = [("rig", 4, RIG), ("fish", 2, FISH), ("fish", 3, FISH)]
    every = [
        (kind, count, faces, chip)
        for kind, count, sides in sizes
        for chip in (False, True)
        for size in range(count + 1)
        for faces in multisets(sorted(set(sides)), size)
    ]
    number = {each: n for n, each in enumerate(every)}
    odds = np.zeros((len(every), len(every)))
    for n, (kind, count, kept, chip) in enumerate(every):
        for new in product(RIG if kind == "rig" else FISH, repeat=count - len(kept)):
            odds[n, number[landed(kind, count, kept + new, chip)]] += 6.0 ** -len(new)
    options = [[number[each] for each in throws(*position)] for position in every]
    catches = [sum(faces) if kind == "fish" else 0 for kind, _, faces, _ in every]
    return odds, np.array([(each * 16)[:16] for each in options]), np.array(catches), number[START]


def best(worth, rolls=15):
    """The value of a turn. `worth` has a row for each catch, and a column for each question."""
    odds, options, catches, start = graph()
    worth, columns = np.unique(worth, axis=1, return_inverse=True)
    values = stops = worth[catches]
    for _ in range(rolls):
        thrown, values = odds @ values, stops
        for option in options.T:
            values = np.maximum(values, thrown[option])
    return values[start][columns.ravel()]


def chances(rounds, lucky):
    """For each turn, the chance of the seat to play, by its own total and the other's."""
    standings = [{(0, 0)}]

    def after(mine, theirs, catch):
        taken = min(7, theirs) * (lucky and catch == 7)
        mine, theirs = mine + catch + taken, theirs - taken
        least = 0 if lucky else min(mine, theirs)  # without Lucky 7 only the lead matters
        return theirs - least, mine - least

    for _ in range(2 * rounds):
        standings.append({after(*pair, c) for pair in standings[-1] for c in range(CATCHES)})
    values = [{(a, b): (a > b) + (a == b) / 2 for a, b in standings.pop()}]
    for pairs in map(list, reversed(standings)):
        worth = [[1 - values[0][after(*pair, catch)] for pair in pairs] for catch in range(CATCHES)]
        values.insert(0, dict(zip(pairs, best(np.array(worth)), strict=True)))
    return values[:-1]
