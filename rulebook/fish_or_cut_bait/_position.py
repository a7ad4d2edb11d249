"""Setting up a state from a score sheet."""

from collections.abc import Sequence

import attrs

from rulebook._core.errors import RulebookError
from rulebook._core.inputs import LARGEST, argument, as_int, expect, show
from rulebook.fish_or_cut_bait._config import Config
from rulebook.fish_or_cut_bait._legality import BIGGEST_CATCH
from rulebook.fish_or_cut_bait._scoring import LUCKY, most_taken, turns_played
from rulebook.fish_or_cut_bait._state import Line, Over, Ready, State


def position(
    config: Config, *, boxes: Sequence[Sequence[int]], totals: Sequence[int] | None = None
) -> State:
    """Build the state at the start of a turn from a score sheet.

    The sheet has one *box* for each turn that a player has played, which holds the points that they
    caught. If every box is filled, the game is over.

    Args:
        config: The game's options.
        boxes: One list for each player, in seat order, with the points caught in each of their
            turns so far. The lengths of the lists determine whose turn it is.
        totals: Each player's total. It is required only after a catch of exactly 7 in the Lucky 7
            variant, which moves points between players. By default each total is the sum of that
            player's boxes.

    Raises:
        RulebookError: The sheet is impossible. The message says what to change.

    Example:
        >>> state = fish.position(fish.Config(players=2), boxes=[[4, 0], [11]])
        >>> state.round, fish.to_act(state), fish.scores(state)
        (2, 1, (4, 11))
    """
    catches = _read_boxes(expect("config", config, Config), boxes)
    played = sum(map(len, catches))
    _check_turn_order(config, catches, played)
    sheet = _sheet(config, catches, totals)
    is_full = played == config.players * config.rounds
    state = (
        State(config, played, sheet, Over())
        if is_full
        else State(config, played + 1, sheet, Ready())
    )
    state.validate()
    return state


def _read_boxes(config: Config, boxes: object) -> list[tuple[int, ...]]:
    catches = []
    for seat, line in enumerate(argument.items("boxes", boxes, config.players, config.players)):
        name = f"boxes[{seat}]"
        given = enumerate(argument.items(name, line, 0, config.rounds))
        catches.append(
            tuple(argument.integer(f"{name}[{n}]", box, 0, BIGGEST_CATCH) for n, box in given)
        )
    return catches


def _check_turn_order(config: Config, catches: list[tuple[int, ...]], played: int) -> None:
    counts = [len(line) for line in catches]
    due = [turns_played(config, seat, played) for seat in range(config.players)]
    if counts != due:
        raise RulebookError(
            f"seat {config.first_seat} plays first, so the seats' numbers of boxes must be {due},"
            f" not {counts}; write 0 for a turn without a catch, or change the option first_seat"
        )


def _sheet(config: Config, catches: list[tuple[int, ...]], totals: object) -> tuple[Line, ...]:
    sums = [sum(line) for line in catches]
    if totals is None:
        if config.players > 1 and any(most_taken(config, line) for line in catches):
            raise RulebookError(f"a box holds a Lucky {LUCKY}, which moves points, so give totals")
        totals = sums
    sheet = []
    for seat, given in enumerate(argument.items("totals", totals, config.players, config.players)):
        total, most = _read_total(config, seat, given), most_taken(config, catches[seat])
        moved = total - sums[seat]
        if moved and not config.lucky_seven:
            raise RulebookError(
                f"totals[{seat}] must be the sum of the boxes, {sums[seat]}, not {total}:"
                " the option lucky_seven is off"
            )
        if moved > most:
            raise RulebookError(
                f"totals[{seat}] can be at most {sums[seat] + most}, not {total}: that seat's boxes"
                f" add up to {sums[seat]}, and Lucky {LUCKY} can have brought it {most}"
            )
        sheet.append(
            Line(boxes=catches[seat], taken=max(moved, 0), lost=max(-moved, 0), total=total)
        )
    if (found := sum(line.total for line in sheet)) != sum(sums):
        raise RulebookError(f"the boxes add up to {sum(sums)}, but totals adds up to {found}")
    return tuple(sheet)


def _read_total(config: Config, seat: int, given: object) -> int:
    if not config.negative_totals:
        return argument.integer(f"totals[{seat}]", given)
    total = as_int(given)
    if total is None or abs(total) > LARGEST:
        raise RulebookError(f"totals[{seat}] must be a whole number, not {show(given)}")
    return total


@attrs.frozen(kw_only=True)
class Position:
    """The score sheet at the start of a turn."""

    boxes: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...] | None = None

    def state(self, config: Config) -> State:
        return position(config, **attrs.asdict(self, recurse=False))
