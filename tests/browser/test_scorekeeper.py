"""Keeping score on the page: nothing that is entered can be lost."""

from random import Random

import pytest

from rulebook import Match
from rulebook import fish_or_cut_bait as fish
from tests.browser.play_page import (
    FISH,
    choose_a_split,
    cut_off,
    double_tap,
    in_view,
    press,
    resume,
    saved,
    seat,
    settled,
    sheet,
    tap,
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
Object.defineProperty(navigator, "wakeLock", { value: { request }, configurable: true });
navigator.audioSession = {};
"""
WITHOUT_HTTPS = """() => {
  Object.defineProperty(navigator, "wakeLock", { value: undefined });
  Object.defineProperty(window, "isSecureContext", { value: false });
}"""


def type_catch(page, points):
    for digit in str(points):
        page.click(f'.pad [data-key="{digit}"]')
    return tap(page, "#enter")


def start_correcting(page, seat_number, round_number):
    page.click(f'[data-key="box-{seat_number}-{round_number}"]')
    page.wait_for_selector(f'.chosen[data-key="box-{seat_number}-{round_number}"]')
    settled(page)


def test_keeping_score_for_real_dice(tab, origin):
    tab.clock.install()
    tab.goto(f"{origin}play/")
    tab.evaluate(f"() => {{ {SPIES} }}")
    seat(tab, FISH, "Ann", "Bo", "Cy")
    tab.select_option("[name=mode]", "table")
    tab.fill("[name=rounds]", "2")
    tab.check("[name=lucky_seven]")
    tab.click("#start")
    settled(tab)
    assert in_view(tab, "#sand, .pad, #undo, #redo, .sheet")
    assert (tab.evaluate("locks"), serious_faults(tab)) == (1, [])
    type_catch(tab, 11)

    tab.click("#sand")
    tab.clock.fast_forward(30_000)
    start_correcting(tab, 0, 1)
    type_catch(tab, 12)
    assert (tab.evaluate("tones"), tab.evaluate("navigator.audioSession.type")) == ([], "playback")
    assert 5 < int(tab.inner_text("#sand b")) <= 15
    tab.clock.fast_forward(int(tab.inner_text("#sand b")) * 1000 - 4000)
    tab.wait_for_selector("#sand.low")
    tab.clock.fast_forward(6000)
    tab.wait_for_selector("#sand:has-text('Time is up')")
    assert {*tab.evaluate("tones")} == {880, 330}
    type_catch(tab, 9)
    assert tab.inner_text("#sand b") == "45"

    start_correcting(tab, 0, 1)
    double_tap(tab, "#cancel-correction")
    tab.evaluate(WITHOUT_HTTPS)
    tap(tab, "#undo")
    assert tab.inner_text(".news").startswith("Undone: Bo scores 9 points")
    assert "only if this page is opened with https" in tab.inner_text("#table")
    tab.keyboard.type("5")
    tab.click("#undo")  # only the digit goes
    tab.keyboard.type("8")
    press(tab, "Enter")
    assert sheet(tab) == [["12", "", "0", "12"], ["8", "", "0", "8"], ["", "", "0", "0"]]

    tab.keyboard.type("77\n")
    tab.wait_for_selector("#question[open]:has-text('These dice cannot show 77.')")
    tab.keyboard.press("Escape")
    settled(tab)
    tab.keyboard.type("999\n")
    tab.wait_for_selector("#problem:has-text('297')")
    tab.click("#problem button")
    settled(tab)
    type_catch(tab, 7)
    assert in_view(tab, "[data-move], #confirm")
    choose_a_split(tab, "take 2 from 0", "take 5 from 1")
    assert saved(tab).actions[-1] == "caught 7"
    tap(tab, "#confirm")
    assert [type_catch(tab, points) for points in (1, 2, 3)] == ["turn", "turn", "over"]
    assert Match.from_record(saved(tab)).result.scores == (11, 5, 17)


def test_every_round_stays_on_the_sheet_and_an_old_save_can_be_undone(tab):
    match = Match.new(fish.Config(players=3, rounds=12, lucky_seven=True), table=True)
    for n in range(30):
        match = (
            match.enter("caught 7").play(2, "take 7 from 0")
            if n in {2, 5}
            else match.enter("caught 12")
        )
    resume(tab, match)
    assert (sheet(tab)[2][:3], sheet(tab)[2][-2], cut_off(tab)) == (["7", "7", "12"], "+14", [])
    start_correcting(tab, 0, 1)
    type_catch(tab, 10)
    tap(tab, "#undo")
    assert tab.inner_text(".news") == "Undone: Seat 0's 12 in round 1 became 10."
    tap(tab, "#undo")
    assert (sheet(tab)[0][0], sheet(tab)[2][9]) == ("12", "")


class Model:
    """Each turn is a catch and whom its 7 points came from. Totals may fall below zero."""

    PLAYERS, ROUNDS = 6, 3

    def __init__(self):
        self.past, self.turns, self.future = [], (), []

    def change(self, n, catch, split=()):
        self.past.append(self.turns)
        self.turns, self.future = (*self.turns[:n], (catch, split), *self.turns[n + 1 :]), []

    @property
    def awaits_a_split(self):
        return self.turns[-1:] == ((7, ()),)

    def sheet(self):
        moved = [0] * self.PLAYERS
        for n, (_, split) in enumerate(self.turns):
            for points, victim in split:
                moved[victim] -= points
                moved[n % self.PLAYERS] += points
        rows = []
        for each, lucky in enumerate(moved):
            boxes = [catch for catch, _ in self.turns[each :: self.PLAYERS]]
            blank = [""] * (self.ROUNDS - len(boxes))
            rows.append(
                [*map(str, boxes), *blank, f"{lucky:+}" if lucky else "0", str(sum(boxes) + lucky)]
            )
        return rows


@pytest.mark.parametrize(
    ("seed", "steps"), [(1, 30), pytest.param(2, 150, marks=pytest.mark.release)]
)
def test_random_entries_corrections_undos_redos_and_reloads_agree_with_a_model(tab, seed, steps):
    model, rng, done = Model(), Random(seed), set()
    config = fish.Config(players=6, rounds=3, lucky_seven=True, negative_totals=True)
    resume(tab, Match.new(config, table=True))
    # The shield would make each step wait half a second.
    no_shield = "document.getElementById('shield')?.style.setProperty('display', 'none')"
    tab.add_init_script(f"addEventListener('load', () => {no_shield})")
    tab.evaluate(no_shield)

    def confirm_a_split(n):
        victims = rng.sample([each for each in range(6) if each != n % 6], 2)
        split = ((first := rng.randint(1, 6), victims[0]), (7 - first, victims[1]))
        choose_a_split(tab, *(f"take {points} from {victim}" for points, victim in split))
        tap(tab, "#confirm")
        return split

    def enter():
        if model.awaits_a_split:
            model.change(last := len(model.turns) - 1, 7, confirm_a_split(last))
        else:
            type_catch(tab, catch := rng.choice([7, 0, 4, 12]))
            model.change(len(model.turns), catch)

    def correct(n, catch):
        start_correcting(tab, n % 6, n // 6 + 1)
        if catch != 7:
            type_catch(tab, catch)
        elif model.turns[n][0] == 7:
            tab.click("#change-split")
        else:
            tab.keyboard.type("7\n")
        done.add((model.turns[n][0] == 7, catch == 7))
        model.change(n, catch, confirm_a_split(n) if catch == 7 else ())

    def correct_any():
        sevens = [n for n, (catch, _) in enumerate(model.turns) if catch == 7]
        correct(
            rng.choice(rng.choice([sevens, range(len(model.turns))]) or [0]), rng.choice([7, 9])
        )

    def undo():
        tap(tab, "#undo")
        model.future.append(model.turns)
        model.turns = model.past.pop()

    def redo():
        tap(tab, "#redo")
        model.past.append(model.turns)
        model.turns = model.future.pop()

    for step in range(steps):
        possible = [enter] * 3 * (len(model.turns) < 18 or model.awaits_a_split)
        possible += [correct_any] * 3 * (bool(model.turns) and not model.awaits_a_split)
        action = rng.choice(
            possible + [undo] * 2 * bool(model.past) + [redo] * 4 * bool(model.future)
        )
        action()
        done.add(action.__name__)
        if step % 14 == 13:
            tab.reload()
            settled(tab)
        assert sheet(tab) == model.sheet(), (step, action.__name__)
        assert tab.get_attribute("#redo", "aria-disabled") == str(not model.future).lower()
    assert done >= {"undo", "redo", (False, False), (False, True), (True, False), (True, True)}
    assert not tab.is_visible("#problem")
