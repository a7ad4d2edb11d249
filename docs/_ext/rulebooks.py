"""The built-in games' pages. The library writes them, and this adds links to code and tests."""

from functools import cache, partial

from docs._ext import trace
from rulebook import fish_or_cut_bait as fish
from rulebook import ukai
from rulebook._site.rulebook import Rulebook
from rulebook._site.site import play_files
from rulebook.render._document import Link, Note, Section, joined
from rulebook.render._html import BLOCK_STYLE, body_of, web_page
from rulebook.render._markdown import heading, markdown
from rulebook.render._pages import Pages

GAMES = (ukai.GAME, fish.GAME)
NOTICE = "<!-- Generated from the code: UPDATE_SNAPSHOTS=1 pytest tests/docs/test_pages.py -->"


@cache
def pages(site):
    """What writes each page, by its name: for Sphinx, or else as Markdown for a code host."""
    suffix, write = (".html", for_sphinx) if site else (".md", for_a_code_host)
    found = {"rules/open": lambda: write(left_open(suffix))}
    for game in GAMES:
        book = Rulebook(game.types.config(), suffix, partial(notes, game, site))
        for lang, each in book.pages.items():
            house_rules = Link(each.voice.say("House rules"), f"../house-rules{suffix}")
            for folder in book.folders:
                page = partial(book.page, folder, lang, house_rules)
                found[book.name(folder, lang)] = lambda page=page: write(page())
    return found


def for_a_code_host(sections):
    return f"{NOTICE}\n\n{markdown(sections)}"


def for_sphinx(sections):
    """Sphinx gets the headings, for its contents, and everything else as it is."""
    return "\n\n".join(f"{heading(n)}\n\n````{{raw}} html\n{body_of(n)}\n````" for n in sections)


@cache
def traced(game):
    return trace.code(game), trace.examples()


def notes(game, site, rule, lang):
    if lang != "en":
        return []
    code, tests = (links_to(places[rule.id], site) for places in traced(game))
    box = Link(
        "enter the real box", f"../house-rules.{'html' if site else 'md'}#enter-the-real-box"
    )
    own = [" If you own the game, ", box, "."] if rule.basis == "assumed" else ""
    return [Note(["Code: ", code, ". Tests: ", tests, ".", own])]


def links_to(places, site):
    # The copy has no line numbers, or any edit to the code would outdate it.
    if not site:
        paths = dict.fromkeys(place.path for place in places)
        return joined([Link(path.rpartition("/")[2], f"../../{path}") for path in paths], ", ")
    links = [
        Link(str(n) if name.startswith("test_") else name, f"../source/{path}.html#L-{line}", name)
        for n, (path, name, line) in enumerate(places, 1)
    ]
    return joined(links, ", ")


def left_open(suffix):
    intro = "Everything here is the library's decision, not the makers'. If you own the box, enter"
    house_rules = Link("house rules", f"../house-rules{suffix}")
    yield Section(
        1, "What the rule sheets leave open", [[intro, " its components as ", house_rules, "."]]
    )
    for game in GAMES:
        book = Pages(game.types.config(), "en")
        yield Section(2, game.title)
        for basis, title in (("assumed", "Assumed components"), ("ruling", "Rulings")):
            blocks = []
            for rule in (rule for rule in game.rules if rule.basis == basis):
                link = Link(rule.title, f"{game.name}{suffix}#{rule.id}")
                blocks.append([link, ": ", rule.statement])
                blocks.append(Note([book.grounds(rule), book.settings(rule, compound=False)]))
            yield Section(3, title, blocks)


def write_files(app, error):
    """The style of the rules' pages, and the play page, which takes npm."""
    if error is not None:
        return
    files, _, problems = play_files([game.types.config() for game in GAMES])
    files.setdefault("play/index.html", web_page([Section(1, "Play", problems)], "en").encode())
    for name, data in {"_static/blocks.css": BLOCK_STYLE.encode(), **files}.items():
        (app.outdir / name).parent.mkdir(parents=True, exist_ok=True)
        (app.outdir / name).write_bytes(data)
