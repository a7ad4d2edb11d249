"""What is proved. Conditions are joined by & and |, which unlike `and` and `or` split no path."""

from functools import reduce
from itertools import combinations
from operator import and_

from rulebook.fish_or_cut_bait import Die, Face, Fishing, InAir, Over, Ready, Rigging, Taking

RIG = (Die.ONE, Die.TWO, Die.THREE, Die.FOUR)
RODS = ((Die.RED, Die.WHITE), (Die.RED, Die.WHITE, Die.BLUE))
LUCKY = 7

ADDS_UP = "each total is the boxes, plus taken, minus lost"
BALANCED = "what is taken is lost"
FLOOR = "no total is below 0 without negative_totals"
FORWARD = "time used never falls within a turn"
SHRINKS = "the measure falls, or on a clock report does not rise"


def every(truths):
    return reduce(and_, truths, True)


def totals(state):
    """Theorem 1, which is its own induction hypothesis."""
    sheet = state.sheet
    return {
        "a line per seat": len(sheet) == state.config.players,
        ADDS_UP: every(each.total == sum(each.boxes) + each.taken - each.lost for each in sheet),
        BALANCED: sum(each.taken for each in sheet) == sum(each.lost for each in sheet),
        FLOOR: state.config.negative_totals or every(each.total >= 0 for each in sheet),
    }


def progress(before, after, clock=False):
    """Theorem 2, for one action."""
    old, new = table_of(before.phase), table_of(after.phase)
    if type(before.phase) is Ready:
        forward = True
    elif new is not None:
        forward = old is not None and new.used_ms >= old.used_ms
    else:  # back at Ready, the same turn would start again from 0
        forward = type(after.phase) is not Ready or after.turn > before.turn
    was, now = measure(before, before.turn), measure(after, before.turn)
    falls = now <= was if clock else now < was
    unpaced = before.config.roll_ms == 0
    return {FORWARD: forward, SHRINKS: unpaced | (falls & (now >= 0))}


def measure(state, turn):
    """A bound on the moves and outcomes that are left in that turn, if it is paced."""
    phase, turn_ms = state.phase, state.config.turn_ms
    if type(phase) is Over or state.turn > turn:
        return 0
    if type(phase) is Taking:
        return phase.owed
    if type(phase) is Ready:
        return LUCKY + 3 * turn_ms + 4
    left = max(0, turn_ms - table_of(phase).used_ms)
    return LUCKY + 3 * left + {Rigging: 3, Fishing: 2, InAir: 1}[type(phase)]


def table_of(phase):
    table = phase.before if type(phase) is InAir else phase
    return table if type(table) in (Rigging, Fishing) else None


def in_play(table):
    return RIG if type(table) is Rigging else table.dice


def subsets(dice):
    return [some for n in range(1, 5) for some in combinations(dice, n)]


def well_formed(state):
    """What both theorems lean on. `unknowns.phase` draws every phase that meets it."""
    phase, table = state.phase, table_of(state.phase)
    holds = [state.turn >= 1]
    if type(phase) is Taking:
        holds += [phase.owed >= 1, phase.owed <= LUCKY]
    if table is not None:
        dice = in_play(table)
        holds += [table.used_ms >= 0, type(table.chip) is bool, len(table.faces) in (0, len(dice))]
        if type(phase) is InAir:
            holds += [phase.dice in (subsets(dice) if table.faces else [dice])]
        else:
            holds += [table.used_ms < state.config.turn_ms]
    if type(table) is Rigging:
        holds += [isinstance(face, Face | Unread) for face in table.faces]
    if type(table) is Fishing:
        holds += [dice in RODS, *(face is Face.SNAG or face >= 0 for face in table.faces)]
    return {"the phase is well formed": every(holds)}


class Unread:
    """Stands for any value that may be there: to compare, test, hash or index it is an error."""

    def __bool__(self, *_):
        raise TypeError("the reducer read a value that the proof left open")

    __eq__ = __hash__ = __bool__
