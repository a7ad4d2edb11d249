"""Any options, sheet, phase and action, drawn from a source of integers and choices."""

from functools import cached_property

from rulebook import fish_or_cut_bait as fish
from rulebook.fish_or_cut_bait import Die, Face
from tests.proofs.fish_or_cut_bait.theorems import LUCKY, RIG, RODS, Unread, subsets

FACES, FLAG = tuple(Face), (False, True)


def unconverted(cls, **fields):
    """Converters want plain ints. The ranges drawn here hold all that they let through."""
    value = object.__new__(cls)
    for name, field in fields.items():
        object.__setattr__(value, name, field)
    return value


def _when_read(name, options):
    return cached_property(lambda self: self.source.choice(name, options))


class Options(fish.Config):
    """An option is drawn when it is first read, so a path that ignores it covers every value."""

    lucky_seven = _when_read("lucky_seven", FLAG)
    negative_totals = _when_read("negative_totals", FLAG)
    triple_with_snag = _when_read("triple_with_snag", tuple(fish.TripleWithSnag))

    # Only `check` reads the dice, and a landing that any dice allow, some of these allow too.
    rig_dice = (FACES,) * 4

    @cached_property
    def fish_dice(self):
        return tuple((Face.SNAG, self.source.integer(f"side_{n}", 0)) for n in range(3))


def config(source, players):
    return unconverted(
        Options,
        source=source,
        players=players,
        first_seat=source.integer("first_seat", 0, players - 1),
        rounds=source.integer("rounds", 1),
        turn_ms=source.integer("turn_ms", 1),
        roll_ms=source.integer("roll_ms", 0),
    )


def sheet(source, players):
    """One box stands for the sum of a seat's boxes, to which the reducer only appends."""
    names = ("boxes", "taken", "lost", "total")
    lines = [[source.integer(f"{name}_{seat}") for name in names] for seat in range(players)]
    return tuple(fish.Line((boxes,), *rest) for boxes, *rest in lines)


def phase(source, kind, action_kind):
    if kind is fish.Taking:
        return kind(source.integer("owed", 1, LUCKY))
    if kind in (fish.Ready, fish.Over):
        return kind()
    in_air = kind is fish.InAir
    rods = {fish.Rigging: [RIG], fish.Fishing: RODS, fish.InAir: [RIG, *RODS]}[kind]
    dice, showing = source.choice("dice", rods), source.choice("showing", FLAG)
    thrown = source.choice("thrown", subsets(dice) if showing else [dice]) if in_air else ()
    chip, used_ms = source.choice("chip", FLAG), source.integer("used_ms", 0)
    shown = dice if showing else ()
    if dice == RIG:
        read = action_kind is (fish.Rolled if in_air else fish.Fish)
        faces = tuple(
            source.choice(f"shows_{die}", FACES) if read and die not in thrown else Unread()
            for die in shown
        )
        table = fish.Rigging(faces, chip, used_ms)
    else:
        faces = tuple(_face(source, f"shows_{die}", [Face.SNAG]) for die in shown)
        table = fish.Fishing(dice, faces, chip, used_ms)
    return fish.InAir(table, thrown) if in_air else table


def action(source, kind, now):
    if kind is fish.Roll:
        return source.choice("roll", ROLLS)
    if kind is fish.Rolled:
        count = source.choice("count", range(1, 5))
        fits = type(now) is fish.InAir and count == len(now.dice)
        faces = (_face(source, f"lands_{n}", FACES) if fits else Unread() for n in range(count))
        return unconverted(kind, faces=tuple(faces))
    return unconverted(kind, **{name: source.integer(f"its_{name}", 0) for name in NUMBERS[kind]})


def _face(source, name, words):
    return source.choice(f"{name}_word", [None, *words]) or source.integer(name, 0)


ROLLS = [fish.Roll(dice) for dice in subsets(tuple(Die))]
NUMBERS = {
    fish.Flip: (),
    fish.Fish: (),
    fish.Stop: (),
    fish.Take: ("points", "seat"),
    fish.Caught: ("points",),
    fish.Clock: ("turn", "elapsed_ms"),
}
