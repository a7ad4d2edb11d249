"""A view or a `Reveal` as a scene, as SVG, as a text picture and as sentences."""

from collections.abc import Callable
from random import Random
from typing import Final, cast

import attrs

from rulebook._core.conventions import config_of, resigned_in, seat_field, with_resigned
from rulebook._core.errors import RulebookError
from rulebook._core.game import SomeGame
from rulebook._core.games import game_of_view
from rulebook._core.notebook import Svg
from rulebook._core.result import is_abandoned
from rulebook._core.reveal import Reveal
from rulebook._core.scene import Scene
from rulebook._core.text.languages import ENGLISH
from rulebook._core.text.names import direction_safe, printable
from rulebook._core.text.results import resignations_in_words
from rulebook._core.text.voice import Voice, voice_for
from rulebook._core.values import Tagged, tag_of
from rulebook._present.scene_text import scene_as_text
from rulebook._present.scenes import Viewer
from rulebook._present.svg import scene_as_svg

USUAL_WIDTH: Final = 80


def draw_scene(view: object, names: object, lang: str) -> Scene[object]:
    """The scene of a view without its match. Any state that fits the view has the same moves."""
    game, voice = _game_and_voice(view, names, lang)
    state, seat = game.sample_state(view, Random(0)), seat_field(view)
    # A view that does not say whose it is may be anyone's, unless there is only one view.
    may_move = seat == game.to_act(state) if hasattr(view, "seat") else not game.has_secrets
    is_over = is_abandoned(len(voice.names), resigned_in(view))
    moves = game.legal_moves(state) if may_move and not is_over else ()
    viewer = Viewer(game, seat, voice)
    scene = viewer.with_choices(viewer.scene(view, (), game.to_act(state)), moves)
    return attrs.evolve(scene, description=view_in_words(view, game, voice))


def draw_svg(shown: object, names: object = None, lang: str = ENGLISH) -> Svg:
    """A view, a `Reveal` or a `Scene` as SVG."""
    if isinstance(shown, Scene):
        if names is not None:
            raise RulebookError("a scene has the names of its match, so it takes no others")
        return Svg(scene_as_svg(shown))
    game, voice = _game_and_voice(shown.view if isinstance(shown, Reveal) else shown, names, lang)
    view = open_view(shown, game) if isinstance(shown, Reveal) else shown
    scene = None if view is None else Viewer(game, None, voice).own_scene(view, ())
    if scene is None:
        raise RulebookError(f"{game.name} has no picture of a {type(shown).__name__} as svg")
    return Svg(scene_as_svg(attrs.evolve(scene, description=view_in_words(view, game, voice))))


def draw_text(shown: object, names: object = None, lang: str = ENGLISH) -> str:
    """A view or a `Reveal` as text."""
    game, voice = _game_and_voice(shown.view if isinstance(shown, Reveal) else shown, names, lang)
    voice = Voice(game, list(map(direction_safe, voice.names)), lang)
    view = open_view(shown, game) if isinstance(shown, Reveal) else shown
    if view is None and isinstance(shown, Reveal):
        return seat_by_seat(shown, game, text_or_fields, voice)
    if (text := _text_picture(view, game, voice, USUAL_WIDTH)) is None:
        raise RulebookError(f"{game.name} has no picture of a {type(shown).__name__} as text")
    return _with_resignations(text, view, voice)


def _game_and_voice(view: object, names: object, lang: str) -> tuple[SomeGame, Voice]:
    game = game_of_view(view)
    return game, voice_for(game, game.seats(config_of(view, game)), names, lang)


def open_view(reveal: Reveal[object, object], game: SomeGame) -> object:
    """The view that hides nothing, or `None` if the game has none."""
    return with_resigned(game.open_view(reveal.state, reveal.faces), resigned_in(reveal.view))


def _text_picture(view: object, game: SomeGame, voice: Voice, width: int) -> str | None:
    scenes = game.scenes()
    if (text := scenes.text(view, voice, width)) is not None:
        return text
    scene = scenes.scene(view, (), voice)
    if scene and is_abandoned(len(voice.names), resigned_in(view)):
        scene = attrs.evolve(scene, status=voice.say("Game over"))
    return scene_as_text(scene, voice) if scene else None


def _with_resignations(picture: str, view: object, voice: Voice) -> str:
    return "\n".join(filter(None, [picture, resignations_in_words(resigned_in(view), voice)]))


def text_or_fields(view: object, game: SomeGame, voice: Voice, width: int = USUAL_WIDTH) -> str:
    """The text picture of a view. If the game has none, it is a line for each field."""
    text = _text_picture(view, game, voice, width)
    return _with_resignations(_fields_as_text(view) if text is None else text, view, voice)


def _fields_as_text(value: object, path: str = "") -> str:
    if not attrs.has(type(value)):
        return printable(f"{path}{value}")
    fields = attrs.asdict(cast("attrs.AttrsInstance", value), recurse=False).items()
    shown = ((name, each) for name, each in fields if name not in {"config", "resigned"})
    lines = [_fields_as_text(each, f"{path}{name.replace('_', ' ')}: ") for name, each in shown]
    return "\n".join(
        [f"{path}{tag_of(type(value))}", *lines] if isinstance(value, Tagged) else lines
    )


def view_in_words(view: object, game: SomeGame, voice: Voice) -> str:
    sentences = game.words().view(view, voice)
    if sentences is None:
        return text_or_fields(view, game, voice)
    return voice.paragraph([resignations_in_words(resigned_in(view), voice), *sentences])


def seat_by_seat(
    reveal: Reveal[object, object],
    game: SomeGame,
    text_of: Callable[[object, SomeGame, Voice], str],
    voice: Voice,
) -> str:
    """Each player's name, followed by the text of that seat's view."""
    parts = []
    for seat, name in enumerate(voice.names):
        view = with_resigned(game.view(reveal.state, seat), resigned_in(reveal.view))
        parts.append(f"{name}:\n{text_of(view, game, voice)}")
    return "\n\n".join(parts)
