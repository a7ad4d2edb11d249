"""`rulebook replay`."""

from pathlib import Path

from rulebook.cli._save import SaveFile
from rulebook.cli._screen import Screen


def replay(path: Path, seat: int | None) -> None:
    match = SaveFile(path).load()
    screen = Screen(match.names)
    screen.events(match.history(seat))
    screen.board(match.view(seat))
    if match.result:
        screen.result(match.result)
    else:
        screen.say("The record is sound, and the game is unfinished.")
