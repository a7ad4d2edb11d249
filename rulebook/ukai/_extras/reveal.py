"""Ukai with nothing hidden."""

from collections.abc import Iterator
from typing import TypeAlias

import attrs

from rulebook import ukai
from rulebook._kernel.chance import Draw
from rulebook._kernel.reveal import Reveal
from rulebook._kernel.voice import Voice
from rulebook.ukai import RIVER, Card, SeenGlimpse, Space, State, View
from rulebook.ukai._chance import shuffled
from rulebook.ukai._extras import picture
from rulebook.ukai._extras import words as in_words

Whole: TypeAlias = Reveal[State, View]


def faces(state: State, draw: Draw | None) -> dict[Space, Card]:
    if draw is None:
        return {state.glimpse.space: state.glimpse.card} if state.glimpse else {}
    dealt = zip(RIVER, state.river, shuffled(draw, len(RIVER)), strict=True)
    return {space: card for space, back, card in dealt if back}


def _open(whole: Whole) -> ukai.View:
    """A view that no seat has, with every hand in it."""
    seen = whole.state.glimpse
    glimpse = SeenGlimpse(seen.seat, seen.space, seen.card) if seen else None
    return attrs.evolve(whole.view, hands=whole.state.hands, scores=whole.scores, glimpse=glimpse)


def _rows(whole: Whole, voice: Voice) -> Iterator[str]:
    for row in sorted({Space(space).row for space in whole.faces}):
        cards = (
            voice.say("{card} at {space}", card=in_words.card_name(Card(card), voice), space=space)
            for space, card in sorted(whole.faces.items())
            if Space(space).row == row
        )
        yield voice.say("Face down in row {row}: {cards}.", row=row, cards=voice.listed(cards))


def words(whole: Whole, voice: Voice) -> list[str]:
    return [*in_words.view(_open(whole), voice), *_rows(whole, voice)]


def text(whole: Whole, voice: Voice) -> str:
    return "\n".join([picture.text(_open(whole), voice), *_rows(whole, voice)])


def svg(whole: Whole, voice: Voice) -> str:
    return picture.drawn(_open(whole), whole.faces, voice.paragraph(words(whole, voice)), voice)
