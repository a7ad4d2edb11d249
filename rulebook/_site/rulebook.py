"""One game's pages on a site, in each of its languages."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Final

from rulebook import Rule, Voice
from rulebook._core.config import SomeConfig
from rulebook._core.text.languages import ENGLISH, own_languages
from rulebook._core.text.voice import translatable
from rulebook._site import examples
from rulebook.render._document import AnyBlock, Link, Navigation, Section
from rulebook.render._pages import Pages

_FOLDERS: Final = {
    "learn": translatable("How to play"),
    "questions": translatable("Questions at the table"),
    "rules": translatable("Reference"),
}


def language_name(voice: Voice) -> str:
    # Translators: the name of your own language, in that language.
    name = voice.say("English")
    return voice.lang if name == "English" and voice.lang != ENGLISH else name


class Rulebook:
    """`suffix` ends the address of each page. `notes` gives what else to put below a rule."""

    def __init__(
        self,
        config: SomeConfig,
        suffix: str = ".html",
        notes: Callable[[Rule, str], Sequence[AnyBlock]] = lambda _rule, _lang: (),
    ) -> None:
        self.config, self._suffix, self._notes = config, suffix, notes
        self.pages = {lang: Pages(config, lang) for lang in own_languages(config.game)}
        english = self.pages[ENGLISH]
        has = {"learn": english.lesson(), "questions": english.questions(""), "rules": True}
        self.folders = [folder for folder in _FOLDERS if has[folder]]

    def name(self, folder: str, lang: str) -> str:
        return f"{folder}/{self.config.game.name}{'' if lang == ENGLISH else f'-{lang}'}"

    def links(self, lang: str, root: str, but: str = "") -> list[Link]:
        """To the pages in one language, from a page that reaches the top of the site by `root`."""
        say, folders = self.pages[lang].voice.say, [n for n in self.folders if n != but]
        return [
            Link(say(_FOLDERS[n]), f"{root}{self.name(n, lang)}{self._suffix}") for n in folders
        ]

    def page(self, folder: str, lang: str, *more_links: Link) -> list[Section]:
        top, *rest = self._sections(folder, lang)
        others = {each: language_name(n.voice) for each, n in self.pages.items() if each != lang}
        links = [Link(others[n], f"../{self.name(folder, n)}{self._suffix}") for n in others]
        links += [*self.links(lang, "../", but=folder), *more_links]
        return [top.with_more(Navigation(links)), *rest]

    def _sections(self, folder: str, lang: str) -> list[Section]:
        pages = self.pages[lang]
        if folder == "learn":
            return pages.lesson() or []
        if folder == "questions":
            return pages.questions(f"../{self.name('rules', lang)}{self._suffix}") or []
        # The examples are in English, and house rules could make their captions untrue.
        shown = pages.teaching.examples() if lang == ENGLISH and not pages.house_rules else {}

        def below(rule: Rule) -> list[AnyBlock]:
            example = [examples.worked(pages, shown[rule.id])] if rule.id in shown else []
            return [*self._notes(rule, lang), *example]

        top, *rest = pages.reference(below)
        return [top.with_more(examples.figures(pages, {"": self._showcase})), *rest]

    @cached_property
    def _showcase(self) -> object:
        return examples.showcase(self.config)
