"""What a seat's cards and position are worth."""

from collections.abc import Iterator
from typing import assert_never

from rulebook._core.inputs import expect, wrong_type
from rulebook._core.result import Result, ScoreItem
from rulebook.ukai import _events as events
from rulebook.ukai._components import BONUS_CARDS, GOAL, Card, Space
from rulebook.ukai._config import BonusGoesTo, Config
from rulebook.ukai._events import Event
from rulebook.ukai._state import Over, State


def scores(state: State) -> tuple[int, ...]:
    """Return each player's score in this state, in seat order.

    A score is the points of the cards in the player's hand, plus their bonus points. Once the game
    is over, the penalty for not reaching the goal is subtracted.

    Do not show the scores to players before the end, because they reveal which cards were stolen.

    Example:
        >>> state = ukai.apply(Match.new(ukai.Config(), seed=1).state, ukai.Sail("b1"))
        >>> ukai.scores(ukai.apply(state, ukai.Revealed("ayu-4")))
        (4, 0, 0)
    """
    seats = range(expect("state", state, State).config.players)
    return tuple([score(state, seat) for seat in seats])


def score(state: State, seat: int) -> int:
    """One seat's score (ukai.score).

    It counts points rather than fish (ukai.most-fish), and may be below 0 (ukai.negative-score).
    """
    points = state.config.card_points
    total = sum([points[card] for card in state.hands[seat]]) + len(_bonuses(state, seat))
    return total - penalty(state.config, state.boats[seat]) if type(state.phase) is Over else total


def result(state: State) -> Result | None:
    """Return the final scores and the winners, or `None` if the game in `state` is not over.

    Example:
        >>> match = Match.new(ukai.Config(players=2), seed=1)
        >>> bot = bots.make("random", match.config)
        >>> result = ukai.result(bots.play_on(match, {0: bot, 1: bot}, Random(1)).state)
        >>> result.scores, result.winners
        ((7, -10), (0,))
    """
    if type(state) is not State:
        raise wrong_type("state", state, State)
    if type(state.phase) is not Over:
        return None
    seats = range(state.config.players)
    return Result.highest_wins(_itemise(state, seat) for seat in seats)  # ukai.tie


def _itemise(state: State, seat: int) -> Iterator[ScoreItem]:
    for card in state.hands[seat]:
        yield ScoreItem(card.value, state.config.card_points[card], "ukai.card-points")
    for card in _bonuses(state, seat):
        yield ScoreItem(f"{card} bonus", 1, "ukai.bonus")
    if state.boats[seat] is not GOAL:
        yield ScoreItem("penalty", -penalty(state.config, state.boats[seat]), "ukai.penalty")


def _bonuses(state: State, seat: int) -> list[Card]:
    match state.config.bonus_goes_to:  # ukai.bonus-owner
        case BonusGoesTo.DRAWER:
            cards = state.flipped[seat]
        case BonusGoesTo.HOLDER:
            cards = state.hands[seat]
        case _:
            assert_never(state.config.bonus_goes_to)
    return [card for card in cards if card in BONUS_CARDS]  # ukai.bonus


def _distance(space: Space) -> int:
    return GOAL.row - space.row  # ukai.penalty-amounts


def penalty(config: Config, space: Space) -> int:
    """What it costs to end the game on this space (ukai.penalty)."""
    return 0 if space is GOAL else config.penalties[_distance(space) - 1]


def closing_events(state: State) -> Iterator[Event]:
    """The events that close a game: the hands, the penalties and the winners."""
    final = result(state)
    if final is None:
        return
    for seat, hand in enumerate(state.hands):
        yield events.HandShown(seat, hand)
        if distance := _distance(state.boats[seat]):
            yield events.PenaltyPaid(seat, distance, penalty(state.config, state.boats[seat]))
    yield events.GameEnded(final.scores, final.winners)
