"""What Kuhn poker adds to its rules."""

from collections.abc import Iterable, Sequence

from kuhn import Acted, Action, Card, Config, Move, State, View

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

    def text(self, view: View, voice: Voice, width: int) -> str:
        cards = [card or "?" for card in view.cards] + ["-", "-"]
        lines = (f"{voice.name(n)} [{cards[n]}] {' '.join(view.moves[n::2])}" for n in (0, 1))
        return "\n".join(line.rstrip() for line in lines)


class KuhnEncoding(extras.Encoding[Config, State, Action, View, Acted]):
    def features(self, view: View) -> list[float]:
        cards, moves = (*view.cards, None, None)[:2], (*view.moves, None, None, None)[:3]
        held = [float(card is each) for card in cards for each in Card]
        return held + [float(move is each) for move in moves for each in Move]

    def longest_game(self, config: Config) -> int:
        return 3

    def score_bound(self, config: Config) -> int:
        return 2

    def retold(self, actions: Sequence[Action], state: State) -> list[Action]:
        return [*state.cards, *state.moves]
