"""What every game must do, as assertions about one position or one action."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic

import attrs

from rulebook._core.config import Config
from rulebook._core.conventions import validate
from rulebook._core.errors import IllegalAction
from rulebook._core.event import Step
from rulebook._core.game import Game
from rulebook._core.match_rules import MATCH_RULES
from rulebook._core.typevars import A, E, S, V


def holds(condition: object, law: str) -> None:
    # A bare assert would vanish under `python -O`.
    if not condition:
        raise AssertionError(law)


class TriedActionError(AssertionError):
    """A law tried an action beside the game being played, and that action shows the fault."""

    def __init__(self, action: object, fault: Exception) -> None:
        super().__init__(described(fault))
        self.action = action


@contextmanager
def trying(action: object) -> Iterator[None]:
    try:
        yield
    except Exception as fault:  # a crash in the game is a failure like any other
        raise TriedActionError(action, fault) from fault


def described(fault: Exception) -> str:
    return str(fault) if isinstance(fault, AssertionError) else f"{type(fault).__name__}: {fault}"


@attrs.frozen
class Laws(Generic[S, A, V, E]):
    """They call only `game`, never `config.game`, so that a wrapped game is what gets checked."""

    game: Game[S, A, V, E]
    config: Config[S, A, V, E]

    @property
    def viewers(self) -> list[int | None]:
        return [*range(self.game.seats(self.config)), None]

    def transition(self, state: S, action: A) -> Step[S, E]:
        """The laws of a legal action. They are cheap enough for every step."""
        game, frozen = self.game, hash(state)
        holds(game.check(state, action) is None, f"check refuses {action}, which is due")
        step = game.step(state, action)
        holds(game.apply(state, action) == step.state, "apply and step give different states")
        holds(hash(state) == frozen, "apply or step changed the state that it was given")
        holds(game.parse_action(str(action)) == action, f"{action} does not parse back to itself")
        for event in step.events:
            self.known_rule(event.rule)
            holds(isinstance(event, game.types.event), f"types.event lacks {type(event).__name__}")
            holds(str(event), f"{event.code} has no sentence")
        self.position(step.state)
        return step

    def position(self, state: S) -> None:
        game = self.game
        moves, result = game.legal_moves(state), game.result(state)
        due = [bool(moves), bool(game.chance_outcomes(state)), result is not None]
        holds(sum(due) == 1, "exactly one of moves, outcomes and a result must be there")
        seats = range(game.seats(self.config))
        holds(game.to_act(state) in (seats if moves else [None]), "to_act disagrees with the moves")
        holds(len(game.scores(state)) == len(seats), "scores must have one entry per seat")
        validate(state)
        if result is not None:
            result.validate()
            holds(result.scores == game.scores(state), "result and scores disagree")
            won = {result.scores[seat] for seat in result.winners}
            holds(won == {max(result.scores)}, "the winners must have the highest score")
            for items in result.breakdown:
                for item in items:
                    self.known_rule(item.rule)

    def listed_iff_accepted(self, state: S, actions: Iterable[A]) -> None:
        listed = {*self.game.legal_moves(state), *dict(self.game.chance_outcomes(state))}
        frozen = hash(state)
        for action in actions:
            with trying(action):
                self._accepted_iff(action in listed, state, action)
                holds(hash(state) == frozen, "apply or step changed the state that it was given")

    def _accepted_iff(self, is_listed: bool, state: S, action: A) -> None:
        violation = self.game.check(state, action)
        if is_listed:
            holds(violation is None, f"{action} is listed, but check refuses it")
        else:
            holds(violation is not None, f"{action} is not listed, but check accepts it")
        for reduce in (self.game.apply, self.game.step):
            try:
                reduce(state, action)
            except IllegalAction as error:
                holds(error.violation == violation, f"check and apply disagree on {action}")
                self.known_rule(error.violation.rule)
                holds(error.violation.message, f"the refusal of {action} has no message")
            else:
                holds(violation is None, f"check refuses {action}, but apply or step takes it")

    def known_rule(self, rule: str) -> None:
        known = (*self.game.rules, *MATCH_RULES)
        holds(any(rule == each.id for each in known), f"there is no rule {rule!r}")


def transcript(config: Config[S, A, V, E], actions: Sequence[A]) -> str:
    """Python that replays a game, given its module's names."""
    start = f"state = start({config!r})"
    if not actions:
        return f"{start}  # the fault is in this first state"
    texts = [str(action) for action in actions]
    return f"{start}\nfor text in {texts}:\n    state = apply(state, parse_action(text))"
