"""Ukai, written naively from the rule sheet. It shares no code with the library.

The game is one generator, read from top to bottom: each `yield` waits for an action.
"""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import perm

# ukai.deck
PLAIN = {"ayu-1": 4, "ayu-2": 5, "ayu-3": 4}
MARKED = {"ayu-4": 3, "ayu-5": 2, "rock-small": 2, "rock-medium": 1, "rock-large": 1}
MARKED |= {"peckish": 3, "black-bass": 2, "eyes": 1, "high-spirits": 1, "dancing-boat": 1}
DECK = list(Counter(PLAIN | MARKED).elements())
BONUS = ("high-spirits", "dancing-boat")  # ukai.bonus
RIVER = [column + row for row in "123456" for column in "abcde"]

START_COLUMNS = {2: "ae", 3: "ace", 4: "abde"}  # ukai.start, ukai.start-columns
POINTS = dict.fromkeys(DECK, 0) | {f"ayu-{fish}": fish for fish in range(1, 6)}  # ukai.card-points
POINTS |= {"rock-small": -1, "rock-medium": -2, "rock-large": -3}
DEFAULTS = {
    "players": 3,
    "first_seat": 0,
    "torches": 8,
    "emptied_spaces": "open",
    "peek_costs_turn": False,
    "bonus_goes_to": "drawer",
    "penalties": [3, 6, 9, 12, 15, 18, 21],
}


def with_defaults(given):
    options = DEFAULTS | given
    options.setdefault("start_columns", list(START_COLUMNS[options["players"]]))
    return options | {"card_points": POINTS | given.get("card_points", {})}


def back(card):
    return "*" if card in MARKED else "."


def row(space):
    return 7 if space == "goal" else int(space[1])


def evenly(verb, cards):
    return {f"{verb} {card}": Fraction(n, len(cards)) for card, n in Counter(cards).items()}


class Model:
    """One game. `options` is a plain dict of the options to change. Actions are in notation."""

    def __init__(self, options, rng, position=None):
        options = with_defaults(options)
        self.options, self.rng = options, rng
        self.seats = range(options["players"])  # ukai.players
        self.river = dict(zip(RIVER, rng.sample(DECK, 30), strict=True))  # ukai.deal
        self.boats = [column + "0" for column in options["start_columns"]]  # ukai.start
        self.seat = options["first_seat"]  # ukai.first-player
        self.torches = options["torches"]  # ukai.torch
        self.hands = [[] for _ in self.seats]
        self.flipped = [[] for _ in self.seats]
        self.carrying, self.discards, self.losses, self.sights = [], [], [], []
        self.dealt = self.turn = 0
        self.glimpse = self.resting = None
        if position:
            self.set_up(**position)
        self.turns_begun = []
        self.script = self.game()
        self.due = next(self.script)
        self.turns_begun = []  # the seats whose turns the last action began or skipped

    def set_up(self, boats, hands, river, torches, active):
        """Join a game at the start of a turn. Each player has flipped the cards that they hold."""
        self.boats, self.torches, self.seat = list(boats), torches, active
        self.river = {space: card for space, card in river.items() if card}
        self.hands = [list(hand) for hand in hands]
        self.flipped = [list(hand) for hand in hands]
        self.dealt = 30
        danced = "dancing-boat" not in self.river.values()
        rounds = self.options["torches"] - torches - danced
        turns_this_round = (active - self.options["first_seat"]) % len(self.seats)
        self.turn = rounds * len(self.seats) + turns_this_round

    def play(self, action):
        self.sights, self.turns_begun = [], []
        self.due = self.script.send(action.split()[-1])

    # The game

    def game(self):
        while self.dealt < 30:
            yield self.deal_row()
            self.dealt += 5
        while self.torches:  # ukai.game-end
            yield from self.round()
            if set(self.boats) == {"goal"}:  # ukai.all-arrived
                break
        for hand in self.hands:  # ukai.secrets
            self.show("hand-shown", sorted(hand))
        yield {"phase": {"type": "over"}}

    def round(self):
        already_played = self.turn % len(self.seats)  # 0, unless the game was joined in this round
        for n in self.seats[already_played:]:  # ukai.turn-order
            self.seat = (self.options["first_seat"] + n) % len(self.seats)
            self.turn += 1
            self.turns_begun.append(self.seat)
            if self.resting == self.seat:  # ukai.eyes-timing
                self.resting = None
            elif self.steps():  # ukai.must-sail, ukai.blocked
                space = yield self.choice("sailing", "sail", self.steps())
                yield from self.sail(space)
            if not self.torches or set(self.boats) == {"goal"}:  # ukai.last-torch, ukai.all-arrived
                return
        self.torches -= 1  # ukai.torch, ukai.torch-when-skipped

    def steps(self):
        return self.steps_from(self.boats[self.seat])

    def steps_from(self, here):
        if here == "goal":  # ukai.arrived
            return []
        spaces = [
            space
            for space in RIVER  # ukai.bank
            if row(space) - row(here) in (0, 1)  # ukai.sail
            and abs(ord(space[0]) - ord(here[0])) <= 1
            and space not in self.boats
        ]
        if self.options["emptied_spaces"] == "closed":  # ukai.emptied-space
            spaces = [space for space in spaces if space in self.river]
        return [*spaces, "goal"] if row(here) == 6 else spaces  # ukai.goal

    def sail(self, space):
        self.boats[self.seat] = space
        if space not in self.river:  # ukai.emptied-space, ukai.goal
            return
        if self.glimpse and self.glimpse["space"] == space:  # ukai.faces-on-demand
            self.glimpse = None
        else:
            yield self.reveal({"type": "flipping"}, space)
        card = self.river.pop(space)  # ukai.flip
        self.show("card-flipped", card)
        self.carrying.append(card)
        yield from self.effect(card)
        self.carrying.pop()
        self.hands[self.seat].append(card)
        self.flipped[self.seat].append(card)

    def effect(self, card):
        """ukai.no-target: each effect asks only if it has something to act on."""
        me, hand = self.seat, self.hands[self.seat]
        victims = [seat for seat in self.seats if seat != me and self.hands[seat]]
        in_sight = [space for space in self.steps() if space in self.river]
        if card == "peckish" and victims:  # ukai.peckish, ukai.peckish-blind, ukai.arrived
            victim = int((yield self.choice("robbing", "rob", victims)))
            phase, cards = {"type": "stealing", "victim": victim}, self.hands[victim]
            drawn = f"stolen {self.rng.choice(cards)}"
            stolen = yield {"phase": phase, "odds": evenly("stolen", cards), "outcome": drawn}
            self.lose(victim, stolen, robber=me)
            hand.append(stolen)  # ukai.stolen-no-effect
            self.show("card-stolen", stolen, [me, victim])
        if card == "black-bass" and hand:  # ukai.black-bass, ukai.bass-choice
            discarded = yield self.choice("discarding", "discard", sorted(set(hand)))
            self.lose(me, discarded, robber=None)
            self.discards.append(discarded)
            self.show("card-discarded", discarded)
        if card == "eyes" and in_sight:  # ukai.eyes, ukai.eyes-timing
            space = yield self.choice("eyeing", "peek", in_sight, "decline")
            if space != "decline":
                yield self.reveal({"type": "peeking", "space": space}, space)
                self.glimpse = {"seat": me, "space": space, "card": self.river[space]}
                self.show("card-peeked", self.river[space], [me])
                if self.options["peek_costs_turn"]:
                    self.resting = me
        if card == "high-spirits" and self.steps():  # ukai.high-spirits, ukai.high-spirits-chain
            space = yield self.choice("sailing-on", "sail", self.steps(), "decline")
            if space != "decline":
                yield from self.sail(space)
        if card == "dancing-boat":  # ukai.dancing-boat
            self.torches -= 1

    def lose(self, seat, card, robber):
        self.hands[seat].remove(card)
        flipped = sorted(self.flipped[seat])
        self.losses.append({"seat": seat, "flipped": flipped, "robber": robber, "card": card})

    # What the game waits for

    def choice(self, phase, verb, targets, *more):
        return {"phase": {"type": phase}, "moves": [*(f"{verb} {to}" for to in targets), *more]}

    def deal_row(self):
        """ukai.faces-on-demand: the ways to draw such a row, out of the ways to draw any."""
        left = [back(self.river[space]) for space in RIVER[self.dealt :]]
        odds = {}
        for backs in map("".join, product("*.", repeat=5)):
            ways = perm(left.count("*"), backs.count("*")) * perm(left.count("."), backs.count("."))
            if ways:
                odds[f"dealt {backs}"] = Fraction(ways, perm(len(left), 5))
        return {"phase": {"type": "dealing"}, "odds": odds, "outcome": "dealt " + "".join(left[:5])}

    def reveal(self, phase, space):
        """ukai.faces-on-demand: any card with that back whose place is not yet fixed."""
        card = self.river[space]
        alike = [other for other in self.unseen() if back(other) == back(card)]
        return {"phase": phase, "odds": evenly("revealed", alike), "outcome": f"revealed {card}"}

    def unseen(self):
        peeked = self.glimpse and self.glimpse["space"]
        return [card for space, card in self.river.items() if space != peeked]

    def to_act(self):
        return self.seat if self.moves() else None

    def moves(self):
        return self.due.get("moves", [])

    def odds(self):
        return self.due.get("odds", {})

    def outcome(self):
        return self.due["outcome"]

    def over(self):
        return self.due["phase"]["type"] == "over"

    # Scores

    def score(self, seat):
        """ukai.score, ukai.negative-score, ukai.most-fish"""
        points = sum(self.options["card_points"][card] for card in self.hands[seat])
        owned = self.flipped if self.options["bonus_goes_to"] == "drawer" else self.hands
        points += sum(card in BONUS for card in owned[seat])  # ukai.bonus-owner
        distance = 7 - row(self.boats[seat])
        if self.over() and distance:  # ukai.penalty, ukai.penalty-amounts
            points -= self.options["penalties"][distance - 1]
        return points

    def scores(self):
        return [self.score(seat) for seat in self.seats]

    def winners(self):
        """ukai.score, ukai.tie"""
        if not self.over():
            return None
        return [seat for seat in self.seats if self.score(seat) == max(self.scores())]

    # ukai.secrets. A viewer of None is a spectator.

    def show(self, what, card, only_to=None):
        self.sights.append((what, card, only_to))

    def saw(self, viewer):
        """The faces that the last action showed, with None for each that this viewer missed."""
        return [
            (what, card if only_to is None or viewer in only_to else None)
            for what, card, only_to in self.sights
        ]

    def view(self, viewer):
        def secret(fact, *knowers):
            return fact if viewer in knowers else fact | {"card": None}

        shown = [seat == viewer or self.over() for seat in self.seats]
        backs = {space: back(card) for space, card in self.river.items()}
        return {
            "seat": viewer,
            "phase": self.due["phase"],
            "active": self.seat,
            "torches": self.torches,
            "river": [backs.get(space) for space in RIVER[: self.dealt]],
            "boats": self.boats,
            "carrying": self.carrying,
            "resting": self.resting,
            "flipped": [sorted(cards) for cards in self.flipped],
            "hand_sizes": [len(hand) for hand in self.hands],
            "hands": [sorted(self.hands[seat]) if shown[seat] else None for seat in self.seats],
            "scores": [self.score(seat) if shown[seat] else None for seat in self.seats],
            "losses": [
                loss if loss["robber"] is None else secret(loss, loss["robber"], loss["seat"])
                for loss in self.losses
            ],
            "glimpse": self.glimpse and secret(self.glimpse, self.glimpse["seat"]),
        }
