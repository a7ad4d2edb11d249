"""Any options, score sheet, phase and action, built from the integers and choices of a source."""

from functools import cached_property

from rulebook import fish_or_cut_bait as fish
from rulebook.fish_or_cut_bait import Die, Face
from tests.proofs.fish_or_cut_bait.theorems import FISH_DICE_SETS, LUCKY, RIG_DICE, subsets
from tests.proofs.proxy import Only, Proxy, built_from

FACES = tuple(Face)
NO_OR_YES = (False, True)
EVERY_ROLL = [fish.Roll(dice) for dice in subsets(tuple(Die))]
# A game has at most 100 rounds, so a seat that is about to score has at most 99 boxes.
EVERY_BOX_COUNT = range(100)


class AnyDie(Proxy):
    """The six sides of a die. It may or may not have any face that suits its kind."""

    def __init__(self, source, name):
        self.source = source
        self.name = name
        self.answers = []

    def __contains__(self, face):
        is_rig_die = self.name in RIG_DICE
        suits = type(face) is Face if is_rig_die else type(face) is not Face or face is Face.SNAG
        if not suits:
            return False
        # `check` runs again inside `apply`, and has to get the same answer.
        for asked, answer in self.answers:
            if asked is face:
                return answer
        answer = self.source.choice(f"die_{self.name}_has_{len(self.answers)}", NO_OR_YES)
        self.answers.append((face, answer))
        return answer


class AnyOptions(Only):
    """An option is chosen when it is first read, so a path that ignores it covers every value."""

    __class__ = fish.Config  # for `isinstance`

    @cached_property
    def lucky_seven(self):
        return self.source.choice("lucky_seven", NO_OR_YES)

    @cached_property
    def negative_totals(self):
        return self.source.choice("negative_totals", NO_OR_YES)

    @cached_property
    def triple_with_snag(self):
        return self.source.choice("triple_with_snag", tuple(fish.TripleWithSnag))

    @cached_property
    def rig_dice(self):
        return tuple(AnyDie(self.source, die) for die in RIG_DICE)

    @cached_property
    def fish_dice(self):
        return tuple(AnyDie(self.source, die) for die in FISH_DICE_SETS[-1])


def config(source, players):
    return AnyOptions(
        source=source,
        players=players,
        first_seat=source.integer("first_seat", 0, players - 1),
        rounds=source.integer("rounds", 1),
        turn_ms=source.integer("turn_ms", 1),
        roll_ms=source.integer("roll_ms", 0),
    )


class AnyBoxes(Proxy):
    """A seat's boxes. Their number is chosen when it first matters, and none of them can be read.

    The reducer copies them into a real tuple, which cannot refuse to be counted or sliced. So one
    box cannot stand for several, and each number of boxes needs a path of its own.
    """

    def __init__(self, source, seat, counts):
        self.source = source
        self.seat = seat
        self.counts = counts

    @cached_property
    def boxes(self):
        count = self.source.choice(f"boxes_{self.seat}", self.counts)
        return tuple(Proxy() for _ in range(count))

    def __len__(self):
        return len(self.boxes)

    def __iter__(self):
        return iter(self.boxes)


def sheet(source, players, box_counts):
    return tuple(
        fish.Line(
            boxes=AnyBoxes(source, seat, box_counts),
            taken=source.integer(f"taken_{seat}"),
            lost=source.integer(f"lost_{seat}"),
            total=source.integer(f"total_{seat}"),
        )
        for seat in range(players)
    )


def phase(source, kind, real_rig_faces=False):
    """Any phase of this class.

    The rig dice can show 1,296 combinations. Most actions never look at them, so unless
    `real_rig_faces` is true, they show faces that cannot be read.
    """
    if kind is fish.Taking:
        return kind(source.integer("owed", 1, LUCKY))
    if kind in (fish.Ready, fish.Over):
        return kind()

    dice_sets = {
        fish.Rigging: [RIG_DICE],
        fish.Fishing: FISH_DICE_SETS,
        fish.InAir: [RIG_DICE, *FISH_DICE_SETS],
    }
    dice = source.choice("dice", dice_sets[kind])
    showing = source.choice("showing", [(), dice])
    thrown = ()
    if kind is fish.InAir:
        thrown = source.choice("thrown", subsets(dice) if showing else [dice])
    chip = source.choice("chip", NO_OR_YES)
    used_ms = source.integer("used_ms", 0)

    def rig_face(die):
        # What a thrown die showed before is about to be replaced.
        is_real = real_rig_faces and die not in thrown
        return source.choice(f"shows_{die}", FACES) if is_real else Proxy()

    if dice == RIG_DICE:
        timed = fish.Rigging(tuple(map(rig_face, showing)), chip, used_ms)
    else:
        faces = tuple(_word_or_number(source, f"shows_{die}", [Face.SNAG]) for die in showing)
        timed = fish.Fishing(dice, faces, chip, used_ms)
    return fish.InAir(timed, thrown) if kind is fish.InAir else timed


_NUMBER_FIELDS = {
    fish.Flip: (),
    fish.Fish: (),
    fish.Stop: (),
    fish.Take: ("points", "seat"),
    fish.Caught: ("points",),
    fish.Clock: ("turn", "elapsed_ms"),
}


def action(source, kind, phase):
    """Any action of this class, whether it is legal in the phase or not."""
    if kind is fish.Roll:
        return source.choice("roll", EVERY_ROLL)
    if kind is fish.Rolled:
        count = source.choice("count", range(1, 5))
        if type(phase) is fish.InAir and count == len(phase.dice):
            faces = [_word_or_number(source, f"lands_{n}", FACES) for n in range(count)]
        else:  # it has to be refused whatever its faces are
            faces = [Proxy() for _ in range(count)]
        return built_from(kind, faces=tuple(faces))
    numbers = {name: source.integer(f"action_{name}", 0) for name in _NUMBER_FIELDS[kind]}
    return built_from(kind, **numbers)


def _word_or_number(source, name, words):
    word = source.choice(f"{name}_word", [None, *words])
    return source.integer(name, 0) if word is None else word
