"""Pictures of Fish or Cut Bait."""

from collections.abc import Iterator, Sequence
from typing import Final, assert_never

from rulebook import fish_or_cut_bait as fish
from rulebook.fish_or_cut_bait import Die, Face, Fishing, InAir, Rigging, View
from rulebook.fish_or_cut_bait._components import RIG_DICE
from rulebook.fish_or_cut_bait._dice import dice_in_play, showing, timed
from rulebook.fish_or_cut_bait._extras.art import ART
from rulebook.render import _paint as paint
from rulebook.render._paint import GOLD, INK, MIST, PAPER, WIDTH, box, icon, label

_DIE_COLOURS: Final = {Die.RED: "#f59b8f", Die.WHITE: "#ffffff", Die.BLUE: "#9cc8f5"}
_WOOD: Final = "#e6c594"
_ROUNDS_SHOWN: Final = 8
_SHEET_TOP, _ROW = 146, 24


def _status(view: View, names: Sequence[str]) -> str:
    name = paint.clipped(names[view.active], 12)
    match view.phase:
        case fish.Over():
            return "Game over"
        case fish.Ready():
            return f"{name} to flip the timer"
        case fish.Taking(owed):
            return f"{name} to take {owed} more"
        case Rigging() | Fishing() | InAir():
            is_rigging = isinstance(timed(view.phase), Rigging)
            return f"{name} is rigging" if is_rigging else f"{name} is fishing: {view.catch}"
        case _:
            assert_never(view.phase)


def _dice(view: View) -> list[tuple[Die, Face | int | str | None]]:
    """Each die in play with its face: `None` if it shows none, `?` if it is in the air."""
    table, phase = timed(view.phase), view.phase
    dice = dice_in_play(table) if table else RIG_DICE
    faces: dict[Die, Face | int | str] = {**showing(table)} if table else {}
    if isinstance(phase, InAir):
        faces |= dict.fromkeys(phase.dice, "?")
    return [(die, faces.get(die)) for die in dice]


def _seconds_left(view: View) -> float:
    table = timed(view.phase)
    return max(view.config.turn_ms - (table.used_ms if table else 0), 0) // 100 / 10


def _rounds(view: View) -> range:
    """The latest rounds, as many as fit."""
    last = min(max(view.round, _ROUNDS_SHOWN), view.config.rounds)
    return range(max(last - _ROUNDS_SHOWN, 0), last)


def text(view: View, names: Sequence[str]) -> str:
    lines = [f"Round {view.round} of {view.config.rounds}. {_status(view, names)}", ""]
    if table := timed(view.phase):
        dice = "  ".join(f"{die}:[{' ' if face is None else face}]" for die, face in _dice(view))
        lines += [dice, f"{_seconds_left(view):g} s left{', with the chip' * table.chip}", ""]
    heading, *rows = paint.padded(["", *names])
    lines.append(f"   {heading}{''.join(f'{n + 1:>4}' for n in _rounds(view))}  total")
    for seat, line in enumerate(view.sheet):
        boxes = (line.boxes[n] if n < len(line.boxes) else "." for n in _rounds(view))
        lines.append(f"{seat:>2} {rows[seat]}{''.join(f'{b:>4}' for b in boxes)}{line.total:>7}")
    return "\n".join(lines)


def svg(view: View, names: Sequence[str]) -> str:
    parts = [
        label(14, 25, _status(view, names), anchor="start"),
        label(WIDTH - 14, 25, f"Round {view.round} of {view.config.rounds}", MIST, 12, "end"),
        *_timer(view),
        *(part for n, die in enumerate(_dice(view)) for part in _die(*die, 14 + 66 * n)),
        *_chip(view),
        *_sheet(view, names),
    ]
    height = _SHEET_TOP + (view.config.players + 1) * _ROW + 12
    return paint.document(height, "#17423f", text(view, names), parts)


def _timer(view: View) -> Iterator[str]:
    left = _seconds_left(view)
    yield box(14, 38, 280, 8, "#0c2927", radius=4)
    yield box(14, 38, round(280_000 * left / view.config.turn_ms), 8, GOLD, radius=4)
    yield label(WIDTH - 14, 47, f"{left:g} s", GOLD, 12, "end")


def _chip(view: View) -> Iterator[str]:
    table = timed(view.phase)
    if table and table.chip:
        yield box(292, 61, 54, 54, GOLD, INK, radius=27)
        yield label(319, 86, "snag", INK, 12) + label(319, 99, "free", INK, 12)
    else:
        yield box(292, 61, 54, 54, "none", MIST, radius=27) + label(319, 92, "no chip", MIST, 11)


def _sheet(view: View, names: Sequence[str]) -> Iterator[str]:
    yield box(8, _SHEET_TOP, WIDTH - 16, (view.config.players + 1) * _ROW + 4, PAPER)
    yield label(326, _SHEET_TOP + 17, "total", INK, 11)
    for column, n in enumerate(_rounds(view)):
        yield label(108 + 26 * column, _SHEET_TOP + 17, n + 1, INK, 11)
    for seat, line in enumerate(view.sheet):
        y = _SHEET_TOP + (seat + 1) * _ROW
        yield label(14, y + 16, paint.clipped(names[seat], 10), INK, 12, "start")
        for column, n in enumerate(_rounds(view)):
            x, points = 108 + 26 * column, line.boxes[n] if n < len(line.boxes) else ""
            yield box(x - 12, y + 1, 24, 21, "#fff", "#9a927c", radius=2)
            yield label(x, y + 16, points, INK, 11)
        yield box(306, y + 1, 40, 21, GOLD, "#9a927c", radius=2)
        yield label(326, y + 16, line.total, INK, 12)


def _die(die: Die, face: Face | int | str | None, x: int) -> Iterator[str]:
    yield label(x + 28, 134, f"{die} {face}" if isinstance(face, Face) else die, MIST, 11)
    if face is None:
        yield box(x, 60, 56, 56, "none", MIST, radius=10)
        return
    yield box(x, 60, 56, 56, _DIE_COLOURS.get(die, _WOOD), INK, radius=10)
    if isinstance(face, Face):
        yield icon(ART[face], x + 28, 88, 40)
    elif isinstance(face, int):
        yield icon(ART["fish"], x + 28, 77, 30) + label(x + 28, 108, face, INK, 18)
    else:
        yield label(x + 28, 97, face, INK, 26)
