"""Playing a game's worked examples, to show what the reducer says."""

import re

from docs._ext.material import examples_of
from rulebook import ukai
from rulebook.ukai._teach.examples import backs_met


def actions(game, script):
    return [game.parse_action(text) for text in re.split(r"[;\n]", script) if text.strip()]


def position(game, script, options=(), then="", keywords=()):
    """The state after a script. In Ukai, the backs also fit what is played `then`."""
    config = game.types.config(**dict(options))
    state = game.start(config)
    if game is ukai.GAME:
        usual = {"boats": state.boats, "river": backs_met(f"{script};{then}")}
        state = ukai.position(config, **usual | dict(keywords))
    for action in actions(game, script):
        state = game.apply(state, action)
    return state


def showcase(game):
    return game.view(position(game, examples_of(game).SHOWCASE), 0)


def told(game, example):
    """The view before, a line for each action, and the view after."""
    state = position(game, example.before, example.options, example.actions, example.position)
    before, lines = game.view(state, example.seat), []
    for action in actions(game, example.actions):
        step = game.step(state, action)
        sentences = (str(game.event_for(event, example.seat)) for event in step.events)
        lines.append(f"- `{action}`: {' '.join(sentences)}")
        state = step.state
    if example.refused:
        why = game.check(state, game.parse_action(example.refused)).message
        lines.append(f"- `{example.refused}` is refused: {why}.")
    return before, lines, game.view(state, example.seat)
