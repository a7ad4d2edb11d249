"""Random options, positions and moves for the state machine. Only the model is consulted.

Uniform play seldom gets to fish or catches exactly 7, and a long game would take thousands of
rolls. So these choices mostly build a rig, or report a whole turn with `caught`.
"""

from math import ceil

from tests.fish_or_cut_bait.model import DEFAULTS, PARTS, RIG_DICE
from tests.support.machines import within

RIG_FACES = ["pole", "lure", "bobber", "boat", "snag", "blank"]
# Triples, with and without a snag, are rare on other dice.
LOADED = [["pole"] * 4 + ["lure", "bobber"]] * 3 + [["snag"] * 4 + ["boat"] * 2]
BIGGEST_CATCH = 297


def random_options(rng):
    """Each option is either left at its default, or set anywhere in its range."""
    players = rng.choice([rng.randint(1, 4), rng.randint(1, 12), within(rng, 1, 12)])
    any_rig_dice = [rng.choices(RIG_FACES, k=6) for _ in range(4)]
    fish = ["snag", *(within(rng, 0, 99) for _ in range(5))]
    possible = {
        "first_seat": rng.randrange(players),
        "rounds": within(rng, 1, 100),
        "turn_ms": within(rng, 1, 3_600_000),
        "negative_totals": rng.random() < 0.6,
        "triple_with_snag": rng.choice(["chip-and-reroll", "chip-saves", "snag-wins"]),
        "rig_dice": rng.choice([LOADED, any_rig_dice, DEFAULTS["rig_dice"]]),
        "fish_dice": [rng.choices(fish, k=6) for _ in range(3)],
    }
    options = {name: value for name, value in possible.items() if rng.random() < 0.7}
    if rng.random() < 0.5:
        options["roll_ms"] = ceil((DEFAULTS | options)["turn_ms"] / within(rng, 1, 1000))
    if rng.random() < 0.8:
        options["lucky_seven"] = True
    return options | {"players": players}


def random_position(rng, given):
    """The keywords of `fish.position` for one of the last twenty turns of a game."""
    options = DEFAULTS | given
    players, turns = options["players"], options["players"] * options["rounds"]
    boxes = [[] for _ in range(players)]
    # With mostly empty boxes, the totals stay so low that Lucky 7 can run short.
    share_empty = rng.choice([0.2, 1 - 1 / turns])
    for turn in range(max(turns - rng.randint(1, 20), 0)):
        catch = 0 if rng.random() < share_empty else rng.choice([1, 2, 3, 5, 8, 15])
        boxes[(options["first_seat"] + turn) % players].append(catch)
    return {"boxes": boxes}


def interesting_move(rng, model, moves):
    share_of_turns_rolled = 0.15 + 0.04 * model.seat  # few games have the high seats
    if model.phase == "ready" and rng.random() > share_of_turns_rolled:
        return f"caught {interesting_catch(rng, model)}"
    if model.timer_runs() and rng.random() < 0.05:
        return clock_reading(rng, model)
    if rng.random() < 0.1 or not model.timer_runs():
        return rng.choice(moves)
    if not model.showing:
        return "roll " + " ".join(model.dice)
    if model.phase == "fishing":
        timeout = f"clock {model.turn} {model.options['turn_ms']}"
        return rng.choice(["stop", timeout] if model.catch() == 7 else moves)
    if "fish" in moves and rng.random() < 0.5:
        return "fish"
    faces = [model.showing[die] for die in RIG_DICE]
    spare = [n for n, face in enumerate(faces) if face not in PARTS or face in faces[:n]]
    return "roll " + " ".join(RIG_DICE[n] for n in spare)


def interesting_landing(rng, model):
    """How the dice land, or a clock reading. A rig roll is often the luckiest of several."""
    if rng.random() < 0.05:
        return clock_reading(rng, model)
    if rng.random() < 0.4:
        return model.outcome()
    if model.phase == "fishing":
        return max((model.outcome() for _ in range(3)), key=adds_up_to_seven)
    wants_chip = not model.chip and rng.random() < 0.5

    def luck(landing):
        landed = dict(zip(model.in_air, landing.split()[1:], strict=True))
        parts = [face for face in (model.showing | landed).values() if face in PARTS]
        return max(map(parts.count, PARTS)) if wants_chip else len(set(parts))

    return max((model.outcome() for _ in range(20)), key=luck)


def adds_up_to_seven(landing):
    return sum(int(face) for face in landing.split() if face.isdigit()) == 7


def interesting_catch(rng, model):
    totals = model.scores()
    to_tie = min(max(totals) - totals[model.seat], BIGGEST_CATCH)
    if model.turn == len(totals) * model.options["rounds"] and rng.random() < 0.3:
        return to_tie
    usual, tiny = rng.randint(0, 15), rng.randint(0, 2)
    return rng.choices([7, usual, tiny, within(rng, 0, BIGGEST_CATCH)], weights=[6, 9, 4, 1])[0]


def clock_reading(rng, model):
    limit = model.options["turn_ms"]
    return f"clock {model.turn} {rng.choice([limit - 1, limit, limit + 1, rng.randrange(limit)])}"
