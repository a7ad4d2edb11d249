"""Ukai's table as a scene: which of the box's parts a view shows, and where."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final

from rulebook import extras, ukai
from rulebook._core.scene import Piece, Scene
from rulebook._core.text.results import player_or_stand_in
from rulebook._core.text.voice import Voice, translatable
from rulebook.ukai import RIVER, Action, Card, Event, View
from rulebook.ukai._present import art, phrases, picture, playback
from rulebook.ukai._present.box import NIGHT, Box, box_for
from rulebook.ukai._present.card_ids import CardIds, id_in_river
from rulebook.ukai._reveal import OpenView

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
    ART = (art.ART["torch"], art.ART["peckish"], art.ART["fish"])
    LEGEND = translatable(
        "A star hides a big fish, a rock or a special card. Ending short of the goal costs the"
        " number at the end of your row."
    )
    BUTTONS = {"decline": ""}
    SLOW_CODES = ("card-flipped",)

    def scene(self, view: View, history: Iterable[Event], voice: Voice) -> Scene[Action]:
        box = box_for(view.config, voice)
        return Scene(
            status=phrases.status(view, voice.name(view.active), voice),
            places=(*box.board, *box.players(view.scores, view.seat)),
            pieces=(
                *box.torches[: view.torches],
                *_river_cards(view, box),
                *_boats(view, box),
                *_cards_out_of_the_river(view, CardIds(view, history), box),
                *_bonuses(view, box),
            ),
            prompt=voice.translate(_PROMPTS.get(type(view.phase), "")),
            scores=view.scores,
            active=None if isinstance(view.phase, ukai.Over) else view.active,
            progress=voice.count("{n} torch is left.", "{n} torches are left.", view.torches),
            colour=NIGHT,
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


def _faces_seen(view: View) -> Mapping[str, str]:
    if isinstance(view, OpenView):
        return view.faces
    return {view.glimpse.space: view.glimpse.card} if view.glimpse and view.glimpse.card else {}


def _river_cards(view: View, box: Box) -> Iterator[Piece]:
    faces = _faces_seen(view)
    for space, back in zip(RIVER, view.river, strict=False):
        if back and space in faces:
            yield box.card(id_in_river(space), space.value, Card(faces[space]))
        elif back:
            yield box.face_down(space, back)
    if view.glimpse:
        yield box.peek(view.glimpse.seat, view.glimpse.space)


def _boats(view: View, box: Box) -> Iterator[Piece]:
    for seat, space in enumerate(view.boats):
        yield from box.boat(seat, space)


def _cards_out_of_the_river(view: View, ids: CardIds, box: Box) -> Iterator[Piece]:
    for card in view.carrying:
        yield box.card(ids.in_play(card), "in-play", card)
    for index, loss in enumerate(view.losses):
        if loss.robber is None:
            yield box.card(ids.lost(index), "discards", loss.card)
    for seat in range(view.config.players):
        for name, held in ids.in_hand(seat):
            yield box.card(name, f"hand-{seat}", held)


def _bonuses(view: View, box: Box) -> Iterator[Piece]:
    for seat, cards in enumerate(view.flipped):
        yield from filter(None, (box.bonus(seat, card) for card in cards))
