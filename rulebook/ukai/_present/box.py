"""The places and pieces from which Ukai's scenes are put together.

On the grid, each space is two cells wide. From the top come the goal, rows 6 to 1 and the bank,
with the torches, the cards in play and the discards beside them. Each hand lies below its owner's
name: first the hidden ones side by side, and then each one that can be seen, at full width.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Final

import attrs

from rulebook._core.scene import Piece, Place
from rulebook._core.text.voice import Voice
from rulebook._present.paint import GOLD, MIST
from rulebook.ukai import Back, Card, Column, Config, Space
from rulebook.ukai._components import GOAL
from rulebook.ukai._names import card_name
from rulebook.ukai._present import phrases
from rulebook.ukai._present.art import ART, art_of
from rulebook.ukai._present.card_ids import id_in_river
from rulebook.ukai._scoring import penalty

_SEAT_COLOURS: Final = ("#ffd166", "#7fe0c3", "#ff9f9f", "#c9b6ff")
_BACK_COLOURS: Final = {Back.MARKED: "#2f6690", Back.PLAIN: "#24496b"}
NIGHT, _PANEL, _OWN, _GRASS, _EARTH = "#10263b", "#1a3650", "#35566f", "#1f5c4d", "#4d4030"
_GRID_WIDTH: Final = 15
_BESIDE_THE_RIVER: Final = 12
_BELOW_THE_BANK: Final = GOAL.row + 1


class Box:
    """A move has several frames, which differ in a piece or two. So each part is made only once."""

    def __init__(self, config: Config, voice: Voice) -> None:
        self._config, self._voice = config, voice
        self.board = (*_river_places(config, voice), *_piles(voice))
        self.torches = tuple(_torch(n + 1, voice) for n in range(config.torches))
        self.players, self.boat, self.bonus = (
            cache(self._players),
            cache(self._boat),
            cache(self._bonus),
        )
        self.card, self.face_down = cache(self._card), cache(self._face_down)

    def _players(self, scores: tuple[int | None, ...], own: int | None) -> tuple[Place, ...]:
        """A hand can be seen just if its score can."""
        hidden = [seat for seat, score in enumerate(scores) if score is None]
        shown = sorted(set(range(len(scores))) - set(hidden), key=lambda seat: seat == own)
        places, y = list[Place](), _BELOW_THE_BANK
        for n, seat in enumerate(hidden):
            left, right = (_GRID_WIDTH * edge // len(hidden) for edge in (n, n + 1))
            places += self._player(seat, None, left, y, right - left)
        y += 2 if hidden else 0
        for n, seat in enumerate(shown):
            name, hand = self._player(seat, scores[seat], 0, y + 2 * n, _GRID_WIDTH)
            if seat == own:
                name, hand = (
                    attrs.evolve(name, colour=_OWN),
                    attrs.evolve(hand, colour=_OWN, height=2),
                )
            places += [name, hand]
        return tuple(places)

    def _player(
        self, seat: int, score: int | None, x: int, y: int, width: int
    ) -> tuple[Place, Place]:
        voice, name = self._voice, self._voice.name(seat)
        text = name if score is None else f"{name} · {phrases.score(score, voice)}"
        place = Place(id=f"player-{seat}", label=name, text=text, x=x, y=y, width=width, seat=seat)
        place = attrs.evolve(place, kind="area", colour=_PANEL)
        hand = voice.say("{name}'s hand", name=name)
        return place, attrs.evolve(place, id=f"hand-{seat}", label=hand, text="", y=y + 1)

    def _boat(self, seat: int, space: Space) -> tuple[Piece, Piece]:
        """A boat, and a marker that looks like it beside its owner's name."""
        boat = Piece(
            id=f"boat-{seat}",
            place=space.value,
            kind="boat",
            label=self._voice.say("{name}'s boat", name=self._voice.name(seat)),
            seat=seat,
            text=_marks(self._voice.names)[seat],
            icon=ART["hull"],
            colour=_SEAT_COLOURS[seat],
        )
        return boat, attrs.evolve(boat, id=f"marker-{seat}", place=f"player-{seat}", kind="marker")

    def _face_down(self, space: Space, back: Back) -> Piece:
        say, is_marked = self._voice.say, back is Back.MARKED
        return Piece(
            id=id_in_river(space),
            place=space.value,
            kind="card",
            label=say("a marked card") if is_marked else say("a plain card"),
            back=back.value,
            icon=ART["star"] if is_marked else "",
            colour=_BACK_COLOURS[back],
        )

    def _card(self, name: str, place: str, card: Card | None) -> Piece:
        if card is None:
            label, colour = self._voice.say("a hidden card"), _BACK_COLOURS[Back.PLAIN]
            return Piece(id=name, place=place, kind="card", label=label, colour=colour)
        points = phrases.points_for_holding(card, self._config)
        return Piece(
            id=name,
            place=place,
            kind="card",
            face=card.value,
            label=card_name(card, self._voice),
            back=card.back.value,
            points=points,
            text=str(points),
            icon=ART[art_of(card)],
        )

    def _bonus(self, seat: int, card: Card) -> Piece | None:
        """The points that stay with whoever flipped a card, even if the card is stolen."""
        if not (points := phrases.points_for_flipping(card, self._config)):
            return None
        return Piece(
            id=f"bonus-{card}",
            place=f"player-{seat}",
            kind="bonus",
            label=self._voice.say("Bonus for {card}", card=card_name(card, self._voice)),
            points=points,
            seat=seat,
            text=f"{points:+}",
            colour=GOLD,
        )

    def peek(self, seat: int, space: Space) -> Piece:
        return Piece(
            id="peek",
            place=space.value,
            kind="marker",
            label=self._voice.say("{name} has peeked here", name=self._voice.name(seat)),
            seat=seat,
            icon=ART["eyes"],
            colour=_SEAT_COLOURS[seat],
        )


box_for: Final = lru_cache(maxsize=32)(Box)


def _y(row: int) -> int:
    return GOAL.row - row


def _river_places(config: Config, voice: Voice) -> Iterator[Place]:
    goal = voice.say("goal")
    yield Place(id=GOAL.value, label=goal, text=goal, x=1, y=_y(GOAL.row), width=10, colour=_GRASS)
    for row in reversed(range(GOAL.row)):
        y = _y(row)
        name = voice.say("Row {row}", row=row) if row else voice.say("bank")
        yield Place(id=f"row-{row}", label=name, text=str(row or ""), kind="note", x=0, y=y)
        for n, column in enumerate(Column):
            space = Place(id=f"{column}{row}", label=f"{column}{row}", x=1 + 2 * n, y=y, width=2)
            yield space if row else attrs.evolve(space, text=column.value, colour=_EARTH)
        cost = penalty(config, Space(f"a{row}"))
        label = voice.say("Ending here costs {points}", points=phrases.points(cost, voice))
        x = _BESIDE_THE_RIVER - 1
        yield Place(id=f"penalty-{row}", label=label, text=str(-cost), kind="note", x=x, y=y)


def _piles(voice: Voice) -> Iterator[Place]:
    for name, label, y, height in [
        ("torches", voice.say("Torches"), 0, 3),
        ("in-play", voice.say("In play"), 3, 2),
        ("discards", voice.say("Discarded"), 5, 3),
    ]:
        pile = Place(id=name, label=label, text=label, x=_BESIDE_THE_RIVER, y=y, height=height)
        yield attrs.evolve(pile, kind="area", width=_GRID_WIDTH - _BESIDE_THE_RIVER, colour=_PANEL)


def _torch(n: int, voice: Voice) -> Piece:
    label, icon = voice.say("torch"), ART["torch"]
    return Piece(
        id=f"torch-{n}", place="torches", kind="torch", label=label, icon=icon, colour=MIST
    )


def _marks(names: Sequence[str]) -> list[str]:
    """The shortest marks that tell the names apart, and that do not look like a space."""
    letters = ["".join(filter(str.isalpha, name)) for name in names]
    ways = [
        [each[:1].upper() for each in letters],
        [each[:2].capitalize() for each in letters],
        ["".join(re.findall(r"\d", name))[-2:] for name in names],
        [str(seat) for seat in range(len(names))],
    ]
    return next(marks for marks in ways if all(marks) and len(set(marks)) == len(names))
