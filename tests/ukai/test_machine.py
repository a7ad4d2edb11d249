"""Random games against thirty real cards, shuffled and moved about by the test itself."""

from collections import Counter
from itertools import chain

from hypothesis import strategies as st
from hypothesis.stateful import rule

from rulebook import testing, ukai
from tests.steering import run_until

DECK = [card for card in ukai.Card for _ in range(card.copies)]
BONUS = {"high-spirits", "dancing-boat"}
REACHED = set()


class UkaiMachine(testing.GameMachine):
    configs = testing.ukai.configs()

    def started(self):
        self.river = dict(zip(ukai.RIVER, self.rng.sample(DECK, 30), strict=True))
        self.hands = [[] for _ in range(self.config.players)]
        self.drawn_bonuses = [0] * self.config.players
        self.carried, self.discards = [], []
        self.turns = 0

    def choose_move(self, moves):
        """Uniform play seldom reaches the goal, so mostly sail forward."""
        row = self.state.boats[self.state.active].row
        forward = [move for move in moves if isinstance(move, ukai.Sail) and move.space.row > row]
        return self.rng.choice(forward if forward and self.rng.random() < 0.8 else moves)

    def choose_outcome(self):
        match self.state.phase:
            case ukai.Dealing():
                row = ukai.RIVER[len(self.state.river) :][:5]
                return ukai.Dealt([self.river[space].back for space in row])
            case ukai.Peeking(space):
                return ukai.Revealed(self.river[space])
            case ukai.Stealing(victim):
                return ukai.Stolen(self.rng.choice(self.hands[victim]))
            case _:
                return ukai.Revealed(self.river[self.state.boats[self.state.active]])

    @rule(
        outcome=st.builds(ukai.Revealed, st.sampled_from(ukai.Card))
        | st.builds(ukai.Stolen, st.sampled_from(ukai.Card))
        | st.builds(ukai.Dealt, st.text("*.", min_size=5, max_size=5))
    )
    def attempt_any_outcome(self, outcome):
        self.attempt(outcome)

    def played(self, before, action, events):
        REACHED.update(event.code for event in events)
        self.turns += sum(isinstance(e, ukai.TurnBegan | ukai.TurnSkipped) for e in events)
        self.move_cards(before, action)
        self.check_cards()
        self.check_boats_and_torches(before)
        self.check_scores()

    def move_cards(self, before, action):
        seat, state = before.active, self.state
        space = state.boats[seat]
        if space in self.river and state.phase != ukai.Flipping():
            self.carried.append(self.river.pop(space))
        if isinstance(action, ukai.Stolen):
            self.hands[before.phase.victim].remove(action.card)
            self.hands[seat].append(action.card)
        if isinstance(action, ukai.Discard):
            self.hands[seat].remove(action.card)
            self.discards.append(action.card)
        if isinstance(state.phase, ukai.Sailing | ukai.Over):
            self.hands[seat] += self.carried
            self.drawn_bonuses[seat] += len(BONUS.intersection(self.carried))
            self.carried = []

    def check_cards(self):
        state = self.state
        peeked = [state.glimpse.card] if state.glimpse else []
        discards = [loss.card for loss in state.losses if loss.robber is None]
        assert Counter([*state.unseen, *peeked]) == Counter(self.river.values())
        assert [sorted(hand) for hand in self.hands] == [list(hand) for hand in state.hands]
        assert (list(state.carrying), discards) == (self.carried, self.discards)
        everywhere = chain(state.unseen, peeked, state.carrying, discards, *state.hands)
        assert Counter(everywhere) == Counter(DECK)
        for space, back in zip(ukai.RIVER, state.river, strict=False):
            assert back == (self.river[space].back if space in self.river else None)
        assert not state.glimpse or self.river[state.glimpse.space] == state.glimpse.card

    def check_boats_and_torches(self, before):
        state = self.state
        afloat = [space for space in state.boats if space != "goal"]
        assert len(set(afloat)) == len(afloat)
        on_cards = [seat for seat, space in enumerate(state.boats) if space in self.river]
        assert on_cards == ([state.active] if state.phase == ukai.Flipping() else [])
        assert all(new.row >= old.row for new, old in zip(state.boats, before.boats, strict=True))
        assert 0 <= state.torches <= before.torches
        assert self.turns <= self.config.torches * self.config.players
        if ukai.to_act(state) is not None:
            assert ukai.GAME.turn(state) == self.turns

    def check_scores(self):
        config, result = self.config, ukai.result(self.state)

        def points(cards):
            return sum(config.card_points[card] for card in cards)

        elsewhere = points(chain(self.river.values(), self.discards, self.carried))
        assert points(chain(*self.state.hands)) == points(DECK) - elsewhere
        for seat, hand in enumerate(self.hands):
            by_holder = config.bonus_goes_to == "holder"
            bonus = len(BONUS.intersection(hand)) if by_holder else self.drawn_bonuses[seat]
            penalty = [0, *config.penalties][7 - self.state.boats[seat].row] if result else 0
            score = points(hand) + bonus - penalty
            assert ukai.scores(self.state)[seat] == score
            assert not result or sum(item.points for item in result.breakdown[seat]) == score


def test_ukai_machine():
    wanted = {
        "card-stolen",
        "card-discarded",
        "card-peeked",
        "choice-offered-high-spirits",
        "torch-went-out-dancing-boat",
        "sailed-to-goal",
        "play-ended-dark",
        "play-ended-all-arrived",
    }
    run_until(UkaiMachine, REACHED, wanted)
