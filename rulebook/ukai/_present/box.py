"""The places and pieces from which Ukai's scenes are put together.

On the grid, each space is two cells wide. From the top come the torches, the goal, rows 6 to 1,
the bank, the cards in play and the discards, and then one row for each player.
"""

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
NIGHT, _PANEL, _GRASS, _EARTH = "#10263b", "#1a3650", "#1f5c4d", "#4d4030"
_GRID_WIDTH: Final = 12
_PLAYER_WIDTH: Final = 5
_BELOW_THE_BANK: Final = GOAL.row + 2


class Box:
    """A move has several frames, which differ in a piece or two. So each part is made only once."""

    def __init__(self, config: Config, voice: Voice) -> None:
        self._config, self._voice = config, voice
        self.board = (*_river_places(config, voice), *_piles(voice))
        self.torches = tuple(_torch(n + 1, voice) for n in range(config.torches))
        self.player, self.boat, self.bonus = (
            cache(self._player),
            cache(self._boat),
            cache(self._bonus),
        )
        self.card, self.face_down = cache(self._card), cache(self._face_down)

    def _player(self, seat: int, score: int | None) -> tuple[Place, Place]:
        voice, y = self._voice, _BELOW_THE_BANK + 1 + seat
        name, hand = voice.name(seat), voice.say("{name}'s hand", name=voice.name(seat))
        return (
            _area(f"player-{seat}", name, 0, y, f"{name}\n{phrases.score(score, voice)}", seat),
            _area(f"hand-{seat}", hand, _PLAYER_WIDTH, y, "", seat),
        )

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
            return Piece(id=name, place=place, kind="card", label=label, text="?", colour=colour)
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
    return 1 + GOAL.row - row


def _river_places(config: Config, voice: Voice) -> Iterator[Place]:
    torches, goal = voice.say("Torches"), voice.say("goal")
    yield Place(id="torches", label=torches, kind="area", x=1, y=0, width=10)
    yield Place(id=GOAL.value, label=goal, text=goal, x=1, y=_y(GOAL.row), width=10, colour=_GRASS)
    for row in reversed(range(GOAL.row)):
        y = _y(row)
        name = voice.say("Row {row}", row=row) if row else voice.say("bank")
        yield Place(id=f"row-{row}", label=name, text=str(row or name), kind="note", x=0, y=y)
        for n, column in enumerate(Column):
            space = Place(id=f"{column}{row}", label=f"{column}{row}", x=1 + 2 * n, y=y, width=2)
            yield space if row else attrs.evolve(space, text=column.value, colour=_EARTH)
        cost = penalty(config, Space(f"a{row}"))
        label = voice.say("Ending here costs {points}", points=phrases.points(cost, voice))
        x = _GRID_WIDTH - 1
        yield Place(id=f"penalty-{row}", label=label, text=str(-cost), kind="note", x=x, y=y)


def _piles(voice: Voice) -> Iterator[Place]:
    in_play, discards = voice.say("In play"), voice.say("Discarded")
    yield _area("in-play", in_play, 0, _BELOW_THE_BANK, in_play)
    yield _area("discards", discards, _PLAYER_WIDTH, _BELOW_THE_BANK, discards)


def _area(name: str, label: str, x: int, y: int, text: str, seat: int | None = None) -> Place:
    width = _PLAYER_WIDTH if x == 0 else _GRID_WIDTH - _PLAYER_WIDTH
    place = Place(id=name, label=label, x=x, y=y, width=width, text=text, seat=seat)
    return attrs.evolve(place, kind="area", colour=_PANEL)


def _torch(n: int, voice: Voice) -> Piece:
    label, icon = voice.say("torch"), ART["torch"]
    return Piece(
        id=f"torch-{n}", place="torches", kind="torch", label=label, icon=icon, colour=MIST
    )


def _marks(names: Sequence[str]) -> list[str]:
    """Each name's first letter. Unless that tells it apart, its seat's number follows it."""
    initials = [next(filter(str.isalpha, name.upper()), "") for name in names]
    return [
        initial if initial and initials.count(initial) == 1 else f"{initial}{seat}"
        for seat, initial in enumerate(initials)
    ]
