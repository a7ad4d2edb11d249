"""`legal_moves`, `check` and the naive model agree on which moves are legal.

Each lemma builds a position twice, as a state and as a model, and compares the two.
"""

from random import Random

from rulebook import fish_or_cut_bait as fish
from tests.fish_or_cut_bait.model import Model
from tests.proofs.fish_or_cut_bait import unknowns
from tests.proofs.fish_or_cut_bait.theorems import (
    FULL_RIG,
    LUCKY,
    RIG_DICE,
    active_seat,
    timed_part,
)
from tests.proofs.proxy import Proxy, built_from

LISTED = "`legal_moves` lists the model's moves, each once"
ACCEPTED = "`check` accepts the model's moves, and no others"

MOVES_BUT_TAKE = [fish.Flip(), fish.Fish(), fish.Stop(), *unknowns.EVERY_ROLL]


def dice_position(kind, source):
    """Any phase of this class, in any game. `Taking` has lemmas of its own."""
    phase = unknowns.phase(source, kind, real_rig_faces=kind is fish.Rigging)
    if kind is fish.Rigging:
        source.assume(set(phase.faces) != FULL_RIG)  # the induction shows that it never stays
    config = unknowns.config(source, source.integer("players", 1))
    state = fish.State(config, source.integer("turn", 1), sheet=Proxy(), phase=phase)

    any_take = unknowns.action(source, fish.Take, phase)
    return _compare(state, _model_of(phase), MOVES_BUT_TAKE, always_refused=[any_take])


def _model_of(phase):
    model = Model({}, Random(0))
    timed = timed_part(phase)
    if timed is None:
        model.phase = {fish.Ready: "ready", fish.Over: "over"}[type(phase)]
        return model
    is_rigging = type(timed) is fish.Rigging
    model.phase = "rigging" if is_rigging else "fishing"
    model.dice = list(RIG_DICE if is_rigging else timed.dice)
    model.chip = timed.chip
    # The model keeps faces as text, and its moves do not depend on the number that a fish shows.
    faces = [face if type(face) is fish.Face else "1" for face in timed.faces]
    model.showing = dict(zip(model.dice, faces, strict=False))
    model.in_air = list(phase.dice) if type(phase) is fish.InAir else []
    return model


def takes_from_any_totals(players, source):
    """After a Lucky 7, whatever each seat holds."""
    return _takes(players, source, all_equal=False)


def takes_from_equal_totals(players, source):
    """The same when all other seats hold one total, which keeps a large game to few paths."""
    return _takes(players, source, all_equal=True)


def _any_total(source, name, config, owed):
    if config.negative_totals:
        return source.integer(name)
    # One unknown from 0 up would do, but would need many times as many questions to Z3.
    return source.choice(f"{name}_below_owed", [*range(owed), source.integer(name, owed)])


def _takes(players, source, all_equal):
    config = unknowns.config(source, players)
    active = source.choice("active", range(players))
    owed = source.choice("owed", range(1, LUCKY + 1))
    if all_equal:
        totals = [_any_total(source, "total", config, owed)] * (players - 1)
    else:
        totals = [_any_total(source, f"total_{n}", config, owed) for n in range(players - 1)]
    totals.insert(active, source.integer("own_total"))
    sheet = tuple(built_from(fish.Line, total=total) for total in totals)
    state = fish.State(config, source.integer("turn", 1), sheet, fish.Taking(owed))
    source.assume(active_seat(state) == active)

    model = Model({"players": players, "negative_totals": config.negative_totals}, Random(0))
    model.phase, model.seat, model.owed = "taking", active, owed
    model.sheet = [{"total": total} for total in totals]

    takes = [fish.Take(points, seat) for seat in range(players) for points in range(LUCKY + 1)]
    any_number = source.integer("any_number", 0)
    too_many = built_from(fish.Take, points=source.integer("too_many", LUCKY + 1), seat=any_number)
    from_nobody = built_from(fish.Take, points=any_number, seat=source.integer("nobody", players))
    return _compare(state, model, MOVES_BUT_TAKE + takes, always_refused=[too_many, from_nobody])


def _compare(state, model, moves, always_refused):
    """`moves` and `always_refused`, whose moves hold unknowns, are every move between them."""
    expected = sorted(model.moves())
    listed = sorted(map(str, fish.legal_moves(state)))
    accepted = sorted(str(move) for move in moves if fish.check(state, move) is None)
    refuses_the_rest = all(fish.check(state, move) is not None for move in always_refused)
    return {LISTED: listed == expected, ACCEPTED: accepted == expected and refuses_the_rest}
