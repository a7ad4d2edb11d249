"""Serve any installed game: `flask --app server run`. FLASK_DATABASE names the SQLite file."""

import json
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from random import Random
from threading import Lock, Thread

from flask import Flask, Response, abort, jsonify, request
from werkzeug.exceptions import HTTPException

import rulebook as rb

app = Flask(__name__)
app.config.from_prefixed_env()


def sql(query: str, *values: str) -> list[tuple[str, ...]]:
    with closing(sqlite3.connect(app.config.get("DATABASE", "matches.db"))) as db, db:
        return db.execute(query, values).fetchall()


def now() -> int:
    return time.monotonic_ns() // 1_000_000


class Room:
    def __init__(self, key: str, match: rb.AnyMatch, players: list[str], tokens: dict[str, int]):
        self.key, self.players, self.tokens, self.lock = key, players, tokens, Lock()
        self.store(match.resume(now()))

    def store(self, match: rb.AnyMatch) -> None:
        # Only "random" is sure to know every game, so it takes over from those who resign.
        kinds = dict(enumerate(self.players)) | dict.fromkeys(match.resigned, "random")
        bots = {s: rb.bots.make(kind, match.config) for s, kind in kinds.items() if kind != "human"}
        match = rb.bots.play_on(match, bots, Random(), at_ms=now())
        row = self.key, rb.to_json(match.record()), json.dumps([self.players, self.tokens])
        sql("REPLACE INTO matches VALUES (?, ?, ?)", *row)
        self.match = match  # last, so that nobody sees what a crash would lose

    @contextmanager
    def held(self) -> Iterator[None]:
        """One caller at a time, and the clock up to date."""
        with self.lock:
            if self.match.deadline_ms is not None:
                self.store(self.match.tick(now()))
            yield


def keep_time() -> None:
    """One thread ends the turns of every match, even if nobody sends a request."""
    while True:
        time.sleep(0.5)  # a crash refunds the time since the last stored tick
        for room in list(rooms.values()):
            if room.match.deadline_ms is not None:
                try:
                    with room.held():
                        pass
                except Exception:  # such as a locked database; the next pass tries again
                    app.logger.exception("The timer of match %s could not be stored.", room.key)


@app.post("/matches")
def create() -> tuple[Response, int]:
    body = request.json if isinstance(request.json, dict) else abort(400, "Send a JSON object.")
    game = rb.find_game(rb.from_data(str, body.get("game")))
    config = rb.from_data(game.types.config, body.get("options", {}))
    players = list(rb.from_data(tuple[str, ...], body.get("players")))  # "human", or a bot's name
    if len(players) != config.players:
        abort(400, f"These options are for {config.players} players.")
    match = rb.Match.new(config, names=rb.from_data(tuple[str, ...] | None, body.get("names")))
    tokens = {secrets.token_hex(16): seat for seat, kind in enumerate(players) if kind == "human"}
    key = secrets.token_hex(8)
    rooms[key] = Room(key, match, players, tokens)
    return jsonify(id=key, tokens={seat: token for token, seat in tokens.items()}), 201


@app.get("/matches/<key>")
@app.post("/matches/<key>/<any(move, resign):verb>")
def visit(key: str, verb: str | None = None) -> Response:
    room = rooms.get(key) or abort(404, "There is no such match.")
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    if (seat := room.tokens.get(token)) is None and (token or verb):
        abort(403, "That needs the token of a seat in this match.")
    body = request.json if verb == "move" else {}  # read before a slow client can hold the lock
    with room.held():
        match = room.match
        try:
            if seat is not None and verb == "resign":
                room.store(match.resign(seat))
            elif seat is not None and verb == "move":
                if not isinstance(body, dict) or type(revision := body.get("revision")) is not int:
                    abort(400, 'Send {"move": text, "revision": number}.')
                move = match.parse(rb.from_data(str, body.get("move")))
                room.store(match.play(seat, move, at_ms=now(), revision=revision))
        except rb.IllegalAction as refusal:
            abort(409, rb.describe(refusal.violation, names=match.names))
        match = room.match
    return jsonify(
        revision=match.revision,
        view=rb.to_data(match.view(seat)),
        moves=[str(move) for move in match.legal_moves(seat)],
        news=rb.to_data(match.narrate(seat, max(-1, request.args.get("since", -1, type=int)))),
        left_ms=match.deadline_ms and max(0, match.deadline_ms - now()),
        result=rb.to_data(match.result),
    )


@app.errorhandler(HTTPException)
@app.errorhandler(rb.RulebookError)
@app.errorhandler(sqlite3.OperationalError)
def refuse(error: Exception) -> tuple[Response, int]:
    if isinstance(error, HTTPException):
        return jsonify(error=error.description), error.code or 500
    if isinstance(error, sqlite3.OperationalError):
        return jsonify(error=f"Nothing was stored, so try again: {error}."), 503
    return jsonify(error=str(error)), 400


sql("CREATE TABLE IF NOT EXISTS matches (key TEXT PRIMARY KEY, record TEXT, seats TEXT)")
rooms = {  # in memory, so run one process
    key: Room(key, rb.Match.from_record(rb.from_json(rb.Record, record)), *json.loads(seats))
    for key, record, seats in sql("SELECT * FROM matches")
}
Thread(target=keep_time, daemon=True).start()
