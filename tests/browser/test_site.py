"""The site as people use it, in headless Chromium: printed, searched, and on a phone."""

import io
import re
import subprocess
from urllib.parse import urlencode

import attrs
import pytest

from docs._ext import rulebooks
from rulebook import fish_or_cut_bait as fish
from rulebook import load_config
from rulebook.render._pages import Pages
from tests.support.browsers import launched, pages_of, serious_faults, served
from tests.support.questions import FIRST_HITS, missed, questions

pytestmark = pytest.mark.slow

PHONE = {"width": 390, "height": 800}
MM = 96 / 25.4
GAMES = pytest.mark.parametrize("game", rulebooks.GAMES, ids=lambda game: game.name)


@pytest.fixture(scope="module")
def site(built_site):
    with served(built_site) as url:
        yield url


@pytest.fixture(scope="module")
def browser():
    with launched("chromium") as browser:
        yield browser


@pytest.fixture
def page(browser, site):
    """Any script error, missing file or request to another host fails the test."""
    page, faults = browser.new_page(viewport=PHONE, base_url=site, reduced_motion="reduce"), []
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("request", lambda r: r.url.startswith((site, "data:")) or faults.append(r.url))
    page.on("response", lambda r: r.status < 400 or "favicon" in r.url or faults.append(r.url))
    yield page
    page.close()
    assert faults == []


def settle(page):
    page.evaluate("async () => { for (const _ of 'abc') await new Promise(requestAnimationFrame) }")


def squeezed(text):
    return re.sub(r"[\W_]", "", text)


def printed(page, paper="A4"):
    """The letters and digits of each page."""
    return list(map(squeezed, pages_of(page, paper)))


def last_words(block):
    """Of a paragraph, or of a list's last item. A table has too many ways of being read out."""
    return squeezed(block if isinstance(block, str) else getattr(block, "items", [""])[-1])


@GAMES
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_how_to_play_prints_on_two_pages_and_each_aid_on_one(page, game, lang):
    page.goto(f"learn/{game.name}{'-ja' * (lang == 'ja')}.html")
    assert page.get_attribute("html", "lang") == lang
    parts = Pages(game.types.config(), lang).lesson()
    aids = [part for part in parts if part.part_of]
    assert len(aids) == (2 if game is fish.GAME else 1)
    for paper in ("A4", "Letter"):
        sheets = printed(page, paper)
        rules, own = sheets[: -len(aids)], sheets[-len(aids) :]
        assert 1 <= len(rules) <= 2
        for aid, sheet in zip(aids, own, strict=True):
            assert sheet.startswith(squeezed(aid.title + parts[0].title))
            assert sheet.endswith(last_words(aid.blocks[-1]))
        for part in parts[: -len(aids)]:
            assert last_words(part.blocks[-1]) in "".join(rules)
        assert not re.search("Skiptocontent|Questionsatthetable|Furo", "".join(sheets))


def test_the_score_sheet_has_room_to_write(page):
    page.set_viewport_size({"width": round(178 * MM), "height": 800})  # A4 less its margins
    page.emulate_media(media="print")
    page.goto("learn/fish-or-cut-bait.html")
    boxes = [cell.bounding_box() for cell in page.locator("#score-sheet tr > * + *").all()]
    assert min(box["width"] for box in boxes) > 20 * MM
    assert min(box["height"] for box in boxes) > 10 * MM


@GAMES
def test_the_reference_prints_every_rule_and_example(page, game):
    page.goto(f"rules/{game.name}.html")
    text = "".join(printed(page))
    assert "Skiptocontent" not in text
    assert [rule.id for rule in game.rules if squeezed(rule.statement) not in text] == []
    assert len(re.findall(r"Asseat\dseesit", text)) == len(game.teaching().examples())
    assert page.locator("details[open]").count() == 0


def shades(png):
    from PIL import Image

    return Image.open(io.BytesIO(png)).convert("L").histogram()


def test_dark_mode_prints_black_on_white(page):
    page.emulate_media(color_scheme="dark")
    page.goto("questions/ukai.html")
    pdf = page.pdf(page_ranges="1", print_background=True)
    counts = shades(subprocess.check_output(["pdftoppm", "-png", "-r", "100", "-"], input=pdf))
    assert sum(counts[250:]) > 0.8 * sum(counts)
    assert sum(counts[:60]) > 0.01 * sum(counts)


def search(page, query):
    page.goto(f"search.html?{urlencode({'q': query})}")
    page.wait_for_selector("#search-status:text-matches('found|failed')")
    return page.locator("#search-results li > a")


@pytest.mark.parametrize(
    ("query", "heading", "word"),
    [
        ("ignored snag", "A snag with the chip", "snag"),
        ("stolen bonus", "Whose bonus it is", "stolen"),
        ("penalty", "Falling short", "penalty"),
        ("three of a kind", "Earning the chip", "three"),
        ("chip", "Earning the chip", "chip"),
        ("かがり火", "かがり火", "かがり火"),
    ],
)
def test_a_hit_lands_on_its_heading_and_marks_the_word(page, query, heading, word):
    search(page, query).first.click()
    page.wait_for_url(re.compile("/(rules|learn)/"))
    settle(page)
    title = page.locator(":is(h2, h3)", has_text=re.compile(f"^{heading}¶?$")).last
    section = title.locator("..")
    assert 0 <= section.bounding_box()["y"] < 200
    assert word in [text.lower() for text in section.locator("mark").all_inner_texts()]
    assert page.locator("svg mark").count() == 0


def test_the_basic_or_printed_rule_or_the_named_entry_comes_first(page):
    wanted = FIRST_HITS | {
        "ukai.Config": "rulebook.ukai.Config",
        "fish.Config": "rulebook.fish_or_cut_bait.Config",
        "match.play": "rulebook.Match.play",
        "fish.chip": "fish.chip",
    }
    first = {query: search(page, query).first.get_attribute("href") for query in wanted}
    assert {query: link.partition("#")[2] for query, link in first.items()} == wanted
    assert "start" not in " ".join(search(page, "star").all_inner_texts()).lower()


@pytest.mark.parametrize("lost", ["**/*.pf_index", "**/*.pf_meta"])
def test_search_says_so_if_its_index_does_not_load(browser, site, lost):
    context = browser.new_context(base_url=site)
    context.route(lost, lambda route: route.abort())
    search(page := context.new_page(), "stolen bonus")
    assert page.inner_text("#search-status").startswith("Search failed")
    context.close()


def test_a_wide_table_shows_that_it_scrolls(page):
    from PIL import Image, ImageChops

    page.goto("protocol.html")
    table = page.wait_for_selector(".table-wrapper.scrolls")
    with_the_hint = Image.open(io.BytesIO(table.screenshot())).convert("L")
    table.evaluate("(box) => box.classList.remove('scrolls')")
    without = Image.open(io.BytesIO(table.screenshot())).convert("L")
    left, top, right, bottom = ImageChops.difference(with_the_hint, without).getbbox()
    assert (right - left > 100, bottom - top >= 9) == (True, True)  # a whole line of text


@pytest.mark.release
@pytest.mark.parametrize("name", ["tuning", "held-back"])
def test_search_answers_three_quarters_of_players_questions(page, name):
    def first_three(question):
        links = search(page, question).all()[:3]
        return [link.get_attribute("href").partition("#")[2] for link in links]

    assert len(missed(name, first_three)) <= len(questions(name)) / 4


@pytest.mark.parametrize(
    ("query", "badge"),
    [("stolen bonus", "ruling"), ("penalty", "printed"), ("sixth face", "assumed")],
)
def test_a_hit_says_how_its_rule_is_known(page, query, badge):
    search(page, query)
    assert page.locator("#search-results li .basis").first.text_content() == badge


@pytest.mark.parametrize("target", ["rulebook.Match.play", "rulebook.Voice", "rulebook.to_json"])
def test_a_link_into_the_api_lands_on_its_entry(page, built_site, target):
    (path,) = [
        each for each in built_site.glob("api/*.html") if f'id="{target}"' in each.read_text()
    ]
    page.goto(f"api/{path.name}#{target}")
    settle(page)
    assert 0 <= page.locator(":target").bounding_box()["y"] < 200


def test_rules_come_before_the_api_unless_the_query_is_code(page):
    search(page, "penalty")
    groups = page.locator("#search-results h2").all_inner_texts()
    assert (groups[0], groups[-1]) == ("Rules", "API")
    assert search(page, "Match.play").first.get_attribute("href").endswith("#rulebook.Match.play")


def test_search_shows_more_and_says_when_it_finds_nothing(page):
    links = search(page, "torch")
    shown = links.count()
    page.get_by_text("Show more").first.click()
    links.nth(shown).wait_for()
    assert search(page, "<qqzz zzqq=qzqz> 麒麟").count() == 0
    assert page.inner_text("#search-status").startswith("Nothing found")


def test_search_without_a_server_says_what_to_do(browser, built_site):
    page = browser.new_page()
    page.goto(f"{(built_site / 'search.html').as_uri()}?q=chip")
    page.wait_for_selector("#search-status:has-text('python -m http.server')")
    page.close()


CUT_OFF = """() => [...document.querySelectorAll("article, article *")].filter((box) => {
  if (box.closest("svg, details:not([open])")) return false;
  if (box.matches("article")) return box.getBoundingClientRect().x + box.scrollWidth > innerWidth;
  return box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX !== "visible"
    && !getComputedStyle(box, "::before").content.includes("Scroll");
}).map((box) => box.outerHTML.slice(0, 80))"""


@pytest.mark.release
def test_a_phone_cuts_nothing_off_without_a_sign(page, built_site):
    names = [path.relative_to(built_site).as_posix() for path in sorted(built_site.rglob("*.html"))]
    names = [name for name in names if not name.startswith(("play/", "source/"))]
    assert "genindex.html" in names
    cut = {}
    for name in names:
        page.goto(name)
        settle(page)
        if found := page.evaluate(CUT_OFF):
            cut[name] = found
    assert cut == {}


@pytest.mark.parametrize("name", ["rules/ukai", "learn/ukai"])
def test_a_phone_shows_the_points_of_the_cards(page, name):
    page.goto(f"{name}.html")
    table = page.locator("table", has=page.locator("th", has_text=re.compile("^Points")))
    box = table.bounding_box()
    assert box["x"] + box["width"] <= PHONE["width"]


@pytest.mark.parametrize(("system", "theme"), [("light", "dark"), ("dark", "light")])
def test_the_plots_follow_the_themes_switch(page, system, theme):
    page.emulate_media(color_scheme=system)
    page.add_init_script(f"localStorage.theme = '{theme}'")
    page.goto("strategy.html")
    plots = page.locator("article img").all()
    assert plots
    for plot in plots:
        counts = shades(plot.screenshot())
        dark, light = sum(counts[:60]), sum(counts[195:])
        ink, ground = (light, dark) if theme == "dark" else (dark, light)
        assert 100 < ink < ground, plot.get_attribute("src")


@GAMES
def test_the_house_rules_download(page, game, tmp_path):
    page.goto("house-rules.html")
    with page.expect_download() as download:
        page.get_by_role("link", name=f"{game.name}.toml").first.click()
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    assert load_config(path).game is game


@GAMES
def test_the_reference_keeps_its_anchors(page, game):
    page.goto(f"rules/{game.name}.html")
    ids = page.eval_on_selector_all("[id]", "all => all.map((each) => each.id)")
    assert {"options", "setting-up", *(r.id for r in game.rules)} <= {*ids}


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    "name",
    [
        "index",
        "learn/ukai",
        "questions/ukai",
        "rules/fish-or-cut-bait",
        "strategy",
        "search",
        "api/render",
    ],
)
def test_axe_finds_no_serious_fault(page, name, scheme):
    page.emulate_media(color_scheme=scheme)
    if name == "search":
        search(page, "penalty")
    else:
        page.goto(f"{name}.html")
    page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
    settle(page)
    # Only the colours differ in the dark, and the other rules are slow.
    colours = {"runOnly": ["color-contrast", "link-in-text-block"]}
    assert serious_faults(page, **(colours if scheme == "dark" else {})) == []


def test_no_page_shows_raw_markdown(built_site):
    for path in built_site.rglob("*.html"):
        html = re.sub(r"(?s)<(pre|code|script|style|svg|dt)\b.*?</\1>", "", path.read_text("utf-8"))
        text = re.sub(r"<strong>\*\*\w+</strong>|<[^>]*>", "", html)  # the first is a parameter
        assert re.findall(r"(?m)^\|.*| \|$|\*\*\w|\]\(|`|^#+ ", text) == [], path


@GAMES
def test_each_option_has_one_row(page, game):
    page.goto(f"rules/{game.name}.html")
    names = page.locator("#options td:nth-child(3)").all_inner_texts()
    assert [name.split()[0] for name in names] == list(attrs.fields_dict(game.types.config))
