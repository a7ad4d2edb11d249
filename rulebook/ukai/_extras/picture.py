"""Pictures of Ukai."""

from collections.abc import Iterator, Mapping
from html import escape
from typing import Final

from rulebook import extras
from rulebook._text.voice import Voice
from rulebook.render import _paint as paint
from rulebook.render._paint import GOLD, INK, MIST, PAPER, WIDTH, box, icon, label
from rulebook.ukai import RIVER, Back, Card, Column, Space, View
from rulebook.ukai._extras import words
from rulebook.ukai._extras.art import ART
from rulebook.ukai._names import card_name

_SEAT_COLOURS: Final = ("#ffd166", "#7fe0c3", "#ff9f9f", "#c9b6ff")
_BACK_COLOURS: Final = {Back.MARKED: "#2f6690", Back.PLAIN: "#24496b"}
_CELL_W, _CELL_H, _LEFT, _TOP, _LINE = 62, 40, 30, 40, 42


def art_of(card: Card) -> str:
    return {"ayu": "fish", "rock": "rock"}.get(card.partition("-")[0], card)


def _status(view: View, voice: Voice) -> str:
    return words.status(view, paint.clipped(voice.name(view.active), 12), voice)


def _backs(view: View) -> dict[Space, Back | None]:
    return dict(zip(RIVER, view.river, strict=False))


def text(view: View, voice: Voice) -> str:
    torches = {"lit": view.torches, "all": view.config.torches}
    heading = voice.say("{status}. Torches: {lit} of {all}", status=_status(view, voice), **torches)
    goal, bank = voice.say("goal"), voice.say("bank")
    margin = max(map(paint.columns, (goal, bank)))
    arrived = "".join(f" <{seat}>" for seat, at in enumerate(view.boats) if at is Space.GOAL)
    lines = [heading, "", paint.flush_right(goal, margin) + arrived]
    for row in range(Space.GOAL.row - 1, -1, -1):
        cells = " ".join(_cell(view, Space(f"{column}{row}")) for column in Column)
        lines.append(f"{paint.flush_right(row or bank, margin)} {cells}".rstrip())
    lines += [" " * (margin + 2) + "   ".join(Column), ""]
    for seat, name in enumerate(paint.padded(voice.names)):
        hand, held = view.hands[seat], words.cards(view.hand_sizes[seat], voice)
        if hand is not None:
            held = f"{_score(view, seat, voice)}: {words.hand(hand, view.config, voice) or '-'}"
        lines.append(f"<{seat}> {name}  {held}")
    return "\n".join([*lines, *words.asides(view, voice)])


def _score(view: View, seat: int, voice: Voice) -> str:
    return voice.say("score {score}", score="?" if view.scores[seat] is None else view.scores[seat])


def _cell(view: View, space: Space) -> str:
    if space in view.boats:
        return f"<{view.boats.index(space)}>"
    faces = {Back.MARKED: "[*]", Back.PLAIN: "[ ]", None: " ~ "}
    return faces[_backs(view).get(space)] if space.row else "   "


def svg(view: View, voice: Voice) -> str:
    seen = view.glimpse
    faces: Mapping[str, str] = {seen.space: seen.card} if seen and seen.card else {}
    return drawn(view, faces, voice.paragraph(words.view(view, voice)), voice)


def drawn(view: View, faces: Mapping[str, str], title: str, voice: Voice) -> str:
    """`faces` are those of the river's cards that are known."""
    hands_top = _y(0) + 54
    parts = [
        label(14, 25, _status(view, voice), anchor="start"),
        *_torches(view),
        *_river(view, faces, voice),
        *_boats(view),
    ]
    for seat, name in enumerate(voice.names):
        parts += _hand(view, voice, seat, name, hands_top + seat * _LINE)
    return paint.document(
        hands_top + view.config.players * _LINE + 4,
        "#10263b",
        title,
        parts,
    )


def _torches(view: View) -> Iterator[str]:
    lit, total = view.torches, view.config.torches
    for n in range(total):
        x = WIDTH - 44 - (total - 1 - n) * min(14, 112 / total)
        yield icon(ART["torch" if n < lit else "torch-out"], x, 19, 20, MIST)
    yield label(WIDTH - 22, 25, lit, GOLD)


def _river(view: View, faces: Mapping[str, str], voice: Voice) -> Iterator[str]:
    backs, seen = _backs(view), view.glimpse
    ends = (Space.GOAL.row, voice.say("goal"), "#1f5c4d"), (0, voice.say("bank"), "#4d4030")
    for row, name, fill in ends:
        yield box(_LEFT + 2, _y(row), 5 * _CELL_W - 4, _CELL_H - 4, fill)
        yield label(_LEFT - 14, _y(row) + 22, name, MIST, 9)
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
            shares_the_card = peeked or space in faces
            yield icon(ART["star"], x - 14 if shares_the_card else x, y + 18, 18, PAPER)
        if space in faces:
            yield _card(view, voice, Card(faces[space]), x + 3, y + 2)
        elif peeked:
            yield icon(ART["eyes"], x + 14, y + 18, 20, GOLD)


def _boats(view: View) -> Iterator[str]:
    for seat, space in enumerate(view.boats):
        x = (
            _LEFT + (seat + 0.5) * 5 * _CELL_W / view.config.players
            if space is Space.GOAL
            else _x(space)
        )
        yield _boat(seat, x, _y(space.row) + 18)


def _hand(view: View, voice: Voice, seat: int, name: str, y: int) -> Iterator[str]:
    hand = view.hands[seat]
    yield box(8, y, WIDTH - 16, _LINE - 4, "#1a3650")
    yield _boat(seat, 30, y + 19)
    yield label(54, y + 16, paint.clipped(name, 10), anchor="start", size=12)
    yield label(54, y + 31, _score(view, seat, voice), MIST, 11, "start")
    carrying = view.carrying if seat == view.active else ()
    cards = [None] * view.hand_sizes[seat] if hand is None else list(hand)
    gap = min(25, (186 - 28 * len(carrying)) / max(len(cards) - 1, 1))
    for n, card in enumerate(cards):
        yield _card(view, voice, card, 140 + n * gap, y + 3)
    for n, card in enumerate(reversed(carrying)):
        x = WIDTH - 36 - n * 28
        yield box(x - 2, y + 1, 26, 36, GOLD) + _card(view, voice, card, x, y + 3)


def _card(view: View, voice: Voice, card: Card | None, x: float, y: float) -> str:
    if card is None:
        return box(x, y, 22, 32, "#24496b", MIST, radius=3) + label(x + 11, y + 21, "?", MIST)
    face = box(x, y, 22, 32, PAPER, INK, radius=3) + icon(ART[art_of(card)], x + 11, y + 11, 17)
    points = label(x + 11, y + 29, view.config.card_points[card], INK, 10)
    return f"<g><title>{escape(card_name(card, voice))}</title>{face}{points}</g>"


def _x(space: Space) -> float:
    return _LEFT + (ord(space[0]) - ord(Column.A) + 0.5) * _CELL_W


def _y(row: int) -> int:
    return _TOP + (Space.GOAL.row - row) * _CELL_H


def _boat(seat: int, x: float, y: float) -> str:
    colour = _SEAT_COLOURS[seat]
    sail = box(x - 9, y - 16, 18, 19, colour, INK, radius=4) + label(x, y - 2, seat, INK)
    return icon(ART["hull"], x, y + 3, 36, colour) + sail


class UkaiPicture(extras.Picture[View]):
    text = staticmethod(text)
    svg = staticmethod(svg)


EXTRA = UkaiPicture()
