"""Letting bots take their turns in a match."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from random import Random
from typing import cast

from rulebook._core.extras.bots import PACE_MS, Bot
from rulebook._core.inputs import argument, expect, wrong_type
from rulebook._core.pace import needs_clock
from rulebook._core.typevars import A, E, S, V
from rulebook._json.parsing import MOST_ACTIONS
from rulebook._match.match import Match


def play_on(
    match: Match[S, A, V, E],
    bots: Mapping[int, Bot[V, A]],
    rng: Random,
    *,
    at_ms: int | None = None,
    moves: int | None = None,
) -> Match[S, A, V, E]:
    """Let bots play their turns, and return the new match.

    It stops when a seat without a bot must move, when the match is waiting for `Match.enter`, or
    when the game is over.

    Args:
        match: The match to continue.
        bots: A mapping from seats to their bots. Leave out the seats that people play.
        rng: The random number generator for the bots' choices.
        at_ms: The time on your clock, in milliseconds. The default is the last time that the match
            was given. If the current turn has run out of time by then, it is ended first. A bot
            uses up `pace_ms` of its turn with each roll, and the timer waits between its moves.
            The match's clock stays at `at_ms`, so the next player loses no time.
        moves: Stop after this many moves, for example to show a bot's turn step by step. Ending a
            turn that has run out of time counts as a move. By default there is no limit.

    Raises:
        IllegalAction: A bot's move is illegal.
        RulebookError: `bots` has an unknown seat or a value that is not callable, or `moves` is not
            a positive integer.

    Example:
        >>> match = Match.new(ukai.Config(), seed=1)
        >>> bot = bots.make("greedy", match.config)
        >>> bots.play_on(match, {0: bot, 1: bot}, Random(1)).to_act
        2
    """
    most = None if moves is None else argument.integer("moves", moves, 1, MOST_ACTIONS)
    expect("rng", rng, Random)
    return (match, *islice(moves_of_bots(match, bots, lambda _: rng, at_ms), most))[-1]


def rng_at(seed: object, match: Match[S, A, V, E]) -> Random:
    """The random numbers for the next move. They are the same after a pause or a restart."""
    return Random(f"{seed}/{match.revision}")


def moves_of_bots(
    match: Match[S, A, V, E],
    bots: Mapping[int, Bot[V, A]],
    rng_for: Callable[[Match[S, A, V, E]], Random],
    at_ms: int | None,
) -> Iterator[Match[S, A, V, E]]:
    """The match after each move or timeout, with its clock still at `at_ms`."""
    expect("match", match, Match)
    for seat, bot in argument.mapping("bots", bots).items():
        argument.integer("a seat in bots", seat, 0, len(match.names) - 1)
        if not callable(bot):
            raise wrong_type(f"bots[{seat}]", bot, "a bot, such as bots.make gives")
    if at_ms is not None and (ticked := match.tick(at_ms)).revision != match.revision:
        yield (match := ticked)  # whoever's turn it was, its time is up
    while (seat := match.to_act) is not None and seat in bots:
        ticked = match.tick((match._clock.now_ms or 0) if at_ms is None else at_ms)
        moved = after_a_move_of(bots[seat], ticked, rng_for(match))
        yield (match := with_timer_held(moved, moved.to_act in bots))


def with_timer_held(match: Match[S, A, V, E], is_held: bool) -> Match[S, A, V, E]:
    """A bot pays for each roll, so in its turn the host's clock must not count as well."""
    return Match(match._history, match._clock.held(is_held))


def after_a_move_of(bot: Bot[V, A], match: Match[S, A, V, E], rng: Random) -> Match[S, A, V, E]:
    game, now_ms, seat = match.game, match._clock.now_ms, cast("int", match.to_act)
    move = bot(match.view(seat), match.legal_moves(seat), rng)
    after = match.play(seat, move, at_ms=now_ms)
    if now_ms is None or not needs_clock(match.config):
        return after
    # The clock runs on for as long as a roll takes, and is then set back to the host's.
    rolled = game.chance_outcomes(game.apply(match.state, move))
    pace_ms = cast("int", getattr(bot, "pace_ms", PACE_MS))
    return after.tick(now_ms + pace_ms).resume(now_ms) if rolled else after
