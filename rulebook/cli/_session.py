"""What playing and keeping score share: the prompt's commands, saving and leaving."""

import shlex
import subprocess
import sys
from abc import ABC, abstractmethod
from contextlib import suppress

from rulebook import AnyMatch, NotationError, RulebookError
from rulebook._core.inputs import show
from rulebook._core.text.names import printable
from rulebook._core.text.spelling import NoMatch, normalized
from rulebook._present.prompts import Prompter
from rulebook.cli._keyboard import Keyboard
from rulebook.cli._rules import look_up
from rulebook.cli._save import SaveFile
from rulebook.cli._screen import Screen


class Session(ABC):
    def __init__(self, match: AnyMatch, file: SaveFile, lang: str) -> None:
        self.match, self._file, self.lang = match, file, lang
        self.screen, self.keyboard = Screen(lang, match.game, match.names), Keyboard()
        self.voice = self.screen.voice
        self.prompts = Prompter(match.config, self.voice)
        self._last_complaint = ""

    @abstractmethod
    def help(self) -> None: ...

    @abstractmethod
    def go_on(self) -> None:
        """Until the game is over. Raises `EOFError` if the people leave first."""

    def on_leaving(self) -> AnyMatch:
        return self.match

    def run(self) -> None:
        if self.match.revision:
            self.screen.say("Resuming the game in {file}.", file=self._file.path)
        self.help()
        try:
            with suppress(EOFError):
                self.go_on()
        except KeyboardInterrupt:
            self._leave()
            raise
        self._leave()

    def _leave(self) -> None:
        match = self.match if self.match.result else self.on_leaving()
        if match.result and self._file.is_automatic:
            self._file.remove()
            return
        try:
            self._file.write(match)
        except RulebookError as error:
            raise RulebookError(f"{error}. The latest moves are not saved") from None
        if not match.result:
            self.screen.say("Saved in {file}.", file=self._file.path)
            words = ["rulebook", "score" if match.table else "play", match.game.name]
            join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
            command = join([*words, "--save", str(self._file.path)])
            self.screen.print_unbroken(self.voice.say("To resume: {command}", command=command))

    def keep(self, match: AnyMatch) -> None:
        self.match, complaint = match, ""
        try:
            self._file.write(match)
        except RulebookError as error:  # the game can go on, and the next move tries again
            complaint = f"rulebook: {printable(str(error))}"
            if complaint != self._last_complaint:
                print(complaint, file=sys.stderr)
        self._last_complaint = complaint

    def run_command(self, line: str) -> bool:
        """Carry out the line if it is a command that every prompt has."""
        command, _, rest = normalized(line).partition(" ")
        if command in {"quit", "exit"}:
            raise EOFError
        if command in {"help", "?"}:
            self.help()
        elif command in {"rule", "rules"}:
            look_up(rest or self.match.game.name, self.lang, self.match.config)
        return command in {"help", "?", "rule", "rules"}

    def action(self, match: AnyMatch, line: str, wanted: str) -> object:
        try:
            return match.parse(line, lang=self.lang)
        except NoMatch:  # this prompt may list the moves that a spectator must not see
            why = self.voice.say(
                "cannot read {text}; type {wanted}", text=show(line), wanted=wanted
            )
            raise NotationError(why) from None
