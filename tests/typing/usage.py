"""What a user's type checker must accept and refuse.

Both checkers run with unused ignores as errors, so each ignore asserts an error on its line.
"""

from typing import assert_never, assert_type

import attrs

import rulebook
from rulebook import Match, ukai
from rulebook import fish_or_cut_bait as fish


def every_action(action: ukai.Action) -> None:
    match action:
        case ukai.Sail(space) | ukai.Peek(space):
            assert_type(space, ukai.Space)
        case ukai.Discard(card) | ukai.Revealed(card) | ukai.Stolen(card):
            assert_type(card, ukai.Card)
        case ukai.Rob() | ukai.Decline() | ukai.Dealt():
            pass
        case _:
            assert_never(action)


def a_forgotten_action(action: fish.Action) -> None:
    match action:
        case fish.Flip() | fish.Roll() | fish.Fish() | fish.Stop() | fish.Take() | fish.Rolled():
            pass
        case fish.Caught():
            pass
        case _:
            assert_never(action)  # type: ignore[arg-type]


def every_event_but_one(event: fish.Event) -> None:
    match event:
        case fish.TurnBegan() | fish.TimerFlipped() | fish.DiceThrown() | fish.DiceLanded():
            pass
        case fish.ChipEarned() | fish.RigSnagged() | fish.SnagIgnored() | fish.FishingBegan():
            pass
        case fish.CatchSnagged() | fish.ClockRead() | fish.Stopped() | fish.TimeRanOut():
            pass
        case fish.ChipReturned() | fish.CatchReported() | fish.CatchScored() | fish.LuckySeven():
            pass
        case fish.PointsTaken():
            pass
        case _:
            assert_type(event, fish.GameEnded)
            assert_never(event)  # type: ignore[arg-type]


def a_match_knows_its_game() -> None:
    match = Match.new(ukai.Config(emptied_spaces="closed", card_points={"eyes": 1}), seed=1)
    assert_type(match, Match[ukai.State, ukai.Action, ukai.View, ukai.Event])
    assert_type(match.play(0, ukai.Sail("a1")).play(1, "sail c1").view(0), ukai.View)
    assert_type(match.history(0), tuple[ukai.Event, ...])
    match.play(0, fish.Flip())  # type: ignore[arg-type]
    ukai.apply(match.state, fish.Flip())  # type: ignore[arg-type]
    ukai.legal_moves(match.view(0))  # type: ignore[arg-type]


def options_are_checked() -> None:
    assert_type(Match.new(ukai.Config()).config.torches, int)
    assert_type(fish.Config(triple_with_snag="chip-saves").replace(players=3), fish.Config)
    fish.Config(triple_with_snag="chip-save")  # type: ignore[arg-type]
    fish.Config(player=3)  # type: ignore[call-arg]
    fish.Config().players = 3  # type: ignore[misc]
    ukai.start(ukai.Config()).torches = 3  # type: ignore[misc]


class Leaky(rulebook.BaseGame[ukai.State, ukai.Action, ukai.View, ukai.Event]):
    pass


def a_game_must_say_what_is_secret(game: Leaky) -> ukai.Game:
    Leaky()  # type: ignore[abstract]
    return game


def a_host_keeps_any_game(either: ukai.Config | fish.Config, record: rulebook.Record) -> None:
    matches: dict[str, rulebook.AnyMatch] = {"a": Match.new(ukai.Config())}
    matches["b"] = Match.new(fish.Config())
    matches["c"] = Match.new(either).play(0, "flip")
    matches["d"] = Match.from_record(record)
    typed = Match.from_record(record, ukai.GAME)
    assert_type(typed, Match[ukai.State, ukai.Action, ukai.View, ukai.Event])
    assert_type(typed.moves[0].move, ukai.Action)
    assert_type(typed.at(0).reveal().state, ukai.State)
    config = rulebook.from_data(rulebook.find_game("ukai").types.config, {})
    matches["e"] = Match.new(config)
    assert_type(config.players + either.players, int)
    assert_type(typed.config.torches, int)
    Match.new("ukai")  # type: ignore[call-overload]


@attrs.frozen(kw_only=True)
class OwnConfig(rulebook.Config[ukai.State, ukai.Action, ukai.View, ukai.Event]):
    players: int = 2


def decoding_gives_the_type_asked_for(text: str) -> None:
    assert_type(rulebook.from_json(ukai.State, text), ukai.State)
    assert_type(rulebook.from_json(ukai.Action, text), ukai.Action)
    assert_type(ukai.GAME.start(ukai.Config()), ukai.State)
    ukai.GAME.start(fish.Config())  # type: ignore[arg-type]


def a_state_says_which_game_its_match_is_of(faces: dict[ukai.Space, ukai.Card]) -> None:
    river = {"c6": "*"}
    state = ukai.position(ukai.Config(), boats=["a1", ukai.Space.C1, "e1"], river=river)
    match = Match.from_state(state, faces=faces)
    backs = {space: card.back for space, card in faces.items()}
    assert_type(match, Match[ukai.State, ukai.Action, ukai.View, ukai.Event])
    Match.from_state(
        ukai.position(ukai.Config(), boats=state.boats, river=backs), faces={"c6": "eyes"}
    )
    assert_type(Match.from_state(fish.position(fish.Config(), boxes=[[4], []])).state, fish.State)
