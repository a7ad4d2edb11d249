"""What playing and keeping score share: the prompt's commands, shorthand, saving and leaving."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable

from rulebook import NotationError, RulebookError
from rulebook._kernel.inputs import show
from rulebook._kernel.names import printable
from rulebook.cli._keyboard import Keyboard
from rulebook.cli._prompts import Prompts
from rulebook.cli._rules import matching
from rulebook.cli._save import SaveFile
from rulebook.cli._screen import Screen
from rulebook.cli._setup import SomeMatch


class Session(ABC):
    def __init__(self, match: SomeMatch, file: SaveFile) -> None:
        self.match, self._file = match, file
        self.prompts = Prompts(match.game)
        self.screen, self.keyboard = Screen(match.names, self.prompts.styles), Keyboard()

    @abstractmethod
    def help(self) -> None: ...

    @abstractmethod
    def go_on(self) -> None:
        """Until the game is over. Raises `EOFError` if the people leave first."""

    def on_leaving(self) -> SomeMatch:
        return self.match

    def run(self) -> None:
        if self.match.revision:
            self.screen.say(f"Resuming the game in {self._file.path}.")
        self.help()
        try:
            self.go_on()
        except EOFError:
            self._leave()
        except KeyboardInterrupt:
            self._leave()
            raise

    def _leave(self) -> None:
        if self.match.result:
            return
        if self.keep(self.on_leaving()) and self._file.path:
            self.screen.say(f"Saved in {self._file.path}. The same command resumes the game.")
        else:
            self.screen.say("The game is unfinished, and not saved. --save FILE keeps one.")

    def keep(self, match: SomeMatch) -> bool:
        self.match = match
        try:
            self._file.write(match)
        except RulebookError as error:  # the game can go on, and the next move tries again
            print(f"rulebook: {printable(str(error))}", file=sys.stderr)
            return False
        return True

    def obeys(self, line: str) -> bool:
        """Carry out the line if it is a command that every prompt has."""
        command, _, rest = line.strip().lower().partition(" ")
        if command in {"quit", "exit"}:
            raise EOFError
        if command in {"help", "?"}:
            self.help()
        elif command in {"rule", "rules"}:
            game = self.match.game
            for rule in matching(rest.strip() or game.name, [game]):
                self.screen.rule(rule)
        return command in {"help", "?", "rule", "rules"}

    def action(self, line: str, verbs: Iterable[str], wanted: str) -> object:
        """Notation, whose verb may be left out if it is one of `verbs`. A name may end it."""
        parse = self.match.game.parse_action
        readings = [line, *(f"{verb} {line}" for verb in dict.fromkeys(verbs))]
        for seat, name in enumerate(self.match.names):
            if line.casefold().endswith(f" {name.casefold()}"):
                readings.append(f"{line[: -len(name)]}{seat}")
        errors = []
        for reading in readings:
            try:
                return parse(reading)
            except NotationError as error:
                errors.append(error)
        # A misspelt card is better explained with its verb, and a misspelt verb without.
        best = next((error for error in errors if "did you mean" in str(error)), errors[0])
        # The library would list every verb of the game, and few of them are due.
        if "choose from" in str(best):
            raise NotationError(f"cannot read {show(line)}; type {wanted}")
        raise best


def verbs_of(actions: Iterable[object]) -> list[str]:
    return [str(action).split()[0] for action in actions]
