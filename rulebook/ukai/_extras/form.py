"""Ukai's options in words, for a form. It leaves out who plays and who starts."""

from rulebook._text.voice import Voice
from rulebook.render._form import Cell, Field, one_of
from rulebook.ukai import BonusGoesTo, Card, Config, EmptiedSpaces
from rulebook.ukai._names import card_name


def fields(config: Config, voice: Voice) -> list[Field]:
    say = voice.say
    cards = [Cell((card.value,), card_name(card, voice)) for card in Card]
    steps = [
        Cell((n,), voice.count("{n} step", "{n} steps", n + 1))
        for n in range(len(config.penalties))
    ]
    columns: dict[object, str] = {column: column for column in "abcde"}
    starts = [Cell((n,), say("Player {n}", n=n + 1), columns) for n in range(config.players)]
    return [
        Field(
            "card_points",
            say("The points of the cards"),
            say("The real points are in each card's corner."),
            [("", cards)],
        ),
        Field(
            "penalties",
            say("The penalties"),
            say("What it costs to end so many steps short of the goal."),
            [("", steps)],
        ),
        Field("torches", say("Torches")),
        Field("start_columns", say("Where the boats start"), rows=[("", starts)]),
        Field(
            "emptied_spaces",
            say("A space whose card is gone"),
            rows=one_of(
                {
                    EmptiedSpaces.OPEN: say("may be entered"),
                    EmptiedSpaces.CLOSED: say("may not be entered"),
                }
            ),
        ),
        Field("peek_costs_turn", say("A peek costs your next turn")),
        Field(
            "bonus_goes_to",
            say("A bonus point"),
            rows=one_of(
                {
                    BonusGoesTo.DRAWER: say("stays with whoever flipped its card"),
                    BonusGoesTo.HOLDER: say("goes with its card"),
                }
            ),
        ),
    ]
