"""Each move's chance of winning, in any game, and the bot that goes by it."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from numbers import Real
from random import Random
from statistics import fmean
from typing import Final

from rulebook._core.config import SomeConfig
from rulebook._core.conventions import config_of, resigned_in, with_resigned
from rulebook._core.endgame import EndgameSearch, uncertain
from rulebook._core.errors import ConfigError
from rulebook._core.extras.bots import PACE_MS
from rulebook._core.game import SomeGame
from rulebook._core.games import game_of_view
from rulebook._core.inputs import expect, setting, show
from rulebook._core.result import is_abandoned, leaders, winners_without
from rulebook._core.values import FrozenMap
from rulebook.bots._playouts import Playouts, Worths
from rulebook.extras import BotSettings, Judge

_STEPS: Final = 4000  # of random play, which takes about 50 ms
_EXACT_STEPS: Final = 10_000
LEAST_EFFORT: Final = 0.01
MOST_EFFORT: Final = 100


def win_chances(
    view: object,
    rng: Random,
    *,
    pace_ms: int = PACE_MS,
    effort: float = 1.0,
) -> Mapping[object, float]:
    """Return a mapping from each legal move to the probability of winning after it.

    Tied winners share one win equally, and a seat that has resigned is no rival. A probability is
    exactly 0 or 1 only if that is certain, however the other players move and however fast anyone
    rolls.

    The mapping is empty if no seat is to move. In a game with secrets, it is also empty if the view
    does not belong to the seat that is to move.

    In Fish or Cut Bait, at most 128 rolls of a turn are planned. With the usual dice, two players'
    last three rounds are solved if a turn lasts up to about 150 seconds, or 90 with Lucky 7. Longer
    turns, or dice with more catches, leave fewer rounds solved. If the best turn's points times the
    square root of `rounds` are over 300, the estimate counts points in groups.

    Other games are searched to their end if that fits within a limit. It is 1,000,000 steps for
    Ukai's last turn and for two players' last round, and 25,000 steps earlier. For any other game
    without secrets it is 10,000 steps and 100 actions, and positions must not repeat. Otherwise the
    chances come from sampled games, and are kept between 0.01 and 0.99.

    Args:
        view: The position, as seen by the seat that is to move.
        rng: The random number generator for the estimates. A `Random` in the same state gives the
            same probabilities.
        pace_ms: In a real-time game, the milliseconds that each roll is assumed to take.
        effort: A number from 0.01 to 100 that multiplies the number of steps that a search may
            take.

    Raises:
        ConfigError: `pace_ms` is not a positive integer, or `effort` is out of range.

    Example:
        >>> chances = bots.win_chances(Match.new(ukai.Config(), seed=1).view(0), Random(1))
        >>> list(chances), all(0 < chance < 1 for chance in chances.values())
        ([Sail(space='a1'), Sail(space='b1')], True)
    """
    game = game_of_view(view)
    config = config_of(view, game)
    settings, resigned = read_settings(pace_ms, effort), resigned_in(view)
    world = game.sample_state(view, Random(0))
    seat = game.to_act(world)
    if seat is None or is_abandoned(game.seats(config), resigned):
        return FrozenMap({})
    if game.has_secrets and with_resigned(game.view(world, seat), resigned) != view:
        return FrozenMap({})
    if seat in resigned:
        return FrozenMap((move, 0.0) for move in game.legal_moves(world))
    chances = means(shared_judge(config, settings)(view, expect("rng", rng, Random)))
    return FrozenMap((move, as_chance(chances[move])) for move in game.legal_moves(world))


def read_settings(pace_ms: int, effort: float) -> BotSettings:
    return BotSettings(effort=read_effort(effort), pace_ms=setting.integer("pace_ms", pace_ms, 1))


def read_effort(effort: float) -> float:
    is_number = isinstance(effort, Real) and not isinstance(effort, bool)
    if not (is_number and LEAST_EFFORT <= effort <= MOST_EFFORT):
        limits = f"from {LEAST_EFFORT} to {MOST_EFFORT}"
        raise ConfigError(f"effort must be a number {limits}, not {show(effort)}")
    return float(effort)


def means(worlds: Mapping[object, Sequence[float]]) -> dict[object, float]:
    return {move: fmean(each) for move, each in worlds.items()}


def as_chance(mean: float) -> float:
    """A game's own judge may overshoot by rounding."""
    return min(max(mean, 0.0), 1.0)


@lru_cache(maxsize=32)
def shared_judge(config: SomeConfig, settings: BotSettings) -> Judge[object, object]:
    """A judge keeps what it has worked out, so every caller with these settings gets the same."""
    own = config.game.bots().make_judge(config, settings)
    return own or partial(_any_game, config, settings)


def judge_of_moves(config: SomeConfig, settings: BotSettings) -> Judge[object, object]:
    """What advice goes by: the chance of winning, or in a solo game the expected final score."""
    if not is_solo(config):
        return shared_judge(config, settings)
    own = config.game.bots().make_solo_judge(config, settings)
    return own or partial(_solo_game, config, settings)


def judge_of_the_best(config: SomeConfig, settings: BotSettings) -> Judge[object, object]:
    """Like `judge_of_moves`, but it may leave out the moves that are not among the best."""
    judge = judge_of_moves(config, settings)
    if isinstance(judge, partial) and judge.func in (_any_game, _solo_game):
        return partial(judge, estimate=Playouts.of_the_best)
    return judge


def is_solo(config: SomeConfig) -> bool:
    return config.game.seats(config) == 1


def _any_game(
    config: SomeConfig,
    settings: BotSettings,
    view: object,
    rng: Random,
    estimate: Callable[[Playouts, float], Worths] = Playouts.of_every_move,
) -> Worths:
    """The exact chances if the game has no secrets and its end is near, or else an estimate."""
    game, resigned = config.game, frozenset(resigned_in(view))
    if not game.has_secrets:
        state = game.sample_state(view, Random(0))
        rivals_gone = resigned - {game.to_act(state)}
        search = EndgameSearch(
            game, game.seats(config), rivals_gone, _EXACT_STEPS * settings.effort
        )
        if exact := search.chances([(state, 1)], state):
            return {move: [chance] for move, chance in exact.items()}
    playouts = Playouts(game, partial(_share_of_the_win, resigned), view, rng)
    return estimate(playouts, _STEPS * settings.effort)


def _solo_game(
    config: SomeConfig,
    settings: BotSettings,
    view: object,
    rng: Random,
    estimate: Callable[[Playouts, float], Worths] = Playouts.of_every_move,
) -> Worths:
    return estimate(Playouts(config.game, _final_score, view, rng), _STEPS * settings.effort)


def _share_of_the_win(resigned: frozenset[int], game: SomeGame, state: object, seat: int) -> float:
    result, gone = game.result(state), resigned - {seat}
    winners = winners_without(result, gone) if result else leaders(game.scores(state), gone)
    return uncertain(1 / len(winners) if seat in winners else 0)


def _final_score(game: SomeGame, state: object, seat: int) -> float:
    return game.scores(state)[seat]
