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
    Event,
    IllegalAction,
    Narration,
    Result,
    Rule,
    RulebookError,
    Voice,
    to_data,
)
from rulebook._core.config import SomeConfig, options_of
from rulebook._core.game import SomeGame
from rulebook._core.text.names import direction_safe, printable
from rulebook._core.text.voice import translatable
from rulebook._present.describe import in_words
from rulebook._present.draw import USUAL_WIDTH, text_or_fields
from rulebook.render._pages import BASES, Pages


class Screen:
    def __init__(self, lang: str, game: SomeGame | None = None, names: Sequence[str] = ()) -> None:
        self.console = Console(markup=False, highlight=False, emoji=False)
        self._game = game
        self.voice = Voice(game, list(map(direction_safe, names)), lang)

    def print(self, text: str = "", style: str = "") -> None:
        if self.console.is_terminal:  # which alone has a width to wrap at
            body = printable(text).lstrip(" ")
            indent = (0, 0, 0, len(text) - len(text.lstrip(" ")))
            self.console.print(Padding(Text(body, style), indent, expand=False))
        else:
            self.print_unbroken(text, style)

    def print_unbroken(self, text: str, style: str = "") -> None:
        """One line however long it is, so that it can be copied."""
        self.console.print(Text(printable(text), style), soft_wrap=True)

    def say(self, template: str, style: str = "", **blanks: object) -> None:
        self.print(self.voice.say(template, **blanks), style)

    def words(self, value: object) -> str:
        return in_words(value, self._game, self.voice)

    def sentences(self, sentences: Iterable[Narration[Event]]) -> None:
        assert self._game
        for sentence in sentences:
            if sentence.code not in self._game.words().QUIET_CODES:
                self.print(f"  {sentence.text}")

    def board(self, view: object) -> None:
        assert self._game
        width = self.console.width if self.console.is_terminal else USUAL_WIDTH
        board = Text(text_or_fields(view, self._game, self.voice, width))
        for pattern, style in self._game.scenes().STYLES.items():
            board.highlight_regex(pattern, style)
        self.console.print(Text("\n") + board + "\n", soft_wrap=True)

    def result(self, result: Result) -> None:
        for seat, items in enumerate(result.breakdown):
            if seat in result.winners:
                template, style = translatable("{name} wins: {score} ({items})"), "bold"
            elif seat in result.resigned:
                template, style = translatable("{name} resigned: {score} ({items})"), ""
            else:
                template, style = translatable("{name}: {score} ({items})"), ""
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
                statement = self.voice.paragraph(self._in_force(rule, config))
                self.print(f"{rule.id}: {statement}", "dim")

    def basis(self, rule: Rule) -> str:
        return self.voice.translate(BASES[rule.basis])

    def rule(self, rule: Rule, config: SomeConfig | None) -> None:
        """A rule, with the values that its options have in `config`."""
        voice = self.voice
        self.print(f"{voice.translate(rule.title)} ({rule.id}, {self.basis(rule)})", "bold")
        paragraphs = list(map(Text, self._in_force(rule, config)))
        # The grounds are those of the usual rule.
        if not (config and Pages(config, voice.lang).house_rule(rule)):
            why = (
                translatable("Source: {text}")
                if rule.basis is Basis.PRINTED
                else translatable("Why: {text}")
            )
            paragraphs.append(Text(voice.say(why, text=voice.translate(rule.grounds)), "dim"))
        for paragraph in paragraphs:
            self.console.print(Padding(paragraph, (0, 0, 0, 2), expand=False))
        self.print()

    def _in_force(self, rule: Rule, config: SomeConfig | None) -> list[str]:
        if config is None:
            return [self.words(rule)]
        options = options_of(config)
        return [Pages(config, self.voice.lang).in_force(rule).statement] + [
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


def percent(chance: float) -> str:
    """Rounding must not make a certainty of a chance."""
    shown = format(chance, ".0%")
    return shown if chance in {0, 1} else {"0%": "<1%", "100%": ">99%"}.get(shown, shown)
