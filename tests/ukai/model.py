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
        self.carrying, self.discards, self.losses = [], [], []
        self.events = []  # those of the last action
        self.dealt = self.turn = 0
        self.glimpse = self.resting = None
        if position:
            self.set_up(**position)
        self.is_over = False
        self.script = self.game()
        self.due = next(self.script)
        self.events = []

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
        self.events = []
        self.due = self.script.send(action.split()[-1])

    # The game

    def game(self):
        while self.dealt < 30:
            backs = yield self.deal_row()
            self.dealt += 5
            self.announce("row-dealt", row=self.dealt // 5, backs=list(backs))
        why = None
        while not why:
            why = yield from self.round()
        self.announce("play-ended", why=why)
        self.is_over = True
        for seat in self.seats:  # ukai.secrets
            self.announce("hand-shown", seat=seat, cards=sorted(self.hands[seat]))
            if distance := 7 - row(self.boats[seat]):
                self.announce(
                    "penalty-paid", seat=seat, distance=distance, points=self.penalty(seat)
                )
        self.announce("game-ended", scores=self.scores(), winners=self.winners())
        yield {"phase": {"type": "over"}}

    def round(self):
        """It returns the reason why play ends, if it does."""
        already_played = self.turn % len(self.seats)  # 0, unless the game was joined in this round
        for n in self.seats[already_played:]:  # ukai.turn-order
            self.seat = (self.options["first_seat"] + n) % len(self.seats)
            self.turn += 1
            is_skipped = self.resting == self.seat or not self.steps()
            if self.resting == self.seat:  # ukai.eyes-timing
                self.resting = None
                self.tell("turn-skipped", why="peeked")
            elif is_skipped:  # ukai.arrived, ukai.blocked
                has_arrived = self.boats[self.seat] == "goal"
                self.tell("turn-skipped", why="arrived" if has_arrived else "blocked")
            else:  # ukai.must-sail
                self.tell("turn-began")
                yield from self.sail((yield self.choice("sailing", "sail", self.steps())))
            if not self.torches:  # ukai.last-torch
                return "dancing-boat"
            if set(self.boats) == {"goal"}:  # ukai.all-arrived
                return "all-arrived"
        self.put_out("skipped" if is_skipped else "round")  # ukai.torch, ukai.torch-when-skipped
        return None if self.torches else "dark"  # ukai.game-end

    def put_out(self, why):
        self.torches -= 1
        self.announce("torch-went-out", left=self.torches, why=why)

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
        self.tell("sailed", origin=self.boats[self.seat], space=space)
        self.boats[self.seat] = space
        if space == "goal":  # ukai.goal
            return
        if space not in self.river:  # ukai.emptied-space
            self.tell("nothing-found", space=space)
            return
        if self.glimpse and self.glimpse["space"] == space:  # ukai.faces-on-demand
            self.glimpse = None
        else:
            yield self.reveal({"type": "flipping"}, space)
        card = self.river.pop(space)  # ukai.flip
        self.tell("card-flipped", space=space, card=card)
        self.carrying.append(card)
        yield from self.effect(card)
        self.carrying.pop()
        self.hands[self.seat].append(card)
        self.flipped[self.seat].append(card)
        self.tell("card-kept", card=card)
        if card in BONUS:  # ukai.bonus
            self.tell("bonus-earned", card=card)

    def effect(self, card):
        me, hand = self.seat, self.hands[self.seat]
        targets = {
            "peckish": [seat for seat in self.seats if seat != me and self.hands[seat]],
            "black-bass": sorted(set(hand)),
            "eyes": [space for space in self.steps() if space in self.river],
            "high-spirits": self.steps(),
        }.get(card)
        if targets is not None:  # ukai.no-target
            self.tell("choice-offered" if targets else "no-target", card=card)
        if card == "peckish" and targets:  # ukai.peckish, ukai.peckish-blind, ukai.arrived
            victim = int((yield self.choice("robbing", "rob", targets)))
            self.tell("victim-chosen", victim=victim)
            phase, cards = {"type": "stealing", "victim": victim}, self.hands[victim]
            drawn = f"stolen {self.rng.choice(cards)}"
            stolen = yield {"phase": phase, "odds": evenly("stolen", cards), "outcome": drawn}
            self.lose(victim, stolen, robber=me)
            hand.append(stolen)  # ukai.stolen-no-effect
            self.tell("card-stolen", victim=victim, card=stolen)
        if card == "black-bass" and targets:  # ukai.black-bass, ukai.bass-choice
            discarded = yield self.choice("discarding", "discard", targets)
            self.lose(me, discarded, robber=None)
            self.discards.append(discarded)
            self.tell("card-discarded", card=discarded)
        if card == "eyes" and targets:  # ukai.eyes, ukai.eyes-timing
            space = yield self.choice("eyeing", "peek", targets, "decline")
            if space == "decline":
                self.tell("declined", card=card)
            else:
                yield from self.peek(space)
        if card == "high-spirits" and targets:  # ukai.high-spirits, ukai.high-spirits-chain
            space = yield self.choice("sailing-on", "sail", targets, "decline")
            if space == "decline":
                self.tell("declined", card=card)
            else:
                yield from self.sail(space)
        if card == "dancing-boat":  # ukai.dancing-boat
            self.put_out("dancing-boat")

    def peek(self, space):
        self.tell("peek-chosen", space=space)
        yield self.reveal({"type": "peeking", "space": space}, space)
        self.glimpse = {"seat": self.seat, "space": space, "card": self.river[space]}
        self.tell("card-peeked", space=space, card=self.river[space])
        if self.options["peek_costs_turn"]:
            self.resting = self.seat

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

    # Scores

    def score(self, seat):
        """ukai.score, ukai.negative-score, ukai.most-fish"""
        points = sum(self.options["card_points"][card] for card in self.hands[seat])
        owned = self.flipped if self.options["bonus_goes_to"] == "drawer" else self.hands
        points += sum(card in BONUS for card in owned[seat])  # ukai.bonus-owner
        return points - self.penalty(seat) if self.is_over else points

    def penalty(self, seat):
        """ukai.penalty, ukai.penalty-amounts"""
        distance = 7 - row(self.boats[seat])
        return self.options["penalties"][distance - 1] if distance else 0

    def scores(self):
        return [self.score(seat) for seat in self.seats]

    def winners(self):
        """ukai.score, ukai.tie"""
        if not self.is_over:
            return None
        return [seat for seat in self.seats if self.score(seat) == max(self.scores())]

    # ukai.secrets. A viewer of None is a spectator.

    def announce(self, kind, **fields):
        self.events.append({"type": kind, **fields})

    def tell(self, kind, **fields):
        self.announce(kind, seat=self.seat, **fields)

    def events_seen_by(self, viewer):
        def is_hidden(event):
            knowers = [event[who] for who in ("seat", "victim") if who in event]
            return event["type"] in ("card-stolen", "card-peeked") and viewer not in knowers

        return [event | {"card": None} if is_hidden(event) else event for event in self.events]

    def view(self, viewer):
        def secret(fact, *knowers):
            return fact if viewer in knowers else fact | {"card": None}

        shown = [seat == viewer or self.is_over for seat in self.seats]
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
