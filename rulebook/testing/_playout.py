"""Random games, and how to write one down."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import cast

import attrs

from rulebook._kernel.game import A, Config, E, Game, S, V, options_of


def playout(game: Game[S, A, V, E], state: S, rng: Random) -> Iterator[tuple[S, A]]:
    """Each position of a random game but the last, with the action played in it."""
    while game.result(state) is None:
        moves = game.legal_moves(state)
        action = rng.choice(moves) if moves else game.sample_outcome(state, rng)
        yield state, action
        state = game.apply(state, action)


def transcript(config: Config[S, A, V, E], actions: Sequence[A]) -> str:
    """Python that replays a game, given its module's names."""
    fields = attrs.fields_dict(cast("type[attrs.AttrsInstance]", type(config)))
    changed = {name: v for name, v in options_of(config).items() if v != fields[name].default}
    options = ", ".join(f"{name}={value!r}" for name, value in changed.items())
    return (
        f"state = start({type(config).__name__}({options}))\n"
        f"for text in {[str(action) for action in actions]}:\n"
        "    state = apply(state, parse_action(text))"
    )
