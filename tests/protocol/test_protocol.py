"""The protocol does what `Match` does, fits its schema, and survives any line."""

import io
import json
import subprocess
import sys
from base64 import b64encode
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from docs._ext.trace import ROOT
from rulebook import Match, Record, Room, bots, from_data, protocol, to_data, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook.cli._app import serve_lines
from tests.support.junk import JUNK
from tests.support.snapshots import assert_current

pytestmark = [pytest.mark.long, pytest.mark.unmutated]


@cache
def validator(method, part):
    schema = protocol.schema()
    part = schema["properties"][method]["properties"][part]
    return Draft7Validator({"allOf": [part], "definitions": schema["definitions"]})


class Client:
    def __init__(self):
        self.server = protocol.Server()

    def ask(self, method, **params):
        request = {"jsonrpc": "2.0", "id": "x", "method": method, "params": params}
        response = json.loads(self.server.handle_line(json.dumps(request)))
        assert (response.pop("jsonrpc"), response.pop("id")) == ("2.0", "x")
        return response

    def __call__(self, method, **params):
        result = self.ask(method, **params)["result"]
        validator(method, "params").validate(params)
        validator(method, "result").validate(result)
        return result


@pytest.fixture
def call():
    return Client()


def test_the_shipped_schema_is_current():
    Draft7Validator.check_schema(protocol.schema())
    path = ROOT / "rulebook" / "protocol" / "schema.json"
    assert_current(path, json.dumps(protocol.schema(), indent=1) + "\n")


def test_a_whole_game_is_the_same_as_with_match(call):
    status = call(
        "new", config={"game": "ukai", "players": 2, "torches": 4}, seed=1, names=["a", "b"]
    )
    match, name = (
        Match.new(ukai.Config(players=2, torches=4), seed=1, names=["a", "b"]),
        status["match"],
    )
    while (seat := status["to_act"]) is not None:
        assert call("view", match=name, seat=seat, since=1) == {
            "game": "ukai",
            "view": to_data(match.view(seat)),
            "legal_moves": [str(move) for move in match.legal_moves(seat)],
            "events": to_data(match.history(seat, 1)),
        }
        move = call("suggest", match=name, seat=seat, bot="greedy")["move"]
        assert call("check", match=name, seat=seat, move=move) == {"violation": None}
        status = call("play", match=name, seat=seat, move=move, revision=status["revision"])
        match = match.play(seat, move)
    assert status["result"] == to_data(match.result)
    record = call("record", match=name)
    assert record == to_data(match.record())
    assert call("load", record=record) == status | {"match": "m2"}


def test_time(call):
    call("new", config={"game": "fish-or-cut-bait"})
    assert call("play", match="m1", seat=0, move="flip", at_ms=5)["deadline_ms"] == 45_005
    assert call("resume", match="m1", at_ms=0)["deadline_ms"] == 45_000
    assert call("tick", match="m1", at_ms=45_000)["to_act"] == 1


def test_a_table_and_its_narration(call):
    call("new", config={"game": "fish-or-cut-bait"}, table=True)
    call("enter", match="m1", outcome="caught 9")
    plain, japanese = (call("view", match="m1", seat=0, narrate=True, lang=n) for n in (None, "ja"))
    assert plain["log"] == call("narrate", match="m1", seat=0)["sentences"]
    assert plain["log"][0]["text"] == "Seat 0 reports a catch of 9 points."
    assert [n | {"text": ""} for n in plain["log"]] == [n | {"text": ""} for n in japanese["log"]]
    assert call("undo", match="m1")["to_act"] == 0


PUZZLE = {"boats": ["b6", "goal"], "hands": [["ayu-5"], None], "river": {"c6": "*", "a1": None}}
TWO = {"game": "ukai", "players": 2}


def test_a_match_starts_from_a_position_or_a_state(call):
    state, faces = ukai.position(ukai.Config(players=2), **PUZZLE), {"c6": "eyes"}
    expected = to_data(Match.from_state(state, faces=faces, seed=1).record())
    for start in (
        {"config": TWO, "position": PUZZLE},
        {"config": TWO, "state": to_data(state)},
        {"config": {"game": "ukai"}, "state": to_data(state)},
    ):
        assert call("record", match=call("new", **start, faces=faces, seed=1)["match"]) == expected
    assert call("load", record=expected)["to_act"] == 0
    sheet = {"boxes": [[4], []]}
    assert call("new", config={"game": "fish-or-cut-bait"}, position=sheet)["to_act"] == 1


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"position": {"boxes": []}}, "$.position: has no field 'boxes'"),
        ({"position": {"boats": ["b3", "b3"]}}, "$.position: seats 0 and 1 cannot both be on b3"),
        ({"position": PUZZLE | {"river": {"c6": "eyes"}}}, "$.position: river holds only backs"),
        ({"position": PUZZLE, "state": {}}, "$: give either position or state, not both"),
        ({"position": PUZZLE, "faces": {"a1": "eyes"}}, "faces puts eyes on a1"),
        ({"state": {}}, "$.state.config: is missing"),
        ({"state": to_data(ukai.start(ukai.Config()))}, "$.config.players: differs from the state"),
        ({"faces": {}}, "$.faces: they come only with a position or a state"),
        ({"config": {"game": "kuhn"}, "position": {}}, "$.position: kuhn has no positions"),
    ],
)
def test_a_bad_start(call, kuhn, params, message):
    error = call.ask("new", **{"config": TWO} | params)["error"]
    assert (error["code"], error["message"][: len(message)]) == (-32602, message)


def test_the_rules(call):
    assert call("rules", game="ukai")["rules"] == to_data(ukai.RULES)


def test_a_refusal_carries_its_violation(call):
    call("new", config={"game": "ukai"})
    error = call.ask("play", match="m1", seat=0, move="sail e1")["error"]
    assert (error["code"], error["message"]) == (1, "e1 is not one step from a0")
    assert error["data"] == call("check", match="m1", seat=0, move="sail e1")["violation"]


@pytest.mark.parametrize(
    ("method", "params", "code", "message"),
    [
        ("ply", {}, -32601, "there is no method 'ply'; did you mean 'play'?"),
        ("_open", {}, -32601, "there is no method '_open'"),
        ("new", {}, -32602, "$.config: is missing"),
        ("new", {"config": "ukai"}, -32602, "$.config: expected object"),
        ("new", {"config": {"game": "go"}}, -32602, "$.config.game: there is no game 'go'"),
        ("new", {"config": {"game": "ukai", "players": 9}}, -32602, "$.config: players must be"),
        ("load", {"record": {"format": 5}}, -32602, "$.record.format: this record is from a newer"),
        ("view", {"match": "m1", "seat": True}, -32602, "$.seat: expected integer or null"),
        ("view", {"match": "m1", "seat": 3}, -32602, "seat must be a whole number from 0 to 2"),
        ("play", {"match": "m1", "seat": 0, "move": "?"}, -32602, "cannot read '?'"),
        ("suggest", {"match": "m1", "seat": 1}, -32602, "a bot needs a move to choose"),
        ("undo", {"match": "m9"}, 2, "no match 'm9' is open"),
    ],
)
def test_a_bad_call(call, method, params, code, message):
    call("new", config={"game": "ukai"})
    error = call.ask(method, **params)["error"]
    assert (error["code"], error["message"][: len(message)]) == (code, message)


@pytest.mark.parametrize(
    ("line", "ident", "code"),
    [
        ("{", None, -32700),
        (b"\xff\xff", None, -32700),
        ("[" * 99_999, None, -32700),
        ("[]", None, -32600),
        ("null", None, -32600),
        ('{"jsonrpc":"2.0","method":"rules","id":1e999}', None, -32600),
        ('{"jsonrpc":"2.0","method":"rules","id":true}', None, -32600),
        ('{"jsonrpc":"2.0","method":1}', None, -32600),
        ('{"method":"rules","id":7}', 7, -32600),
        ('{"jsonrpc":"2.0","method":"rules","id":7,"params":"ukai"}', 7, -32600),
        ('{"jsonrpc":"2.0","method":"rules","id":7,"params":null}', 7, -32600),
        ('{"jsonrpc":"2.0","method":"rules","id":1.5,"params":["ukai"]}', 1.5, -32602),
    ],
)
def test_a_bad_envelope(line, ident, code):
    response = json.loads(protocol.Server().handle_line(line))
    assert (response["id"], response["error"]["code"]) == (ident, code)


def test_batches_and_notifications(call):
    notification = {"jsonrpc": "2.0", "method": "new", "params": {"config": {"game": "ukai"}}}
    assert call.server.handle_line(json.dumps(notification)) is None
    assert call.server.handle([notification]) is None
    first, second = call.server.handle([notification, notification | {"id": None}, 5])
    assert (first["result"]["match"], second["error"]["code"]) == ("m4", -32600)


def test_closing_makes_room(call, monkeypatch):
    monkeypatch.setattr("rulebook.protocol._methods.MOST_MATCHES", 1)
    call("new", config={"game": "ukai"})
    assert call.ask("new", config={"game": "ukai"})["error"]["code"] == 3
    call("close", match="m1")
    assert call("new", config={"game": "ukai"})["match"] == "m2"
    assert call.ask("record", match="m1")["error"]["code"] == 2


def test_a_bug_is_an_error_that_tells_no_secret(call, monkeypatch):
    call("new", config={"game": "ukai"})
    monkeypatch.setattr(bots, "make", lambda *_, **__: {}["a secret"])
    assert call.ask("suggest", match="m1", seat=0)["error"] == {
        "code": -32603,
        "message": "internal error: KeyError",
    }


KEYS = st.sampled_from(
    ["seat", "move", "at_ms", "since", "config", "record", "outcome", "bot", "game"]
)


@given(
    st.sampled_from(list(protocol.schema()["properties"])), st.dictionaries(KEYS, JUNK), st.binary()
)
def test_no_failed_request_harms_a_match(method, params, noise):
    call = Client()
    call("new", config={"game": "ukai"})
    before = call.ask("record", match="m1")
    assert json.loads(call.server.handle_line(noise))
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": {"match": "m1", **params}}
    response = call.server.handle(request)
    if "error" in response:
        assert response["error"]["code"] != -32603
        assert call.ask("record", match="m1") == before


def test_serve_skips_blank_lines_and_outlives_an_endless_one():
    good = b'{"jsonrpc":"2.0","id":1,"method":"new","params":{"config":{"game":"ukai"}}}'
    responses = io.BytesIO()
    serve_lines(
        io.BytesIO(b"\r\n" + b"x" * 17_000_000 + b"\n\xef\xbb\xbf" + good + b"\r\n" + good),
        responses,
    )
    too_long, *fine = map(json.loads, responses.getvalue().splitlines())
    assert too_long["error"]["message"] == "$: the JSON is larger than 8000000 bytes"
    assert [response["result"]["match"] for response in fine] == ["m1", "m2"]


def test_words_in_a_language(call):
    call("new", config={"game": "fish-or-cut-bait", "rounds": 1}, table=True, names=["Ann", "Ann"])
    assert call("parse", match="m1", text="9") == {
        "action": "caught 9",
        "is_move": False,
        "text": "the catch is 9 points",
    }
    call("enter", match="m1", outcome="caught 9")
    assert call("narrate", match="m1", seat=0)["sentences"][0] == {
        "text": "Ann (1) reports a catch of 9 points.",
        "code": "catch-reported",
        "rule": "fish.reported-catch",
        "revision": 1,
        "private": False,
        "event": {"type": "catch-reported", "seat": 0, "points": 9},
    }
    stop = {"match": "m1", "seat": 1, "move": "stop", "lang": "ja"}
    assert call.ask("play", **stop)["error"]["message"] == call("check", **stop)["text"]
    assert "砂時計" in call("check", **stop)["text"]
    assert call("suggest", match="m1", seat=1, lang="en")["text"] == "flip the timer"
    error = call.ask("enter", match="m1", outcome="caught 3", lang="fr")["error"]
    assert error == {"code": -32602, "message": "there is no language 'fr'; choose from en, ja"}
    assert call("enter", match="m1", outcome="caught 3")["revision"] == 2
    reply = call("view", match="m1", seat=0, narrate=True, lang="en")
    assert (
        reply["words"]["result"] == "Ann (1) wins. Final scores: Ann (1) has 9 and Ann (2) has 3."
    )
    assert (reply["log"][-1]["text"], reply["words"]["breakdown"][1]) == (
        reply["words"]["result"],
        ["Round 1"],
    )
    assert "かがり火" in str(call("rules", game="ukai", lang="ja")["rules"])


def test_the_host_looks_back_without_changing_the_match(call):
    call("new", config={"game": "ukai"}, seed=1)
    assert call("resign", match="m1", seat=0)["resigned"] == [0]
    assert call("play_on", match="m1", bots=["greedy"] * 3, moves=2)["revision"] == 3
    assert call("play_on", match="m1", bots=["greedy"] * 3)["result"]
    record = call("record", match="m1")
    match = Match.from_record(from_data(Record, record))
    first = {"revision": 2, "seat": 0, "move": str(match.moves[0].move)}
    assert call("moves", match="m1")["moves"][0] == first
    assert call("reveal", match="m1", revision=2) == {
        "game": "ukai",
        "reveal": to_data(match.at(2).reveal()),
    }
    past = call("at", match="m1", revision=0)
    assert (past["match"], past["revision"], "resigned" in past) == ("m2", 0, False)
    call("play", match="m2", seat=0, move="sail a1")
    assert call("record", match="m1") == record


def test_amending(call):
    call("new", config={"game": "fish-or-cut-bait"}, table=True)
    call("enter", match="m1", outcome="caught 9")
    assert call("amend", match="m1", revision=1, entry="caught 6")["revision"] == 3
    assert call("record", match="m1")["actions"] == ["caught 6"]


def test_a_game_without_an_expert_is_suggested_for_and_reviewed(kuhn):
    call = Client()
    call.ask("new", config={"game": "kuhn"}, table=True)
    for card in ("king", "jack"):
        call.ask("enter", match="m1", outcome=card)
    assert call.ask("suggest", match="m1", seat=0)["result"] == {"move": "bet"}
    for seat, move in ((0, "pass"), (1, "bet"), (0, "pass")):
        call.ask("play", match="m1", seat=seat, move=move)
    folded = call.ask("review", match="m1")["result"]["verdicts"][-1]
    assert folded == {
        "revision": 5,
        "seat": 0,
        "move": "pass",
        "best": "bet",
        "chance": pytest.approx(0.01),  # an estimate is never 0 or 1
        "cost": pytest.approx(0.98),
        "timed_out": False,
        "points": None,
    }


def test_the_words_say_who_resigned_and_name_the_true_winner():
    call = Client()
    config = {"game": "fish-or-cut-bait", "players": 3, "rounds": 1}
    call("new", config=config, table=True, names=["Ann", "Bo", "Cy"])
    call("enter", match="m1", outcome="caught 13")
    call("resign", match="m1", seat=0)
    for catch in (10, 2):
        status = call("enter", match="m1", outcome=f"caught {catch}")
    assert status["result"]["resigned"] == [0]
    seen = call("view", match="m1", seat=None, narrate=True, lang="en")
    assert len(seen["log"]) == len(seen["events"])
    said = "Ann resigned. Bo wins. Final scores: Ann has 13, Bo has 10 and Cy has 2."
    assert seen["words"]["result"] == seen["log"][-1]["text"] == said
    plain = call("view", match="m1", seat=None, narrate=True)
    assert (plain["events"][-1]["winners"], plain["log"][-1]["text"]) == ([1], said)


def test_a_hint_ignores_a_seat_that_resigned():
    call = Client()
    config = {"game": "fish-or-cut-bait", "players": 3, "lucky_seven": True}
    call("new", config=config, table=True)
    for catch in (30, 12, 7):
        call("enter", match="m1", outcome=f"caught {catch}")
    call("resign", match="m1", seat=0)
    assert call("suggest", match="m1", seat=2)["move"] == "take 7 from 1"


def test_a_call_whose_reply_would_not_fit_changes_nothing(monkeypatch):
    monkeypatch.setattr("rulebook.protocol._server.LONGEST_REPLY", 1_000_100)
    server = protocol.Server()
    new = {"jsonrpc": "2.0", "id": 1, "method": "new", "params": {"config": {"game": "ukai"}}}
    replies = server.handle([new] * 4)
    assert [reply.get("error", {}).get("code") for reply in replies] == [None, None, 4, 4]
    assert server.handle(new)["result"]["match"] == "m3"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it limits memory with ulimit")
def test_sixty_full_records_are_refused_within_250_mb():
    record = to_data(Match.new(fish.Config(), table=True).record())
    actions = ["flip", *["roll 1 2 3 4", "rolled pole pole lure lure"] * 49_999]
    record |= {"actions": actions, "revision": len(actions)}

    def request(method, **params):
        return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}

    messages = [
        request("load", record=record),
        [request("record", match="m1")] * 60,
        request("close", match="m1"),
    ]
    command = [
        "sh",
        "-c",
        'ulimit -v 250000; exec "$@"',
        "sh",
        sys.executable,
        "-m",
        "rulebook",
        "serve",
    ]
    output = subprocess.check_output(command, input="\n".join(map(json.dumps, messages)), text=True)
    _, batch, closed = map(json.loads, output.splitlines())
    assert batch[0]["result"] == record
    assert batch[-1]["error"]["message"].startswith("a reply holds at most 32000000 bytes")
    assert (len(batch), closed["result"]["match"]) == (60, "m1")


def test_scenes_and_frames_are_those_of_match_with_moves_in_notation(call):
    name = call("new", config={"game": "ukai"}, seed=1)["match"]
    call("play", match=name, seat=0, move="sail a1")
    match = Match.new(ukai.Config(), seed=1).play(0, "sail a1")
    scene = call("scene", match=name, seat=1, lang="ja")["scene"]
    assert [choice["move"] for choice in scene["choices"]] == ["sail b1", "sail c1", "sail d1"]
    assert scene | {"choices": []} == to_data(match.scene(1, lang="ja")) | {"choices": []}
    frames = call("frames", match=name, seat=None, since=0)
    assert frames == {"game": "ukai", "frames": to_data(match.frames(None, 0))}
    call("resign", match=name, seat=2)
    assert call("frames", match=name, seat=0, since=1)["frames"][0]["event"] is None


def test_null_for_any_optional_parameter_means_its_default(call):
    definitions = protocol.schema()["definitions"]

    def with_nulls(title, **given):
        return dict.fromkeys(definitions[title]["properties"]) | given

    config = with_nulls("UkaiOptions", game="ukai")
    position = with_nulls("UkaiPosition", boats=["a0", "c0", "e0"])
    name = call("new", **with_nulls("NewParams", config=config, position=position))["match"]
    asked = {"match": name, "seat": 0}
    assert call("view", **with_nulls("ViewParams", **asked)) == call("view", **asked)
    assert call("suggest", **with_nulls("SuggestParams", **asked)) == call("suggest", **asked)
    assert "expected string, found None" in call.ask("view", match=None, seat=0)["error"]["message"]
    for title, definition in definitions.items():
        if title.endswith(("Params", "Options")):
            optional = set(definition["properties"]) - set(definition["required"])
            assert all({"type": "null"} in definition["properties"][n]["anyOf"] for n in optional)


@pytest.mark.parametrize("game", ["ukai", "fish-or-cut-bait"])
def test_the_schema_has_the_defaults_and_the_ranges_that_the_library_keeps(game, call):
    definitions = protocol.schema()["definitions"]
    options = definitions[f"{game.title().replace('-', '')}Options"]["properties"]
    usual = call("record", match=call("new", config={"game": game})["match"])["config"]
    defaults = {name: each["default"] for name, each in options.items() if "default" in each}
    assert defaults == {name: usual[name] for name in usual if name != "start_columns"}
    for name in options.keys() & {"players", "torches", "rounds", "turn_ms"}:
        limits = options[name]["anyOf"][0]
        for value, step in ((limits["minimum"], -1), (limits["maximum"], 1)):
            assert call("new", config={"game": game, name: value})
            assert "error" in call.ask("new", config={"game": game, name: value + step})
    assert definitions["PlayOnParams"]["properties"]["pace_ms"] == {
        "anyOf": [{"type": "integer", "minimum": 1}, {"type": "null"}],
        "default": 3000,
    }


def test_house_rules_are_read_as_the_command_reads_them_with_an_error_for_each_option(call):
    read = call("house_rules", text='game = "Fish"\nRounds = "3"')
    assert read == {
        "config": {"game": fish.GAME.name, **to_data(fish.Config(rounds=3))},
        "errors": {},
    }
    text = (
        '{"game": "ukai", "first_seat": 3, "players": 4, "torches": 0, "torch": 1, "penalties": []}'
    )
    wrong = call("house_rules", text=text)
    assert (wrong["config"], set(wrong["errors"])) == (None, {"torches", "torch", "penalties"})
    assert wrong["errors"]["torches"] == "torches must be a whole number from 1 to 30, not 0"
    assert "not valid TOML" in call.ask("house_rules", text="?")["error"]["message"]


def test_how_to_play_follows_the_options(call):
    page = call("how_to_play", config={"game": "ukai", "torches": 5}, html=True)["text"]
    assert page.startswith("<!doctype html>")
    assert "Lay out 5 torches" in page


def test_bots_have_a_secret_seed_unless_they_are_given_one():
    client = Client()

    def call(method, **params):
        return client.ask(method, **params)["result"]

    def openings(table=False, **seed):
        game = {"game": "fish-or-cut-bait" if table else "ukai"}
        for _ in range(40):  # both moves come up, unless a chance of 1 in 500,000,000,000 does
            name = call("new", config=game, table=table)["match"]
            if table:
                call("play", match=name, seat=0, move="flip")
            suggested = call("suggest", match=name, seat=0, bot="random", **seed)["move"]
            call("play_on", match=name, bots=["random"] * (2 if table else 3), moves=1, **seed)
            assert call("moves", match=name)["moves"][-1]["move"] == suggested
            yield suggested

    assert set(openings()) == {"sail a1", "sail b1"}
    assert set(openings(table=True)) == {"roll 1 2 3 4", "stop"}
    assert len(set(openings(seed=0))) == 1


def test_suggest_asks_the_master(call):
    # The expert would throw again for a better catch. Stopping with a Lucky 7 wins.
    call("new", config={"game": "fish-or-cut-bait", "rounds": 1, "lucky_seven": True}, table=True)
    call("enter", match="m1", outcome="caught 20")
    call("play", match="m1", seat=1, move="flip")
    for dice, faces in (("1 2 3 4", "pole lure bobber boat"), ("red white blue", "1 2 4")):
        call("play", match="m1", seat=1, move=f"roll {dice}")
        call("enter", match="m1", outcome=f"rolled {faces}")
    assert call("suggest", match="m1", seat=1)["move"] == "stop"
    assert call("suggest", match="m1", seat=1, bot="expert")["move"] != "stop"


def test_too_many_frames_are_refused_before_they_are_made_and_come_in_parts(call, monkeypatch):
    config = fish.Config(players=12, rounds=100)
    record = to_data(Match.new(config, table=True).record())
    call("load", record=record | {"actions": ["caught 5"] * 1200, "revision": 1200})
    made, frames = [], Match.frames

    def counted(*args, **kwargs):
        made.extend(found := frames(*args, **kwargs))
        return found

    monkeypatch.setattr(Match, "frames", counted)
    monkeypatch.setattr("rulebook.protocol._methods.LONGEST_REPLY", 1_000_000)
    error = call.ask("frames", match="m1", seat=0, since=-1)["error"]
    assert (error["code"], "since and until" in error["message"], len(made)) == (4, True, 3)
    part = call("frames", match="m1", seat=0, since=700, until=702)["frames"]
    assert [frame["revision"] for frame in part] == [701] * 3 + [702] * 3


def test_the_words_of_the_view_say_that_a_resignation_ended_the_game(call):
    call("new", config=TWO, names=["Ann", "Bo"])
    call("resign", match="m1", seat=0)
    words = call("view", match="m1", seat=1, lang="en")["words"]
    assert words["view"].startswith("Ann resigned. Bo wins. Game over.")


def test_a_correction_changes_nothing_until_it_is_complete(call):
    call("new", config={"game": "fish-or-cut-bait", "players": 3, "lucky_seven": True}, table=True)
    for catch in (9, 9, 1, 4):
        status = call("enter", match="m1", outcome=f"caught {catch}")
    asked = {"match": "m1", "revision": 3, "entry": "caught 7"}
    reply = call("correct", **asked)
    assert (reply["status"], reply["waiting"]["seat"], reply["waiting"]["after"]) == (status, 2, 3)
    choice = reply["waiting"]["scene"]["choices"][-1]["move"]
    assert call("correct", **asked, choices=[choice])["waiting"] is None
    assert call("record", match="m1")["actions"][2:] == ["caught 7", "take 7 from 1", "caught 4"]
    undone = call("correct", match="m1", revision=6, entry="caught 1")
    assert undone["dropped"] == [{"revision": 7, "seat": 2, "move": "take 7 from 1"}]


def test_a_room_does_what_the_library_s_room_does(call):
    name = call("new", config={"game": "ukai", "torches": 2}, seed=1)["match"]
    status = call("room_new", match=name, bots=[None, "greedy", "random"], at_ms=0, pause_ms=50)
    match = Match.new(ukai.Config(torches=2), seed=1)
    room = Room.new(match, {1: "greedy", 2: "random"}, at_ms=0, pause_ms=50)
    while not status["result"]:
        update = call("room_update", match=name, seat=0, since=0, at_ms=0, frames=True, lang="ja")
        assert update == {"game": "ukai"} | to_data(
            room.update(0, 0, at_ms=0, frames=True, lang="ja")
        )
        if (now := status["wake_ms"]) is None:
            move = {"text": update["scene"]["choices"][0]["move"], "revision": update["revision"]}
            status = call("room_play", match=name, seat=0, at_ms=0, **move)
            room = room.play(0, at_ms=0, **move)
        else:
            status, room = call("room_advance", match=name, at_ms=now), room.advance(now)
        assert status["wake_ms"] == room.wake_ms
    assert call("room_save", match=name) == to_data(room)
    assert call("record", match=name) == to_data(room.match.record())


def test_only_the_room_changes_its_match(call):
    name = call("new", config={"game": "fish-or-cut-bait", "players": 3})["match"]
    assert "room_new first" in call.ask("room_save", match=name)["error"]["message"]
    call("room_new", match=name, at_ms=0)
    assert "is a room" in call.ask("play", match=name, seat=0, move="flip")["error"]["message"]
    call("room_play", match=name, seat=0, text="flip", revision=0, at_ms=0)
    call("room_resign", match=name, seat=1, at_ms=5000)
    loaded = call("room_load", room=call("room_save", match=name), at_ms=100)
    assert (loaded["deadline_ms"], loaded["wake_ms"], loaded["resigned"]) == (40_100, 1100, [1])
    refused = call.ask("room_resign", match=loaded["match"], seat=1, at_ms=100, lang="ja")["error"]
    assert (refused["data"]["code"], refused["message"].isascii()) == (
        "match.already-resigned",
        False,
    )


def test_a_files_bytes_are_read_in_any_encoding_and_an_odd_catch_is_doubted(call):
    file = b64encode('game = "ukai"\ntorches = 6'.encode("utf-16")).decode()
    read = call("house_rules", base64=file)
    assert (read["config"]["torches"], read["named"]) == (6, ["torches"])
    for params, why in [({}, "either"), ({"base64": "?"}, "base64 cannot be read")]:
        assert why in call.ask("house_rules", **params)["error"]["message"]
    wrong = call.ask("rules", game="fish-or-cut-bait", config=read["config"])["error"]
    assert wrong["message"] == "the config is of ukai, not of fish-or-cut-bait"
    assert "Lay out 6 torches" in call("reference", config=read["config"])["text"]
    name = call("new", config={"game": "fish-or-cut-bait"}, table=True)["match"]
    assert call("parse", match=name, text="77")["doubt"] == "These dice cannot show 77."
    assert "doubt" not in call("parse", match=name, text="7")
