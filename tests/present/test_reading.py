"""Text as people type it is read as they mean it, or refused with the cause."""

import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rulebook
from rulebook import Match, NotationError, describe, testing, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._core.text.spelling import NearMiss, NoMatch, match_spelling
from rulebook.fish_or_cut_bait._names import spellings
from rulebook.ukai._names import card_spellings
from tests.support import nim, script
from tests.support.matches import at_table, read

CONFIGS = testing.ukai.configs() | testing.fish_or_cut_bait.configs().map(
    lambda config: config.replace(players=4, lucky_seven=True)
)


def wide(text):
    return "".join("\u3000" if char == " " else chr(ord(char) + 0xFEE0) for char in text)


@pytest.mark.parametrize(
    ("game", "typed", "means"),
    [
        (ukai, wide("sail b1"), "sail b1"),
        (ukai, "sail\u200b b1", "sail b1"),
        (ukai, "Sail to B1.", "sail b1"),
        (ukai, "sail into the goal!", "sail goal"),
        (ukai, "peek at b 2", "peek b2"),
        (ukai, "sail ゴール", "sail goal"),
        (ukai, "revealed ayu 3", "revealed ayu-3"),
        (ukai, "revealed Ayu3", "revealed ayu-3"),
        (ukai, "revealed ayu\u20133", "revealed ayu-3"),
        (ukai, "revealed ayu\u30fc3", "revealed ayu-3"),
        (ukai, "stolen Ayu, 3 fish", "stolen ayu-3"),
        (ukai, "stolen アユ3", "stolen ayu-3"),
        (ukai, "discard Black Bass", "discard black-bass"),
        (ukai, "discard ﾌﾞﾗｯｸﾊﾞｽ。", "discard black-bass"),
        (ukai, "discard small rock", "discard rock-small"),
        (ukai, "discard a bit peckish", "discard peckish"),
        (ukai, "discard the large rock", "discard rock-large"),
        (ukai, "dealt " + wide("*.**."), "dealt *.**."),
        (ukai, "dealt ★。★★。", "dealt *.**."),
        (ukai, "rob from seat 1", "rob 1"),
        (ukai, "discard rock", "a card cannot be 'rock'; it could be rock-small or rock-medium or rock-large"),
        (ukai, "discard bass", "a card cannot be 'bass'; did you mean 'black-bass'?"),
        (ukai, "small rock", "it needs a verb, as in 'discard rock-small' or 'revealed rock-small' or 'stolen rock-small'"),
        (ukai, "sail from b1", "a space cannot be 'from b1'"),
        (ukai, "revealed ayu 1.5", "a card cannot be 'ayu 1.5'"),
        (fish, "roll 1,3", "roll 1 3"),
        (fish, "roll red and blue", "roll red blue"),
        (fish, "roll 赤、青", "roll red blue"),
        (fish, "rolled pole, lure, bobber, snag", "rolled pole lure bobber snag"),
        (fish, "take 4 from seat 1", "take 4 from 1"),
        (fish, "take 4 points from 1", "take 4 from 1"),
        (fish, "Go fishing!", "fish"),
        (fish, "caught " + wide("11"), "caught 11"),
        (fish, "caught 1,2", "write it like 'caught 11'"),
        (fish, "caught 1\u00b2", "'1²' is not a whole number"),
        (fish, "caught \u22121", "'-1' is not a whole number"),
        (fish, "caught 1.5", "'1.5' is not a whole number"),
        (fish, "caught 1\u200b2", "an invisible character stands inside a number"),
        (fish, "clock 1,000", "that may be one number or two"),
        (fish, "roll 1-3", "a die cannot be '1-3'"),
        (fish, "take 4 to 1", "write it like 'take 4 from 2'"),
    ],
)  # fmt: skip
def test_a_spelling_with_one_meaning_is_forgiven(game, typed, means):
    said = read(game.parse_action, typed)
    assert said == means or (said.startswith(means) and len(means.split()) > 4)


STEP, FACE = script.river(), script.river("sail a1")
ROB = script.river("sail a1; revealed ayu-1; sail e1; revealed peckish", players=2)
MARKED = script.river("sail a1", marked="a1")
PEEKING = script.river("sail a1; revealed eyes; peek a2")
RIG = script.fish("flip; roll 1 2 3 4; rolled pole lure boat boat")
FISHING = script.fish("flip; roll 1 2 3 4; rolled pole lure bobber boat")
TAKE = script.fish("caught 9; caught 9; caught 7", players=3, lucky_seven=True)


@pytest.mark.parametrize(
    ("position", "names", "typed", "means"),
    [
        (STEP, "", "b1", "sail b1"),
        (STEP, "", "sail e6", "sail e6"),
        (STEP, "", "sial b1", "did you mean 'sail to b1'?"),
        (STEP, "", "", "type sail to a1 / sail to b1"),
        (STEP, "", "help", "type sail to a1 / sail to b1"),
        (STEP, "", "1", "type sail to a1 / sail to b1"),
        (FACE, "", "small rock", "revealed rock-small"),
        (FACE, "", "3", "revealed ayu-3"),
        (FACE, "", "鮎3", "revealed ayu-3"),
        (MARKED, "", "smal rock", "did you mean 'the card is Small rock'?"),
        (FACE, "", "smal rock", "type the card that was flipped, such as ayu 3"),
        (PEEKING, "", "smal rock", "cannot read that; type the secret card, such as ayu 3"),
        (ROB, "Ann|Bo", "rob @Ann", "rob 0"),
        (ROB, "Ann|Bo", wide("@ann"), "rob 0"),
        (ROB, "@Bo|Bo", "rob @Bo", "rob 0"),
        (RIG, "", "keep 1 2", "roll 3 4"),
        (RIG, "", "Keep dice 1, 2 and 4.", "roll 3"),
        (RIG, "", "reroll 3", "roll 3"),
        (RIG, "", "re-roll all", "roll 1 2 3 4"),
        (RIG, "", "keep", "type roll dice 1, 2, 3 and 4 (or any of them) / stop"),
        (RIG, "", "keep red", "type roll dice 1, 2, 3 and 4 (or any of them) / stop"),
        (RIG, "", "keep 1 2 3 4", "type roll dice 1, 2, 3 and 4 (or any of them) / stop"),
        (FISHING, "", "keep red", "roll white blue"),
        (ROB, "North|South", "north", "rob 0"),
        (ROB, "Mary Ann|Ann", "rob Mary Ann", "rob 0"),
        (ROB, "1|0", "1", "rob 1"),
        (ROB, "seat 1|Bo", "rob seat 1", "rob 0"),
        (ROB, "", "プレイヤー0", "rob 0"),
        (RIG, "", "1, 2", "roll 1 2"),
        (RIG, "", wide("13"), "roll 1 3"),
        (RIG, "", "a", "roll 1 2 3 4"),
        (RIG, "Ann|Bo", "roll Bo", "type roll dice 1, 2, 3 and 4"),
        (FISHING, "", "rb", "roll red blue"),
        (script.fish(), "", "11", "caught 11"),
        (script.fish("flip; roll 1 2 3 4"), "", "pole pole lure boat", "rolled pole pole lure boat"),
        (TAKE, "Ann|Bo|Cy", "2 from Ann", "take 2 from 0"),
        (TAKE, "Sam|sam|Bo", "take 3 from sam", "take 3 from 1"),
        (TAKE, "Sam|sam|Bo", "take 3 from SAM", "did you mean 'take 3 from 0' (take 3 points from Sam) or 'take 3 from 1'"),
        (TAKE, "Sam|Sam|Bo", "take 3 from Sam", "did you mean 'take 3 from 0' (take 3 points from Sam (1)) or"),
        (TAKE, "1|2|3", "take 7 from 1", "take 7 from 1"),
        (TAKE, "1|2|3", 'take 7 from "1"', "take 7 from 0"),
    ],
)  # fmt: skip
def test_a_match_reads_by_the_position_and_the_names(position, names, typed, means):
    said = read(at_table(position, names.split("|") if names else None).parse, typed)
    assert said == means or (said.startswith(means) and len(means.split()) > 3)


def test_only_short_text_is_read():
    for typed in (7, "b1".ljust(201)):
        with pytest.raises(NotationError, match=r"^notation (must be text, not 7|has at most 200)"):
            at_table(STEP).parse(typed)


def test_a_catch_is_typed_only_at_a_table():
    with pytest.raises(NotationError, match="type flip the timer"):
        Match.new(fish.Config()).parse("11")


def error_of(match, typed, lang="en"):
    with pytest.raises(NotationError) as error:
        match.parse(typed, lang=lang)
    return str(error.value)


@pytest.mark.parametrize("table", [True, False])
def test_an_error_names_no_card_of_a_hand(table):
    played = "sail a1; revealed ayu-1; sail e1; revealed ayu-2; sail a2; revealed black-bass"
    match = Match.from_state(script.river(played, players=2).state, table=table)
    assert error_of(match, "discard ay") == "cannot read 'discard ay'; type the card to discard"


def test_errors_are_translated():
    match = Match.new(ukai.Config(players=2))
    for typed in ("?", "sial b1", "x" * 201):
        assert not re.search("[a-z]{3}", error_of(match, typed, "ja").replace(typed, ""))
    assert error_of(match.resign(0), "?") == "cannot read '?', and the game is over"
    with pytest.raises(rulebook.ConfigError, match="there is no language 'xx'"):
        match.parse("b1", lang="xx")


NAME = st.sampled_from(
    ["Sam", "sam", "Sam ", "Sam (1)", "1", "2", '"2"', "\u200b", "Seat 1", "プレイヤー0"]
)


@pytest.mark.long
@given(st.lists(NAME | st.text("a1 .-鵜", min_size=1).filter(str.strip), min_size=3, max_size=3))
def test_every_label_is_unique_and_is_taken_back(names):
    match = at_table(TAKE, names)
    for lang in ("en", "ja"):
        labels = rulebook.Voice(fish.GAME, names, lang).names
        assert len(set(labels)) == 3
        for seat, label in enumerate(labels):
            assert match.parse(f"take 2 from {label}") == fish.Take(2, seat)
    assert match.parse(describe(fish.Take(2, 1), names=names, lang="ja")) == fish.Take(2, 1)


RESPELLINGS = [
    str.upper,
    lambda text: wide(text) if text.isascii() else text,
    lambda text: text.replace(" ", ", "),
    lambda text: text.replace(" ", "\u200b \ufeff"),
    lambda text: text.replace("-", "\u2013"),
    lambda text: text.replace("-", " "),
    lambda text: text.replace("-", ""),
    lambda text: f" {text}" + "." * (not re.search("[*.\uff0a\uff0e]", text)),
]


@pytest.mark.long
@given(testing.actions(CONFIGS), st.lists(st.sampled_from(RESPELLINGS), max_size=4))
def test_notation_round_trips_however_it_is_respelt(action, respellings):
    game, text = fish if isinstance(action, fish.Action) else ukai, str(action)
    for respell in respellings:
        text = respell(text)
    assert game.parse_action(str(action)) == game.parse_action(text) == action


@pytest.mark.long
@given(
    testing.actions(CONFIGS) | st.builds(fish.Clock, st.integers(0, 99), st.integers(0, 99_999)),
    st.sampled_from([*" ,.-+/_\u200b\u2212\u00b2\u3001", " and ", " to ", " seat "]),
)
def test_no_stray_mark_makes_one_action_of_another(action, mark):
    game, text = fish if isinstance(action, fish.Action) else ukai, str(action)
    for at in range(len(text) + 1):
        with suppress(NotationError):
            assert game.parse_action(text[:at] + mark + text[at:]) == action


@pytest.mark.parametrize("position", [STEP, ROB, RIG, TAKE])
def test_a_move_is_taken_back_in_notation_and_in_words(position):
    match = at_table(position)
    for move in match.game.all_moves(match.config)[::4]:
        texts = [str(move), *(describe(move, lang=lang) for lang in ("en", "ja"))]
        assert [match.parse(text) for text in texts] == [move] * 3


@pytest.mark.parametrize(
    ("game", "typed", "means"),
    [
        (fish, "flip timer", "flip"),
        (fish, "Clock 2 300", "clock 2 300"),
        (fish, "roll rad", "a die cannot be 'rad'; did you mean 'red'?"),
        (fish, "Flip the timer!", "flip"),
        (fish, "roll the red die", "roll red"),
        (fish, "roll dice 1 and 2", "roll 1 2"),
        (fish, "rolled a pole and a snag", "rolled pole snag"),
        (fish, "rolled 竿 根がかり", "rolled pole snag"),
        (fish, "rolled 竿 pol", "a face cannot be 'pol'; did you mean 'pole'?"),
        (fish, "rolled b", "a face cannot be 'b'; choose from pole, lure, bobber, boat, snag, blank"),
        (ukai, "s\ufe00a\ufe0fil b1", "sail b1"),
        (ukai, "decline.", "decline"),
        (ukai, "discard boa", "a card cannot be 'boa'; did you mean 'dancing-boat'?"),
        (ukai, "discard roc", "a card cannot be 'roc'; it could be rock-small or rock-medium or rock-large"),
        (ukai, "discard ish", "a card cannot be 'ish'; it could be ayu-1 or ayu-2 or ayu-3 or ayu-4 or ayu-5 or peckish or eyes"),
    ],
)  # fmt: skip
def test_small_words_are_dropped_and_parts_of_names_are_explained(game, typed, means):
    assert read(game.parse_action, typed) == means


def test_a_spelling_is_one_thing_or_is_refused():
    with pytest.raises(NearMiss, match=r"^it cannot be 'a'; it could be 1 or 2$"):
        match_spelling("it", "a", {1: ["a"], 2: ["a"], 3: ["ab"]})
    with pytest.raises(NearMiss, match=r"^it cannot be 'abc'; it could be 1 or 2$"):
        match_spelling("it", "abc", {1: ["abcd"], 2: ["abce"]})
    with pytest.raises(NotationError, match=r"^it cannot be 'ab'; choose from 1, 2$"):
        match_spelling("it", "ab", {1: ["abcdefg"], 2: ["abcdefh"]})


def test_an_outcome_of_several_numbers_is_taken_back_in_words():
    match = Match.new(fish.Config(), table=True).play(0, "flip").play(0, "roll 1 2 3 4")
    match = match.enter("rolled pole lure bobber boat").play(0, "roll red white blue")
    landed = fish.Rolled((3, 4, 5))
    assert match.parse(describe(landed, lang="ja")) == landed


def test_only_a_verb_that_is_nearly_right_is_a_near_miss():
    for typed, kind in (("sial", NearMiss), ("qqq", NoMatch)):
        with pytest.raises(kind):
            ukai.parse_action(typed)


def test_the_prompt_takes_exact_notation_first_and_forgives_a_full_stop():
    robbing = Match.new(ukai.Config(players=2), names=["rob 1", "Bo"])
    assert robbing.parse("rob 1") == robbing.parse("rob Bo.") == ukai.Rob(1)
    assert Match.new(ukai.Config(players=2), names=["Ann", "!"]).parse("ROB !") == ukai.Rob(1)
    assert robbing.parse("rob Bo".ljust(200)) == ukai.Rob(1)


def test_the_spellings_of_cards_and_faces_cover_every_language():
    cards = card_spellings.__wrapped__()  # not from the cache, which other tests have filled
    assert {"Ayu, 3 fish", "ayu 3", "3 ayu", "鮎3匹", "鮎3", "あゆ3"} <= set(cards["ayu-3"])
    assert sorted(cards["rock-small"]) == ["Small rock", "rock-small", "小さな岩"]
    assert sorted(spellings.__wrapped__(fish.Face)["pole"]) == ["pole", "竿"]
    assert set(spellings.__wrapped__(fish.Die)["1"]) == {"1"}


def test_up_to_three_near_misses_are_suggested():
    assert error_of(at_table(FACE), "ayu").count("the card is") == 3
    assert error_of(at_table(script.river("sail a1", marked="a1")), "rock").count("rock'") == 4


def test_a_near_miss_is_suggested_if_seven_letters_in_ten_fit():
    assert "did you mean 'the card is Large rock'?" in error_of(at_table(MARKED), "largero qqqq")


def test_a_near_miss_may_be_of_the_notation():
    assert "did you mean 'the card is Large rock'?" in error_of(
        at_table(MARKED), "reveald rocklarg"
    )


def test_a_games_own_names_for_seats_are_read_in_each_language():
    assert at_table(ROB).parse("rob プレイヤー0") == ukai.Rob(0)


def test_exact_notation_is_not_taken_for_a_name():
    assert at_table(ROB, ["rob 1", "Bo"]).parse("rob 1") == ukai.Rob(1)


def test_text_without_letters_is_near_to_nothing():
    dealt = "dealt .....; dealt .....; dealt ...**; dealt *****; dealt *****"
    last_row = at_table(script.Script(ukai.Config()).play(dealt))
    assert error_of(last_row, "?").startswith("cannot read '?'; type the backs of row 6")


def test_a_games_words_for_a_move_are_read_with_the_players_names():
    words = {"action": lambda action, voice: f"{voice.name(0)} gives up {action.count}"}
    nim.with_extras(nim.Nim(), words=words)
    match = Match.new(nim.Options(), names=["Ann", "Bo", "Cy"])
    assert match.parse("Ann gives up two") == nim.TakeAway("two")
