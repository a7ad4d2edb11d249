"""Working the play page as a person would."""

import json
from urllib.parse import urljoin

import attrs

from rulebook import Match, Record, from_data, to_data, to_json, ukai
from rulebook import fish_or_cut_bait as fish
from tests.support.browsers import QuietHost

NAME = "<img onerror=x=1 src=a>"
PHONE = {"width": 360, "height": 640}
FISH, UKAI = fish.GAME.name, ukai.GAME.name
ROLL = "roll 1 2 3 4"
# It waits 420 ms, and then taps whatever is under the same finger.
_DOUBLE_TAP = """async (button) => {
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  const tap = () => document.elementFromPoint(x + width / 2, y + height / 2)
    .dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  tap();
  await new Promise((resolve) => setTimeout(resolve, 420));
  tap();
}"""
_CUT_OFF = """() => [...table.querySelectorAll(".prompt b, .news, .space .text, td, .buttons *")]
  .filter((n) => n.scrollWidth > n.clientWidth + 1 || n.scrollHeight > n.clientHeight + 3)
  .map((box) => box.textContent)"""


class PlainHost(QuietHost):
    """Like stock nginx, it has no media type for .mjs. It hangs up on the file `lost`.

    Only the test of playing offline lets a service worker fetch everything a second time.
    """

    lost = "service-worker.js"

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".mjs") else super().guess_type(path)

    def send_head(self):
        return None if self.path.endswith(self.lost) else super().send_head()


def seat(page, game, *players):
    """Each player is a person's name, or `bot:SKILL`."""
    page.check(f'[value="{game}"]')
    rows = page.locator("#seats li")
    while rows.count() < len(players):
        page.click("#add-seat")
    while rows.count() > len(players):
        rows.last.locator("button").click()
    for row, player in zip(rows.all(), players, strict=True):
        name, _, skill = player.partition("bot:")
        row.locator("[name=player]").fill(name)
        row.locator("select").select_option(skill)


def start(page, seed="browser", quick=True):
    page.fill("[name=seed]", seed)
    page.click("#start")
    step = settled(page)
    if quick:
        page.evaluate("quick.checked || quick.click()")
    return step


def upload(page, selector, text, name="game.json", encoding="utf-8"):
    page.wait_for_selector(f"{selector}:enabled", state="attached")
    page.set_input_files(
        selector, {"name": name, "mimeType": "text/plain", "buffer": text.encode(encoding)}
    )


def resume(page, match, **saved):
    """Reload the page with this match as its saved game. By default, people play every seat."""
    game = {"record": to_data(match.record()), "bots": [None] * len(match.names), "quick": True}
    page.goto(urljoin(page.url, "play.css"))  # so that no running game saves over it
    page.evaluate("text => localStorage['rulebook-play'] = text", json.dumps(game | saved))
    page.goto(page.url.removesuffix("play.css"))
    return settled(page)


def open_record(page, match):
    upload(page, "#open", to_json(match.record()))


def stored(page):
    return json.loads(page.evaluate("localStorage['rulebook-play']"))


def saved(page):
    return from_data(Record, stored(page)["record"])


def settled(page):
    """Wait until a person has to do something. Returns the page's step."""
    page.wait_for_selector('#table[data-step]:not([data-step="frame"]) > *')
    page.wait_for_selector("#shield", state="hidden")
    return page.get_attribute("#table", "data-step")


def after(page, action):
    """Make a move, and wait for the next one."""
    revision = page.get_attribute("#table", "data-revision")
    action()
    page.wait_for_selector(f'#table:not([data-revision="{revision}"])')
    return settled(page)


def press(page, key):
    return after(page, lambda: page.keyboard.press(key))


def tap(page, selector):
    return after(page, page.locator(selector).first.click)


def tap_in_place(page, button):
    """Playwright's own click may scroll the page, which a finger does not."""
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    box = button.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return after(page, lambda: page.mouse.click(x, y))


def choose_a_split(page, *takes):
    """It is not yet confirmed."""
    for n, take in enumerate(takes):
        page.wait_for_selector("#shield", state="hidden")
        page.click(f'[data-move="{take}"]')
        page.wait_for_selector(f"ol.chosen li:nth-child({n + 1})")
    settled(page)


def sheet(page):
    rows = "all => all.slice(1).map((row) => [...row.cells].slice(1).map((box) => box.textContent))"
    return page.eval_on_selector_all(".sheet tr", rows)


def cut_off(page):
    """Whatever text on the table is clipped. A long name may be."""
    return page.evaluate(_CUT_OFF)


def hand_over(page):
    page.click("#hand-over button")
    page.wait_for_selector("#hand-over", state="detached")
    return settled(page)


def double_tap(page, selector):
    page.wait_for_selector("#shield", state="hidden")
    page.locator(selector).evaluate(_DOUBLE_TAP)
    page.wait_for_timeout(600)


def in_view(page, selector):
    """Whether all that matches is on the screen without scrolling. Something must match."""
    boxes = [each.bounding_box() for each in page.locator(selector).all()]
    return boxes and all(
        box["y"] >= 0 and box["y"] + box["height"] <= PHONE["height"] for box in boxes
    )


def fits_the_width(page):
    return page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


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


def dice_after(*moves, where=lambda _: True, **options):
    """A paced match of Fish or Cut Bait, at the first seed that allows these moves."""
    for seed in range(1000):
        match = Match.new(fish.Config(**{"roll_ms": 3000} | options), seed=seed)
        for move in moves:
            if match.check(0, move):
                break
            match = match.play(0, move)
        else:
            if where(match):
                return match
    raise AssertionError("no seed fits")


def river_with(faces, names, **position):
    """A match of Ukai from a position, in which these cards lie on these spaces."""
    config = ukai.Config(players=len(names))
    state = ukai.position(
        config, river={space: ukai.Card(card).back for space, card in faces.items()}, **position
    )
    return Match.from_state(state, seed=1, faces=faces, names=names)
