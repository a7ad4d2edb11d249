"""Wrong rules, to be planted in the library.

Each is planted where `legal_moves`, `check` and `validate` all read it. So the library still agrees
with itself, and only a comparison with something outside it can show the fault.
"""

from typing import NamedTuple
from unittest.mock import patch

from attrs import evolve

from rulebook import fish_or_cut_bait as fish
from rulebook import ukai
from rulebook.fish_or_cut_bait import _dice as dice
from rulebook.fish_or_cut_bait import _legality as fish_legality
from rulebook.fish_or_cut_bait import _reducer as fish_reducer
from rulebook.fish_or_cut_bait import _scoring as sheet
from rulebook.fish_or_cut_bait._components import PARTS
from rulebook.ukai import _config as ukai_config
from rulebook.ukai import _reach as reach
from rulebook.ukai import _reducer as ukai_reducer
from rulebook.ukai import _rounds as rounds
from rulebook.ukai import _scoring as ukai_scoring
from rulebook.ukai import _view as ukai_view
from tests.support.faults import Wrapped


class Table(NamedTuple):
    """A fault that changes entries of a dict in which the rules look something up."""

    table: dict
    wrong: dict

    def planted(self):
        return patch.dict(self.table, self.wrong)


def under(state, **options):
    """The state or the draft, with other options."""
    return evolve(state, config=state.config.replace(**options))


def steps_to(is_near):
    def near(origin):
        spaces = [to for to in ukai.RIVER if to != origin and is_near(origin, to)]
        return (*spaces, ukai.Space.GOAL) if origin.row == 6 else tuple(spaces)

    return Table(reach.NEIGHBOURS, {origin: near(origin) for origin in ukai.Space})


def free_peek(when):
    def peek(right, draft, *rest):
        config = draft.config
        if when(draft):
            draft.config = config.replace(peek_costs_turn=False)
        right(draft, *rest)
        draft.config = config

    return Wrapped(ukai_reducer._peek, peek)


def idle_dancing_boat(when):
    def put_out(right, draft, why, tell):
        if not (why == "dancing-boat" and when(draft)):
            right(draft, why, tell)

    return Wrapped(rounds.put_out_torch, put_out)


def unlucky(function, when):
    """There is no Lucky 7 in a call of `function` for which `when` holds."""

    def wrong(right, state, argument, tell):
        if not when(state, argument):
            return right(state, argument, tell)
        return evolve(right(under(state, lucky_seven=False), argument, tell), config=state.config)

    return Wrapped(function, wrong)


def spared(when):
    return Wrapped(
        sheet.most_to_take,
        lambda right, state, victim, owed: 0 if when(state, victim) else right(state, victim, owed),
    )


def pair(_right, faces):
    return next((face for face in faces if faces.count(face) > 1 and face in PARTS), None)


def no_die_alone(right, timed):
    return {thrown: roll for thrown, roll in right(timed).items() if len(thrown) > 1}


def refusing_297(right, state, action):
    return right(state, fish.Caught(298) if action == fish.Caught(297) else action)


def no_chip_with_a_snag(right, config, *rest):
    is_usual = config.triple_with_snag == "chip-and-reroll"
    return right(config.replace(triple_with_snag="snag-wins") if is_usual else config, *rest)


def ending_after_99(right, state, *rest):
    short = under(state, rounds=min(state.config.rounds, 99))
    return evolve(right(short, *rest), config=state.config)


def no_chip_for_fish_from_seat_8(right, config, seat, phase, *rest):
    if seat >= 8 and type(phase.before) is fish.Fishing:
        phase = evolve(phase, before=evolve(phase.before, chip=False))
    return right(config, seat, phase, *rest)


def ignoring_copies(right, state):
    is_theft = type(state.phase) is ukai.Stealing
    return tuple((outcome, 1 if is_theft else weight) for outcome, weight in right(state))


def no_last_peek(right, state, card):
    return None if card == "eyes" and state.torches == 1 else right(state, card)


def blocked_before_resting(right, draft):
    why = right(draft)
    return "blocked" if why == "peeked" and not reach.can_sail(draft) else why


def victims(when):
    return Wrapped(reach.victims, lambda right, state: [n for n in right(state) if when(state, n)])


# fmt: off
FISH = {
    # These allow or forbid too much, or have the wrong consequence.
    "a pair earns the chip": Wrapped(dice.triple, pair),
    "a partial rig needs no lure":
        Wrapped(dice.can_fish, lambda right, faces: right((*faces, fish.Face.LURE))),
    "no die is thrown alone": Wrapped(fish_legality.legal_rolls, no_die_alone),
    "Lucky 7 spares seat 0": spared(lambda state, victim: victim == 0),
    "caught 297 is refused": Wrapped(fish.check, refusing_297),
    "chip-and-reroll gives no chip": Wrapped(fish_reducer._snag, no_chip_with_a_snag),
    # These matter only late in a game, to a high seat, or where two effects meet.
    "no Lucky 7 in round 8": unlucky(sheet.score_catch, lambda state, _: state.round == 8),
    "no Lucky 7 in the last turn": unlucky(sheet.score_catch,
        lambda state, _: state.turn == state.config.players * state.config.rounds),
    "no game has a hundredth round": Wrapped(sheet._pass_dice, ending_after_99),
    "Lucky 7 spares seat 11": spared(lambda state, victim: victim == 11),
    "the chip does not save a catch from seat 8 on":
        Wrapped(fish_reducer._land, no_chip_for_fish_from_seat_8),
    "a catch of 7 is not lucky if time ran out": unlucky(fish_reducer._end_turn,
        lambda state, timed: timed.used_ms >= state.config.turn_ms),
    "a seat in debt loses nothing more": spared(lambda state, n: state.sheet[n].total < 0),
}
UKAI = {
    # These allow or forbid too much, or have the wrong consequence.
    "a boat may sail to any column": steps_to(lambda origin, to: to.row - origin.row in {0, 1}),
    "closed is ignored": Wrapped(reach.can_enter,
        lambda right, state, space: right(state, space) or space not in state.boats),
    "no step sideways": steps_to(
        lambda origin, to: to.row == origin.row + 1 and to in reach.NEIGHBOURS[origin]),
    "the goal holds one boat": Wrapped(reach.can_enter,
        lambda right, state, space: right(state, space) and space not in state.boats),
    "only lower seats are robbed": victims(lambda state, seat: seat < state.active),
    "peek_costs_turn is ignored": free_peek(lambda draft: True),
    "holder is ignored": Wrapped(ukai_scoring._bonuses,
        lambda right, state, seat: right(evolve(state, hands=state.flipped), seat)),
    "a theft ignores copies": Wrapped(ukai.chance_outcomes, ignoring_copies),
    "spectators see a theft": Wrapped(ukai_view._seen_loss,
        lambda right, loss, seat: right(loss, loss.seat if seat is None else seat)),
    "three players start on b, c and d": Table(ukai_config.START_COLUMNS, {3: "bcd"}),
    # These matter only late in a game, to a high seat, or where two effects meet.
    "a boat on the bank pays the penalty of row 1":
        Wrapped(ukai_scoring._distance, lambda right, space: min(right(space), 6)),
    "with one torch left, Dancing boat does nothing":
        idle_dancing_boat(lambda draft: draft.torches == 1),
    "no peek in the last round": Wrapped(ukai_reducer.phase_that_asks, no_last_peek),
    "Dancing boat does nothing for seat 3": idle_dancing_boat(lambda draft: draft.active == 3),
    "seat 3 pays no turn for a peek": free_peek(lambda draft: draft.active == 3),
    "a blocked seat still owes the turn for its peek":
        Wrapped(rounds._why_skipped, blocked_before_resting),
    "Dancing boat does nothing on the extra step":
        idle_dancing_boat(lambda draft: len(draft.carrying) > 1),
    "a peek on the extra step costs no turn": free_peek(lambda draft: len(draft.carrying) > 1),
    "a seat in the goal cannot be robbed": victims(lambda state, n: state.boats[n] != "goal"),
}
# fmt: on

WRONG_RULES = {
    name: (module, fault)
    for module, faults in ((fish, FISH), (ukai, UKAI))
    for name, fault in faults.items()
}
