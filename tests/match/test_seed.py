"""Seeded chance is fair, does not depend on play, and never changes."""

from collections import Counter
from hashlib import blake2b
from random import Random

import attrs
import pytest

from rulebook import Match, RulebookError, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._match.seed import draws
from rulebook.ukai._chance import shuffled
from rulebook.ukai._components import DECK
from tests.support.odds import fits
from tests.support.script import river

NUMBERED = fish.Config(
    players=1,
    rounds=100,
    roll_ms=45,
    rig_dice=[[part] * 6 for part in ("pole", "lure", "bobber", "boat")],
    fish_dice=[[0, 1, 2, 3, 4, 5]] * 3,
)


def fishing(seed):
    return Match.new(NUMBERED, seed=seed).play(0, "flip").play(0, "roll 1 2 3 4")


def test_the_chi_squared_test_notices_a_loaded_die():
    assert not fits(Counter({0: 1150, 1: 974, 2: 974, 3: 974, 4: 974, 5: 974}), Counter(range(6)))


@pytest.mark.long
def test_seeded_dice_are_fair_and_independent():
    throws = []
    for seed in range(8):
        match = fishing(seed)
        for _ in range(900):
            match = match.play(0, "roll red white blue")
            throws.append(match.state.phase.faces)
    every = [(a, b, c) for a in range(6) for b in range(6) for c in range(6)]
    assert fits(Counter(throws), Counter(every))
    successive = Counter((a[0], b[0]) for a, b in zip(throws[::2], throws[1::2], strict=True))
    assert fits(successive, Counter(throw[:2] for throw in every))


@pytest.mark.long
def test_seeded_deals_are_fair():
    deck = {card: card.copies for card in ukai.Card}
    states = [Match.new(ukai.Config(), seed=seed).state for seed in range(1500)]
    first_rows = Counter(ukai.Dealt(state.river[:5]) for state in states)
    last_rows = Counter(ukai.Dealt(state.river[25:]) for state in states)
    odds = dict(ukai.chance_outcomes(ukai.start(ukai.Config())))
    assert fits(first_rows, odds)
    assert fits(last_rows, odds)
    for space in ("a1", "c3", "e6"):
        peeks = (attrs.evolve(state, phase=ukai.Peeking(space)) for state in states)
        faces = (ukai.GAME.draw_outcome(at, draws(str(n)), 1).card for n, at in enumerate(peeks))
        assert fits(Counter(faces), deck)


def test_seeded_thefts_are_fair():
    script = "sail a1; revealed ayu-5; sail e1; revealed ayu-1; sail a2; revealed ayu-2;"
    script += "sail e2; revealed ayu-1; sail a3; revealed ayu-2; sail e3; revealed peckish; rob 0"
    state = river(script, players=2).state
    thefts = Counter(ukai.GAME.draw_outcome(state, draws(str(seed)), 1) for seed in range(900))
    assert fits(thefts, dict(ukai.chance_outcomes(state)))


def test_a_die_of_the_nth_roll_does_not_depend_on_what_was_kept():
    for seed in range(10):
        match = fishing(seed).play(0, "roll red white blue")
        all_again = match.play(0, "roll red").play(0, "roll red white blue")
        blue_only = match.play(0, "roll white blue").play(0, "roll blue")
        assert all_again.state.phase.faces[2] == blue_only.state.phase.faces[2]


def test_a_turn_does_not_depend_on_the_turns_before():
    def next_turn(match):
        for move in ("stop", "flip", "roll 1 2 3 4", "roll red white blue"):
            match = match.play(0, move)
        return match.state.phase.faces

    assert next_turn(fishing(1)) == next_turn(fishing(1).play(0, "roll red white blue"))


@pytest.mark.long
def test_the_river_does_not_depend_on_the_route():
    for seed in range(20):
        faces = set()
        for route in range(6):
            match, rng = Match.new(ukai.Config(players=4), seed=seed), Random(route)
            while match.result is None:
                match = match.play(match.to_act, rng.choice(match.legal_moves(match.to_act)))
            faces |= {(e.space, e.card) for e in match.history(0) if e.code == "card-flipped"}
        assert len(faces) == len(dict(faces))


def test_a_draw_is_what_the_docs_say():
    key = blake2b(b"seed").digest()
    digest = blake2b(b"card 0\0", key=key, digest_size=16).digest()
    assert draws("seed")("card 0", 30) == int.from_bytes(digest, "big") % 30


def test_a_draw_in_the_last_partial_block_is_drawn_again(monkeypatch):
    # With numbers of one byte and 100 sides, a fifth of all draws fall in that block.
    monkeypatch.setattr("rulebook._match.seed._BYTES", 1)
    monkeypatch.setattr("rulebook._match.seed._RANGE", 256)
    draw = draws("seed")
    assert fits(Counter(draw(str(n), 100) for n in range(20_000)), Counter(range(100)))


@pytest.mark.parametrize("n", [0, 2**64 + 1])
def test_a_draw_has_a_sensible_number_of_sides(n):
    with pytest.raises(RulebookError, match=r"^n must be a whole number from 1 to"):
        draws("seed")("key", n)


@pytest.mark.parametrize(
    ("seed", "backs", "at_b1", "first_roll"),
    [
        (0, "***.**.*.**.**.*....**.*.**..*", "revealed ayu-5", "rolled snag snag snag boat"),
        ("ukai", "*.**.*.**.*..***...*.*.**.**.*", "revealed ayu-3", "rolled snag snag pole pole"),
        (
            "鵜飼",
            ".********..***.*.*..*...*..*.*",
            "revealed black-bass",
            "rolled bobber bobber pole bobber",
        ),
    ],
)
def test_what_a_seed_gives_never_changes(seed, backs, at_b1, first_roll):
    actions = Match.new(ukai.Config(), seed=seed).play(0, "sail b1").record().actions
    assert ("".join(actions[:6]).replace("dealt ", ""), actions[7]) == (backs, at_b1)
    match = Match.new(fish.Config(roll_ms=3000), seed=seed).play(0, "flip").play(0, "roll 1 2 3 4")
    assert match.record().actions[2] == first_roll


def test_a_draw_may_be_any_callable():
    class First:
        __slots__ = ()  # so it cannot be a weak key

        def __call__(self, key, count):
            return 0

    assert shuffled(First(), 3) == DECK[:3]
