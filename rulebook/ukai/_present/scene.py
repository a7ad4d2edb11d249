"""Ukai's table as a scene.

On the grid, each space is two cells wide. From the top come the torches, the goal, rows 6 to 1,
the bank, the cards in play and the discards, and then one row for each player.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final

import attrs

from rulebook import extras, ukai
from rulebook._core.scene import Piece, Place, Scene
from rulebook._core.text.results import player_or_stand_in
from rulebook._core.text.voice import Voice, translatable
from rulebook._present.paint import GOLD, MIST
from rulebook.ukai import RIVER, Action, Back, Card, Column, Config, Event, Space, View
from rulebook.ukai._components import GOAL
from rulebook.ukai._names import card_name
from rulebook.ukai._present import phrases, picture, playback
from rulebook.ukai._present.art import ART, art_of
from rulebook.ukai._present.card_ids import CardIds, id_in_river
from rulebook.ukai._reveal import OpenView
from rulebook.ukai._scoring import penalty

_SEAT_COLOURS: Final = ("#ffd166", "#7fe0c3", "#ff9f9f", "#c9b6ff")
_BACK_COLOURS: Final = {Back.MARKED: "#2f6690", Back.PLAIN: "#24496b"}
_NIGHT, _PANEL, _GRASS, _EARTH = "#10263b", "#1a3650", "#1f5c4d", "#4d4030"
_GRID_WIDTH: Final = 12
_PLAYER_WIDTH: Final = 5
_BELOW_THE_BANK: Final = GOAL.row + 2
_PROMPTS: Final[dict[type, str]] = {
    ukai.Sailing: translatable("Choose where to sail."),
    ukai.SailingOn: translatable("High spirits! Sail once more, or decline."),
    ukai.Robbing: translatable("A bit peckish: choose a hand to rob."),
    ukai.Discarding: translatable("A black bass: choose a card to discard."),
    ukai.Eyeing: translatable("Eyes of a fisherman: peek at a card, or decline."),
}


class UkaiScenes(extras.Scenes[Action, View, Event]):
    STYLES = {r"\[\*\]": "bold cyan", r"\[ \]| ~ ": "blue"} | {
        f"<{seat}>": f"bold {colour}"
        for seat, colour in enumerate(["yellow", "green", "red", "magenta"])
    }

    def scene(self, view: View, history: Iterable[Event], voice: Voice) -> Scene[Action]:
        return Scene(
            status=phrases.status(view, voice.name(view.active), voice),
            places=(*_river_places(view.config, voice), *_other_places(view, voice)),
            pieces=(
                *_torches(view, voice),
                *_river_cards(view, voice),
                *_boats(view, voice),
                *_cards_out_of_the_river(view, CardIds(view, history), voice),
                *_bonuses(view, voice),
            ),
            prompt=voice.translate(_PROMPTS.get(type(view.phase), "")),
            scores=view.scores,
            active=None if isinstance(view.phase, ukai.Over) else view.active,
            progress=voice.count("{n} torch is left.", "{n} torches are left.", view.torches),
            colour=_NIGHT,
        )

    def picks(self, move: Action, scene: Scene[Action]) -> list[Sequence[str]]:
        match move:
            case ukai.Sail(space) | ukai.Peek(space):
                return [[space.value]]
            case ukai.Rob(seat):
                return [[f"hand-{seat}"]]
            case ukai.Discard(card):
                hand = (piece for piece in scene.pieces if piece.place == f"hand-{scene.active}")
                return [[piece.id] for piece in hand if piece.face == card]
            case _:
                return []

    def status_during(self, view: View, event: Event, voice: Voice) -> str | None:
        if isinstance(view.phase, ukai.Dealing | ukai.Over):
            return None
        if isinstance(event, ukai.TorchWentOut):
            return voice.say("A torch goes out")
        name = player_or_stand_in(voice.name(view.active), view.active, view.resigned, voice)
        if isinstance(event, ukai.TurnSkipped):
            return voice.say("{name} is skipped", name=name)
        return voice.say("{name}'s turn", name=name)

    def after(self, view: View, event: Event) -> View:
        return playback.after(view, event)

    def text(self, view: View, voice: Voice, width: int) -> str:
        return picture.text(view, voice)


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


def _other_places(view: View, voice: Voice) -> Iterator[Place]:
    def area(name: str, label: str, x: int, y: int, text: str, seat: int | None = None) -> Place:
        is_on_the_left = x == 0
        width = _PLAYER_WIDTH if is_on_the_left else _GRID_WIDTH - _PLAYER_WIDTH
        place = Place(id=name, label=label, x=x, y=y, width=width, text=text, seat=seat)
        return attrs.evolve(place, kind="area", colour=_PANEL)

    in_play, discards = voice.say("In play"), voice.say("Discarded")
    yield area("in-play", in_play, 0, _BELOW_THE_BANK, in_play)
    yield area("discards", discards, _PLAYER_WIDTH, _BELOW_THE_BANK, discards)
    for seat, name in enumerate(voice.names):
        y, hand = _BELOW_THE_BANK + 1 + seat, voice.say("{name}'s hand", name=name)
        yield area(
            f"player-{seat}", name, 0, y, f"{name}\n{phrases.score(view, seat, voice)}", seat
        )
        yield area(f"hand-{seat}", hand, _PLAYER_WIDTH, y, "", seat)


def _torches(view: View, voice: Voice) -> Iterator[Piece]:
    label, icon = voice.say("torch"), ART["torch"]
    for n in range(1, view.torches + 1):
        yield Piece(
            id=f"torch-{n}", place="torches", kind="torch", label=label, icon=icon, colour=MIST
        )


def _faces_seen(view: View) -> Mapping[str, str]:
    if isinstance(view, OpenView):
        return view.faces
    return {view.glimpse.space: view.glimpse.card} if view.glimpse and view.glimpse.card else {}


def _river_cards(view: View, voice: Voice) -> Iterator[Piece]:
    faces = _faces_seen(view)
    labels = {Back.MARKED: voice.say("a marked card"), Back.PLAIN: voice.say("a plain card")}
    for space, back in zip(RIVER, view.river, strict=False):
        if back and space in faces:
            yield _card(id_in_river(space), space.value, Card(faces[space]), view.config, voice)
        elif back:
            yield Piece(
                id=id_in_river(space),
                place=space.value,
                kind="card",
                label=labels[back],
                back=back.value,
                icon=ART["star"] if back is Back.MARKED else "",
                colour=_BACK_COLOURS[back],
            )
    if seen := view.glimpse:
        yield Piece(
            id="peek",
            place=seen.space.value,
            kind="marker",
            label=voice.say("{name} has peeked here", name=voice.name(seen.seat)),
            seat=seen.seat,
            icon=ART["eyes"],
            colour=_SEAT_COLOURS[seen.seat],
        )


def _boats(view: View, voice: Voice) -> Iterator[Piece]:
    """Each boat, and a marker that looks like it beside its owner's name."""
    for seat, mark in enumerate(_marks(voice.names)):
        boat = Piece(
            id=f"boat-{seat}",
            place=view.boats[seat].value,
            kind="boat",
            label=voice.say("{name}'s boat", name=voice.name(seat)),
            seat=seat,
            text=mark,
            icon=ART["hull"],
            colour=_SEAT_COLOURS[seat],
        )
        yield boat
        yield attrs.evolve(boat, id=f"marker-{seat}", place=f"player-{seat}", kind="marker")


def _marks(names: Sequence[str]) -> list[str]:
    """Each name's first letter. Unless that tells it apart, its seat's number follows it."""
    initials = [next(filter(str.isalpha, name.upper()), "") for name in names]
    return [
        initial if initial and initials.count(initial) == 1 else f"{initial}{seat}"
        for seat, initial in enumerate(initials)
    ]


def _cards_out_of_the_river(view: View, ids: CardIds, voice: Voice) -> Iterator[Piece]:
    for card in view.carrying:
        yield _card(ids.in_play(card), "in-play", card, view.config, voice)
    for index, loss in enumerate(view.losses):
        if loss.robber is None:
            yield _card(ids.lost(index), "discards", loss.card, view.config, voice)
    for seat in range(view.config.players):
        for name, held in ids.in_hand(seat):
            yield _card(name, f"hand-{seat}", held, view.config, voice)


def _card(name: str, place: str, card: Card | None, config: Config, voice: Voice) -> Piece:
    if card is None:
        label, colour = voice.say("a hidden card"), _BACK_COLOURS[Back.PLAIN]
        return Piece(id=name, place=place, kind="card", label=label, text="?", colour=colour)
    points = phrases.points_for_holding(card, config)
    return Piece(
        id=name,
        place=place,
        kind="card",
        face=card.value,
        label=card_name(card, voice),
        back=card.back.value,
        points=points,
        text=str(points),
        icon=ART[art_of(card)],
    )


def _bonuses(view: View, voice: Voice) -> Iterator[Piece]:
    """The points that stay with whoever flipped a card, even if the card is stolen."""
    for seat, cards in enumerate(view.flipped):
        for card in cards:
            if points := phrases.points_for_flipping(card, view.config):
                yield Piece(
                    id=f"bonus-{card}",
                    place=f"player-{seat}",
                    kind="bonus",
                    label=voice.say("Bonus for {card}", card=card_name(card, voice)),
                    points=points,
                    seat=seat,
                    text=f"{points:+}",
                    colour=GOLD,
                )
