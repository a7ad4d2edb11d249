"""Everything that is printed. No text is ever read as markup."""

import json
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
    to_data,
)
from rulebook._kernel.game import SomeConfig, SomeGame, options_of
from rulebook._kernel.games import hook
from rulebook._kernel.names import fenced, printable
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
        self._game, self._names = game, names
        self.voice = Voice(game, list(map(fenced, names)), lang)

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
            if seat in result.winners:
                template, style = marked("{name} wins: {score} ({items})"), "bold"
            elif seat in result.resigned:
                template, style = marked("{name} resigned: {score} ({items})"), ""
            else:
                template, style = marked("{name}: {score} ({items})"), ""
            self.say(
                template,
                style,
                name=self.voice.name(seat),
                score=result.scores[seat],
                items=" / ".join(f"{self.words(item)} {item.points:+}" for item in items),
            )

    def refusal(self, error: RulebookError, config: SomeConfig) -> None:
        if not isinstance(error, IllegalAction):
            self.print(f"{error}", "red")
            return
        self.say("No: {why}", "red", why=self.words(error.violation))
        for rule in (*MATCH_RULES, *config.game.rules):
            if rule.id == error.violation.rule:
                statement = self.voice.paragraph([self.words(rule), *self._in_force(rule, config)])
                self.print(f"{rule.id}: {statement}", "dim")

    def basis(self, rule: Rule) -> str:
        return self.voice.translate(_BASES[rule.basis])

    def rule(self, rule: Rule, config: SomeConfig | None) -> None:
        """A rule, with the values that its options have in `config`."""
        voice = self.voice
        self.print(f"{voice.translate(rule.title)} ({rule.id}, {self.basis(rule)})", "bold")
        paragraphs = [Text(self.words(rule)), *map(Text, self._in_force(rule, config))]
        # The reason for an assumed value would only mislead someone who has entered the real one.
        if not (rule.basis is Basis.ASSUMED and config and _is_changed(rule, config)):
            why = marked("Source: {text}") if rule.basis is Basis.PRINTED else marked("Why: {text}")
            paragraphs.append(Text(voice.say(why, text=voice.translate(rule.grounds)), "dim"))
        for paragraph in paragraphs:
            self.console.print(Padding(paragraph, (0, 0, 0, 2), expand=False))
        self.print()

    def _in_force(self, rule: Rule, config: SomeConfig | None) -> list[str]:
        options = options_of(config) if config else {}
        return [
            self.voice.say(
                "In force: {option} = {value}.",
                option=name,
                value=json.dumps(to_data(options[name]), ensure_ascii=False),
            )
            for name in rule.options
            if name in options
        ]

    def wipe(self) -> None:
        """Clear the screen and what has scrolled off it."""
        if self.console.legacy_windows:  # it would print the codes as text
            os.system("cls")
            return
        self.console.file.write("\x1b[H\x1b[2J\x1b[3J")
        self.console.file.flush()


def _is_changed(rule: Rule, config: SomeConfig) -> bool:
    given, defaults = options_of(config), options_of(config.game.types.config())
    return any(given.get(name) != defaults.get(name) for name in rule.options)
