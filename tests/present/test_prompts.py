"""What a person is asked to type, and when an entry is questioned."""

import pytest

from rulebook import Voice, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._present.prompts import Prompter
from tests.support import nim


def prompter(config, lang="en"):
    return Prompter(config, Voice(config.game, lang=lang))


# Three dice show at most 5 each, and no catch may be over 297.
@pytest.mark.parametrize(
    ("points", "warning"), [(15, None), (16, "These dice cannot show 16."), (298, None)]
)
def test_a_legal_catch_is_questioned_if_the_dice_cannot_show_it(points, warning):
    config = fish.Config()
    assert prompter(config).doubt(fish.Caught(points), fish.start(config)) == warning


def test_a_game_without_such_a_check_questions_nothing():
    config = ukai.Config()
    assert prompter(config).doubt(ukai.parse_action("dealt **.*."), ukai.start(config)) is None


def nim_prompter(lang="en", **hooks):
    game = nim.with_extras(nim.Nim(), **hooks)
    return Prompter(nim.Options(), Voice(game, ["Ann", "Bo", "Cy"], lang))


def test_the_tips_are_the_games_own_and_are_translated():
    english, japanese = prompter(fish.Config()), prompter(fish.Config(), "ja")
    assert english.tip.startswith("Enter flips the timer.")
    assert english.table_tip == "Type each turn's catch as a number."
    assert not japanese.tip.isascii()
    assert not japanese.table_tip.isascii()


def test_a_discard_is_offered_with_its_points_under_the_house_rules():
    config = ukai.Config(card_points={"ayu-1": 9})
    assert "9 points" in prompter(config).offer(
        [ukai.Discard("ayu-1")], ukai.view(ukai.start(config), 0)
    )


def test_a_game_without_prompts_lists_its_moves_in_its_own_words():
    words = {"action": lambda action, voice: f"{action.count} for {voice.name(0)}"}
    assert nim_prompter(words=words).ask_table(nim.Heap(nim.Options())) == (
        "one for Ann / two for Ann",
        ["take-away one", "take-away two"],
    )


def test_when_no_seat_is_to_move_the_outcome_is_asked_for():
    config = ukai.Config()
    assert prompter(config).ask_anyone(ukai.view(ukai.start(config), None)) == "the outcome"


def test_moves_that_depend_on_a_secret_are_not_listed(monkeypatch):
    def guess(self, view, rng):
        return nim.Heap(view.config, left=rng.choice([1, 2]))

    monkeypatch.setattr(nim.Nim, "sample_state", guess)
    assert nim_prompter().ask_table(nim.Heap(nim.Options())) == ("the move", [])


@pytest.mark.parametrize(("last", "offered"), [(4, "1 / 2 / 3 / 4"), (5, "1 / ... / 5")])
def test_a_run_of_more_than_four_moves_is_given_by_its_ends(last, offered):
    asking = nim_prompter(words={"action": lambda action, voice: action.count})
    assert asking.offer([nim.TakeAway(str(n)) for n in range(1, last + 1)], None) == offered


def test_a_games_own_offer_is_given_the_view():
    asking = nim_prompter(words={"offer": lambda moves, view, voice: [f"up to {view.left}"]})
    assert asking.ask_anyone(nim.Heap(nim.Options(), left=2)) == "up to 2"
