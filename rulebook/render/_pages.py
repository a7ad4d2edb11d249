"""A game's rules under some options: how to play, players' questions, and the reference."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Final

import attrs

from rulebook._core.config import SomeConfig, game_of
from rulebook._core.conventions import SEATING_OPTIONS
from rulebook._core.extras.blocks import Block, Bold, Line, Table
from rulebook._core.options import Option
from rulebook._core.rule import Basis, Rule
from rulebook._core.text.voice import Voice, translatable
from rulebook._json.encoding import to_data
from rulebook._present.describe import translated_rule
from rulebook.render._document import AnyBlock, Badge, Code, Link, Note, Section, joined
from rulebook.render._options import (
    house_rules_in,
    options_by_name,
    setting_in_words,
    value_in_words,
)

BASES: Final = {
    Basis.PRINTED: translatable("printed"),
    Basis.RULING: translatable("ruling"),
    Basis.ASSUMED: translatable("assumed"),
}
_MEANINGS: Final = {
    Basis.PRINTED: translatable("A source says so."),
    Basis.RULING: translatable("The sources are silent or unclear, so this is our decision."),
    Basis.ASSUMED: translatable("No source shows this component, so we have guessed."),
}


class Pages:
    def __init__(self, config: SomeConfig, lang: str) -> None:
        self.config, self.game = config, game_of(config)
        self.voice, self.teaching = Voice(self.game, lang=lang), self.game.teaching()
        self.title = self.voice.translate(self.game.title)
        self.house_rules, self._options = house_rules_in(config), options_by_name(config)

    # One rule

    def house_rule(self, rule: Rule) -> str | None:
        """What a rule says instead of its statement, if the options change it."""
        if not self.house_rules:
            return None
        if own := self.teaching.house_rule(rule.id, self.config, self.voice):
            return own
        changed = [self._options[name] for name in rule.options if name in self.house_rules]
        if not changed:
            return None
        settings = [setting_in_words(option, self.config, self.voice) for option in changed]
        instead = self.voice.say(
            "But by a house rule: {options}.", options=self.voice.listed(settings)
        )
        return self.voice.paragraph([self.voice.translate(rule.statement), instead])

    def in_force(self, rule: Rule) -> Rule:
        """The rule, translated, as it reads under these options."""
        translated = translated_rule(rule, self.voice)
        return attrs.evolve(translated, statement=self.house_rule(rule) or translated.statement)

    def badge(self, rule: Rule) -> Badge:
        return Badge(self.voice.translate(BASES[rule.basis]), rule.basis.value)

    def grounds(self, rule: Rule) -> str:
        say, text = self.voice.say, self.voice.translate(rule.grounds)
        is_printed = rule.basis is Basis.PRINTED
        return say("Source: {text}", text=text) if is_printed else say("Why: {text}", text=text)

    def settings(self, rule: Rule, *, compound: bool) -> Line:
        """The values of a rule's options. Those with several values may have a table instead."""
        options = [self._options[name] for name in rule.options if name in self._options]
        shown = [each for each in options if compound or isinstance(each.default, int | str)]
        return [
            [" ", setting_in_words(each, self.config, self.voice), " (", Code(each.name), ")"]
            for each in shown
        ]

    def _house_badge(self) -> Badge:
        return Badge(self.voice.say("house rule"), "house")

    def _rule(self, rule: Rule) -> Section:
        say, statement = self.voice.say, self.voice.translate(rule.statement)
        tables = list(self.teaching.components(rule.id, self.config, self.voice))
        blocks: list[AnyBlock] = [
            [self.badge(rule), " ", statement],
            *tables,
            Note(self.grounds(rule)),
        ]
        if instead := self.house_rule(rule):
            usually = "" if statement in instead else say("Usually: {rule}", rule=statement)
            grounds = self.voice.paragraph([usually, self.grounds(rule)])
            blocks = [
                [self._house_badge(), " ", instead],
                *tables,
                Note([self.badge(rule), " ", grounds]),
            ]
        blocks.append(Note([Code(rule.id), self.settings(rule, compound=not tables)]))
        return Section(3, self.voice.translate(rule.title), blocks, rule.id)

    # The pages

    def introduction(self) -> list[Block]:
        return [
            self.voice.translate(text) for text in (self.teaching.SUMMARY, self.teaching.CREDITS)
        ]

    def lesson(self) -> list[Section] | None:
        parts = self.teaching.lesson(self.config, self.voice)
        if parts is None:
            return None
        title = self.voice.say("How to play {game}", game=self.title)
        return [
            Section(1, title, self.introduction()),
            *(Section(2, p.title, p.blocks, part_of=title if p.own_page else "") for p in parts),
        ]

    def rule_by_rule(self) -> list[Section]:
        """How to play a game that has no lesson."""
        options = [each for each in self._options.values() if each.name not in SEATING_OPTIONS]
        rules = map(self.in_force, self.game.rules)
        return [
            Section(1, self.voice.say("How to play {game}", game=self.title), self.introduction()),
            *(Section(2, rule.title, [rule.statement]) for rule in rules),
            *self._table_of(options, ()),
        ]

    def questions(self, reference: str) -> list[Section] | None:
        """Each answer links to its rule on the page `reference`."""
        say, asked = self.voice.say, self.teaching.QUESTIONS
        if not asked:
            return None
        title = say("{game}: questions at the table", game=self.title)
        sections = [Section(1, title, [self.voice.translate(self.teaching.CREDITS)])]
        rules = {rule.id: rule for rule in self.game.rules}
        for heading, programs in ((say("From players"), False), (say("From programmers"), True)):
            ids = [name for name in asked if (name in self.teaching.FOR_PROGRAMS) == programs]
            sections += [Section(2, heading)] if ids else []
            sections += [self._question(rules[name], f"{reference}#{name}") for name in ids]
        return sections

    def _question(self, rule: Rule, href: str) -> Section:
        question, answer = map(self.voice.translate, self.teaching.QUESTIONS[rule.id])
        link = Link(self.voice.translate(rule.title), href)
        if instead := self.house_rule(rule):
            return Section(3, question, [[self._house_badge(), " ", Bold(instead)], link])
        in_full: Line = [link, self.voice.say(": "), self.voice.translate(rule.statement)]
        return Section(
            3, question, [[self.badge(rule), " ", Bold(answer)], in_full, Note(self.grounds(rule))]
        )

    def reference(self, more: Callable[[Rule], Sequence[AnyBlock]] = lambda _: ()) -> list[Section]:
        """`more` gives what a site adds below a rule."""
        say, teaching = self.voice.say, self.teaching
        sources = [Link(name, address) for name, address in teaching.SOURCES.items()]
        badges = {rule.basis: self.badge(rule) for rule in self.game.rules}
        legend: list[Line] = [
            [badges[n], " ", say(text)] for n, text in _MEANINGS.items() if n in badges
        ]
        top = [*self.introduction(), Note(joined(sources, " · ")), Note(joined(legend, " "))]
        sections, chapter = [Section(1, say("{game}: reference", game=self.title), top)], ""
        for rule in sorted(self.game.rules, key=lambda rule: rule.id in teaching.FOR_PROGRAMS):
            opened = self.voice.translate(teaching.CHAPTERS.get(rule.id, ""))
            opened = say("For programs") if rule.id in teaching.FOR_PROGRAMS else opened
            if (title := opened or chapter or say("Rules")) != chapter:
                sections.append(Section(2, chapter := title))
            sections.append(self._rule(rule).with_more(*more(rule)))
        columns = [
            (say("In a file"), self._as_in_a_file),
            (say("Allowed in a file"), self._allowed),
        ]
        return [*sections, *self._table_of(list(self._options.values()), columns)]

    def _table_of(
        self, options: Sequence[Option], columns: Sequence[tuple[str, Callable[[Option], Line]]]
    ) -> Iterator[Section]:
        say, rows = self.voice.say, list[list[Line]]()
        for option in options:
            value: list[Line] = [value_in_words(option, self.config, self.voice)]
            value += [" ", self._house_badge()] if option.name in self.house_rules else []
            rows.append(
                [self.voice.translate(option.label), value, *(cell(option) for _, cell in columns)]
            )
        if rows:
            headings = [say("Option"), say("Value"), *(heading for heading, _ in columns)]
            yield Section(2, say("Options"), [Table(headings, rows)], "options")

    def _as_in_a_file(self, option: Option) -> Line:
        value = to_data(getattr(self.config, option.name))
        is_short = isinstance(value, int | str)
        return Code(
            f"{option.name} = {json.dumps(value, ensure_ascii=False)}" if is_short else option.name
        )

    def _allowed(self, option: Option) -> Line:
        if option.allowed:
            return self.voice.translate(option.allowed)
        if option.limits:
            return self.voice.say(
                "{least} to {most}", least=option.limits[0], most=option.limits[1]
            )
        values = [True, False] if isinstance(option.default, bool) else option.choices
        return joined([Code(json.dumps(each, ensure_ascii=False)) for each in values], " ")
