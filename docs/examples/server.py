"""Host any installed game over websockets. Run it as one process: `uvicorn server:app`."""

import asyncio
import json
import logging
import os
import secrets
import sqlite3
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from functools import partial
from hashlib import sha256

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

import rulebook as rb

DATABASE = os.environ.get("DATABASE", "rooms.db")


def sql(query: str, *values: str) -> list[tuple[str, str, str]]:
    with closing(sqlite3.connect(DATABASE)) as db, db:
        return db.execute(query, values).fetchall()


def now() -> int:
    return time.monotonic_ns() // 1_000_000


def digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Hosted:
    def __init__(self, key: str, room: rb.Room, seats: dict[str, int]) -> None:
        self.key, self.room, self.seats, self.changed = key, room, seats, asyncio.Condition()
        self.timer = asyncio.create_task(self.keep_time())

    async def change(self, step: Callable[[rb.Room], rb.Room]) -> None:
        async with self.changed:
            room = await asyncio.to_thread(step, self.room)  # a bot may think for a while
            row = self.key, rb.to_json(room), json.dumps(self.seats)
            await asyncio.to_thread(sql, "REPLACE INTO rooms VALUES (?, ?, ?)", *row)
            self.room = room  # last, so that nobody sees what a crash would lose
            self.changed.notify_all()

    async def a_change_from(self, room: rb.Room) -> None:
        async with self.changed:
            await self.changed.wait_for(lambda: self.room is not room)

    async def keep_time(self) -> None:
        while not (room := self.room).match.result:
            wait = None if room.wake_ms is None else (room.wake_ms - now()) / 1000
            try:
                await asyncio.wait_for(self.a_change_from(room), wait)
            except TimeoutError:
                try:
                    await self.change(lambda room: room.advance(now()))
                except sqlite3.OperationalError:  # nothing has changed, so try again
                    await asyncio.sleep(1)

    async def send_updates(self, socket: WebSocket, seat: int | None, since: int) -> None:
        while True:
            room = self.room
            await socket.send_text(rb.to_json(room.update(seat, since, at_ms=now())))
            since = room.match.revision
            await self.a_change_from(room)


async def create(request: Request) -> JSONResponse:
    game = rb.find_game(request.path_params["game"])
    config = rb.from_json(game.types.config, await request.body())
    match = rb.Match.new(config, names=request.query_params.getlist("name") or None)
    if len(seated := request.query_params.getlist("bot")) not in {0, config.players}:
        raise rb.ConfigError(f"there are {config.players} players, so give that many bots or none")
    bots = {seat: bot for seat, bot in enumerate(seated) if bot}
    room, key = rb.Room.new(match, bots, at_ms=now()), secrets.token_hex(8)
    tokens = {seat: secrets.token_hex(16) for seat in range(len(match.names)) if seat not in bots}
    rooms[key] = Hosted(key, room, {digest(token): seat for seat, token in tokens.items()})
    await rooms[key].change(lambda room: room)
    return JSONResponse({"room": key, "tokens": tokens})


async def visit(socket: WebSocket) -> None:
    if (hosted := rooms.get(socket.path_params["key"])) is None:
        await socket.close()
        return
    await socket.accept()
    seat, sender = None, None
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        text = message.get("text") or ""  # a binary message is refused like an empty one
        try:
            if sender is None:
                token, since = rb.from_json(tuple[str | None, int], text)
                if token is not None and (seat := hosted.seats.get(digest(token))) is None:
                    raise rb.RulebookError("that token has no seat in this room")
                sender = asyncio.create_task(hosted.send_updates(socket, seat, max(since, -1)))
            elif seat is None:
                raise rb.RulebookError("a spectator can only watch")
            elif text == "resign":
                await hosted.change(partial(rb.Room.resign, seat=seat, at_ms=now()))
            else:
                move, revision = rb.from_json(tuple[str, int], text)
                play = partial(rb.Room.play, seat=seat, text=move, revision=revision, at_ms=now())
                await hosted.change(play)
        except (rb.RulebookError, sqlite3.OperationalError) as error:
            await socket.send_json({"error": str(error)})
    if sender:
        sender.cancel()


@asynccontextmanager
async def lifespan(app: Starlette) -> AsyncIterator[None]:
    os.close(os.open(DATABASE, os.O_CREAT, 0o600))  # a saved room has every secret
    sql("CREATE TABLE IF NOT EXISTS rooms (key TEXT PRIMARY KEY, room TEXT, seats TEXT)")
    for key, saved, seats in sql("SELECT * FROM rooms"):
        try:
            rooms[key] = Hosted(key, rb.from_json(rb.Room, saved).resume(now()), json.loads(seats))
        except rb.RulebookError as error:  # its game may no longer be installed
            logging.warning("room %s stays closed: %s", key, error)
    yield


rooms: dict[str, Hosted] = {}
app = Starlette(
    routes=[Route("/new/{game}", create, methods=["POST"]), WebSocketRoute("/rooms/{key}", visit)],
    exception_handlers={rb.RulebookError: lambda _, why: JSONResponse({"error": str(why)}, 400)},
    lifespan=lifespan,
)
