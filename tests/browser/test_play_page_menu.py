"""Around a game on the page: house rules, keeping score, files, tabs, Japanese and loading."""

import json
import re
import shutil

import pytest

from docs._ext.trace import ROOT
from rulebook import Match, load_config, ukai
from rulebook import fish_or_cut_bait as fish
from tests.browser.play_page import (
    FISH,
    UKAI,
    PlainHost,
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
from tests.support.browsers import serious_faults

pytestmark = pytest.mark.slow

# No sound or lock can be observed from outside the page.
SPIES = """
window.tones = [];
window.locks = 0;
OscillatorNode.prototype.start = function () { tones.push(this.frequency.value); };
OscillatorNode.prototype.stop = () => {};
const request = async () => (locks++, { release: () => locks-- });
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""
SAVED_FILE = """() => new Promise((resolve, reject) => {
  setTimeout(reject, 60_000, "no file was saved");
  HTMLAnchorElement.prototype.click = function () {
    fetch(this.href).then((response) => resolve(response.text()));
  };
  document.getElementById("save-rules").click();
})"""


def type_catch(page, points):
    for digit in str(points):
        page.click(f'.pad [data-key="{digit}"]')
    return tap(page, "#enter")


def sheet(page):
    return [row.locator("td").all_inner_texts() for row in page.locator(".sheet tr").all()[1:]]


def test_keeping_score_for_real_dice(play):
    play.clock.install()
    play.reload()
    play.evaluate(f"() => {{ {SPIES} }}")
    seat(play, FISH, "Ann", "Bo", "Cy")
    play.select_option("[name=mode]", "table")
    play.fill("[name=rounds]", "2")
    play.check("[name=lucky_seven]")
    play.click("#start")
    settled(play)
    assert in_view(play, "#sand, .pad, #undo, .sheet")
    assert (play.evaluate("locks"), serious_faults(play)) == (1, [])

    play.click("#sand")
    play.clock.fast_forward(30_000)
    assert play.evaluate("tones") == []
    play.wait_for_timeout(200)
    play.clock.fast_forward(10_000)
    play.wait_for_selector("#sand.low")
    play.clock.fast_forward(6000)
    play.wait_for_selector("#sand:has-text('Time is up')")
    assert {*play.evaluate("tones")} == {880, 330}

    type_catch(play, 11)
    assert play.inner_text("#sand b") == "45"
    type_catch(play, 9)
    type_catch(play, 7)
    assert in_view(play, "[data-move]")
    tap(play, '[data-move="take 2 from 0"]')
    tap(play, '[data-move="take 5 from 1"]')
    assert sheet(play) == [["11", "", "-2", "9"], ["9", "", "-5", "4"], ["7", "", "+7", "14"]]

    play.keyboard.type("30")
    press(play, "Enter")
    assert sheet(play)[0][1] == "30"
    tap(play, "#undo")
    play.get_by_label("Correct Ann's 11 in round 1").click()
    play.wait_for_selector(".box.chosen")
    type_catch(play, 12)
    assert sheet(play)[0] == ["12", "", "-2", "10"]

    play.click('.pad [data-key="9"]', click_count=3)
    play.click("#enter")
    play.wait_for_selector("#problem:has-text('297')")
    play.reload()
    settled(play)
    assert [type_catch(play, points) for points in (1, 2, 3)] == ["turn", "turn", "over"]
    assert Match.from_record(saved(play)).result.scores == (11, 6, 17)


def test_house_rules_are_checked_remembered_saved_opened_and_printed(play, tmp_path):
    seat(play, UKAI, "Ann", "bot:greedy")
    play.click("#house-rules summary")
    first = play.locator("#other-rules > *").all()[:2]
    assert [each.get_attribute("id") for each in first] == [
        "option-card_points",
        "option-penalties",
    ]
    play.fill('[name="card_points.eyes"]', "-2")
    play.fill("[name=torches]", "99")
    play.wait_for_selector("#option-torches .error:has-text('from 1 to 30, not 99')")
    assert (serious_faults(play), fits_the_width(play)) == ([], True)
    play.click("#start")
    play.wait_for_function("document.activeElement.name === 'torches'")
    play.fill("[name=torches]", "5")

    play.reload()
    play.click("#house-rules summary")
    play.wait_for_selector("#save-rules:enabled")
    (tmp_path / "ours.json").write_text(play.evaluate(SAVED_FILE))
    wanted = ukai.Config(players=2, torches=5, card_points={"eyes": -2})
    assert load_config(tmp_path / "ours.json") == wanted
    play.click("#print-rules")
    play.wait_for_selector("#printout[open]")
    printed = play.get_attribute("#printout iframe", "srcdoc")
    assert ("Lay out 5 torches" in printed, "<svg" in printed) == (True, True)
    play.keyboard.press("Escape")

    text = (ROOT / "docs" / "examples" / f"{FISH}.toml").read_text("utf-8")
    text = text.replace("players = 2", "players = 3").replace("roll_ms = 0", "roll_ms = 5000")
    (tmp_path / "ours.toml").write_text(text.replace("[1, 2, 3,", "[8, 2, 3,"))
    upload(play, "#open-rules", (tmp_path / "ours.toml").read_text(), "ours.toml")
    play.wait_for_selector('[name="fish_dice.0.0"]')
    assert play.input_value('[name="fish_dice.0.0"]') == "8"
    assert (serious_faults(play), fits_the_width(play)) == ([], True)
    start(play)
    assert saved(play).config == load_config(tmp_path / "ours.toml")


def test_the_choices_of_an_earlier_release_are_kept(play):
    old = {"game": FISH, "player": "Kay", "opponents": "3", "timer": "paced", "rounds": "3"}
    play.evaluate("text => localStorage['rulebook-play-choices'] = text", json.dumps(old))
    play.reload()
    start(play)
    assert saved(play).config == fish.Config(players=4, rounds=3, roll_ms=3000)
    assert saved(play).names[0] == "Kay"


def test_a_game_under_way_is_given_up_only_after_a_question(play):
    resume(play, Match.new(ukai.Config(), seed=1), bots=[None, "greedy", "greedy"])
    before, other = stored(play), Match.new(fish.Config(), seed=2)
    play.click("#leave")
    for replace in (lambda: play.click("#start"), lambda: open_record(play, other)):
        replace()
        play.wait_for_selector("#question[open]")
        play.keyboard.press("Escape")
        assert stored(play) == before
    upload(play, "#open", "{}")
    play.wait_for_selector("#problem:has-text('That file is not a saved game')")
    assert (stored(play), "$" in play.inner_text("#problem")) == (before, False)
    play.click("#problem button")
    assert not play.is_visible("#problem")
    open_record(play, other)
    play.wait_for_timeout(1000)
    play.click("#question .primary")
    play.wait_for_selector(".die")
    assert saved(play).game == FISH


@pytest.mark.release
def test_an_older_tab_gives_way(play):
    resume(play, Match.new(fish.Config(), seed=1))
    press(play, "r")  # its timer now runs
    newer = play.context.new_page()
    newer.goto(play.url)
    settled(newer)
    play.wait_for_selector("#elsewhere:visible")
    press(newer, "s")
    played = stored(newer)
    play.keyboard.press("r")
    play.wait_for_timeout(600)
    assert stored(newer) == played
    play.get_by_text("Play here").click()
    assert settled(play) == "turn"
    assert list(saved(play).actions) == played["record"]["actions"]


def test_everything_is_in_japanese(play):
    def english():
        return {*re.findall("[A-Za-z_`]{3,}", play.inner_text("body"))} - {
            "decme",
            "English",
            "rulebook",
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
    play.locator("#log a:visible").last.click()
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
