"""What is in the box: thirty cards, and the river that they make."""

from bisect import bisect_left, insort
from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from rulebook._core.inputs import Word
from rulebook._core.values import FrozenMap


class Back(Word):
    """The back of a card, which everyone can see while the card lies face down.

    A back is either marked with a star or plain. The ayu cards with 1 to 3 fish have plain backs,
    and all other cards have marked ones.
    """

    MARKED = "*"
    PLAIN = "."


class Card(Word):
    """A kind of card, named after what its face shows.

    By default, the ayu (sweetfish) cards gain points and the rocks lose points. The other five
    kinds have an effect when a player flips them. `PECKISH` steals a card from another player, and
    `BLACK_BASS` makes the player discard one. `EYES` offers a peek at a nearby card, `HIGH_SPIRITS`
    offers an extra step, and `DANCING_BOAT` puts out a torch.
    """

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
        """The number of copies of this card in the deck."""
        return _CARDS[self][1]

    @property
    def back(self) -> Back:
        """The back that this card has, which is either marked or plain."""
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

# Every pile is kept sorted. Otherwise its order could leak a secret, or make two states with the
# same cards compare unequal.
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
    """A column of the river (the grid of cards), from a on the left to e on the right."""

    A, B, C, D, E = "a", "b", "c", "d", "e"


class Space(Word):
    """A place where a boat can be, named by its column and row, such as `"c1"`.

    Boats start on the bank, which is row 0. They cross the river of cards, which is rows 1 to 6,
    and finish in the goal.
    """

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
        """The number of the row: 0 for the bank, 1 to 6 for the river, and 7 for the goal."""
        return ROWS + 1 if self is GOAL else int(self[1])

    @property
    def column(self) -> Column | None:
        """The space's column. It is `None` for the goal, which spans all the columns."""
        return None if self is GOAL else Column(self[0])


ROWS: Final = 6
WIDTH: Final = len(Column)
GOAL: Final = Space.GOAL
RIVER: Final[tuple[Space, ...]] = tuple(space for space in Space if 1 <= space.row <= ROWS)
"""The 30 spaces where cards are dealt, in the order a1 to e1, a2 to e2, and so on up to e6.

`State.river` and `View.river` use the same order.
"""
PLACE: Final = {space: place for place, space in enumerate(RIVER)}
