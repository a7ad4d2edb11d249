"""The smallest plug-in game: Nim, with no secrets and no chance."""

from typing import Literal

import attrs

import rulebook

RULE = rulebook.Rule("nim.take", "Taking", rulebook.Basis.PRINTED, "Take one or two.", "Folklore.")


@attrs.frozen
class TakeAway(rulebook.PlainAction):
    count: Literal["one", "two"]


@attrs.frozen(kw_only=True)
class Options(rulebook.Config):
    players: int = 3


@attrs.frozen
class Heap:
    config: Options
    left: int = 5
    seat: int = 0
    resigned: tuple[int, ...] = ()


@attrs.frozen
class Took(rulebook.Event):
    seat: int


class Nim(rulebook.OpenGame):
    name, rules = "nim", (RULE,)
    types = rulebook.Types(
        config=Options, state=Heap, view=Heap, action=TakeAway, move=TakeAway, event=Took
    )
    messages = {"took": rulebook.Message("took", RULE.id, "Seat {seat} takes.")}  # noqa: RUF012

    def to_act(self, state):
        return state.seat if state.left else None

    def legal_moves(self, state):
        return (TakeAway("one"), TakeAway("two"))[: state.left]

    def advance(self, state, action):
        left = state.left - (1 if action.count == "one" else 2)
        after = Heap(state.config, left, (state.seat + bool(left)) % state.config.players)
        return rulebook.Step(after, (Took(state.seat),))

    def result(self, state):
        won = (int(seat == state.seat) for seat in range(state.config.players))
        items = ([rulebook.ScoreItem("last", n, RULE.id)] for n in won)
        return None if state.left else rulebook.Result.highest_wins(items)


def with_extras(game, **kinds):
    """Give a game these hooks, by kind of extra, and register it."""
    for kind, hooks in kinds.items():
        extra = getattr(rulebook.extras, kind.title())()
        vars(extra).update(hooks)
        setattr(game, kind, lambda extra=extra: extra)
    rulebook.register(game)
    return game
