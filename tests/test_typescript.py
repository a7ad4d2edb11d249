"""The npm package, installed as its users would."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest

from docs._ext.trace import ROOT
from rulebook.protocol import schema
from tests.golden_files import assert_current

pytestmark = pytest.mark.slow

CLIENT = ROOT / "rulebook" / "protocol" / "js"
EXAMPLE = ROOT / "docs" / "examples" / "typescript"


def run(cwd, *command):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path}
    done = subprocess.run(
        command, cwd=cwd, env=env, text=True, capture_output=True, timeout=300, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def npm(cwd, *arguments):
    return run(cwd, "npm", "--loglevel=error", "--no-audit", "--no-fund", *arguments)


def install(folder, source):
    (folder / "package.json").write_text('{"type": "module"}')
    npm(folder, "install", "--offline", source)
    return folder


@pytest.fixture(scope="module")
def tsc():
    npm(EXAMPLE, "ci")
    tools = EXAMPLE / "node_modules"
    flags = ["--strict", "--module", "nodenext", "--target", "es2022", "--types", "node"]
    return [tools / ".bin" / "tsc", *flags, "--typeRoots", tools / "@types"]


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    return install(folder, folder / npm(folder, "pack", CLIENT).split()[-1])


@pytest.fixture
def linked(tmp_path):
    return install(tmp_path, CLIENT)


@pytest.mark.usefixtures("tsc")
def test_the_types_are_current_and_the_example_plays_a_game():
    assert_current(CLIENT / "protocol.d.ts", npm(EXAMPLE, "run", "--silent", "types"))
    assert npm(EXAMPLE, "start").splitlines()[-1].startswith("Final scores: ")


def test_the_client_has_the_version_of_the_library():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert json.loads((CLIENT / "package.json").read_text())["version"] == project["version"]


@pytest.mark.parametrize("installed", ["packed", "linked"])
def test_a_game_of_each_kind_under_strict_typescript(installed, tsc, request):
    folder = request.getfixturevalue(installed)
    shutil.copy(ROOT / "tests" / "typescript" / "games.ts", folder)
    run(folder, *tsc, "games.ts")
    members = json.loads(run(folder, "node", "games.js"))
    assert set(members) == {*schema()["properties"], "game", "status"}


THREE_CALLS = """
import { ConnectionError } from "tabletop-rulebook";
import { connect } from "tabletop-rulebook/node";
const client = connect({ command: JSON.parse(process.argv[1]) });
const why = (error) => error instanceof ConnectionError && error.message;
const call = () => client.new({ config: { game: "ukai" } }).catch(why);
console.log(JSON.stringify([...(await Promise.all([call(), call()])), await call()]));
await client.close();
"""

KILLED_IN_MID_CALL = """
import os, signal, sys
from rulebook import Match, cli
def die(*args, **options):
    print('{"jsonrpc":', end="", flush=True)
    os.kill(os.getpid(), signal.SIGKILL)
Match.new, sys.argv = die, ["rulebook", "serve"]
cli.main()
"""


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ([sys.executable, "-c", KILLED_IN_MID_CALL], "was killed by SIGKILL"),
        (["./no-such-command"], "did not start: spawn ./no-such-command ENOENT"),
        ([sys.executable, "-c", "1/0"], "exited with code 1: ZeroDivisionError: division by zero"),
        ([sys.executable, "-uc", "import time; print('Hi'); time.sleep(600)"], "no response: Hi"),
    ],
    ids=["killed", "missing", "crashed", "no server"],
)
def test_pending_and_later_calls_reject_with_the_cause(packed, command, cause):
    output = run(packed, "node", "--input-type=module", "-e", THREE_CALLS, json.dumps(command))
    first, *others = json.loads(output)
    assert first.endswith(cause)
    assert others == [first, first]


def test_the_wheel_keeps_the_released_types_and_has_no_node_modules(tsc, tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT / "rulebook", source / "rulebook")
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    (stray := source / CLIENT.relative_to(ROOT) / "node_modules").mkdir(exist_ok=True)
    (stray / "stray.js").touch()
    run(tmp_path, sys.executable, "-m", "pip", "wheel", "--no-deps", source)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert "rulebook/protocol/schema.json" in wheel.namelist()
        assert [name for name in wheel.namelist() if "node_modules" in name] == []
        wheel.extractall(tmp_path)
    with ZipFile(next((ROOT / "tests" / "releases" / "v0_1_0").glob("*.whl"))) as released:
        types = released.read("rulebook/protocol/protocol.d.ts").decode()
    names = re.findall(r"^export \w+ (\w+)", types, re.MULTILINE)
    assert "Methods" in names
    line = f'import type {{ {", ".join(names)} }} from "./rulebook/protocol/protocol.js";'
    (tmp_path / "old.ts").write_text(line)
    run(tmp_path, *tsc, "old.ts")
