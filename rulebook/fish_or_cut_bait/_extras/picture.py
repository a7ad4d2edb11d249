"""Pictures of Fish or Cut Bait."""

from collections.abc import Iterable, Iterator
from typing import Final

from rulebook import extras
from rulebook._text.voice import Voice
from rulebook.fish_or_cut_bait import Die, Face, InAir, Line, View
from rulebook.fish_or_cut_bait._components import RIG_DICE
from rulebook.fish_or_cut_bait._dice import dice_in_play, rolls_left, showing, timed_part
from rulebook.fish_or_cut_bait._extras import words
from rulebook.fish_or_cut_bait._extras.art import ART
from rulebook.fish_or_cut_bait._names import word
from rulebook.render import _paint as paint
from rulebook.render._paint import GOLD, INK, MIST, PAPER, WIDTH, box, icon, label

_DIE_COLOURS: Final = {Die.RED: "#f59b8f", Die.WHITE: "#ffffff", Die.BLUE: "#9cc8f5"}
_WOOD: Final = "#e6c594"
_ROUNDS_SHOWN: Final = 8
_LUCKY_HEADING: Final = "±7"
_LUCKY_COLUMN: Final = 288
_SHEET_TOP, _ROW = 146, 24
_BAR: Final = 264  # the width of the timer


def colour_of(die: Die) -> str:
    return _DIE_COLOURS.get(die, _WOOD)


def _status(view: View, voice: Voice) -> str:
    return words.status(view, paint.clipped(voice.name(view.active), 12), voice)


def _dice(view: View) -> list[tuple[Die, Face | int | str | None]]:
    """Each die in play with its face: `None` if it shows none, `?` if it is in the air."""
    timed, phase = timed_part(view.phase), view.phase
    dice = dice_in_play(timed) if timed else RIG_DICE
    faces: dict[Die, Face | int | str] = {**showing(timed)} if timed else {}
    if isinstance(phase, InAir):
        faces |= dict.fromkeys(phase.dice, "?")
    return [(die, faces.get(die)) for die in dice]


def _seconds_left(view: View) -> float:
    timed = timed_part(view.phase)
    tenths = max(view.config.turn_ms - (timed.used_ms if timed else 0), 0) // 100
    return tenths / 10 if tenths % 10 else tenths // 10


def _time_left(view: View, voice: Voice) -> str:
    if view.config.roll_ms:
        return voice.count("{n} roll", "{n} rolls", words.rolls_to_come(view))
    return voice.say("{n} s", n=_seconds_left(view))


def _share_left(view: View) -> float:
    config = view.config
    if config.roll_ms:
        return words.rolls_to_come(view) / rolls_left(config, 0, config.roll_ms)
    return 1000 * _seconds_left(view) / config.turn_ms


def _rounds(view: View, most: int) -> range:
    """The latest rounds, as many as fit."""
    last = min(max(view.round, most), view.config.rounds)
    return range(max(last - most, 0), last)


def _moved(line: Line) -> str:
    """What Lucky 7 has added to a line's boxes."""
    return f"{line.taken - line.lost:+}" if line.taken != line.lost else "0"


def text(view: View, voice: Voice, width: int = 80) -> str:
    heading = {"round": words.round_of(view, voice), "status": _status(view, voice)}
    lines = [voice.say("{round}. {status}", **heading), ""]
    if paint.columns(lines[0]) > width:
        lines[:1] = heading.values()
    if timed := timed_part(view.phase):
        dice = [
            f"{word(die, voice)}:[{' ' if face is None else word(face, voice)}]"
            for die, face in _dice(view)
        ]
        fits = paint.columns("  ".join(dice)) <= width
        lines += ["  ".join(row) for row in ([dice] if fits else [dice[:2], dice[2:]]) if row]
        left = voice.say("{time} left", time=_time_left(view, voice))
        lines += [
            voice.say("{time_left}, with the chip", time_left=left) if timed.chip else left,
            "",
        ]
    return "\n".join([*lines, *_text_sheet(view, voice, width)])


def _text_sheet(view: View, voice: Voice, width: int) -> Iterator[str]:
    lucky = view.config.lucky_seven
    blank, *names = paint.padded(["", *(paint.clipped(name, width // 4) for name in voice.names)])
    room = width - 3 - len(blank) - 7 - (5 if lucky else 0)
    rounds = _rounds(view, max(min(room // 4, _ROUNDS_SHOWN), 1))

    def row(start: str, boxes: Iterable[object], moved: str, total: object) -> str:
        middle = "".join(f"{box!s:>4}" for box in boxes)
        return start + middle + (f"{moved:>5}" if lucky else "") + paint.flush_right(total, 7)

    yield row(f"   {blank}", (n + 1 for n in rounds), _LUCKY_HEADING, voice.say("total"))
    for seat, line in enumerate(view.sheet):
        boxes = (line.boxes[n] if n < len(line.boxes) else "." for n in rounds)
        yield row(f"{seat:>2} {names[seat]}", boxes, _moved(line), line.total)


def svg(view: View, voice: Voice) -> str:
    parts = [
        label(14, 25, _status(view, voice), anchor="start"),
        label(WIDTH - 14, 25, words.round_of(view, voice), MIST, 12, "end"),
        *_timer(view, voice),
        *(part for n, die in enumerate(_dice(view)) for part in _die(*die, 14 + 66 * n, voice)),
        *_chip(view, voice),
        *_sheet(view, voice),
    ]
    height = _SHEET_TOP + (view.config.players + 1) * _ROW + 12
    return paint.document(height, "#17423f", voice.paragraph(words.view(view, voice)), parts)


def _timer(view: View, voice: Voice) -> Iterator[str]:
    yield box(14, 38, _BAR, 8, "#0c2927", radius=4)
    yield box(14, 38, round(_BAR * _share_left(view)), 8, GOLD, radius=4)
    yield label(WIDTH - 14, 47, _time_left(view, voice), GOLD, 12, "end")


def _chip(view: View, voice: Voice) -> Iterator[str]:
    timed = timed_part(view.phase)
    if timed and timed.chip:
        yield box(292, 61, 54, 54, GOLD, INK, radius=27)
        # Translators: two short lines, on the chip.
        upper, _, lower = voice.say("snag\nfree").partition("\n")
        yield label(319, 86, upper, INK, 11) + label(319, 99, lower, INK, 11)
    else:
        yield box(292, 61, 54, 54, "none", MIST, radius=27) + label(
            319, 92, voice.say("no chip"), MIST, 11
        )


def _sheet(view: View, voice: Voice) -> Iterator[str]:
    yield box(8, _SHEET_TOP, WIDTH - 16, (view.config.players + 1) * _ROW + 4, PAPER)
    yield label(326, _SHEET_TOP + 17, voice.say("total"), INK, 11)
    lucky, rounds = view.config.lucky_seven, _rounds(view, _ROUNDS_SHOWN)
    first, step = (98, 23) if lucky else (108, 26)
    columns = [first + step * n for n in range(len(rounds))]
    for x, n in zip(columns, rounds, strict=True):
        yield label(x, _SHEET_TOP + 17, n + 1, INK, 11)
    if lucky:
        yield label(_LUCKY_COLUMN, _SHEET_TOP + 17, _LUCKY_HEADING, INK, 11)
    for seat, line in enumerate(view.sheet):
        y = _SHEET_TOP + (seat + 1) * _ROW
        yield label(
            14, y + 16, paint.clipped(voice.name(seat), 9 if lucky else 10), INK, 12, "start"
        )
        for x, n in zip(columns, rounds, strict=True):
            yield box(x - step / 2 + 1, y + 1, step - 2, 21, "#fff", "#9a927c", radius=2)
            yield label(x, y + 16, line.boxes[n] if n < len(line.boxes) else "", INK, 11)
        if lucky:
            yield label(_LUCKY_COLUMN, y + 16, _moved(line), INK, 11)
        yield box(306, y + 1, 40, 21, GOLD, "#9a927c", radius=2)
        yield label(326, y + 16, line.total, INK, 12)


def _die(die: Die, face: Face | int | str | None, x: int, voice: Voice) -> Iterator[str]:
    named = [die, face] if isinstance(face, Face) else [die]
    yield label(x + 28, 134, " ".join(word(each, voice) for each in named), MIST, 11)
    if face is None:
        yield box(x, 60, 56, 56, "none", MIST, radius=10)
        return
    yield box(x, 60, 56, 56, colour_of(die), INK, radius=10)
    if isinstance(face, Face):
        yield icon(ART[face], x + 28, 88, 40)
    elif isinstance(face, int):
        yield icon(ART["fish"], x + 28, 77, 30) + label(x + 28, 108, face, INK, 18)
    else:
        yield label(x + 28, 97, face, INK, 26)


class FishPicture(extras.Picture[View]):
    text = staticmethod(text)
    svg = staticmethod(svg)


EXTRA = FishPicture()
