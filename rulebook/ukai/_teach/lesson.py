"""How to play Ukai, under any house rules."""

from collections.abc import Iterator
from typing import Final

from rulebook import ukai
from rulebook._core.text.voice import Voice, translatable
from rulebook._present.paint import INK, box, diagram, icon, label
from rulebook.extras import Block, Bold, Diagram, Items, Line, Part, Table
from rulebook.ukai import RIVER, Back, BonusGoesTo, Card, Column, Config, EmptiedSpaces, Space
from rulebook.ukai._components import BONUS_CARDS, ROWS
from rulebook.ukai._config import FEWEST_PLAYERS, MOST_PLAYERS
from rulebook.ukai._names import card_name
from rulebook.ukai._present.art import ART, art_of
from rulebook.ukai._reach import NEIGHBOURS
from rulebook.ukai._scoring import penalty

_EFFECTS: Final = {
    Card.PECKISH: translatable("Take one card, unseen, from any other player who has one."),
    Card.BLACK_BASS: translatable("Discard one card from your hand, face up. It may be a rock."),
    Card.EYES: translatable("You may look, in secret, at one card that you could sail to next."),
    Card.HIGH_SPIRITS: translatable("You may sail once more, and take that card too."),
    Card.DANCING_BOAT: translatable("Put out a torch at once."),
}
_PLACES: Final = (
    translatable("first"),
    translatable("second"),
    translatable("third"),
    translatable("fourth"),
    translatable("fifth"),
)
_FROM_THE_GOAL: Final = tuple(Space(f"{Column.A}{row}") for row in range(ROWS, -1, -1))
_WATER, _LAND = "#cfe2f3", "#e9dcc3"


def lesson(config: Config, voice: Voice) -> Iterator[Part]:
    say = voice.say
    yield Part(
        say("Setting up"),
        [
            _river(config, voice),
            Items(
                [
                    say(
                        "Shuffle the 30 cards, and lay them face down in six rows of five. This is"
                        " the river. One end is the bank, and the other is the goal."
                    ),
                    torches_to_lay(config, voice),
                    voice.paragraph(
                        [
                            say(
                                "Each player takes a black match as a fisherman, and puts it on the"
                                " bank."
                            ),
                            *starts(config, voice),
                        ]
                    ),
                    say(
                        "Play rock, paper, scissors. The winner goes first, and play goes"
                        " clockwise."
                    ),
                ],
                numbered=True,
            ),
        ],
        "players deck deal start start-columns first-player first-player-throws turn-order",
    )
    yield Part(
        say("Your turn"),
        [
            _steps(voice),
            say(
                "Sail one space: ahead, diagonally ahead, left or right. You may not go back,"
                " leave the river, walk along the bank or join another fisherman. You must sail if"
                " you can. If you cannot, you miss this turn."
            ),
            emptied(config, voice),
            say(
                "Turn over the card there, and show it. If it is a special card, do what it"
                " says. Then add it to your hand, and hold your hand so that nobody sees its backs."
            ),
            say(
                "A star on the back means four or five ayu, a rock or a special card. Plain cards"
                " have one to three ayu."
            ),
        ],
        "sail must-sail bank blocked emptied-space flip secrets",
    )
    yield Part(
        say("The special cards"),
        [
            Items(
                [[named(card, voice), say(": "), effect(card, config, voice)] for card in _EFFECTS]
            ),
            say(
                "If a card has nothing to act on, just keep it. A card that you steal has no"
                " effect. Black bass cannot discard a card that you turned over in this turn."
            ),
            bonus(config, voice),
        ],
        "peckish peckish-blind black-bass bass-choice eyes eyes-timing high-spirits"
        " high-spirits-chain dancing-boat no-target stolen-no-effect bonus bonus-owner",
    )
    yield Part(
        say("The goal and the torches"),
        [
            say(
                "From any space of the last row you may sail into the goal, which has room for"
                " everyone. There you take no more turns, but you can still be robbed."
            ),
            say(
                "When everyone has had a turn, the round is over: put out a torch, even if nobody"
                " could sail. The game ends when no torch is left, or everyone is in the goal."
            ),
        ],
        "goal arrived torch torch-when-skipped game-end last-torch all-arrived",
    )
    yield Part(
        say("Who wins"),
        [
            say(
                "Show your hand. Add up the points in the corners of its cards, and your bonus"
                " points. If you are not in the goal, count the steps forward that you still"
                " needed, and subtract the penalty:"
            ),
            penalties(config, voice),
            say(
                "The highest score wins, even if it is below zero. Players who tie for it all win."
            ),
        ],
        "penalty penalty-amounts score negative-score most-fish tie",
    )
    yield _aid(config, voice)


def torches_to_lay(config: Config, voice: Voice) -> str:
    return voice.count(
        "Lay out {n} torch: a red match.", "Lay out {n} torches: the red matches.", config.torches
    )


def starts(config: Config, voice: Voice) -> Iterator[str]:
    usual = config.start_columns == Config(players=config.players).start_columns
    counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1) if usual else [config.players]
    for players in counts:
        columns = config.replace(players=players, first_seat=0).start_columns
        places = voice.listed(voice.translate(_PLACES[_place(column)]) for column in columns)
        yield voice.say("{n} players use the {places} columns.", n=players, places=places)


def emptied(config: Config, voice: Voice) -> str:
    if config.emptied_spaces is EmptiedSpaces.OPEN:
        return voice.say("You may sail to a space whose card is gone, but you get nothing there.")
    return voice.say("You may not sail to a space whose card is gone.")


def effect(card: Card, config: Config, voice: Voice) -> str:
    costs = card is Card.EYES and config.peek_costs_turn
    return voice.paragraph(
        [
            voice.translate(_EFFECTS.get(card, "")),
            voice.say("If you look, you miss your next turn.") if costs else "",
            voice.say("It brings 1 bonus point.") if card in BONUS_CARDS else "",
        ]
    )


def bonus(config: Config, voice: Voice) -> str:
    if config.bonus_goes_to is BonusGoesTo.DRAWER:
        return voice.say(
            "A bonus point stays with whoever turned its card over, even if it is stolen or"
            " discarded."
        )
    return voice.say("A bonus point goes to whoever holds its card at the end.")


def penalties(config: Config, voice: Voice) -> Table:
    steps = [Space.GOAL.row - space.row for space in _FROM_THE_GOAL]
    costs = [penalty(config, space) for space in _FROM_THE_GOAL]
    is_guess = config.penalties == Config().penalties
    title = voice.say("Penalty (our guess)") if is_guess else voice.say("Penalty")
    return Table([voice.say("Steps"), *steps], [[title, *costs]])


def named(card: Card, voice: Voice) -> Line:
    name = card_name(card, voice)
    return [diagram(22, 22, name, [icon(ART[art_of(card)], 11, 11, 18)]), " ", Bold(name)]


def cards(config: Config, voice: Voice) -> list[Block]:
    say, is_guess = voice.say, config.card_points == Config().card_points
    rows: list[list[Line]] = [
        [
            named(card, voice),
            config.card_points[card],
            f"{card.copies}\N{NO-BREAK SPACE}★" if card.back is Back.MARKED else card.copies,
            effect(card, config, voice),
        ]
        for card in Card
    ]
    points = say("Points (our guess)") if is_guess else say("Points")
    notes = [
        say("★ means that the card has a star on its back."),
        say("The real points are in each card's bottom-left corner. Use those.")
        if is_guess
        else "",
    ]
    return [
        Table([say("Card"), points, say("Copies"), say("Effect")], rows),
        voice.paragraph(notes),
    ]


def _aid(config: Config, voice: Voice) -> Part:
    say = voice.say
    steps = Items(
        [
            say("Sail ahead, diagonally ahead, left or right."),
            say("Turn over the card, do what it says, and keep it."),
            say("If you are the last player of the round, put out a torch."),
        ],
        numbered=True,
    )
    own_sheet = say("If your rule sheet gives other penalties, use those.")
    blocks: list[Block] = [steps, *cards(config, voice), penalties(config, voice)]
    blocks.append(own_sheet if config.penalties == Config().penalties else "")
    return Part(say("At a glance"), blocks, "card-points", own_page=True)


def _place(column: str) -> int:
    return list(Column).index(Column(column))


def _river(config: Config, voice: Voice) -> Diagram:
    def at(space: Space) -> tuple[int, int]:
        return 8 + 30 * _place(space[0]), 6 + 22 * (Space.GOAL.row - space.row)

    parts = [box(8, 6, 146, 18, _LAND), label(81, 19, voice.say("goal"), INK, 12)]
    parts += [box(*at(space), 26, 18, _WATER, INK, radius=2) for space in RIVER]
    parts += [box(8, 160, 146, 34, _LAND), label(81, 191, voice.say("bank"), INK, 12)]
    for x, y in map(at, ukai.start(config).boats):
        parts.append(icon(ART["hull"], x + 13, y + 5, 22))
    for n in range(config.torches):
        parts.append(icon(ART["torch"], 172, 16 + n * min(22, 170 / config.torches), 18))
    return diagram(190, 200, voice.say("The table at the start"), parts)


def _steps(voice: Voice) -> Diagram:
    """Ask the rules which spaces are within reach."""
    here, parts = Space.C2, []
    for space in (space for space in RIVER if abs(space.row - here.row) <= 1):
        x, y = 6 + 30 * _place(space[0]), 6 + 24 * (here.row + 1 - space.row)
        near = space in NEIGHBOURS[here]
        parts.append(box(x, y, 26, 20, _WATER if near else "none", INK, radius=2))
        if near:
            parts.append(label(x + 13, y + 15, "✓", INK, 14))
        elif space is here:
            parts.append(icon(ART["hull"], x + 13, y + 7, 22))
    return diagram(158, 80, voice.say("The five spaces that a boat can sail to"), parts)
