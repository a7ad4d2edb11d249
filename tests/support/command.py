"""Running the `rulebook` command as a process: on pipes, or on a terminal."""

import os
import select
import subprocess
import sys

from rulebook import Match, Record, from_json

COMMAND = [sys.executable, "-m", "rulebook"]
# A test run that was started in the background would pass on its deafness to Ctrl-C.
IN_FOREGROUND = [
    sys.executable,
    "-c",
    "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
    "from rulebook.cli import main; main()",
]
DEAL = "*****\n*****\n*****\n**...\n.....\n.....\n"


def run(arguments, typed=""):
    command = [*COMMAND, *arguments.split()]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=False)


def out(arguments, typed=""):
    done = run(arguments, typed)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def saved(path):
    return Match.from_record(from_json(Record, path.read_bytes()))


class Terminal:
    def __init__(self, arguments, **env):
        self.end, other = os.openpty()
        env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"} | env
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), other)
        self.process = subprocess.Popen([*IN_FOREGROUND, *arguments.split()], env=env, **streams)
        os.close(other)
        self.unread = b""

    def until(self, text, then=""):
        """What is printed up to some text. Then type."""
        while text.encode() not in self.unread:
            assert select.select([self.end], [], [], 30)[0], self.unread
            self.unread += os.read(self.end, 65536)
        seen, _, self.unread = self.unread.partition(text.encode())
        self.type(then)
        return seen.decode()

    def type(self, keys):
        os.write(self.end, keys.encode())
