"""Around a game on the page: house rules, keeping score, files, tabs, Japanese and loading."""

import json
import re
import shutil

import pytest

from docs._ext.trace import ROOT
from rulebook import Match, load_config, to_data, to_json, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._packaging.folder import write_folder
from rulebook._site.site import play_files
from tests.browser.play_page import (
    FISH,
    PHONE,
    UKAI,
    PlainHost,
    cut_off,
    fits_the_width,
    in_view,
    open_record,
    press,
    resume,
    saved,
    seat,
    settled,
    start,
    stored,
    tap,
    upload,
)
from tests.support.browsers import serious_faults, served

pytestmark = pytest.mark.slow

SAVED_FILE = """() => new Promise((resolve, reject) => {
  setTimeout(reject, 60_000, "no file was saved");
  HTMLAnchorElement.prototype.click = function () {
    fetch(this.href).then((response) => resolve(response.text()));
  };
  document.getElementById("save-rules").click();
})"""


def test_house_rules_are_checked_remembered_saved_opened_and_printed(tab, origin, tmp_path):
    tab.goto(f"{origin}play/#house-rules")
    tab.wait_for_selector("#save-rules:enabled")
    first = [each.get_attribute("id") for each in tab.locator("#other-rules > *").all()[:2]]
    assert first == ["option-card_points", "option-penalties"]
    assert tab.is_visible("#not-kept")
    seat(tab, UKAI, "Ann", "bot:greedy", "bot:greedy", "bot:greedy")
    tab.fill('[name="card_points.eyes"]', "-2")
    tab.fill('[name="penalties.1"]', "7")
    tab.fill('[name="penalties.2"]', "-1")
    tab.click("#start")
    tab.wait_for_function("document.activeElement.name === 'penalties.2'")
    assert tab.inner_text("#error-penalties") == "3 steps: type a whole number from 0 to 999."
    assert in_view(tab, '[aria-invalid="true"], #error-penalties')
    colour = "(box) => getComputedStyle(box).backgroundColor"
    assert len({tab.locator(f'[name="penalties.{n}"]').evaluate(colour) for n in (1, 2)}) == 2
    assert (serious_faults(tab), fits_the_width(tab)) == ([], True)
    tab.fill('[name="penalties.2"]', "9")
    tab.fill('[name="penalties.1"]', "6")
    tab.fill("[name=torches]", "5")

    tab.click("#reset-rules")
    assert tab.input_value("[name=torches]") == "8"
    tab.fill("[name=torches]", "4")
    tab.click("#reset-rules")
    tab.reload()
    tab.click("#restore-rules")
    assert tab.input_value("[name=torches]") == "4"
    tab.click("#restore-rules")
    tab.wait_for_selector("#save-rules:enabled")
    ours = {
        "game": UKAI,
        "torches": 5,
        "card_points": to_data(ukai.Config(card_points={"eyes": -2}))["card_points"],
    }
    assert json.loads(tab.evaluate(SAVED_FILE)) == ours
    tab.click("#print-rules")
    tab.wait_for_selector("#printout[open]")
    printed = tab.get_attribute("#printout iframe", "srcdoc")
    assert ("Lay out 5 torches" in printed, "<svg" in printed) == (True, True)
    tab.keyboard.press("Escape")

    assert tab.get_attribute("#open-rules", "accept") is None
    upload(tab, "#open-rules", 'game = "ukai"\ntorches = 6', "ours.toml", "utf-16")
    tab.wait_for_function("document.querySelector('[name=torches]').value === '6'")
    assert tab.locator("#seats li").count() == 4
    upload(tab, "#open-rules", to_json(Match.new(ukai.Config()).record()))
    tab.wait_for_selector("#problem:has-text('Use “Open a saved game”')")
    text = (ROOT / "docs" / "examples" / f"{FISH}.toml").read_text("utf-8")
    text = text.replace("players = 2", "players = 3").replace("roll_ms = 0", "roll_ms = 5000")
    (tmp_path / "ours.toml").write_text(text.replace("[1, 2, 3,", "[8, 2, 3,"))
    upload(tab, "#open-rules", (tmp_path / "ours.toml").read_text(), "ours.toml")
    tab.wait_for_selector('[name="fish_dice.0.0"]')
    assert (tab.input_value('[name="fish_dice.0.0"]'), tab.input_value("[name=turn_ms]")) == (
        "8",
        "45",
    )
    tab.fill("[name=turn_ms]", "62.5")
    assert (serious_faults(tab), fits_the_width(tab)) == ([], True)
    start(tab)
    assert saved(tab).config == load_config(tmp_path / "ours.toml").replace(turn_ms=62_500)


def test_it_plays_with_the_network_cut_and_a_new_release_keeps_the_game(
    either_browser, built, tmp_path
):
    site, context = (
        shutil.copytree(built, tmp_path / "site"),
        either_browser.new_context(viewport=PHONE),
    )
    context.set_default_timeout(60_000)
    page, host = context.new_page(), type("Host", (PlainHost,), {"lost": ()})
    with served(site, host) as url:
        page.goto(f"{url}play/")
        page.wait_for_function("navigator.serviceWorker.controller !== null")
        manifest = page.evaluate(
            "fetch(document.querySelector('[rel=manifest]').href).then((each) => each.json())"
        )
        assert (manifest["display"], (site / "play" / manifest["icons"][0]["src"]).exists()) == (
            "standalone",
            True,
        )

        host.lost = ""  # every file
        page.reload()
        seat(page, UKAI, "Ann", "bot:greedy")
        start(page)
        tap(page, "[data-move]")
        before = saved(page)

        files, _, _ = play_files([ukai.Config(), fish.Config(rounds=3)])
        write_folder(site, files, [])
        host.lost = ()
        takes_over = """async () => {
          const workers = navigator.serviceWorker;
          const changed = new Promise((done) => (workers.oncontrollerchange = done));
          await (await workers.ready).update();
          await changed;
        }"""
        page.evaluate(takes_over)
        host.lost = ""
        page.reload()
        assert (settled(page), saved(page)) == ("turn", before)
        page.click("#leave")
        page.check(f'[value="{FISH}"]')
        assert (page.input_value("[name=rounds]"), len(page.evaluate("caches.keys()"))) == ("3", 1)
    context.close()


def test_the_choices_of_an_earlier_release_are_kept(tab, origin):
    old = {"game": FISH, "player": "Kay", "opponents": "3", "timer": "paced", "rounds": "3"}
    tab.evaluate("text => localStorage['rulebook-play-choices'] = text", json.dumps(old))
    tab.goto(f"{origin}play/")
    start(tab)
    assert saved(tab).config == fish.Config(players=4, rounds=3, roll_ms=3000)
    assert saved(tab).names[0] == "Kay"


@pytest.mark.release
def test_a_game_under_way_is_given_up_only_after_a_question(tab):
    resume(tab, Match.new(ukai.Config(), seed=1), bots=[None, "greedy", "greedy"])
    before, other = stored(tab), Match.new(fish.Config(), seed=2)
    tab.click("#leave")
    for replace in (lambda: tab.click("#start"), lambda: open_record(tab, other)):
        replace()
        tab.wait_for_selector("#question[open]")
        tab.keyboard.press("Escape")
        assert stored(tab) == before
    upload(tab, "#open", "{}")
    tab.wait_for_selector("#problem:has-text('That file is not a saved game')")
    assert (stored(tab), "$" in tab.inner_text("#problem")) == (before, False)
    tab.click("#problem button")
    assert not tab.is_visible("#problem")
    open_record(tab, other)
    tab.wait_for_timeout(1000)
    tab.click("#question .primary")
    tab.wait_for_selector(".die")
    assert saved(tab).game == FISH


@pytest.mark.release
def test_an_older_tab_gives_way(tab):
    resume(tab, Match.new(fish.Config(), seed=1))
    press(tab, "r")  # its timer now runs
    newer = tab.context.new_page()
    newer.goto(tab.url)
    settled(newer)
    tab.wait_for_selector("#elsewhere:visible")
    press(newer, "s")
    played = stored(newer)
    tab.keyboard.press("r")
    tab.wait_for_timeout(600)
    assert stored(newer) == played
    tab.get_by_text("Play here").click()
    assert settled(tab) == "turn"
    assert list(saved(tab).actions) == played["record"]["actions"]


def test_everything_is_in_japanese(play):
    def english():
        return {*re.findall("[A-Za-z_`]{3,}", play.inner_text("body"))} - {
            "decme",
            "English",
            "Geeky",
            "Hobbies",
            "The",
            "Playful",
            "Otter",
        }

    play.select_option("[name=lang]", "ja")
    play.wait_for_selector("html[lang=ja]")
    play.wait_for_selector("#loading", state="hidden")
    play.click("#house-rules summary")
    for game, option in ((FISH, "rounds"), (UKAI, "torches")):
        play.check(f'[value="{game}"]')
        play.fill(f"[name={option}]", "0")
        play.wait_for_selector(".error:has-text('までの整数')")
        assert english() == set()
    upload(play, "#open-rules", "?")
    play.wait_for_selector("#problem:has-text('ハウスルールがありません')")
    play.click("#problem button")
    play.click("#reset-rules")
    seat(play, UKAI, "あき", "bot:greedy")
    start(play)
    assert play.inner_text(".prompt.yours b") == "舟を進める場所を選んでください。"
    tap(play, "[data-move]")
    play.locator("#log button:visible").last.click()
    play.wait_for_selector("#rule[open]")
    assert english() == set()
    play.keyboard.press("Escape")
    play.click("#resign")
    play.wait_for_timeout(600)
    tap(play, "#question .primary")
    assert play.inner_text("#result h2").startswith("あきは投了しました。")
    assert english() == set()
    play.click("#review")
    play.wait_for_selector(".verdict")
    assert english() == set()
    play.click("#rules")
    assert play.frame_locator("#printout iframe").locator("h1").inner_text() == "鵜飼の遊び方"
    resume(play, Match.new(fish.Config(), seed=1))
    assert (play.inner_text('[data-id="chip-space"]').replace("\n", ""), cut_off(play)) == (
        "チップなし",
        [],
    )


@pytest.mark.parametrize("lost", ["board.js", "python_stdlib.zip"])
@pytest.mark.release
def test_a_lost_network_offers_a_retry(either_browser, origin, monkeypatch, lost):
    monkeypatch.setattr(PlainHost, "lost", lost)
    context = either_browser.new_context()
    page = context.new_page()
    page.goto(f"{origin}play/")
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


@pytest.mark.release
@pytest.mark.parametrize(
    ("pattern", "content", "why"),
    [
        ("python_stdlib.zip", None, "HTTP 404"),
        ("pyodide.asm.wasm", "<!doctype html>", "magic"),
        ("tabletop_rulebook-*.whl", "<!doctype html>", "not a zip file"),
    ],
)
def test_a_failed_load_rejects_with_its_cause(play, origin, built, pattern, content, why):
    runtime = shutil.copytree(built / "play" / "runtime", built / "broken", dirs_exist_ok=True)
    [broken] = runtime.glob(pattern)
    broken.write_text(content) if content else broken.unlink()
    pending, later = play.evaluate(TWO_CALLS, "../broken")
    assert pending.startswith(f"{origin}broken/{broken.name}: ")
    assert why in pending
    assert later == pending
