"""A seat's history, as events and as sentences."""

from collections.abc import Iterator
from typing import Generic, TypeVar, cast

import attrs

from rulebook._core.conventions import filled_in
from rulebook._core.event import Event
from rulebook._core.game import SomeGame
from rulebook._core.games import all_games, game_with_rule
from rulebook._core.match_rules import RESIGN_RULE
from rulebook._core.text.results import player_or_stand_in
from rulebook._core.text.voice import Voice
from rulebook._core.typevars import A, E, S, V
from rulebook._json import shapes
from rulebook._match.chain import Link
from rulebook._match.history import History
from rulebook._present.describe import in_words

E_co = TypeVar("E_co", covariant=True)


@attrs.frozen
class Narration(Generic[E_co]):
    """A readable description of one thing that happened, as one player saw it.

    Get these from `Match.narrate`.
    """

    text: str
    """What happened, in the language that you asked for."""
    code: str
    """The event's code. Without an event, it is `resigned`, `game-won` or `game-tied`.

    `game-won` also ends a solo game that was resigned, which nobody wins.
    """
    rule: str
    """The id of the rule that caused it."""
    revision: int
    """The match's revision (its version number) at which it happened."""
    private: bool = attrs.field(default=False, metadata={"if_absent": False})
    """Whether `event` and `text` differ from what a spectator would get."""
    event: E_co | None = attrs.field(default=None, metadata={"if_absent": None})
    """The event, as this player saw it.

    It is `None` for a resignation, and for a result that the game has no event for.
    """

    @staticmethod
    def _json_shape() -> "_LineOfAnyGame":
        return _LineOfAnyGame()


class _LineOfAnyGame:
    """The JSON of a `Narration` whose type of event is not given. Its `rule` tells the game."""

    kind = "object"

    def decode(self, data: object) -> object:
        rule = data.get("rule") if isinstance(data, dict) and data.get("event") else None
        game = game_with_rule(rule) if isinstance(rule, str) else None
        return shapes.class_shape(Narration, (game.types.event if game else Event,)).decode(data)

    def schema(self, definitions: shapes.Schema) -> shapes.Schema:
        return {"anyOf": [shape_of_a_line(game).schema(definitions) for game in all_games()]}


def shape_of_a_line(game: SomeGame) -> shapes.Fields:
    prefix = shapes.title_of(game.types.config).removesuffix("Config")
    shape = shapes.class_shape(Narration, (game.types.event,))
    return attrs.evolve(shape, title=f"{prefix}Narration")


def events_for(history: History[S, A, V, E], seat: int | None, since: int) -> list[E]:
    events = [event for link in history.links(since) for event in history.events(link, seat)]
    if not history.last.resigned:
        return events
    corrected = (_with_the_true_winners(history, event) for event in events)
    return [event for event in corrected if event is not None]


def _with_the_true_winners(history: History[S, A, V, E], event: E) -> E | None:
    """The game knows nothing of resigning. `None` if its announcement cannot be corrected."""
    if not _announces_the_result(history, event):
        return event
    assert history.result
    return filled_in(event, "winners", history.result.winners)


def _announces_the_result(history: History[S, A, V, E], event: E) -> bool:
    if not history.last.resigned:
        return False
    return event.code in history.setup.game.words().RESULT_CODES and bool(history.result)


@attrs.frozen
class Narrator(Generic[S, A, V, E]):
    """Tells a history to one seat, or to a spectator if `seat` is `None`."""

    history: History[S, A, V, E]
    seat: int | None
    voice: Voice

    def lines(self, since: int) -> Iterator[Narration[E]]:
        for link in self.history.links(since):
            yield from filter(None, self.of_events(link))
            yield from self.after_events(link)

    def of_events(self, link: Link[S, A]) -> list[Narration[E] | None]:
        """A line for each event of a link, or `None` for one that is left out."""
        voice, events = self._voice_at(link), self.history.events(link, self.seat)
        overheard = events if self.seat is None else self.history.events(link, None)
        return [
            self._line(link, event, event != public, voice)
            for event, public in zip(events, overheard, strict=True)
        ]

    def after_events(self, link: Link[S, A]) -> Iterator[Narration[E]]:
        """The lines that only the match can tell: a resignation, and the result that follows."""
        history, voice = self.history, self.voice
        if link.is_resignation:
            text = voice.say("{seat} resigns.", seat=voice.name(link.resigned[-1]))
            yield Narration(text, "resigned", RESIGN_RULE, link.revision)
        if link is history.last and link.resigned and (result := history.result):
            told = events_for(history, None, link.revision - 1)
            if not any(_announces_the_result(history, event) for event in told):
                code = "game-tied" if len(result.winners) > 1 else "game-won"
                yield Narration(in_words(result, None, voice), code, RESIGN_RULE, link.revision)

    def _line(self, link: Link[S, A], event: E, private: bool, voice: Voice) -> Narration[E] | None:
        if (told := _with_the_true_winners(self.history, event)) is None:
            return None
        if _announces_the_result(self.history, event):
            text = in_words(self.history.result, None, self.voice)
        else:
            text = in_words(told, cast("SomeGame", self.history.setup.game), voice)
        return Narration(text, told.code, told.rule, link.revision, private, told)

    def _voice_at(self, link: Link[S, A]) -> Voice:
        if not link.resigned:
            return self.voice
        seats = enumerate(self.voice.names)
        names = [player_or_stand_in(name, seat, link.resigned, self.voice) for seat, name in seats]
        return Voice(self.history.setup.game, names, self.voice.lang)
