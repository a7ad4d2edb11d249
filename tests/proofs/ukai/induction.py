"""The induction: the invariant holds at the start, and every accepted action keeps it.

`begin_turn` skips seats in a loop, which can come round once for each seat and torch. No run can
follow that for an unknown number of torches. So a run stops where the reducer calls `end_turn` or
`begin_turn`, and where that loop comes round. The invariant is proved at each such stop, and other
runs start from there. `Ending` and `Beginning` are the made-up phases of those states.
"""

from functools import partial
from itertools import permutations

import attrs

from rulebook import ukai
from rulebook._core.event import silence
from rulebook.ukai import _reducer, _rounds
from rulebook.ukai import _state as phases
from rulebook.ukai._draft import draft_of, finished
from tests.proofs.explorer import assume, choice, explore, prove
from tests.proofs.proxy import Proxy
from tests.proofs.terms import integer
from tests.proofs.ukai.invariant import CARRIED, Beginning, Ending, change, invariant
from tests.proofs.ukai.one_pass import LoopCameRoundError, with_one_pass
from tests.proofs.ukai.positions import (
    CARD_ACTIONS,
    EVERY_ROW,
    any_action,
    as_proxies,
    positions,
)
from tests.proofs.ukai.proxies import standing_in

NOT_STUCK = "some action is accepted"
FIELDS = list(attrs.fields_dict(phases.State))


def prove_start(players):
    """The invariant holds at the start. Returns the number of configurations tried."""
    every_placing = list(permutations("abcde", players))

    def run():
        config = ukai.Config(
            players=players,
            first_seat=choice("first_seat", range(players)),
            start_columns=choice("start_columns", every_placing),
            emptied_spaces=choice("emptied_spaces", ["open", "closed"]),
            peek_costs_turn=choice("peek_costs_turn", [False, True]),
            bonus_goes_to=choice("bonus_goes_to", ["drawer", "holder"]),
        )
        object.__setattr__(config, "torches", integer("torches"))
        object.__setattr__(config, "card_points", Proxy())
        object.__setattr__(config, "penalties", Proxy())
        assume(config.torches >= 1)
        prove(invariant(as_proxies(ukai.start(config))), f"from {config.start_columns}")

    return len(explore(run))


def prove_step(players, kind):
    """Whatever happens in this phase keeps the invariant.

    Returns the pairs of an action's class and the next phase's class that some path led to.
    """
    if kind is Beginning:
        advance = partial(_begin_turn, with_one_pass(_rounds.begin_turn))
    else:
        advance = _end_turn if kind is Ending else _act

    def run(before, given):
        assume(given)
        action, after = advance(before)
        if after is None:
            return None
        claims = {"the options stay": after.config is before.config}
        claims |= invariant(after) | change(before, after)
        prove(claims, f"{kind.__name__}, with seat {before.active} carrying {before.carrying}")
        return action, type(after.phase)

    with standing_in() as patch:
        patch.setattr(_reducer, "end_turn", partial(_stop, Ending()))
        patch.setattr(_reducer, "begin_turn", partial(_stop, Beginning()))
        patch.setattr(_rounds, "begin_turn", partial(_stop, Beginning()))
        found = set()
        for state, given in positions(players, kind):
            found.update(explore(partial(run, state, given)))
    return found - {None}


def _act(state):
    action = any_action(state)
    if ukai.check(state, action) is not None:
        return None, None
    return type(action), _state_reached(ukai.apply(state, action))


def _end_turn(state):
    draft = _draft_between_turns(state)
    _rounds.end_turn(draft, silence)
    return None, _state_reached(finished(draft))


def _begin_turn(one_pass, state):
    draft = _draft_between_turns(state)
    try:
        one_pass(draft, silence)
    except LoopCameRoundError:
        draft.phase = Beginning()
    return None, finished(draft)


def _draft_between_turns(state):
    draft = draft_of(state)
    draft.phase = Proxy()  # in a real game it is left over from the turn, so it must not be read
    return draft


class Stopped(Proxy):
    """Fills every field of a draft after a stop, to show that the caller does no more with it."""

    def __init__(self, state):
        self.state = state


def _stop(phase, draft, _tell):
    """Takes the place of `end_turn` or `begin_turn`."""
    stopped = Stopped(attrs.evolve(finished(draft), phase=phase))
    for field in FIELDS:
        setattr(draft, field, stopped)
    return Proxy()


def _state_reached(state):
    """The state at the stop, if the run came to one."""
    fields = [getattr(state, field) for field in FIELDS]
    if not any(type(value) is Stopped for value in fields):
        return state
    prove({"nothing follows a stop": all(value is fields[0] for value in fields)})
    return fields[0].state


# In `Sailing` the invariant says that `can_sail` is true, and `legality` shows what that means.
WAITING = [kind for kind in CARRIED if kind not in {phases.Sailing, phases.Over, Beginning, Ending}]


def prove_not_stuck(players, kind):
    """`check` accepts some action in this phase. Returns the number of paths."""
    actions = [ukai.Decline(), *map(ukai.Rob, range(players)), *CARD_ACTIONS, *EVERY_ROW]

    def run(state, given):
        assume(given)
        prove({NOT_STUCK: any(ukai.check(state, action) is None for action in actions)})

    with standing_in():
        cases = positions(players, kind)
        return sum(len(explore(partial(run, state, given))) for state, given in cases)
