"""The Sphinx extension: it fills in generated pages, and lists the source that rules link to."""

import re

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from docs._ext import cases, reference, rulebooks, trace
from docs._ext.api import api

GENERATORS = {
    "api": api,
    "reference": reference.page,
    "match-codes": reference.match_codes,
    "case-files": cases.links,
}


def generate(app, docname, source):
    # The files in rules/ are copies for a code host. The site never reads them.
    if page := rulebooks.pages(site=True).get(docname):
        source[0] = page()
    source[0] = re.sub(
        r"<!-- generated: (.*) -->",
        lambda found: GENERATORS[found[1].split()[0]](*found[1].split()[1:]),
        source[0],
    )


def source_pages(app):
    linked = [found for game in rulebooks.GAMES for found in rulebooks.traced(game)]
    paths = {place.path for found in linked for places in found.values() for place in places}
    formatter = HtmlFormatter(linespans="L", cssclass="highlight source")
    for path in sorted(paths):
        code = highlight((trace.ROOT / path).read_text(encoding="utf-8"), PythonLexer(), formatter)
        yield f"source/{path}", {"title": path, "body": f"<h2>{path}</h2>{code}"}, "page.html"


def setup(app):
    app.setup_extension("docs._ext.layout")
    app.setup_extension("docs._ext.search")
    # A page can change when only the code has.
    app.connect("env-get-outdated", lambda app, env, *_: list(env.found_docs))
    app.connect("source-read", generate)
    app.connect("html-collect-pages", source_pages)
    app.add_css_file("blocks.css")
    app.connect("build-finished", rulebooks.write_files)
    app.connect("build-finished", cases.write_files)
    return {"parallel_read_safe": True}
