"""The `rulebook` command. Only its commands and flags are public."""

import io
import os
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name may be beyond the terminal's encoding
            stream.reconfigure(errors="replace")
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
    except BrokenPipeError:
        # Python flushes once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status)
