"""The command, run as a process: on pipes, and on a terminal."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from rulebook import Match, compare, render, simulate, to_data, ukai
from rulebook import fish_or_cut_bait as fish
from tests.support.command import COMMAND, DEAL, out, run, saved

pytestmark = pytest.mark.unmutated


@pytest.mark.long
@pytest.mark.parametrize("game", ["ukai", "fish"])
def test_bots_play_a_whole_game_that_replays(game, folder):
    played = out(f"play {game} -p greedy -p greedy --seed 1 --save game.json")
    assert "Final scores" in played
    assert "\x1b" not in played
    assert saved(folder / "game.json").names == ("greedy 1", "greedy 2")
    assert out("replay game.json").splitlines()[-12:] == played.splitlines()[-12:]


@pytest.mark.long
def test_a_piped_game_teaches_and_resumes(folder):
    first = out(
        "play ukai -p [red] -p greedy --seed 3 --save g.json", "c3\nsial\nhint\nrules pass\n B1\n"
    )
    for said in (
        "No: c3 is not one step from a0.",
        "ukai.sail: On your turn",
        "cannot read 'sial'; type sail to a1 / sail to b1",
    ):
        assert said in first
    assert all(said in first for said in ("The master would play", "No passing", "[red] sails"))
    before = saved(folder / "g.json")
    assert "Resuming the game in g.json." in out("play ukai --save g.json", "quit\n")
    assert saved(folder / "g.json") == before
    assert "[red]   score" in out("replay g.json --seat [RED]")
    assert "[red]   score" not in out("replay g.json --seat 1")


@pytest.mark.long
def test_shorthand_for_dice(folder):
    out("play fish -p one --seed 5 --save g.json", "\na\n31\n")
    moves = [text for text in saved(folder / "g.json").record().actions if text.startswith("roll ")]
    assert moves == ["roll 1 2 3 4", "roll 1 3"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play fish", "g.json holds a game of ukai"),
        ("score ukai", "g.json holds a game begun with 'rulebook play'"),
        ("play ukai -p x -p y", "g.json holds a game between other players"),
        ("play ukai --seed 2", "g.json holds a game with another seed"),
        ("play ukai --config short.toml", "g.json holds a game with other house rules"),
    ],
)
@pytest.mark.slow
def test_another_game_is_not_overwritten_unasked(arguments, cause, folder):
    (folder / "short.toml").write_text('game = "ukai"\ntorches = 1')
    (folder / "g.json").write_text(before := json.dumps(to_data(Match.new(ukai.Config()).record())))
    done = run(f"{arguments} --save g.json")
    assert done.stderr == f"rulebook: {cause}. Save elsewhere, or pass --overwrite\n"
    assert (done.returncode, (folder / "g.json").read_text()) == (1, before)


@pytest.mark.slow
def test_any_other_file_is_kept_until_overwrite_is_passed(folder):
    (folder / "notes").write_text("my notes")
    assert "notes is not a sound saved game" in run("play ukai --save notes").stderr
    assert (folder / "notes").read_text() == "my notes"
    out("play ukai --save notes --overwrite")
    assert (saved(folder / "notes").revision, os.listdir(folder)) == (0, ["notes"])


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("play ukay", 1, "did you mean 'ukai'?"),
        ("play ukai -p alone", 1, "players must be a whole number from 2 to 4, not 1"),
        ("play ukai --config none.toml", 1, "none.toml: No such file or directory"),
        ("play ukai --save no/g.json", 1, "cannot save to no/g.json: No such file or directory"),
        ("play ukai --save . --overwrite", 1, "it is not a regular file"),
        ("play ukai --sede 1", 2, "No such option"),
        ("replay none.json", 1, "none.json: no such file"),
        ("rules ukai.blokked", 1, "did you mean ukai.blocked?"),
        ("simulate ukai -b greedy -b clever", 1, "ukai has no bot 'clever'"),
    ],
)
@pytest.mark.slow
def test_an_error_is_one_line(arguments, status, cause):
    done = run(arguments)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout, cause in line) == (status, "", True)


@pytest.mark.long
def test_keeping_score_with_undo(folder):
    (folder / "one.toml").write_text('game = "fish-or-cut-bait"\nrounds = 1')
    typed = "11\n999\n90\nundo\ncaught 9\n\n"
    sheet = out("score fish --config one.toml -p [b]A -p B --save s.json", typed)
    assert "No catch can be more than 297" in sheet
    assert "[b]A wins: 11" in sheet
    assert saved(folder / "s.json").result.scores == (11, 9)


@pytest.mark.long
def test_a_scorekeeper_does_not_show_a_secret_card():
    screen = out("score ukai", f"{DEAL}a1\neyes\na2\nrock-larg\nrock-large\n")
    assert "Seat 0 now knows the card at a2." in screen
    assert "rock" not in screen


@pytest.mark.long
def test_a_scorekeeper_may_use_names_and_enter():
    robbing = f"{DEAL}a1\nayu-5\ne1\npeckish\n"
    screen = out("score ukai -p North -p South", f"{robbing}zzz\nrob north\nundo\n\n")
    assert "cannot read 'zzz'; type rob North" in screen
    assert screen.count("South reaches for North's hand.") == 3  # done, taken back, done


@pytest.mark.slow
def test_looking_up_rules():
    assert len(out("rules").splitlines()) == len(fish.RULES + ukai.RULES)
    assert out("rules UKAI.must-sail").startswith("No passing (ukai.must-sail, ruling)\n  If you")
    assert out("rules fish").count("(fish.") == len(fish.RULES)


@pytest.mark.slow
def test_simulating():
    report = simulate(ukai.Config(players=2), ["greedy", "random"], games=6, seed=0)
    arguments = "simulate ukai -b greedy -b random --games 6"
    assert json.loads(out(f"{arguments} --json --jobs 2")) == to_data(report)
    assert f"{report.win_share[0]:.1%} ±" in out(f"{arguments} --jobs 1")
    assert "roll_ms" in run("simulate fish --games 1 --jobs 1").stderr


@pytest.mark.parametrize("arguments", ["rules", "serve", "play ukai -p greedy -p greedy"])
@pytest.mark.slow
def test_a_closed_pipe_ends_it_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*COMMAND, *arguments.split()],
        input=b"{}\n",
        stdout=writing,
        stderr=subprocess.PIPE,
        check=False,
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_without_the_extra_it_says_how_to_get_it():
    code = "import sys; sys.modules['typer'] = None; from rulebook.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert (done.returncode, "pip install '.[cli]'" in done.stderr) == (1, True)


@pytest.mark.slow
def test_the_countdown_ends_the_turn_by_itself(terminal, folder):
    (folder / "quick.toml").write_text('game = "fish-or-cut-bait"\nturn_ms = 1500')
    game = terminal("play fish --config quick.toml -p one", NO_COLOR="1")
    game.until("one>", then="fl\t")
    game.until("ip", then="\r")
    game.until("s]>")
    assert "Time is up for one." in game.until("Round 2")


@pytest.mark.slow
def test_the_screen_is_wiped_when_the_keyboard_changes_hands(terminal):
    game = terminal("play ukai -p North -p South --seed 3")
    game.until("North, take the keyboard", then="\r")
    game.until("North>", then="a1\r\r\r")  # typing ahead must not skip the hand-over
    game.until("hide this screen", then="\r")
    assert "\x1b[2J\x1b[3J" in game.until("South, take the keyboard", then="\r")
    souths = game.until("South>")
    assert ("North flips" in souths, "North  1 card" in souths) == (True, True)
    game.type("quit\r")
    assert "\x1b[2J\x1b[3J" in game.until("Saved in")


@pytest.mark.slow
def test_ctrl_c_stops_a_simulation_and_its_workers(terminal):
    game = terminal("simulate ukai -b expert -b expert --games 100000 --jobs 2")
    game.until("100000 games")
    time.sleep(1.5)  # until the workers are busy, with batches of a minute
    game.process.send_signal(signal.SIGINT)
    assert game.process.wait(timeout=20) == 130
    assert b"Traceback" not in os.read(game.end, 65536)


@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
@pytest.mark.slow
def test_a_game_outlives_its_process(how, terminal, folder):
    game = terminal("play fish -p one --seed 5 --save g.json")
    game.until("one>", then="\r")
    game.until("s]>", then="a\r")
    game.until("The roll shows")
    if how == "kill":
        game.process.kill()
    else:
        game.until("s]>", then="\x03")
        game.until("Saved in g.json.")
    assert game.process.wait() == (130 if how == "ctrl-c" else -9)
    assert "1:[pole]  2:[pole]  3:[boat]  4:[lure]" in out("play fish --save g.json")


@pytest.mark.slow
def test_japanese_comes_from_the_flag_or_the_locale(monkeypatch):
    played = out("play ukai -p 北 -p greedy --seed 3 --lang ja", "\uff42\uff11\n")
    board = [line for line in played.splitlines() if "[ ]" in line or "[*]" in line][1:7]
    assert ("かがり火" in played, {line.index(" [") for line in board}) == (True, {6})
    monkeypatch.setenv("LC_ALL", "C.UTF-8")  # in the plain C locale, LANGUAGE is ignored
    monkeypatch.setenv("LANGUAGE", "xx:ja_JP")
    assert "(ukai.torch, " in out("rules かがり火")
    assert "Whose move it is" in out("rules match.seat --lang en")
    assert (
        run("rules --lang fr").stderr == "rulebook: there is no language 'fr'; choose from en, ja\n"
    )


@pytest.mark.slow
def test_a_game_against_the_master_is_reviewed(folder):
    (folder / "one.toml").write_text('game = "fish"\nrounds = 1')
    played = out("play fish --config one.toml -p Ann -p master --save g.json", "\nstop\n")
    assert "Playing: Ann and bot:master (bot)." in played
    lines = out("review g.json --seat Ann").splitlines()
    assert re.fullmatch(r" +2 +1%  Ann: stop", lines[1])
    assert lines[2].strip() == "Better by 45%: roll dice 1, 2, 3 and 4"
    assert lines[4].startswith("Round 1 of 1. Ann is rigging")
    assert "has no bot 'mastr'" in run("play ukai -p bot:mastr -p Bo").stderr


@pytest.mark.slow
def test_comparing(folder):
    (folder / "other.toml").write_text('game = "ukai"\ntorches = 2')
    arguments = "simulate ukai -b random -b random --against other.toml --games 6 --jobs 1"
    usual = ukai.Config(players=2)
    found = compare(usual, usual.replace(torches=2), ["random"] * 2, games=6, seed=0)
    assert json.loads(out(f"{arguments} --json")) == to_data(found)
    assert f"Games with other winners: {found.other_winners:.1%} ±" in out(arguments)


@pytest.mark.slow
def test_how_to_play_under_house_rules(folder):
    (folder / "ours.toml").write_text('game = "ukai"\ntorches = 5')
    assert out("rules --how-to-play --config ours.toml") == render.rules(ukai.Config(torches=5))
    assert out("rules ukai --html") == render.rules(ukai.Config(), html=True)
    assert out("rules fish --how-to-play --lang ja") == render.rules(fish.Config(), lang="ja")


@pytest.mark.slow
def test_redirected_output_is_utf8_whatever_the_systems_encoding(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert out("rules ukai --html --lang ja") == render.rules(ukai.Config(), lang="ja", html=True)
    assert "'鵜'" in run("play 鵜").stderr


def test_a_name_is_not_expanded_on_windows(command, monkeypatch):
    windows = SimpleNamespace(**vars(os) | {"name": "nt"})
    monkeypatch.setattr("typer.core.os", windows)
    Path("x").touch()
    command("score fish -p ~ -p ? --save g.json")
    assert saved(Path("g.json")).names == ("~", "?")
