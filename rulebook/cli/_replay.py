"""`rulebook replay`."""

from pathlib import Path

from rulebook import RulebookError
from rulebook._kernel.inputs import show
from rulebook.cli._prompts import Prompts
from rulebook.cli._save import SaveFile
from rulebook.cli._screen import Screen


def replay(path: Path, who: str | None) -> None:
    match = SaveFile(path).load()
    screen = Screen(match.names, Prompts(match.game).styles)
    seats = {name.casefold(): seat for seat, name in enumerate(match.names)}
    seats |= {str(seat): seat for seat in range(len(match.names))}
    if who is not None and who.casefold() not in seats:
        raise RulebookError(f"there is no seat {show(who)}; choose from {', '.join(seats)}")
    seat = None if who is None else seats[who.casefold()]
    screen.events(match.history(seat))
    screen.board(match.view(seat))
    if match.result:
        screen.result(match.result)
    else:
        screen.say("The record is sound, and the game is unfinished.")
