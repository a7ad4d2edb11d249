"""Fish or Cut Bait, written naively from the rule sheet. It shares no code with the library."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product

RIG_DICE = ["1", "2", "3", "4"]  # fish.rig-dice
FISH_DICE = ["red", "white", "blue"]  # fish.fish-dice
PARTS = {"pole", "lure", "bobber", "boat"}
DEFAULTS = {
    "players": 2,
    "first_seat": 0,
    "rounds": 8,
    "turn_ms": 45_000,
    "roll_ms": 0,
    "lucky_seven": False,
    "negative_totals": False,
    "triple_with_snag": "chip-and-reroll",
    "rig_dice": [["pole", "pole", "lure", "bobber", "boat", "snag"]] * 4,
    "fish_dice": [[1, 2, 3, 4, 5, "snag"]] * 3,
}


@lru_cache(maxsize=64)
def landings(dice):
    """fish.dice-in-air: each die lands on each of its six faces with equal chance."""
    ways = Counter(product(*dice))
    return {"rolled " + " ".join(faces): Fraction(n, 6 ** len(dice)) for faces, n in ways.items()}


def as_data(faces):
    return [int(face) if face.isdigit() else face for face in faces]


class Model:
    """One game. `options` is a plain dict of the options to change. Actions are in notation."""

    def __init__(self, options, rng, position=None):
        options = DEFAULTS | options
        self.options, self.rng = options, rng
        dice = zip(RIG_DICE + FISH_DICE, options["rig_dice"] + options["fish_dice"], strict=True)
        self.faces = {die: tuple(map(str, faces)) for die, faces in dice}
        self.seats = range(options["players"])  # fish.players
        self.sheet = [{"boxes": [], "taken": 0, "lost": 0, "total": 0} for _ in self.seats]
        self.seat = options["first_seat"]  # fish.first-player
        self.turn = self.round = 1
        self.phase = "ready"
        self.dice, self.showing, self.in_air = [], {}, []
        self.chip, self.used_ms, self.owed = False, 0, 0
        self.events = []  # those of the last action
        if position:
            self.set_up(**position)

    def set_up(self, boxes):
        """Join a game at the start of a turn. There has been no Lucky 7."""
        for line, catches in zip(self.sheet, boxes, strict=True):
            line.update(boxes=list(catches), total=sum(catches))
        played = sum(map(len, boxes))
        self.turn, self.round = played + 1, played // len(self.seats) + 1
        self.seat = (self.seat + played) % len(self.seats)

    # What may happen now

    def to_act(self):
        return self.seat if self.moves() else None

    def moves(self):
        if self.phase == "over" or self.in_air:  # fish.game-end, fish.dice-in-air
            return []
        if self.phase == "ready":  # fish.flip
            return ["flip"]
        if self.phase == "taking":  # fish.lucky-seven-split, fish.lucky-seven-debt
            return [
                f"take {points} from {seat}"
                for seat in self.others()
                for points in range(1, self.owed + 1)
                if points <= self.scores()[seat] or self.options["negative_totals"]
            ]
        throws = [self.dice]  # fish.first-roll
        if self.showing:  # fish.reroll, fish.kept-dice, fish.fishing, fish.no-way-back
            throws = [some for n in (1, 2, 3, 4) for some in combinations(self.dice, n)]
        moves = ["stop"] + ["roll " + " ".join(dice) for dice in throws]  # fish.stop
        if PARTS & set(self.showing.values()) == {"pole", "lure", "bobber"}:  # fish.partial-rig
            moves.append("fish")
        return moves

    def accepts_report(self, report):
        match report.split():
            case ["caught", points]:  # fish.reported-catch
                return self.phase == "ready" and 0 <= int(points) <= 297
            case ["clock", turn, ms]:  # fish.clock
                return self.timer_runs() and int(turn) == self.turn and int(ms) >= 0

    def odds(self):
        return landings(tuple(self.faces[die] for die in self.in_air)) if self.in_air else {}

    def outcome(self):
        return "rolled " + " ".join(self.rng.choice(self.faces[die]) for die in self.in_air)

    # What an action does

    def play(self, action):
        self.events = []
        match action.split():
            case ["flip"]:  # fish.flip, fish.chip-at-setup
                self.tell("timer-flipped", turn=self.turn)
                self.chip, self.used_ms = False, 0
                self.pick_up("rigging", RIG_DICE)
            case ["roll", *dice]:
                self.tell("dice-thrown", dice=dice, again=bool(self.showing))
                self.in_air = dice
            case ["rolled", *faces]:  # fish.last-roll: they count before the timer is looked at
                self.land(faces)
            case ["fish"]:  # fish.partial-rig, fish.fishing-is-free
                self.go_fishing(["red", "white"])
            case ["stop"]:  # fish.stop
                self.end_turn("stopped")
            case ["caught", points]:  # fish.reported-catch
                self.tell("catch-reported", points=int(points))
                self.score(int(points))
            case ["clock", _, ms]:  # fish.clock
                self.used_ms = max(self.used_ms, int(ms))
                self.tell("clock-read", used_ms=self.used_ms)
            case ["take", points, "from", seat]:
                self.take(int(points), int(seat))
                self.settle()
        if self.timer_runs() and not self.in_air and self.used_ms >= self.options["turn_ms"]:
            self.end_turn("time-ran-out")  # fish.timer

    def pick_up(self, phase, dice):
        self.phase, self.dice, self.showing = phase, dice, {}

    def land(self, faces):
        self.showing.update(zip(self.in_air, faces, strict=True))
        self.used_ms += self.options["roll_ms"]  # fish.paced
        self.tell("dice-landed", dice=self.in_air, faces=as_data(faces), used_ms=self.used_ms)
        self.in_air = []
        if self.phase == "rigging":
            self.judge_rig()
        elif "snag" in self.showing.values() and self.chip:  # fish.ignored-snag
            self.tell("snag-ignored")
        elif "snag" in self.showing.values():  # fish.fishing-snag
            self.tell("catch-snagged")
            self.pick_up("rigging", RIG_DICE)

    def judge_rig(self):
        faces, ruling = list(self.showing.values()), self.options["triple_with_snag"]
        triples = [part for part in PARTS if faces.count(part) >= 3]  # fish.chip-counts-kept
        snagged = "snag" in faces and not self.chip  # fish.ignored-snag
        if triples and not self.chip and not (snagged and ruling == "snag-wins"):
            self.chip = True  # fish.chip, fish.chip-lifetime
            self.tell("chip-earned", part=triples[0])
            snagged = snagged and ruling == "chip-and-reroll"  # fish.triple-with-snag
        if snagged:  # fish.rig-snag, fish.snag-beats-rig
            has_rig = {"pole", "lure", "bobber"} <= set(faces)
            self.tell("rig-snagged", despite="triple" if triples else "rig" if has_rig else None)
            self.pick_up("rigging", RIG_DICE)
        elif "snag" in faces:
            self.tell("snag-ignored")
        elif set(faces) == PARTS:  # fish.full-rig
            self.go_fishing(FISH_DICE)

    def go_fishing(self, dice):
        self.tell("fishing-began", dice=dice)
        self.pick_up("fishing", dice)

    def end_turn(self, why):
        self.tell(why)
        if self.chip:  # fish.chip-lifetime
            self.tell("chip-returned")
        self.score(self.catch())

    def score(self, catch):
        line = self.sheet[self.seat]
        line["boxes"].append(catch)  # fish.catch
        line["total"] += catch
        self.tell("catch-scored", round=self.round, points=catch, total=line["total"])
        if self.options["lucky_seven"] and catch == 7:  # fish.lucky-seven
            held = sum(self.scores()[seat] for seat in self.others())
            # fish.lucky-seven-debt, fish.lucky-seven-short
            self.owed = 7 if self.options["negative_totals"] and self.others() else min(7, held)
            self.tell("lucky-seven", owed=self.owed)
        self.settle()

    def settle(self):
        held = {seat: self.scores()[seat] for seat in self.others() if self.scores()[seat] > 0}
        if self.owed and self.options["negative_totals"]:
            if len(self.others()) == 1:  # fish.lucky-seven-debt
                self.take(self.owed, self.others()[0])
        elif self.owed and (len(held) == 1 or sum(held.values()) <= self.owed):
            for seat, points in held.items():  # fish.lucky-seven-split
                self.take(min(points, self.owed), seat)
        if self.owed:
            self.pick_up("taking", [])
        elif all(len(line["boxes"]) == self.options["rounds"] for line in self.sheet):
            self.pick_up("over", [])  # fish.game-end
            ending = {"scores": self.scores(), "winners": self.winners()}
            self.events.append({"type": "game-ended", **ending})
        else:  # fish.turn-order
            self.pick_up("ready", [])
            self.seat = (self.seat + 1) % len(self.seats)
            self.turn += 1
            self.round += self.seat == self.options["first_seat"]
            self.tell("turn-began", turn=self.turn, round=self.round)

    def take(self, points, victim):
        """fish.lucky-seven-split: totals change, and boxes do not."""
        mine, theirs = self.sheet[self.seat], self.sheet[victim]
        self.owed -= points
        mine["taken"] += points
        mine["total"] += points
        theirs["lost"] += points
        theirs["total"] -= points
        totals = {"total": mine["total"], "victim_total": theirs["total"]}
        self.tell("points-taken", victim=victim, points=points, **totals)

    # What can be seen

    def others(self):
        return [seat for seat in self.seats if seat != self.seat]

    def timer_runs(self):
        return self.phase in ("rigging", "fishing")

    def catch(self):
        """fish.catch, fish.ignored-snag"""
        return sum(int(face) for face in self.showing.values() if face.isdigit())

    def scores(self):
        return [line["total"] for line in self.sheet]

    def winners(self):
        """fish.game-end, fish.tie"""
        if self.phase != "over":
            return None
        return [seat for seat in self.seats if self.scores()[seat] == max(self.scores())]

    def tell(self, kind, **fields):
        self.events.append({"type": kind, "seat": self.seat, **fields})

    def events_seen_by(self, viewer):
        return self.events

    def view(self):
        """There are no secrets, so this is what every seat and a spectator know."""
        phase = {"type": self.phase}
        if self.phase == "taking":
            phase["owed"] = self.owed
        if self.phase == "fishing":
            phase["dice"] = self.dice
        if self.timer_runs():
            phase["faces"] = as_data(self.showing[die] for die in self.dice if die in self.showing)
            phase |= {"chip": self.chip, "used_ms": self.used_ms}
        if self.in_air:
            phase = {"type": "in-air", "before": phase, "dice": self.in_air}
        return {
            "turn": self.turn,
            "round": self.round,
            "active": self.seat,
            "sheet": self.sheet,
            "phase": phase,
            "catch": 0 if self.in_air else self.catch(),  # fish.stop: what it would score now
        }
