"""What a seat sees. This game has no secrets, so that is everything."""

from random import Random
from typing import final

import attrs

from rulebook._kernel.inputs import argument, expect, require, wrong_type
from rulebook._pictures import Pictured
from rulebook.fish_or_cut_bait._config import MOST_PLAYERS, Config
from rulebook.fish_or_cut_bait._dice import catch
from rulebook.fish_or_cut_bait._events import Event
from rulebook.fish_or_cut_bait._state import Line, Phase, State


@final
@attrs.frozen
class View(Pictured):
    """The table as `seat` sees it, or a spectator if that is `None`.

    `active` is the seat whose turn it is, and `catch` is what `stop` would score now.
    """

    config: Config
    seat: int | None
    turn: int
    round: int
    active: int
    sheet: tuple[Line, ...]
    phase: Phase
    catch: int

    def validate(self) -> None:
        """Raise `RulebookError` if no valid state gives this view.

        Example:
            >>> import attrs
            >>> attrs.evolve(fish.view(fish.start(fish.Config()), 0), catch=5).validate()
            Traceback (most recent call last):
            RulebookError: broken invariant: round, active and catch follow from the rest
        """
        state = _state_behind(self)
        state.validate()
        require(view(state, self.seat) == self, "round, active and catch follow from the rest")


def view(state: State, seat: int | None) -> View:
    """All that a seat may know. `None` is a spectator.

    Raises:
        RulebookError: There is no such seat.

    Example:
        >>> view = fish.view(fish.apply(fish.start(fish.Config()), fish.Caught(11)), None)
        >>> view.active, view.sheet[0].total
        (1, 11)
    """
    config, phase = expect("state", state, State).config, state.phase
    seat = argument.viewer(seat, config.players)
    return View(
        config=config,
        seat=seat,
        turn=state.turn,
        round=state.round,
        active=state.active,
        sheet=state.sheet,
        phase=phase,
        catch=catch(phase),
    )


def event_for(event: Event, seat: int | None) -> Event:
    """An event as that seat sees it, which in this game is whole.

    Raises:
        RulebookError: No game of Fish or Cut Bait has such a seat.

    Example:
        >>> event = fish.TurnBegan(seat=1, turn=2, round=1)
        >>> fish.event_for(event, None) is event
        True
    """
    if not isinstance(event, Event):
        raise wrong_type("event", event, "an event of Fish or Cut Bait")
    argument.viewer(seat, MOST_PLAYERS)
    return event


def sample_state(view: View, rng: Random) -> State:
    """The one state that gives this view. Nothing is drawn from `rng`.

    Example:
        >>> state = fish.start(fish.Config())
        >>> fish.sample_state(fish.view(state, None), Random()) == state
        True
    """
    expect("rng", rng, Random)
    return _state_behind(expect("view", view, View))


def _state_behind(view: View) -> State:
    return State(config=view.config, turn=view.turn, sheet=view.sheet, phase=view.phase)
