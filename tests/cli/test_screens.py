"""What `rulebook score` and `rulebook rules` print, with the command run in this process."""

import json
import unicodedata
from pathlib import Path
from random import Random

import pytest

import rulebook
from rulebook import Match, from_json, to_json, ukai
from rulebook import fish_or_cut_bait as fish
from tests.support.nim import Nim, TakeAway

pytestmark = [pytest.mark.long, pytest.mark.unmutated]

DEAL = ["**.*.", "**.*.", ".**.*", "*.*.*", ".*.**", "*..*."]
PEEK = [*DEAL, "b1", "eyes", "peek b2", "{}"]
THEFT = [*DEAL, "a1", "ayu 5", "d1", "ayu 4", "a2", "small rock", "d2", "peckish", "rob 0", "{}"]


def save(match):
    Path("g.json").write_text(to_json(match.record()))


def saved():
    return Match.from_record(from_json(rulebook.Record, Path("g.json").read_bytes()))


@pytest.mark.parametrize(
    ("history", "fix", "said"),
    [
        (PEEK, "fix 2 *.**.", "entry 10 would no longer fit: Ann now knows the card at b2."),
        (THEFT, "fix 8 large rock", "entry 16 would no longer fit: Bo steals a card from Ann."),
    ],
)
def test_an_entry_that_no_longer_fits_is_named_by_its_number(command, history, fix, said):
    screen = command("score ukai -p Ann -p Bo", [*(line.format("ayu 5") for line in history), fix])
    assert f"{fix}\nNo: {said}\n" in screen


def until_saved(screen):
    """Each game is saved under a name of its own, which the last two lines give."""
    return screen.splitlines()[:-2]


def slips(rng, entries):
    """Corrections, questions and mistakes. None names a card that differs between the twins."""
    numbers = range(1, entries + 2)
    replacements = ["*.**.", "*****", "c1", "a1", "peek a2", "decline", "black bass", "ayu 1", "?"]
    for _ in range(6):
        yield from rng.choice(
            [
                [f"fix {rng.choice(numbers)} {rng.choice(replacements)}", ""],
                [f"fix {rng.choice(numbers)}", "nonsense", ""],
                ["fix"],
                [rng.choice(["help", "rules secrets", "zzz", "e6", "discard eyes", "rob 7"])],
            ]
        )
    yield from ["undo", "nonsense", "undo"]


@pytest.mark.long
@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("history", [PEEK, THEFT], ids=["peek", "theft"])
def test_the_scorekeeper_prints_the_same_whichever_card_is_the_secret(command, history, lang):
    for seed in range(4):
        later = ["fix 2 *.**.", "", *slips(Random(seed), len(history))]
        twins = [
            command(
                f"score ukai -p Ann -p Bo --lang {lang}",
                [*(line.format(card) for line in history), *later],
            )
            for card in ("ayu 5", "small rock")
        ]
        assert until_saved(twins[0]) == until_saved(twins[1])


def test_a_plug_ins_moves_are_not_listed_if_they_depend_on_a_secret(command):
    class HiddenHeap(Nim):
        has_secrets = True

        def sample_state(self, view, rng):
            return type(view)(view.config, rng.choice([1, 5]), view.seat)

    rulebook.register(HiddenHeap())
    screen = command("score nim")
    assert "Type the move" in screen
    assert str(TakeAway("two")) not in screen


def resigned_while_ahead():
    match = Match.new(fish.Config(), table=True, names=["Ann", "Bo"])
    return match.enter("caught 13").enter("caught 10").resign(0)


def test_undo_takes_back_a_resignation(command):
    save(resigned_while_ahead())
    assert "Taken back: Ann resigns." in command("score fish --save g.json", ["undo"])
    assert (saved().result, fish.scores(saved().state)) == (None, (13, 10))


def test_a_box_can_still_be_corrected_after_a_resignation(command):
    save(resigned_while_ahead())
    screen = command("score fish --save g.json", ["fix 3", "fix 2 11"])
    assert "Only undo takes back a resignation." in screen
    assert saved().result.scores == (13, 11)


@pytest.mark.parametrize("arguments", ["score fish --save g.json", "replay g.json"])
def test_the_result_says_who_resigned(command, arguments):
    save(resigned_while_ahead())
    assert "Ann resigned: 13 (score +13)\nBo wins: 10" in command(arguments)


def test_a_misspelt_name_is_corrected(command):
    command("score fish -p Anm -p Bo --save g.json", ["11"])
    refusal = command("score fish -p Ann -p Bo --save g.json")
    assert "holds a game between Anm and Bo. Pass --rename" in refusal
    assert saved().names == ("Anm", "Bo")
    command("score fish -p Ann -p Bo --save g.json --rename", ["9"])
    assert (saved().names, saved().record().actions) == (("Ann", "Bo"), ("caught 11", "caught 9"))
    assert "other players" in command("score fish -p Ann --save g.json --rename")
    assert "--rename needs --save" in command("score fish -p Ann --rename")


HOUSE_RULES = 'game = "ukai"\npenalties = [1, 2, 3, 4, 5, 6, 70]\nemptied_spaces = "closed"'


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("rules ukai.penalty-amounts --config ours.toml", []),
        ("rules penalty --config ours.toml", []),
        ("play ukai --config ours.toml", ["rules penalty"]),
        ("score ukai --config ours.toml", ["rules penalty"]),
    ],
)
def test_a_rule_is_shown_with_the_values_in_force(command, arguments, lines):
    Path("ours.toml").write_text(HOUSE_RULES)
    screen = command(arguments, lines)
    assert "In force: penalties = [1, 2, 3, 4, 5, 6, 70]." in screen
    assert "Three points a step" not in screen


def test_a_rule_is_shown_with_its_defaults_and_their_reason(command):
    screen = command("rules ukai.penalty-amounts")
    assert "In force: penalties = [3, 6, 9, 12, 15, 18, 21]." in screen
    assert "Three points a step" in screen


def test_a_discard_is_offered_with_its_points(command):
    Path("ours.toml").write_text('game = "ukai"\nplayers = 2\ncard_points = {high-spirits = -9}')
    match = Match.new(rulebook.load_config("ours.toml"), seed=1, names=["Ann", "Bo"])
    faces = match.reveal().faces
    assert (faces["b1"], faces["a1"]) == ("high-spirits", "black-bass")
    save(match.play(0, "sail b1").play(0, "decline").play(1, "sail e1").play(0, "sail a1"))
    assert "Moves: discard The cormorants are in high spirits (-9 points)" in command(
        "play ukai --save g.json"
    )


def direction_before(line, number):
    """The direction of the last letter or mark before a number, which the number takes on."""
    before = map(unicodedata.bidirectional, line[: line.rindex(number)])
    return [each for each in before if each in {"L", "R", "AL"}][-1]


@pytest.mark.parametrize("name", ["דנה", "ليلى", "דנה" * 20])
def test_a_right_to_left_name_leaves_the_numbers_in_order(command, name):
    Path("one.toml").write_text('game = "fish"\nrounds = 1')
    screen = command(f"score fish --config one.toml -p {name} -p Bo", ["47", "9"])
    match = Match.new(fish.Config(), table=True).enter("caught 47")
    lines = [
        *screen.splitlines(),
        *rulebook.render.text(match.view(0), names=[name, "Bo"]).splitlines(),
    ]
    rows = [line for line in lines if name[:3] in line and line.count("47") == 2]
    assert len(rows) == 5  # a sentence, two sheets, the result, and `render.text`
    assert {direction_before(row, "47") for row in rows} == {"L"}
    ukais = rulebook.render.text(Match.new(ukai.Config()).view(1), names=[name, "B", "C"])
    assert direction_before(ukais, "0 cards\n<1>") == "L"


@pytest.mark.parametrize("history", [PEEK, THEFT], ids=["peek", "theft"])
@pytest.mark.parametrize("fix", ["fix {n} {card}", " FIX\u3000{n}  {card}", "fix 99 {card}"])
def test_a_secret_card_that_is_corrected_in_one_line_is_not_echoed(command, history, fix):
    entries = [line.format("ayu 5") for line in history]
    twins = [
        until_saved(command("score ukai", [*entries, fix.format(n=len(entries), card=card)]))
        for card in ("ayu 5", "small rock")
    ]
    assert twins[0] == twins[1]


def test_a_replay_from_a_position_shows_that_position_first(command):
    state = ukai.position(ukai.Config(players=2), boats=["a1", "e1"], hands=[["ayu-5"], ["ayu-1"]])
    save(Match.from_state(state, table=True).play(0, "sail a2"))
    before, _, after = command("replay g.json --seat 0").partition("Seat 0 sails from a1 to a2.")
    assert before.startswith("The game began from this position:")
    assert rulebook.render.text(ukai.view(state, 0)) in before
    assert "unfinished" in after


@pytest.mark.long
def test_an_unfinished_game_with_secrets_is_reviewed_only_on_request(command):
    save(Match.new(ukai.Config(), seed=1).play(0, "sail b1"))
    assert command("review g.json").startswith("rulebook: the game in g.json is unfinished")
    assert "Seat 0: sail to b1" in command("review g.json --show-secrets")


@pytest.mark.long
def test_a_solo_game_is_hinted_and_reviewed_in_points(command):
    Path("solo.toml").write_text('game = "fish"\nrounds = 1\nroll_ms = 3000')
    played = command("play fish -p Ann --config solo.toml --save g.json", ["flip", "hint", "stop"])
    assert "4: a final score of 11.1 on average\n  stop: a final score of 0.0" in played
    reviewed = command("review g.json")
    assert "Ann gave away 11.1 points in all." in reviewed
    assert "%" not in played + reviewed


@pytest.mark.long
def test_a_review_tells_a_timeout_from_a_stop(command):
    save(Match.new(fish.Config(rounds=1)).play(0, "flip", at_ms=0).tick(45_000))
    assert "Seat 0: time ran out" in command("review g.json")


@pytest.mark.parametrize(
    ("typed", "said", "totals"),
    [
        (["fix 3 8"], "Taken back: C takes 7 points from A.", (13, 9, 8)),
        (["fix 4 take 7 from B"], "Corrected:", (13, 2, 14)),
        (["fix 1 3", "take 7 from A", "take 2 from A", "take 5 from B"], "has only 3", (5, 4, 14)),
        (["fix 1 3", "take 2 from A", ""], "Nothing was changed.", (6, 9, 14)),
        (["fix 1 3", "take 2 from A"], "choose again", (6, 9, 14)),
    ],
)
def test_a_lucky_seven_is_corrected_whole_or_not_at_all(command, typed, said, totals):
    Path("ours.toml").write_text('game = "fish"\nlucky_seven = true')
    arguments = "score fish -p A -p B -p C --config ours.toml --save g.json"
    assert said in command(arguments, ["9", "9", "7", "take 7 from A", "4", *typed])
    assert fish.scores(saved().state) == totals


def test_fix_names_the_take_that_shares_its_revision_with_an_old_resignation(command):
    data = rulebook.to_data(
        Match.new(fish.Config(players=3, lucky_seven=True), table=True).record()
    )
    data |= {"format": 2, "revision": 10, "jumps": [[0, 7]], "names": ["A", "B", "C"]}
    data |= {"actions": ["caught 8", "caught 9", "caught 7", "take 7 from 1"]}
    data |= {"resignations": [[0, 5]], "moved_resignations": [[0, 10]]}
    Path("g.json").write_text(json.dumps(data))
    assert "Taken back: C takes 7 points from B." in command(
        "score fish --save g.json", ["fix 3 6"]
    )
