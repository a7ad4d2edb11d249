"""Random games, compared after every action with the naive model in model.py."""

from collections import Counter
from itertools import chain, product

from hypothesis import settings

from rulebook import testing, to_data, ukai
from tests.support.machines import ModelMachine, agree, run_until
from tests.ukai.model import BONUS, DECK, RIVER, Model, row

VARIANTS = {
    "torches": [1, 2, 5, 8, 8, 12, 12],
    "emptied_spaces": ["open", "closed"],
    "peek_costs_turn": [True, False],
    "bonus_goes_to": ["drawer", "holder"],
}
REACHED = set()

CARDS = sorted(set(DECK))
SPACES = ["a0", "b0", "c0", "d0", "e0", *RIVER, "goal"]
ACTIONS = {
    "sail": SPACES,
    "peek": SPACES,
    "rob": range(5),
    "discard": CARDS,
    "revealed": CARDS,
    "stolen": CARDS,
    "dealt": list(map("".join, product("*.", repeat=5))),
}
EFFECTS = {"peckish", "black-bass", "eyes", *BONUS}
FACE_EVENTS = {
    ukai.CardFlipped: "card-flipped",
    ukai.CardStolen: "card-stolen",
    ukai.CardDiscarded: "card-discarded",
    ukai.CardPeeked: "card-peeked",
    ukai.HandShown: "hand-shown",
}


class UkaiMachine(ModelMachine):
    model_class = Model
    configs = testing.ukai.configs()
    variants = VARIANTS

    def started(self):
        super().started()
        self.turns = 0

    def choose_move(self, moves):
        """Uniform play seldom meets an effect or the goal, so mostly cheat, or sail forward."""
        model = self.model
        targets = {move: move.split()[-1] for move in moves}
        ahead = [
            m
            for m, to in targets.items()
            if to in SPACES and row(to) > row(model.boats[model.seat])
        ]
        effects = [m for m, to in targets.items() if model.river.get(to) in EFFECTS or to in BONUS]
        if "decline" in moves and self.rng.random() < 0.25:
            return "decline"
        rare = [m for m in effects if model.river.get(targets[m]) in ("eyes", *BONUS)]
        for liked in (rare, effects, ahead):
            if liked and self.rng.random() < 0.8:
                return self.rng.choice(liked)
        return self.rng.choice(moves)

    def suspects(self):
        """Every action of the kind that is due, and one of each other kind."""
        due = {text.split()[0] for text in (*self.model.moves(), *self.model.odds())}
        return ["decline"] + [
            f"{verb} {target}"
            for verb, targets in ACTIONS.items()
            for target in (targets if verb in due else [self.rng.choice(targets)])
        ]

    def compare_knowledge(self, events):
        for viewer in self.viewers:
            known = self.model.view(viewer) | {"config": None}
            agree(f"the view of {viewer}", self.seen_by(viewer), known)
            faces = []
            for event in events:
                seen = ukai.event_for(event, viewer)
                if what := FACE_EVENTS.get(type(seen)):
                    faces.append((what, list(seen.cards) if what == "hand-shown" else seen.card))
                    assert to_data(seen) | {"card": None} == to_data(event) | {"card": None}
                else:
                    assert seen == event
            agree(f"the faces shown to {viewer}", faces, self.model.saw(viewer))
        # Any other event is public, so it may name only a card that its seat has flipped.
        for event in events:
            if type(event) not in FACE_EVENTS and hasattr(event, "card"):
                assert event.card in self.model.flipped[event.seat] + self.model.carrying

    def played(self, before, action, events):
        super().played(before, action, events)
        self.turns += sum(isinstance(e, ukai.TurnBegan | ukai.TurnSkipped) for e in events)
        self.check_cards()
        self.check_boats_and_torches(before)
        REACHED.update(event.code for event in events)
        if isinstance(action, ukai.Stolen | ukai.Discard) and action.card in BONUS:
            REACHED.add(f"bonus lost by {self.config.bonus_goes_to}")
        if isinstance(action, ukai.Peek) and not self.config.peek_costs_turn:
            REACHED.add("free peek")
        if before.glimpse and not self.state.glimpse:
            REACHED.add("peeked card flipped")
        if len(self.state.carrying) > 1:
            REACHED.add("chain")

    def check_cards(self):
        state, model = self.state, self.model
        peeked = [state.glimpse.card] if state.glimpse else []
        discards = [loss.card for loss in state.losses if loss.robber is None]
        agree("the unseen cards", list(state.unseen), sorted(model.unseen()))
        everywhere = chain(state.unseen, peeked, state.carrying, discards, *state.hands)
        assert Counter(everywhere) == Counter(DECK)

        def points(cards):
            return sum(self.config.card_points[card] for card in cards)

        elsewhere = points(chain(model.river.values(), model.discards, model.carrying))
        assert points(chain(*state.hands)) == points(DECK) - elsewhere

    def check_boats_and_torches(self, before):
        state = self.state
        afloat = [space for space in state.boats if space != "goal"]
        assert len(set(afloat)) == len(afloat)
        on_cards = [seat for seat, space in enumerate(state.boats) if space in self.model.river]
        assert on_cards == ([state.active] if state.phase == ukai.Flipping() else [])
        assert all(new.row >= old.row for new, old in zip(state.boats, before.boats, strict=True))
        assert 0 <= state.torches <= before.torches
        assert self.turns <= self.config.torches * self.config.players
        if ukai.to_act(state) is not None:
            agree("the turn", ukai.GAME.turn(state), self.model.turn)
            agree("the turns announced", self.turns, self.model.turn)


def test_ukai_machine():
    wanted = {
        "card-stolen",
        "card-discarded",
        "no-target",
        "nothing-found",
        "free peek",
        "peeked card flipped",
        "turn-skipped-peeked",
        "turn-skipped-blocked",
        "turn-skipped-arrived",
        "declined-peek",
        "declined-step",
        "chain",
        "bonus lost by drawer",
        "bonus lost by holder",
        "torch-went-out-dancing-boat",
        "sailed-to-goal",
        "play-ended-dark",
        "play-ended-dancing-boat",
        "play-ended-all-arrived",
    }
    # Each step plays many actions, and each action is compared in full, so fewer will do.
    fewer = settings(max_examples=settings().max_examples // 2, stateful_step_count=10)
    run_until(UkaiMachine, REACHED, wanted, fewer)
