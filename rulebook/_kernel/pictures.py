"""Asking a game's extras to draw a view, for `render` and for notebooks."""

from collections.abc import Callable
from typing import Literal

from rulebook._kernel.errors import RulebookError
from rulebook._kernel.game import SomeGame, has_secrets, seats_of
from rulebook._kernel.games import hook, owner_of
from rulebook._kernel.inputs import argument, wrong_type
from rulebook._kernel.languages import ENGLISH
from rulebook._kernel.names import fenced, printable, usual_names
from rulebook._kernel.reveal import Reveal
from rulebook._kernel.voice import Voice


def table_voice(game: SomeGame | None, seats: int, names: object, lang: str) -> Voice:
    given = usual_names(seats) if names is None else argument.items("names", names, seats, seats)
    return Voice(game, list(map(str, given)), lang)


def picture(
    view: object, kind: Literal["svg", "text"], names: object = None, lang: str = ENGLISH
) -> str:
    seen = view.view if isinstance(view, Reveal) else view
    game = owner_of(type(seen))
    if game is None or not isinstance(seen, game.types.view):
        raise wrong_type("view", view, "a game's View")
    voice = table_voice(game, seats_of(seen, game), names, lang)
    if kind == "text":
        voice = Voice(game, list(map(fenced, voice.names)), lang)
    if isinstance(view, Reveal) and has_secrets(game):
        if draw := hook(game, f"reveal.{kind}"):
            return str(draw(view, voice))
        if kind == "text":
            return seat_by_seat(lambda n: text_of(game.view(view.state, n), names, lang), voice)
    elif draw := hook(game, f"picture.{kind}"):
        return str(draw(seen, voice))
    raise RulebookError(f"{game.name} has no picture of a {type(view).__name__} as {kind}")


def seat_by_seat(shown: Callable[[int], str], voice: Voice) -> str:
    return "\n\n".join(f"{name}:\n{shown(seat)}" for seat, name in enumerate(voice.names))


def text_of(view: object, names: object = None, lang: str = ENGLISH) -> str:
    """The picture as text, or for a game that has none the view as it prints."""
    drawn = hook(owner_of(type(view)), "picture.text")
    return picture(view, "text", names, lang) if drawn else printable(repr(view))


class Pictured:
    __slots__ = ()

    def _repr_svg_(self) -> str:
        return picture(self, "svg")
