"""Ukai with nothing hidden."""

from collections.abc import Iterator

import attrs

from rulebook import extras, ukai
from rulebook._kernel.chance import Draw
from rulebook._kernel.reveal import Reveal
from rulebook._pictures.svg import scene_as_svg
from rulebook._text.results import resignations_in_words
from rulebook._text.voice import Voice
from rulebook.ukai import RIVER, Card, SeenGlimpse, Space, State, View
from rulebook.ukai._chance import shuffled
from rulebook.ukai._extras import picture
from rulebook.ukai._extras import words as in_words
from rulebook.ukai._extras.scene import scene_with_faces
from rulebook.ukai._layout import lay_out
from rulebook.ukai._names import card_name


def faces(state: State, draw: Draw | None) -> dict[str, str]:
    if draw is None:
        return {state.glimpse.space: state.glimpse.card} if state.glimpse else {}
    dealt = zip(RIVER, state.river, shuffled(draw, len(RIVER)), strict=True)
    return {space: card for space, back, card in dealt if back}


def _view_of_everything(reveal: Reveal[State, View]) -> ukai.View:
    """A view that no seat has, with every hand in it."""
    seen = reveal.state.glimpse
    glimpse = SeenGlimpse(seen.seat, seen.space, seen.card) if seen else None
    return attrs.evolve(
        reveal.view, hands=reveal.state.hands, scores=reveal.scores, glimpse=glimpse
    )


def _rows(reveal: Reveal[State, View], voice: Voice) -> Iterator[str]:
    for row in sorted({Space(space).row for space in reveal.faces}):
        cards = (
            voice.say("{card} at {space}", card=card_name(Card(card), voice), space=space)
            for space, card in sorted(reveal.faces.items())
            if Space(space).row == row
        )
        yield voice.say("Face down in row {row}: {cards}.", row=row, cards=voice.listed(cards))


def words(reveal: Reveal[State, View], voice: Voice) -> list[str]:
    return [*in_words.view(_view_of_everything(reveal), voice), *_rows(reveal, voice)]


def text(reveal: Reveal[State, View], voice: Voice) -> str:
    return "\n".join([picture.text(_view_of_everything(reveal), voice), *_rows(reveal, voice)])


def svg(reveal: Reveal[State, View], voice: Voice) -> str:
    scene = scene_with_faces(_view_of_everything(reveal), (), reveal.faces, voice)
    said = [resignations_in_words(reveal.view.resigned, voice), *words(reveal, voice)]
    return scene_as_svg(attrs.evolve(scene, description=voice.paragraph(said)))


class UkaiRevealing(extras.Revealing[State, View]):
    faces = staticmethod(faces)
    lay_out = staticmethod(lay_out)
    words = staticmethod(words)
    text = staticmethod(text)
    svg = staticmethod(svg)


EXTRA = UkaiRevealing()
