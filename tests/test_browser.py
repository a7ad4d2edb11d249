"""The playable page, clicked through in headless Chromium."""

import json
import os
import shutil
from random import Random
from threading import Thread

import attrs
import pytest

from docs.play import build
from rulebook import Match, Record, from_data

pytestmark = pytest.mark.slow

NAME = "<img onerror=x=1 src=a>"


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build.build(folder)
    return folder


@pytest.fixture(scope="module")
def site(out):
    with build.server(out, 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def page(site):
    from playwright.sync_api import sync_playwright

    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=offline)
        page, faults = browser.new_page(viewport={"width": 375, "height": 700}), []
        page.set_default_timeout(90_000)
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith((site, "data:")) or faults.append(r.url))
        page.goto(f"{site}/play/")
        yield page
        assert faults == []
        browser.close()


def start(page, game, name=NAME, **choices):
    page.check(f'[value="{game}"]')
    page.fill("[name=player]", name)
    page.fill("[name=seed]", "browser")
    for field, value in choices.items():
        page.select_option(f"[name={field}]", value)
    page.click("#start")
    page.check("#quick")


def saved(page):
    return from_data(Record, json.loads(page.evaluate("localStorage['rulebook-play']"))["record"])


def your_move(page):
    page.wait_for_selector(".prompt.yours, #result")
    return not page.is_visible("#result")


def after(page, action):
    revision = page.get_attribute("#table", "data-revision")
    action()
    page.wait_for_selector(f'#table:not([data-revision="{revision}"])')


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
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_a_whole_game_of_ukai_with_a_reload(page):
    start(page, "ukai", skill="expert")
    rng, clicks = Random(0), 0
    while your_move(page):
        after(page, rng.choice(page.locator("[data-move]:enabled").all()).click)
        clicks += 1
        if clicks == 2 and your_move(page):
            before = page.inner_text("#log")
            page.reload()
            assert your_move(page)
            assert page.inner_text("#log") == before
            assert page.is_checked("#quick")
    check_the_end(page)


def test_a_whole_game_of_fish_or_cut_bait(page):
    start(page, "fish-or-cut-bait", rounds="3", opponents="1")
    while your_move(page):
        faces = [
            die.get_attribute("aria-label").split(": ")[1] for die in page.locator(".die").all()
        ]
        for n, die in enumerate(page.locator(".die.wood:enabled").all()):
            if (faces[n] not in {*faces[:n], "snag"}) != (
                die.get_attribute("aria-pressed") == "true"
            ):
                die.click()
        done = page.locator(".die.red:enabled").count()
        wanted = (
            '[data-move="stop"]'
            if done
            else '[data-move="flip"], [data-key="roll"], [data-move="fish"]'
        )
        after(page, page.locator(wanted).last.click)
    assert any(
        action in {"roll 1", "roll 2", "roll 3", "roll 4", "fish"} for action in saved(page).actions
    )
    check_the_end(page)


def test_the_keyboard_plays_and_the_timer_ends_the_turn(page):
    page.clock.install()
    page.reload()
    start(page, "fish-or-cut-bait", "Angler", rounds="1", opponents="1")
    page.focus('[data-move="flip"]')
    after(page, lambda: page.keyboard.press("Enter"))
    while not page.locator(".die.wood:enabled").count():
        after(page, lambda: page.keyboard.press("r"))
    page.keyboard.press("2")
    after(page, lambda: page.keyboard.press("Enter"))
    assert saved(page).actions[-2] == "roll 1 3 4"
    page.clock.fast_forward(46_000)
    page.wait_for_selector("#result")
    assert "Time is up for Angler." in page.inner_text("#log")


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
        ("pyodide.asm.wasm", "<!doctype html>", "WebAssembly"),
        ("tabletop_rulebook-*.whl", "<!doctype html>", "not a zip file"),
    ],
)
def test_a_failed_load_rejects_with_its_cause(page, site, out, pattern, content, why):
    runtime = shutil.copytree(out / "play" / "runtime", out / "broken", dirs_exist_ok=True)
    [broken] = runtime.glob(pattern)
    broken.write_text(content) if content else broken.unlink()
    pending, later = page.evaluate(TWO_CALLS, "../broken")
    assert pending.startswith(f"{site}/broken/{broken.name}: ")
    assert why in pending
    assert later == pending
