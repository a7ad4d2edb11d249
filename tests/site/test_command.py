"""What `rulebook site` writes, and what it leaves alone."""

import json
import re
import subprocess
import sys
from http.client import HTTPConnection
from importlib import metadata
from io import BytesIO
from zipfile import ZipFile

import pytest

import rulebook
from docs._ext.trace import ROOT
from rulebook._packaging.wheels import wheels_of
from rulebook._site.site import server, write_site
from tests.support import nim
from tests.support.command import out, run

pytestmark = [pytest.mark.slow, pytest.mark.unmutated]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "site"


def pages(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.html"))


def test_no_file_of_the_generator_or_the_page_names_a_built_in_game():
    files = [
        *(ROOT / "rulebook" / "_site").rglob("*.*"),
        *(ROOT / "rulebook" / "render").glob("_*.py"),
    ]
    files = [
        path for path in files if path.suffix not in {".png", ".pyc"} and path.name != "__init__.py"
    ]
    assert len(files) > 25
    named = r"(?i)ukai|fish|\bbait|\bboat|torch|lucky 7|鵜"
    assert [path.name for path in files if re.search(named, path.read_text("utf-8"))] == []


def test_every_page_follows_the_house_rules_and_a_second_run_removes_only_its_own(folder, tmp_path):
    (tmp_path / "ours.toml").write_text('game = "ukai"\nemptied_spaces = "closed"')
    assert out("site site --config ours.toml") == "Wrote the site to site.\n"
    assert len(pages(folder)) == 2 + 2 * 2 * 3
    for name in pages(folder):
        text = (folder / name).read_text("utf-8")
        links = re.findall('href="([^:"?#]*)["?#]', text)  # those within the site
        assert all(((folder / name).parent / each).exists() for each in links)
        if name.endswith("/ukai.html"):
            assert "You may not sail to a space whose card is gone." in text
        if name.endswith("-ja.html"):  # only its link to the English leaves Japanese
            assert sum(each.endswith(("ukai.html", "bait.html")) for each in links) == 1
    facts = json.loads((folder / "play" / "facts.json").read_text())["en"]["games"]["ukai"]
    assert facts["houseRules"] == {"emptied_spaces": "closed"}
    assert "Mozilla Public License" in (folder / "play/runtime/LICENSE-pyodide.txt").read_text()

    (folder / "rules" / "mine.html").write_text("mine")
    out("site site --game fish")
    assert [name for name in pages(folder) if "fish" not in name] == [
        "index.html",
        "play/index.html",
        "rules/mine.html",
    ]


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        (".", ". holds other files. Name a new or empty folder"),
        ("site --game chess", "there is no game 'chess'"),
        (
            "site --game fish --config ours.toml",
            "ours.toml has house rules for ukai, so add --game",
        ),
        ("site --config ours.toml --config ours.toml", "both have house rules for ukai"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(tmp_path, flags, error):
    (tmp_path / "ours.toml").write_text('game = "ukai"')
    done = run(f"site {flags}")
    assert (done.returncode, error in done.stderr) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["ours.toml"]


def test_without_npm_it_writes_the_rules_and_says_why_there_is_no_play_page(
    folder, monkeypatch, pig
):
    monkeypatch.setenv("PATH", "")
    playable, (problem,) = write_site(folder, [pig.Config()])
    assert (playable, pages(folder)) == ([], ["index.html", "rules/pig.html"])
    assert problem.startswith("There is no play page: npm is needed")
    assert "play/" not in (folder / "index.html").read_text()


def test_the_runtime_has_the_games_of_the_site_and_every_language_pack(
    folder, tmp_path, monkeypatch, pig, kuhn
):
    info = tmp_path / "packs" / "german-2.dist-info"
    (tmp_path / "packs" / "german" / "locale").mkdir(parents=True)
    (tmp_path / "packs" / "german" / "locale" / "note.txt").write_text("x")
    info.mkdir()
    (info / "METADATA").write_text("Name: german\nVersion: 2\n")
    (info / "entry_points.txt").write_text("[rulebook.locales]\ngerman = german")
    monkeypatch.syspath_prepend(info.parent)
    rulebook.register(nim.Nim())
    playable, (problem,) = write_site(folder, [pig.Config(), nim.Options()])
    assert (playable, problem.startswith("The play page lacks nim: it is only registered")) == (
        ["pig"],
        True,
    )
    wheels = {path.name.split("-")[0]: path for path in (folder / "play" / "runtime").glob("*.whl")}
    assert set(wheels) == {"attrs", "tabletop_rulebook", "rulebook_pig", "german"}
    with ZipFile(wheels["german"]) as wheel:
        assert {"german/locale/note.txt", "german-2.dist-info/entry_points.txt"} <= {
            *wheel.namelist()
        }


def test_a_game_that_is_being_worked_on_is_packed_with_what_it_imports_and_nothing_hidden(
    kuhn, tmp_path, monkeypatch
):
    (wheel,) = wheels_of(metadata.distribution("rulebook-kuhn")).values()
    assert {"kuhn.py", "kuhn_extras.py"} <= {*ZipFile(BytesIO(wheel)).namelist()}
    (info := tmp_path / "mine" / "mine-1.dist-info").mkdir(parents=True)
    (info.parent / "mine").mkdir()
    for name in ("__init__.py", ".env"):
        (info.parent / "mine" / name).write_text("")
    needs = ['numpy; sys_platform != "emscripten"', "tabletop-rulebook[cli]", "iniconfig"]
    (info / "METADATA").write_text(
        "Name: mine\nVersion: 1" + "".join(f"\nRequires-Dist: {n}" for n in needs)
    )
    (info / "entry_points.txt").write_text("[rulebook.games]\nmine = mine:GAME")
    monkeypatch.syspath_prepend(info.parent)
    wheels = wheels_of(metadata.distribution("mine"))
    assert [name.split("-")[0] for name in wheels] == ["mine", "iniconfig"]
    assert "mine/.env" not in ZipFile(BytesIO(wheels["mine-1-py3-none-any.whl"])).namelist()
    with pytest.raises(rulebook.RulebookError, match="numpy has compiled code"):
        wheels_of(metadata.distribution("numpy"))


def test_it_serves_only_this_machine(folder, tmp_path):
    with server(tmp_path, 0) as running:
        assert running.server_address[0] == "127.0.0.1"
        with pytest.raises(rulebook.RulebookError, match="Try another --port"):
            server(tmp_path, running.server_port)
    command = [
        sys.executable,
        "-m",
        "rulebook",
        "site",
        "site",
        "--game=ukai",
        "--serve",
        "--port=0",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            lines = process.stdout.readline() + process.stdout.readline()
            connection = HTTPConnection("127.0.0.1", int(re.search(r":(\d+)/play/", lines)[1]))
            connection.request("GET", "/play/")
            assert b"main.js" in connection.getresponse().read()
        finally:
            process.kill()
