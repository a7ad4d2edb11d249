"""Pictures of Ukai."""

from collections.abc import Iterator, Sequence
from typing import Final, assert_never

from rulebook import ukai
from rulebook.render import _paint as paint
from rulebook.render._paint import GOLD, INK, MIST, PAPER, WIDTH, box, icon, label
from rulebook.ukai import RIVER, Back, Card, Column, Space, View
from rulebook.ukai._extras.art import ART

_SEAT_COLOURS: Final = ("#ffd166", "#7fe0c3", "#ff9f9f", "#c9b6ff")
_BACK_COLOURS: Final = {Back.MARKED: "#2f6690", Back.PLAIN: "#24496b"}
_CELL_W, _CELL_H, _LEFT, _TOP, _LINE = 62, 40, 30, 40, 42


def art_of(card: Card) -> str:
    return {"ayu": "fish", "rock": "rock"}.get(card.partition("-")[0], card)


def _status(view: View, names: Sequence[str]) -> str:
    name = paint.clipped(names[view.active], 12)
    match view.phase:
        case ukai.Dealing():
            return "The river is being dealt"
        case ukai.Sailing():
            return f"{name} to sail"
        case ukai.Flipping():
            return f"{name} flips a card"
        case ukai.Robbing():
            return f"{name} to rob"
        case ukai.Stealing():
            return f"{name} steals a card"
        case ukai.Discarding():
            return f"{name} to discard"
        case ukai.Eyeing():
            return f"{name} may peek"
        case ukai.Peeking():
            return f"{name} peeks"
        case ukai.SailingOn():
            return f"{name} may sail on"
        case ukai.Over():
            return "Game over"
        case _:
            assert_never(view.phase)


def _backs(view: View) -> dict[Space, Back | None]:
    return dict(zip(RIVER, view.river, strict=False))


def text(view: View, names: Sequence[str]) -> str:
    arrived = "".join(f" <{seat}>" for seat, at in enumerate(view.boats) if at is Space.GOAL)
    lines = [f"{_status(view, names)}. Torches: {view.torches} of {view.config.torches}", ""]
    lines.append(f"goal{arrived}")
    for row in range(Space.GOAL.row - 1, -1, -1):
        cells = " ".join(_cell(view, Space(f"{column}{row}")) for column in Column)
        lines.append(f"{row or 'bank':>4} {cells}".rstrip())
    lines += ["      " + "   ".join(Column), ""]
    for seat, name in enumerate(paint.padded(names)):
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


def _cell(view: View, space: Space) -> str:
    if space in view.boats:
        return f"<{view.boats.index(space)}>"
    faces = {Back.MARKED: "[*]", Back.PLAIN: "[ ]", None: " ~ "}
    return faces[_backs(view).get(space)] if space.row else "   "


def svg(view: View, names: Sequence[str]) -> str:
    hands_top = _y(0) + 54
    parts = [
        label(14, 25, _status(view, names), anchor="start"),
        *_torches(view),
        *_river(view),
        *_boats(view),
    ]
    for seat, name in enumerate(names):
        parts += _hand(view, seat, name, hands_top + seat * _LINE)
    return paint.document(
        hands_top + view.config.players * _LINE + 4, "#10263b", text(view, names), parts
    )


def _torches(view: View) -> Iterator[str]:
    lit, total = view.torches, view.config.torches
    for n in range(total):
        x = WIDTH - 44 - (total - 1 - n) * min(14, 112 / total)
        yield icon(ART["torch" if n < lit else "torch-out"], x, 19, 20, MIST)
    yield label(WIDTH - 22, 25, lit, GOLD)


def _river(view: View) -> Iterator[str]:
    backs, seen = _backs(view), view.glimpse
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
            yield icon(ART["star"], x - 14 * peeked, y + 18, 18, PAPER)
        if seen and peeked:
            eye = icon(ART["eyes"], x + 14, y + 18, 20, GOLD)
            yield _card(view, seen.card, x + 3, y + 2) if seen.card else eye


def _boats(view: View) -> Iterator[str]:
    for seat, space in enumerate(view.boats):
        x = (
            _LEFT + (seat + 0.5) * 5 * _CELL_W / view.config.players
            if space is Space.GOAL
            else _x(space)
        )
        yield _boat(seat, x, _y(space.row) + 18)


def _hand(view: View, seat: int, name: str, y: int) -> Iterator[str]:
    hand = view.hands[seat]
    score = view.scores[seat]
    yield box(8, y, WIDTH - 16, _LINE - 4, "#1a3650")
    yield _boat(seat, 30, y + 19)
    yield label(54, y + 16, paint.clipped(name, 10), anchor="start", size=12)
    yield label(54, y + 31, f"score {'?' if score is None else score}", MIST, 11, "start")
    carrying = view.carrying if seat == view.active else ()
    cards = [None] * view.hand_sizes[seat] if hand is None else list(hand)
    gap = min(25, (186 - 28 * len(carrying)) / max(len(cards) - 1, 1))
    for n, card in enumerate(cards):
        yield _card(view, card, 140 + n * gap, y + 3)
    for n, card in enumerate(reversed(carrying)):
        x = WIDTH - 36 - n * 28
        yield box(x - 2, y + 1, 26, 36, GOLD) + _card(view, card, x, y + 3)


def _card(view: View, card: Card | None, x: float, y: float) -> str:
    if card is None:
        return box(x, y, 22, 32, "#24496b", MIST, radius=3) + label(x + 11, y + 21, "?", MIST)
    face = box(x, y, 22, 32, PAPER, INK, radius=3) + icon(ART[art_of(card)], x + 11, y + 11, 17)
    points = label(x + 11, y + 29, view.config.card_points[card], INK, 10)
    return f"<g><title>{card.label}</title>{face}{points}</g>"


def _x(space: Space) -> float:
    return _LEFT + (ord(space[0]) - ord(Column.A) + 0.5) * _CELL_W


def _y(row: int) -> int:
    return _TOP + (Space.GOAL.row - row) * _CELL_H


def _boat(seat: int, x: float, y: float) -> str:
    colour = _SEAT_COLOURS[seat]
    sail = box(x - 9, y - 16, 18, 19, colour, INK, radius=4) + label(x, y - 2, seat, INK)
    return icon(ART["hull"], x, y + 3, 36, colour) + sail
