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
        match action.split():
            case ["flip"]:  # fish.flip, fish.chip-at-setup
                self.chip, self.used_ms = False, 0
                self.pick_up("rigging", RIG_DICE)
            case ["roll", *dice]:
                self.in_air = dice
            case ["rolled", *faces]:  # fish.last-roll: they count before the timer is looked at
                self.showing.update(zip(self.in_air, faces, strict=True))
                self.in_air = []
                self.used_ms += self.options["roll_ms"]  # fish.paced
                if self.phase == "rigging":
                    self.judge_rig()
                elif "snag" in self.showing.values() and not self.chip:  # fish.fishing-snag
                    self.pick_up("rigging", RIG_DICE)
            case ["fish"]:  # fish.partial-rig, fish.fishing-is-free
                self.pick_up("fishing", ["red", "white"])
            case ["stop"]:  # fish.stop
                self.score(self.catch())
            case ["caught", points]:  # fish.reported-catch
                self.score(int(points))
            case ["clock", _, ms]:  # fish.clock
                self.used_ms = max(self.used_ms, int(ms))
            case ["take", points, "from", seat]:
                self.take(int(points), int(seat))
                self.settle()
        if self.timer_runs() and not self.in_air and self.used_ms >= self.options["turn_ms"]:
            self.score(self.catch())  # fish.timer

    def pick_up(self, phase, dice):
        self.phase, self.dice, self.showing = phase, dice, {}

    def judge_rig(self):
        faces = list(self.showing.values())
        triple = any(faces.count(part) >= 3 for part in PARTS)  # fish.chip-counts-kept
        snagged = "snag" in faces and not self.chip  # fish.ignored-snag
        if triple and snagged:  # fish.triple-with-snag
            self.chip = self.options["triple_with_snag"] != "snag-wins"
            snagged = self.options["triple_with_snag"] != "chip-saves"
        elif triple:  # fish.chip, fish.chip-lifetime
            self.chip = True
        if snagged:  # fish.rig-snag, fish.snag-beats-rig
            self.pick_up("rigging", RIG_DICE)
        elif set(faces) == PARTS:  # fish.full-rig
            self.pick_up("fishing", FISH_DICE)

    def score(self, catch):
        self.sheet[self.seat]["boxes"].append(catch)  # fish.catch
        self.sheet[self.seat]["total"] += catch
        if self.options["lucky_seven"] and catch == 7 and self.others():  # fish.lucky-seven
            held = sum(self.scores()[seat] for seat in self.others())
            # fish.lucky-seven-debt, fish.lucky-seven-short
            self.owed = 7 if self.options["negative_totals"] else min(7, held)
        self.settle()

    def settle(self):
        held = {seat: self.scores()[seat] for seat in self.others() if self.scores()[seat] > 0}
        if self.options["negative_totals"]:
            if len(self.others()) == 1:  # fish.lucky-seven-debt
                self.take(self.owed, self.others()[0])
        elif len(held) == 1 or sum(held.values()) <= self.owed:  # fish.lucky-seven-split
            for seat, points in held.items():
                self.take(min(points, self.owed), seat)
        if self.owed:
            self.pick_up("taking", [])
        elif all(len(line["boxes"]) == self.options["rounds"] for line in self.sheet):
            self.pick_up("over", [])  # fish.game-end
        else:  # fish.turn-order
            self.pick_up("ready", [])
            self.seat = (self.seat + 1) % len(self.seats)
            self.turn += 1
            self.round += self.seat == self.options["first_seat"]

    def take(self, points, victim):
        """fish.lucky-seven-split: totals change, and boxes do not."""
        self.owed -= points
        self.sheet[self.seat]["taken"] += points
        self.sheet[self.seat]["total"] += points
        self.sheet[victim]["lost"] += points
        self.sheet[victim]["total"] -= points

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

    def view(self):
        """There are no secrets, so this is what every seat and a spectator know."""
        phase = {"type": self.phase}
        if self.phase == "taking":
            phase["owed"] = self.owed
        if self.phase == "fishing":
            phase["dice"] = self.dice
        if self.timer_runs():
            faces = [self.showing[die] for die in self.dice if die in self.showing]
            phase["faces"] = [int(face) if face.isdigit() else face for face in faces]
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
