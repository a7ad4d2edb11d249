"""The example server, run as a process and played over websockets."""

import json
import os
import re
import sqlite3
import stat
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from random import Random

import pytest

import rulebook
from docs._ext.trace import ROOT
from tests.support.plugins import install

pytestmark = [pytest.mark.slow, pytest.mark.unmutated]

EXAMPLES = ROOT / "docs" / "examples"
FISH = "fish-or-cut-bait"
SEATS = "name=Ann&name=Ben&name=Bot&bot=&bot=&bot=random"


def wait_for(condition):
    limit = time.monotonic() + 30
    while not (value := condition()):
        assert time.monotonic() < limit
        time.sleep(0.05)
    return value


class Server:
    def __init__(self, folder):
        self.database, self.log = folder / "test.db", folder / "log"

    def start(self):
        command = [sys.executable, "-m", "uvicorn", "server:app", "--port", "0"]
        env = os.environ | {"DATABASE": str(self.database), "PYTHONPATH": os.pathsep.join(sys.path)}
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, cwd=EXAMPLES, env=env, stdout=log, stderr=log)
        self.port = int(wait_for(self.listening)[1])

    def listening(self):
        assert self.process.poll() is None, self.log.read_text()
        return re.search(r"http://127\.0\.0\.1:(\d+)\D", self.log.read_text())

    def kill(self):
        self.process.kill()
        self.process.wait()

    def post(self, path, options):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=20)) as connection:
            connection.request("POST", path, json.dumps(options))
            reply = connection.getresponse()
            return reply.status, json.load(reply)

    def create(self, game, **options):
        status, reply = self.post(f"/new/{game}?{SEATS}", {"players": 3, **options})
        assert (status, list(reply["tokens"])) == (200, ["0", "1"])
        return reply["room"], list(reply["tokens"].values())

    def stored(self, key):
        with closing(sqlite3.connect(self.database)) as db:
            ((saved,),) = db.execute("SELECT room FROM rooms WHERE key = ?", [key])
        return rulebook.from_json(rulebook.Room, saved).match


class Client:
    def __init__(self, server, key, token, sockets):
        self.server, self.key, self.token, self.sockets = server, key, token, sockets
        self.update, self.lines = {"revision": -1}, []

    def join(self):
        from websockets.sync.client import connect  # noqa: PLC0415 - it needs `.[dev]`

        address = f"ws://127.0.0.1:{self.server.port}/rooms/{self.key}"
        self.socket = self.sockets.enter_context(connect(address, proxy=None, max_queue=None))
        return self.ask([self.token, self.update["revision"]])

    def ask(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self.receive()

    def receive(self):
        message = json.loads(self.socket.recv(timeout=30))
        if "error" not in message:
            self.update = message
            self.lines += message["lines"]
        return message

    def reach(self, revision):
        while self.update["revision"] < revision:
            assert "error" not in self.receive()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(folder := tmp_path_factory.mktemp("server"))
    with pytest.MonkeyPatch.context() as patch:
        install(EXAMPLES / "liars_dice", folder, patch)
        try:
            server.start()
            yield server
        finally:
            server.kill()


@pytest.fixture
def client(server):
    with ExitStack() as sockets:
        yield lambda key, token: Client(server, key, token, sockets)


def joined(client, key, tokens):
    clients = [client(key, token) for token in [*tokens, None]]
    assert all("error" not in each.join() for each in clients)
    return clients


def play_to_the_end(server, key, clients):
    """Then each client must have been told just what its seat may know."""
    *people, spectator = clients
    rng = Random(1)
    while not spectator.update["result"]:
        for person in people:
            person.reach(revision := spectator.update["revision"])
            if person.update["revision"] == revision and person.update["scene"]["choices"]:
                move = rng.choice(person.update["scene"]["choices"])["move"]
                person.socket.send(json.dumps([move, revision]))
        spectator.reach(revision + 1)
    match = server.stored(key)
    for seat, each in zip((0, 1, None), clients, strict=True):
        each.reach(match.revision)
        assert each.lines == rulebook.to_data(match.narrate(seat))
        assert each.update["view"] == rulebook.to_data(match.view(seat))
    assert {played.seat for played in match.moves} == {0, 1, 2}
    return match


def test_liars_dice_is_played_to_its_end(server, client):
    key, tokens = server.create("liars-dice", dice=1)
    clients = joined(client, key, tokens)
    assert clients[2].update["view"]["cups"] == [None] * 3
    assert clients[0].ask(["bid 1 1", 0])["revision"] == 1
    clients[1].reach(1)
    clients[1].ask(["bid 1 2", 1])
    clients[2].reach(2)
    play_to_the_end(server, key, clients)


def test_a_stand_in_finishes_ukai_for_someone_who_resigns(server, client):
    key, tokens = server.create("ukai", torches=2)
    clients = joined(client, key, tokens)
    assert clients[0].ask("resign")["lines"][0]["text"] == "Ann resigns."
    clients[2].reach(1)
    assert 0 not in play_to_the_end(server, key, clients).result.winners


def test_a_crash_in_a_timed_turn_neither_refunds_nor_costs_time(server, client):
    key, tokens = server.create(FISH, rounds=1, turn_ms=120_000)
    clients = ann, _, _ = joined(client, key, tokens)
    flipping = time.monotonic()
    ann.ask(["flip", 0])
    flipped = time.monotonic()
    time.sleep(3)  # with no message, so that only the server's own timer stores anything
    killing = time.monotonic()
    server.kill()
    killed = time.monotonic()
    time.sleep(2)
    starting = time.monotonic()
    server.start()
    left_ms = max(each.join()["left_ms"] for each in clients)
    # Both bounds are measured, because a busy machine can be slow at any step.
    least, most = killing - flipped, killed - flipping + time.monotonic() - starting
    assert least - 1.5 < 120 - left_ms / 1000 < most + 0.1
    play_to_the_end(server, key, clients)


def test_refusals_are_in_words_and_change_nothing(server, client):
    key, tokens = server.create("ukai")
    ann, ben, spectator = joined(client, key, tokens)
    assert "no seat" in client(key, server.create("ukai")[1][0]).join()["error"]
    for sender, message, words in [
        (spectator, ["a1", 0], "only watch"),
        (ben, ["a1", 0], "seat 0's move"),
        (ann, ["a1", 7], "moved on"),
        (ann, ["dance", 0], "dance"),
        (ann, ["a1", None], "expected integer"),
        (ann, "{", "JSON"),
        (ann, b'["a1", 0]', "JSON"),
    ]:
        assert words in sender.ask(message)["error"]
    assert ann.ask(["A1", 0])["revision"] == 1
    for path, options, words in [
        ("/new/chess", {}, "chess"),
        ("/new/ukai", {"seed": 1}, "seed"),
        ("/new/ukai?bot=clever&bot=&bot=", {}, "clever"),
        ("/new/ukai?bot=&bot=greedy", {}, "3 players"),
    ]:
        status, reply = server.post(path, options)
        assert (status, words in reply["error"]) == (400, True)


def test_a_room_that_cannot_be_loaded_closes_no_other(server, client):
    (key, tokens), (lost, _) = server.create("ukai"), server.create("ukai")
    server.kill()
    with closing(sqlite3.connect(server.database)) as db, db:
        db.execute("UPDATE rooms SET room = replace(room, 'ukai', 'chess') WHERE key = ?", [lost])
    server.start()
    joined(client, key, tokens)
    assert f"room {lost} stays closed" in server.log.read_text()


def test_only_the_owner_can_read_the_database_and_no_token_is_kept(server, client):
    key, tokens = server.create("ukai")
    joined(client, key, tokens)
    assert stat.S_IMODE(server.database.stat().st_mode) == 0o600
    kept = server.database.read_bytes() + server.log.read_bytes()
    assert not [token for token in tokens if token.encode() in kept]


@pytest.mark.release
def test_the_timer_outlives_a_locked_database(server, client):
    key, tokens = server.create(FISH, turn_ms=2000)
    joined(client, key, tokens)[0].ask(["flip", 0])
    with closing(sqlite3.connect(server.database)) as db:
        db.execute("BEGIN EXCLUSIVE")
        time.sleep(7)  # SQLite gives up after five seconds
    wait_for(lambda: server.stored(key).to_act == 1)
