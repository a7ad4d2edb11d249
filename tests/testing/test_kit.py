"""The test kit passes the real games, and notices broken ones."""

import re
import sys
from itertools import count
from random import Random

import attrs
import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import run_state_machine_as_test

import rulebook
from rulebook import IllegalAction, RulebookError, testing, ukai
from rulebook import fish_or_cut_bait as fish
from tests.support.nim import Nim

pytestmark = pytest.mark.unmutated

FISH = fish.Config(rounds=1, roll_ms=3000)
UKAI = ukai.Config()


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "configs"),
    [(fish, testing.fish_or_cut_bait.configs()), (ukai, testing.ukai.configs())],
)
def test_the_game_conforms(game, configs):
    testing.check_game(game.GAME, configs, max_examples=settings().max_examples // 2)


def altered(game, **changed):
    other = type(game)()
    vars(other).update(changed)
    return other


def lenient(state, action):
    try:
        return fish.apply(state, action)
    except IllegalAction:
        return state


def mutating(state, action):
    after = ukai.apply(state, action)
    if after.torches < state.torches:
        object.__setattr__(state, "torches", after.torches)
    return after


def off_by_one(state):
    return tuple(score + 1 for score in fish.scores(state))


def losers_win(state):
    result = ukai.result(state)
    return result and attrs.evolve(result, winners=(result.scores.index(min(result.scores)),))


def nosy_check(state, action):
    violation = ukai.check(state, action)
    if violation and violation.code == "sail-due" and state.glimpse:
        return attrs.evolve(violation, message=f"beware of {state.glimpse.card}")
    return violation


def nosy(reduce):
    def checked(state, action):
        if violation := nosy_check(state, action):
            raise IllegalAction(violation)
        return reduce(state, action)

    return checked


TICKS = count()
FAULTS = [
    (FISH, {"legal_moves": lambda s: tuple(m for m in fish.legal_moves(s) if m != fish.Stop())}, "stop is not listed, but check accepts it"),
    (FISH, {"legal_moves": lambda s: fish.legal_moves(s) and (*fish.legal_moves(s), fish.Fish())}, "fish is listed, but check refuses it"),
    (FISH, {"legal_moves": lambda s: fish.legal_moves(s) * 2}, "lists a move twice"),
    (FISH, {"all_moves": lambda c: fish.all_moves(c)[1:]}, "all_moves lacks a legal move"),
    (FISH, {"apply": lenient}, "but apply or step takes it"),
    (FISH, {"to_act": lambda s: s.active}, "to_act disagrees with the moves"),
    (FISH, {"result": lambda s: None}, "exactly one of moves, outcomes and a result"),
    (FISH, {"scores": off_by_one}, "result and scores disagree"),
    (FISH, {"scores": lambda s: 1 // 0}, "ZeroDivisionError"),
    (FISH, {"chance_outcomes": lambda s: tuple((o, 1) for o, _ in fish.chance_outcomes(s))}, "different odds"),
    (FISH, {"chance_outcomes": lambda s: tuple((o, 0) for o, _ in fish.chance_outcomes(s))}, "above 0"),
    (FISH, {"sample_outcome": lambda s, rng: fish.sample_outcome(s, Random(next(TICKS)))}, "more than its rng"),
    (FISH, {"draw_outcome": lambda s, draw, nth: fish.sample_outcome(s, Random(next(TICKS)))}, "more than its draws"),
    (FISH, {"draw_outcome": lambda s, draw, nth: fish.chance_outcomes(s)[0][0]}, "draw_outcome and chance_outcomes have different odds"),
    (FISH, {"draw_outcome": lambda s, draw, nth: fish.GAME.draw_outcome(s, draw, 1)}, "a second time"),
    (FISH, {"rules_version": 0}, "rules_version starts at 1"),
    (FISH, {"parse_action": lambda text: fish.Flip()}, "does not parse back to itself"),
    (FISH, {"rules": fish.RULES[:5]}, "there is no rule 'fish.flip'"),
    (FISH, {"sample_state": lambda view, rng: fish.start(view.config)}, "sample_state does not give"),
    (UKAI, {"apply": mutating}, "changed the state that it was given"),
    (UKAI, {"result": losers_win}, "the winners must have the highest score"),
    (UKAI, {"view": lambda s, seat: s}, "a view must not be the state"),
    (UKAI, {"view": lambda s, seat: ukai.view(s, 0)}, "seat 1 got another seat's view"),
    (UKAI, {"event_for": lambda event, seat: event}, "an event tells seat . what its view does not"),
    (UKAI, {"check": nosy_check, "apply": nosy(ukai.apply), "step": nosy(ukai.step)}, "the refusal of .* depends on a secret"),
]  # fmt: skip


@pytest.mark.long
@pytest.mark.parametrize(("config", "changed", "law"), FAULTS)
def test_a_broken_game_fails(config, changed, law):
    with pytest.raises(AssertionError, match=law):
        testing.check_game(altered(config.game, **changed), [config])


def test_a_failure_is_a_short_game_that_can_be_pasted():
    def scores(state):
        assert state.turn < 4, "the fourth turn"
        return fish.scores(state)

    with pytest.raises(AssertionError, match="the fourth turn") as failure:
        testing.check_game(altered(fish.GAME, scores=scores), fish.Config(roll_ms=3000))
    names = dict(vars(fish))
    exec(str(failure.value).rpartition("\n\n")[2], names)
    assert names["state"].turn == 4
    assert f"for text in {['flip', 'stop'] * 3}:" in str(failure.value)


@pytest.mark.parametrize("configs", ["ukai", None])
def test_configs_must_be_configs(configs):
    with pytest.raises(RulebookError, match="configs must be a config, a list of them or a"):
        testing.check_game(ukai.GAME, configs)


def test_the_game_must_be_a_game_and_needs_a_config():
    with pytest.raises(RulebookError, match=r"subclass of rulebook\.BaseGame"):
        testing.check_game(ukai, UKAI)
    with pytest.raises(RulebookError, match="configs is empty"):
        testing.check_game(ukai.GAME, [])


@pytest.mark.long
def test_a_machine_of_ones_own_prints_the_game_that_breaks_its_invariant():
    class NobodyFishes(testing.GameMachine):
        configs = st.just(FISH)

        def played(self, before, action, events):
            assert self.state.turn == 1

    with pytest.raises(AssertionError) as failure:
        run_state_machine_as_test(NobodyFishes)
    assert re.search(r"for text in \['flip', .*'stop'\]", "\n".join(failure.value.__notes__))


@pytest.mark.long
@given(testing.states(testing.ukai.configs()), testing.views([FISH]), testing.actions(UKAI))
def test_strategies_give_valid_values(state, view, action):
    state.validate()
    view.validate()
    assert isinstance(action, ukai.Action)


def test_strategies_reach_the_far_corners():
    quick = settings(max_examples=1000, phases=[Phase.generate])
    assert find(testing.states(UKAI), ukai.result, settings=quick).torches == 0
    assert find(testing.views(UKAI), lambda view: view.losses, settings=quick).phase
    assert find(testing.actions(FISH), lambda a: isinstance(a, fish.Rolled), settings=quick).faces


def test_without_hypothesis_the_error_names_the_extra(monkeypatch):
    for name in [name for name in sys.modules if name.startswith("rulebook.testing")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "hypothesis", None)
    with pytest.raises(ImportError, match=re.escape("run pip install '.[testing]'")):
        __import__("rulebook.testing")


@attrs.frozen
class Took(rulebook.Event):
    seat: int | None


def test_a_redacted_event_must_have_words():
    class Anonymous(Nim):
        types = attrs.evolve(Nim.types, event=Took)

        def advance(self, state, action):
            return rulebook.Step(super().advance(state, action).state, (Took(state.seat),))

        def event_for(self, event, seat):
            return event if seat == event.seat else Took(None)

    rulebook.register(game := Anonymous())
    with pytest.raises(AssertionError, match=r"^Took\(seat=None\) cannot be put into words"):
        testing.check_game(game, game.types.config())


@pytest.mark.parametrize(("move", "game"), [("flip", ["flip"]), ("stop", ["flip", "stop"])])
def test_the_game_that_is_printed_ends_with_the_action_that_fails(move, game):
    def step(state, action):
        return (
            1 // 0
            if str(action) == move and not fish.check(state, action)
            else fish.step(state, action)
        )

    with pytest.raises(AssertionError, match="ZeroDivisionError") as failure:
        testing.check_game(altered(fish.GAME, step=step), FISH)
    assert f"for text in {game}:" in str(failure.value)


def test_a_fault_of_the_first_state_is_said_to_be_there():
    with pytest.raises(AssertionError, match=r"\)  # the fault is in this first state$"):
        testing.check_game(altered(fish.GAME, scores=lambda state: ()), FISH)
