"""How to play Fish or Cut Bait, under any house rules."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from rulebook._core.text.voice import Voice
from rulebook._present.paint import INK, box, diagram, icon, label
from rulebook.extras import Block, Bold, Diagram, Items, Line, Part, Table
from rulebook.fish_or_cut_bait import Config, Die, Face, TripleWithSnag
from rulebook.fish_or_cut_bait._components import FISH_DICE, RIG_DICE
from rulebook.fish_or_cut_bait._dice import rolls_left
from rulebook.fish_or_cut_bait._names import word
from rulebook.fish_or_cut_bait._present.art import ART, colour_of
from rulebook.fish_or_cut_bait._teach.lesson_examples import RigCase, catch_example, rig_example

_FEWEST_COLUMNS = 6  # of a blank score sheet


def lesson(config: Config, voice: Voice) -> Iterator[Part]:
    say = voice.say
    yield Part(
        say("Setting up"),
        [
            _what_you_need(config, voice),
            rounds(config, voice),
        ],
        "players first-player turn-order",
    )
    yield Part(
        say("Your turn"),
        [time_limit(config, voice), say("First build a rig, and then go fishing.")],
        "flip timer paced fishing-is-free",
    )
    yield Part(
        say("Build a rig"),
        [
            say(
                "Roll all four rig dice. Keep any that you like and roll the rest again, as often"
                " as you like. You may roll a die that you kept earlier. After each roll, look at"
                " all four:"
            ),
            _rig_cases(config, voice),
            voice.paragraph(
                [
                    say(
                        "Every turn begins without the chip. Once you have it, it protects you from"
                        " every snag until the turn ends: a snag just lies there, and you may roll"
                        " it again."
                    ),
                    say("Without the chip, a snag spoils even a partial rig."),
                    triple_with_snag(config, voice),
                ]
            ),
        ],
        "first-roll reroll kept-dice rig-snag chip chip-counts-kept chip-lifetime chip-at-setup"
        " ignored-snag triple-with-snag partial-rig snag-beats-rig full-rig",
    )
    yield Part(
        say("Go fishing"),
        [
            say(
                "Roll the fish dice: red and white with a partial rig, and blue as well with a full"
                " one. Each shows the points of a fish. Keep any that you like and roll the rest"
                " again, as often as you dare."
            ),
            say(
                "If a snag shows and you have no chip, you lose all your fish and your rig. Start"
                " again with the four rig dice, in the time that is left. Nothing else takes you"
                " back to building a rig."
            ),
        ],
        "fishing fishing-snag no-way-back",
    )
    yield Part(
        say("Score your catch"),
        [
            say(
                "Your turn ends when you choose to stop, or when your time is up. Dice that you"
                " threw in time still count, and so does a snag among them. Add up the fish dice"
                " that show. Write that in this round's box, and add it to your total. If you were"
                " not fishing, your catch is 0."
            ),
            *_a_catch(config, voice),
        ],
        "stop last-roll catch",
    )
    if config.lucky_seven:
        taught = "lucky-seven lucky-seven-short lucky-seven-split lucky-seven-debt"
        yield Part(say("Lucky 7"), [lucky_seven(config, voice)], taught)
    yield Part(
        say("Who wins"),
        [say("After the last round, the highest total wins. Players who tie for it all win.")],
        "game-end tie",
    )
    if not config.lucky_seven and config.players > 1:
        yield Part(say("A variant: Lucky 7"), [lucky_seven(config, voice)])
    yield _aid(config, voice)
    yield _score_sheet(config, voice)


def _what_you_need(config: Config, voice: Voice) -> str:
    if config.roll_ms:
        return voice.say(
            "You need the four brown rig dice, three fish dice, the snag-free chip and a score"
            " sheet. Write everyone's name on the sheet, and choose who goes first."
        )
    return voice.say(
        "You need the four brown rig dice, three fish dice, the snag-free chip, the timer and a"
        " score sheet. Write everyone's name on the sheet, and choose who goes first."
    )


def rounds(config: Config, voice: Voice) -> str:
    return voice.count(
        "The game lasts {n} round, in which everyone has one turn.",
        "The game lasts {n} rounds, in each of which everyone has one turn.",
        config.rounds,
    )


def time_limit(config: Config, voice: Voice) -> str:
    if config.roll_ms:
        return voice.count(
            "Play without the timer. Each turn has at most {n} roll.",
            "Play without the timer. Each turn has at most {n} rolls, of any dice.",
            rolls_left(config, 0, config.roll_ms),
        )
    seconds = format(config.turn_ms / 1000, ".10g")
    return voice.count(
        "Flip the timer. Your time for the whole turn is {seconds} second.",
        "Flip the timer. Your time for the whole turn is {seconds} seconds.",
        1 if seconds == "1" else 2,
        seconds=seconds,
    )


def _rig_cases(config: Config, voice: Voice) -> Table:
    say = voice.say
    cases: list[tuple[RigCase, str, str]] = [
        (
            "snag",
            say("A snag (a boot)"),
            say("Unless you have the chip, roll all four again."),
        ),
        (
            "triple",
            say("Three of a kind"),
            say("Take the snag-free chip, and roll on. Three snags earn nothing."),
        ),
        (
            "partial",
            say("Pole, lure and bobber"),
            say("This is a partial rig. Go fishing with two dice, or roll on for the boat."),
        ),
        (
            "full",
            say("Pole, lure, bobber and boat"),
            say("This is a full rig. Go fishing with three dice."),
        ),
    ]
    rows: list[list[Line]] = []
    for case, name, then in cases:
        faces = rig_example(config, case)
        picture = _dice(RIG_DICE, faces, voice) if faces else ""
        rows.append([[picture, Bold(name)], then])
    return Table([say("If they show"), say("Then")], rows)


def triple_with_snag(config: Config, voice: Voice) -> str:
    match config.triple_with_snag:
        case TripleWithSnag.CHIP_AND_REROLL:
            return voice.say(
                "Three of a kind beside a snag earns the chip, but roll all four again."
            )
        case TripleWithSnag.CHIP_SAVES:
            return voice.say("Three of a kind beside a snag earns the chip, and the dice stay.")
        case TripleWithSnag.SNAG_WINS:
            return voice.say("Three of a kind beside a snag earns no chip: roll all four again.")
        case _:
            assert_never(config.triple_with_snag)


def lucky_seven(config: Config, voice: Voice) -> str:
    taking = voice.say(
        "A catch of exactly 7 scores as usual, and you also take 7 points from the other players'"
        " totals, divided as you like."
    )
    if config.negative_totals:
        return voice.paragraph([taking, voice.say("A total may fall below zero.")])
    short = voice.say("No total falls below zero: if they have fewer than 7, take what they have.")
    return voice.paragraph([taking, short])


def _a_catch(config: Config, voice: Voice) -> list[Block]:
    example = catch_example(config)
    if example is None:
        return []
    faces, catch = example
    listed = voice.listed(word(face, voice) for face in faces)
    return [
        [_dice(FISH_DICE[: len(faces)], faces, voice)],
        voice.say("For example, {faces} are a catch of {n}.", faces=listed, n=catch),
    ]


def _dice(dice: Sequence[Die], faces: Sequence[Face | int], voice: Voice) -> Diagram:
    parts = []
    for n, (die, face) in enumerate(zip(dice, faces, strict=True)):
        x = 18 + 34 * n
        parts.append(box(x - 15, 2, 30, 30, colour_of(die), INK))
        parts.append(
            label(x, 23, face, INK, 17) if isinstance(face, int) else icon(ART[face], x, 17, 22)
        )
    return diagram(34 * len(dice) + 2, 34, voice.listed(word(face, voice) for face in faces), parts)


def faces_of(dice: Sequence[Die], config: Config, voice: Voice) -> Table:
    rows = [
        [
            voice.say("Rig die {n}", n=die) if die in RIG_DICE else word(die, voice),
            voice.listed(word(face, voice) for face in sides),
        ]
        for die, sides in zip(Die, config.rig_dice + config.fish_dice, strict=True)
        if die in dice
    ]
    return Table([voice.say("Die"), voice.say("Faces")], rows)


def _aid(config: Config, voice: Voice) -> Part:
    say = voice.say
    steps = Items(
        [
            time_limit(config, voice),
            say("Roll the rig dice until you have a rig."),
            say("Roll the fish dice. A snag without the chip sends you back to the rig dice."),
            say("Stop, or run out of time, and score the fish that show."),
            lucky_seven(config, voice) if config.lucky_seven else "",
        ],
        numbered=True,
    )
    usual = Config()
    assumed = config.rig_dice == usual.rig_dice or config.fish_dice == usual.fish_dice
    note = say("No source shows every face of the dice. Where yours differ, play with yours.")
    blocks: list[Block] = [
        steps,
        _rig_cases(config, voice),
        faces_of(list(Die), config, voice),
        note if assumed else "",
    ]
    return Part(say("At a glance"), blocks, "rig-dice fish-dice", own_page=True)


def _score_sheet(config: Config, voice: Voice) -> Part:
    """A column for each player, so that any number of rounds fits the width of a page."""
    blank = [""] * max(config.players, _FEWEST_COLUMNS)
    rows = []
    for n in range(1, config.rounds + 1):
        rows += [[voice.say("Round {round}", round=n), *blank], [voice.say("total"), *blank]]
    return Part(voice.say("Score sheet"), [Table([voice.say("Name"), *blank], rows)], own_page=True)
