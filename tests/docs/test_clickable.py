"""The example front-end plays a whole game of each kind by mouse, and names none of them."""

import asyncio
import re
import subprocess
import sys
from random import Random

import pytest

from docs._ext.trace import ROOT
from rulebook import Match, Room, ukai
from rulebook import fish_or_cut_bait as fish

pytestmark = pytest.mark.slow

SOURCE = ROOT / "docs" / "examples" / "clickable.py"


async def click_through(match, people, look=lambda app: None):
    """Make random choices until the end. Returns the match, and how often the device was passed."""
    from docs.examples.clickable import Table, now_ms  # noqa: PLC0415 - it needs `.[dev]`

    seats = {seat: "master" for seat in range(len(match.names)) if seat not in people}
    app = Table(Room.new(match, seats, at_ms=now_ms(), pause_ms=0), pause=0)
    rng, hand_overs = Random(0), 0
    async with app.run_test(size=(160, 50)) as pilot:

        async def settle():
            await pilot.pause()
            await app.workers.wait_for_complete()
            await pilot.pause()

        async def click(selector, name=None):
            (widget,) = [each for each in app.query(selector) if name in {None, each.name}]
            await pilot.click(widget)
            await settle()

        await settle()
        while not app.room.match.result:
            if app.query("#hand-over"):
                look(app)
                hand_overs += 1
                await click("#hand-over")
            with_picks = [choice for choice in app.choices if choice.pick]
            choice = rng.choice(with_picks) if with_picks else app.choices[0]
            revision = app.room.match.revision
            for name in choice.pick:
                await click("Item", name)
            if app.room.match.revision == revision:
                await click("Button", str(choice.move))
            played = [m.move for m in app.room.match.moves if m.revision == revision + 1]
            assert list(map(str, played)) == [choice.move]
        assert app.room.match.scene(None).status in str(app.query_one("#status").content)
    return app.room.match, hand_overs


@pytest.mark.release
def test_two_people_and_a_bot_play_ukai_and_nobody_sees_a_hand_in_between():
    def look(app):
        hands = [item for item in app.query("Item") if re.fullmatch(r"hand-\d", item.name)]
        shown = {str(card.content).strip() for hand in hands for card in hand.query("Item")}
        assert len(hands) == 3
        assert shown <= {"■"}  # face down
        assert not any(app.query_one("Log").lines)

    match = Match.new(ukai.Config(torches=3), seed=5, names=["[b]Ann", "Bo", "Cy"])
    _, hand_overs = asyncio.run(click_through(match, {0, 1}, look))
    assert hand_overs >= 4


@pytest.mark.release
def test_two_people_play_fish_or_cut_bait():
    match = Match.new(fish.Config(rounds=1, roll_ms=5000), seed=2)
    end, hand_overs = asyncio.run(click_through(match, {0, 1}))
    assert hand_overs == 2
    assert any(len(getattr(each.move, "dice", "1234")) < 4 for each in end.moves)


def test_a_person_plays_kuhn_poker_against_a_bot(kuhn):
    end, hand_overs = asyncio.run(click_through(Match.new(kuhn.Config(), seed=1), {1}))
    assert (hand_overs, end.moves[1].seat) == (0, 1)


def test_it_names_no_game_and_is_fully_typed():
    assert not re.search(r"(?i)ukai|fish|kuhn|dice|card", SOURCE.read_text("utf-8"))
    command = [sys.executable, "-m", "mypy", "--strict", SOURCE]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
