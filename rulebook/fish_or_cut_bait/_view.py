"""What a seat sees. This game has no secrets, so that is everything."""

from random import Random
from typing import final

import attrs

from rulebook._core.inputs import argument, expect, require, wrong_type
from rulebook._core.notebook import Pictured
from rulebook._core.result import require_resigned_seats
from rulebook.fish_or_cut_bait._config import MOST_PLAYERS, Config
from rulebook.fish_or_cut_bait._dice import catch
from rulebook.fish_or_cut_bait._events import Event
from rulebook.fish_or_cut_bait._state import Line, Phase, State


@final
@attrs.frozen
class View(Pictured):
    """The game as one player, or a spectator, sees it.

    Get one from `view`. This game has no secrets, so a view has everything that is in the `State`,
    under the same names.
    """

    config: Config
    seat: int | None
    """The seat (player number) whose view this is, or `None` for a spectator."""
    turn: int
    round: int
    active: int
    """The seat whose turn it is."""
    sheet: tuple[Line, ...]
    phase: Phase
    catch: int
    """The points that the player whose turn it is would score by playing `Stop` now."""
    resigned: tuple[int, ...] = attrs.field(default=(), metadata={"if_absent": ()})
    """The seats that have resigned, in order. Only a `Match` fills this in."""

    def validate(self) -> None:
        """Raise `RulebookError` if this view could not have come from any valid state.

        Example:
            >>> import attrs
            >>> attrs.evolve(fish.view(fish.start(fish.Config()), 0), catch=5).validate()
            Traceback (most recent call last):
            RulebookError: broken invariant: round, active and catch follow from the rest
        """
        state = _state_behind(self)
        state.validate()
        require_resigned_seats(self.config.players, self.resigned)
        require(
            view(state, self.seat) == attrs.evolve(self, resigned=()),
            "round, active and catch follow from the rest",
        )


def view(state: State, seat: int | None) -> View:
    """Return what one player may know about a state, which in this game is everything.

    Args:
        state: The state of the game.
        seat: Whose point of view to take, or `None` for a spectator.

    Raises:
        RulebookError: The game has no such seat.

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
    """Return an event as one player may see it. This game has no secrets, so it is unchanged.

    Args:
        event: An event that `step` returned.
        seat: Whose point of view to take, or `None` for a spectator.

    Raises:
        RulebookError: `seat` is not `None` or a number from 0 to 11.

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
    """Return the state that a view was made from.

    In a game with secrets, this function guesses them at random. This game has none, so only one
    state is possible.

    Args:
        view: What one player or a spectator sees, as the function `view` returns it.
        rng: A random number generator. It is required so that all games have the same interface,
            but no numbers are drawn from it.

    Example:
        >>> state = fish.start(fish.Config())
        >>> fish.sample_state(fish.view(state, None), Random()) == state
        True
    """
    expect("rng", rng, Random)
    return _state_behind(expect("view", view, View))


def _state_behind(view: View) -> State:
    return State(config=view.config, turn=view.turn, sheet=view.sheet, phase=view.phase)
