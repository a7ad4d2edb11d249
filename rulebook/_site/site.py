"""The whole site, as a folder."""

from collections.abc import Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Final

from rulebook import RulebookError
from rulebook._core.config import SomeConfig
from rulebook._core.text.languages import ENGLISH
from rulebook._packaging.folder import index_of, write_folder, written_before
from rulebook._packaging.runtime import runtime_for
from rulebook._site.play import play_page
from rulebook._site.rulebook import Rulebook, language_name
from rulebook.render._document import Link, Navigation, Section, joined
from rulebook.render._html import web_page

_INDEX: Final = "site-files.json"
_HOME: Final = "index.html"


def write_site(folder: Path, configs: Sequence[SomeConfig]) -> tuple[list[str], list[str]]:
    """Returns the names of the games that can be played, and why any others cannot."""
    old = written_before(folder, _INDEX, _HOME)
    books, (files, playable, problems) = list(map(Rulebook, configs)), play_files(configs)
    for book in books:
        for lang, pages in book.pages.items():
            links = [Link(pages.voice.say("All games"), f"../{_HOME}")]
            if book.config.game.name in playable:
                links.insert(0, _link_to_play(book, lang, "../"))
            for each in book.folders:
                page = web_page(book.page(each, lang, *links), lang)
                files[f"{book.name(each, lang)}.html"] = page.encode()
    files[_HOME] = web_page(_home(books, playable), ENGLISH).encode()
    # The index comes first, so that a run that was interrupted can be repeated.
    write_folder(folder, {_INDEX: index_of(files), **files}, old)
    return playable, problems


def play_files(configs: Sequence[SomeConfig]) -> tuple[dict[str, bytes], list[str], list[str]]:
    """The folder `play/`, the names of its games, and why it lacks any others."""
    try:
        runtime, left_out = runtime_for([config.game.name for config in configs])
    except RulebookError as error:
        return {}, [], [f"There is no play page: {error}."]
    playable = [config for config in configs if config.game.name not in left_out]
    page = play_page(playable, runtime) if playable else {}
    problems = [f"The play page lacks {name}: {why}." for name, why in left_out.items()]
    return {f"play/{n}": page[n] for n in page}, [n.game.name for n in playable], problems


def _link_to_play(book: Rulebook, lang: str, root: str) -> Link:
    address = f"{root}play/index.html?game={book.config.game.name}&lang={lang}"
    return Link(book.pages[lang].voice.say("Play"), address)


def _home(books: Sequence[Rulebook], playable: Sequence[str]) -> list[Section]:
    sections = [Section(1, "Rules and games" if playable else "Rules")]
    for book in books:
        english, can_play = book.pages[ENGLISH], book.config.game.name in playable
        section = Section(2, english.title, english.introduction())
        for lang in book.pages:
            links = [*([_link_to_play(book, lang, "")] if can_play else []), *book.links(lang, "")]
            named = [language_name(book.pages[lang].voice), ": ", joined(links, " · ")]
            section = section.with_more(Navigation(links) if lang == ENGLISH else named)
        sections.append(section)
    return sections


class _Handler(SimpleHTTPRequestHandler):
    # Some systems give these no type, or a wrong one, and a browser then refuses to run them.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def log_message(self, *_: object) -> None:
        """A line for each file would bury the address."""


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Only this machine can reach it."""
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        why = f"cannot serve on port {port}: {error.strerror}. Try another --port"
        raise RulebookError(why) from None
