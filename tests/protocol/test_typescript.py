"""The npm package, installed as its users would."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest

from docs._ext.trace import ROOT
from rulebook.protocol import schema
from tests.support.snapshots import assert_current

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
    shutil.copy(ROOT / "tests" / "protocol" / "games.ts", folder)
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


NO_JSON_FORM = """
import { ProtocolError } from "tabletop-rulebook";
import { connect } from "tabletop-rulebook/node";
const client = connect();
const match = await client.new({ config: { game: "ukai" } });
for (const revision of [NaN, Infinity, new Date(NaN), () => 0]) {
  const refused = (error) => console.log(error instanceof ProtocolError, error.code, error.message);
  await match.play({ seat: 0, move: "sail a1", revision }).catch(refused);
}
console.log((await match.play({ seat: 0, move: "sail a1", revision: null })).revision);
await client.close();
"""


def test_a_value_that_json_would_lose_is_refused(packed):
    *errors, revision = run(packed, "node", "--input-type=module", "-e", NO_JSON_FORM).splitlines()
    assert [line.partition(":")[0] for line in errors] == [
        "true -32602 revision cannot be sent as JSON"
    ] * 4
    assert revision == "1"


SAVES_ON_CTRL_C = """
import { connect } from "tabletop-rulebook/node";
const client = connect({ command: JSON.parse(process.argv[1]) });
const match = await client.new({ config: { game: "ukai" } });
process.on("SIGINT", async () => {
  await new Promise((resolve) => setTimeout(resolve, 500)); // time for Python to die, if it will
  console.log((await match.record()).game);
  process.exit();
});
console.log("ready");
"""
SERVE_AND_LEAVE_A_NOTE = """
import atexit, pathlib, signal, sys
from rulebook import cli
signal.signal(signal.SIGINT, signal.default_int_handler)
atexit.register(pathlib.Path(sys.argv[1]).touch)
sys.argv = ["rulebook", "serve"]
cli.main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
def test_ctrl_c_reaches_only_the_host_and_python_exits_with_it(packed, tmp_path):
    python = [sys.executable, "-c", SERVE_AND_LEAVE_A_NOTE, str(tmp_path / "exited")]
    node = ["node", "--input-type=module", "-e", SAVES_ON_CTRL_C, json.dumps(python)]
    with subprocess.Popen(
        node, cwd=packed, stdout=subprocess.PIPE, text=True, process_group=0
    ) as host:
        assert host.stdout.readline() == "ready\n"
        os.killpg(host.pid, signal.SIGINT)  # as a terminal does
        assert host.communicate(timeout=30)[0] == "ukai\n"
    limit = time.monotonic() + 30
    while not (tmp_path / "exited").exists():
        assert time.monotonic() < limit
        time.sleep(0.05)


def test_the_wheel_has_the_schema_and_no_node_modules(tmp_path):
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
