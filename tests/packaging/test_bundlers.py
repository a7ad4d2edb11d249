"""The Pyodide client in a page that a bundler has built, with the settings of docs/testing.md."""

import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from docs._ext.trace import ROOT
from rulebook.protocol import Server
from tests.packaging import run
from tests.support.browsers import launched, served
from tests.support.command import COMMAND

pytestmark = pytest.mark.release

ESBUILD = "--bundle --format=esm --outdir=dist"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A project with the bundlers, the client and the runtime."""
    folder = tmp_path_factory.mktemp("bundlers") / "front_end"
    shutil.copytree(Path(__file__).parent / "front_end", folder)
    npm = ["npm", "--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts"]
    run(folder, *npm, "ci")
    # From a tarball, because Vite treats a linked folder as the project's own source.
    tarball = run(folder, *npm, "pack", ROOT / "rulebook" / "protocol" / "js").split()[-1]
    run(folder, *npm, "install", tarball)
    run(folder, *COMMAND, "runtime", "public/runtime")
    return folder


@pytest.fixture
def project(installed):
    for leftover in ("dist", "node_modules/.vite"):
        shutil.rmtree(installed / leftover, ignore_errors=True)
    return installed


@pytest.fixture(scope="module")
def shown():
    """What the page at a URL shows when it has finished."""
    with launched("chromium") as browser:

        def visit(url):
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(url)
                return page.inner_text("output", timeout=120_000)

        yield visit


@pytest.fixture(scope="module")
def last_sentence():
    """The end of the game that play.js plays, as this process tells it."""
    server = Server()

    def call(method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return server.handle(request)["result"]

    match = call("new", config={"game": "ukai", "players": 2}, seed="bundled")["match"]
    call("play_on", match=match, bots=["greedy", "greedy"], seed=1)
    return call("narrate", match=match, seat=None, lang="ja")["sentences"][-1]["text"]


def write_page(folder, script):
    (folder / "index.html").write_text(f'<body><script type="module" src="/{script}"></script>')


def tool(project, line):
    name, *arguments = line.split()
    return [project / "node_modules" / ".bin" / name, *arguments]


def bundled(project, line):
    """Serves the `main.js` that a command builds, with a page and the runtime."""
    run(project, *tool(project, line))
    write_page(project / "dist", "main.js")
    shutil.copytree(project / "public", project / "dist", dirs_exist_ok=True)
    return served(project / "dist")


@contextmanager
def dev_server(project, flags):
    command = tool(project, f"vite --host 127.0.0.1 --port 0 {flags}")
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, encoding="utf-8") as vite:
        try:
            lines = (re.sub(r"\x1b\[\d+m", "", line) for line in vite.stdout)  # without colours
            yield next(line.split()[-1] for line in lines if "Local:" in line)
        finally:
            vite.terminate()


@pytest.mark.parametrize(
    ("script", "flags"),
    [("vite-worker.js", ""), ("default-worker.js", "--config exclude.vite.config.js")],
)
def test_vites_dev_server(project, shown, last_sentence, script, flags):
    write_page(project, script)
    with dev_server(project, flags) as url:
        assert shown(url) == last_sentence


@pytest.mark.parametrize("script", ["vite-worker.js", "default-worker.js"])
def test_vites_build(project, shown, last_sentence, script):
    write_page(project, script)
    run(project, *tool(project, "vite build"))
    with served(project / "dist") as url:
        assert shown(url) == last_sentence


@pytest.mark.parametrize(
    "command",
    [
        "webpack --mode production ./default-worker.js",
        f"esbuild main=default-worker.js worker=tabletop-rulebook/worker {ESBUILD}",
        f"esbuild main=own-worker.js rulebook-worker=tabletop-rulebook/worker {ESBUILD}",
    ],
)
def test_other_bundlers(project, shown, last_sentence, command):
    with bundled(project, command) as url:
        assert shown(url) == last_sentence


@pytest.mark.parametrize(
    ("script", "error"),
    [
        ("default-worker.js", r'worker.js did not load, .* pass the option "worker"'),
        ("own-worker.js", "the worker did not load"),
    ],
)
def test_a_worker_that_was_left_out_is_reported(project, shown, script, error):
    with bundled(project, f"esbuild main={script} {ESBUILD}") as url:
        assert re.fullmatch(f"ConnectionError: {error}", shown(url))
