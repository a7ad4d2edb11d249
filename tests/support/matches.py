"""Setting up a `Match`, and asking it things."""

import re

import pytest

import rulebook
from docs._ext.trace import ROOT
from rulebook import IllegalAction, Match, NotationError
from rulebook import fish_or_cut_bait as fish


def refusal(call, *args, **kwargs):
    with pytest.raises(IllegalAction) as refused:
        call(*args, **kwargs)
    return f"{refused.value.violation.rule}: {refused.value.violation.message}"


def reloaded(match):
    return Match.from_record(rulebook.from_json(rulebook.Record, rulebook.to_json(match.record())))


def flipped(config=None, **mode):
    return Match.new(config or fish.Config(), **mode).play(0, "flip", at_ms=1000)


def read(parse, typed):
    try:
        return str(parse(typed))
    except NotationError as error:
        return re.sub(r"(?s)^cannot read .*?'[:;,] ", "", str(error))


def at_table(played, names=None):
    match = Match.new(played.state.config, table=True, names=names)
    for action in played.actions:
        match = match.enter(action) if match.to_act is None else play_or_enter(match, action)
    return match


def play_or_enter(match, action):
    is_move = isinstance(action, match.game.types.move)
    return match.play(match.to_act, action) if is_move else match.enter(action)


# These files stand for what users have stored. Add to them, and never edit or remove one.
GOLDEN = sorted((ROOT / "tests" / "match" / "golden").glob("*.json"))
