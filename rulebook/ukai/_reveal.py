"""Ukai with nothing hidden."""

from collections.abc import Mapping

import attrs

from rulebook._core.chance import Draw
from rulebook.ukai._chance import shuffled
from rulebook.ukai._components import RIVER
from rulebook.ukai._scoring import scores
from rulebook.ukai._state import State
from rulebook.ukai._view import SeenGlimpse, View, view


@attrs.frozen
class OpenView(View):
    """A view that no seat has. It shows every hand, and the faces of the cards in the river."""

    faces: Mapping[str, str] = attrs.field(kw_only=True)


def open_view(state: State, faces: Mapping[str, str]) -> OpenView:
    seen = state.glimpse
    glimpse = SeenGlimpse(seen.seat, seen.space, seen.card) if seen else None
    public = OpenView(**attrs.asdict(view(state, None), recurse=False), faces=faces)
    return attrs.evolve(public, hands=state.hands, scores=scores(state), glimpse=glimpse)


def face_down(state: State, draw: Draw | None) -> dict[str, str]:
    if draw is None:
        return {state.glimpse.space: state.glimpse.card} if state.glimpse else {}
    dealt = zip(RIVER, state.river, shuffled(draw, len(RIVER)), strict=True)
    return {space: card for space, back, card in dealt if back}
