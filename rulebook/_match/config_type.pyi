"""Only for type checkers: `match.config` has the type of `match.state.config`, if there is one."""

from typing import Protocol, TypeVar, overload

from rulebook._core.config import Config
from rulebook._core.typevars import A, C, E, S, V
from rulebook._match.match import Match

C_co = TypeVar("C_co", covariant=True)

class _State(Protocol[C_co]):
    @property
    def config(self) -> C_co: ...

class _Match(Protocol[C_co]):
    @property
    def state(self) -> _State[C_co]: ...

class ConfigOfTheState:
    @overload
    def __get__(self, match: _Match[C], owner: object) -> C: ...
    @overload
    def __get__(self, match: Match[S, A, V, E], owner: object) -> Config[S, A, V, E]: ...
