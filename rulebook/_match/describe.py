"""Any value of a game, in words. A game's extra `words` says what its templates cannot."""

from collections.abc import Mapping, Sequence

import attrs

from rulebook._kernel.event import Event
from rulebook._kernel.game import SomeGame, has_secrets, seats_of
from rulebook._kernel.games import citing, hook, owner_of
from rulebook._kernel.inputs import wrong_type
from rulebook._kernel.names import printable
from rulebook._kernel.pictures import seat_by_seat, table_voice, text_of
from rulebook._kernel.result import Result, ScoreItem
from rulebook._kernel.reveal import Reveal
from rulebook._kernel.rule import Message, Rule, Violation
from rulebook._kernel.voice import Voice, seat_blanks
from rulebook._match.messages import MATCH_MESSAGES, MATCH_RULES, WORDING
from rulebook._match.resigning import RULE


def describe(value: object, *, names: Sequence[str] | None = None, lang: str = "en") -> str:
    """An event, violation, action, view, reveal, result, score item or rule, in words for people.

    Args:
        value: An event is told as it is given, so pass it through `event_for` first.
        names: One for each seat. They stay text, whatever they hold.
        lang: A language tag, such as `ja` or `ja-JP`.

    Raises:
        ConfigError: There is no such language.
        RulebookError: The value is none of these, or a view or result has more or fewer seats
            than `names`.

    Example:
        >>> rulebook.describe(ukai.Rob(1), names=["Ann", "Bo"])
        'rob Bo'
    """
    seen = value.view if isinstance(value, Reveal) else value
    game = _game_of(seen)
    if isinstance(value, Result):
        return in_words(value, None, table_voice(None, len(value.scores), names, lang))
    if game and isinstance(seen, game.types.view):
        return in_words(value, game, table_voice(game, seats_of(seen, game), names, lang))
    return in_words(value, game, Voice(game, () if names is None else names, lang))


def _game_of(value: object) -> SomeGame | None:
    if isinstance(value, Rule | Violation | ScoreItem):
        rule = value.id if isinstance(value, Rule) else value.rule
        return None if any(rule == each.id for each in MATCH_RULES) else citing(rule)
    return None if isinstance(value, Result) else owner_of(type(value))


def in_words(value: object, game: SomeGame | None, voice: Voice) -> str:
    match value:
        case Result():
            return voice.paragraph([_who_resigned(value, voice), _who_won(value, voice)])
        case Rule():
            return voice.translate(value.statement)
        case ScoreItem():
            own = hook(None if value.rule == RULE else game, "words.item", lambda *_: "")
            return own(value, voice) or voice.translate(value.label)
        case Violation():
            message = MATCH_MESSAGES.get(value.code) or (game and game.messages.get(value.code))
            return _sentence(message, value.params, game, voice) if message else value.message
        case Reveal() if game:
            if said := hook(game, "reveal.words"):
                return voice.paragraph(said(value, voice))
            if not has_secrets(game):
                return in_words(value.view, game, voice)
            return seat_by_seat(lambda n: in_words(game.view(value.state, n), game, voice), voice)
        case Event() if game:
            fields = {**value.params, **attrs.asdict(value, recurse=False)}
            return _sentence(game.messages[value.code], fields, game, voice)
        case _ if game and isinstance(value, game.types.action):
            return printable(hook(game, "words.action", lambda *_: str(value))(value, voice))
        case _ if game and isinstance(value, game.types.view):
            said = hook(game, "words.view")
            return voice.paragraph(said(value, voice)) if said else _drawn(value, game, voice)
        case _:
            raise wrong_type("value", value, "a game's event, violation, action, view or result")


def _drawn(view: object, game: SomeGame, voice: Voice) -> str:
    draw = hook(game, "picture.text")
    return str(draw(view, voice)) if draw else text_of(view)


def template_of(message: Message, game: SomeGame | None) -> str:
    """The English in which people hear a message, which is its key in the catalogues."""
    wording: Mapping[str, str] = {**WORDING, **hook(game, "words.WORDING", {})}
    return wording.get(message.code) or seat_blanks(message.template)[0]


def _sentence(
    message: Message, values: Mapping[str, object], game: SomeGame | None, voice: Voice
) -> str:
    seats, own = seat_blanks(message.template)[1], hook(game, "words.blank", lambda *_: None)

    def word(name: str, value: object) -> str:
        if name == "scores" and isinstance(value, tuple):
            return _whose(value, voice)
        if said := value is not None and own(name, value, voice):
            return str(said)
        if isinstance(value, tuple):
            return voice.listed(word(name, each) for each in value)
        if name in seats and isinstance(value, int):
            return voice.name(value)
        return voice.translate(value) if isinstance(value, str) else str(value)

    blanks = {name: word(name, value) for name, value in values.items()}
    return voice.say(template_of(message, game), **blanks)


def _who_resigned(result: Result, voice: Voice) -> str:
    if not result.resigned:
        return ""
    return voice.say("{names} resigned.", names=voice.listed(map(voice.name, result.resigned)))


def _who_won(result: Result, voice: Voice) -> str:
    winners = result.winners
    who, whose = voice.listed(map(voice.name, winners)), _whose(result.scores, voice)
    if len(winners) > 1:
        return voice.say(
            "{winners} share the win. Final scores: {scores}.", winners=who, scores=whose
        )
    if winners:
        return voice.say("{winners} wins. Final scores: {scores}.", winners=who, scores=whose)
    return voice.say("Nobody wins. Final scores: {scores}.", scores=whose)


def _whose(scores: Sequence[int], voice: Voice) -> str:
    pairs = enumerate(scores)
    return voice.listed(
        voice.say("{name} has {score}", name=voice.name(n), score=s) for n, s in pairs
    )


def translated(rule: Rule, voice: Voice) -> Rule:
    title, statement, grounds = map(voice.translate, (rule.title, rule.statement, rule.grounds))
    return attrs.evolve(rule, title=title, statement=statement, grounds=grounds)
