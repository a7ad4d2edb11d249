"""Build the docs with the playable page, and serve them: python docs/play/build.py --serve"""

import argparse
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))  # the page runs this checkout, even if another copy is installed

from docs._ext.play import write_page  # noqa: E402
from rulebook import RulebookError  # noqa: E402
from rulebook._packaging.runtime import write_runtime  # noqa: E402


def build(out):
    build_page(out)
    subprocess.run([sys.executable, "-m", "sphinx", "-qW", ROOT / "docs", out], check=True)


def build_page(out):
    """The playable page alone, without the docs that it links to."""
    runtime = out / "play" / "runtime"
    shutil.rmtree(runtime, ignore_errors=True)  # it may hold the wheels of an older version
    write_runtime(runtime)
    write_page(out)


def server(out, port):
    return ThreadingHTTPServer(
        ("127.0.0.1", port), partial(SimpleHTTPRequestHandler, directory=out)
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "site")
    parser.add_argument("--serve", action="store_true", help="then serve it on this machine")
    parser.add_argument("--port", type=int, default=8000)
    flags = parser.parse_args()
    try:
        build(flags.out.resolve())
    except RulebookError as error:
        sys.exit(f"Cannot build the page: {error}.")
    if flags.serve:
        try:
            with server(flags.out, flags.port) as running:
                print(f"Play at http://127.0.0.1:{running.server_port}/play/", flush=True)
                running.serve_forever()
        except OSError as error:
            sys.exit(f"Cannot serve on port {flags.port}: {error.strerror}. Try another --port.")
        except KeyboardInterrupt:
            pass
