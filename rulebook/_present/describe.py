"""Describing a game's values in words, with its message templates and its extra `words`."""

from collections.abc import Mapping, Sequence

import attrs

from rulebook._core.conventions import config_of, seat_placeholders, with_names
from rulebook._core.event import Event
from rulebook._core.extras.words import Words
from rulebook._core.game import SomeGame
from rulebook._core.games import game_of_value, game_with_rule
from rulebook._core.inputs import wrong_type
from rulebook._core.match_rules import MATCH_MESSAGES, MATCH_RULES, RESIGN_RULE
from rulebook._core.result import Result, ScoreItem
from rulebook._core.reveal import Reveal
from rulebook._core.rule import Message, Rule
from rulebook._core.text.names import printable
from rulebook._core.text.results import result_in_words
from rulebook._core.text.voice import Voice, voice_for
from rulebook._core.violation import Violation
from rulebook._present.draw import open_view, seat_by_seat, view_in_words


def describe(value: object, *, names: Sequence[str] | None = None, lang: str = "en") -> str:
    """Return a readable description of one of a game's values, to show to people.

    Args:
        value: An event, violation, action, view, `Reveal`, result, score item or rule. An event is
            described with any secrets that it contains, so pass it through `BaseGame.event_for`
            before you describe it to a player.
        names: The players' names, in seat order. They are inserted as plain text, so braces in a
            name are safe. By default the players are called by their seat numbers.
        lang: A language tag, such as `ja` or `ja-JP`.

    Raises:
        ConfigError: The language is unknown.
        RulebookError: The value is of another type, or it is a view or a result whose number of
            players differs from the number of `names`.

    Example:
        >>> rulebook.describe(ukai.Rob(1), names=["Ann", "Bo"])
        'rob Bo'
    """
    if isinstance(value, Result):
        return in_words(value, None, voice_for(None, len(value.scores), names, lang))
    subject = value.view if isinstance(value, Reveal) else value
    game = _game_of(subject)
    if game and isinstance(subject, game.types.view):
        seats = game.seats(config_of(subject, game))
        return in_words(value, game, voice_for(game, seats, names, lang))
    return in_words(value, game, Voice(game, () if names is None else names, lang))


def _game_of(value: object) -> SomeGame | None:
    """The game that a value belongs to, or `None` for `Match`'s own rules and violations."""
    if not isinstance(value, Rule | Violation | ScoreItem):
        return game_of_value(value)
    rule_id = value.id if isinstance(value, Rule) else value.rule
    if any(rule.id == rule_id for rule in MATCH_RULES):
        return None
    return game_with_rule(rule_id)


def in_words(value: object, game: SomeGame | None, voice: Voice) -> str:
    """`describe`, for a caller that already has the game and a voice."""
    match value:
        case Result():
            return result_in_words(value, voice)
        case Rule():
            return voice.translate(value.statement)
        case ScoreItem():
            own = game.words().item(value, voice) if game and value.rule != RESIGN_RULE else None
            return own or voice.translate(value.label)
        case Violation():
            message = (game and game.messages.get(value.code)) or MATCH_MESSAGES.get(value.code)
            return _sentence(message, value.params, game, voice) if message else value.message
        case Reveal() if game:
            return _reveal_in_words(value, game, voice)
        case Event() if game:
            # The fields are better than `params`, in which a tuple has already become text.
            fields = {**value.params, **attrs.asdict(value, recurse=False)}
            return _sentence(game.messages[value.code], fields, game, voice)
        case _ if game and isinstance(value, game.types.action):
            return printable(game.words().action(value, voice))
        case _ if game and isinstance(value, game.types.view):
            return view_in_words(value, game, voice)
        case _:
            raise wrong_type("value", value, "a game's event, violation, action, view or result")


def _reveal_in_words(reveal: Reveal[object, object], game: SomeGame, voice: Voice) -> str:
    view = open_view(reveal, game)
    if view is None:
        return seat_by_seat(reveal, game, view_in_words, voice)
    return view_in_words(view, game, voice)


def _sentence(
    message: Message, values: Mapping[str, object], game: SomeGame | None, voice: Voice
) -> str:
    words: Words[object, object] = game.words() if game else Words()
    seats = seat_placeholders(message.template)

    def placeholder_in_words(name: str, value: object) -> str:
        if value is not None and (own := words.blank(name, value, voice)):
            return own
        if isinstance(value, tuple):
            return voice.listed(placeholder_in_words(name, item) for item in value)
        if name in seats and isinstance(value, int):
            return voice.name(value)
        return voice.translate(value) if isinstance(value, str) else str(value)

    filling = {name: placeholder_in_words(name, value) for name, value in values.items()}
    return voice.say(with_names(message.template), **filling)


def translated_rule(rule: Rule, voice: Voice) -> Rule:
    title, statement, grounds = map(voice.translate, (rule.title, rule.statement, rule.grounds))
    return attrs.evolve(rule, title=title, statement=statement, grounds=grounds)
