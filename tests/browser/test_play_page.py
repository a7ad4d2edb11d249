"""Playing on the page: whole games, several people on one device, and the review."""

import re
from random import Random

import pytest

from rulebook import Match, Record, from_json, ukai
from rulebook import fish_or_cut_bait as fish
from tests.browser.play_page import (
    FISH,
    NAME,
    ROLL,
    UKAI,
    after,
    choose_a_split,
    cut_off,
    dice_after,
    double_tap,
    fits_the_width,
    hand_over,
    in_cpython,
    in_view,
    press,
    resume,
    river_with,
    saved,
    seat,
    settled,
    sheet,
    start,
    stored,
    tap,
    tap_in_place,
)
from tests.support.browsers import serious_faults

pytestmark = pytest.mark.slow

# The form for house rules names every card, whatever the game holds.
ALL_BUT_THE_FORM = """document.documentElement.outerHTML
  .replace(document.getElementById("house-rules").outerHTML, "")"""


def check_the_end(page):
    record = saved(page)
    assert in_cpython(record) == record
    match = Match.from_record(record)
    assert f"{NAME}: {match.result.scores[0]}" in page.inner_text("#result")
    assert NAME in page.inner_text("#log")
    assert (page.locator("img").count(), page.is_visible("#problem")) == (0, False)
    rules = page.eval_on_selector_all("#log button", "all => all.map((each) => each.dataset.rule)")
    special = {"peckish", "black-bass", "eyes", "high-spirits", "dancing-boat"}
    cards = [getattr(event, "card", None) for event in match.history(0)]
    assert rules == [
        f"ukai.{card}" if card in special else event.rule
        for card, event in zip(cards, match.history(0), strict=True)
    ]
    assert fits_the_width(page)
    assert in_view(page, "#result h2")
    assert serious_faults(page) == []


def test_a_whole_game_of_ukai_with_a_reload_and_a_download(play):
    seat(play, UKAI, NAME, "bot:expert", "bot:greedy", "bot:random")
    assert serious_faults(play) == []
    step, rng = start(play), Random(0)
    assert serious_faults(play) == []
    assert "8 torches" in play.text_content("#described")
    assert not play.locator("#download").count()  # the record holds the seed
    for move in range(100):
        if step == "over":
            break
        assert in_view(play, ".prompt.yours, .news, .board, [data-move]")
        assert cut_off(play) == []
        assert re.fullmatch(r"(.*[.!?])?", play.inner_text(".news").strip())
        step = tap_in_place(play, rng.choice(play.locator("[data-move]").all()))
        if move == 2:
            before = play.inner_text("#log")
            play.reload()
            assert settled(play) == "turn"
            assert (play.inner_text("#log"), play.is_checked("#quick")) == (before, True)
    check_the_end(play)
    file = play.locator("#download").evaluate("async (link) => (await fetch(link.href)).text()")
    assert from_json(Record, file) == saved(play)

    chosen = play.evaluate("localStorage['rulebook-play-choices']")
    double_tap(play, "#again")
    assert play.is_visible("#menu")
    assert play.evaluate("localStorage['rulebook-play-choices']") == chosen


def test_a_whole_game_of_fish_or_cut_bait_by_keyboard(play):
    seat(play, FISH, NAME, "bot:greedy")
    play.fill("[name=rounds]", "2")
    step = start(play)
    while step != "over":
        dice = play.locator("button.die").all()
        faces = [die.get_attribute("title").split()[0] for die in dice]
        has_fish = any(face.isdigit() for face in faces)
        for n, die in enumerate(dice):
            wanted = faces[n] not in {*faces[:n], "snag"}
            if wanted != (die.get_attribute("aria-pressed") == "true"):
                play.keyboard.press(str(n + 1))
        can_fish = play.locator('[data-move="fish"]').count()
        step = press(play, "s" if has_fish else "f" if can_fish else "r")
    assert {"roll 1", "roll 2", "roll 3", "roll 4", "fish"} & {*saved(play).actions}
    check_the_end(play)


@pytest.mark.release
def test_twelve_can_sit_down_and_anyone_may_start(play):
    seat(play, FISH, *(f"Name {n}" for n in range(12)))
    assert play.is_disabled("#add-seat")
    play.locator("[name=first]").nth(11).check()
    assert fits_the_width(play)
    start(play)
    assert play.inner_text(".prompt.yours b").startswith("Name 11: ")
    press(play, "r")
    assert press(play, "s") == "turn"  # this game has no secrets to hide in between
    assert play.inner_text(".prompt.yours b").startswith("Name 0: ")
    play.click("#leave")
    play.check(f'[value="{UKAI}"]')
    assert play.locator("#seats li").count() == 4


def test_the_screen_between_two_people_holds_no_secret(tab):
    faces = {"a3": "eyes", "a4": "rock-large", "e3": "peckish"}
    hands = [["ayu-5"], ["ayu-2"], ["ayu-1"]]
    match = river_with(faces, ["Hana", "Bo", "Heron"], boats=["a2", "c2", "e2"], hands=hands)
    match = match.play(0, "sail a3")
    assert resume(tab, match, bots=[None, None, "random"]) == "hand-over"
    hand_over(tab)
    assert tab.locator('[data-id^="boat"] b').all_inner_texts() == ["Ha", "Bo", "He"]
    assert tap(tab, '[data-move="peek a4"]') == "pass"
    assert "Large rock" in tab.inner_text(".news b")
    assert tab.get_attribute('[data-id="card-a4"]', "title") == "Large rock"

    assert "Bo" not in tab.inner_text(".prompt.asks")

    tab.focus("#pass")
    tab.keyboard.press("Enter")
    tab.wait_for_selector("#hand-over")
    tab.keyboard.press("Enter")
    for is_reloaded in (False, True):
        if is_reloaded:
            tab.reload()
        tab.wait_for_selector("#hand-over")
        assert settled(tab) == "hand-over"
        assert not re.search("Large rock|rock-large|Ayu|ayu-", tab.evaluate(ALL_BUT_THE_FORM))
        assert serious_faults(tab) == []

    assert hand_over(tab) == "turn"
    assert not re.search("Large rock|rock-large|Ayu, 5|ayu-5", tab.evaluate(ALL_BUT_THE_FORM))
    assert "a4" in tab.inner_text(".news")  # Bo is told where Hana looked
    assert tab.inner_text(".prompt.yours b").startswith("Bo: ")


def test_cards_are_easy_to_hit_and_the_rules_are_those_of_this_game(tab):
    config = ukai.Config(players=4, bonus_goes_to="holder", card_points={"ayu-5": 9})
    hands = [["ayu-5", "ayu-1", "ayu-1", "ayu-2", "ayu-3", "ayu-3", "dancing-boat"], [], [], []]
    faces = {"a3": "eyes", "a4": "black-bass", "a5": "ayu-2"}
    river = {space: ukai.Card(card).back for space, card in faces.items()}
    state = ukai.position(config, boats=["a2", "c1", "d1", "e1"], hands=hands, river=river)
    match = Match.from_state(state, seed=1, faces=faces).play(0, "sail a3").play(0, "peek a4")
    resume(tab, match, bots=[None, "random", "random", "random"])
    assert "Black bass" in tab.inner_text(".news b")
    for move in ("sail a4", "discard dancing-boat"):
        boxes = [each.bounding_box() for each in tab.locator(".pickable").all()]
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44
        assert (in_view(tab, ".pickable"), fits_the_width(tab)) == (True, True)
        tap(tab, f'[data-move="{move}"]')
        assert "sees" not in "".join(tab.locator(".news b").all_inner_texts())

    tab.get_by_role("button", name="discards Dancing boat").click()
    tab.wait_for_selector("#rule[open] h2:has-text('Dancing boat')")
    tab.wait_for_timeout(600)
    tab.click("#in-the-rulebook")
    rulebook = tab.frame_locator("#printout iframe")
    assert "whoever holds its card" in rulebook.locator('[id="ukai.bonus"] p').first.inner_text()
    tab.keyboard.press("Escape")
    settled(tab)
    tab.click("#rules")
    assert rulebook.locator("tr:has-text('Ayu, 5 fish') td").nth(1).inner_text() == "9"


def test_a_robbery_is_chosen_and_told_without_scrolling(tab):
    hands = [["ayu-1"], ["ayu-2"], ["ayu-3"], ["ayu-5"]]
    names, boats = ["Ann", "Bo", "Cy", "Di"], ["a2", "b2", "d2", "e2"]
    match = river_with({"d3": "peckish"}, names, boats=boats, hands=hands, active=2)
    resume(tab, match.play(2, "sail d3"))
    hand_over(tab)
    assert tab.locator('[data-move^="rob"]').count() == 3
    assert in_view(tab, "[data-move], .prompt.yours")
    tap(tab, '[data-move="rob 3"]')
    assert in_view(tab, "#pass")
    tab.click("#pass")
    hand_over(tab)
    assert in_view(tab, ".news b, [data-move]")
    assert re.search("Cy .* Ayu, 5 fish .*Di", tab.inner_text(".news b"))


def test_every_take_of_a_lucky_seven_is_on_the_screen(tab):
    config = fish.Config(players=12, lucky_seven=True, roll_ms=3000)
    state = fish.apply(fish.position(config, boxes=[[9]] * 11 + [[]]), fish.Caught(7))
    resume(tab, Match.from_state(state, seed=1))
    assert tab.locator("[data-move]").count() == 77
    assert in_view(tab, "[data-move], .news, .prompt.yours")
    choose_a_split(tab, "take 3 from 0", "take 4 from 1")
    tab.click("#take-back")
    tab.wait_for_selector('[data-move="take 4 from 10"]')
    tab.click('[data-move="take 4 from 10"]')
    tab.wait_for_selector('#confirm[aria-disabled="false"]')
    assert saved(tab).actions == ()
    settled(tab)
    tap(tab, "#confirm")
    assert saved(tab).actions == ("take 3 from 0", "take 4 from 10")
    assert (sheet(tab)[-1][0], *sheet(tab)[-1][-2:]) == ("7", "+7", "14")


def test_a_double_tap_or_a_double_press_is_one_action(tab):
    can_fish = dice_after("flip", ROLL, where=lambda match: not match.check(0, "fish"))
    for match, button in [(can_fish.at(0), "flip"), (can_fish, "fish")]:
        resume(tab, match, quick=False)
        double_tap(tab, f'[data-key="{button}"]')
        settled(tab)
        assert saved(tab).revision == match.revision + 1
    press_twice = """async () => {
      const press = () => dispatchEvent(new KeyboardEvent("keydown", { key: "r" }));
      press();
      await new Promise((resolve) => setTimeout(resolve, 200));
      press();
    }"""
    after(tab, lambda: tab.evaluate(press_twice))
    tab.wait_for_timeout(600)
    assert saved(tab).revision == can_fish.revision + 2

    tab.locator("#log button:visible").last.click()
    tab.wait_for_selector("#rule[open]")
    tab.wait_for_timeout(600)
    tab.evaluate("addEventListener('click', (event) => (window.last = event.target.id), true)")
    double_tap(tab, "#rule button.primary")
    assert (tab.evaluate("last"), tab.locator("dialog[open]").count()) == ("shield", 0)


@pytest.mark.release
def test_a_roll_that_snags_shows_all_its_dice_and_a_reload_keeps_those_held_back(tab):
    def snags(match):
        return match.view(0).phase.faces and not match.play(0, "roll 1 2 4").view(0).phase.faces

    match = dice_after("flip", ROLL, where=snags)
    # This is how release 0.2.0 saved a game.
    assert resume(tab, match, bots=None, skill="greedy", kept=["3"], quick=False) == "turn"
    assert stored(tab)["bots"] == [None, "greedy"]
    tab.reload()
    settled(tab)
    assert tab.get_attribute('[aria-pressed="true"]', "data-id") == "die-3"
    tab.focus('[data-key="roll"]')
    for key in "124421":  # for a moment, all four are kept
        tab.keyboard.press(key)
        assert tab.evaluate("document.activeElement.dataset.key") == "roll"
    tab.keyboard.press("r")
    shown = "[...document.querySelectorAll('.die:not(.blank)')].map((die) => die.title)"
    dice = tab.wait_for_function(f"{shown}.length === 4 && /snag/.test({shown}) && {shown}")
    assert len(dice.json_value()) == 4
    settled(tab)
    assert (saved(tab).actions[-2], tab.locator(".die.blank").count()) == ("roll 1 2 4", 4)


@pytest.mark.release
def test_the_timer_waits_for_a_rule_and_for_a_hint(tab):
    tab.clock.install()
    resume(tab, Match.new(fish.Config(rounds=1), seed=1, names=["Kay", "Bo"]))
    press(tab, "r")
    assert tab.evaluate("document.activeElement.dataset.key") == "roll"
    tab.locator("#log button:visible").last.click()
    tab.wait_for_selector("#rule[open]")
    tab.wait_for_timeout(100)
    tab.clock.fast_forward(60_000)
    tab.keyboard.press("Escape")

    tab.click('[data-key="hint"]')
    assert (tab.inner_text(".prompt b"), tab.is_visible(".prompt progress")) == (
        "Thinking…",
        True,
    )
    tab.clock.fast_forward(60_000)
    tab.wait_for_selector('.hinted[data-key="roll"]')
    assert int(tab.inner_text(".seconds").split()[0]) > 30
    after(tab, lambda: tab.clock.fast_forward(46_000))
    assert "Time is up for Kay." in tab.inner_text("#log")


@pytest.mark.release
def test_whoever_resigns_is_listed_last_even_if_ahead(tab):
    hands = [["ayu-5"], ["ayu-1"]]
    match = river_with({}, ["Hana", "Bo"], boats=["a1", "e1"], hands=hands)
    resume(tab, match, bots=[None, "greedy"])
    tab.click("#resign")
    tab.wait_for_timeout(600)
    assert tap(tab, "#question .primary") == "over"
    assert tab.locator("#result li > b").all_inner_texts() == ["Bo: 1", "Hana resigned, with 5"]


@pytest.mark.release
def test_the_log_follows_behind_the_menu_but_stays_where_it_was_put(play):
    seat(play, UKAI, "Ann", "bot:greedy", "bot:greedy", "bot:greedy")
    start(play, quick=False)
    at_the_end = "log.scrollTop > 0 && log.scrollHeight - log.scrollTop - log.clientHeight < 8"
    play.locator("[data-move]").first.click()
    play.click("#leave")
    play.wait_for_selector('#table[data-step="turn"]', state="attached")
    play.click("#back")
    settled(play)
    assert play.evaluate(at_the_end)
    play.evaluate("quick.click(), log.scrollTop = 0")
    play.wait_for_timeout(200)
    tap(play, "[data-move]")
    assert play.evaluate("log.scrollTop") == 0
    play.focus("#resign")
    play.keyboard.press("Tab")
    play.keyboard.press("ArrowUp")
    assert play.evaluate("document.activeElement === log.querySelector('li:last-child button')")
    play.keyboard.press("Tab")
    assert not play.evaluate("log.contains(document.activeElement)")


def test_a_review_opens_with_the_costliest_moves_and_offers_to_try_again(tab):
    match = Match.new(fish.Config(rounds=2), seed=1, names=[NAME, "Bo"])
    for seat_number in (0, 1):
        match = match.play(seat_number, "flip", at_ms=0).play(seat_number, "stop", at_ms=0)
    match = match.play(0, "flip", at_ms=0).tick(45_000)
    match = match.play(1, "flip", at_ms=45_000).play(1, "stop", at_ms=45_000)
    assert resume(tab, match, bots=[None, "greedy"]) == "over"

    tab.click("#review")
    assert tab.is_visible(".review progress")
    tab.locator("#cancel-review").dispatch_event("click")
    tab.wait_for_selector("#result")

    tab.click("#review")
    tab.wait_for_selector(".verdict")
    listed = [text.split("\n")[1] for text in tab.locator(".mistakes button").all_inner_texts()]
    assert listed == ["time ran out", "stop"]
    assert "only what the player knew" in tab.inner_text(".review")
    assert in_view(tab, ".mistakes")
    assert serious_faults(tab) == []
    tab.locator(".mistakes button").last.click()
    tab.wait_for_selector('.verdict[data-revision="2"]')
    assert "Better: roll dice 1, 2, 3 and 4" in tab.inner_text(".verdict")
    assert tap(tab, "#try-again") == "turn"
    assert saved(tab).actions == ("flip",)
    tab.reload()
    settled(tab)
    tab.click("#original")
    tab.wait_for_timeout(600)
    assert tap(tab, "#question .primary") == "over"
    assert saved(tab).actions == match.record().actions


@pytest.mark.release
def test_a_review_marks_both_moves_in_the_position_before_them(tab):
    boats, hands = ["a6", "goal"], [["ayu-3"], ["ayu-2"]]
    match = river_with({"b6": "ayu-1"}, ["Ann", "Bo"], boats=boats, hands=hands, torches=1)
    assert resume(tab, match.play(0, "sail b6"), bots=[None, "greedy"]) == "over"
    tab.click("#review")
    tab.wait_for_selector(".verdict")
    assert tab.locator('[data-id="a6"] [data-id^="boat"]').count() == 1
    marked = [tab.get_attribute(f".board .{mark}", "data-id") for mark in ("played", "better")]
    assert marked == ["b6", "goal"]
    assert tab.locator('[data-id="hand-1"] .blank').count() == 1  # Ann could not see it
