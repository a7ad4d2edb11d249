"""Rock, paper, scissors for any number of players (ukai.first-player-throws)."""

from collections.abc import Mapping

from rulebook._core.errors import RulebookError
from rulebook._core.inputs import Word, argument
from rulebook.ukai._config import MOST_PLAYERS


class _Shape(Word):
    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"


_BEATS = {_Shape.ROCK: _Shape.SCISSORS, _Shape.PAPER: _Shape.ROCK, _Shape.SCISSORS: _Shape.PAPER}


def rock_paper_scissors(throws: Mapping[int, str]) -> tuple[int, ...]:
    """Decide one round of rock, paper, scissors, and return the seats that are still in.

    Use this to choose who plays first. If exactly two different shapes are thrown, the players with
    the losing shape are out. Otherwise nobody is. Repeat with the remaining players until one is
    left, and pass that seat to `Config` as `first_seat`.

    Args:
        throws: Maps the seat (player number) of each player who is still in to the shape that they
            threw: `"rock"`, `"paper"` or `"scissors"`.

    Raises:
        RulebookError: `throws` is empty, or has an unknown seat or shape.

    Example:
        >>> ukai.rock_paper_scissors({0: "rock", 1: "paper", 2: "paper"})
        (1, 2)
    """
    shapes = {
        argument.integer("seat", seat, 0, MOST_PLAYERS - 1): argument.word("a throw", shape, _Shape)
        for seat, shape in argument.mapping("throws", throws).items()
    }
    if not shapes:
        raise RulebookError("throws is empty; it needs a shape for each seat still in")
    shown = set(shapes.values())
    beaten = {_BEATS[shape] for shape in shown}
    # If all three shapes show, each is beaten, and nobody is out.
    survivors = (shown - beaten) or shown
    return tuple(sorted(seat for seat, shape in shapes.items() if shape in survivors))
