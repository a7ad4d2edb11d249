"""What is proved by induction: that totals add up, and that time runs forward and runs out.

Each function returns claims, by name. `&`, `|` and `every` join them without splitting the path.
"""

from itertools import combinations

from rulebook.fish_or_cut_bait import Die, Face, Fishing, InAir, Over, Ready, Rigging, Taking
from tests.proofs.proxy import Proxy
from tests.proofs.terms import every

RIG_DICE = (Die.ONE, Die.TWO, Die.THREE, Die.FOUR)
FISH_DICE_SETS = ((Die.RED, Die.WHITE), (Die.RED, Die.WHITE, Die.BLUE))
FULL_RIG = {Face.POLE, Face.LURE, Face.BOBBER, Face.BOAT}
LUCKY = 7

ADDS_UP = "each total is the boxes, plus taken, minus lost"
BOXED = "a catch goes in a new box of the active seat, and no other box changes"
BALANCED = "what is taken is lost"
FLOOR = "no total is below 0 without negative_totals"
FORWARD = "time used never falls within a turn"
SHRINKS = "the work left falls, or on a clock report does not rise"
GOES_FISHING = "a full rig never stays on the table"


def active_seat(state):
    return (state.config.first_seat + state.turn - 1) % state.config.players


def totals_add_up(state):
    """For a state whose boxes are real. `totals_follow_the_boxes` carries it through a step."""
    lines = state.sheet
    return {ADDS_UP: every(*(it.total == sum(it.boxes) + it.taken - it.lost for it in lines))}


def totals_follow_the_boxes(before, after, catch=None):
    """Each total changes by just what its boxes, taken and lost do. Earlier boxes are not read."""
    boxed, adds_up = [], []
    active = active_seat(before)
    for seat, (old, new) in enumerate(zip(before.sheet, after.sheet, strict=True)):
        change = (new.taken - old.taken) - (new.lost - old.lost)
        if catch is not None and active == seat:
            *kept, last = new.boxes
            boxed += [list(map(id, kept)) == list(map(id, old.boxes)), last == catch]
            change += last
        else:
            boxed += [new.boxes is old.boxes]
        adds_up += [new.total == old.total + change]
    return {BOXED: every(*boxed), ADDS_UP: every(*adds_up)}


def sheet_is_sound(state):
    sheet = state.sheet
    return {
        "there is a line for each seat": len(sheet) == state.config.players,
        BALANCED: sum(line.taken for line in sheet) == sum(line.lost for line in sheet),
        FLOOR: state.config.negative_totals or every(*(line.total >= 0 for line in sheet)),
    }


def time_moves_on(before, after, is_clock_report=False):
    old, new = timed_part(before.phase), timed_part(after.phase)
    if type(before.phase) is Ready:
        forward = True
    elif new is not None:
        forward = old is not None and new.used_ms >= old.used_ms
    else:  # back at Ready, the same turn would start again from 0
        forward = type(after.phase) is not Ready or after.turn > before.turn
    was, now = work_left(before, before.turn), work_left(after, before.turn)
    falls = now <= was if is_clock_report else now < was
    unpaced = before.config.roll_ms == 0
    return {FORWARD: forward, SHRINKS: unpaced | (falls & (now >= 0))}


def work_left(state, turn):
    """A bound on the moves and outcomes that are left in that turn, if each roll uses up time.

    Each millisecond left allows for a `fish`, a roll and a landing. Lucky 7 adds up to seven takes.
    """
    phase, turn_ms = state.phase, state.config.turn_ms
    if type(phase) is Over or state.turn > turn:
        return 0
    if type(phase) is Taking:
        return phase.owed
    if type(phase) is Ready:
        return LUCKY + 3 * turn_ms + 4
    ms_left = max(0, turn_ms - timed_part(phase).used_ms)
    return LUCKY + 3 * ms_left + {Rigging: 3, Fishing: 2, InAir: 1}[type(phase)]


def no_full_rig_stays(before, after):
    """The proof of legality leaves out a full rig, so here is why it may."""
    old, new = timed_part(before.phase), timed_part(after.phase)
    if type(new) is not Rigging or (type(old) is Rigging and new.faces is old.faces):
        return {}
    return {GOES_FISHING: set(new.faces) != FULL_RIG}


def well_formed(state):
    """What the other claims rely on. `unknowns.phase` builds every phase that meets it."""
    phase, timed = state.phase, timed_part(state.phase)
    holds = [state.turn >= 1]
    if type(phase) is Taking:
        holds += [phase.owed >= 1, phase.owed <= LUCKY]
    if timed is not None:
        dice = RIG_DICE if type(timed) is Rigging else timed.dice
        holds += [timed.used_ms >= 0, type(timed.chip) is bool, len(timed.faces) in (0, len(dice))]
        if type(phase) is InAir:
            holds += [phase.dice in (subsets(dice) if timed.faces else [dice])]
        else:
            holds += [timed.used_ms < state.config.turn_ms]
    if type(timed) is Rigging:
        holds += [type(face) in (Face, Proxy) for face in timed.faces]
    if type(timed) is Fishing:
        holds += [dice in FISH_DICE_SETS, *(face is Face.SNAG or face >= 0 for face in timed.faces)]
    return {"the phase is well formed": every(*holds)}


def timed_part(phase):
    """The `Rigging` or `Fishing` that has the dice and the time used, if the timer is running."""
    timed = phase.before if type(phase) is InAir else phase
    return timed if type(timed) in (Rigging, Fishing) else None


def subsets(dice):
    return [some for size in range(1, 5) for some in combinations(dice, size)]
