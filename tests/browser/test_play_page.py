"""The play page, clicked through in headless Chromium and Firefox on a small phone's screen."""

import json
import re
import shutil
from random import Random

import attrs
import pytest

from docs.play import build
from rulebook import Match, Record, from_data, from_json, to_data, to_json, ukai
from rulebook import fish_or_cut_bait as fish
from tests.support.browsers import QuietHost, launched, serious_faults, served

pytestmark = pytest.mark.slow

NAME = "<img onerror=x=1 src=a>"
PHONE = {"width": 360, "height": 640}
DOUBLE_TAP_MS = 350


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build.build(folder)
    return folder


class PlainHost(QuietHost):
    """Like stock nginx, it has no media type for .mjs. It hangs up on the file `lost`."""

    lost = ()

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".mjs") else super().guess_type(path)

    def send_head(self):
        return None if self.path.endswith(self.lost) else super().send_head()


@pytest.fixture(scope="module")
def site(out):
    with served(out, PlainHost) as url:
        yield url


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request):
    with launched(request.param) as browser:
        yield browser


@pytest.fixture
def page(browser, site):
    """Any script error or request to another host fails the test."""
    context, faults = browser.new_context(viewport=PHONE), []
    context.set_default_timeout(60_000)
    page, own = context.new_page(), (site, "data:", "blob:")
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    page.goto(f"{site}play/")
    yield page
    context.close()
    assert faults == []


def start(page, game, name=NAME, seed="browser", **choices):
    page.check(f'[value="{game}"]')
    page.fill("[name=player]", name)
    page.fill("[name=seed]", seed)
    for field, value in choices.items():
        page.select_option(f"[name={field}]", value)
    page.click("#start")
    page.check("#quick")
    assert your_move(page)


def open_record(page, match):
    page.wait_for_selector("#open:enabled")
    file = {"name": "game.json", "mimeType": "application/json"}
    page.select_option("[name=skill]", "greedy")
    page.set_input_files("#open", file | {"buffer": to_json(match.record()).encode()})
    your_move(page)


def stored(page):
    return json.loads(page.evaluate("localStorage['rulebook-play']"))


def saved(page):
    return from_data(Record, stored(page)["record"])


def your_move(page):
    page.wait_for_selector(".prompt.yours, #result")
    return not page.is_visible("#result")


def after(page, action):
    revision = page.get_attribute("#table", "data-revision")
    action()
    page.wait_for_selector(f'#table:not([data-revision="{revision}"])')


def press(page, key):
    after(page, lambda: page.keyboard.press(key))


def tap(page, button):
    page.wait_for_timeout(DOUBLE_TAP_MS)
    after(page, button.click)


def in_view(page, selector):
    box = page.locator(selector).bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= PHONE["height"]


def in_cpython(record):
    """The same seed and the same moves at the same times."""
    match, now_ms = Match.new(record.config, seed=record.seed, names=record.names), 0
    for action in map(match.game.parse_action, record.actions):
        if isinstance(action, match.game.types.move):
            match = match.play(match.to_act, action, at_ms=now_ms)
        elif not isinstance(action, match.game.types.entry):
            now_ms = match.deadline_ms - match.config.turn_ms + action.elapsed_ms
            match = match.tick(now_ms)
    return attrs.evolve(match.record(), now_ms=record.now_ms)


def check_the_end(page):
    record = saved(page)
    assert in_cpython(record) == record
    match = Match.from_record(record)
    assert f"{NAME}: {match.result.scores[0]}" in page.inner_text("#result")
    assert NAME in page.inner_text("#log")
    assert (page.locator("img").count(), page.is_visible("#problem")) == (0, False)
    links = page.eval_on_selector_all("#log a", "all => all.map(a => a.getAttribute('href'))")
    assert links == [f"../rules/{record.game}.html#{event.rule}" for event in match.history(0)]
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert in_view(page, "#result h2")
    assert serious_faults(page) == []


def test_a_whole_game_of_ukai_with_a_reload_a_review_and_a_download(page):
    start(page, "ukai", skill="expert")
    assert serious_faults(page) == []
    assert "8 torches" in page.text_content("#described")
    assert not page.locator("#download").count()  # the record holds the seed
    rng, clicks = Random(0), 0
    while your_move(page):
        assert in_view(page, ".prompt.yours")
        assert in_view(page, ".torches")
        tap(page, rng.choice(page.locator("[data-move]:enabled").all()))
        clicks += 1
        if clicks == 2 and your_move(page):
            before = page.inner_text("#log")
            page.reload()
            assert your_move(page)
            assert page.inner_text("#log") == before
            assert page.is_checked("#quick")
    check_the_end(page)

    file = page.locator("[download]").evaluate("async (link) => (await fetch(link.href)).text()")
    assert from_json(Record, file) == saved(page)

    page.click("#review")
    page.wait_for_selector('.verdict[data-revision="1"]')
    assert page.inner_text(".verdict").startswith(NAME)
    assert page.locator(".river .card").count() == 29  # all but the one that was taken
    assert page.locator(".card.unknown").count() == 0
    page.get_by_text("Next").click()
    page.wait_for_selector('.verdict[data-revision="2"]')
    assert serious_faults(page) == []


def test_a_whole_game_of_fish_or_cut_bait_by_keyboard(page):
    start(page, "fish-or-cut-bait", rounds="3", opponents="1")
    while your_move(page):
        dice = page.locator(".die.wood:enabled").all()
        faces = [die.locator(".unseen").text_content().split(": ")[1] for die in dice]
        for n, die in enumerate(dice):
            wanted = faces[n] not in {*faces[:n], "snag"}
            if wanted != (die.get_attribute("aria-pressed") == "true"):
                page.keyboard.press(str(n + 1))
        done, ready = (page.locator(s).count() for s in (".die.red:enabled", '[data-move="fish"]'))
        press(page, "s" if done else "f" if ready else "r")
    assert {"roll 1", "roll 2", "roll 3", "roll 4", "fish"} & {*saved(page).actions}
    check_the_end(page)


def test_the_keyboard_stays_on_roll_and_the_timer_waits_only_while_the_table_is_hidden(page):
    page.clock.install()
    page.reload()
    start(page, "fish-or-cut-bait", "Angler", rounds="1", opponents="1")
    page.focus('[data-move="flip"]')
    press(page, "Enter")
    while not page.locator(".die.wood:enabled").count():
        press(page, "r")
    for key in "1234134":
        page.keyboard.press(key)
    press(page, "Enter")
    assert saved(page).actions[-2] == "roll 1 3 4"

    page.locator("#log a:visible").last.click()
    page.wait_for_selector("#rule[open]")
    page.clock.fast_forward(60_000)
    page.keyboard.press("Escape")
    page.wait_for_timeout(600)
    assert int(page.inner_text(".seconds").split()[0]) > 15
    page.clock.fast_forward(46_000)
    page.wait_for_selector("#result")
    assert "Time is up for Angler." in page.inner_text("#log")


def at_a_rig(*actions, **options):
    """A paced match of Fish or Cut Bait, at the first seed that allows these moves."""
    for seed in range(1000):
        match = Match.new(fish.Config(players=2, roll_ms=3000, **options), seed=seed)
        for action in actions:
            if match.check(0, action):
                break
            match = match.play(0, action)
        else:
            yield match


def first(matches, test=lambda _: True):
    return next(filter(test, matches))


ROLL = "roll 1 2 3 4"
DOUBLE_TAP = """async (button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const tap = () => document.elementFromPoint(x + width / 2, y + height / 2)
    .dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  tap();
  await new Promise((resolve) => setTimeout(resolve, 150));
  tap();
}"""


def test_a_double_tap_is_one_action(page):
    can_fish = first(at_a_rig("flip", ROLL), lambda match: not match.check(0, "fish"))
    for match, key in [(can_fish.at(0), "flip"), (can_fish.at(1), "roll"), (can_fish, "fish")]:
        open_record(page, match)
        page.wait_for_timeout(DOUBLE_TAP_MS)
        after(page, lambda key=key: page.locator(f'[data-key="{key}"]').evaluate(DOUBLE_TAP))
        page.wait_for_timeout(500)
        assert saved(page).revision == match.revision + 1
        page.click("#leave")


def test_a_reload_keeps_the_dice_and_the_menu(page):
    page.check('[value="fish-or-cut-bait"]')
    page.check("[name=lucky]")
    start(page, "fish-or-cut-bait", "Kay", opponents="3", timer="paced", rounds="3")
    while not page.locator(".die.wood:enabled").count():
        press(page, "r")
    assert page.locator(".die .number").all_inner_texts() == ["1", "2", "3", "4"]
    page.keyboard.press("3")
    page.wait_for_function("JSON.parse(localStorage['rulebook-play']).kept.length")
    page.reload()
    assert your_move(page)
    assert page.locator('.die[aria-pressed="true"] .number').all_inner_texts() == ["3"]
    page.click("#leave")
    form = page.evaluate("Object.fromEntries(new FormData(document.forms.menu))")
    chosen = {"game": "fish-or-cut-bait", "player": "Kay", "opponents": "3", "timer": "paced"}
    assert form.items() >= (chosen | {"rounds": "3", "lucky": "on"}).items()


def test_a_snag_on_the_fish_dice_stays_in_sight(page):
    def snags(match):
        return match.play(0, "roll red white").view(0).phase == attrs.evolve(
            match.at(1).view(0).phase, used_ms=6000
        )

    open_record(page, first(at_a_rig("flip", ROLL, "fish"), snags))
    press(page, "r")
    assert page.inner_text(".prompt.yours b").startswith("A snag!")
    assert "snag" in page.locator(".die:not(.wood) small").all_inner_texts()


def test_a_lucky_7_sheet_adds_up(page):
    match = Match.new(fish.Config(players=2, rounds=2, lucky_seven=True), table=True)
    match = match.enter("caught 12").enter("caught 7")
    open_record(page, match.enter("caught 5").enter("caught 3"))
    rows = [row.locator("td").all_inner_texts() for row in page.locator(".sheet tr").all()[1:]]
    assert rows == [["12", "5", "-7", "10"], ["7", "3", "+7", "17"]]


def test_a_special_card_tells_its_name_effect_bonus_and_rule(page):
    matches = (Match.new(ukai.Config(players=2), seed=seed) for seed in range(1000))
    open_record(page, first(matches, lambda match: match.reveal().faces["a1"] == "high-spirits"))
    tap(page, page.locator('[data-move="sail a1"]'))
    told = page.inner_text(".effect")
    assert re.match(r"\+1\s+The cormorants are in high spirits\s+You may sail once more", told)
    page.wait_for_timeout(DOUBLE_TAP_MS)
    page.click(".effect a")
    page.wait_for_selector("#rule[open]")
    assert page.get_attribute("#rule a", "href").endswith("rules/ukai.html#ukai.high-spirits")


def test_the_log_stays_where_it_was_put_and_is_one_stop(page):
    start(page, "ukai", opponents="3", skill="greedy")
    for _ in range(2):
        tap(page, page.locator("[data-move]:enabled").first)
        assert your_move(page)
    assert page.evaluate("log.scrollTop") > 0
    page.evaluate("log.scrollTop = 0")
    tap(page, page.locator("[data-move]:enabled").first)
    your_move(page)
    assert page.evaluate("log.scrollTop") == 0
    page.focus("#resign")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowUp")
    assert page.evaluate("document.activeElement === log.querySelector('li:last-child a')")
    page.keyboard.press("Tab")
    assert not page.evaluate("log.contains(document.activeElement)")


def test_an_older_tab_gives_way(page):
    start(page, "fish-or-cut-bait", opponents="1")
    press(page, "r")  # its timer now runs
    newer = page.context.new_page()
    newer.goto(page.url)
    assert your_move(newer)
    page.wait_for_selector("#elsewhere:visible")
    press(newer, "s")
    assert your_move(newer)
    played = stored(newer)
    page.keyboard.press("r")
    page.wait_for_timeout(600)
    assert stored(newer) == played
    page.get_by_text("Play here").click()
    assert your_move(page)
    assert to_data(saved(page).actions) == played["record"]["actions"]


def test_resigning_in_japanese(page):
    page.select_option("[name=lang]", "ja")
    page.wait_for_selector("html[lang=ja]")
    start(page, "ukai", "あき", opponents="1")
    assert page.inner_text(".prompt.yours b") == "舟を進める場所を選んでください。"
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#resign")
    page.wait_for_selector("#result")
    assert "あきは投了しました。" in page.inner_text("#log")
    assert page.inner_text("#result h2").startswith("あきは投了しました。")
    assert Match.from_record(saved(page)).result.winners == (1,)
    assert {*re.findall("[A-Za-z]{3,}", page.inner_text("body"))} == {"decme"}


def test_a_file_that_is_no_record_loses_nothing(page):
    start(page, "ukai")
    before = stored(page)
    page.click("#leave")
    page.set_input_files("#open", {"name": "a", "mimeType": "text/plain", "buffer": b"{}"})
    page.wait_for_selector("#problem:has-text('That game did not load: ')")
    assert stored(page) == before


@pytest.mark.parametrize("lost", ["ukai.js", "python_stdlib.zip"])
def test_a_lost_network_offers_a_retry(browser, site, monkeypatch, lost):
    monkeypatch.setattr(PlainHost, "lost", lost)
    context = browser.new_context()
    page = context.new_page()
    page.goto(f"{site}play/")
    page.wait_for_selector("#offline:visible")
    assert "build" not in page.inner_text("body")
    monkeypatch.undo()
    page.get_by_text("Try again", exact=True).click()
    page.wait_for_selector("#start:enabled")
    context.close()


TWO_CALLS = """async (runtime) => {
  const { ConnectionError } = await import("./client/index.js");
  const client = (await import("./client/pyodide.js")).connect({ runtime });
  const call = () => Promise.race([
    client.rules({ game: "ukai" }).catch((e) => e instanceof ConnectionError && e.message),
    new Promise((resolve) => setTimeout(resolve, 60_000, "no answer")),
  ]);
  return [await call(), await call()];
}"""


@pytest.mark.parametrize(
    ("pattern", "content", "why"),
    [
        ("python_stdlib.zip", None, "HTTP 404"),
        ("pyodide.asm.wasm", "<!doctype html>", "magic"),
        ("tabletop_rulebook-*.whl", "<!doctype html>", "not a zip file"),
    ],
)
def test_a_failed_load_rejects_with_its_cause(page, site, out, pattern, content, why):
    runtime = shutil.copytree(out / "play" / "runtime", out / "broken", dirs_exist_ok=True)
    [broken] = runtime.glob(pattern)
    broken.write_text(content) if content else broken.unlink()
    pending, later = page.evaluate(TWO_CALLS, "../broken")
    assert pending.startswith(f"{site}broken/{broken.name}: ")
    assert why in pending
    assert later == pending
