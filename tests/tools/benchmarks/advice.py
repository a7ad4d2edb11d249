"""How long advice takes at its worst: python -m tests.tools.benchmarks.advice"""

import subprocess
import sys
import time
from itertools import cycle, islice
from statistics import median

from rulebook import protocol

SPREAD = [[1, 2, 3, 4, 5, 6], [7, 14, 21, 28, 35, 42], [43, 55, 67, 79, 91, 99]]
FEW_AND_FAR = [[0, 0, 0, 10, 10, "snag"], [0, 0, 37, 37, 99, "snag"], [7, 7, 7, 7, 60, "snag"]]
UNEVEN_RIG = [
    ["pole", "lure", "bobber", "boat", "snag", "blank"],
    ["pole", "pole", "lure", "bobber", "boat", "blank"],
    ["pole", "lure", "bobber", "boat", "boat", "snag"],
    ["pole", "lure", "lure", "bobber", "snag", "blank"],
]
USUAL = {"lucky_seven": True}
HARD = {
    "an hour's turn, spread fish": {"rounds": 1, "turn_ms": 3_600_000, "fish_dice": SPREAD},
    "150 s, Lucky 7, spread fish": USUAL | {"turn_ms": 150_000, "fish_dice": SPREAD},
    "150 s, Lucky 7, few and far fish": USUAL | {"turn_ms": 150_000, "fish_dice": FEW_AND_FAR},
    "Lucky 7, few and far fish": USUAL | {"fish_dice": FEW_AND_FAR},
    "an hour's turn, Lucky 7": USUAL | {"turn_ms": 3_600_000},
    "one roll, Lucky 7, spread fish": USUAL | {"turn_ms": 3000, "fish_dice": SPREAD},
    "two rolls, 100 rounds, spread fish": {"turn_ms": 6000, "rounds": 100, "fish_dice": SPREAD},
    "everything at once, 2 players": USUAL
    | {"rounds": 100, "turn_ms": 3_600_000, "fish_dice": SPREAD, "rig_dice": UNEVEN_RIG},
    "everything at once, 12 players": USUAL
    | {"players": 12, "rounds": 100, "turn_ms": 3_600_000, "fish_dice": SPREAD}
    | {"rig_dice": UNEVEN_RIG},
}
FIRST_CHANCES = """
import ast, sys, time
from random import Random
from rulebook import bots, fish_or_cut_bait as fish
config = fish.Config(**ast.literal_eval(sys.argv[1]))
rounds_played = max(config.rounds - int(sys.argv[2]), 0)
state = fish.position(config, boxes=[[2] * rounds_played] * config.players)
began = time.process_time()
bots.win_chances(fish.view(state, 0), Random(0))
print(time.process_time() - began)
"""


def first_chances(options, rounds_left):
    """The seconds that the first call takes, in a new interpreter."""
    command = [sys.executable, "-c", FIRST_CHANCES, repr(options), str(rounds_left)]
    return float(subprocess.check_output(command))


def hints(configs):
    """The seconds for one hint from the master, on a server that serves these games in turn."""
    server = protocol.Server()

    def call(method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return server.handle(request)["result"]

    names = [call("new", config={"game": "fish-or-cut-bait"} | each)["match"] for each in configs]
    for name in names:
        call("play", match=name, seat=0, move="flip", at_ms=0)
        call("suggest", match=name, seat=0, bot="master")

    def one_hint(name):
        began = time.process_time()
        call("suggest", match=name, seat=0, bot="master")
        return time.process_time() - began

    return median(map(one_hint, islice(cycle(names), 400)))


if __name__ == "__main__":
    usual = median(first_chances(USUAL, 8) for _ in range(3))
    print(f"the first win_chances with Lucky 7 takes {usual:.2f} s", flush=True)
    for title, options in HARD.items():
        worst = max(first_chances(options, rounds_left) for rounds_left in (100, 4, 1))
        print(f"  {title:36} {worst / usual:5.2f} times as long", flush=True)
    # Each has other dice, and another length of game and of turn.
    many = [
        {"rounds": 1 + n, "turn_ms": 30_000 + 1000 * n, "fish_dice": [[1, 2, 3, 4, n, "snag"]] * 3}
        for n in range(20)
    ]
    print(f"a hint with 20 configs open takes {hints(many) / hints(many[7:8]):.2f} times as long")
