"""What is in the box: thirty cards, and the river that they make."""

from bisect import bisect_left, insort
from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from rulebook._kernel.inputs import Word
from rulebook._kernel.values import FrozenMap


class Back(Word):
    """The back of a card, which everyone can see."""

    MARKED = "*"
    PLAIN = "."


class Card(Word):
    """The face of a card."""

    AYU_1 = "ayu-1"
    AYU_2 = "ayu-2"
    AYU_3 = "ayu-3"
    AYU_4 = "ayu-4"
    AYU_5 = "ayu-5"
    ROCK_SMALL = "rock-small"
    ROCK_MEDIUM = "rock-medium"
    ROCK_LARGE = "rock-large"
    PECKISH = "peckish"
    BLACK_BASS = "black-bass"
    EYES = "eyes"
    HIGH_SPIRITS = "high-spirits"
    DANCING_BOAT = "dancing-boat"

    @property
    def label(self) -> str:
        """The card's name in English."""
        return _CARDS[self][0]

    @property
    def copies(self) -> int:
        """How many the deck has."""
        return _CARDS[self][1]

    @property
    def back(self) -> Back:
        """Whether its back is marked."""
        return _CARDS[self][2]


# The cards whose effect asks the player something.
Asking: TypeAlias = Literal[Card.PECKISH, Card.BLACK_BASS, Card.EYES, Card.HIGH_SPIRITS]

# ukai.deck, ukai.card-points: name, copies, back, points
_CARDS: Final = {
    Card.AYU_1: ("Ayu, 1 fish", 4, Back.PLAIN, 1),
    Card.AYU_2: ("Ayu, 2 fish", 5, Back.PLAIN, 2),
    Card.AYU_3: ("Ayu, 3 fish", 4, Back.PLAIN, 3),
    Card.AYU_4: ("Ayu, 4 fish", 3, Back.MARKED, 4),
    Card.AYU_5: ("Ayu, 5 fish", 2, Back.MARKED, 5),
    Card.ROCK_SMALL: ("Small rock", 2, Back.MARKED, -1),
    Card.ROCK_MEDIUM: ("Medium rock", 1, Back.MARKED, -2),
    Card.ROCK_LARGE: ("Large rock", 1, Back.MARKED, -3),
    Card.PECKISH: ("A bit peckish", 3, Back.MARKED, 0),
    Card.BLACK_BASS: ("Black bass", 2, Back.MARKED, 0),
    Card.EYES: ("Eyes of a fisherman", 1, Back.MARKED, 0),
    Card.HIGH_SPIRITS: ("The cormorants are in high spirits", 1, Back.MARKED, 0),
    Card.DANCING_BOAT: ("Dancing boat", 1, Back.MARKED, 0),
}
POINTS: Final[Mapping[Card, int]] = FrozenMap((card, row[3]) for card, row in _CARDS.items())
BACK: Final = {card: card.back for card in Card}
BONUS_CARDS: Final = frozenset({Card.HIGH_SPIRITS, Card.DANCING_BOAT})  # ukai.bonus

MOST_LOSSES: Final = Card.PECKISH.copies + Card.BLACK_BASS.copies  # a theft or a discard each

# Every pile is kept sorted, so that its order can neither leak a secret nor split equal states.
DECK: Final = tuple(sorted(card for card in Card for _ in range(card.copies)))


def with_card(pile: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    cards = list(pile)
    insort(cards, card)
    return tuple(cards)


def without_card(pile: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    cards = list(pile)
    del cards[bisect_left(pile, card)]
    return tuple(cards)


class Column(Word):
    """A column of the river, from left to right."""

    A, B, C, D, E = "a", "b", "c", "d", "e"


class Space(Word):
    """Where a fisherman can be: the bank (row 0), the river (rows 1 to 6) or the goal."""

    A0, B0, C0, D0, E0 = "a0", "b0", "c0", "d0", "e0"
    A1, B1, C1, D1, E1 = "a1", "b1", "c1", "d1", "e1"
    A2, B2, C2, D2, E2 = "a2", "b2", "c2", "d2", "e2"
    A3, B3, C3, D3, E3 = "a3", "b3", "c3", "d3", "e3"
    A4, B4, C4, D4, E4 = "a4", "b4", "c4", "d4", "e4"
    A5, B5, C5, D5, E5 = "a5", "b5", "c5", "d5", "e5"
    A6, B6, C6, D6, E6 = "a6", "b6", "c6", "d6", "e6"
    GOAL = "goal"

    @property
    def row(self) -> int:
        """0 on the bank, 7 in the goal."""
        return ROWS + 1 if self is GOAL else int(self[1])

    @property
    def column(self) -> Column | None:
        """`None` for the goal, which spans them all."""
        return None if self is GOAL else Column(self[0])


ROWS: Final = 6
WIDTH: Final = len(Column)
GOAL: Final = Space.GOAL
RIVER: Final[tuple[Space, ...]] = tuple(space for space in Space if 1 <= space.row <= ROWS)
"""The thirty spaces from a1 to e6, in the order of a state's or a view's `river`."""
PLACE: Final = {space: place for place, space in enumerate(RIVER)}
