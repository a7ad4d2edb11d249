"""Scenes and frames show a front-end the table, with no need to know the game."""

import pickle
from collections import Counter
from random import Random
from xml.etree import ElementTree

import attrs
import jsonschema
import pytest

import rulebook
from rulebook import Match, Piece, Place, RulebookError, Scene, bots, render, testing, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._core.scene import in_notation
from rulebook._present.draw import draw_scene
from rulebook._present.scene_text import scene_as_text
from rulebook._present.scenes import Viewer, changed_ids
from tests.support import nim, script
from tests.support.matches import at_table, reloaded
from tests.support.scenes import check_scene_and_frames


def river(played="", **options):
    return at_table(script.river(played, players=2, **options), ["Ann", "Bo"])


def dice(played="", **options):
    return at_table(script.fish(played, **options))


def on(scene, place):
    return {piece.id: piece.face for piece in scene.pieces if piece.place == place}


def picks(scene):
    return [(str(choice.move), *choice.pick) for choice in scene.choices]


def played_out(match, seed):
    bot = bots.make("random", match.config)
    return bots.play_on(match, dict.fromkeys(range(len(match.names)), bot), Random(seed))


# Fish or Cut Bait

SNAG = "flip; roll 1 2 3 4; rolled pole lure boat boat; roll 3 4; rolled bobber snag"


def test_a_frame_shows_all_four_dice_of_a_roll_that_snagged():
    match = dice(SNAG)
    landed, snagged = match.frames(None, match.revision - 1)
    assert list(on(landed.scene, "tray").values()) == ["pole", "lure", "bobber", "snag"]
    assert landed.touched == ("die-3", "die-4")
    assert list(on(snagged.scene, "tray").values()) == [None] * 4


def test_the_next_player_is_not_shown_the_last_players_dice():
    match = reloaded(dice("flip; roll 1 2 3 4; rolled pole lure boat boat; stop"))
    assert set(on(match.scene(1), "tray").values()) == {None}


def test_a_roll_picks_the_dice_to_throw_unless_none_show():
    assert picks(dice("flip").scene(0)) == [("roll 1 2 3 4",), ("stop",)]
    rolls = picks(dice("flip; roll 1 2 3 4; rolled pole lure boat boat").scene(0))
    assert len(rolls) == 15 + 1
    assert ("roll 1 3", "die-1", "die-3") in rolls


def test_the_chip_is_on_the_table_only_while_it_is_held():
    match = dice("flip; roll 1 2 3 4; rolled pole pole pole snag; stop")
    held = {f.code: bool(on(f.scene, "chip-space")) for f in match.frames(None, 2)}
    assert held == {
        "dice-landed": False,
        "chip-earned": True,
        "rig-snagged-despite-triple": True,
        "stopped": True,
        "chip-returned": False,
        "catch-scored": False,
        "turn-began": False,
    }


def test_each_take_of_a_lucky_seven_is_one_piece():
    match = dice("caught 2; caught 9; caught 7", players=3, lucky_seven=True)
    scene = match.scene(2)
    assert [len(on(scene, f"from-{seat}")) for seat in range(3)] == [2, 7, 0]
    assert ("take 2 from 0", "take-2-from-0") in picks(scene)
    assert {choice.follows_up for choice in scene.choices} == {True}
    assert {choice.follows_up for choice in dice("flip").scene(0).choices} == {False}
    frames = match.play(2, "take 2 from 0").frames(None, match.revision)
    assert [frame.scene.scores for frame in frames] == [(0, 9, 9), (0, 4, 14), (0, 4, 14)]


def test_the_countdown_follows_the_hosts_clock():
    match = Match.new(fish.Config(turn_ms=30_000)).play(0, "flip", at_ms=0).tick(12_000)
    assert match.scene(None).countdown == rulebook.Countdown(
        left_ms=18_000, limit_ms=30_000, label="18 s"
    )
    assert match.frames(None, match.revision) == ()
    assert {f.scene.countdown.label for f in match.resign(1).frames(0, match.revision)} == {"18 s"}
    assert match.tick(30_000).frames(None, match.revision)[0].scene.countdown.left_ms == 0


# Ukai

THEFT = "sail a1; revealed dancing-boat; sail e1; revealed peckish; rob 0; stolen dancing-boat"


def test_a_card_keeps_its_id_from_the_river_to_its_owners_hand():
    match = river("sail a1; revealed ayu-4")

    def path(seat):
        scenes = [frame.scene for frame in match.frames(seat, match.revision - 2)]
        return [{piece.id: piece.place for piece in each.pieces}.get("card-a1") for each in scenes]

    assert path(0) == ["a1", "in-play", "hand-0", "hand-0"]
    assert path(1) == ["a1", "in-play", None, None]
    assert on(match.scene(1), "hand-0") == {"hand-0-1": None}


@pytest.mark.parametrize(("goes_to", "points"), [("drawer", (1, 0)), ("holder", (0, 1))])
def test_a_stolen_card_moves_and_its_bonus_is_where_the_rules_put_it(goes_to, points):
    match = river(THEFT, bonus_goes_to=goes_to)
    for seat in (0, 1):
        scene = match.scene(seat)
        own = [piece for piece in scene.pieces if piece.place.endswith(f"-{seat}")]
        assert sum(piece.points or 0 for piece in own) == points[seat] == scene.scores[seat]
        assert (on(scene, "hand-0"), on(scene, "a1")) == ({}, {"boat-0": None})
    assert on(match.scene(1), "hand-1") == {"loss-1": "dancing-boat", "card-e1": "peckish"}


def test_only_a_secret_is_private():
    def private(seat):
        return [frame.code for frame in river(THEFT).frames(seat, -1) if frame.private]

    assert (private(0), private(1), private(None)) == (["card-stolen"], ["card-stolen"], [])


def test_each_copy_of_a_card_can_be_picked_and_one_keeps_its_id_as_a_discard():
    match = river(
        "sail a1; revealed ayu-1; sail e1; revealed ayu-2; sail a2; revealed ayu-1; sail e2;"
        "revealed ayu-2; sail a3; revealed black-bass"
    )
    assert picks(match.scene(0)) == [("discard ayu-1", "card-a1"), ("discard ayu-1", "card-a2")]
    match = match.play(0, "discard ayu-1")
    assert on(match.scene(0), "discards") == {"card-a2": "ayu-1"}
    assert on(match.scene(1), "discards") == {"loss-1": "ayu-1"}


def test_cards_from_before_the_first_position_keep_their_ids_too():
    config, hands = ukai.Config(players=2), [["ayu-1", "ayu-1", "ayu-2"], []]
    state = ukai.position(config, boats=["a3", "e3"], hands=hands, river={"a4": "*"})
    bass = Match.from_state(state, faces={"a4": "black-bass"}).play(0, "sail a4")
    match = Match.from_state(bass.state)
    before = on(match.scene(0), "hand-0") | on(match.scene(0), "in-play")
    after = match.play(0, "discard ayu-1").scene(0)
    assert len(before) == 4
    assert on(after, "hand-0") | on(after, "discards") == before


@pytest.mark.parametrize(
    ("names", "marks"),
    [(["Ann", "bo"], ["A", "B"]), (["Hana", "Heron"], ["Ha", "He"]), (["1", "!"], ["0", "1"])],
)
def test_boats_differ_by_more_than_colour(names, marks):
    scene = Match.new(ukai.Config(players=2), names=names).scene(None)
    assert [piece.text for piece in scene.pieces if piece.kind == "boat"] == marks


@pytest.mark.long
@pytest.mark.parametrize("seed", range(6))
def test_every_frame_has_the_thirty_cards_and_scores_that_add_up(seed):
    config = ukai.Config(players=3, bonus_goes_to=["drawer", "holder"][seed % 2])
    for frame in played_out(Match.new(config, seed=seed), seed).frames(0, 0):
        scene = frame.scene
        cards = Counter(piece.face for piece in scene.pieces if piece.kind == "card")
        assert cards.total() == 30
        assert all(cards[card] <= card.copies for card in ukai.Card)
        if frame.code.startswith("card-"):
            own = [piece for piece in scene.pieces if piece.place in {"hand-0", "player-0"}]
            assert sum(piece.points or 0 for piece in own) == scene.scores[0]


# Any game


@pytest.mark.long
@pytest.mark.parametrize(
    "config",
    [ukai.Config(players=4), fish.Config(rounds=2, roll_ms=9000, lucky_seven=True, players=3)],
    ids=["ukai", "fish"],
)
def test_polling_gives_the_same_frames_and_every_label_can_be_typed(config):
    end = played_out(Match.new(config, seed=4), 4)
    check_scene_and_frames(end, 1, -1)
    polled = [f for n in range(end.revision + 1) for f in end.at(n).frames(1, n - 1)]
    assert polled == list(end.frames(1, -1))
    for match in map(end.at, range(0, end.revision, 5)):
        for lang in ("en", "ja"):
            for choice in match.scene(match.to_act, lang=lang).choices[:3]:
                assert match.parse(choice.label) == choice.move


def test_frames_come_strictly_after_a_revision():
    match = Match.new(ukai.Config(), seed=1)
    assert match.frames(0, 0) == match.frames(0, 7) == ()
    assert [len(f.touched) for f in match.frames(0, -1)] == [5] * 6 + [0]
    with pytest.raises(RulebookError, match="since must be a whole number, -1 or more"):
        match.frames(0, -2)
    with pytest.raises(RulebookError, match="seat"):
        match.scene(3)


def test_a_resignation_has_a_frame_without_an_event_and_ends_the_scene():
    before = river("sail a1; revealed ayu-4")
    match = before.resign(1)
    resigned, result = match.frames(1, before.revision)
    assert (resigned.event, resigned.text) == (None, "Bo resigns.")
    assert resigned.touched == ("player-0",)  # Ann's score is no longer hidden
    scene = match.scene(1)
    assert result.scene.status == scene.status == scene.description == result.text
    assert scene.scores == (4, 0)
    assert (scene.status.startswith("Bo resigned. Ann wins."), scene.choices) == (True, ())


@attrs.frozen
class Won(rulebook.Event):
    seat: int


class EagerNim(nim.Nim):
    """It announces the winner before the move that won."""

    name = "eager-nim"
    types = attrs.evolve(nim.Nim.types, event=nim.Took | Won)
    messages = nim.Nim.messages | {"won": rulebook.Message("won", "nim.take", "Seat {seat} wins.")}

    def advance(self, state, action):
        step = super().advance(state, action)
        won = () if step.state.left else (Won(state.seat),)
        return rulebook.Step(step.state, (*won, *step.events))


def test_frames_skip_a_games_own_result_even_if_other_events_follow_it():
    game = EagerNim()
    nim.with_extras(game, words={"RESULT_CODES": ("won",)})
    before = Match.new(nim.Options()).play(0, "take-away two").play(1, "take-away two").resign(2)
    frames = before.play(2, "take-away one").frames(None, before.revision)
    assert [frame.code for frame in frames] == ["took", "game-tied"]
    assert [frame.event for frame in frames] == [nim.Took(2), None]
    assert before.play(2, "take-away one").history(None, before.revision) == (nim.Took(2),)


def test_a_correction_is_shown_as_new_frames():
    match = dice("caught 3; caught 4")
    frames = match.amend(1, "caught 5").frames(None, match.revision)
    assert [f.scene.scores for f in frames if f.code == "catch-scored"] == [(5, 0), (5, 4)]
    assert match.undo().scene(None).scores == (3, 0)


def test_scenes_and_frames_are_values():
    match = river(THEFT)
    scene, frame = match.scene(0, lang="ja"), match.frames(0, 0)[-1]
    assert rulebook.from_json(Scene[ukai.Action], rulebook.to_json(scene)) == scene
    stored = rulebook.to_json(frame)
    assert rulebook.from_json(rulebook.Frame[ukai.Action, ukai.Event], stored) == frame
    assert hash(pickle.loads(pickle.dumps(frame))) == hash(frame)
    assert "Annの手札" in [place.label for place in scene.places]


@pytest.mark.parametrize("match", [river(THEFT), dice(SNAG)], ids=["ukai", "fish"])
def test_the_picture_marks_every_place_and_piece(match):
    scene = match.scene(0)
    groups = ElementTree.fromstring(render.svg(scene)).iterfind(".//*[@data-id]")
    assert sorted(group.get("data-id") for group in groups) == sorted(
        each.id for each in scene.places + scene.pieces
    )
    with pytest.raises(RulebookError, match=r"^a scene has the names of its match, so .* others$"):
        render.svg(scene, names=["A", "B"])


def test_kuhn_poker_has_a_scene(kuhn):
    match = Match.new(kuhn.Config(), table=True).enter("jack").enter("king")
    assert [(p.id, p.face) for p in match.scene(0).pieces] == [("card-0", "jack"), ("card-1", None)]
    assert picks(match.scene(0)) == [("pass",), ("bet",)]
    assert [frame.private for frame in match.frames(1, 0)] == [False, True]
    check_scene_and_frames(match.play(0, "bet").play(1, "pass"), 1, -1)


def test_a_game_without_a_scene_gets_buttons(pig):
    match = Match.new(pig.Config(), table=True, names=["Ann", "Bo"])
    scene = match.scene(0)
    assert (scene.status, scene.places, scene.pieces) == ("Ann to move", (), ())
    assert scene.names == ("Ann", "Bo")
    assert picks(scene) == [(str(move),) for move in match.legal_moves(0)]
    assert scene.description in render.svg(scene).replace("&#x27;", "'")
    rolling = match.play(0, "roll")
    assert rolling.scene(0).status == "Nobody is to move"
    check_scene_and_frames(rolling, 0, -1)


HAND = Place(id="hand", label="hand", x=0, y=0, seat=0)
STICK = Piece(id="stick", place="hand", kind="stick", label="stick")


@pytest.mark.parametrize(
    ("places", "piece", "pick", "complaint"),
    [
        ([HAND, HAND], lambda _: {}, None, "the id 'hand' is used 2 times"),
        ([HAND], lambda _: {"id": "hand"}, None, "the id 'hand' is used 2 times"),
        ([HAND], lambda _: {"place": "box"}, None, "is in no place of its scene"),
        ([HAND], lambda _: {"label": ""}, None, "has no label"),
        ([attrs.evolve(HAND, width=0)], lambda _: {}, None, "has no rectangle"),
        ([HAND], lambda left: {"kind": f"{left}"}, None, "passes from one piece to another"),
        ([HAND], lambda left: {"kind": "card", "id": f"{left}"}, None, "a hidden card be followed"),
        ([HAND], lambda _: {}, lambda _: "stick", "two choices have the same pick"),
        ([HAND], lambda _: {}, str, "an id that is not there"),
    ],
)
def test_check_game_finds_a_broken_scene(places, piece, pick, complaint):
    def scene(view, history, voice):
        pieces = (attrs.evolve(STICK, **piece(view.left)),)
        return Scene(status="Nim", places=tuple(places), pieces=pieces)

    game = nim.Nim()
    hooks = {"scene": scene, "picks": lambda move, scene: [[pick(move)]] if pick else []}
    nim.with_extras(game, scenes=hooks)
    with pytest.raises(AssertionError, match=complaint):
        testing.check_game(game, game.types.config(), max_examples=2)


def test_only_the_seat_to_move_is_prompted_and_no_frame_is():
    match = river("sail a1; revealed ayu-4")
    assert match.scene(1).prompt.startswith("Choose")
    assert match.scene(0).prompt == match.scene(None).prompt == ""
    assert match.scene(0).description == rulebook.describe(match.view(0), names=match.names)
    for frame in match.frames(1, match.revision - 2):
        assert (frame.scene.prompt, frame.scene.description) == ("", frame.text)


def test_a_scene_has_the_names_and_nobody_is_active_after_a_resignation():
    match = river()
    assert (match.scene(0).names, match.scene(0).active) == (("Ann", "Bo"), 0)
    assert match.resign(1).scene(0).active is None


def test_a_place_is_touched_when_it_changes_or_loses_a_piece():
    both = Scene(status="", places=(HAND,), pieces=(STICK,))
    renamed = attrs.evolve(both, places=(attrs.evolve(HAND, label="fist"),))
    assert changed_ids(both, both) == ()
    assert changed_ids(both, renamed) == ("hand",)
    assert changed_ids(both, attrs.evolve(both, pieces=())) == ("hand",)


def nim_with_a_resignation(**hooks):
    """Seats 0 and 1 move, seat 0 resigns, and seats 2 and 0 move."""
    game = nim.Nim()
    nim.with_extras(game, scenes=hooks)
    match = Match.new(nim.Options()).play(0, "take-away one").play(1, "take-away one")
    return match.resign(0).play(2, "take-away one").play(0, "take-away one")


def test_each_frame_is_made_from_the_view_and_the_history_of_its_moment():
    def scene(view, history, voice):
        told = len(list(history))
        pieces = [attrs.evolve(STICK, id=f"event-{n}") for n in range(told)]
        return Scene(status=f"{view.left} left", places=(HAND,), pieces=tuple(pieces))

    frames = nim_with_a_resignation(scene=scene).frames(None, 1)
    assert [(f.scene.status, len(f.scene.pieces), f.touched, f.private) for f in frames] == [
        ("3 left", 2, ("event-1",), False),
        ("3 left", 2, (), False),
        ("2 left", 3, ("event-2",), False),
        ("1 left", 4, ("event-3",), False),
    ]


def test_without_a_scene_each_frame_still_says_whose_turn_it_is():
    frames = nim_with_a_resignation().frames(None, 0)
    assert [frame.scene.active for frame in frames] == [1, 2, 2, 0, 1]


class DoublingNim(nim.Nim):
    """It tells of each move twice."""

    def advance(self, state, action):
        step = super().advance(state, action)
        return rulebook.Step(step.state, (*step.events, nim.Took(state.seat)))


def test_the_last_event_of_an_action_is_shown_with_the_real_view():
    game = DoublingNim()
    hooks = {
        "scene": lambda view, history, voice: Scene(status=f"{view.left} left"),
        "after": lambda view, event: attrs.evolve(view, left=99),
    }
    nim.with_extras(game, scenes=hooks)
    match = Match.new(nim.Options()).play(0, "take-away one").play(1, "take-away one")
    statuses = [frame.scene.status for frame in match.frames(None, 0)]
    assert statuses == ["99 left", "4 left", "99 left", "3 left"]


def test_a_frame_in_the_middle_of_an_action_has_the_history_so_far():
    def scene(view, history, voice):
        return Scene(status=f"{len(list(history))} events")

    nim.with_extras(DoublingNim(), scenes={"scene": scene})
    match = Match.new(nim.Options()).play(0, "take-away one").play(1, "take-away one")
    assert [f.scene.status for f in match.frames(None, 0)] == [f"{n} events" for n in (1, 2, 3, 4)]
    assert render.text(match.view(0)) == "0 events"


def test_the_turn_passes_only_with_the_last_event_of_an_action():
    nim.with_extras(DoublingNim())
    frames = Match.new(nim.Options()).play(0, "take-away one").frames(None, 0)
    assert [frame.scene.active for frame in frames] == [0, 1]


def test_the_view_of_an_abandoned_game_says_so_and_prompts_nobody():
    view = river().resign(1).view(0)
    scene = Viewer(ukai.GAME, 0, rulebook.Voice(ukai.GAME, ["Ann", "Bo"])).own_scene(view, ())
    assert (scene.status, scene.prompt, scene.active) == ("Bo resigned. Ann wins.", "", None)


def test_an_event_that_is_left_out_still_counts_in_the_history():
    def scene(view, history, voice):
        return Scene(status=f"{len(list(history))} events")

    game = EagerNim()
    nim.with_extras(game, words={"RESULT_CODES": ("won",)}, scenes={"scene": scene})
    match = Match.new(nim.Options()).play(0, "take-away two").play(1, "take-away two").resign(2)
    frames = match.play(2, "take-away one").frames(None, 0)
    assert [f.scene.status for f in frames if f.code == "took"] == [
        f"{n} events" for n in (1, 2, 4)
    ]


def test_frames_can_be_asked_for_in_parts():
    match = Match.new(fish.Config(players=3), table=True).enter("caught 3").resign(1)
    match = match.enter("caught 4").enter("caught 5")
    parts = [match.frames(0, n - 1, until=n) for n in range(match.revision + 1)]
    assert [{frame.revision for frame in part} for part in parts] == [set(), {1}, {2}, {3}, {4}]
    assert [frame for part in parts for frame in part] == list(match.frames(0, -1))
    with pytest.raises(RulebookError, match=r"^until must be a whole number"):
        match.frames(0, until="end")


def test_each_status_fits_its_sentence():
    def shown(match):
        return [
            (frame.code, frame.scene.status) for frame in match.frames(None, match.revision - 1)
        ]

    sheet = Match.new(fish.Config(lucky_seven=True), table=True, names=["Ann", "Bo"])
    assert shown(sheet.enter("caught 9").enter("caught 7")) == [
        ("catch-reported", "Bo's turn is over"),
        ("catch-scored", "Bo's turn is over"),
        ("lucky-seven", "Bo has a Lucky 7"),
        ("points-taken", "Bo has a Lucky 7"),
        ("turn-began", "Ann to flip the timer"),
    ]
    state = ukai.position(ukai.Config(players=2), boats=["goal", "e1"], river={"e2": "."}, active=1)
    boats = Match.from_state(state, table=True, names=["Ann", "Bo"])
    assert shown(boats.play(1, "sail e2").enter("revealed ayu-3")) == [
        ("card-flipped", "Bo's turn"),
        ("card-kept", "Bo's turn"),
        ("torch-went-out-round", "A torch goes out"),
        ("turn-skipped-arrived", "Ann is skipped"),
        ("turn-began", "Bo to sail"),
    ]


def test_a_line_of_narration_is_read_back_with_or_without_its_game():
    lines = river(THEFT).resign(0).narrate(0)
    for cls in (rulebook.Narration, rulebook.Narration[ukai.Event]):
        assert rulebook.from_json(tuple[cls, ...], rulebook.to_json(lines)) == lines
    with pytest.raises(rulebook.DecodeError):
        rulebook.from_json(tuple[rulebook.Narration[fish.Event], ...], rulebook.to_json(lines))
    older = {"text": "Ann resigns.", "code": "resigned", "rule": "match.resign", "revision": 1}
    assert rulebook.from_data(rulebook.Narration, older) == rulebook.Narration(**older)
    schema = rulebook.json_schema(rulebook.Narration)
    jsonschema.validate(rulebook.to_data(lines[-3]), schema)
    assert "UkaiNarration" in schema["definitions"]
    for wrong in ([], {**older, "rule": 5, "event": {"type": "sailed"}}):
        assert not jsonschema.Draft7Validator(schema).is_valid(wrong)
        with pytest.raises(rulebook.DecodeError):
            rulebook.from_data(rulebook.Narration, wrong)


def test_a_line_without_an_event_is_read_even_if_its_game_is_not_installed():
    line = rulebook.Narration("Ann wins.", "game-won", "absent.end", 9)
    assert rulebook.from_json(rulebook.Narration, rulebook.to_json(line)) == line


def test_a_scene_is_sent_with_its_moves_in_notation():
    scene = dice("flip").scene(0)
    sent = in_notation(scene)
    assert [choice.move for choice in sent.choices] == ["roll 1 2 3 4", "stop"]
    assert rulebook.to_data(sent.pieces) == rulebook.to_data(scene.pieces)


def test_a_finished_game_has_its_scores_and_prompts_nobody():
    game = nim.Nim()
    nim.with_extras(
        game, scenes={"scene": lambda *_: Scene(status="Nim", prompt="Take some.", active=2)}
    )
    match = Match.new(nim.Options()).play(0, "take-away two").play(1, "take-away two")
    assert match.scene(2).prompt == "Take some."
    end = match.play(2, "take-away one").scene(2)
    assert (end.prompt, end.active, end.scores) == ("", None, (0, 0, 1))


def test_a_frames_history_has_the_secrets_of_its_own_seat(monkeypatch):
    def scene(self, view, history, voice):
        stolen = [event.card for event in history if event.code == "card-stolen"]
        return Scene(status="", progress=" ".join(map(str, stolen)))

    monkeypatch.setattr(type(ukai.GAME.scenes()), "scene", scene)
    robbed = river(THEFT)
    match = robbed.play(0, "sail a2")
    for since in (-1, robbed.revision):
        shown = [match.frames(seat, since)[-1].scene.progress for seat in (0, None)]
        assert shown == ["dancing-boat", ""]
    theft = robbed.frames(0, robbed.revision - 1)[0]
    assert (theft.code, theft.scene.progress) == ("card-stolen", "dancing-boat")


def test_a_frame_knows_who_had_resigned_by_then():
    def scene(view, history, voice):
        return Scene(status=str(view.resigned))

    frames = nim_with_a_resignation(scene=scene).frames(None, 1)
    assert [frame.scene.status for frame in frames] == ["()", "(0,)", "(0,)", "(0,)"]


def test_an_earlier_resignation_is_not_shown_with_the_final_result():
    match = dice(players=3).resign(0).resign(1)
    assert [frame.scene.active for frame in match.frames(None, 0)] == [0, None, None]


def test_the_last_frame_shows_the_timer_as_it_stands_now():
    match = Match.new(fish.Config(), seed=1).play(0, "flip", at_ms=0)
    match = match.play(0, "roll 1 2 3 4", at_ms=1000).tick(5000)
    frames = match.frames(None, 0)
    assert [frames[n].scene.countdown.left_ms for n in (0, -1)] == [45_000, 40_000]


def test_a_view_alone_gives_the_scene_that_its_match_would(pig):
    for match in (Match.new(pig.Config(), table=True, names=["Ann", "Bo"]), dice("flip")):
        assert draw_scene(match.view(0), match.names, "en") == match.scene(0)


def test_a_scene_as_text_has_its_countdown():
    countdown = rulebook.Countdown(left_ms=18_000, limit_ms=30_000, label="18 s")
    assert (
        scene_as_text(Scene(status="Go", countdown=countdown), rulebook.Voice(None)) == "Go\n18 s"
    )


def test_a_scene_as_text_skips_blank_lines_and_loses_no_box_of_an_uneven_sheet():
    sheet = (("", "1", "2"), ("Ann", "3", "4"), ("Bo", "10"))
    scene = Scene(status="Go", places=(attrs.evolve(HAND, text="a\n\nb"),), sheet=sheet)
    assert scene_as_text(scene, rulebook.Voice(None)).splitlines() == [
        "Go",
        "hand: a and b",
        "      1  2",
        "Ann   3  4",
        " Bo  10",
    ]
    assert ">4<" in render.svg(scene)


def test_each_seat_of_a_reveal_is_told_who_resigned(monkeypatch):
    monkeypatch.setattr(type(ukai.GAME), "open_view", lambda *_: None)
    reveal = Match.new(ukai.Config(), seed=1).resign(1).reveal()
    assert render.text(reveal).count("Seat 1 resigned.") == 3


def test_a_reveal_shows_the_card_that_was_peeked_at_and_every_score():
    state = river("sail a1; revealed ayu-4; sail e1; revealed eyes; peek e2; revealed ayu-3").state
    shown = ukai.GAME.open_view(state, {})
    assert (shown.glimpse.card, shown.scores) == ("ayu-3", (4, 0))
