"""Pictures of Ukai."""

from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from rulebook import ukai
from rulebook.render._painter import (
    GOLD,
    INK,
    MIST,
    PAPER,
    WIDTH,
    box,
    clipped,
    document,
    icon,
    label,
    padded,
)
from rulebook.ukai import RIVER, Back, Card, Column, Space, View

_SEAT_COLOURS: Final = ("#ffd166", "#7fe0c3", "#ff9f9f", "#c9b6ff")
_BACK_COLOURS: Final = {Back.MARKED: "#2f6690", Back.PLAIN: "#24496b"}
_DUE: Final[dict[type, str]] = {
    ukai.Dealing: "The river is being dealt",
    ukai.Sailing: "{} to sail",
    ukai.Flipping: "{} flips a card",
    ukai.Robbing: "{} to rob",
    ukai.Stealing: "{} steals a card",
    ukai.Discarding: "{} to discard",
    ukai.Eyeing: "{} may peek",
    ukai.Peeking: "{} peeks",
    ukai.SailingOn: "{} may sail on",
    ukai.Over: "Game over",
}
_CELL_W, _CELL_H, _LEFT, _TOP, _LINE = 62, 40, 30, 40, 42


def painter(view: object) -> "UkaiPainter | None":
    return UkaiPainter(view) if isinstance(view, View) else None


def art_of(card: Card) -> str:
    return {"ayu": "fish", "rock": "rock"}.get(card.partition("-")[0], card)


@attrs.frozen
class UkaiPainter:
    view: View

    @property
    def seats(self) -> int:
        return self.view.config.players

    def _status(self, names: Sequence[str]) -> str:
        return _DUE[type(self.view.phase)].format(clipped(names[self.view.active], 12))

    def _backs(self) -> dict[Space, Back | None]:
        return dict(zip(RIVER, self.view.river, strict=False))

    def text(self, names: Sequence[str]) -> str:
        view = self.view
        arrived = "".join(f" <{seat}>" for seat, at in enumerate(view.boats) if at is Space.GOAL)
        lines = [f"{self._status(names)}. Torches: {view.torches} of {view.config.torches}", ""]
        lines.append(f"goal{arrived}")
        for row in range(Space.GOAL.row - 1, -1, -1):
            cells = " ".join(self._cell(Space(f"{column}{row}")) for column in Column)
            lines.append(f"{row or 'bank':>4} {cells}".rstrip())
        lines += ["      " + "   ".join(Column), ""]
        for seat, name in enumerate(padded(names)):
            hand, size = view.hands[seat], view.hand_sizes[seat]
            if hand is None:
                lines.append(f"<{seat}> {name}  {size} card{'s' * (size != 1)}")
            else:
                lines.append(f"<{seat}> {name}  score {view.scores[seat]}: {' '.join(hand) or '-'}")
        if view.carrying:
            lines.append(f"Carrying out: {' '.join(view.carrying)}")
        if seen := view.glimpse:
            lines.append(f"{names[seen.seat]} peeked at {seen.space}: {seen.card or 'unseen'}")
        if discards := [str(loss.card) for loss in view.losses if loss.robber is None]:
            lines.append(f"Discarded: {' '.join(discards)}")
        return "\n".join(lines)

    def _cell(self, space: Space) -> str:
        if space in self.view.boats:
            return f"<{self.view.boats.index(space)}>"
        faces = {Back.MARKED: "[*]", Back.PLAIN: "[ ]", None: " ~ "}
        return faces[self._backs().get(space)] if space.row else "   "

    def svg(self, names: Sequence[str]) -> str:
        hands_top = _y(0) + 54
        parts = [
            label(14, 25, self._status(names), anchor="start"),
            *self._torches(),
            *self._river(),
            *self._boats(),
        ]
        for seat, name in enumerate(names):
            parts += self._hand(seat, name, hands_top + seat * _LINE)
        return document(hands_top + self.seats * _LINE + 4, "#10263b", self.text(names), parts)

    def _torches(self) -> Iterator[str]:
        lit, total = self.view.torches, self.view.config.torches
        for n in range(total):
            x = WIDTH - 44 - (total - 1 - n) * min(14, 112 / total)
            yield icon("torch" if n < lit else "torch-out", x, 19, 20, MIST)
        yield label(WIDTH - 22, 25, lit, GOLD)

    def _river(self) -> Iterator[str]:
        backs, seen = self._backs(), self.view.glimpse
        for row, name, fill in ((Space.GOAL.row, "goal", "#1f5c4d"), (0, "bank", "#4d4030")):
            yield box(_LEFT + 2, _y(row), 5 * _CELL_W - 4, _CELL_H - 4, fill)
            yield label(_LEFT - 13, _y(row) + 22, name, MIST, 10)
        for space in RIVER:
            x, y, back = _x(space), _y(space.row), backs.get(space)
            left = x - _CELL_W / 2 + 2
            if space.column is Column.A:
                yield label(_LEFT - 12, y + 23, space.row, MIST)
            if space.row == 1:
                yield label(x, _y(0) + 50, space[0], MIST)
            if back is None:
                yield box(left, y, _CELL_W - 4, _CELL_H - 4, "none", "#4a6884")
                continue
            yield box(left, y, _CELL_W - 4, _CELL_H - 4, _BACK_COLOURS[back], "#7fa6c6")
            peeked = seen is not None and seen.space is space
            if back is Back.MARKED:
                yield icon("star", x - 14 * peeked, y + 18, 18, PAPER)
            if seen and peeked:
                eye = icon("eyes", x + 14, y + 18, 20, GOLD)
                yield self._card(seen.card, x + 3, y + 2) if seen.card else eye

    def _boats(self) -> Iterator[str]:
        for seat, space in enumerate(self.view.boats):
            x = (
                _LEFT + (seat + 0.5) * 5 * _CELL_W / self.seats
                if space is Space.GOAL
                else _x(space)
            )
            yield _boat(seat, x, _y(space.row) + 18)

    def _hand(self, seat: int, name: str, y: int) -> Iterator[str]:
        view, hand = self.view, self.view.hands[seat]
        score = view.scores[seat]
        yield box(8, y, WIDTH - 16, _LINE - 4, "#1a3650")
        yield _boat(seat, 30, y + 19)
        yield label(54, y + 16, clipped(name, 10), anchor="start", size=12)
        yield label(54, y + 31, f"score {'?' if score is None else score}", MIST, 11, "start")
        carrying = view.carrying if seat == view.active else ()
        cards = [None] * view.hand_sizes[seat] if hand is None else list(hand)
        gap = min(25, (186 - 28 * len(carrying)) / max(len(cards) - 1, 1))
        for n, card in enumerate(cards):
            yield self._card(card, 140 + n * gap, y + 3)
        for n, card in enumerate(reversed(carrying)):
            x = WIDTH - 36 - n * 28
            yield box(x - 2, y + 1, 26, 36, GOLD) + self._card(card, x, y + 3)

    def _card(self, card: Card | None, x: float, y: float) -> str:
        if card is None:
            return box(x, y, 22, 32, "#24496b", MIST, radius=3) + label(x + 11, y + 21, "?", MIST)
        face = box(x, y, 22, 32, PAPER, INK, radius=3) + icon(art_of(card), x + 11, y + 11, 17)
        points = label(x + 11, y + 29, self.view.config.card_points[card], INK, 10)
        return f"<g><title>{card.label}</title>{face}{points}</g>"


def _x(space: Space) -> float:
    return _LEFT + (ord(space[0]) - ord(Column.A) + 0.5) * _CELL_W


def _y(row: int) -> int:
    return _TOP + (Space.GOAL.row - row) * _CELL_H


def _boat(seat: int, x: float, y: float) -> str:
    colour = _SEAT_COLOURS[seat]
    sail = box(x - 9, y - 16, 18, 19, colour, INK, radius=4) + label(x, y - 2, seat, INK)
    return icon("hull", x, y + 3, 36, colour) + sail
