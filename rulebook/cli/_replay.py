"""`rulebook replay` and `rulebook review`: going over a saved game."""

from collections.abc import Sequence
from math import fsum
from pathlib import Path
from typing import Final

from rulebook import RulebookError, bots
from rulebook._core.inputs import show
from rulebook._core.text.spelling import normalized
from rulebook.bots._chances import is_solo
from rulebook.cli._save import SaveFile
from rulebook.cli._screen import Screen, percent

# Any smaller cost would print as nothing.
_CHANCE_WORTH_SAYING: Final = 0.005
_POINTS_WORTH_SAYING: Final = 0.05


def replay(path: Path, who: str | None, lang: str) -> None:
    match = SaveFile(path).load()
    screen = Screen(lang, match.game, match.names)
    seat = None if who is None else seat_called(who, screen.voice.names)
    if (first_state := match.record().state) is not None:
        screen.say("The game began from this position:")
        screen.board(match.game.view(first_state, seat))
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


def review(path: Path, who: str | None, lang: str, *, show_secrets: bool) -> None:
    match = SaveFile(path).load()
    if match.game.has_secrets and not (match.result or show_secrets):
        raise RulebookError(
            f"the game in {path} is unfinished, and a review shows the players' secrets."
            " Finish the game first, or pass --show-secrets"
        )
    screen = Screen(lang, match.game, match.names)
    seats = range(len(match.names)) if who is None else [seat_called(who, screen.voice.names)]
    verdicts = [each for each in bots.review(match) if each.seat in seats]
    if not verdicts:
        screen.say("No move was made, so there is nothing to review.")
        return
    history = match._history
    made = {n.played.revision: n for n in map(history.decision_in, history.links()) if n}
    in_points, say = is_solo(match.config), screen.voice.say
    least = _POINTS_WORTH_SAYING if in_points else _CHANCE_WORTH_SAYING
    mistakes = [each for each in verdicts if each.cost >= least]

    def amount(cost: float) -> str:
        if in_points:
            return say("{points} points", points=format(cost, ".1f"))
        return format(cost, ".0%")

    for each in verdicts:
        move = say("time ran out") if each.timed_out else screen.words(each.move)
        line = say("{name}: {move}", name=screen.voice.name(each.seat), move=move)
        worth = percent(each.chance) if each.points is None else f"{each.points:.1f}"
        screen.print(f"{each.revision:4} {worth:>5}  {line}")
        if each in mistakes:
            line = say(
                "Better by {cost}: {move}", cost=amount(each.cost), move=screen.words(each.best)
            )
            screen.print(f"{'':12}{line}", "yellow")
            then = made[each.revision]
            screen.board(history.view(then.state, then.resigned, each.seat))
    screen.print()
    if in_points:
        screen.say("Each line has the final score that could be expected after that move.", "dim")
    else:
        screen.say(
            "Each line has the chance of winning after that move, by what its player knew.", "dim"
        )
    for seat in seats:
        lost = amount(fsum(each.cost for each in mistakes if each.seat == seat))
        screen.say("{name} gave away {cost} in all.", name=screen.voice.name(seat), cost=lost)
