"""Update the gettext catalogues from the code: python -m tests.tools.catalogues [NEW_LANG]

It writes each template (.pot), merges it into each translation (.po), and compiles those (.mo).
"""

import io
import sys
from datetime import UTC, datetime

from babel.messages import Catalog, extract, mofile, pofile

import rulebook
from docs._ext.trace import ROOT
from rulebook._core.conventions import with_names
from rulebook._core.options import declared_options
from rulebook._site.play import texts_of_the_page
from rulebook.ukai import Card

PACKAGE = ROOT / "rulebook"
GAMES = {name: PACKAGE / name.replace("-", "_") for name in ("fish-or-cut-bait", "ukai")}
FOLDERS = {"rulebook": PACKAGE / "locale"}
FOLDERS |= {name: folder / "locale" for name, folder in GAMES.items()}
KEYWORDS = {"say": None, "translatable": None, "count": (1, 2)}
# Fixed, so that the files change only when their words do.
DATE = datetime(2026, 12, 25, tzinfo=UTC)


def in_code(domain):
    for path in sorted(PACKAGE.rglob("*.py")):
        owner = next((name for name, folder in GAMES.items() if folder in path.parents), "rulebook")
        if owner == domain:
            found = extract.extract_from_file("python", path, KEYWORDS, ["Translators:"])
            yield from ((text, comments) for _, text, comments, _ in found)


def in_data(domain):
    game = rulebook.find_game(domain) if domain in GAMES else None
    for message in (game.messages if game else rulebook.MATCH_MESSAGES).values():
        yield with_names(message.template), [f"The message {message.code}."]
    for rule in game.rules if game else rulebook.MATCH_RULES:
        for part in ("title", "statement", "grounds"):
            yield getattr(rule, part), [f"The {part} of a rule."]
    if not game:
        yield from ((text, ["On the play page."]) for text in texts_of_the_page())
    else:
        yield game.title, ["The game's title."]
        for option in declared_options(game.types.config):
            texts = filter(
                None, [option.label, option.help, option.allowed, *option.choices.values()]
            )
            yield from ((text, [f"The option {option.name}, in a form."]) for text in texts)
        asked = game.teaching()
        for texts in asked.QUESTIONS.values():
            yield from ((text, ["A question at the table, or its answer."]) for text in texts)
        for rule, words in asked.PLAYERS_WORDS.items():
            yield words, [f"Not a translation: other words with which players ask about {rule}."]
        for rule, words in asked.TOPICS.items():
            yield words, [f"Not a translation: the single words whose basic rule is {rule}."]
    if domain == "ukai":
        yield from ((card.label, ["The name of a card."]) for card in Card)


def template(domain):
    catalog = Catalog(
        domain=domain,
        project="rulebook",
        version="0",
        header_comment="# The words of rulebook. They are under the MIT licence, with the code.",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        creation_date=DATE,
        revision_date=DATE,
        fuzzy=False,
    )
    for text, comments in (*in_data(domain), *in_code(domain)):
        catalog.add(text, auto_comments=comments).flags.discard("python-format")
    return catalog


def translations(domain):
    return sorted(FOLDERS[domain].glob(f"*/LC_MESSAGES/{domain}.po"))


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file, locale=path.parts[-3] if path.suffix == ".po" else None)


def write(path, catalog):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=100, no_location=True, ignore_obsolete=True)


def compiled(catalog):
    file = io.BytesIO()
    mofile.write_mo(file, catalog)
    return file.getvalue()


if __name__ == "__main__":
    for domain, folder in FOLDERS.items():
        write(folder / f"{domain}.pot", template(domain))
        for lang in sys.argv[1:]:
            if not (path := folder / lang / "LC_MESSAGES" / f"{domain}.po").exists():
                fresh = template(domain)
                fresh.locale = lang
                write(path, fresh)
        for path in translations(domain):
            catalog = read(path)
            catalog.update(template(domain), no_fuzzy_matching=True, update_creation_date=False)
            write(path, catalog)
            path.with_suffix(".mo").write_bytes(compiled(catalog))
