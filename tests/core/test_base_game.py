"""The defaults of `BaseGame`, plain notation, `register`, and Kuhn poker, which uses them all."""

import re
from enum import StrEnum
from hashlib import blake2b
from random import Random
from types import SimpleNamespace
from typing import Literal

import attrs
import pytest

import rulebook
from rulebook import ConfigError, Match, NotationError, RulebookError, render, testing, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._core import registry
from rulebook._core.conventions import filled_in, phase_classes, phase_of, resigned_in, seat_field
from rulebook._core.result import require_resigned_seats
from rulebook._present.draw import text_or_fields
from tests.support.matches import reloaded
from tests.support.nim import RULE, Heap, Nim, Options, TakeAway, Took, with_extras


def test_a_registered_game_without_secrets_gets_everything():
    with pytest.raises(ConfigError, match=r"no game has .*Options as its config; make an instance"):
        Match.new(Options())
    with pytest.raises(RulebookError, match=r"no game has .*Took among its events"):
        str(Took(0))
    rulebook.register(game := Nim())
    assert rulebook.game_names() == ("fish-or-cut-bait", "nim", "ukai")
    assert rulebook.find_game("nim") is Options().game is game
    testing.check_game(game, [Options(), Options(players=1)], max_examples=5)
    match = Match.new(Options()).play(0, " Take-Away TWO").play(1, "take-away two")
    assert (match.view(None), game.scores(match.state)) == (Heap(Options(), 1, 2), (0, 0, 0))
    assert [str(event) for event in match.history(2)] == ["Seat 0 takes.", "Seat 1 takes."]
    refused = rulebook.Violation("match.legal", "not-legal", {}, "that cannot be played now")
    assert match.check(2, "take-away two") == refused
    assert reloaded(match).play(2, "take-away one").result.winners == (2,)
    with pytest.raises(RulebookError, match=r"^no outcome is due"):
        game.sample_outcome(match.state, Random(0))
    assert rulebook.describe(match.view(0)) == "left: 1\nseat: 2"
    with pytest.raises(RulebookError, match=r"^nim has no picture of a Heap as svg$"):
        render.svg(match.view(0))


def test_a_timed_game_that_knows_no_pace_is_not_simulated():
    game = Nim()
    game.timer = SimpleNamespace(needs_clock=lambda state: True)
    rulebook.register(game)
    with pytest.raises(ConfigError, match=r"^simulate has no clock, and under these options noth"):
        rulebook.simulate(Options(), ["random"] * 3, games=1, seed=0)


def test_secrecy_has_no_default():
    assert {"view", "event_for", "sample_state"} <= rulebook.BaseGame.__abstractmethods__


def test_a_name_belongs_to_one_game():
    rulebook.register(Nim())
    rulebook.register(again := Nim())
    rulebook.register(ukai.GAME)
    assert rulebook.find_game("nim") is again
    for game, cause in [
        (type("Other", (Nim,), {})(), "there is another game called nim already"),
        (type("Other", (Nim,), {"name": "ukai"})(), "there is another game called ukai already"),
        (
            type("Other", (Nim,), {"name": "My Game"})(),
            "kebab case, such as my-game, not 'My Game'",
        ),
        (Nim, "such as ukai.GAME, not a value of type abc.ABCMeta"),
        ("nim", "such as ukai.GAME, not 'nim'"),
    ]:
        with pytest.raises(ConfigError, match=re.escape(cause)):
            rulebook.register(game)


class Call(StrEnum):
    ALL_IN = "all in"


@attrs.frozen
class Bid(rulebook.PlainAction):
    pair: tuple[int, Literal["Up", "down"]]
    rest: tuple[int | Literal["x"], ...]


class Wordy(Nim):
    types = attrs.evolve(Nim.types, action=Call | Bid, move=Bid)


@pytest.mark.parametrize(
    ("text", "action"), [("all in", Call.ALL_IN), ("bid 2 Up 3 x", Bid((2, "Up"), (3, "x")))]
)
def test_plain_notation(text, action):
    assert (str(action), Wordy().parse_action(text.upper())) == (text, action)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("bid 2", "write it like 'bid PAIR REST'"),
        ("bid 2 dwn 1", "there is no 'dwn'; did you mean 'down'?"),
        ("bid 2 up y", "there is no 'y'"),
        ("bid up up 1", "'up' is not a whole number"),
        ("bd", "did you mean 'bid'?"),
    ],
)
def test_text_that_is_no_plain_action(text, cause):
    with pytest.raises(NotationError, match=re.escape(cause)):
        Wordy().parse_action(text)


def test_moves_with_numbers_are_not_listed_by_default():
    with pytest.raises(RulebookError, match="cannot be listed; write all_moves"):
        Wordy().all_moves(Options())


@pytest.mark.long
def test_kuhn_conforms(kuhn):
    testing.check_game(kuhn.GAME, kuhn.Config(), max_examples=30)


@pytest.mark.parametrize(
    ("moves", "scores"),
    [
        ("pass pass", (-1, 1)),
        ("bet pass", (1, -1)),
        ("bet bet", (-2, 2)),
        ("pass bet pass", (-1, 1)),
        ("pass bet bet", (-2, 2)),
    ],
)
def test_kuhn_pays_as_published(kuhn, moves, scores):
    match = Match.new(kuhn.Config(), table=True).enter("queen").enter("king")
    for move in moves.split():
        match = match.play(match.to_act, move)
    assert match.result.scores == scores
    assert [str(event) for event in match.history(1)[:2]] == ["Seat 0: a card.", "Seat 1: king."]
    assert render.text(match.view(0), names=["A", "B"]).startswith("A [queen] ")
    assert "&lt;b&gt; [?]" in render.svg(match.view(0), names=["A", "<b>"])


@pytest.mark.parametrize("seed", "abcdef")
def test_the_default_draw_keys_are_fixed_for_good(kuhn, seed):
    def draw(label, n):
        key = blake2b(seed.encode()).digest()
        return int.from_bytes(blake2b(f"{label}\0".encode(), key=key, digest_size=16).digest()) % n

    deck = ["jack", "queen", "king"]
    dealt = deck.pop(draw("turn 1 outcome 1", 3)), deck.pop(draw("turn 1 outcome 2", 2))
    assert Match.new(kuhn.Config(), seed=seed).record().actions == dealt


def test_a_broken_package_stops_no_other(kuhn, tmp_path):
    points = tmp_path / "kuhn" / "rulebook_kuhn-1.dist-info" / "entry_points.txt"
    points.write_text(points.read_text() + "\nbroken = no_such_module:GAME")
    rulebook.register(game := Nim())
    assert Options().game is game


def test_a_game_that_needs_a_clock_is_told_its_pace():
    with pytest.raises(ConfigError, match=r"^simulate has .* roll_ms 0 .*, for example to 2000$"):
        rulebook.simulate(fish.Config(turn_ms=2000), ["random"] * 2, games=1, seed=0)


def test_a_prompt_reads_moves_that_cannot_be_listed():
    class Counted(Nim):
        types = attrs.evolve(Nim.types, action=Bid, move=Bid, entry=None)

        def legal_moves(self, state):
            return (Bid((1, "Up"), (2,)),)

    rulebook.register(Counted())
    match = Match.new(Options())
    assert match.parse("Bid 3 up 4") == match.parse("3 up 4") == Bid((3, "Up"), (4,))
    with pytest.raises(NotationError, match="type bid 1 Up 2"):
        match.parse("bd 3 up 4")


def test_a_reveal_says_whose_view_is_whose(kuhn):
    reveal = Match.new(kuhn.Config(), table=True).enter("queen").enter("king").reveal()
    told = rulebook.describe(reveal, names=["Ann", "Bo"])
    assert told == render.text(reveal, names=["Ann", "Bo"])
    assert " ".join(told.split()) == "Ann: Ann [queen] Bo [?] Bo: Ann [?] Bo [king]"


def test_a_reveal_is_read_back_by_its_types():
    reveal = Match.new(ukai.Config(), seed=1).reveal()
    text = rulebook.to_json(reveal)
    assert rulebook.from_json(rulebook.Reveal[ukai.State, ukai.View], text) == reveal
    with pytest.raises(RulebookError, match=r"needs its types, as in Reveal\[State, View\]"):
        rulebook.from_json(rulebook.Reveal, text)


def test_what_an_absent_field_means_may_depend_on_others_that_are_absent():
    @attrs.frozen(kw_only=True)
    class Later:
        players: int
        cards: int = attrs.field(metadata={"if_absent": lambda d: d["players"] * d["hand"]})
        hand: int = attrs.field(default=7, metadata={"if_absent": 5})

    assert rulebook.from_json(Later, '{"players": 2}') == Later(players=2, cards=10, hand=5)


def test_the_function_for_an_absent_field_is_given_only_the_other_fields():
    @attrs.frozen
    class Later:
        players: int
        others: str = attrs.field(metadata={"if_absent": " ".join})

    assert rulebook.from_json(Later, '{"players": 2}').others == "players"


@pytest.mark.parametrize("text", ["the catch is 11 points", "釣果は11点", "\uff11\uff11点"])
def test_a_prompt_takes_back_the_words_for_an_entry(text):
    assert Match.new(fish.Config(), table=True).parse(text) == fish.Caught(11)


def test_a_game_without_chance_takes_no_entry():
    types = attrs.asdict(Nim.types, recurse=False) | {"entry": None}
    assert not isinstance(None, rulebook.Types(**types).entry)


def test_a_game_may_word_the_default_refusal():
    game = Nim()
    game.messages = {"not-legal": rulebook.Message("not-legal", RULE.id, "too many")}
    rulebook.register(game)
    assert rulebook.describe(game.check(Heap(Options(), 1), TakeAway("two"))) == "Too many."


def test_a_game_needs_a_name_and_types():
    class Nameless(rulebook.OpenGame):
        to_act = legal_moves = advance = result = None

    for game in (Nameless(), type("Typeless", (Nameless,), {"name": "nim"})()):
        with pytest.raises(
            ConfigError, match=r"^game must be an .* that has a name and types, such"
        ):
            rulebook.register(game)
    assert not {Nameless, type(game)} & set(map(type, registry.in_use()))


def test_a_games_own_tie_break_holds_among_those_who_have_not_resigned():
    game = Nim()
    level = rulebook.Result((0, 0, 0), (2,), ((), (), ()))
    game.result = lambda state: None if state.left else level
    rulebook.register(game)
    match = Match.new(Options()).resign(0).play(0, "take-away two").play(1, "take-away two")
    assert match.play(2, "take-away one").result.winners == (2,)


def test_the_defaults_name_an_argument_of_the_wrong_type():
    with pytest.raises(RulebookError, match=r"^config must be a .*Options, not 1$"):
        Nim().start(1)
    with pytest.raises(RulebookError, match=r"^state must be a .*Heap, not 1$"):
        Nim().step(1, TakeAway("one"))


def test_the_default_draw_is_keyed_by_the_turn_of_that_state():
    game, keys = Nim(), []
    game.turn, game.chance_outcomes = lambda state: state.left, lambda _: [("only", 1)]
    game.draw_outcome(Heap(Options()), lambda key, _: keys.append(key) or 0, 2)
    assert keys == ["turn 5 outcome 2"]


def test_a_games_words_and_language_reach_what_it_has_no_hook_for():
    game = Nim()
    game.has_secrets = True
    with_extras(game, scenes={"text": lambda view, voice, width: voice.lang})
    game.messages = {"took": rulebook.Message("took", RULE.id, "{seat}")}
    rulebook.register(game)
    assert render.text(Match.new(Options(players=1)).reveal(), lang="ja").endswith(":\nja")
    assert rulebook.describe(Took("score"), lang="ja") == "得点."


def test_the_default_outcome_is_sampled_from_that_states_odds():
    game = Nim()
    game.chance_outcomes = lambda state: [(state.left, 1)]
    assert game.sample_outcome(Heap(Options()), Random(0)) == 5


@attrs.frozen
class Coin:
    side: str

    def __str__(self):
        return f"<{self.side}>"


def test_a_field_that_is_a_value_of_its_own_is_written_as_it_prints():
    game = Nim()
    game.messages = {"took": rulebook.Message("took", RULE.id, "{seat}")}
    rulebook.register(game)
    assert str(TakeAway(Coin("heads"))) == "take-away <heads>"
    assert rulebook.describe(Took(Coin("heads"))) == "<heads>."


def test_a_move_with_a_number_is_read_but_not_listed():
    @attrs.frozen
    class Bid(rulebook.PlainAction):
        amounts: tuple[int]

    game = Nim()
    game.types = attrs.evolve(Nim.types, action=Bid, move=Bid)
    assert game.parse_action("bid 3") == Bid((3,))
    game.types = attrs.evolve(Nim.types, move=int)
    with pytest.raises(RulebookError, match="cannot be listed; write all_moves"):
        game.all_moves(Options())


@attrs.frozen
class RoundWon(rulebook.Event):
    winners: tuple[int, ...]


def test_an_event_with_winners_is_still_narrated_after_a_resignation():
    game = Nim()
    game.types = attrs.evolve(Nim.types, event=RoundWon)
    game.messages = {"round-won": rulebook.Message("round-won", RULE.id, "Seats {winners} score.")}
    game.advance = lambda state, action: rulebook.Step(state, (RoundWon((0,)),))
    rulebook.register(game)
    match = Match.new(Options()).play(0, "take-away one").resign(2).play(0, "take-away one")
    assert [line.code for line in match.narrate(None)] == ["round-won", "resigned", "round-won"]


def test_a_resignation_makes_no_winner_in_a_game_that_has_none():
    game = Nim()
    game.result = lambda state: None if state.left else rulebook.Result((1, 2, 3), (), ((), (), ()))
    rulebook.register(game)
    match = Match.new(Options()).resign(0).play(0, "take-away two").play(1, "take-away two")
    assert match.play(2, "take-away one").result.winners == ()


def test_a_field_with_a_converter_takes_any_word():
    @attrs.frozen
    class Shout(rulebook.PlainAction):
        word: Literal["HI"] = attrs.field(converter=str.upper)

    class Shouting(Nim):
        types = attrs.evolve(Nim.types, action=Shout, move=Shout)

    assert Shouting().parse_action("shout hello") == Shout("HELLO")


def test_a_reveal_of_a_game_without_secrets_is_drawn_once():
    game = Nim()
    with_extras(game, scenes={"text": lambda view, voice, width: f"{view.left} left"})
    assert render.text(Match.new(Options()).reveal()) == "5 left"


@pytest.mark.parametrize("resigned", [(0,), (1, 1), (2,)])
def test_a_result_names_a_resigned_seat_once_and_not_as_a_winner(resigned):
    with pytest.raises(RulebookError, match=r": a seat resigns once, and then does not win$"):
        rulebook.Result((0, 0), (0,), ((), ()), resigned).validate()


@pytest.mark.parametrize(
    ("template", "said"),
    [("seat {seat} wins!", "Bo wins!"), ("is it {seat}?", "Is it Bo?"), ("{seat}", "Bo.")],
)
def test_a_message_becomes_a_sentence_with_names(template, said):
    game = Nim()
    game.messages = {"took": rulebook.Message("took", RULE.id, template)}
    rulebook.register(game)
    assert rulebook.describe(Took(1), names=["Ann", "Bo", "Cy"]) == said


def test_a_view_without_a_seat_field_is_taken_for_the_seat_that_asked():
    assert seat_field(Options(), default=2) == 2


def test_the_phases_of_a_game_are_read_from_its_state():
    assert phase_of(fish.start(fish.Config())) == fish.Ready()
    assert {fish.Ready, fish.Over} < set(phase_classes(fish.GAME))
    assert (phase_of(Heap(Options())), phase_classes(Nim())) == (None, ())


def test_a_record_needs_no_json_for_a_state_that_it_does_not_hold():
    @attrs.frozen
    class Odd(Heap):
        twist: complex = 1j

    game = Nim()
    game.types = attrs.evolve(Nim.types, state=Odd, view=Odd)
    rulebook.register(game)
    assert reloaded(Match.new(Options())).state == Odd(Options())


def test_the_actions_are_the_moves_and_the_entries_unless_they_are_given():
    rest = {"config": Options, "state": Heap, "view": Heap, "event": Took}
    assert rulebook.Types(move=TakeAway, **rest).action is TakeAway
    assert rulebook.Types(move=TakeAway, entry=fish.Caught, **rest).action == TakeAway | fish.Caught


def test_a_view_that_is_a_plain_value_has_no_field_to_fill_in():
    assert filled_in(5, "resigned", (1,)) is None


def test_a_games_own_field_called_resigned_is_not_taken_for_seats():
    assert resigned_in(SimpleNamespace(resigned=True)) == ()


@pytest.mark.parametrize(("seats", "most"), [(1, 1), (2, 1), (3, 2), (4, 3)])
def test_seats_resign_until_one_is_left_or_a_solo_game_is_given_up(seats, most):
    require_resigned_seats(seats, range(most))
    with pytest.raises(RulebookError, match=r"(^|: )a seat resigns once, before the end$"):
        require_resigned_seats(seats, range(most + 1))


def test_a_game_without_a_picture_is_shown_field_by_field():
    game = with_extras(Nim())
    assert rulebook.describe(Match.new(Options()).resign(1).view(0)) == (
        "left: 5\nseat: 0\nSeat 1 resigned."
    )
    view = attrs.make_class("View", ["last_move"])(TakeAway("two"))
    assert text_or_fields(view, game, rulebook.Voice(game)) == (
        "last move: take-away\nlast move: count: two"
    )


def test_a_games_text_picture_is_given_the_width():
    game = with_extras(Nim(), scenes={"text": lambda view, voice, width: f"{width} wide"})
    assert text_or_fields(Heap(Options()), game, rulebook.Voice(game), 40) == "40 wide"
    with pytest.raises(RulebookError, match=r"^view must be a game's View, not 5$"):
        render.text(5)


def test_a_score_item_of_a_game_that_is_not_installed_is_described_by_its_label():
    assert (
        rulebook.describe(rulebook.ScoreItem("the last stick", 1, "absent.end")) == "the last stick"
    )
