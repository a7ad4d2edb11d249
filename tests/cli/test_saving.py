"""Whatever the flags, the command loses no game, and resumes one as it was."""

import os
import shlex
from pathlib import Path

import pytest

from rulebook import Match, to_json, ukai
from tests.support.command import saved

pytestmark = [pytest.mark.long, pytest.mark.unmutated]

SHEET = Path("s.json")
BEGUN = "score fish -p Ann -p Bo --save s.json"


def sheet():
    match = saved(SHEET)
    return dict(zip(match.names, match.game.scores(match.state), strict=True))


@pytest.mark.parametrize(
    "again",
    [
        f"{BEGUN} --overwrite",
        f"{BEGUN} --rename --overwrite",
        "score fish --save s.json --overwrite",
        "score fish -p Bo -p Ann --save s.json",
        "score fish -p Bo -p Ann --save s.json --rename",
        "score fish -p Bo -p Ann --save s.json --overwrite",
    ],
)
def test_an_unfinished_game_that_fits_is_resumed_with_everyone_in_their_seat(command, again):
    command(f"{BEGUN} --overwrite", [11, 9, 4])
    assert "Resuming" in command(again, [1])
    assert sheet() == {"Ann": 15, "Bo": 10}


def test_renaming_keeps_the_game_even_with_overwrite(command):
    command(BEGUN, [11, 9])
    command("score fish -p Anne -p Bo --save s.json --rename --overwrite")
    assert "other players" in command("score fish -p Cy --save s.json --rename --overwrite")
    assert sheet() == {"Anne": 11, "Bo": 9}


@pytest.mark.parametrize("players", ["-p Bo -p Anne", "-p bo -p ann"])
@pytest.mark.parametrize("flag", ["", "--rename"])
def test_no_new_name_moves_a_player_to_another_seat(command, players, flag):
    command(BEGUN, [11, 9])
    refusal = command(f"score fish {players} --save s.json {flag}")
    assert "between Ann and Bo, in that order" in refusal
    assert ("--rename" in refusal, sheet()) == (False, {"Ann": 11, "Bo": 9})


def test_overwrite_replaces_a_finished_game_or_one_between_others(command):
    command(BEGUN, [1] * 16)
    command(f"{BEGUN} --overwrite", [5])
    assert sheet() == {"Ann": 5, "Bo": 0}
    command("score fish -p Cy -p Di --save s.json --overwrite")
    assert sheet() == {"Cy": 0, "Di": 0}


def test_a_game_without_a_file_is_kept_until_it_ends(command, state_folder):
    last_line = command("score fish -p Ann -p Bo", [11, 9, 4]).splitlines()[-1]
    (path,) = state_folder.iterdir()
    assert saved(path).record().actions == ("caught 11", "caught 9", "caught 4")
    assert (path.stat().st_mode | state_folder.stat().st_mode) & 0o077 == 0
    _, *arguments = shlex.split(last_line.removeprefix("To resume: "))
    assert "Ann wins: 21" in command(" ".join(arguments), [1] * 13)
    assert list(state_folder.iterdir()) == []


def test_a_finished_game_stays_in_a_file_that_the_user_named(command, state_folder):
    state_folder.mkdir(parents=True)
    command(f"score fish --save {state_folder / 'ours.json'}", [1] * 16)
    assert saved(state_folder / "ours.json").result


def test_a_state_folder_that_cannot_be_made_is_said_once_and_stops_no_game(command, monkeypatch):
    Path("blocked").touch()
    monkeypatch.setenv("XDG_STATE_HOME", str(Path("blocked").resolve()))
    screen = command("score fish", [1] * 16)
    assert (screen.count("rulebook: "), "wins: 8" in screen) == (1, True)


def test_a_folder_that_denies_writes_is_tried_once(command, monkeypatch):
    tries = []

    def denied(path, *_, **__):
        tries.append(path)
        raise PermissionError(13, "Permission denied")

    def on_windows(*_, **__):
        raise AssertionError("this retries for ever on Windows")

    monkeypatch.setattr("tempfile.mkstemp", on_windows)
    monkeypatch.setattr(os, "open", denied)
    assert command(BEGUN) == "rulebook: cannot save to s.json: Permission denied\n"
    assert len(tries) == 1


def test_on_resuming_each_person_is_told_what_happened_since_their_last_move(command):
    river, hands = {"a2": "*", "c2": "."}, [["ayu-1"], ["ayu-2"], ["ayu-5"]]
    state = ukai.position(ukai.Config(), boats=["a1", "c1", "e1"], hands=hands, river=river)
    match = Match.from_state(state, faces={"a2": "peckish"}, names=["North", "East", "South"])
    SHEET.write_text(to_json(match.play(0, "sail a2").play(0, "rob 2").record()))
    easts, _, souths = command("play ukai --save s.json", ["c2"]).partition("East> c2")
    assert "North steals a card from South." in easts
    assert "North steals Ayu, 5 fish from South." in souths
    assert (easts + souths).count("North sails from a1 to a2.") == 1


def test_master_is_the_bot_unless_a_saved_game_has_such_a_person(command):
    assert "Ann and bot:master (bot)." in command("play ukai -p Ann -p master --save s.json")
    assert "Ann and bot:master (bot)." in command("play ukai -p Ann -p master --save s.json")
    SHEET.write_text(to_json(Match.new(ukai.Config(players=2), names=["Ann", "master"]).record()))
    for flags in ("", "-p Ann -p master", "-p Anne -p master --rename"):
        assert " and master." in command(f"play ukai --save s.json {flags}")
    assert saved(SHEET).names == ("Anne", "master")
