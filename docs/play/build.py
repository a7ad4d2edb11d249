"""Build the docs with the playable page, and serve them: python docs/play/build.py --serve"""

import argparse
import json
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HERE = Path(__file__).parent.resolve()
ROOT = HERE.parent.parent
PYODIDE = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def build(out):
    npm = shutil.which("npm") or sys.exit("This needs Node.js and npm, to fetch Pyodide.")
    subprocess.run([sys.executable, "-m", "sphinx", "-qW", ROOT / "docs", out], check=True)
    subprocess.run([npm, "ci", "--silent"], cwd=HERE, check=True)
    runtime = out / "play" / "runtime"
    shutil.rmtree(runtime, ignore_errors=True)
    # The wheel of this checkout, and that of attrs.
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-qq", "-w", runtime, ROOT], check=True)
    for name in PYODIDE:
        shutil.copy(HERE / "node_modules" / "pyodide" / name, runtime)
    sizes = {path.name: path.stat().st_size for path in sorted(runtime.iterdir())}
    (runtime / "files.json").write_text(json.dumps(sizes))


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
    build(flags.out.resolve())
    if flags.serve:
        try:
            with server(flags.out, flags.port) as running:
                print(f"Play at http://127.0.0.1:{running.server_port}/play/", flush=True)
                running.serve_forever()
        except OSError as error:
            sys.exit(f"Cannot serve on port {flags.port}: {error.strerror}. Try another --port.")
        except KeyboardInterrupt:
            pass
