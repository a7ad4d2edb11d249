"""A seat's history as frames: each line of the narration, with the scene just after it."""

from collections.abc import Iterator
from functools import cache
from typing import Generic

import attrs

from rulebook._kernel.game import A, E, S, V
from rulebook._kernel.result import Result
from rulebook._kernel.scene import Frame, Scene
from rulebook._match.chain import Link, links_after, links_around
from rulebook._match.describe import in_words
from rulebook._match.narration import events_of, narration, steps_of
from rulebook._match.resigning import RESIGN_RULE, Resignations, result_of
from rulebook._match.setup import Setup
from rulebook._pictures.scenes import Viewer, changed_ids
from rulebook._text.voice import Voice


@attrs.frozen
class _Moment(Generic[V, E]):
    """An event as the viewer saw it, and the position just afterwards."""

    revision: int
    event: E
    private: bool
    view: V
    to_act: int | None


def frames_after(
    setup: Setup[S, A, V, E],
    last: Link[S, A],
    resignations: Resignations,
    viewer: Viewer[S, A, V, E],
    since: int,
    state_now: S,
) -> Iterator[Frame[A, E]]:
    moments = list(_moments(setup, last, viewer, since))
    news = [(moment.revision, moment.event) for moment in moments]
    lines = narration(setup, last, resignations, news, since, viewer.voice.lang)
    if not lines:
        return
    game = setup.game

    @cache
    def earlier_events() -> list[E]:
        links = (link for _, link in links_after(last) if link.revision <= since)
        events = (event for link in links for event in events_of(setup, link))
        return [game.event_for(event, viewer.seat) for event in events]

    def history(count: int) -> Iterator[E]:
        """The earlier events and the first `count` new ones. They are computed only if read."""
        yield from earlier_events()
        yield from (moment.event for moment in moments[:count])

    def scene_at(revision: int, state: S) -> Scene[A]:
        count = sum(moment.revision <= revision for moment in moments)
        return viewer.scene(game.view(state, viewer.seat), history(count), game.to_act(state))

    before, count = scene_at(since, links_around(last, since)[0].state), 0
    for number, (event, line) in enumerate(lines, 1):
        if line.rule == RESIGN_RULE:
            is_latest = line.revision > last.revision
            state = state_now if is_latest else links_around(last, line.revision)[0].state
            scene, private = scene_at(line.revision, state), False
        else:
            while moments[count].event is not event:  # the narration leaves some events out
                count += 1
            moment, count = moments[count], count + 1
            scene, private = (
                viewer.scene(moment.view, history(count), moment.to_act),
                moment.private,
            )
        if number == len(lines):  # a game may have changed its state since its last event
            result = result_of(setup, last.state, resignations)
            scene = with_result(scene_at(last.revision, state_now), result, viewer.voice)
        yield Frame(
            revision=line.revision,
            event=event,
            text=line.text,
            code=line.code,
            rule=line.rule,
            private=private,
            touched=changed_ids(before, scene),
            scene=attrs.evolve(scene, description=line.text, prompt=""),
        )
        before = scene


def _moments(
    setup: Setup[S, A, V, E], last: Link[S, A], viewer: Viewer[S, A, V, E], since: int
) -> Iterator[_Moment[V, E]]:
    game = setup.game
    links = (link for _, link in links_after(last, since) if link.revision > since)
    for link in links:
        for before, step in steps_of(setup, link):
            views = viewer.views_during(before, step)
            for event, (seen, view) in zip(step.events, views, strict=True):
                private = seen != game.event_for(event, None)
                yield _Moment(link.revision, seen, private, view, game.to_act(step.state))


def with_result(scene: Scene[A], result: Result | None, voice: Voice) -> Scene[A]:
    """The scene with the match's result, if any. A view alone does not show resignations."""
    if result is None:
        return scene
    said = in_words(result, None, voice)
    return attrs.evolve(scene, status=said, description=said, scores=result.scores, active=None)
