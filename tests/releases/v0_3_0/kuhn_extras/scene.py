"""Kuhn poker's table, for `Match.scene`. The two moves need no `picks`, since they are buttons."""

from collections.abc import Iterable

from kuhn import Acted, Action, View

from rulebook import Piece, Place, Scene, Voice, extras


class KuhnScenes(extras.Scenes[Action, View, Acted]):
    def scene(self, view: View, history: Iterable[Acted], voice: Voice) -> Scene[Action]:
        places = []
        for seat, name in enumerate(voice.names):
            text = f"{name}\n{' '.join(view.moves[seat::2])}"
            places.append(Place(id=f"hand-{seat}", label=name, x=seat, y=0, height=2, seat=seat))
            places.append(Place(id=f"bets-{seat}", label=name, x=seat, y=2, text=text, kind="note"))
        cards = [
            Piece(
                id=f"card-{seat}",
                place=f"hand-{seat}",
                kind="card",
                face=card,
                label=card or "a hidden card",
                text=card or "?",
            )
            for seat, card in enumerate(view.cards)
        ]
        active = len(view.cards + view.moves) % 2
        status = f"{voice.name(active)} to bet or pass" if len(cards) == 2 else "Dealing"
        return Scene(status=status, places=tuple(places), pieces=tuple(cards), active=active)


EXTRA = KuhnScenes()
