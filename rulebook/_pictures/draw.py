"""Asking a game's extras to draw a view, for `render`, the command and notebooks."""

from collections.abc import Callable

import attrs

from rulebook._kernel.conventions import config_of, has_secrets, resigned_in
from rulebook._kernel.errors import RulebookError
from rulebook._kernel.game import SomeGame
from rulebook._kernel.games import game_of_view
from rulebook._kernel.reveal import Reveal
from rulebook._load_extras import extras_of
from rulebook._pictures.scenes import Viewer
from rulebook._pictures.svg import scene_as_svg
from rulebook._text.languages import ENGLISH
from rulebook._text.names import direction_safe, printable
from rulebook._text.results import resignations_in_words
from rulebook._text.voice import Voice, voice_for


def draw_svg(shown: object, names: object = None, lang: str = ENGLISH) -> str:
    """A view or a `Reveal` as SVG."""
    game, view, voice = _prepare(shown, names, lang)
    if isinstance(shown, Reveal) and has_secrets(game):
        svg = extras_of(game).reveal.svg(shown, voice)
    else:
        svg = extras_of(game).picture.svg(view, voice) or _svg_of_its_scene(game, view, voice)
    if svg is None:
        raise RulebookError(f"{game.name} has no picture of a {type(shown).__name__} as svg")
    return svg


def _svg_of_its_scene(game: SomeGame, view: object, voice: Voice) -> str | None:
    scene = Viewer(game, None, voice).own_scene(view, ())
    if scene is None:
        return None
    return scene_as_svg(attrs.evolve(scene, description=view_in_words(view, game, voice)))


def draw_text(shown: object, names: object = None, lang: str = ENGLISH) -> str:
    """A view or a `Reveal` as text."""
    game, view, voice = _prepare(shown, names, lang)
    voice = Voice(game, list(map(direction_safe, voice.names)), lang)
    if isinstance(shown, Reveal) and has_secrets(game):
        text: str | None = extras_of(game).reveal.text(shown, voice) or seat_by_seat(
            lambda seat: text_or_repr(game, game.view(shown.state, seat), voice), voice
        )
    else:
        text = extras_of(game).picture.text(view, voice)
    if text is None:
        raise RulebookError(f"{game.name} has no picture of a {type(shown).__name__} as text")
    return with_resignations(text, view, voice)


def with_resignations(picture: str, view: object, voice: Voice) -> str:
    return "\n".join(filter(None, [picture, resignations_in_words(resigned_in(view), voice)]))


def _prepare(shown: object, names: object, lang: str) -> tuple[SomeGame, object, Voice]:
    view = shown.view if isinstance(shown, Reveal) else shown
    game = game_of_view(view)
    return game, view, voice_for(game, game.seats(config_of(view, game)), names, lang)


def text_or_repr(game: SomeGame, view: object, voice: Voice) -> str:
    """The text picture of a view. If the game has none, it is the view's `repr`."""
    text = extras_of(game).picture.text(view, voice)
    return with_resignations(printable(repr(view)) if text is None else text, view, voice)


def view_in_words(view: object, game: SomeGame, voice: Voice) -> str:
    sentences = extras_of(game).words.view(view, voice)
    if sentences is None:
        return text_or_repr(game, view, voice)
    return voice.paragraph([resignations_in_words(resigned_in(view), voice), *sentences])


def seat_by_seat(text_for: Callable[[int], str], voice: Voice) -> str:
    """Each player's name, followed by a text for that seat."""
    return "\n\n".join(f"{name}:\n{text_for(seat)}" for seat, name in enumerate(voice.names))
