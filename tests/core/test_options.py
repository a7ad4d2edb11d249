"""An option is declared once, and all else follows from that."""

import json
from enum import StrEnum
from typing import Literal

import attrs
import pytest
from hypothesis import find, given
from hypothesis import strategies as st

import rulebook
from rulebook import ConfigError, DecodeError, FormCell, from_data, option, testing, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._core.options import Option, declared_options
from rulebook.protocol import Server
from rulebook.render._options import rows_of
from tests.support.nim import Nim

Wood = StrEnum("Wood", "oak ash elm")


def even(_config, _field, value):
    if value % 2:
        raise ValueError("odd numbers are unlucky")


@attrs.frozen(kw_only=True)
class Rich(rulebook.Config):
    players: int = option(3, "Players", limits=(2, 4))
    offset: int = option(0, "Offset")
    misere: bool = option(True, "The last loses", if_absent=False)
    pace: Literal["slow", "fast"] = option("slow", "Pace")
    wood: Wood = option("oak", "Wood", choices={"oak": "An oak", "ash": "An ash"})  # noqa: RUF009
    side: str = option("left", "Side", choices=["left", "right"])
    sides: int = option(6, "Sides", choices=[4, 6, 8])
    motto: str = option("", "Motto")
    sticks: int = attrs.field(default=4, validator=[attrs.validators.ge(0), even])
    marks: tuple[int, ...] = attrs.Factory(tuple)

    def __attrs_post_init__(self):
        if self.players == 4 and self.pace == "fast":
            raise ConfigError("four cannot play fast")


@attrs.frozen
class Table:
    config: Rich
    left: int = attrs.field(default=5, validator=attrs.validators.le(5))


@pytest.fixture
def game():
    game = Nim()
    game.types = attrs.evolve(Nim.types, config=Rich, state=Table, view=Table)
    rulebook.register(game)
    return game


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 5}, "players must be a whole number from 2 to 4, not 5"),
        ({"offset": "1"}, "offset must be a whole number, not '1'"),
        ({"misere": 1}, "misere must be true or false, not 1"),
        ({"pace": "fats"}, "pace cannot be 'fats'; did you mean 'fast'?"),
        ({"wood": "elm"}, "wood cannot be 'elm'; choose from oak, ash"),
        ({"side": "up"}, "side cannot be 'up'; choose from left, right"),
        ({"sides": 5}, "sides cannot be 5; choose from 4, 6, 8"),
        ({"motto": 3}, "motto must be text, not 3"),
        ({"sticks": 3, "players": 2}, "sticks cannot be 3: odd numbers are unlucky"),
        ({"sticks": 3, "marks": (1,)}, "sticks cannot be 3: odd numbers are unlucky"),
        ({"sticks": -2}, "sticks cannot be -2: 'sticks' must be >= 0: -2"),
        ({"sticks": "x"}, "sticks cannot be 'x': "),
    ],
)
def test_a_wrong_value_is_a_config_error_that_names_the_option(options, message):
    with pytest.raises(ConfigError) as error:
        Rich(**options)
    assert str(error.value).startswith(message)


def test_an_option_that_fits_only_with_a_later_one_is_not_blamed():
    @attrs.frozen(kw_only=True)
    class Span(rulebook.Config):
        low: int = 1
        high: int = attrs.field(default=5)
        sticks: int = attrs.field(default=4, validator=even)

        @high.validator
        def _is_above(self, _field, high):
            if high < self.low:
                raise ValueError("it is too low")

    with pytest.raises(ConfigError, match=r"^sticks cannot be 5: odd"):
        Span(low=7, high=9, sticks=5)


def test_an_error_without_a_text_is_named():
    def refuse(_config, _field, value):
        if value:
            raise ValueError

    @attrs.frozen(kw_only=True)
    class Mute(rulebook.Config):
        sticks: int = attrs.field(default=0, validator=refuse)

    with pytest.raises(ConfigError, match=r"^sticks cannot be 1: ValueError$"):
        Mute(sticks=1)
    silent = attrs.make_class("Silent", {"sticks": attrs.field(type=int, validator=refuse)})
    with pytest.raises(DecodeError, match=r"^\$: is not valid$"):
        from_data(silent, {"sticks": 1})


def test_all_that_is_declared_is_read_back():
    @attrs.frozen(kw_only=True)
    class Race(rulebook.Config):
        lap_ms: int = option(9000, "Lap", limits=(0, 9999), help="Once.", basic=True, scale=1000)
        sides: int = option(6, "Sides", choices=[4, 6], if_absent=4)
        way: str = option("cw", "Way", choices={"cw": "Clockwise"})
        plain: int = 1
        odd: int = attrs.field(default=1, metadata={"allowed": "an odd number", "form": form})

    assert declared_options(Race) == [
        Option("lap_ms", 9000, "Lap", "Once.", (0, 9999), {}, "", None, is_basic=True, scale=1000),
        Option("sides", 6, "Sides", "", None, {4: "4", 6: "6"}, "", None, is_basic=False, scale=1),
        Option("way", "cw", "Way", "", None, {"cw": "Clockwise"}, "", None, False, 1),
        Option("plain", 1, "plain", "", None, {}, "", None, False, 1),
        Option("odd", 1, "odd", "", None, {}, "an odd number", form, False, 1),
    ]
    assert repr(Race(lap_ms=5.0)) == "Race(lap_ms=5)"

    state = attrs.make_class("State", {"config": attrs.field(type=Race)}, frozen=True)
    older = {"lap_ms": 5, "plain": 1, "odd": 1}
    assert from_data(state, {"config": older | {"way": "cw"}}).config.sides == 4
    with pytest.raises(DecodeError, match="way: is missing"):
        from_data(state, {"config": older})


def test_plain_values_are_converted():
    config = Rich(players=2.0, wood="ash", offset=-3, motto="Go")
    assert (type(config.players), config.offset, config.motto) == (int, -3, "Go")
    assert config.wood is Wood.ash


def test_a_wrong_declaration_is_not_blamed_on_a_value():
    @attrs.frozen(kw_only=True)
    class Odd(rulebook.Config):
        sticks: int = attrs.field(default=3, validator=even)

    with pytest.raises(ConfigError, match=r"^odd numbers are unlucky$"):
        Odd()
    with pytest.raises(ConfigError, match="a whole number, a flag or a word, not a value of type"):
        option((1, 2), "Pair")


def test_an_ordinary_validator_speaks_in_every_reader(game, tmp_path):
    why = "sticks cannot be 3: odd numbers are unlucky"
    (tmp_path / "ours.toml").write_text('game = "nim"\nsticks = 3')
    with pytest.raises(ConfigError, match=why):
        rulebook.load_config(tmp_path / "ours.toml")
    with pytest.raises(DecodeError, match=why):
        from_data(Rich, {"sticks": 3})
    with pytest.raises(DecodeError, match=r"^\$: 'left' must be <= 5: 6"):
        from_data(Table, {"config": rulebook.to_data(Rich()), "left": 6})
    params = {"config": {"game": "nim", "sticks": 3}}
    error = Server().handle({"jsonrpc": "2.0", "id": 1, "method": "new", "params": params})["error"]
    assert (error["code"], why in error["message"]) == (-32602, True)


def test_older_data_has_the_old_value():
    stored = {name: v for name, v in rulebook.to_data(Rich()).items() if name != "misere"}
    assert not from_data(Table, {"config": stored, "left": 1}).config.misere


def test_the_schema_has_the_limits(game):
    definitions = rulebook.protocol.schema()["definitions"]
    (options,) = [each for name, each in definitions.items() if name.endswith("RichOptions")]
    assert '"minimum": 2, "maximum": 4' in json.dumps(options["properties"]["players"])


def test_the_form_has_the_words_for_each_choice(game):
    options = {each.name: each for each in declared_options(Rich)}
    rows = rows_of(options["wood"], Rich(), rulebook.Voice(game))
    assert rows == [("", [FormCell(choices={"oak": "An oak", "ash": "An ash"})])]
    assert (options["misere"].label, options["sticks"].label) == ("The last loses", "sticks")


def test_the_choices_of_a_word_are_those_of_its_type_unless_they_are_given():
    @attrs.frozen(kw_only=True)
    class Words(rulebook.Config):
        wood: Wood = option("oak", "Wood")  # noqa: RUF009
        pace: Literal["slow", "fast"] = "slow"
        motto: str | None = "Go"

    assert [each.choices for each in declared_options(Words)] == [
        {"oak": "oak", "ash": "ash", "elm": "elm"},
        {"slow": "slow", "fast": "fast"},
        {},
    ]


def form(config, name, lang="en"):
    (declared,) = [each for each in declared_options(type(config)) if each.name == name]
    return declared.form(config, rulebook.Voice(config.game, lang=lang))


def test_ukais_forms_have_a_cell_for_each_player_card_and_distance():
    config, columns = ukai.Config(players=2), {column: column for column in "abcde"}
    assert form(config, "start_columns") == [
        ("", [FormCell((0,), "Player 1", columns), FormCell((1,), "Player 2", columns)])
    ]
    steps = ["1 step", *(f"{n} steps" for n in range(2, 8))]
    assert form(config, "penalties") == [("", [FormCell((n,), s) for n, s in enumerate(steps)])]
    ((heading, cards),) = form(config, "card_points", "ja")
    assert (heading, [cell.path for cell in cards]) == ("", [(card,) for card in ukai.Card])
    assert FormCell(("rock-large",), "大きな岩") in cards


def test_each_die_has_a_row_of_six_faces_to_choose():
    rig, catch = (form(fish.Config(), name) for name in ("rig_dice", "fish_dice"))
    assert [heading for heading, _ in rig] == [f"Rig die {n}" for n in (1, 2, 3, 4)]
    assert [heading for heading, _ in catch] == ["red", "white", "blue"]
    faces = {face: face for face in ("pole", "lure", "bobber", "boat", "snag", "blank")}
    assert rig[3][1] == [FormCell((3, side), choices=faces) for side in range(6)]
    points = {"snag": "snag"} | {n: str(n) for n in range(100)}
    assert catch[0][1] == [FormCell((0, side), choices=points) for side in range(6)]


def test_the_pace_in_use_is_always_on_offer():
    usual = {0: "real time", 3000: "3 s a roll, no hurry"}
    for roll_ms, own in [
        (0, {}),
        (3000, {}),
        (2000, {2000: "2 s a roll"}),
        (1500, {1500: "1.5 s a roll"}),
    ]:
        assert form(fish.Config(roll_ms=roll_ms), "roll_ms") == [
            ("", [FormCell(choices=usual | own)])
        ]


@pytest.mark.long
def test_the_strategy_varies_what_is_declared(game):
    configs = testing.configs(game, sticks=st.just(2))
    found = find(configs, lambda c: c.players == 4 and c.wood == "ash" and not c.misere)
    assert (found.pace, found.sticks, found.offset) == ("slow", 2, 0)
    with pytest.raises(ConfigError, match="did you mean 'sticks'"):
        testing.configs(game, stick=st.just(2))


@pytest.mark.long
@given(testing.ukai.configs())
def test_a_repr_rebuilds_its_config(config):
    assert eval(repr(config), {"Config": ukai.Config}) == config


def test_a_repr_has_only_what_differs_from_the_defaults():
    assert repr(ukai.Config(players=2, torches=8)) == "Config(players=2)"
    assert repr(Rich(marks=(1,))) == "Rich(marks=(1,))"


def test_a_config_may_write_its_own_repr():
    @attrs.frozen
    class Terse(rulebook.Config):
        def __repr__(self):
            return "terse"

    assert repr(Terse()) == "terse"
