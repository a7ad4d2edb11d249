"""The command when the disk, a stream or a process fails it, and when the scorekeeper slips."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from rulebook import Match, ukai
from rulebook.cli._save import SaveFile
from rulebook.cli._screen import Screen
from tests.support.command import COMMAND, DEAL, out, run, saved

pytestmark = [pytest.mark.unmutated, pytest.mark.slow, pytest.mark.usefixtures("folder")]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full and /proc")


def shell(line, typed=""):
    command = ["sh", "-c", line.replace("rulebook", '"$@"'), "sh", *COMMAND]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=False)


@on_linux
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rulebook rules >/dev/full", "No space left on device"),
        ("rulebook rules fish >&-", "standard output is closed"),
        ("rulebook serve <&-", "standard input is closed, so there is nothing to serve"),
    ],
)
def test_a_stream_that_fails_is_one_line(line, cause):
    done = shell(line)
    assert (done.returncode, done.stderr) == (1, f"rulebook: {cause}\n")


@on_linux
@pytest.mark.parametrize("typed", ["11\n" * 16 + "\n", "11\n" * 15 + "quit\n"])
def test_a_game_that_could_not_be_saved_fails(typed):
    out(f"score fish -p {'A' * 64} -p {'B' * 64} --save g.json")
    blocks = -(-Path("g.json").stat().st_size // 512)
    long = "flip\n" + "roll\nsnag snag snag snag\n" * 20 + "stop\n"
    done = shell(f"ulimit -f {blocks}; rulebook score fish --save g.json", long + typed[3:])
    assert done.returncode == 1
    assert done.stderr.endswith("File too large. The latest moves are not saved\n")
    assert ("--save" in done.stdout, saved(Path("g.json")).result) == (False, None)


def test_a_save_keeps_its_mode_and_a_read_only_one_is_left_alone():
    out("score fish --save g.json")
    (path := Path("g.json")).chmod(0o644)
    out("score fish --save g.json", "11\n")
    assert path.stat().st_mode & 0o777 == 0o644
    path.chmod(0o444)
    done = run("score fish --save g.json", "9\n")
    assert done.stderr == "rulebook: cannot save to g.json: the file is read-only\n"
    assert saved(path).record().actions == ("caught 11",)


def test_a_save_waits_for_another_program_to_let_go(monkeypatch):
    replace, refusals = os.replace, [PermissionError()] * 2

    def held(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", held)
    SaveFile(Path("g.json")).write(match := Match.new(ukai.Config()))
    assert saved(Path("g.json")) == match


def test_the_classic_windows_console_is_wiped_by_its_own_command(monkeypatch):
    screen, commands = Screen("en"), []
    screen.console = SimpleNamespace(legacy_windows=True)
    monkeypatch.setattr(os, "system", commands.append)
    screen.wipe()
    assert commands == ["cls"]


def test_house_rules_are_checked_with_the_players_given():
    Path("last.toml").write_text('game = "ukai"\nfirst_seat = 3')
    assert "D to sail" in out("play ukai --config last.toml -p A -p B -p C -p D")


def workers_of(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    return [
        int(pid) for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
    ]


@on_linux
@pytest.mark.parametrize(
    ("victim", "number", "status"),
    [("parent", "SIGTERM", 143), ("parent", "SIGKILL", -9), ("worker", "SIGKILL", 1)],
)
def test_no_worker_outlives_a_simulation(victim, number, status):
    arguments = ["simulate", "ukai", "-b", "expert", "-b", "expert", "--games=99999", "--jobs=2"]
    with subprocess.Popen([*COMMAND, *arguments], stderr=subprocess.PIPE, text=True) as process:
        while len(workers := workers_of(process)) < 2:
            assert process.poll() is None
            time.sleep(0.1)
        time.sleep(1.5)  # until they are busy
        os.kill(process.pid if victim == "parent" else workers[0], getattr(signal, number))
        errors = process.communicate(timeout=30)[1]  # the workers hold this pipe open
    assert (process.returncode, "Traceback" in errors) == (status, False)
    assert errors.startswith("rulebook: a worker process died") == (victim == "worker")


def test_undo_says_what_it_took_back_and_an_earlier_box_is_corrected():
    said = out(
        "score fish -p A -p B --save g.json", "11\n9\n290\nundo\n5\nfix\nfix 1 12\nfix 2\n8\n"
    )
    assert "Taken back: A reports a catch of 290 points." in said
    assert "   2  B reports a catch of 9 points." in said
    assert saved(Path("g.json")).record().actions == ("caught 12", "caught 8", "caught 5")


def test_neither_undo_nor_fix_shows_a_secret():
    said = out("score ukai", f"{DEAL}a1\neyes\na2\nrock-large\nfix\nfix 10\nrock-small\nundo\n")
    assert ("Taken back: Seat 0 now knows the card at a2." in said, "rock" in said) == (True, False)


def test_a_catch_that_the_dice_cannot_show_is_questioned_at_a_terminal(terminal):
    table = terminal("score fish -p A -p B --save g.json")
    table.until("A>", then="290\r")
    table.until("y or n>", then="n\r")
    table.until("\n")
    table.until("A>", then="16\r")
    table.until("cannot show 16.")
    table.until("y or n>", then="y\r")
    table.until("B>")
    assert saved(Path("g.json")).record().actions == ("caught 16",)


def test_nothing_is_echoed_of_a_secret_card(terminal):
    out("score ukai --save g.json", f"{DEAL}a1\neyes\na2\n")
    table = terminal("score ukai --save g.json")
    table.until("secret card")
    table.until("table>", then="rock-medium")
    time.sleep(0.5)  # for the echo, if there were one
    table.type("\r")
    shown = re.sub(r"\x1b\[[?\d;]*[A-Za-z]", "", table.until("Seat 0 now knows"))
    assert shown.replace("table>", "").strip() == ""


def test_a_correction_is_asked_for_until_it_fits_or_is_left_and_is_then_told():
    said = out("score fish -p A -p B --save g.json", "11\n9\nfix 1\n298\nx\n7\nfix 2\n\n4\n")
    assert "Corrected:\n  A reports a catch of 7 points." in said
    assert saved(Path("g.json")).record().actions == ("caught 7", "caught 9", "caught 4")
    assert out("review g.json") == "No move was made, so there is nothing to review.\n"


def test_nothing_is_echoed_of_a_secret_card_in_a_correction(terminal):
    out("score ukai --save g.json", f"{DEAL}a1\neyes\na2\nrock-large\n")
    table = terminal("score ukai --save g.json")
    table.until("Seat 1>", then="fix 10 rock-medium")
    time.sleep(0.5)  # for the echo, if there were one
    table.type("\r")
    shown = table.until("Corrected:")
    assert ("10" in shown, "rock" in shown) == (True, False)
    assert saved(Path("g.json")).record().actions[-1] == "revealed rock-medium"
