"""House rules are read as people save them, and never misread."""

import re
import tracemalloc
from pathlib import Path

import pytest

import rulebook
from rulebook import ConfigError, load_config, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._json import house_rules
from rulebook._json.house_rules import read_config
from tests.support import nim

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
TOML = '# Für Anfänger\ngame = "ukai"\ntorches = 9\n[card_points]\nrock-small = -4\n'
JSON = '{"game": "ukai",\n "torches": 9, "card_points": {"rock-small": -4}}'
MEANT = ukai.Config(torches=9, card_points={"rock-small": -4})


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8", name="rules.toml"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return load_config(tmp_path / name)

    return load


@pytest.mark.parametrize("game", [fish, ukai])
def test_the_shipped_example_loads_and_names_every_option(game):
    path = EXAMPLES / f"{game.GAME.name}.toml"
    assert load_config(str(path)).game == game.GAME
    assert all(option in path.read_text() for option in rulebook.to_data(game.Config()))


@pytest.mark.parametrize("text", [TOML, JSON])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(load, text, encoding, newline):
    assert load(text.replace("\n", newline), encoding) == MEANT


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ('GAME = " Ukai "\n Torches= "9"\nCard-Points = {ROCK_SMALL = " -4"}', MEANT),
        ("game = \u201cukai\u201d\ntorches\u00a0= 9.0\ncard_points.rock-small = \u22124", MEANT),
        ('game = "\uff55\uff4b\uff41\uff49"\npeek-costs-turn = TRUE', ukai.Config(peek_costs_turn=True)),
        ('{"Game": "UKAI", " players ": 2, "start columns": ["B", " d"]}', ukai.Config(players=2, start_columns=["b", "d"])),
        ('game = "Fish or Cut Bait"\nlucky_seven = "Yes"\nnegative_totals = "false"', fish.Config(lucky_seven=True)),
        ('game = "fish_or_cut_bait"\ntriple-with-snag = "Chip_Saves"', fish.Config(triple_with_snag="chip-saves")),
        ('game = "fish-or-cut-bait"\nfish_dice = [' + '["1", 2, 3, 4, 5, "SNAG"],' * 3 + "]", fish.Config()),
        ('game = "ukai" # ' + "a." * 2000, ukai.Config()),
    ],
)  # fmt: skip
def test_any_spelling_that_is_plainly_meant(load, text, meant):
    assert load(text) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("torchs = 9", "there is no option 'torchs'; did you mean 'torches'?"),
        ('emptied_spaces = "Close"', "emptied_spaces cannot be 'close'; did you mean 'closed'?"),
        ("card_points.rok-small = 1", "a card in card_points cannot be 'rok-small'; did you mean 'rock-small'?"),
        ("torches = 9\ntorches = 8\n", "not valid TOML: a key stands twice (at line 3, column 12): 'torches = 8'"),
        ("torches = 9\ntorches = 8", "not valid TOML: a key stands twice (at end of document): 'torches = 8'"),
        ("players = 2\nplayers = true\ntorches = 8", "not valid TOML: a key stands twice (at line 3, column 15): 'players = true'"),
        ("penalties = [1,\n\n", "not valid TOML: Invalid value (at end of document): 'penalties = [1,'"),
        ("first_seat = 1\nFirst-Seat = 2", "the key 'first_seat' stands twice"),
        ("card_points = {ayu-1 = 1, ayu_1 = 2}", "the key 'ayu-1' stands twice"),
        ("emptied_spaces = open", "not valid TOML: Invalid value (at line 2, column 18): 'emptied_spaces = open'; a word needs quotes"),
        ('torches = "1.000"', "torches must be a whole number from 1 to 30, not '1.000'"),
        ("torches = true", "torches must be a whole number from 1 to 30, not True"),
        ("torches = 2026-01-01", "torches must be a whole number from 1 to 30, not a value of type datetime.date"),
        ('peek_costs_turn = "maybe"', "peek_costs_turn must be true or false, not 'maybe'"),
        ("penalties = " + "[" * 100_000, "a value is nested too deeply"),
        ("a." * 50_000 + "a = 1", "it has over 2000 dots, so a key may be nested too deeply"),
        ("#" * 200_000, "house rules have at most 200000 bytes"),
    ],
)  # fmt: skip
def test_a_fault_names_the_file_and_the_cause(load, text, cause):
    with pytest.raises(ConfigError, match=re.escape(f"rules.toml: {cause}") + "$"):
        load(f'game = "ukai"\n{text}')


def test_a_number_too_long_for_python_is_refused_too(load):
    with pytest.raises(ConfigError, match="not valid TOML: Exceeds the limit"):
        load("torches = " + "9" * 5000)


def test_the_largest_file_may_start_with_spaces(load):
    assert load(JSON.rjust(200_000)) == MEANT


def test_a_huge_file_is_not_read_whole(tmp_path):
    (tmp_path / "huge").write_bytes(b"#" * 5_000_000)
    tracemalloc.start()
    with pytest.raises(ConfigError, match="house rules have at most 200000 bytes"):
        load_config(tmp_path / "huge")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4_000_000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{}", "it has no key 'game', which must be one of fish-or-cut-bait, ukai"),
        ('{"game": "ukay"}', "there is no game 'ukay'; did you mean 'ukai'?"),
        ('{"game": []}', "a game's name is text, not a value of type list"),
        ('{"game": "ukai", "game": "ukai"}', "the key 'game' stands twice"),
        ("[]", "house rules are a JSON object, not a value of type list"),
    ],
)
def test_a_fault_in_json(load, text, cause):
    with pytest.raises(ConfigError, match=re.escape(f"rules.JSON: {cause}")):
        load(text, name="rules.JSON")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("no-such.toml", "no-such.toml: No such file or directory"),
        ("a\0", "'a\\x00': embedded null"),
        (3, "path must be a file's path, not 3"),
    ],
)
def test_a_file_that_cannot_be_read(path, cause):
    with pytest.raises(ConfigError, match=f"^{re.escape(cause)}"):
        load_config(path)


@pytest.mark.parametrize(
    "text",
    [
        'game = "fish"\nplayers = "\uff13"',
        "".join(chr(ord(c) + 0xFEE0) if c > " " else c for c in 'game = "Fish"\nplayers = 3'),
        "\uff5b「game」\uff1a「fish」、「players」\uff1a\uff13\uff5d",
    ],
)
def test_full_width_text_and_a_games_first_word_are_taken(text, tmp_path):
    (tmp_path / "rules").write_text(text, "utf-8")
    assert rulebook.load_config(tmp_path / "rules") == rulebook.fish_or_cut_bait.Config(players=3)


def test_the_players_that_are_seated_override_a_file(tmp_path):
    (path := tmp_path / "four.toml").write_text('game = "ukai"\nfirst_seat = 3')
    assert read_config(path, players=4, tables=1) == ukai.Config(players=4, first_seat=3)


def test_a_key_that_looks_like_a_line_number_is_no_line_number(tmp_path):
    (tmp_path / "odd.toml").write_text('x = {"at line 99" = 1, "at line 99" = 2}')
    with pytest.raises(ConfigError, match="not valid TOML"):
        load_config(tmp_path / "odd.toml")


def test_checking_a_sound_text_gives_its_config():
    assert check_house_rules(TOML) == check_house_rules(JSON) == MEANT


def test_checking_blames_each_option_that_is_at_fault_and_no_other():
    errors = check_house_rules(
        'game = "ukai"\ntorches = 0\nplayers = 2\ntorchs = 3\nfirst_seat = 2'
    )
    assert list(errors) == ["torchs", "first_seat", "torches"]
    assert "did you mean 'torches'?" in errors["torchs"]
    assert errors["first_seat"].startswith("first_seat must be a whole number from 0 to 1")
    assert errors["torches"].startswith("torches must be")


def test_checking_blames_the_same_option_whatever_the_order_of_the_lines():
    assert list(check_house_rules('game = "ukai"\nfirst_seat = 2\nplayers = 2')) == ["first_seat"]
    assert list(check_house_rules('game = "ukai"\nfirst_seat = 3\nplayers = 4\ntorches = 0')) == [
        "torches"
    ]


def test_checking_names_an_unknown_option_first():
    assert list(check_house_rules('game = "ukai"\nplayers = 9\ncolour = 1')) == [
        "colour",
        "players",
    ]


def test_a_file_says_which_options_it_names_even_at_their_defaults():
    assert house_rules.options_named_in(b'game = "ukai"\ntorches = 8') == ["torches"]


def test_an_error_at_the_end_of_a_file_quotes_its_last_line():
    with pytest.raises(ConfigError, match=r"'penalties = \[1,'$"):
        check_house_rules('game = "ukai"\npenalties = [1,\n\n')


def test_checking_takes_text_that_cannot_be_encoded():
    assert check_house_rules('game = "ukai" # \ud800') == ukai.Config()


def check_house_rules(text):
    return house_rules.check_house_rules(text.encode(errors="replace"))


def test_an_option_without_a_converter_is_checked_against_its_type():
    rulebook.register(nim.Nim())
    errors = check_house_rules('game = "nim"\nplayers = "many"')
    assert errors == {"players": "players: expected integer, found 'many'"}
