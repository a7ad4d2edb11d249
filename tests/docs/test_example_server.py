"""The example server, run as a process and played over HTTP."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from random import Random

import pytest

import rulebook
from docs._ext.trace import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.unmutated]

SERVER = ROOT / "docs" / "examples" / "server.py"
FISH = "fish-or-cut-bait"
TABLE = {"players": ["human", "human", "greedy"], "names": ["Ann", "Ben", "Bot"]}


def wait_for(condition):
    limit = time.monotonic() + 20
    while not (value := condition()):
        assert time.monotonic() < limit
        time.sleep(0.05)
    return value


class Server:
    def __init__(self, folder):
        self.database, self.log = folder / "test.db", folder / "log"

    def start(self):
        command = [sys.executable, "-m", "flask", "--app", SERVER, "run", "--port", "0"]
        env = os.environ | {"FLASK_DATABASE": str(self.database)}
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, env=env, stdout=log, stderr=log)
        self.port = int(wait_for(self.listening)[1])

    def listening(self):
        assert self.process.poll() is None, self.log.read_text()
        return re.search(r"http://127\.0\.0\.1:(\d+)\D", self.log.read_text())

    def kill(self):
        self.process.kill()
        self.process.wait()

    def ask(self, path, token=None, body=None):
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        request = ("GET", path, None) if body is None else ("POST", path, json.dumps(body))
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=20)) as connection:
            connection.request(*request, headers)
            reply = connection.getresponse()
            return reply.status, json.load(reply)

    def ok(self, path, token=None, body=None):
        status, reply = self.ask(path, token, body)
        assert status in {200, 201}, reply
        return reply

    def create(self, game, **options):
        body = {"game": game, "options": {"players": 3, **options}, **TABLE}
        reply = self.ok("/matches", body=body)
        assert list(reply["tokens"]) == ["0", "1"]
        return f"/matches/{reply['id']}", list(reply["tokens"].values())

    def stored(self, path):
        """The match on disk. A request would not do, since it also ticks the clock."""
        with closing(sqlite3.connect(self.database)) as db:
            query = "SELECT record FROM matches WHERE key = ?"
            ((record,),) = db.execute(query, [path.split("/")[-1]])
        return rulebook.Match.from_record(rulebook.from_json(rulebook.Record, record))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    try:
        server.start()
        yield server
    finally:
        server.kill()


def look(server, path, seat, token):
    """A seat's reply, which must hold what that seat may know of the stored match, and no more."""
    reply, match = server.ok(path, token), server.stored(path)
    assert match.record().seed not in json.dumps(reply)
    assert reply == {
        "revision": match.revision,
        "view": rulebook.to_data(match.view(seat)),
        "moves": [str(move) for move in match.legal_moves(seat)],
        "news": rulebook.to_data(match.narrate(seat)),
        "left_ms": None,
        "result": rulebook.to_data(match.result),
    }
    return reply


@pytest.mark.parametrize("resign", [False, True])
@pytest.mark.parametrize(
    ("game", "options"), [("ukai", {"torches": 4}), (FISH, {"rounds": 2, "roll_ms": 15_000})]
)
def test_two_people_and_a_bot_play_to_the_end(server, game, options, resign):
    path, tokens = server.create(game, **options)
    rng = Random(1)
    if resign:
        server.ok(f"{path}/resign", tokens[0], {})
    while (watched := look(server, path, None, None))["result"] is None:
        if game == "ukai":
            assert watched["view"]["hands"] == [None] * 3
        replies = [look(server, path, seat, token) for seat, token in enumerate(tokens)]
        (seat,) = [seat for seat, reply in enumerate(replies) if reply["moves"]]
        assert not (resign and seat == 0)
        move = {"move": rng.choice(replies[seat]["moves"]), "revision": watched["revision"]}
        server.ok(f"{path}/move", tokens[seat], move)
    assert {move.seat for move in server.stored(path).moves} == {0, 1, 2}
    assert ("Ann resigns." in [each["text"] for each in watched["news"]]) == resign
    assert watched["result"]["winners"]
    assert not (resign and 0 in watched["result"]["winners"])


def test_a_seat_that_resigned_does_not_share_a_tie(server):
    path, tokens = server.create(FISH, first_seat=1, rounds=1, rig_dice=[["pole"] * 6] * 4)
    revision = server.ok(f"{path}/resign", tokens[0], {})["revision"]
    for move in ["flip", "stop"]:
        reply = server.ok(f"{path}/move", tokens[1], {"move": move, "revision": revision})
        revision = reply["revision"]
    assert (reply["result"]["scores"], reply["result"]["winners"]) == ([0, 0, 0], [1, 2])


def test_refusals_are_in_words_and_change_nothing(server):
    path, (ann, ben) = server.create("ukai")
    _, (stranger, _) = server.create("ukai")
    move, new = {"move": "A1", "revision": 0}, {"game": "ukai", **TABLE}
    for target, token, body, status, words in [
        (path, stranger, None, 403, "token"),
        (f"{path}/move", stranger, move, 403, "token"),
        (f"{path}/move", None, move, 403, "token"),
        (f"{path}/resign", None, {}, 403, "token"),
        (f"{path}/move", ben, move, 409, "Ann's move"),
        (f"{path}/move", ann, move | {"revision": 7}, 409, "moved on"),
        (f"{path}/move", ann, move | {"move": "dance"}, 400, "dance"),
        (f"{path}/move", ann, {"move": "a1"}, 400, "revision"),
        (f"{path}/move", ann, [], 400, "revision"),
        ("/matches/none", None, None, 404, "no such match"),
        ("/matches", None, [], 400, "object"),
        ("/matches", None, new | {"game": "chess"}, 400, "chess"),
        ("/matches", None, new | {"options": {"seed": 1}}, 400, "seed"),
        ("/matches", None, new | {"players": ["human"]}, 400, "3 players"),
        ("/matches", None, new | {"players": ["human", "human", "clever"]}, 400, "clever"),
    ]:
        got, reply = server.ask(target, token, body)
        assert (got, words in reply["error"]) == (status, True), reply
    assert server.ok(f"{path}/move", ann, move)["revision"] == 1


def test_news_starts_after_a_revision(server):
    path, (ann, _) = server.create("ukai")
    for query, body, revisions in [
        ("/move?since=-1", {"move": "a1", "revision": 0}, {0, 1}),
        ("?since=1", None, set()),
    ]:
        news = server.ok(path + query, ann, body)["news"]
        assert {each["revision"] for each in news} == revisions


def test_a_move_sent_many_times_at_once_is_played_once(server):
    path, (ann, _) = server.create(FISH)
    move = {"move": "flip", "revision": 0}
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: server.ask(f"{path}/move", ann, move), range(8)))
    assert sorted(status for status, _ in replies) == [200] + [409] * 7
    assert all("moved on" in reply["error"] for status, reply in replies if status == 409)


def test_a_turn_ends_on_time_though_nobody_asks(server):
    path, (ann, _) = server.create(FISH, turn_ms=300)
    server.ok(f"{path}/move", ann, {"move": "flip", "revision": 0})
    wait_for(lambda: server.stored(path).to_act == 1)


def test_a_crash_in_mid_turn_neither_refunds_nor_costs_time(server):
    path, (ann, _) = server.create(FISH, turn_ms=120_000)
    flipping = time.monotonic()
    before = server.ok(f"{path}/move", ann, {"move": "flip", "revision": 0})
    flipped = time.monotonic()
    time.sleep(3)  # with no request, so that only the server's own ticks are stored
    killing = time.monotonic()
    server.kill()
    killed = time.monotonic()
    time.sleep(2)
    starting = time.monotonic()
    server.start()
    after = server.ok(path, ann)
    # Both bounds are measured, because a busy machine can be slow at any step.
    least, most = killing - flipped, killed - flipping + time.monotonic() - starting
    assert least - 1.5 < 120 - after["left_ms"] / 1000 < most + 0.1
    assert (after["revision"], after["moves"]) == (before["revision"], before["moves"])
    server.ok(f"{path}/move", ann, {"move": "stop", "revision": after["revision"]})


def test_the_timer_outlives_a_locked_database(server):
    path, (ann, _) = server.create(FISH, turn_ms=2000)
    server.ok(f"{path}/move", ann, {"move": "flip", "revision": 0})
    with closing(sqlite3.connect(server.database)) as db:
        db.execute("BEGIN EXCLUSIVE")
        time.sleep(7)  # SQLite gives up after five seconds
    wait_for(lambda: server.stored(path).to_act == 1)


@pytest.mark.skipif(sys.platform != "linux", reason="it counts threads in /proc")
def test_a_match_holds_no_thread(server):
    for _ in range(20):
        server.create(FISH)
    wait_for(lambda: len(os.listdir(f"/proc/{server.process.pid}/task")) <= 2)
