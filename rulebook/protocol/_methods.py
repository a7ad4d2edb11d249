"""What each method does to the open matches."""

from itertools import count
from random import Random
from typing import Final, TypeAlias, cast

from rulebook import Config, Event, Match, Record, RulebookError, bots, find_game
from rulebook._kernel.inputs import show
from rulebook.protocol import _messages as m

SomeMatch: TypeAlias = Match[object, object, object, Event]

MOST_MATCHES: Final = 10_000


class NoSuchMatch(RulebookError):  # noqa: N818
    pass


class TooManyMatches(RulebookError):  # noqa: N818
    pass


class Methods:
    """A match is replaced only by the result of a call that succeeded, so errors harm none."""

    def __init__(self) -> None:
        self._matches: dict[str, SomeMatch] = {}
        self._numbers = count(1)

    def new(self, p: m.NewParams) -> m.Status:
        config = cast("Config[object, object, object, Event]", p.config)
        match = Match.new(config, seed=p.seed, names=p.names, table=p.table, realtime=p.realtime)
        return self._open(match)

    def load(self, p: m.LoadParams) -> m.Status:
        return self._open(Match.from_record(p.record))

    def play(self, p: m.PlayParams) -> m.Status:
        match = self._find(p).play(p.seat, p.move, at_ms=p.at_ms, revision=p.revision)
        return self._keep(p.match, match)

    def tick(self, p: m.ClockParams) -> m.Status:
        return self._keep(p.match, self._find(p).tick(p.at_ms))

    def resume(self, p: m.ClockParams) -> m.Status:
        return self._keep(p.match, self._find(p).resume(p.at_ms))

    def enter(self, p: m.EnterParams) -> m.Status:
        return self._keep(p.match, self._find(p).enter(p.outcome))

    def undo(self, p: m.MatchParams) -> m.Status:
        return self._keep(p.match, self._find(p).undo())

    def close(self, p: m.MatchParams) -> m.Status:
        status = _status(p.match, self._find(p))
        del self._matches[p.match]
        return status

    def view(self, p: m.ViewParams) -> dict[str, object]:
        match = self._find(p)
        events = match.history(p.seat, p.since)
        moves = tuple(map(str, match.legal_moves(p.seat)))
        reply: dict[str, object] = {
            "view": match.view(p.seat),
            "legal_moves": moves,
            "events": events,
        }
        if p.narrate:
            reply["log"] = tuple(m.Sentence(str(each), each.code, each.rule) for each in events)
        return reply

    def check(self, p: m.CheckParams) -> m.CheckReply:
        return m.CheckReply(self._find(p).check(p.seat, p.move))

    def suggest(self, p: m.SuggestParams) -> m.SuggestReply:
        match = self._find(p)
        bot = bots.make(p.bot, match.config, pace_ms=p.pace_ms)
        rng = Random(f"{p.seed}/{match.revision}")
        return m.SuggestReply(str(bot(match.view(p.seat), match.legal_moves(p.seat), rng)))

    def record(self, p: m.MatchParams) -> Record:
        return self._find(p).record()

    def rules(self, p: m.RulesParams) -> m.RulesReply:
        game = find_game(p.game)
        return m.RulesReply(game.rules, tuple(game.messages.values()))

    def _find(self, p: m.MatchParams) -> SomeMatch:
        if p.match not in self._matches:
            raise NoSuchMatch(f"no match {show(p.match)} is open")
        return self._matches[p.match]

    def _open(self, match: SomeMatch) -> m.Status:
        if len(self._matches) >= MOST_MATCHES:
            raise TooManyMatches(f"{MOST_MATCHES} matches are open; close one first")
        return self._keep(f"m{next(self._numbers)}", match)

    def _keep(self, name: str, match: SomeMatch) -> m.Status:
        self._matches[name] = match
        return _status(name, match)


def _status(name: str, match: SomeMatch) -> m.Status:
    return m.Status(name, match.revision, match.to_act, match.deadline_ms, match.result)
