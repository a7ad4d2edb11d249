"""Wrong events, to be planted in what `step` returns. The states stay right."""

from enum import Enum
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import attrs
from attrs import evolve

from rulebook import fish_or_cut_bait as fish
from rulebook import ukai
from tests.support.faults import Wrapped


def retold(module, cls, change):
    """`change(event, before, action)` gives what is told in place of each `cls`, or `None`."""

    def step(right, state, action):
        done = right(state, action)
        events = (change(e, state, action) if type(e) is cls else e for e in done.events)
        return evolve(done, events=tuple(event for event in events if event is not None))

    return module, Wrapped(module.step, step)


def values_of(hint):
    """Some values of a field's type, of which at least two differ."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in {Union, UnionType}:
        return [value for member in arguments for value in values_of(member)]
    if origin is tuple:
        return [(value,) for value in values_of(arguments[0])]
    if origin is Literal:
        return list(arguments)
    return (
        list(hint)
        if issubclass(hint, Enum)
        else {bool: [False, True], int: [0, 1], NoneType: [None]}[hint]
    )


def with_another(name, hint):
    def change(event, *_):
        other = next(value for value in values_of(hint) if value != getattr(event, name))
        return evolve(event, **{name: other})

    return change


def generated(module):
    """For each class of event: its loss, and a wrong value in each of its fields."""
    for cls in get_args(module.Event):
        title, hints = f"{module.GAME.name} {cls.__name__}", get_type_hints(cls)
        yield f"{title} is lost", retold(module, cls, lambda *_: None)
        for name in attrs.fields_dict(cls):
            yield f"{title}.{name} is wrong", retold(module, cls, with_another(name, hints[name]))


def without_lucky_seven(event, before, _action):
    return evolve(event, total=sum(before.sheet[event.seat].boxes) + event.points)


# fmt: off
# Each of these is right in most games, and wrong only under one option or in one situation.
SUBTLE = {
    "a penalty ignores the option": retold(ukai, ukai.PenaltyPaid,
        lambda event, *_: evolve(event, points=3 * event.distance)),
    "a decline names the first card that is carried out": retold(ukai, ukai.Declined,
        lambda event, before, _: evolve(event, card=before.carrying[0])),
    "one bonus is told when two are due": retold(ukai, ukai.BonusEarned,
        lambda event, before, _:
            None if event.card == "dancing-boat" and before.carrying else event),
    "a total leaves out what Lucky 7 moved": retold(fish, fish.CatchScored, without_lucky_seven),
    "no chip is returned after a timeout": retold(fish, fish.ChipReturned,
        lambda event, _, action: event if action == fish.Stop() else None),
    "a stale reading of the clock is told": retold(fish, fish.ClockRead,
        lambda event, _, action: evolve(event, used_ms=action.elapsed_ms)),
}
SECRECY = {
    "a spectator is told of every card": (ukai, Wrapped(ukai.event_for,
        lambda right, event, seat: event if seat is None else right(event, seat))),
    "a victim is not told which card went": (ukai, Wrapped(ukai.event_for,
        lambda right, event, seat:
            right(event, None if getattr(event, "victim", -1) == seat else seat))),
}
# fmt: on

WRONG_EVENTS = SUBTLE | SECRECY | dict(generated(fish)) | dict(generated(ukai))
