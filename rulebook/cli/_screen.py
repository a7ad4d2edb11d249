"""Everything that is printed. No text is ever read as markup."""

import os
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from rulebook import (
    MATCH_RULES,
    Basis,
    IllegalAction,
    Narration,
    Result,
    Rule,
    RulebookError,
    Voice,
)
from rulebook._kernel.game import SomeGame
from rulebook._kernel.games import hook
from rulebook._kernel.names import printable
from rulebook._kernel.pictures import text_of
from rulebook._kernel.voice import marked
from rulebook._match.describe import in_words

_BASES = {
    Basis.PRINTED: marked("printed"),
    Basis.RULING: marked("ruling"),
    Basis.ASSUMED: marked("assumed"),
}


class Screen:
    def __init__(self, lang: str, game: SomeGame | None = None, names: Sequence[str] = ()) -> None:
        self.console = Console(markup=False, highlight=False, emoji=False)
        self.voice, self._game, self._names = Voice(game, names, lang), game, names

    def print(self, text: str = "", style: str = "") -> None:
        if self.console.is_terminal:  # which alone has a width to wrap at
            body = printable(text).lstrip(" ")
            indent = (0, 0, 0, len(text) - len(text.lstrip(" ")))
            self.console.print(Padding(Text(body, style), indent, expand=False))
        else:
            self.console.print(Text(printable(text), style), soft_wrap=True)

    def say(self, template: str, style: str = "", **blanks: object) -> None:
        self.print(self.voice.say(template, **blanks), style)

    def words(self, value: object) -> str:
        return in_words(value, self._game, self.voice)

    def sentences(self, sentences: Iterable[Narration]) -> None:
        for sentence in sentences:
            if sentence.code != "clock-read":  # the prompt shows the time better
                self.print(f"  {sentence.text}")

    def board(self, view: object) -> None:
        fitted = hook(self._game, "prompts.board")
        if fitted and self.console.is_terminal:
            board = Text(fitted(view, self.voice, self.console.width))
        else:
            board = Text(text_of(view, self._names, self.voice.lang))
        for pattern, style in hook(self._game, "prompts.STYLES", {}).items():
            board.highlight_regex(pattern, style)
        self.console.print(Text("\n") + board + "\n", soft_wrap=True)

    def result(self, result: Result) -> None:
        for seat, items in enumerate(result.breakdown):
            won = seat in result.winners
            self.say(
                marked("{name} wins: {score} ({items})")
                if won
                else marked("{name}: {score} ({items})"),
                "bold" * won,
                name=self.voice.name(seat),
                score=result.scores[seat],
                items=" / ".join(f"{self.words(item)} {item.points:+}" for item in items),
            )

    def refusal(self, error: RulebookError) -> None:
        if not isinstance(error, IllegalAction):
            self.print(f"{error}", "red")
            return
        self.say("No: {why}", "red", why=self.words(error.violation))
        for rule in (*MATCH_RULES, *(self._game.rules if self._game else ())):
            if rule.id == error.violation.rule:
                self.print(f"{rule.id}: {self.words(rule)}", "dim")

    def basis(self, rule: Rule) -> str:
        return self.voice.translate(_BASES[rule.basis])

    def rule(self, rule: Rule) -> None:
        voice = self.voice
        self.print(f"{voice.translate(rule.title)} ({rule.id}, {self.basis(rule)})", "bold")
        why = marked("Source: {text}") if rule.basis is Basis.PRINTED else marked("Why: {text}")
        grounds = [voice.say(why, text=voice.translate(rule.grounds))]
        grounds += [voice.say("Option: {option}.", option=option) for option in rule.options]
        for text in (Text(self.words(rule)), Text(voice.paragraph(grounds), "dim")):
            self.console.print(Padding(text, (0, 0, 0, 2), expand=False))
        self.print()

    def wipe(self) -> None:
        """Clear the screen and what has scrolled off it."""
        if self.console.legacy_windows:  # it would print the codes as text
            os.system("cls")
            return
        self.console.file.write("\x1b[H\x1b[2J\x1b[3J")
        self.console.file.flush()
