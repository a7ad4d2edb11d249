"""Events: what a step made happen, in order."""

from collections.abc import Callable, Mapping
from typing import ClassVar, Generic, ParamSpec, Protocol, TypeVar

import attrs

from rulebook._kernel.errors import RulebookError
from rulebook._kernel.inputs import name_of
from rulebook._kernel.registry import owner_of
from rulebook._kernel.rule import Message, fill_template
from rulebook._kernel.values import FrozenMap, Tagged, tag_of

P = ParamSpec("P")
E = TypeVar("E")
E_co = TypeVar("E_co", covariant=True)
E_contra = TypeVar("E_contra", contravariant=True)
S_co = TypeVar("S_co", covariant=True)


@attrs.frozen
class Event(Tagged):
    """Base of every game's events. `str()` gives an English sentence."""

    messages: ClassVar[Mapping[str, Message]]
    """The templates by code. An event that sets none uses those of its game."""

    @property
    def _message(self) -> Message:
        if hasattr(self, "messages"):
            return self.messages[self.code]
        game = owner_of(type(self))
        if game is None:
            raise RulebookError(f"no game has {name_of(type(self))} among its events")
        return game.messages[self.code]

    @property
    def code(self) -> str:
        """The stable key of this event's template."""
        return tag_of(type(self))

    @property
    def rule(self) -> str:
        """The id of the rule that made this happen."""
        return self._message.rule

    @property
    def params(self) -> Mapping[str, int | str]:
        """What fills the template: the event's fields, with tuples written out."""
        return FrozenMap(
            (name, ", ".join(map(str, value)) if isinstance(value, tuple) else value)
            for name, value in attrs.asdict(self, recurse=False).items()
            if value is not None
        )

    def __str__(self) -> str:
        return fill_template(self._message.template, self.params)


@attrs.frozen
class Step(Generic[S_co, E_co]):
    """The state after an action, and everything that happened on the way, secrets included."""

    state: S_co
    events: tuple[E_co, ...]


class Tell(Protocol[E_contra]):
    """How a game's rules emit an event: `tell(Sailed, seat, origin, space)`.

    It takes the event's class and fields separately, so that `apply`, which ignores events, does
    not spend time building them.
    """

    def __call__(self, event: Callable[P, E_contra], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Report `event(*args)`."""


def silence(*_args: object, **_kwargs: object) -> None:
    """The `Tell` that `apply` uses. It ignores every event."""


class Story(list[E]):
    """The `Tell` that `step` uses. It builds each event and keeps it."""

    def __call__(self, event: Callable[P, E], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.append(event(*args, **kwargs))
