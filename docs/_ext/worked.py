"""Playing a game's worked examples, to show what the reducer says."""

import re

from docs._ext.material import examples_of


def actions(game, script):
    return [game.parse_action(text) for text in re.split(r"[;\n]", script) if text.strip()]


def position(game, script, options=(), then=""):
    """The state after a script. Its opening, such as a deal, also fits what is played `then`."""
    opening = getattr(examples_of(game), "opening", lambda _: "")(f"{script};{then}")
    state = game.start(game.types.config(**dict(options)))
    for action in actions(game, opening + script):
        state = game.apply(state, action)
    return state


def showcase(game):
    return game.view(position(game, examples_of(game).SHOWCASE), 0)


def told(game, example):
    """The view before, a line for each action, and the view after."""
    state = position(game, example.before, example.options, then=example.actions)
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
