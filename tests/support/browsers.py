"""Debian's browsers under Playwright. $CHROMIUM and $FIREFOX name others."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from docs._ext.trace import ROOT

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
SERIOUS = """async (only) => (await axe.run({ resultTypes: ["violations"], ...only })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map((n) => `${id} ${n.html} ${n.failureSummary}`))"""


@contextmanager
def launched(name):
    from playwright.sync_api import sync_playwright  # noqa: PLC0415 - only in `.[dev]`

    path = os.environ.get(name.upper()) or shutil.which(f"{name}-esr") or shutil.which(name)
    assert path, f"{name} is not installed"
    # An unpatched Firefox is driven through WebDriver BiDi.
    how = {"args": OFFLINE} if name == "chromium" else {"channel": "moz-firefox"}
    with sync_playwright() as playwright:
        browser = getattr(playwright, name).launch(executable_path=path, **how)
        yield browser
        browser.close()


class QuietHost(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder, handler=QuietHost):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@cache
def _axe():
    with TemporaryDirectory() as scratch:  # so that two test processes share no folder
        folder = shutil.copytree(ROOT / "tests" / "browser" / "axe", Path(scratch, "axe"))
        subprocess.run([shutil.which("npm"), "ci", "--silent"], cwd=folder, check=True)
        return (folder / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")


def serious_faults(page, **only):
    """What axe-core finds."""
    page.add_script_tag(content=_axe())
    return page.evaluate(SERIOUS, only)


def pages_of(page, paper="A4"):
    """The text of each printed page."""
    command = ["pdftotext", "-raw", "-enc", "UTF-8", "-", "-"]
    return subprocess.check_output(command, input=page.pdf(format=paper)).decode().split("\f")[:-1]
