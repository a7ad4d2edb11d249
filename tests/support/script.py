"""Playing games from notation, so that a test reads like a game."""

import re

from rulebook import IllegalAction, fish_or_cut_bait, ukai
from rulebook.ukai._teach.examples import backs_met


def lines(script):
    return [text.strip() for text in re.split(r"[;\n]", script) if text.strip()]


class Script:
    """A game in progress. `events` are those of the latest action."""

    def __init__(self, config, state=None):
        self.game = config.game
        self.start = self.state = state or self.game.start(config)
        self.actions = []
        self.events = ()

    def play(self, script):
        for text in lines(script):
            self.actions.append(self.game.parse_action(text))
            step = self.game.step(self.state, self.actions[-1])
            self.state, self.events = step.state, step.events
            self.state.validate()
        return self

    def refusal(self, text):
        """The rule and the message with which an action is refused."""
        action = self.game.parse_action(text)
        try:
            self.game.apply(self.state, action)
        except IllegalAction as error:
            violation = error.violation
        else:
            raise AssertionError(f"{text} is accepted")
        assert violation == self.game.check(self.state, action)
        return f"{violation.rule}: {violation.message}"

    def refused(self, text):
        return self.game.check(self.state, self.game.parse_action(text))

    def view(self, seat):
        return self.game.view(self.state, seat)

    def told(self, seat=None):
        return [str(self.game.event_for(event, seat)) for event in self.events]

    @property
    def rules(self):
        return [event.rule for event in self.events]

    @property
    def moves(self):
        return [str(move) for move in self.game.legal_moves(self.state)]

    @property
    def odds(self):
        return {str(outcome): weight for outcome, weight in self.game.chance_outcomes(self.state)}

    @property
    def to_act(self):
        return self.game.to_act(self.state)

    @property
    def scores(self):
        return self.game.scores(self.state)

    @property
    def result(self):
        return self.game.result(self.state)


def fish(script="", **options):
    return Script(fish_or_cut_bait.Config(**options)).play(script)


def river(script="", *, marked="", **options):
    """A game of Ukai, dealt so that the backs fit the script and the spaces in `marked`.

    The other plain backs lie nearest the bank.
    """
    backs = dict.fromkeys(marked.split(), "*") | backs_met(script)
    spare = iter("." * (13 - [*backs.values()].count(".")) + "*" * 17)
    for space in ukai.RIVER:
        backs[space] = backs.get(space) or next(spare)
    dealt = "".join(backs[space] for space in ukai.RIVER)
    deal = "".join(f"dealt {dealt[n : n + 5]};" for n in range(0, 30, 5))
    return Script(ukai.Config(**options)).play(deal + script)


def midway(position, script="", **options):
    """A game of Ukai that starts from a position, whose backs fit the script."""
    config = ukai.Config(players=len(position["boats"]), **options)
    backs = backs_met(script) | position.get("river", {})
    return Script(config, ukai.position(config, **position | {"river": backs})).play(script)


# Scripts and positions that many tests begin with.
THROW = "flip; roll 1 2 3 4"
PARTIAL = f"{THROW}; rolled pole lure bobber pole"
FULL = f"{THROW}; rolled pole lure bobber boat"
# Seat 0 holds 8 points and seat 1 holds 16.
ROW_SIX = {
    "boats": ["a6", "e6"],
    "hands": [["ayu-1"] * 4 + ["ayu-2"] * 2, ["ayu-3"] * 4 + ["ayu-2"] * 2],
    "torches": 2,
}
