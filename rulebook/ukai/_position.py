"""Setting up a state from what someone sees on the table.

A state has several fields that must agree. The river has one gap for each card that was flipped,
and its backs are those of the cards that are left. `position` checks what it is given, and works
out the rest in this order: the flipped cards, the gaps, the backs, and whose turn it is.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Final, TypeAlias

import attrs

from rulebook._core.errors import RulebookError
from rulebook._core.inputs import argument, wrong_type
from rulebook.ukai._components import DECK, GOAL, RIVER, Back, Card, Space, without_card
from rulebook.ukai._config import Config
from rulebook.ukai._reach import NEIGHBOURS, can_sail
from rulebook.ukai._reducer import start
from rulebook.ukai._rounds import torches_danced_out
from rulebook.ukai._state import Loss, Over, Sailing, State

_Piles: TypeAlias = list[list[Card]]  # one for each seat
# What is known to lie on each space. `None` is a gap, and a space that is missing is undecided.
_Named: TypeAlias = dict[Space, Back | None]

# Every 13th space. Backs that are laid in this order look shuffled.
_SCATTERED: Final = tuple(RIVER[n * 13 % len(RIVER)] for n in range(len(RIVER)))


def position(
    config: Config,
    *,
    boats: Sequence[str],
    hands: Sequence[Sequence[str] | None] | None = None,
    discards: Sequence[Sequence[str]] | None = None,
    torches: int | None = None,
    active: int | None = None,
    river: Mapping[str, str | None] | Mapping[Space, str | None] | None = None,
) -> State:
    """Build the state at the start of a turn from a description of the boats and cards.

    Use this to set up a puzzle or a test, or to continue a game that began with real cards.
    Whatever you leave out is filled in. The same arguments always give the same state. A *gap* is a
    space of the river whose card is gone, and there is one for each card in the hands and discards.

    Each player is assumed to have flipped the cards in their own hand and discards, so everyone
    knows those cards, and a seat with a discard must hold the black bass. If no torch is left, or
    every boat is in the goal, the game is over.

    Args:
        config: The game's options.
        boats: The space where each seat's boat is, such as `"b3"` or `"goal"`.
        hands: The cards that each seat holds. If you omit this, or give `None` for a seat, those
            hands get just enough cards to account for the discards and the gaps. The smallest ayu
            cards are used first.
        discards: The cards that each seat has discarded because of the card "Black bass".
        torches: The number of torches that are still lit. By default it is as many as possible.
        active: The seat whose turn it is. By default it is the first seat in the round's order of
            play that is able to sail.
        river: What you know about the river. It maps a space to `None` for a gap, or to a back
            (`"*"` or `"."`). To choose the card too, pass `faces` to `Match.from_state`. If more
            gaps are needed, they are put behind the boats where possible.

    Raises:
        RulebookError: The position is impossible. The message says what to change.

    Example:
        >>> config, hands = ukai.Config(players=2), [["ayu-5", "rock-small"], ["ayu-1"]]
        >>> state = ukai.position(config, boats=["a2", "e1"], hands=hands, active=1)
        >>> ukai.scores(state), ukai.to_act(state)
        ((4, 1), 1)
    """
    first = start(config)
    spaces = _read_boats(boats, first)
    named = _read_river(river, spaces)
    discarded = _read_piles("discards", discards, config.players)
    held = _read_piles("hands", hands, config.players)
    _check_copies(held, discarded)
    given = [None] * config.players if hands is None else hands
    to_fill = [
        seat for seat, hand in enumerate(given) if hand is None and not _on_bank(spaces[seat])
    ]
    _fill_hands(held, to_fill, discarded, named)
    flipped = tuple(tuple(sorted(a + b)) for a, b in zip(held, discarded, strict=True))
    for seat, space in enumerate(spaces):
        if _on_bank(space) and flipped[seat]:
            raise RulebookError(f"seat {seat} is on the bank, so it cannot have {flipped[seat][0]}")
    unseen = tuple((Counter(DECK) - Counter(chain(*flipped))).elements())
    _add_gaps(named, len(DECK) - len(unseen), spaces, first)
    state = attrs.evolve(
        first,
        river=_backs(named, unseen),
        boats=spaces,
        flipped=flipped,
        hands=tuple(tuple(sorted(hand)) for hand in held),
        losses=_losses(held, discarded, flipped),
        unseen=unseen,
    )
    state = _with_turn(_with_torches(state, torches), active)
    state.validate()
    return state


def _on_bank(space: Space) -> bool:
    return space.row == 0


def _read_boats(boats: object, first: State) -> tuple[Space, ...]:
    players = first.config.players
    spaces: list[Space] = []
    for seat, text in enumerate(argument.items("boats", boats, players, players)):
        space, home = argument.word(f"boats[{seat}]", text, Space), first.boats[seat]
        if space in spaces and space is not GOAL:
            raise RulebookError(f"seats {spaces.index(space)} and {seat} cannot both be on {space}")
        if _on_bank(space) and space is not home:
            raise RulebookError(
                f"seat {seat} starts on {home}, so it cannot be on the bank at {space};"
                " change boats, or the option start_columns"
            )
        spaces.append(space)
    return tuple(spaces)


def _read_river(river: object, boats: tuple[Space, ...]) -> _Named:
    """Read the `river` argument, and add a gap under each boat."""
    named: _Named = {space: None for space in boats if space in RIVER}
    for key, text in argument.mapping("river", {} if river is None else river).items():
        space = argument.word("a space in river", key, RIVER)
        if isinstance(text, str) and text in list(Card):
            raise RulebookError(
                f"river holds only backs: give '{Card(text).back}' for {space} here, and pass"
                f" the card to Match.from_state as faces={{'{space}': '{text}'}}"
            )
        named[space] = None if text is None else argument.word(f"river.{space}", text, Back)
        if named[space] and space in boats:
            raise RulebookError(f"seat {boats.index(space)} is on {space}, so no card lies there")
    return named


def _read_piles(name: str, piles: object, players: int) -> _Piles:
    read: _Piles = [[] for _ in range(players)]
    given = () if piles is None else argument.items(name, piles, players, players)
    for seat, pile in enumerate(given):
        where = f"{name}[{seat}]"
        if isinstance(pile, str):
            raise wrong_type(where, pile, "a list of cards")
        for n, text in enumerate(() if pile is None else argument.items(where, pile, 0, len(DECK))):
            read[seat].append(argument.word(f"{where}[{n}]", text, Card))
    return read


def _check_copies(hands: _Piles, discards: _Piles) -> None:
    places = {"the hands hold": [*chain(*hands)], "the discards hold": [*chain(*discards)]}
    for card in Card:
        counts = {place: cards.count(card) for place, cards in places.items()}
        if sum(counts.values()) > card.copies:
            found = " and ".join(f"{place} {count}" for place, count in counts.items() if count)
            raise RulebookError(f"the deck has {card.copies} of {card}, but {found}")


def _fill_hands(hands: _Piles, seats: list[int], discards: _Piles, named: _Named) -> None:
    """Give these seats a black bass for each discard, and then a card for each gap still left."""
    if (count := sum(map(len, discards))) > Card.BLACK_BASS.copies:
        raise RulebookError(
            f"each discard needs a {Card.BLACK_BASS}, and the deck has {Card.BLACK_BASS.copies},"
            f" but the discards hold {count}"
        )
    for seat in seats:
        hands[seat] += [Card.BLACK_BASS] * _bass_needed(discards[seat])
    _check_copies(hands, discards)
    flipped = [*chain(*hands, *discards)]
    spare = Counter(DECK) - Counter(flipped)
    spare_backs = _count_backs([*spare.elements()]) - Counter(filter(None, named.values()))
    missing = [*named.values()].count(None) - len(flipped)
    for card in sorted(spare.elements(), key=list(Card).index):  # the smallest catches come first
        if seats and missing > 0 and spare_backs[card.back] > 0:
            min((hands[seat] for seat in seats), key=len).append(card)
            spare_backs[card.back] -= 1
            missing -= 1


def _bass_needed(discards: list[Card]) -> int:
    """How many black bass cards a hand must hold to explain these discards.

    Each discard needs one, but a black bass that was itself discarded is no longer in the hand.
    """
    return max(len(discards) - discards.count(Card.BLACK_BASS), 1) if discards else 0


def _losses(
    hands: _Piles, discards: _Piles, flipped: tuple[tuple[Card, ...], ...]
) -> tuple[Loss, ...]:
    losses = []
    for seat, cards in enumerate(discards):
        needed, held = _bass_needed(cards), hands[seat].count(Card.BLACK_BASS)
        if held < needed:
            raise RulebookError(
                f"seat {seat} has discarded {' and '.join(cards)}, so its hand must hold"
                f" {needed} of {Card.BLACK_BASS}, but it holds {held}"
            )
        for card in cards:
            # A black bass joins the hand only after the discard that it causes.
            before = without_card(flipped[seat], Card.BLACK_BASS)
            losses.append(Loss(seat=seat, flipped=before, robber=None, card=card))
    return tuple(losses)


def _add_gaps(named: _Named, cards_gone: int, boats: tuple[Space, ...], first: State) -> None:
    """Add gaps until there is one for each card that was flipped."""
    gaps = [space for space in RIVER if space in named and named[space] is None]
    free = [space for space in RIVER if space not in named]
    if len(gaps) > cards_gone:
        raise RulebookError(
            f"the river has a gap at {', '.join(gaps)}, and each gap needs a card in the hands or"
            f" discards, but those hold {cards_gone}"
        )
    if len(gaps) + len(free) < cards_gone:
        raise RulebookError(
            f"the hands and discards hold {cards_gone} cards, but river leaves room for only"
            f" {len(gaps) + len(free)} gaps"
        )

    def rank_as_gap(space: Space, seat: int) -> tuple[bool, bool, int, int]:
        """A sort key. Prefer spaces behind this boat, then out of all boats' reach, then near."""
        boat = boats[seat]
        column = boat.column or first.config.start_columns[seat]
        is_in_reach = any(space in NEIGHBOURS[each] for each in boats)
        across, along = abs(ord(space[0]) - ord(column)), abs(boat.row - space.row)
        return space.row >= boat.row, is_in_reach, across, along

    free.sort(key=lambda space: min(rank_as_gap(space, seat) for seat in range(len(boats))))
    named.update(dict.fromkeys(free[: cards_gone - len(gaps)]))


def _backs(named: _Named, unseen: tuple[Card, ...]) -> tuple[Back | None, ...]:
    backs = dict(named)
    left, used = _count_backs(unseen), Counter(backs.values())
    for back in Back:
        if used[back] > left[back]:
            raise RulebookError(
                f"river names {used[back]} cards with a {back.name.lower()} back, but only"
                f" {left[back]} are left outside the hands and discards"
            )
    spare = [back for back in (Back.PLAIN, Back.MARKED) for _ in range(left[back] - used[back])]
    backs.update(zip([space for space in _SCATTERED if space not in backs], spare, strict=True))
    return tuple(backs[space] for space in RIVER)


def _count_backs(cards: Sequence[Card]) -> Counter[Back]:
    return Counter(card.back for card in cards)


def _with_torches(state: State, torches: object) -> State:
    danced = torches_danced_out(state)
    most = state.config.torches - danced
    name = f"torches, once {Card.DANCING_BOAT} has put one out," if danced else "torches"
    lit = most if torches is None else argument.integer(name, torches, 0, most)
    return attrs.evolve(state, torches=lit)


def _with_turn(state: State, active: object) -> State:
    config = state.config
    if active is None:
        seats = [(config.first_seat + n) % config.players for n in range(config.players)]
    else:
        seats = [argument.integer("active", active, 0, config.players - 1)]
    if not state.torches or set(state.boats) == {GOAL}:
        return attrs.evolve(state, phase=Over(), active=seats[0])
    for seat in seats:
        if can_sail(turn := attrs.evolve(state, phase=Sailing(), active=seat)):
            return turn
    if active is None:
        raise RulebookError("no seat can sail, so it is nobody's turn; change boats or river")
    raise RulebookError(
        f"seat {seats[0]} cannot sail from {state.boats[seats[0]]}, so it cannot be active"
    )


@attrs.frozen(kw_only=True)
class Position:
    """What lies on the table at the start of a turn."""

    boats: tuple[Space, ...]
    hands: tuple[tuple[Card, ...] | None, ...] | None = None
    discards: tuple[tuple[Card, ...], ...] | None = None
    torches: int | None = None
    active: int | None = None
    river: Mapping[Space, str | None] | None = None

    def state(self, config: Config) -> State:
        return position(config, **attrs.asdict(self, recurse=False))
