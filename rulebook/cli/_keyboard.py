"""Reading a line, from a terminal or a pipe, perhaps against the clock."""

import asyncio
import sys
import time
from collections.abc import Callable, Sequence
from math import ceil
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Final

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app_session
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.shortcuts import CompleteStyle

from rulebook._core.text.names import printable

_LONGEST_LINE: Final = 1000
_SETTLE_S: Final = 0.8


class Keyboard:
    def __init__(self) -> None:
        self.is_terminal = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
        self._lines = SimpleQueue[bytes]()
        self._reading = False

    def read(
        self,
        prompt: str,
        words: Sequence[str] = (),
        *,
        seconds: float | None = None,
        shown: Callable[[str], str] = str,
    ) -> str | None:
        """The next line, or `None` once `seconds` have passed. Raises `EOFError` at the end.

        `shown` gives the start of a line that may appear on the screen. The rest is never echoed.
        """
        if self.is_terminal:
            return _from_terminal(prompt, words, seconds, shown)
        line = self._from_pipe(seconds)
        if line is not None:
            print(f"{prompt}> {printable(shown(line))}", flush=True)
        return line

    def drop_typeahead(self) -> None:
        """Wait a moment, and forget what was typed: it was meant for a prompt that has gone."""
        if self.is_terminal:
            keys = get_app_session().input
            with keys.raw_mode():
                time.sleep(_SETTLE_S)
                keys.read_keys()
            clear_typeahead(keys)

    def _from_pipe(self, seconds: float | None) -> str | None:
        # A thread, because Windows cannot wait on a pipe with a timeout.
        if not self._reading:
            self._reading = True
            Thread(target=lambda: self._lines.put(_next_line()), daemon=True).start()
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            return None
        self._reading = False
        if not line:
            raise EOFError
        return line.decode("utf-8-sig", errors="replace").strip()


def _next_line() -> bytes:
    # Unbuffered: a daemon thread that holds the buffer's lock makes Python abort at exit.
    try:
        stream = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
        line = rest = stream.readline(_LONGEST_LINE)
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(_LONGEST_LINE)
    except (OSError, AttributeError):  # there is no standard input
        return b""
    return line


class _Unseen(Processor):
    """Not even stars are shown, nor does the cursor move: a name's length gives a card away."""

    def __init__(self, shown: Callable[[str], str]) -> None:
        self._shown = shown

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        # Only the first line is a command. A paste can have more.
        line = "" if transformation_input.lineno else transformation_input.document.lines[0]
        shown = self._shown(line)
        return Transformation([("", shown)], source_to_display=lambda n: min(n, len(shown)))


def _from_terminal(
    prompt: str, words: Sequence[str], seconds: float | None, shown: Callable[[str], str]
) -> str | None:
    end = time.monotonic() + (seconds or 0)

    def message() -> str:
        left = ceil(max(end - time.monotonic(), 0))
        return f"{prompt}> " if seconds is None else f"{prompt} [{left:2} s]> "

    # A session of its own each time, so that no history recalls another player's line.
    session = PromptSession[str | None](
        message,
        completer=WordCompleter(list(words), ignore_case=True, sentence=True),
        complete_while_typing=False,
        complete_style=CompleteStyle.READLINE_LIKE,  # a menu would take lines from the board
        input_processors=[_Unseen(shown)],
        refresh_interval=0 if seconds is None else 0.2,
    )

    def start_timer() -> None:
        if seconds is not None:
            asyncio.get_running_loop().call_later(seconds, time_is_up)

    def time_is_up() -> None:
        if session.app.is_running and not session.app.is_done:
            session.app.exit(result=None)

    return session.prompt(pre_run=start_timer)
