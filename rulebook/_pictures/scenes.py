"""Asking a game's extra `scene` for what one seat sees.

The extra is given only that seat's view and events, so a scene cannot hold anyone else's secret.
"""

from collections.abc import Iterable, Iterator
from typing import Generic

import attrs

from rulebook._kernel.event import Step
from rulebook._kernel.game import A, E, Game, S, V
from rulebook._kernel.scene import Choice, Scene
from rulebook._load_extras import extras_of
from rulebook._text.names import printable
from rulebook._text.voice import Voice


@attrs.frozen
class Viewer(Generic[S, A, V, E]):
    """Makes the scenes of one seat, or of a spectator if `seat` is `None`."""

    game: Game[S, A, V, E]
    seat: int | None
    voice: Voice

    def scene(self, view: V, history: Iterable[E], to_act: int | None) -> Scene[A]:
        """The game's scene, or else one with no pieces. It has no choices yet."""
        scene = extras_of(self.game).scene.scene(view, history, self.voice)
        if scene is None:
            scene = Scene(status=self._plain_status(to_act), active=to_act)
        return attrs.evolve(scene, names=self.voice.names)

    def choices(self, scene: Scene[A], moves: Iterable[A]) -> tuple[Choice[A], ...]:
        extras, choices = extras_of(self.game), []
        for move in moves:
            label = printable(extras.words.action(move, self.voice))
            picks = [tuple(pick) for pick in extras.scene.picks(move, scene)] or [()]
            choices += [Choice(move=move, label=label, pick=pick) for pick in picks]
        return tuple(choices)

    def views_during(self, before: S, step: Step[S, E]) -> Iterator[tuple[E, V]]:
        """Each event of a step as this seat saw it, with the view just after that event."""
        game, apply_event = self.game, extras_of(self.game).scene.after
        view, final = game.view(before, self.seat), game.view(step.state, self.seat)
        for number, event in enumerate(step.events, 1):
            seen = game.event_for(event, self.seat)
            partial = apply_event(view, seen) if number < len(step.events) else None
            view = final if partial is None else partial
            yield seen, view

    def _plain_status(self, to_act: int | None) -> str:
        if to_act is None:
            return self.voice.say("Nobody is to move")
        return self.voice.say("{name} to move", name=self.voice.name(to_act))


def changed_ids(before: Scene[A], after: Scene[A]) -> tuple[str, ...]:
    """The ids in `after` of what is new or different, and of each place that lost a piece."""
    unchanged = {*before.places, *before.pieces}
    remaining = {piece.id for piece in after.pieces}
    emptied = {piece.place for piece in before.pieces if piece.id not in remaining}
    pieces = [piece.id for piece in after.pieces if piece not in unchanged]
    places = [place.id for place in after.places if place not in unchanged or place.id in emptied]
    return (*pieces, *places)
