"""Everything that is printed. No text is ever read as markup."""

import re
from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from rulebook import Event, IllegalAction, Result, Rule, RulebookError
from rulebook._kernel.names import printable
from rulebook._kernel.pictures import text_of


class Screen:
    def __init__(self, names: Sequence[str] = (), styles: Mapping[str, str] | None = None) -> None:
        self.console = Console(markup=False, highlight=False, emoji=False)
        self._names, self._styles = names, styles or {}

    def say(self, text: str = "", style: str = "") -> None:
        # Only a terminal has a width to wrap at.
        self.console.print(Text(printable(text), style), soft_wrap=not self.console.is_terminal)

    def named(self, sentence: str) -> str:
        """The library's sentences speak of seats, and hold no text of the user's."""

        def names(found: re.Match[str]) -> str:
            seats = [int(seat) for seat in found[1].split(", ")]
            known = max(seats) < len(self._names)
            return " and ".join(self._names[seat] for seat in seats) if known else found[0]

        return re.sub(r"\b[Ss]eats? (\d{1,2}\b(?:, \d+)*)", names, sentence)

    def events(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.code != "clock-read":  # the prompt shows the time better
                self.say(f"  {self.named(str(event))}")

    def board(self, view: object) -> None:
        board = Text(text_of(view, self._names))
        for pattern, style in self._styles.items():
            board.highlight_regex(pattern, style)
        self.console.print(Text("\n") + board + "\n", soft_wrap=True)

    def result(self, result: Result) -> None:
        for seat, items in enumerate(result.breakdown):
            parts = ", ".join(f"{item.label} {item.points:+}" for item in items)
            won = seat in result.winners
            line = f"{self._names[seat]}{' wins' * won}: {result.scores[seat]} ({parts})"
            self.say(line, "bold" * won)

    def refusal(self, error: RulebookError, rules: Sequence[Rule]) -> None:
        if not isinstance(error, IllegalAction):
            self.say(f"{error}", "red")
            return
        self.say(f"No: {self.named(error.violation.message)}.", "red")
        for rule in rules:
            if rule.id == error.violation.rule:
                self.say(f"{rule.id}: {rule.statement}", "dim")

    def rule(self, rule: Rule) -> None:
        self.say(f"{rule.title} ({rule.id}, {rule.basis})", "bold")
        options = "".join(f" Option: {option}." for option in rule.options)
        grounds = f"{'Source' if rule.basis == 'printed' else 'Why'}: {rule.grounds}{options}"
        for text in (Text(rule.statement), Text(grounds, "dim")):
            self.console.print(Padding(text, (0, 0, 0, 2), expand=False))
        self.say()

    def wipe(self) -> None:
        """Clear the screen and what has scrolled off it."""
        self.console.file.write("\x1b[H\x1b[2J\x1b[3J")
        self.console.file.flush()
