"""Positions for the reference, which the game's own rules play out."""

import re
from random import Random
from typing import Final, Protocol, cast

from rulebook import Match, RulebookError, bots, render
from rulebook._core.config import SomeConfig
from rulebook._core.game import SomeGame
from rulebook.extras import Example, Items, Line
from rulebook.render._document import Code, Figure, Figures, Folded, joined
from rulebook.render._pages import Pages

_MOST_MOVES: Final = 60


class _Position(Protocol):
    def state(self, config: SomeConfig, /) -> object: ...


def showcase(config: SomeConfig) -> object:
    """A view from the first half of a game between simple bots, with many pieces face up."""
    name = next((each for each in bots.names(config)[1:] if each != "master"), "random")
    seats = dict.fromkeys(range(config.game.seats(config)), bots.make(name, config))
    match = bots.play_on(Match.new(config, seed=1), seats, Random(1), moves=_MOST_MOVES)
    views = [match.at(revision).view(0) for revision in range(match.revision // 2, -1, -1)]
    return max(views, key=lambda view: sum(bool(n.face) for n in render.scene(view).pieces))


def figures(pages: Pages, views: dict[str, object]) -> Figures:
    """The views, by their captions. A game without a scene has no pictures."""
    lang = pages.voice.lang
    return Figures(
        [
            Figure(caption, render.svg(view, lang=lang), render.text(view, lang=lang))
            for caption, view in views.items()
            if render.scene(view).places
        ]
    )


def worked(pages: Pages, example: Example) -> Folded:
    game, seat = pages.game, example.seat
    state = _first_state(game, example)
    for action in _actions(game, example.before):
        state = game.apply(state, action)
    before, steps = game.view(state, seat), list[Line]()
    for action in _actions(game, example.actions):
        step = game.step(state, action)
        sentences = (str(game.event_for(event, seat)) for event in step.events)
        steps.append([Code(str(action)), ": ", " ".join(sentences)])
        state = step.state
    if example.refused:
        if (violation := game.check(state, game.parse_action(example.refused))) is None:
            raise RulebookError(f"the example {example.caption!r} allows {example.refused!r}")
        steps.append([Code(example.refused), f" is refused: {violation.message}."])
    given = joined([Code(f"{name}={value!r}") for name, value in example.options.items()], ", ")
    viewer: Line = [f"As seat {seat} sees it", [", with ", given] if example.options else "", ":"]
    pictures = figures(pages, {"Before": before, "After": game.view(state, seat)})
    return Folded(f"Example: {example.caption}", [viewer, Items(steps), pictures])


def _first_state(game: SomeGame, example: Example) -> object:
    config = game.types.config().replace(**example.options)
    if example.position and game.types.position:
        return cast("_Position", game.types.position(**example.position)).state(config)
    return game.start(config)


def _actions(game: SomeGame, script: str) -> list[object]:
    return [game.parse_action(text) for text in re.split(r"[;\n]", script) if text.strip()]
