"""The score sheet: boxes, Lucky 7, passing the dice and the end of the game."""

from typing import Final

import attrs

from rulebook._core.event import Tell
from rulebook._core.inputs import expect, wrong_type
from rulebook._core.result import Result, ScoreItem
from rulebook._core.values import put
from rulebook.fish_or_cut_bait import _events as events
from rulebook.fish_or_cut_bait._config import Config
from rulebook.fish_or_cut_bait._events import Event
from rulebook.fish_or_cut_bait._state import Line, Over, Ready, State, Taking, with_phase

LUCKY: Final = 7
READY: Final = Ready()


def scores(state: State) -> tuple[int, ...]:
    """Return each player's total in this state, in seat order.

    The points on the dice are not included until the turn ends and they are scored.

    Example:
        >>> fish.scores(fish.apply(fish.start(fish.Config(players=2)), fish.Caught(11)))
        (11, 0)
    """
    return tuple(line.total for line in expect("state", state, State).sheet)


def result(state: State) -> Result | None:
    """Return the final scores and the winners, or `None` if the game in `state` is not over.

    Example:
        >>> state = fish.start(fish.Config(players=2, rounds=1))
        >>> state = fish.apply(fish.apply(state, fish.Caught(4)), fish.Caught(11))
        >>> fish.result(state).winners
        (1,)
    """
    if type(state) is not State:
        raise wrong_type("state", state, State)
    if type(state.phase) is not Over:
        return None
    return Result.highest_wins(map(_itemise, state.sheet))  # fish.tie


def _itemise(line: Line) -> list[ScoreItem]:
    items = [ScoreItem(f"round {n}", box, "fish.catch") for n, box in enumerate(line.boxes, 1)]
    moved = (("taken", line.taken), ("lost", -line.lost))
    return items + [ScoreItem(label, n, "fish.lucky-seven") for label, n in moved if n]


def score_catch(state: State, points: int, tell: Tell[Event]) -> State:
    """The catch goes in this round's box, and onto the total (fish.catch)."""
    config, seat = state.config, state.active
    old = state.sheet[seat]
    line = Line(
        boxes=(*old.boxes, points), taken=old.taken, lost=old.lost, total=old.total + points
    )
    tell(events.CatchScored, seat, len(line.boxes), points, line.total)
    sheet = put(state.sheet, seat, line)
    if not (config.lucky_seven and points == LUCKY):  # fish.lucky-seven
        return _pass_dice(state, sheet, tell)
    scored = attrs.evolve(state, sheet=sheet)
    owed = min(LUCKY, sum(on_offer(scored, LUCKY).values()))  # fish.lucky-seven-short
    tell(events.LuckySeven, seat, owed)
    return _collect(scored, owed, tell)


def turns_played(config: Config, seat: int, turns: int) -> int:
    """How many of the game's first `turns` turns are this seat's (fish.turn-order)."""
    return len(range((seat - config.first_seat) % config.players, turns, config.players))


def most_taken(config: Config, boxes: tuple[int, ...]) -> int:
    """The most points that Lucky 7 can have brought a seat with these boxes."""
    return LUCKY * boxes.count(LUCKY) if config.lucky_seven else 0


def most_to_take(state: State, victim: int, owed: int) -> int:
    if victim == state.active:  # fish.lucky-seven
        return 0
    if state.config.negative_totals:  # fish.lucky-seven-debt
        return owed
    return min(owed, state.sheet[victim].total)  # fish.lucky-seven-short


def on_offer(state: State, owed: int) -> dict[int, int]:
    """The seats that can be taken from, with the most that each can give."""
    seats = range(state.config.players)
    return {seat: most for seat in seats if (most := most_to_take(state, seat, owed))}


def has_choice(state: State, owed: int) -> bool:
    """Whether what is owed can be taken in more than one way (fish.lucky-seven-split)."""
    return sum(on_offer(state, owed).values()) > owed


def take(state: State, points: int, victim: int, owed: int, tell: Tell[Event]) -> State:
    return _collect(_transfer(state, points, victim, tell), owed - points, tell)


def _collect(state: State, owed: int, tell: Tell[Event]) -> State:
    if has_choice(state, owed):
        return with_phase(state, Taking(owed))
    for victim, points in on_offer(state, owed).items():
        state = _transfer(state, points, victim, tell)
    return _pass_dice(state, state.sheet, tell)


def _transfer(state: State, points: int, victim: int, tell: Tell[Event]) -> State:
    seat, sheet = state.active, list(state.sheet)
    mine, theirs = sheet[seat], sheet[victim]
    sheet[seat] = attrs.evolve(mine, taken=mine.taken + points, total=mine.total + points)
    sheet[victim] = attrs.evolve(theirs, lost=theirs.lost + points, total=theirs.total - points)
    tell(events.PointsTaken, seat, victim, points, sheet[seat].total, sheet[victim].total)
    return attrs.evolve(state, sheet=tuple(sheet))


def _pass_dice(state: State, sheet: tuple[Line, ...], tell: Tell[Event]) -> State:
    config = state.config
    if state.turn < config.players * config.rounds:  # fish.game-end
        state = State(config, state.turn + 1, sheet, READY)
        tell(_turn_began, state)
    else:
        state = State(config, state.turn, sheet, Over())
        tell(_game_ended, state)
    return state


def _turn_began(state: State) -> Event:
    return events.TurnBegan(state.active, state.turn, state.round)


def _game_ended(state: State) -> Event:
    final = result(state)
    assert final is not None
    return events.GameEnded(final.scores, final.winners)
