"""A seat's history as frames: each line of the narration, with the scene just after it."""

from collections.abc import Iterator
from typing import Generic, TypeVar

import attrs

from rulebook._core.conventions import filled_in
from rulebook._core.notebook import Pictured
from rulebook._core.scene import Scene
from rulebook._core.text.results import result_in_words
from rulebook._core.text.voice import Voice
from rulebook._core.typevars import A, E, S, V
from rulebook._match.chain import Link
from rulebook._match.history import History
from rulebook._match.narration import E_co, Narration, Narrator
from rulebook._present.scenes import Viewer, changed_ids

A_co = TypeVar("A_co", covariant=True)


@attrs.frozen(kw_only=True)
class Frame(Narration[E_co], Pictured, Generic[A_co, E_co]):
    """One step of an animation: a `Narration`, with the scene just after it.

    Get frames from `Match.frames`. The scene is always this player's own, whatever `private` says.
    """

    touched: tuple[str, ...]
    """The ids of the places and pieces in `scene` that have just changed.

    If a piece has disappeared, the id of the place where it was is listed instead.
    """
    scene: Scene[A_co]
    """The scene just after this happened. It has no choices."""

    def _shown(self) -> object:
        return self.scene


@attrs.define
class _Seen(Generic[S, A, V, E]):
    """The events that a seat has seen. Many scenes never read them, so they come on demand."""

    history: History[S, A, V, E]
    seat: int | None
    newer: list[E] = attrs.field(factory=list)  # those after `history`
    _older: list[E] | None = None

    def __iter__(self) -> Iterator[E]:
        if self._older is None:
            links = self.history.links()
            self._older = [
                event for link in links for event in self.history.events(link, self.seat)
            ]
        return iter(self._older + self.newer)


def scene_now(history: History[S, A, V, E], state: S, seat: int | None, voice: Voice) -> Scene[A]:
    """The scene at the end of a history. `state` is its last one, brought up to the clock."""
    viewer = Viewer(history.setup.game, seat, voice)
    return _scene_at(history, state, viewer, _Seen(history, seat))


def frames_after(
    history: History[S, A, V, E], state: S, seat: int | None, voice: Voice, since: int
) -> Iterator[Frame[A, E]]:
    if not (links := history.links(since)):
        return
    narrator, viewer = Narrator(history, seat, voice), Viewer(history.setup.game, seat, voice)
    start = history.up_to(since)
    seen = _Seen(start, seat)
    before = _scene_at(start, start.last.state, viewer, seen)
    for link in links:
        for line, scene in _shown(
            narrator, viewer, link, state if link is history.last else link.state, seen
        ):
            yield Frame(
                **attrs.asdict(line, recurse=False),
                touched=changed_ids(before, scene),
                scene=attrs.evolve(scene, description=line.text, prompt=""),
            )
            before = scene


def _shown(
    narrator: Narrator[S, A, V, E],
    viewer: Viewer[S, A, V, E],
    link: Link[S, A],
    state: S,
    seen: _Seen[S, A, V, E],
) -> list[tuple[Narration[E], Scene[A]]]:
    """A link's lines, each with its scene. `state` is the one in which the link ends."""
    history, scenes = narrator.history, list[Scene[A]]()
    for before, step in history.steps(link):
        scenes += viewer.scenes_during(before, step, seen, link.resigned)
        seen.newer += [viewer.game.event_for(event, viewer.seat) for event in step.events]
    lines = zip(narrator.of_events(link), scenes, strict=True)
    shown = [(line, scene) for line, scene in lines if line]
    closing = list(narrator.after_events(link))
    if shown and not closing and link is history.last:
        closing = [shown.pop()[0]]  # the game may have changed its state since its last event
    if closing:
        end = _scene_at(attrs.evolve(history, last=link), state, viewer, seen)
        shown += [(line, end) for line in closing]
    return shown


def _scene_at(
    history: History[S, A, V, E], state: S, viewer: Viewer[S, A, V, E], seen: _Seen[S, A, V, E]
) -> Scene[A]:
    view, result = history.view(state, history.last.resigned, viewer.seat), history.result
    if result is None:
        return viewer.scene(view, seen, viewer.game.to_act(state))
    if history.is_abandoned:  # the result has made every score public, although the game has not
        view = filled_in(view, "scores", result.scores) or view
    said = result_in_words(result, viewer.voice)
    scene = viewer.scene(view, seen, None)
    return attrs.evolve(scene, status=said, description=said, scores=result.scores, active=None)
