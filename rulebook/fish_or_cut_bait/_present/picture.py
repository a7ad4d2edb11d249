"""Fish or Cut Bait as lines of text. The scene shows the same dice, time and sheet."""

from collections.abc import Iterator
from typing import Final

from rulebook._core.text.voice import Voice
from rulebook._present import paint
from rulebook.fish_or_cut_bait import Die, Face, InAir, Line, View
from rulebook.fish_or_cut_bait._components import RIG_DICE
from rulebook.fish_or_cut_bait._dice import dice_in_play, showing, timed_part
from rulebook.fish_or_cut_bait._names import word
from rulebook.fish_or_cut_bait._present import phrases

USUAL_COLUMNS: Final = 8


def dice_in_air(view: View) -> tuple[Die, ...]:
    return view.phase.dice if isinstance(view.phase, InAir) else ()


def dice_on_the_table(view: View) -> list[tuple[Die, Face | int | None]]:
    """Each die in play with its face, which is `None` if it is in the air or was not thrown."""
    timed = timed_part(view.phase)
    if timed is None:
        return [(die, None) for die in RIG_DICE]
    faces = {die: face for die, face in showing(timed).items() if die not in dice_in_air(view)}
    return [(die, faces.get(die)) for die in dice_in_play(timed)]


def time_left(view: View, voice: Voice) -> str:
    if view.config.roll_ms:
        return voice.count("{n} roll", "{n} rolls", phrases.rolls_to_come(view))
    timed = timed_part(view.phase)
    tenths = max(view.config.turn_ms - (timed.used_ms if timed else 0), 0) // 100
    return voice.say("{n} s", n=tenths / 10 if tenths % 10 else tenths // 10)


def sheet(view: View, most_rounds: int, voice: Voice) -> Iterator[list[str]]:
    """The headings, and then each seat's row: its name, its latest boxes and its total."""
    last = min(max(view.round, most_rounds), view.config.rounds)
    rounds, lucky = range(max(last - most_rounds, 0), last), view.config.lucky_seven
    yield ["", *(str(n + 1) for n in rounds), *(["±7"] if lucky else []), voice.say("total")]
    for name, line in zip(voice.names, view.sheet, strict=True):
        boxes = [str(line.boxes[n]) if n < len(line.boxes) else "" for n in rounds]
        yield [name, *boxes, *([_moved(line)] if lucky else []), str(line.total)]


def _moved(line: Line) -> str:
    """What Lucky 7 has added to a line's boxes."""
    return f"{line.taken - line.lost:+}" if line.taken != line.lost else "0"


def text(view: View, voice: Voice, width: int) -> str:
    status = phrases.status(view, paint.clipped(voice.name(view.active), 12), voice)
    heading = {"round": phrases.round_of(view, voice), "status": status}
    lines = [voice.say("{round}. {status}", **heading), ""]
    if paint.columns(lines[0]) > width:
        lines[:1] = heading.values()
    if timed := timed_part(view.phase):
        dice = [_die_as_text(view, die, face, voice) for die, face in dice_on_the_table(view)]
        fits = paint.columns("  ".join(dice)) <= width
        lines += ["  ".join(row) for row in ([dice] if fits else [dice[:2], dice[2:]]) if row]
        left = voice.say("{time} left", time=time_left(view, voice))
        lines += [
            voice.say("{time_left}, with the chip", time_left=left) if timed.chip else left,
            "",
        ]
    return "\n".join([*lines, *_sheet_as_text(view, voice, width)])


def _die_as_text(view: View, die: Die, face: Face | int | None, voice: Voice) -> str:
    blank = "?" if die in dice_in_air(view) else " "
    return f"{word(die, voice)}:[{blank if face is None else word(face, voice)}]"


def _sheet_as_text(view: View, voice: Voice, width: int) -> Iterator[str]:
    names = paint.padded(["", *(paint.clipped(name, width // 4) for name in voice.names)])
    seats = ["", *range(view.config.players)]
    last_widths = [5, 7] if view.config.lucky_seven else [7]  # of Lucky 7's column, and the total's
    room = width - 3 - len(names[0]) - sum(last_widths)
    rows = sheet(view, max(min(room // 4, USUAL_COLUMNS), 1), voice)
    for seat, name, (_, *cells) in zip(seats, names, rows, strict=True):
        widths = [4] * (len(cells) - len(last_widths)) + last_widths
        filled = (cell or "." for cell in cells)
        yield f"{seat:>2} {name}{''.join(map(paint.flush_right, filled, widths))}"
