"""`rulebook review`."""

from pathlib import Path
from typing import Final

from rulebook import bots
from rulebook._match.match import own_moves
from rulebook.cli._replay import seat_called
from rulebook.cli._save import SaveFile
from rulebook.cli._screen import Screen

_WORTH_SAYING: Final = 0.005  # any less would print as 0%


def review(path: Path, who: str | None, lang: str) -> None:
    match = SaveFile(path).load()
    screen = Screen(lang, match.game, match.names)
    seats = range(len(match.names)) if who is None else [seat_called(who, screen.voice.names)]
    verdicts = [each for each in bots.review(match) if each.seat in seats]
    if not verdicts:
        screen.say("No move was made, so there is nothing to review.")
        return
    states = {played.revision: state for state, played, _ in own_moves(match)}
    mistakes = [each for each in verdicts if each.cost >= _WORTH_SAYING]
    for each in verdicts:
        blanks = {"name": screen.voice.name(each.seat), "move": screen.words(each.move)}
        line = screen.voice.say("{name}: {move}", **blanks)
        screen.print(f"{each.revision:4} {each.chance:4.0%}  {line}")
        if each in mistakes:
            best, cost = screen.words(each.best), format(each.cost, ".0%")
            line = screen.voice.say("Better by {cost}: {move}", cost=cost, move=best)
            screen.print(f"{'':11}{line}", "yellow")
            screen.board(match.game.view(states[each.revision], each.seat))
    screen.print()
    screen.say(
        "Each line has the chance of winning after that move, by what its player knew.", "dim"
    )
    for seat in seats:
        lost = format(sum(each.cost for each in mistakes if each.seat == seat), ".0%")
        screen.say("{name} gave away {cost} in all.", name=screen.voice.name(seat), cost=lost)
