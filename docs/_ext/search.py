"""The site's search: Pagefind, with a record for each rule, heading and entry of the API."""

import json
import re
import shutil
import subprocess
import sys
from html import escape, unescape
from pathlib import Path
from tempfile import TemporaryDirectory

from docutils import nodes
from sphinx import addnodes

from docs._ext.rulebooks import GAMES
from rulebook._core.text.spelling import normalized
from rulebook._site.rulebook import Rulebook
from rulebook.render import _search as words

# The pages of rules and of questions only repeat what the rules' own records have.
REPEATS = ("rules/", "questions/")
SPHINX_SEARCH = ("searchtools.js", "language_data.js", "sphinx_highlight.js", "*-stemmer.js")
PAGE = """\
<h1>Search</h1>
<form class="search" role="search" aria-label="This site">
<input type="search" name="q" aria-label="Words to find"> <button>Search</button>
</form>
<p id="search-status" role="status"><noscript>Search needs JavaScript.</noscript></p>
<div id="search-results"></div>
<script type="application/json" id="search-words">{words}</script>
"""


def is_entry(node):
    """A section, or an object of the API that has an address."""
    return isinstance(node, nodes.section) or (isinstance(node, addnodes.desc) and node[0]["ids"])


def text_of(node):
    """Without the entries inside it, which are records of their own."""
    if isinstance(node, nodes.Text):
        return node.astext()
    if isinstance(node, nodes.raw):
        return unescape(re.sub(r"(?s)<(svg|nav)\b.*?</\1>|<[^>]*>", " ", node.astext()))
    parts = [n for n in node.children if not (is_entry(n) or isinstance(n, nodes.Invisible))]
    return ("" if isinstance(node, nodes.TextElement) else " ").join(map(text_of, parts))


def rule_records():
    """What is searched is not what is shown: a hit shows the answer, or else the rule."""
    for game in GAMES:
        book = Rulebook(game.types.config())
        for lang, pages in book.pages.items():
            for rule in game.rules:
                text = words.text_of(rule, game, pages.voice)
                # Like a heading, the way people ask counts for more than what the rule says.
                asked = words.terms(
                    f"{text.title} {text.question} {text.players_words} {text.topics}"
                )
                told = words.terms(f"{text.answer} {text.statement} {pages.title}")
                meta = {
                    "link": f"{book.name('rules', lang)}.html#{rule.id}",
                    "heading": text.title,
                    "page": pages.title,
                    "summary": f"{text.question} {text.answer}".strip() or text.statement,
                    "basis": rule.basis.value,
                    "names": f"{rule.id} {normalized(text.topics)}",
                    "badge": pages.badge(rule).text,
                }
                yield f"rules-{lang}", " ".join(asked), " ".join(told), meta


def page_records(app):
    for name in sorted(name for name in app.env.found_docs if not name.startswith(REPEATS)):
        page, group = app.env.titles[name].astext(), "api" if name.startswith("api/") else "manual"
        for entry in app.env.get_doctree(name).findall(is_entry):
            if isinstance(entry, nodes.section):
                anchor, title = entry["ids"][0], text_of(entry[0])
                text = text_of(entry).removeprefix(title)
            else:
                anchor = title = entry[0]["ids"][0]
                text = text_of(entry[-1])
            meta = {"link": f"{app.builder.get_target_uri(name)}#{anchor}", "page": page}
            meta["heading"] = title
            if not isinstance(entry, nodes.section):
                meta["names"] = anchor.lower().replace("fish_or_cut_bait.", "fish.")
            if re.search(words.JAPANESE, page):  # its terms would make no excerpt
                meta["summary"] = text[:120]
                title, text = (" ".join(words.terms(each)) for each in (title, text))
            if text.strip() or group == "api":
                yield group, title, text, meta


def as_html(group, title, text, meta):
    tags = "".join(
        f'<meta data-pagefind-meta="{key}[content]" content="{escape(value)}">'
        for key, value in meta.items()
        if key != "names"
    )
    return (
        f'<html lang="en"><head><meta charset="utf-8">{tags}</head>'
        f'<body data-pagefind-filter="group:{group}">'
        f"<h1>{escape(title)}</h1><p>{escape(text)}</p></body></html>"
    )


def index(app, error):
    if error is not None or app.builder.format != "html":
        return
    for pattern in SPHINX_SEARCH:
        for path in (app.outdir / "_static").glob(pattern):
            path.unlink()
    out = app.outdir / "pagefind"
    shutil.rmtree(out, ignore_errors=True)
    records = [*rule_records(), *page_records(app)]
    with TemporaryDirectory() as folder:
        for n, record in enumerate(records):
            Path(folder, f"{n}.html").write_text(as_html(*record), encoding="utf-8")
        flags = ["--silent", "--site", folder, "--output-path", out]
        subprocess.run([sys.executable, "-m", "pagefind", *flags], check=True)
    for pattern in ("pagefind-*ui.*", "pagefind-highlight.js"):  # search.js and site.js do these
        for path in out.glob(pattern):
            path.unlink()
    named = [{"group": group, "meta": meta} for group, *_, meta in records if "names" in meta]
    (out / "names.json").write_text(json.dumps(named))
    parts = [path for path in out.rglob("*.*") if path.parent.name != "fragment"]
    (out / "parts.json").write_text(json.dumps([n.relative_to(out).as_posix() for n in parts]))


def scripts(app, name, template, context, doctree):
    # Sphinx's marker of found words throws an error at the first inline SVG.
    files = context["script_files"]
    files[:] = [file for file in files if "sphinx_highlight" not in str(file.filename)]
    if name == "search":
        app.add_js_file("search.js")


def setup(app):
    app.connect("builder-inited", lambda app: setattr(app.builder, "search", False))
    for_the_script = {
        "small": sorted(words.SMALL_WORDS),
        "japanese": words.JAPANESE,
        "kanji": words.KANJI,
    }
    page = (
        "search",
        {"title": "Search", "body": PAGE.format(words=json.dumps(for_the_script))},
        "page.html",
    )
    app.connect("html-collect-pages", lambda app: [page])
    app.connect("html-page-context", scripts)
    app.connect("build-finished", index)
    return {"parallel_read_safe": True}
