"""The laws that cost too much to check after every action."""

import pickle
from collections import Counter
from collections.abc import Sequence
from math import log, sqrt
from random import Random
from typing import Final, Generic, cast

import attrs

from rulebook._core.conventions import seat_field
from rulebook._core.errors import NotationError, RulebookError
from rulebook._core.game import Game, SomeGame
from rulebook._core.text.voice import Voice
from rulebook._core.typevars import A, E, S, V
from rulebook._json.decoding import decode, root_shape
from rulebook._json.encoding import to_json
from rulebook._json.parsing import parse_json
from rulebook._present.describe import in_words
from rulebook.testing._laws import Laws, holds, trying

_SAMPLES: Final = 3000
_SOME: Final = 8


def tolerance(samples: int) -> float:
    """By the Dvoretzky-Kiefer-Wolfowitz bound, fair samples stray this far once in 10**9 runs."""
    return sqrt(log(2e9) / (2 * samples))


@attrs.frozen
class Audit(Generic[S, A, V, E]):
    """Each check seeds its own generator, so a position that fails will fail again."""

    laws: Laws[S, A, V, E]

    def options(self) -> None:
        game, config = self.laws.game, self.laws.config
        moves = game.all_moves(config)
        holds(len(set(moves)) == len(moves), "all_moves lists a move twice")
        holds(moves == game.all_moves(config), "all_moves changes its order")
        holds(game.start(config) == game.start(config), "start is not pure")
        holds(len({rule.id for rule in game.rules}) == len(game.rules), "two rules share an id")
        holds(game.rules_version >= 1, "rules_version starts at 1")
        _is_a_value(game.types.config, config)
        for move in moves:
            holds(game.parse_action(str(move)) == move, f"{move} does not parse back to itself")
        try:
            game.parse_action("? no action ?")
        except NotationError:
            return
        raise AssertionError("parse_action takes text that is no action")

    def step(self, state: S, action: A) -> None:
        game = self.laws.game
        step = game.step(state, action)
        holds(step == game.step(state, action), "step is not pure")
        _is_a_value(game.types.action, action)
        for event in step.events:
            for seen in {event, *(game.event_for(event, seat) for seat in self.laws.viewers)}:
                _is_a_value(game.types.event, seen)
                self.laws.known_rule(seen.rule)
                _has_words(seen, game)

    def position(self, state: S, other_outcomes: Sequence[A]) -> None:
        game = self.laws.game
        moves, every = game.legal_moves(state), game.all_moves(self.laws.config)
        holds(len(set(moves)) == len(moves), "legal_moves lists a move twice")
        holds(moves == game.legal_moves(state), "legal_moves changes its order")
        holds(set(moves) <= set(every), "all_moves lacks a legal move")
        holds(all(isinstance(move, game.types.move) for move in moves), "types.move lacks a move")
        outcomes = [outcome for outcome, _ in game.chance_outcomes(state)]
        some = Random(0).sample(outcomes, min(len(outcomes), _SOME))
        self.laws.listed_iff_accepted(state, [*every, *some, *other_outcomes])
        _is_a_value(game.types.state, state)
        if result := game.result(state):
            _is_a_value(type(result), result)
        for seat in self.laws.viewers:
            self._view(state, seat)
            self._secret_outcomes(state, seat, some[:3])

    def odds(self, state: S) -> None:
        game = self.laws.game
        odds = game.chance_outcomes(state)
        holds(len(dict(odds)) == len(odds), "chance_outcomes lists an outcome twice")
        for outcome, weight in odds:
            holds(type(weight) is int and weight > 0, "each weight must be an int above 0")
            holds(isinstance(outcome, game.types.entry), "types.entry lacks an outcome")
        one, other = Random(0), Random(0)
        drawn = [game.sample_outcome(state, one) for _ in range(_SAMPLES)]
        again = [game.sample_outcome(state, other) for _ in range(_SOME)]
        holds(drawn[:_SOME] == again, "sample_outcome depends on more than its rng")
        counts, total, gap = Counter(drawn), sum(weight for _, weight in odds), 0.0
        allowed = tolerance(_SAMPLES)
        holds(counts.keys() <= dict(odds).keys(), "sample_outcome gives an unlisted outcome")
        for outcome, weight in odds:
            gap += counts[outcome] / _SAMPLES - weight / total
            holds(abs(gap) < allowed, "sample_outcome and chance_outcomes have different odds")

    def _view(self, state: S, seat: int | None) -> None:
        game = self.laws.game
        view = game.view(state, seat)
        hides = not isinstance(view, game.types.state)
        holds(hides or not game.has_secrets, "a view must not be the state")
        own = not hides or seat_field(view, default=seat) == seat
        holds(own, f"seat {seat} got another seat's view")
        _is_a_value(game.types.view, view)
        twin = game.sample_state(view, Random(0))
        holds(
            twin == game.sample_state(view, Random(0)), "sample_state depends on more than its rng"
        )
        holds(game.view(twin, seat) == view, f"sample_state does not give seat {seat}'s view")
        holds(game.to_act(twin) == game.to_act(state), "the view does not tell who is to act")
        self.laws.position(twin)
        if seat is not None and seat == game.to_act(state):
            holds(game.legal_moves(twin) == game.legal_moves(state), "the moves depend on a secret")
            for move in game.all_moves(self.laws.config):
                same = game.check(twin, move) == game.check(state, move)
                holds(same, f"the refusal of {move} depends on a secret")

    def _secret_outcomes(self, state: S, seat: int | None, outcomes: Sequence[A]) -> None:
        """If two outcomes lead to different states but one view, the events must not differ."""
        game = self.laws.game
        steps = [game.step(state, outcome) for outcome in outcomes]
        for outcome, step in zip(outcomes[1:], steps[1:], strict=True):
            first, other = steps[0].state, step.state
            if first != other and game.view(first, seat) == game.view(other, seat):
                told = [[game.event_for(e, seat) for e in each.events] for each in (steps[0], step)]
                with trying(outcome):
                    holds(told[0] == told[1], f"an event tells seat {seat} what its view does not")


def _has_words(event: E, game: Game[S, A, V, E]) -> None:
    """A field that `event_for` has set to `None` has no value for a placeholder."""
    try:
        str(event)
        in_words(event, cast("SomeGame", game), Voice(game))
    except RulebookError as error:
        raise AssertionError(
            f"{event!r} cannot be put into words: {error}. If event_for hides that field, give the"
            " hidden event a code and a message of its own"
        ) from None


def _is_a_value(form: object, value: object) -> None:
    name = type(value).__name__
    pickled = pickle.loads(pickle.dumps(value))
    holds(pickled == value and hash(pickled) == hash(value), f"a {name} changes when pickled")
    decoded = decode(root_shape(form), parse_json(to_json(value)))
    holds(decoded == value and hash(decoded) == hash(value), f"a {name} changes through JSON")
