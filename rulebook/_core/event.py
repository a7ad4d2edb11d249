"""Events, which describe what an action caused."""

from collections.abc import Callable, Mapping
from typing import ClassVar, Generic, ParamSpec, Protocol, TypeVar

import attrs

from rulebook._core.errors import RulebookError
from rulebook._core.inputs import name_of
from rulebook._core.registry import owner_of
from rulebook._core.rule import Message, fill_template
from rulebook._core.values import FrozenMap, Tagged, tag_of

P = ParamSpec("P")
E = TypeVar("E")
E_co = TypeVar("E_co", covariant=True)
E_contra = TypeVar("E_contra", contravariant=True)
S_co = TypeVar("S_co", covariant=True)


@attrs.frozen
class Event(Tagged):
    """The base class of every game's events.

    `str(event)` gives an English sentence, which is made by filling in the template of the event's
    `Message`.
    """

    messages: ClassVar[Mapping[str, Message]]
    """The messages to look this event's code up in. If it is not set, the game's are used."""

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
        """The name of this kind of event, which never changes between releases.

        It is the key of the event's message. By default it is the class name in kebab case.
        """
        return tag_of(type(self))

    @property
    def rule(self) -> str:
        """The id of the rule that caused this event."""
        return self._message.rule

    @property
    def params(self) -> Mapping[str, int | str]:
        """The values for the placeholders in the event's template.

        They are the event's fields. A tuple becomes comma-separated text, and a field that is
        `None` is left out.
        """
        return FrozenMap(
            (name, ", ".join(map(str, value)) if isinstance(value, tuple) else value)
            for name, value in attrs.asdict(self, recurse=False).items()
            if value is not None
        )

    def __str__(self) -> str:
        return fill_template(self._message.template, self.params)


@attrs.frozen
class Step(Generic[S_co, E_co]):
    """The new state after an action, and the events that the action caused."""

    state: S_co
    """The state after the action."""
    events: tuple[E_co, ...]
    """The events, in order. They contain secrets, so use `event_for` before showing them."""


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
