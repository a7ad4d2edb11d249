"""Whole games written out, so that any change of behaviour shows in a diff."""

import json
from pathlib import Path

import attrs
import pytest

from rulebook import Record, from_data
from tests.support.matches import GOLDEN
from tests.support.snapshots import assert_current


def changes(before, after):
    old, new = (attrs.asdict(view, recurse=False) for view in (before, after))
    return {name: value for name, value in new.items() if value != old[name]}


def playthrough(record):
    game = record.config.game
    state, seats = record.state or game.start(record.config), range(len(record.names))
    yield f"{game.view(state, None)}"
    for text in record.actions:
        step = game.step(state, game.parse_action(text))
        yield f"\n{text}"
        for event in step.events:
            public = game.event_for(event, None)
            yield f"  {public}  [{public.rule}]"
            yield f"      {public!r}"
            yield from (
                f"    seat {seat} hears: {game.event_for(event, seat)}"
                for seat in seats
                if game.event_for(event, seat) != public
            )
        public = changes(game.view(state, None), game.view(step.state, None))
        yield from (f"  all see {name} = {value!r}" for name, value in public.items())
        for seat in seats:
            for name, value in changes(game.view(state, seat), game.view(step.state, seat)).items():
                if public.get(name, ...) != value:
                    yield f"  seat {seat} sees {name} = {value!r}"
        state = step.state
    yield f"\n{game.result(state)}\n"


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_playthrough(path):
    record = from_data(Record, json.loads(path.read_text())["record"])
    transcript = Path(__file__).parent / "snapshots" / f"{path.name.partition('.')[0]}.txt"
    assert_current(transcript, "\n".join(playthrough(record)))
