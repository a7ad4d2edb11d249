"""The table of Liar's dice: a row for each player's cup, and a row for the last bid."""

from collections.abc import Iterable

from liars_dice import Action, Event, View
from rulebook import Piece, Place, Scene, Voice, extras


class Table(extras.Scenes[Action, View, Event]):
    def scene(self, view: View, history: Iterable[Event], voice: Voice) -> Scene[Action]:
        places, pieces = [], []
        for seat, name in enumerate(voice.names):
            cup = f"cup-{seat}"
            places += [
                Place(id=f"name-{seat}", label=name, text=name, kind="note", x=0, y=seat, width=2),
                Place(id=cup, label=name, kind="area", x=2, y=seat, width=5, seat=seat),
            ]
            faces = view.cups[seat] if seat < len(view.cups) else None
            for n in range(view.dice[seat]):
                face = str(faces[n]) if faces else None
                text = face or "?"
                die = Piece(
                    id=f"{cup}-{n}", place=cup, kind="die", face=face, label=text, text=text
                )
                pieces.append(die)
        bid = (
            voice.say("{n} of face {face}", n=view.bid.count, face=view.bid.face)
            if view.bid
            else ""
        )
        label = voice.say("The last bid")
        places.append(
            Place(id="bid", label=label, text=bid, kind="note", x=0, y=len(view.dice), width=7)
        )
        active, status = who_does_what(view)
        return Scene(
            status=voice.say(status, name=voice.name(active)),
            places=tuple(places),
            pieces=tuple(pieces),
            scores=view.dice,
            active=active,
        )


def who_does_what(view: View) -> tuple[int, str]:
    if sum(n > 0 for n in view.dice) == 1:
        return view.active, "Only {name} has dice left"
    if len(view.cups) < len(view.dice):
        return len(view.cups), "{name} to roll"
    return view.active, "{name} to bid or call" if view.bid else "{name} to bid"
