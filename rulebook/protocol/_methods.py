"""What each method does to the open matches."""

import base64
from collections import OrderedDict
from functools import partial
from itertools import count, islice
from random import Random
from typing import Final, cast

import attrs

from rulebook import (
    MATCH_MESSAGES,
    MATCH_RULES,
    AnyMatch,
    IllegalAction,
    Match,
    Played,
    Record,
    Room,
    RulebookError,
    Voice,
    bots,
    describe,
    find_game,
    render,
    to_data,
    to_json,
)
from rulebook._core.config import SomeConfig
from rulebook._core.inputs import argument, show
from rulebook._core.scene import in_notation
from rulebook._core.text.languages import ENGLISH, find_language
from rulebook._json.house_rules import check_house_rules, options_named_in
from rulebook._json.parsing import MOST_ACTIONS
from rulebook._match.seed import fresh_seed
from rulebook._present.describe import in_words
from rulebook.bots._play_on import moves_of_bots, rng_at
from rulebook.protocol import _messages as m
from rulebook.render._pages import Pages

MOST_MATCHES: Final = 10_000
LONGEST_REPLY: Final = 32_000_000  # bytes of results, in one response or one batch of them
_FEW_FRAMES: Final = 100


class NoSuchMatch(RulebookError):  # noqa: N818
    pass


class TooManyMatches(RulebookError):  # noqa: N818
    pass


class ReplyTooLong(RulebookError):  # noqa: N818
    pass


class Refused(RulebookError):  # noqa: N818
    """An action was not allowed. The error's arguments are the message and the violation."""


class Methods:
    """The protocol's methods. A call that fails leaves every open match unchanged."""

    def __init__(self) -> None:
        self._matches: dict[str, AnyMatch | Room] = {}
        self._numbers = count(1)
        self._secret = fresh_seed()  # for the bots of a match at a table, which has no seed

    def new(self, p: m.NewParams) -> m.Status:
        config = cast("SomeConfig", p.config)
        if p.state is None:
            start = partial(Match.new, config)
        else:
            start = partial(Match.from_state, p.state, faces=p.faces, config=config)
        return self._open(start(seed=p.seed, names=p.names, table=p.table, realtime=p.realtime))

    def load(self, p: m.LoadParams) -> m.Status:
        return self._open(Match.from_record(p.record))

    def play(self, p: m.PlayParams) -> m.Status:
        match = self._to_change(p).play(p.seat, p.move, at_ms=p.at_ms, revision=p.revision)
        return self._keep(p.match, match)

    def tick(self, p: m.ClockParams) -> m.Status:
        return self._keep(p.match, self._to_change(p).tick(p.at_ms))

    def resume(self, p: m.ClockParams) -> m.Status:
        return self._keep(p.match, self._to_change(p).resume(p.at_ms))

    def enter(self, p: m.EnterParams) -> m.Status:
        return self._keep(p.match, self._to_change(p).enter(p.outcome))

    def undo(self, p: m.MatchParams) -> m.Status:
        return self._keep(p.match, self._to_change(p).undo())

    def amend(self, p: m.AmendParams) -> m.Status:
        return self._keep(p.match, self._to_change(p).amend(p.revision, p.entry))

    def correct(self, p: m.CorrectParams) -> m.CorrectReply:
        match = self._to_change(p)
        correction = match.correct(p.revision, p.entry, p.choices, choose_again=p.choose_again)
        waiting = None
        if then := correction.waiting:
            after, seat = cast("int", correction.after), cast("int", then.to_act)
            waiting = m.Waiting(after, seat, in_notation(then.scene(seat, lang=_lang(p))))
        status = self._keep(p.match, correction.match or match)
        return m.CorrectReply(status, waiting, _moves_in_notation(correction.dropped))

    def resign(self, p: m.ResignParams) -> m.Status:
        return self._keep(p.match, self._to_change(p).resign(p.seat))

    def play_on(self, p: m.PlayOnParams) -> m.Status:
        match = self._to_change(p)
        seats = {
            seat: bots.make(name, match.config, pace_ms=p.pace_ms, effort=p.effort)
            for seat, name in _by_seat(p.bots, match).items()
        }
        most = None if p.moves is None else argument.integer("moves", p.moves, 1, MOST_ACTIONS)
        played = moves_of_bots(match, seats, partial(self._rng, p), p.at_ms)
        return self._keep(p.match, (match, *islice(played, most))[-1])

    def at(self, p: m.AtParams) -> m.Status:
        return self._open(self._find(p).at(p.revision))

    def moves(self, p: m.MatchParams) -> m.MovesReply:
        return m.MovesReply(_moves_in_notation(self._find(p).moves))

    def review(self, p: m.ReviewParams) -> m.ReviewReply:
        verdicts = bots.review(self._find(p), revisions=p.revisions, effort=p.effort)
        return m.ReviewReply(
            tuple(attrs.evolve(v, move=str(v.move), best=str(v.best)) for v in verdicts)
        )

    def reveal(self, p: m.RevealParams) -> m.RevealReply:
        match = self._find(p)
        whole = match.at(match.revision if p.revision is None else p.revision).reveal()
        return m.RevealReply(match.game.name, whole, _words(whole, match, p))

    def close(self, p: m.MatchParams) -> m.Status:
        status = _status(p.match, self._find(p))
        del self._matches[p.match]
        return status

    def view(self, p: m.ViewParams) -> dict[str, object]:
        match = self._find(p)
        events = match.history(p.seat, p.since)
        moves = tuple(map(str, match.legal_moves(p.seat)))
        reply: dict[str, object] = {
            "game": match.game.name,
            "view": match.view(p.seat),
            "legal_moves": moves,
            "events": events,
        }
        if p.narrate:
            lines = match.narrate(p.seat, p.since, lang=_lang(p))
            reply["log"] = [line for line in lines if line.event is not None]
        if p.lang is not None:
            reply["words"] = _view_in_words(match, p.seat, p.lang)
        return reply

    def narrate(self, p: m.NarrateParams) -> m.NarrateReply:
        match = self._find(p)
        return m.NarrateReply(match.game.name, match.narrate(p.seat, p.since, lang=_lang(p)))

    def scene(self, p: m.SceneParams) -> m.SceneReply:
        return m.SceneReply(in_notation(self._find(p).scene(p.seat, lang=_lang(p))))

    def frames(self, p: m.FramesParams) -> m.FramesReply:
        match = self._find(p)
        until = match.revision if p.until is None else argument.integer("until", p.until)
        _refuse_too_many_frames(match, p, until)
        return m.FramesReply(
            match.game.name, match.frames(p.seat, p.since, until=until, lang=_lang(p))
        )

    def parse(self, p: m.ParseParams) -> m.ParseReply:
        match = self._find(p)
        action = match.parse(p.text, lang=_lang(p))
        text = describe(action, names=match.names, lang=_lang(p))
        doubt = match.game.words().doubt(action, match.view(None), match._voice(_lang(p)))
        return m.ParseReply(str(action), isinstance(action, match.game.types.move), text, doubt)

    def check(self, p: m.CheckParams) -> m.CheckReply:
        violation = (match := self._find(p)).check(p.seat, p.move)
        return m.CheckReply(violation, _words(violation, match, p) if violation else None)

    def suggest(self, p: m.SuggestParams) -> m.SuggestReply:
        match = self._find(p)
        bot = bots.make(
            p.bot,
            match.config,
            pace_ms=p.pace_ms,
            effort=p.effort,
        )
        move = bot(match.view(p.seat), match.legal_moves(p.seat), self._rng(p, match))
        return m.SuggestReply(str(move), _words(move, match, p))

    def record(self, p: m.MatchParams) -> Record:
        return self._find(p).record()

    def room_new(self, p: m.RoomNewParams) -> m.RoomStatus:
        match = self._to_change(p)
        seats = None if p.bots is None else _by_seat(p.bots, match)
        room = Room.new(match, seats, at_ms=p.at_ms, pause_ms=p.pause_ms, effort=p.effort)
        return self._keep_room(p.match, room)

    def room_load(self, p: m.RoomLoadParams) -> m.RoomStatus:
        room = p.room.resume(p.at_ms)
        return self._keep_room(self._open(room.match).match, room)

    def room_play(self, p: m.RoomPlayParams) -> m.RoomStatus:
        room = self._room(p).play(p.seat, p.text, revision=p.revision, at_ms=p.at_ms, lang=_lang(p))
        return self._keep_room(p.match, room)

    def room_resign(self, p: m.RoomResignParams) -> m.RoomStatus:
        return self._keep_room(p.match, self._room(p).resign(p.seat, at_ms=p.at_ms))

    def room_advance(self, p: m.ClockParams) -> m.RoomStatus:
        return self._keep_room(p.match, self._room(p).advance(p.at_ms))

    def room_update(self, p: m.RoomUpdateParams) -> m.UpdateReply:
        room = self._room(p)
        if p.frames:
            _refuse_too_many_frames(room.match, p, room.match.revision)
        update = room.update(p.seat, p.since, at_ms=p.at_ms, lang=_lang(p), frames=p.frames)
        return m.UpdateReply(room.match.game.name, **attrs.asdict(update, recurse=False))

    def room_save(self, p: m.MatchParams) -> Room:
        return self._room(p)

    def rules(self, p: m.RulesParams) -> m.RulesReply:
        game = find_game(p.game)
        config = game.types.config() if p.config is None else cast("SomeConfig", p.config)
        if config.game is not game:
            raise RulebookError(f"the config is of {config.game.name}, not of {game.name}")
        pages = Pages(config, _lang(p))
        return m.RulesReply(
            rules=tuple(map(pages.in_force, game.rules)),
            messages=tuple(game.messages.values()),
            match_rules=tuple(map(pages.in_force, MATCH_RULES)),
            match_messages=tuple(MATCH_MESSAGES.values()),
        )

    def house_rules(self, p: m.HouseRulesParams) -> m.HouseRulesReply:
        found = check_house_rules(raw := _file_in(p))
        named = None if p.base64 is None else tuple(options_named_in(raw))
        if isinstance(found, dict):
            return m.HouseRulesReply(None, found, named)
        options = cast("dict[str, object]", to_data(found))
        return m.HouseRulesReply({"game": found.game.name, **options}, {}, named)

    def how_to_play(self, p: m.HowToPlayParams) -> m.HowToPlayReply:
        config = cast("SomeConfig", p.config)
        return m.HowToPlayReply(render.rules(config, lang=_lang(p), html=p.html))

    def reference(self, p: m.HowToPlayParams) -> m.HowToPlayReply:
        config = cast("SomeConfig", p.config)
        return m.HowToPlayReply(render.reference(config, lang=_lang(p), html=p.html))

    def call(self, method: str, p: object) -> object:
        """Run a method by name. An illegal action raises `Refused`."""
        spoken = p if isinstance(p, m.Spoken) and isinstance(p, m.MatchParams) else None
        if spoken:  # before anything changes
            find_language(_lang(spoken), self._find(spoken).game)
        try:
            return _without_defaults(getattr(self, method)(p))
        except IllegalAction as error:
            said = spoken and _words(error.violation, self._find(spoken), spoken)
            raise Refused(said or error.violation.message, error.violation) from None

    def _find(self, p: m.MatchParams) -> AnyMatch:
        if p.match not in self._matches:
            raise NoSuchMatch(f"no match {show(p.match)} is open")
        found = self._matches[p.match]
        return found.match if isinstance(found, Room) else found

    def _to_change(self, p: m.MatchParams) -> AnyMatch:
        if isinstance(self._matches.get(p.match), Room):
            raise RulebookError(f"{p.match} is a room, so only the methods room_* can change it")
        return self._find(p)

    def _room(self, p: m.MatchParams) -> Room:
        self._find(p)
        if not isinstance(room := self._matches[p.match], Room):
            raise RulebookError(f"{p.match} is not a room; call room_new first")
        return room

    def _rng(self, p: m.PlayOnParams | m.SuggestParams, match: AnyMatch) -> Random:
        secret = f"{self._secret}/{p.match}" if match.table else match._history.setup.seed
        return rng_at(secret if p.seed is None else p.seed, match)

    def _open(self, match: AnyMatch) -> m.Status:
        if len(self._matches) >= MOST_MATCHES:
            raise TooManyMatches(f"{MOST_MATCHES} matches are open; close one first")
        return self._keep(f"m{next(self._numbers)}", match)

    def _keep(self, name: str, match: AnyMatch) -> m.Status:
        self._matches[name] = match
        return _status(name, match)

    def _keep_room(self, name: str, room: Room) -> m.RoomStatus:
        self._matches[name] = room
        status = attrs.asdict(_status(name, room.match), recurse=False)
        return m.RoomStatus(**status, wake_ms=room.wake_ms)


def _status(name: str, match: AnyMatch) -> m.Status:
    return m.Status(
        name, match.revision, match.to_act, match.deadline_ms, match.result, match.resigned
    )


def _file_in(p: m.HouseRulesParams) -> bytes:
    if p.text is not None and p.base64 is None:
        return p.text.encode(errors="replace")
    if p.text is not None or p.base64 is None:
        raise RulebookError("give either text or base64")
    try:
        return base64.b64decode(p.base64, validate=True)
    except ValueError as error:
        raise RulebookError(f"base64 cannot be read: {error}") from None


def _by_seat(names: tuple[str | None, ...], match: AnyMatch) -> dict[int, str]:
    argument.items("bots (one for each seat)", names, len(match.names), len(match.names))
    return {seat: name for seat, name in enumerate(names) if name is not None}


def _refuse_too_many_frames(
    match: AnyMatch, p: m.FramesParams | m.RoomUpdateParams, until: int
) -> None:
    links = match._history.up_to(until).links(argument.integer("since", p.since, -1))
    revisions = [link.revision for link in links for _ in match._history.events(link, None)]
    if len(revisions) > _FEW_FRAMES:  # a scene grows with the game, so measure the middle one
        middle = revisions[len(revisions) // 2]
        sample = match.frames(p.seat, middle - 1, until=middle, lang=_lang(p))
        if len(to_json(sample)) * len(revisions) > LONGEST_REPLY * len(sample):
            why = f"these frames would be over {LONGEST_REPLY} bytes"
            raise ReplyTooLong(f"{why}; ask for a part of them, with since and until")


def _lang(p: m.Spoken) -> str:
    return ENGLISH if p.lang is None else p.lang


def _words(value: object, match: AnyMatch, p: m.Spoken) -> str | None:
    return None if p.lang is None else describe(value, names=match.names, lang=p.lang)


def _moves_in_notation(moves: tuple[Played[object], ...]) -> tuple[Played[str], ...]:
    return tuple(Played(each.revision, each.seat, str(each.move)) for each in moves)


def _without_defaults(reply: object) -> object:
    cls = type(reply)
    if not (attrs.has(cls) and cls.__module__ == m.__name__):
        return reply
    values = ((field, getattr(reply, field.name)) for field in attrs.fields(cls))
    return OrderedDict((f.name, _without_defaults(v)) for f, v in values if v != f.default)


def _view_in_words(match: AnyMatch, seat: int | None, lang: str) -> m.Words:
    voice, result = Voice(match.game, match.names, lang), match.result
    say = partial(in_words, game=match.game, voice=voice)
    return m.Words(
        names=voice.names,
        view=say(match.view(seat)),
        legal_moves=tuple(map(say, match.legal_moves(seat))),
        result=say(result) if result else None,
        breakdown=tuple(tuple(map(say, items)) for items in (result.breakdown if result else ())),
    )
