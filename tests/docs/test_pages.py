"""The docs run, are current, and follow the code."""

import re
import shutil
import subprocess
import sys
from doctest import ELLIPSIS
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag

import pytest
from sybil import Sybil
from sybil.parsers.markdown import PythonCodeBlockParser

from docs._ext import rulebooks
from docs._ext import surface as api
from docs._ext.trace import ROOT
from rulebook import render, ukai
from rulebook._site.examples import showcase
from tests.support.snapshots import assert_current

pytestmark = pytest.mark.unmutated

DOCS = ROOT / "docs"
PAGES = [
    p
    for p in (ROOT / "README.md", *sorted(DOCS.glob("*.md")))
    if "```python" in p.read_text("utf-8")
]
RULES = [rule for game in rulebooks.GAMES for rule in game.rules]


def marked(page):
    needs_adapters = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]
    return pytest.param(page, id=page.name, marks=needs_adapters if page.stem == "bots" else ())


@pytest.mark.long
@pytest.mark.parametrize("page", list(map(marked, PAGES)))
def test_the_examples_run(page, liars_dice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = list(Sybil([PythonCodeBlockParser(doctest_optionflags=ELLIPSIS)]).parse(page))
    assert len(examples) >= page.read_text("utf-8").count("```python")
    for example in examples:
        example.evaluate()


@pytest.mark.long
@pytest.mark.parametrize("name", rulebooks.pages(site=False))
def test_the_markdown_copy_is_current(name):
    assert_current(DOCS / f"{name}.md", rulebooks.pages(site=False)[name]())


@pytest.mark.long
def test_the_readmes_picture_is_current():
    assert_current(DOCS / "_static" / "ukai.svg", render.svg(showcase(ukai.Config())) + "\n")
    assert "docs/_static/ukai.svg" in (ROOT / "README.md").read_text("utf-8")


def test_worked_examples_and_chapters_belong_to_rules():
    for game in rulebooks.GAMES:
        teaching = game.teaching()
        named = {*teaching.examples(), *teaching.CHAPTERS, *game.words().EXPLAINED_BY.values()}
        assert named <= {rule.id for rule in game.rules}


@pytest.mark.parametrize("module", api.MODULES)
def test_every_public_name_has_a_docstring(module):
    names = [*api.public(module)]
    names += [member for name in names for member in name.members if member.kind != "attribute"]
    assert [name.name for name in names if not name.doc] == []


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.loads = set(), [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.ids.add(found.get("id"))
        if target := found.get("href") or found.get("src"):
            (self.links if tag == "a" else self.loads).append(target)


@pytest.mark.release
def test_the_site_builds_from_the_code(tmp_path):
    """Edit a rule, a card and a default in a copy of the code, and build that."""
    for folder in ("docs", "rulebook", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("node_*"))
    for file, old, new in [
        ("_rules.py", "If you can sail, you must.", "Sail, and no excuses."),
        ("_components.py", '"Large rock", 1, Back.MARKED, -3', '"Large rock", 1, Back.MARKED, -77'),
        ("_config.py", "option(8,", "option(23,"),
    ]:
        path = tmp_path / "rulebook" / "ukai" / file
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    subprocess.run(
        [sys.executable, "-m", "sphinx", "-qW", "docs", "site"], cwd=tmp_path, check=True
    )

    site = tmp_path / "site"
    book = re.sub(r"<[^>]+>|\n", "", (site / "rules" / "ukai.html").read_text("utf-8"))
    assert all(text in book for text in ("Sail, and no excuses.", "Large rock-771", "Torches: 23"))
    assert '"torches":23' in (site / "cases" / "ukai.jsonl").read_text("utf-8")


@pytest.mark.slow
def test_every_link_of_the_site_leads_somewhere(built_site):
    assert "NOTHING" not in (built_site / "api" / "ukai.html").read_text("utf-8")
    pages = {path: Page(path) for path in built_site.rglob("*.html")}
    assert {rule.id for rule in RULES} <= set().union(*(page.ids for page in pages.values()))
    for path, page in pages.items():
        assert [target for target in page.loads if "//" in target] == []
        for target, anchor in (urldefrag(link) for link in page.links if "//" not in link):
            linked = (path.parent / target.partition("?")[0]).resolve() if target else path
            assert linked.exists(), f"{path.name} links to {target}"
            assert not anchor or unquote(anchor) in pages[linked].ids, f"{path.name}: {anchor}"


def test_the_checks_run_every_documented_install_line():
    pages = (ROOT / "README.md", *DOCS.glob("*.md"))
    text = "".join(page.read_text("utf-8") for page in pages)
    documented = set(re.findall(r"pip install (?:-e )?('[^']+'|[\w./]+)", text))
    checks = (ROOT / "noxfile.py").read_text("utf-8")
    installed = {
        *re.findall(r'"([^"\n]+)"', checks),
        ".[test]",
    }  # the README's command has that one
    assert {target.strip("'") for target in documented} <= installed
