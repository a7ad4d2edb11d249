"""`rulebook replay`."""

from collections.abc import Sequence
from pathlib import Path

from rulebook import RulebookError
from rulebook._kernel.inputs import show
from rulebook._kernel.typed import folded
from rulebook.cli._save import SaveFile
from rulebook.cli._screen import Screen


def replay(path: Path, who: str | None, lang: str) -> None:
    match = SaveFile(path).load()
    screen = Screen(lang, match.game, match.names)
    seat = None if who is None else seat_called(who, screen.voice.names)
    screen.sentences(match.narrate(seat, lang=lang))
    screen.board(match.view(seat))
    if match.result:
        screen.result(match.result)
    else:
        screen.say("The record is sound, and the game is unfinished.")


def seat_called(who: str, labels: Sequence[str]) -> int:
    """By its number, its exact label, or else its label in any letter case."""
    numbers = [str(seat) for seat in range(len(labels))]
    for typed, known in ((folded(who), numbers), (who, labels), (folded(who), map(folded, labels))):
        seats = [seat for seat, each in enumerate(known) if each == typed]
        if len(seats) == 1:
            return seats[0]
    raise RulebookError(f"no one seat is {show(who)}; choose from {', '.join([*labels, *numbers])}")
