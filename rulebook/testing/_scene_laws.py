"""What every scene and frame must be like."""

from collections import Counter
from collections.abc import Sequence
from typing import Generic

import attrs

from rulebook._core.game import Game
from rulebook._core.scene import Choice, Scene
from rulebook._core.text.voice import voice_for
from rulebook._core.typevars import A, E, S, V
from rulebook._json.encoding import to_json
from rulebook._present.scenes import Viewer
from rulebook._present.svg import scene_as_svg
from rulebook.testing._laws import holds


@attrs.frozen
class SceneLaws(Generic[S, A, V, E]):
    """Checks the scenes of one game. It remembers the ids of hidden cards between calls."""

    game: Game[S, A, V, E]
    seats: int
    _hidden_ids: dict[tuple[str, int], str] = attrs.field(factory=dict, init=False)

    def step(self, before: S, action: A, earlier: Sequence[E], seat: int | None) -> None:
        """Check what a seat is shown around an action. `earlier` has all the events before it."""
        game, step = self.game, self.game.step(before, action)
        viewer = Viewer(game, seat, voice_for(game, self.seats, None, "en"))
        history = [game.event_for(event, seat) for event in earlier]
        scenes = [viewer.scene(game.view(before, seat), history, game.to_act(before))]
        scenes += viewer.scenes_during(before, step, history)
        to_act = game.to_act(step.state)
        history += [game.event_for(event, seat) for event in step.events]
        last = viewer.scene(game.view(step.state, seat), history, to_act)
        again = viewer.scene(game.view(step.state, seat), history, to_act)
        holds(last == again and hash(last) == hash(again), "the same view gives two scenes")
        for scene, following in zip(scenes, [*scenes[1:], last], strict=True):
            self.scene(following)
            check_ids_last(scene, following)
        moves = game.legal_moves(step.state) if seat == to_act else ()
        check_choices(last, viewer.with_choices(last, moves).choices, moves)
        holds(to_json(last) and scene_as_svg(last), "a scene cannot be sent or drawn")

    def scene(self, scene: Scene[A]) -> None:
        for name, count in Counter(_ids(scene)).items():
            holds(count == 1, f"the id {name!r} is used {count} times in one scene")
        places = {place.id: place for place in scene.places}
        for place in scene.places:
            is_on_the_grid = min(place.x, place.y) >= 0 and min(place.width, place.height) >= 1
            holds(is_on_the_grid, f"the place {place.id!r} has no rectangle on the grid")
            holds(place.label, f"the place {place.id!r} has no label")
        positions = Counter[str]()
        for piece in scene.pieces:
            holds(piece.place in places, f"the piece {piece.id!r} is in no place of its scene")
            holds(piece.label, f"the piece {piece.id!r} has no label")
            if piece.kind == "card" and piece.face is None and places[piece.place].seat is not None:
                positions[piece.place] += 1
                usual = self._hidden_ids.setdefault((piece.place, positions[piece.place]), piece.id)
                holds(piece.id == usual, f"the id {piece.id!r} lets a hidden card be followed")


def check_ids_last(before: Scene[A], after: Scene[A]) -> None:
    """An id means the same piece in two scenes that follow each other."""
    earlier = {piece.id: piece for piece in before.pieces}
    for piece in after.pieces:
        if old := earlier.get(piece.id):
            is_another_card = piece.kind == "card" and len({old.face, piece.face} - {None}) > 1
            is_same = old.kind == piece.kind and not is_another_card
            holds(is_same, f"the id {piece.id!r} passes from one piece to another")


def check_choices(scene: Scene[A], choices: Sequence[Choice[A]], moves: Sequence[A]) -> None:
    holds({choice.move for choice in choices} == set(moves), "the choices are not the legal moves")
    picks = [frozenset(choice.pick) for choice in choices if choice.pick]
    holds(len(set(picks)) == len(picks), "two choices have the same pick")
    for choice in choices:
        holds(set(choice.pick) <= set(_ids(scene)), f"{choice.move} picks an id that is not there")


def _ids(scene: Scene[A]) -> list[str]:
    return [place.id for place in scene.places] + [piece.id for piece in scene.pieces]
