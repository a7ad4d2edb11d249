"""Asking a game's extra `scenes` for what one seat sees.

The extra is given only that seat's view and events, so a scene cannot hold anyone else's secret.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Generic

import attrs

from rulebook._core.conventions import resigned_in, with_resigned
from rulebook._core.event import Step
from rulebook._core.game import Game
from rulebook._core.result import is_abandoned
from rulebook._core.scene import Choice, Scene
from rulebook._core.text.names import printable
from rulebook._core.text.results import resignations_in_words
from rulebook._core.text.voice import Voice
from rulebook._core.typevars import A, E, S, V


@attrs.frozen
class Viewer(Generic[S, A, V, E]):
    """Makes the scenes of one seat, or of a spectator if `seat` is `None`."""

    game: Game[S, A, V, E]
    seat: int | None
    voice: Voice

    def scene(self, view: V, history: Iterable[E], to_act: int | None) -> Scene[A]:
        """The game's scene, or else one with no pieces. It has no choices yet."""
        scene = self.own_scene(view, history)
        return scene or Scene(
            status=self._plain_status(to_act), active=to_act, names=self.voice.names
        )

    def own_scene(self, view: V, history: Iterable[E]) -> Scene[A] | None:
        names, resigned = self.voice.names, resigned_in(view)
        scene = self.game.scenes().scene(view, history, self.voice)
        if scene and is_abandoned(len(names), resigned):
            status = resignations_in_words(resigned, self.voice)
            scene = attrs.evolve(scene, status=status, prompt="", active=None)
        return scene and attrs.evolve(scene, names=names)

    def with_choices(self, scene: Scene[A], moves: Sequence[A]) -> Scene[A]:
        """The scene with a way to make each move. It has a prompt only if there are any."""
        words, scenes, choices = self.game.words(), self.game.scenes(), []
        for move in moves:
            label = printable(words.action(move, self.voice))
            picks = [tuple(pick) for pick in scenes.picks(move, scene)] or [()]
            follows_up = isinstance(move, self.game.types.follow_up)
            choices += [
                Choice(move=move, label=label, pick=n, follows_up=follows_up) for n in picks
            ]
        return attrs.evolve(scene, choices=tuple(choices), prompt=scene.prompt if moves else "")

    def scenes_during(
        self, before: S, step: Step[S, E], history: Iterable[E], resigned: tuple[int, ...] = ()
    ) -> Iterator[Scene[A]]:
        """The scene just after each event of a step. `history` is read again for each."""
        game, own = self.game, self.game.scenes()
        view, final = (
            with_resigned(game.view(s, self.seat), resigned) for s in (before, step.state)
        )
        seen = [game.event_for(event, self.seat) for event in step.events]
        for number, event in enumerate(seen[:-1], 1):
            view = own.after(view, event) or final
            scene = self.scene(view, chain(history, seen[:number]), game.to_act(before))
            status = own.status_during(view, event, self.voice)
            yield attrs.evolve(scene, status=status) if status else scene
        if seen:
            yield self.scene(final, chain(history, seen), game.to_act(step.state))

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
