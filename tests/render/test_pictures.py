from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import RulebookError, Voice, describe, render, testing
from rulebook._core.text.names import direction_safe
from rulebook._present.paint import columns
from rulebook.fish_or_cut_bait._present import picture
from tests.support.script import fish, river

CONFIGS = testing.ukai.configs() | testing.fish_or_cut_bait.configs(max_players=12, max_rounds=12)


def words(svg):
    return [element.text for element in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.mark.long
@given(testing.views(CONFIGS), st.text(st.characters(), max_size=70))
def test_any_view_with_any_name_is_well_formed(view, name):
    names = [name] * view.config.players
    assert words(render.svg(view, names=names))
    assert len(render.text(view, names=names).splitlines()) == len(render.text(view).splitlines())


@pytest.mark.parametrize("game", [fish(), river(players=2)])
def test_names_stay_text(game):
    names = ["<b>&</b>", "\x1b[31m"]
    assert {"<b>&</b>", "\ufffd[31m"} <= {
        each.partition(" · ")[0] for each in words(render.svg(game.view(0), names=names))
    }
    assert "\x1b" not in render.text(game.view(0), names=names)


def test_a_notebook_draws_a_view():
    for view in (fish().view(0), river().view(0)):
        assert view._repr_svg_() == render.svg(view)


def test_a_state_is_not_drawn():
    with pytest.raises(RulebookError, match="view must be a game's View"):
        render.svg(river().state)


def test_only_the_peeker_is_shown_the_card():
    game = river("sail a1; revealed eyes; peek a2; revealed rock-large")
    assert "Large rock" in render.svg(game.view(0))
    assert "rock" not in render.svg(game.view(1)) + render.text(game.view(None))


def test_the_sheet_lines_up_and_shows_the_latest_rounds():
    game = fish(
        "caught 1; caught 22;" * 9 + "flip; roll 1 2 3 4; rolled pole pole pole lure; roll 4",
        rounds=20,
    )
    assert render.text(game.view(0), names=["鵜匠", "South"]).splitlines() == [
        "Round 10 of 20. 鵜匠 is rigging",
        "",
        "1:[pole]  2:[pole]  3:[pole]  4:[?]",
        "45 s left, with the chip",
        "",
        "           3   4   5   6   7   8   9  10  total",
        " 0 鵜匠    1   1   1   1   1   1   1   .      9",
        " 1 South  22  22  22  22  22  22  22   .    198",
    ]


def test_a_lucky_sevens_sheet_adds_up():
    view = fish("caught 11; caught 7", rounds=1, lucky_seven=True).view(0)
    assert [line.split()[-3:] for line in render.text(view).splitlines()[-3:]] == [
        ["1", "±7", "total"],
        ["11", "-7", "4"],
        ["7", "+7", "14"],
    ]
    assert words(render.svg(view))[-4:] == ["Seat 1", "7", "+7", "14"]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_sheet_fits_forty_columns(lang):
    played = "caught 7; caught 12;" * 6 + "flip; roll 1 2 3 4; rolled bobber bobber bobber lure"
    voice = Voice(fish().game, ["A very long name indeed", "B"], lang)
    lines = picture.text(fish(played, lucky_seven=True).view(0), voice, 40).splitlines()
    assert max(map(columns, lines)) <= 40
    assert lines[-1].split() == ["1", "B", "12", "12", ".", "-35", "37"]


@pytest.mark.parametrize(
    ("played", "left"),
    [
        ("flip", "15 rolls"),
        ("flip; roll 1 2 3 4", "14 rolls"),
        ("flip; roll 1 2 3 4; rolled pole pole lure lure", "14 rolls"),
        ("flip; clock 1 44000", "1 roll"),
    ],
)
def test_a_paced_turn_shows_its_rolls_left(played, left):
    view = fish(played, roll_ms=3000).view(0)
    assert f"\n{left} left\n" in render.text(view)
    assert left in words(render.svg(view))
    assert f" {left} {'is' if left == '1 roll' else 'are'} left." in describe(view)


@pytest.mark.parametrize(("goes_to", "worth"), [("drawer", "2 points"), ("holder", "3 points")])
def test_a_hand_shows_what_each_card_is_worth(goes_to, worth):
    played = "sail a1; revealed ayu-1; sail e1; revealed ayu-2; sail a2; revealed ayu-1; sail e2;"
    played += "revealed ayu-2; sail a3; revealed dancing-boat"
    points = {"ayu-1": 7, "dancing-boat": 2}
    view = river(played, players=2, card_points=points, bonus_goes_to=goes_to).view(0)
    hand = f"Ayu, 1 fish (2 cards, 7 points each); and Dancing boat ({worth})"
    assert hand in render.text(view)
    assert hand in describe(view)


def test_a_name_that_is_written_from_right_to_left_is_fenced_once():
    fenced = "\u200eXאבX\u200e"
    assert direction_safe("XאבX") == direction_safe(fenced) == fenced
    assert direction_safe("Ann") == "Ann"
