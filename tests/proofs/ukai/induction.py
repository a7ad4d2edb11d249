"""The base and the step of the induction, on the real reducer.

`begin_turn` may loop once per torch, so a run is cut where it calls `end_turn` or `begin_turn` and
where that loop comes round. The invariant is proved at each cut, and each is also a starting point.
"""

from functools import partial
from itertools import permutations, product

import attrs

from rulebook import ukai
from rulebook._kernel.event import silence
from rulebook.ukai import _reducer, _rounds
from rulebook.ukai import _state as phases
from rulebook.ukai._components import WIDTH, Back, Card
from rulebook.ukai._draft import draft_of, finished
from tests.proofs.ukai.invariant import CARRIED, Beginning, Ending, change, invariant
from tests.proofs.ukai.positions import actions, lift, positions
from tests.proofs.ukai.stand_ins import StandIn, standing_in
from tests.proofs.ukai.symbolic import explore, prove, unknown

NOT_STUCK = "some action is accepted"
FIELDS = list(attrs.fields_dict(phases.State))
BEGIN_TURN, WHY_SKIPPED = _rounds.begin_turn, _rounds._why_skipped


def base(players):
    """The invariant holds at the start. Gives the number of configurations."""
    torches = unknown("torches")

    def run(first_seat, columns, emptied, costly, bonus):
        config = ukai.Config(
            players=players,
            first_seat=first_seat,
            start_columns=columns,
            emptied_spaces=emptied,
            peek_costs_turn=costly,
            bonus_goes_to=bonus,
        )
        object.__setattr__(config, "torches", torches)
        for option in ("card_points", "penalties"):
            object.__setattr__(config, option, StandIn())
        prove(invariant(lift(ukai.start(config))), f"at the start, from {columns}")

    rulings = ["open", "closed"], [False, True], ["drawer", "holder"]
    options = product(range(players), permutations("abcde", players), *rulings)
    return len(explore([partial(run, *each) for each in options], torches >= 1))


class Handed(StandIn):
    """Fills a draft after a cut, to show that the caller does no more with it."""

    def __init__(self, state):
        self.state = state


def _stop_at(phase, draft):
    return attrs.evolve(finished(draft), phase=phase)


def _cut(phase, draft, _tell):
    handed = Handed(_stop_at(phase, draft))
    for field in FIELDS:
        setattr(draft, field, handed)


def _outcome(draft):
    fields = [getattr(draft, field) for field in FIELDS]
    if not any(type(value) is Handed for value in fields):
        return draft
    prove({"nothing follows a cut": all(value is fields[0] for value in fields)})
    return fields[0].state


class _LoopedError(Exception):
    pass


def _one_pass(draft, patch):
    def first(draft):
        patch.setattr(_rounds, "_why_skipped", second)
        return WHY_SKIPPED(draft)

    def second(_table):
        raise _LoopedError

    patch.setattr(_rounds, "_why_skipped", first)
    try:
        BEGIN_TURN(draft, silence)
    except _LoopedError:
        return _stop_at(Beginning(), draft)
    return draft


def _kept(before, action, after):
    about = f"{before.phase}, seat {before.active} carrying {before.carrying}: {action!r}"
    options = {"the options stay": after.config is before.config}
    prove(options | invariant(after) | change(before, after), about)
    return action and type(action), type(after.phase)


def _act(state, make):
    action = make()
    if ukai.check(state, action) is not None:
        return None
    return _kept(state, action, _outcome(ukai.apply(state, action)))


def _go_on(state, patch):
    draft = draft_of(state)
    # The real phase here is left over from the turn, so nothing may depend on it.
    draft.phase = StandIn()
    if type(state.phase) is Beginning:
        return _kept(state, None, _one_pass(draft, patch))
    _rounds.end_turn(draft, silence)
    return _kept(state, None, _outcome(draft))


def step(players, kind):
    """Whatever is accepted in this phase keeps the invariant. Gives (action, next phase) pairs."""
    found = []
    with standing_in() as patch:
        patch.setattr(_reducer, "end_turn", partial(_cut, Ending()))
        for module in (_reducer, _rounds):
            patch.setattr(module, "begin_turn", partial(_cut, Beginning()))
        for state, given in positions(players, kind):
            if kind in {Beginning, Ending}:
                found += explore([partial(_go_on, state, patch)], given)
            else:
                found += explore([partial(_act, state, make) for make in actions(state)], given)
    return [path for path in found if path]


# Sailing is left to the lemma on `can_sail`, which the invariant says is true there.
WAITING = [kind for kind in CARRIED if kind not in {phases.Sailing, phases.Over, Beginning, Ending}]


def way_on(players, kind):
    """`check` accepts some action in this phase. Gives the number of paths."""
    tries = [
        ukai.Decline(),
        *map(ukai.Rob, range(players)),
        *(cls(card) for cls in (ukai.Revealed, ukai.Stolen, ukai.Discard) for card in Card),
        *(ukai.Dealt([Back.MARKED] * n + [Back.PLAIN] * (WIDTH - n)) for n in range(WIDTH + 1)),
    ]

    def run(state):
        prove({NOT_STUCK: any(ukai.check(state, each) is None for each in tries)}, state.phase)

    with standing_in():
        cases = positions(players, kind)
        return sum(len(explore([partial(run, state)], given)) for state, given in cases)
