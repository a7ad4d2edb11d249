"""A Hypothesis state machine that plays Ukai, and checks every invariant after every action.

It plays beside the naive model in `model.py`, which shuffles and moves thirty real cards. The base
class also compares the legal moves, the odds, the scores and the events with the model's.
"""

from collections import Counter
from itertools import chain, product

from hypothesis.stateful import invariant

from rulebook import ukai
from tests.support.machines import ModelMachine, agree, examples, run_until
from tests.ukai.model import BONUS, DECK, RIVER, Model, back
from tests.ukai.random_games import EFFECTS, interesting_move, random_options, random_position

CARDS = sorted(set(DECK))
SPACES = ["a0", "b0", "c0", "d0", "e0", *RIVER, "goal"]
TARGETS = {
    "sail": SPACES,
    "peek": SPACES,
    "rob": range(5),
    "discard": CARDS,
    "revealed": CARDS,
    "stolen": CARDS,
    "dealt": list(map("".join, product("*.", repeat=5))),
}
REACHED = set()


def in_the_river(state):
    return [*state.unseen, state.glimpse.card] if state.glimpse else list(state.unseen)


def discarded(state):
    return [loss.card for loss in state.losses if loss.robber is None]


class UkaiMachine(ModelMachine):
    module = ukai
    model_class = Model
    reached = REACHED

    # The cards

    @invariant()
    def deck_is_conserved(self):
        state, model = self.state, self.model
        everywhere = chain(in_the_river(state), state.carrying, discarded(state), *state.hands)
        assert Counter(everywhere) == Counter(DECK)
        # A river that is worked out as the deck less the rest would always balance.
        agree("the unseen cards", list(state.unseen), sorted(model.unseen()))
        agree("the hands", list(map(list, state.hands)), list(map(sorted, model.hands)))
        agree("the discards", discarded(state), model.discards)

    @invariant()
    def backs_fit_the_cards_in_the_river(self):
        if self.state.phase != ukai.Dealing():
            backs = Counter(each for each in self.state.river if each is not None)
            assert backs == Counter(map(back, in_the_river(self.state)))

    # The boats

    @invariant()
    def no_two_boats_share_a_space(self):
        afloat = [space for space in self.state.boats if space != "goal"]
        assert len(set(afloat)) == len(afloat)

    @invariant()
    def a_boat_is_on_a_card_only_until_its_flip(self):
        state = self.state
        on_cards = [seat for seat, space in enumerate(state.boats) if space in self.model.river]
        assert on_cards == ([state.active] if state.phase == ukai.Flipping() else [])

    @invariant()
    def no_boat_goes_back(self):
        for old, new in zip(self.before.boats, self.state.boats, strict=True):
            assert new.row >= old.row

    # The torches

    @invariant()
    def torches_never_rise_or_go_below_zero(self):
        assert 0 <= self.state.torches <= self.before.torches

    @invariant()
    def the_game_ends_within_its_torches(self):
        if ukai.to_act(self.state) is not None:
            turn = ukai.GAME.turn(self.state)
            agree("the turn", turn, self.model.turn)
            assert turn <= self.config.torches * self.config.players

    # The scores

    @invariant()
    def scores_add_up(self):
        if result := ukai.result(self.state):
            sums = [sum(item.points for item in items) for items in result.breakdown]
            assert list(result.scores) == sums
            agree("the breakdown", sums, self.model.scores())

    @invariant()
    def the_hands_hold_the_points_that_are_nowhere_else(self):
        def points(cards):
            return sum(self.config.card_points[card] for card in cards)

        model = self.model
        elsewhere = chain(model.river.values(), model.discards, model.carrying)
        assert points(chain(*self.state.hands)) == points(DECK) - points(elsewhere)

    # What the players learn

    @invariant()
    def each_view_shows_what_that_seat_may_know(self):
        for viewer in self.viewers:
            known = self.model.view(viewer) | {"config": None}
            agree(f"the view of {viewer}", self.seen_by(viewer), known)

    # How the machine plays

    def choose_setup(self):
        options = random_options(self.rng)
        is_late = self.rng.random() < 0.8
        return options, random_position(self.rng, options) if is_late else None

    def as_seen(self, position):
        backs = {space: card and back(card) for space, card in position["river"].items()}
        return position | {"river": backs}

    def choose_move(self, moves):
        return interesting_move(self.rng, self.model, moves)

    def suspects(self):
        """Every action of the kind that is due, and one of each other kind."""
        due = {text.split()[0] for text in (*self.model.moves(), *self.model.odds())}
        return ["decline"] + [
            f"{verb} {target}"
            for verb, targets in TARGETS.items()
            for target in (targets if verb in due else [self.rng.choice(targets)])
        ]

    def situations(self):
        before, action, config = self.before, self.action, self.config
        for event in self.events:
            yield event.code
            match event:
                case ukai.RowDealt():
                    yield f"{config.players} players start"
                case ukai.PenaltyPaid(distance=distance):
                    yield f"a boat ends {distance} short"
                case ukai.CardFlipped(seat=seat, card=card):
                    yield f"seat {seat} flips {card}"
                    if before.carrying:
                        yield f"the extra step finds {card}"
                    if before.glimpse and not self.state.glimpse:
                        yield "a peeked card is flipped"
                case ukai.Declined(card=card) if len(before.carrying) > 1:
                    yield f"{card} is declined on the extra step"
                case ukai.CardPeeked() if len(before.carrying) > 1 and config.peek_costs_turn:
                    yield "a peek on the extra step costs a turn"
                case ukai.TurnSkipped(seat=seat, why="peeked"):
                    if not self.model.steps_from(self.model.boats[seat]):
                        yield "a blocked seat misses its turn for a peek"
                case ukai.CardStolen(victim=victim) if before.boats[victim] == "goal":
                    yield "a seat in the goal is robbed"
        if isinstance(action, ukai.Stolen | ukai.Discard) and action.card in BONUS:
            yield f"a bonus card is lost under {config.bonus_goes_to}"


class PrintedGame(UkaiMachine):
    """The game as it comes in the box. Only the number of players varies."""

    def choose_setup(self):
        return self.rng.choice([{}, {"players": 2}, {"players": 4}]), None


def test_the_printed_game():
    wanted = {
        *(f"{players} players start" for players in (2, 3, 4)),
        "play-ended-dark",
        "sailed-to-goal",
        "card-stolen",
        "card-discarded",
        "card-peeked",
    }
    run_until(PrintedGame, REACHED, wanted, examples(0.05))


def test_any_options_and_positions():
    wanted = {
        *(f"a boat ends {distance} short" for distance in range(1, 8)),
        *(f"seat {seat} flips {card}" for seat in range(4) for card in EFFECTS),
        *(f"the extra step finds {card}" for card in EFFECTS if card != "high-spirits"),
        "a peeked card is flipped",
        "eyes is declined on the extra step",
        "a peek on the extra step costs a turn",
        "a blocked seat misses its turn for a peek",
        "a seat in the goal is robbed",
        "a bonus card is lost under drawer",
        "a bonus card is lost under holder",
        # The codes of rare events:
        "no-target",
        "nothing-found",
        "turn-skipped-blocked",
        "turn-skipped-arrived",
        "declined-peek",
        "declined-step",
        "torch-went-out-skipped",
        "play-ended-dancing-boat",
        "play-ended-all-arrived",
        "game-tied",
    }
    run_until(UkaiMachine, REACHED, wanted, examples(0.2))
