"""The site's search: Pagefind, with a record for each heading and each entry of the API."""

import re
import shutil
import subprocess
import sys
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from docutils import nodes
from sphinx import addnodes

GROUPS = {"learn": "rules", "questions": "rules", "rules": "rules", "api": "api"}
REPEATS = {"rules/open"}  # every sentence of it is in a rulebook too
# What players call a rule, where its own text does not.
ALSO = {
    "fish.chip": "three of a kind, triple",
    "fish.timer": "hourglass, time limit",
    "fish.fishing-snag": "bust",
    "fish.tie": "draw, tiebreak",
    "ukai.penalty": "penalty",
    "ukai.penalty-amounts": "penalty",
    "ukai.sail": "move, movement",
    "ukai.tie": "draw, tiebreak",
}
# Japanese has no spaces. With each character as a word, a phrase finds any run of them.
JAPANESE = re.compile("[\u3001-\u30ff\u4e00-\u9fff]")
SPHINX_SEARCH = ("searchtools.js", "language_data.js", "sphinx_highlight.js", "*-stemmer.js")
PAGE = """\
<h1>Search</h1>
<form class="search" role="search" aria-label="This site">
<input type="search" name="q" aria-label="Words to find"> <button>Search</button>
</form>
<p id="search-status" role="status"><noscript>Search needs JavaScript.</noscript></p>
<div id="search-results"></div>
"""


def is_entry(node):
    """A section, or an object of the API that has an address."""
    return isinstance(node, nodes.section) or (isinstance(node, addnodes.desc) and node[0]["ids"])


def text_of(node):
    """Without the entries inside it, which are records of their own, and the closed examples."""
    if isinstance(node, nodes.Text):
        return node.astext()
    if isinstance(node, nodes.raw):
        return " " * node.astext().startswith("<br")
    parts, in_example = [], False
    for child in node.children:
        if isinstance(child, nodes.raw) and "details>" in child.astext():
            in_example = "<details>" in child.astext()
        elif not (in_example or is_entry(child) or isinstance(child, nodes.Invisible)):
            parts.append(text_of(child))
    return ("" if isinstance(node, nodes.TextElement) else " ").join(parts)


def records(app):
    for name in sorted(app.env.found_docs - REPEATS):
        page, group = app.env.titles[name].astext(), GROUPS.get(name.partition("/")[0], "manual")
        for entry in app.env.get_doctree(name).findall(is_entry):
            if isinstance(entry, nodes.section):
                anchor, title = entry["ids"][0], text_of(entry[0])
                text = text_of(entry).removeprefix(title)
            else:
                anchor = title = entry[0]["ids"][0]
                text = text_of(entry[-1])
            also = ""
            if name.startswith("rules/"):
                text = re.sub(r"(?s) Code: .*", "", text)
                also = " ".join(ALSO.get(word, "") for word in text.split()).strip()
            if text.strip() or group == "api":
                url = f"{app.builder.get_target_uri(name)}#{anchor}"
                yield group, title, text, {"link": url, "page": page, "also": also}


def as_html(group, title, text, meta):
    title, text = (escape(JAPANESE.sub(r" \g<0> ", each)) for each in (title, text))
    tags = "".join(
        f'<meta data-pagefind-meta="{key}[content]" content="{escape(value)}">'
        for key, value in meta.items()
        if value
    )
    return (
        f'<html lang="en"><head><meta charset="utf-8">{tags}</head>'
        f'<body data-pagefind-filter="group:{group}"><h1>{title}</h1><p>{text}</p></body></html>'
    )


def index(app, error):
    if error is not None or app.builder.format != "html":
        return
    for pattern in SPHINX_SEARCH:
        for path in (app.outdir / "_static").glob(pattern):
            path.unlink()
    out = app.outdir / "pagefind"
    shutil.rmtree(out, ignore_errors=True)
    with TemporaryDirectory() as folder:
        for n, record in enumerate(records(app)):
            Path(folder, f"{n}.html").write_text(as_html(*record), encoding="utf-8")
        flags = ["--silent", "--site", folder, "--output-path", out]
        subprocess.run([sys.executable, "-m", "pagefind", *flags], check=True)
    for pattern in ("pagefind-*ui.*", "pagefind-highlight.js"):  # search.js and site.js do these
        for path in out.glob(pattern):
            path.unlink()


def scripts(app, name, template, context, doctree):
    # Sphinx's marker of found words throws an error at the first inline SVG.
    files = context["script_files"]
    files[:] = [file for file in files if "sphinx_highlight" not in str(file.filename)]
    if name == "search":
        app.add_js_file("search.js")


def setup(app):
    app.connect("builder-inited", lambda app: setattr(app.builder, "search", False))
    page = ("search", {"title": "Search", "body": PAGE}, "page.html")
    app.connect("html-collect-pages", lambda app: [page])
    app.connect("html-page-context", scripts)
    app.connect("build-finished", index)
    return {"parallel_read_safe": True}
