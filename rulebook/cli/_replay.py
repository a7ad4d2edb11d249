"""`rulebook replay` and `rulebook review`: going over a saved game."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from rulebook import RulebookError, bots
from rulebook._kernel.inputs import show
from rulebook._match.match import own_moves
from rulebook._text.spelling import normalized
from rulebook.cli._save import SaveFile
from rulebook.cli._screen import Screen

_WORTH_SAYING: Final = 0.005  # any less would print as 0%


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
    for typed, known in (
        (normalized(who), numbers),
        (who, labels),
        (normalized(who), map(normalized, labels)),
    ):
        seats = [seat for seat, each in enumerate(known) if each == typed]
        if len(seats) == 1:
            return seats[0]
    raise RulebookError(f"no one seat is {show(who)}; choose from {', '.join([*labels, *numbers])}")


def review(path: Path, who: str | None, lang: str) -> None:
    match = SaveFile(path).load()
    screen = Screen(lang, match.game, match.names)
    seats = range(len(match.names)) if who is None else [seat_called(who, screen.voice.names)]
    verdicts = [each for each in bots.review(match) if each.seat in seats]
    if not verdicts:
        screen.say("No move was made, so there is nothing to review.")
        return
    states = {played.revision: state for state, played, _, _ in own_moves(match, None)}
    mistakes = [each for each in verdicts if each.cost >= _WORTH_SAYING]
    for each in verdicts:
        blanks = {"name": screen.voice.name(each.seat), "move": screen.words(each.move)}
        line = screen.voice.say("{name}: {move}", **blanks)
        screen.print(f"{each.revision:4} {_percent(each.chance):>4}  {line}")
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


def _percent(chance: float) -> str:
    """Rounding must not make a certainty of a chance."""
    shown = format(chance, ".0%")
    return shown if chance in {0, 1} else {"0%": "<1%", "100%": ">99%"}.get(shown, shown)
