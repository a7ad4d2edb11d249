"""The API reference: its examples run, and its links lead to the right things."""

import doctest
import re
from html import unescape

import pytest

from docs._ext.surface import MODULES, entries
from docs._ext.trace import ROOT

pytestmark = pytest.mark.unmutated

ENTRIES = {path: name for module in MODULES for path, name in entries(module)}
INTRODUCTION = (ROOT / "docs" / "api" / "rulebook.md").read_text("utf-8")
IMPORTS = re.search(r"```python\n(.*?)```", INTRODUCTION, re.DOTALL)[1]
# What a game implements, and what only Hypothesis calls.
NEEDS_NO_EXAMPLE = (
    r"rulebook\.((Timer|BaseGame|OpenGame|extras\.\w+)\.\w+|testing\.GameMachine\.teardown)"
)
FISH, UKAI = "rulebook.fish_or_cut_bait", "rulebook.ukai"


class PublicErrors(doctest.OutputChecker):
    def check_output(self, want, got, optionflags):
        return super().check_output(want, got.removeprefix("rulebook._core.errors."), optionflags)


def marked(path):
    needs_extras = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]
    return pytest.param(path, id=path, marks=needs_extras if ".adapters." in path else ())


@pytest.mark.long
@pytest.mark.parametrize("path", [marked(path) for path in ENTRIES if ">>>" in ENTRIES[path].doc])
def test_the_example_runs(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(ROOT / "docs" / "examples" / "liars_dice")
    names, report = {"__name__": "example"}, []
    exec(IMPORTS, names)
    example = doctest.DocTestParser().get_doctest(ENTRIES[path].doc, names, path, None, 0)
    runner = doctest.DocTestRunner(PublicErrors(), verbose=False, optionflags=doctest.ELLIPSIS)
    assert not runner.run(example, out=report.append).failed, "".join(report)


def has_example(path):
    """Its own example uses it, or its class's does, as with a method that is to be overridden."""
    owner, _, name = path.rpartition(".")
    docs = "\n\n".join(ENTRIES[each].doc for each in (path, owner) if each in ENTRIES)
    return re.search(rf"(>>>|\.\.\.) .*\b{name}\(", docs)


@pytest.mark.parametrize("module", MODULES)
def test_every_function_has_an_example(module):
    paths = [path for path, name in entries(module) if name.kind.endswith(("function", "method"))]
    assert paths
    assert [p for p in paths if not (has_example(p) or re.fullmatch(NEEDS_NO_EXAMPLE, p))] == []


@pytest.fixture(scope="module")
def site(built_site):
    """Each page's HTML."""
    pages = [*built_site.glob("*.html"), *built_site.glob("api/*.html")]
    return {page.relative_to(built_site).as_posix()[:-5]: page.read_text("utf-8") for page in pages}


@pytest.fixture(scope="module")
def signatures(site):
    pattern = r'<dt class="sig sig-object py" id="([^"]+)">(.*?)<a class="headerlink"'
    return dict(re.findall(pattern, "".join(site.values()), re.DOTALL))


def text(html):
    return unescape(re.sub(r"<[^>]+>", "", html))


def links(html):
    """The words of each link to the reference, with its anchor."""
    pattern = r'<a class="reference internal" href="[^"#]*#((?:rulebook\.|term-).*?)".*?>(.*?)</a>'
    return {(text(words), anchor) for anchor, words in re.findall(pattern, html, re.DOTALL)}


@pytest.mark.slow
def test_every_entry_has_its_anchor_and_its_public_names(signatures):
    assert signatures.keys() == ENTRIES.keys()
    assert {"rulebook.Config.players", f"{UKAI}.State.hands"} <= signatures.keys()
    assert "action: Action" in text(signatures[f"{UKAI}.apply"])
    assert [p for p, html in signatures.items() if re.search(r"\._|NOTHING", text(html))] == []


@pytest.mark.slow
def test_a_type_variable_links_to_its_meaning(site, signatures):
    assert ("A", "term-A") in links(signatures["rulebook.Match.play"])
    found = {link for html in signatures.values() for link in links(html) if len(link[0]) == 1}
    assert found == {(letter, f"term-{letter}") for letter in "CSAVET"}
    assert all(f'id="term-{letter}"' in site["api/rulebook"] for letter in "CSAVET")


@pytest.mark.slow
def test_a_signature_links_to_the_types_of_its_own_game(signatures):
    solver = {"rulebook.bots.move_values", "rulebook.bots.optimal_catch"}
    for path, html in signatures.items():
        game = UKAI if ".ukai." in path else FISH if ".fish_" in path or path in solver else None
        for words, anchor in links(html):
            if f"{game}.{words}" in ENTRIES and path != f"{game}.Game":
                assert anchor == f"{game}.{words}", path
            else:
                assert not anchor.startswith((FISH, UKAI)) or path == f"{game}.Game", path
    for path, anchor in [
        ("rulebook.bots.optimal_catch", f"{FISH}.Config"),
        ("rulebook.testing.ukai.configs", f"{UKAI}.Config"),
        ("rulebook.bots.make", "rulebook.Config"),
        (f"{UKAI}.Game", "rulebook.BaseGame"),
        (f"{UKAI}.Game", f"{UKAI}.State"),
        (f"{FISH}.Game", f"{FISH}.State"),
    ]:
        assert anchor in dict(links(signatures[path])).values(), path


@pytest.mark.slow
def test_a_docstring_has_its_sections_and_links(site):
    play = re.search(r'id="rulebook.Match.play".*?<dl class="py', site["api/rulebook"], re.DOTALL)
    assert re.search(r"Parameters.*at_ms.*Raises.*Example.*>>>", text(play[0]), re.DOTALL)
    expected = {("NotationError", "rulebook.NotationError"), ("parse", "rulebook.Match.parse")}
    assert expected <= links(play[0])


@pytest.mark.slow
def test_the_manual_links_to_the_reference(site):
    assert ("describe", "rulebook.describe") in links(site["front-end"])
    assert ("match.record()", "rulebook.Match.record") in links(site["host"] + site["records"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "word"),
    [
        ("cli", "undo"),  # a command
        ("protocol", "IllegalAction"),  # TypeScript's
        ("host", "match.resign"),  # a rule
        ("add-a-game", "scores"),  # a field of a view
    ],
)
def test_a_word_that_only_looks_like_a_name_is_not_linked(site, page, word):
    assert f'<span class="pre">{word}</span>' in site[page]
    assert word not in dict(links(site[page]))
