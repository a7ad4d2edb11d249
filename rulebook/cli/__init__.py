"""The `rulebook` command. Only its commands and flags are public."""

import errno
import io
import os
import sys
from multiprocessing import freeze_support

# Windows calls a closed pipe an invalid argument.
_CLOSED_PIPE = {errno.EPIPE, errno.EINVAL} if sys.platform == "win32" else {errno.EPIPE}


def main() -> None:
    freeze_support()  # in a packaged program, the workers of `simulate` start here too
    if not sys.stderr:
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    if not sys.stdout:
        sys.exit("rulebook: standard output is closed")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal keeps its own encoding, which may lack the letters of a name.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        from rulebook.cli._app import run  # noqa: PLC0415
    except ModuleNotFoundError as error:
        sys.exit(
            f"rulebook: {error.name} is not installed. The command needs the extra 'cli' of"
            " tabletop-rulebook: in a clone, run pip install '.[cli]'"
        )
    try:
        status = run()
        sys.stdout.flush()
    except OSError as error:
        # Python flushes once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1 if error.errno in _CLOSED_PIPE else f"rulebook: {error.strerror or error}")
    sys.exit(status)
