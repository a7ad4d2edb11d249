"""A game's phase diagram, from the transitions that its reducer is seen to make."""

from collections import defaultdict
from random import Random
from typing import get_args

from rulebook import fish_or_cut_bait as fish
from rulebook import ukai

LUCKY = fish.Config(players=3, rounds=1, lucky_seven=True)
# Real dice would hardly ever end a turn on a 7.
LOADED = LUCKY.replace(
    rig_dice=[[part] * 6 for part in ("pole", "lure", "bobber", "boat")],
    fish_dice=[[1] * 6, [2] * 6, [4] * 6],
)
CONFIGS = {
    fish.GAME: [
        LUCKY,
        LOADED,
        LUCKY.replace(roll_ms=45_000, rounds=2),
        LOADED.replace(roll_ms=22_500),
    ],
    ukai.GAME: [ukai.Config(players=4, torches=torches) for torches in (2, 8)],
}
PHASES = {fish.GAME: get_args(fish.Phase), ukai.GAME: get_args(ukai.Phase)}
_MIDDLE, _BOX = 175, 170  # the diagram fits a phone without shrinking


def reports(state):
    if not isinstance(state, fish.State):
        return []
    clocks = [fish.Clock(state.turn, ms) for ms in (0, state.config.turn_ms)]
    return [
        each for each in (fish.Caught(7), fish.Caught(9), *clocks) if not fish.check(state, each)
    ]


def transitions(game, games=1500):
    """Walk at random, and at each position try everything that is accepted."""
    found, rng = defaultdict(set), Random(0)
    for config in CONFIGS[game] * games:
        state = game.start(config)
        while game.result(state) is None:
            listed = game.legal_moves(state) or [game.sample_outcome(state, rng) for _ in range(4)]
            following = [(a, game.apply(state, a)) for a in (*listed, *reports(state))]
            for action, after in following:
                found[type(state.phase), str(action).split()[0]].add(type(after.phase))
            state = rng.choice(following)[1]
    order = PHASES[game].index
    keys = sorted(found, key=lambda key: (order(key[0]), key[1]))
    return {key: sorted(found[key], key=order) for key in keys}


def diagram(game, found):
    """Phases in a column. Arrows go down on the right, and up on the left."""
    phases = PHASES[game]
    edges = {(phases.index(p), phases.index(to)) for (p, _), tos in found.items() for to in tos}
    parts = [
        '<marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6"'
        ' orient="auto"><path d="M0 0l8 4-8 4z" fill="currentColor"/></marker>'
    ]
    for start, end in sorted(edges):
        side, distance = 1 if end > start else -1, abs(end - start)
        x, reach = _MIDDLE + side * _BOX // 2, side * (20 + 10 * distance)
        y, to = 26 + 64 * start + side * 14, 26 + 64 * end - side * (16 - 3 * distance)
        parts.append(
            f'<path d="M{x} {y}C{x + reach} {y} {x + reach} {to} {x} {to}" fill="none"'
            ' stroke="currentColor" marker-end="url(#tip)"/>'
        )
    for n, phase in enumerate(phases):
        verbs = ", ".join(verb for start, verb in found if start is phase)
        parts.append(
            f'<rect x="{_MIDDLE - _BOX // 2}" y="{4 + 64 * n}" width="{_BOX}" height="44" rx="8"'
            f' fill="#10263b" stroke="#7fa6c6"/><text x="{_MIDDLE}" y="{23 + 64 * n}" fill="#fff"'
            f' font-weight="600">{phase.__name__}</text><text x="{_MIDDLE}" y="{40 + 64 * n}"'
            f' fill="#ffd166" font-size="13">{verbs}</text>'
        )
    return (
        f'<svg class="phases" viewBox="0 0 {2 * _MIDDLE} {64 * len(phases)}" width="{2 * _MIDDLE}"'
        ' role="img" text-anchor="middle" font-size="15">'
        f"<title>The phases, as in the table below</title>{''.join(parts)}</svg>"
    )
