"""Ukai as lines of text."""

from rulebook._core.text.voice import Voice
from rulebook._present import paint
from rulebook.ukai import RIVER, Back, Column, Space, View
from rulebook.ukai._present import phrases


def _status(view: View, voice: Voice) -> str:
    return phrases.status(view, paint.clipped(voice.name(view.active), 12), voice)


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
        hand, held = view.hands[seat], phrases.cards(view.hand_sizes[seat], voice)
        if hand is not None:
            cards = phrases.hand(hand, view.config, voice) or "-"
            held = f"{phrases.score(view.scores[seat], voice)}: {cards}"
        lines.append(f"<{seat}> {name}  {held}")
    return "\n".join([*lines, *phrases.asides(view, voice), *phrases.face_down_rows(view, voice)])


def _cell(view: View, space: Space) -> str:
    if space in view.boats:
        return f"<{view.boats.index(space)}>"
    faces = {Back.MARKED: "[*]", Back.PLAIN: "[ ]", None: " ~ "}
    return faces[_backs(view).get(space)] if space.row else "   "
