"""A front-end for any installed game, played with the mouse. It needs the package `textual`.

Run it as `python clickable.py GAME PLAYER...`. A player is a person's name, or `bot`.
"""

import asyncio
import sys
import time
from contextlib import suppress

from rich.text import Text
from textual import events, work
from textual.app import App, ComposeResult
from textual.containers import Container, ItemGrid
from textual.widgets import Button, Log, Static

from rulebook import Choice, IllegalAction, Match, Piece, Place, Room, Scene, find_game

CELL_WIDTH, CELL_HEIGHT = 7, 2  # of the scene's grid, in characters


class Item(Static):
    """A place or a piece. Its `name` is its id in the scene."""

    def on_click(self, event: events.Click) -> None:
        # A click on a piece that cannot be picked goes on to the place that holds it.
        if isinstance(self.app, Table) and self.app.pick(str(self.name)):
            event.stop()


class Table(App[None]):
    CSS = """
    #board > Item { position: absolute; layout: horizontal; }
    Item > * { width: auto; max-width: 14; height: 100%; margin-right: 1; color: auto; }
    .tall > Item { margin: 0; }
    .tall > .caption { dock: top; height: 1; }
    .pickable { tint: yellow 35%; }
    .picked { text-style: reverse; }
    Log { dock: right; width: 44; }
    """

    def __init__(self, room: Room, pause: float = 0.4) -> None:
        super().__init__()
        self.room, self.pause = room, pause
        people = [seat for seat in range(len(room.match.names)) if seat not in room.bots]
        # Whose secrets are on the screen. None is a spectator.
        self.viewer = people[0] if len(people) == 1 else None
        self.shown = 0  # the revision that the screen has reached
        self.choices: tuple[Choice[str], ...] = ()
        self.picked: set[str] = set()

    def compose(self) -> ComposeResult:
        yield from (
            Log(),
            Static(id="status"),
            Container(id="board"),
            ItemGrid(min_column_width=24),
        )

    def on_mount(self) -> None:
        self.set_interval(1, self.tick)
        self.go_on()

    def tick(self) -> None:
        if self.choices and self.room.wake_ms is not None:
            self.room = self.room.advance(now_ms())
            if self.room.match.revision == self.shown:
                self.query_one("#status", Static).update(heading(self.scene()))
            else:
                self.go_on()

    def scene(self) -> Scene[str]:
        return self.room.update(self.viewer, self.shown, at_ms=now_ms()).scene

    @work(exclusive=True)
    async def go_on(self) -> None:
        """Show what has happened, and let the bots move until a person has to."""
        self.choices, self.picked = (), set()
        await self.animate_news()
        while (seat := self.room.match.to_act) in self.room.bots:
            self.room = await asyncio.to_thread(self.room.advance, now_ms())
            await self.animate_news()
        if seat is None or seat == self.viewer:
            await self.draw(self.scene())
            return
        self.viewer = None  # hide the last player's secrets while the device is passed on
        self.query_one(Log).clear()
        await self.draw(scene := self.scene())
        name = Text(f"I am {scene.names[seat]}")
        await self.query_one(ItemGrid).mount(Button(name, id="hand-over"))

    async def animate_news(self) -> None:
        update = self.room.update(self.viewer, self.shown, at_ms=now_ms(), frames=True)
        for frame in update.frames:
            self.query_one(Log).write_line(frame.text)
            await self.draw(frame.scene)
            await asyncio.sleep(self.pause if frame.touched else 0)
        self.shown = update.revision
        self.room = self.room.resume(now_ms())  # the animation takes none of a timed turn

    async def draw(self, scene: Scene[str]) -> None:
        async with self.query_one("#board").batch():
            self.query_one("#status", Static).update(heading(scene))
            await self.query("#board > Item, Button").remove()
            await self.query_one("#board").mount_all(self.place(at, scene) for at in scene.places)
            await self.query_one(ItemGrid).mount_all(
                Button(Text(choice.label), name=choice.move, compact=True)
                for choice in scene.choices
                if not choice.pick or set(choice.pick) == self.picked
            )
        self.choices = scene.choices

    def place(self, place: Place, scene: Scene[object]) -> Item:
        pieces = [self.item(p, words(p), scene) for p in scene.pieces if p.place == place.id]
        item = self.item(place, "", scene)
        item.set_class(place.height > 1 and bool(place.text), "tall")
        caption = Static(Text(place.text), classes="caption")
        for child in [caption, *pieces] if place.text else pieces:
            item.compose_add_child(child)
        item.styles.offset = (place.x * CELL_WIDTH, place.y * CELL_HEIGHT)
        item.styles.width = place.width * CELL_WIDTH - 1
        item.styles.height = place.height * CELL_HEIGHT
        return item

    def item(self, thing: Place | Piece, text: str, scene: Scene[object]) -> Item:
        item = Item(Text(text), name=thing.id)
        item.tooltip = Text(thing.label)
        item.styles.background = thing.colour or scene.colour
        item.set_class(any(thing.id in choice.pick for choice in scene.choices), "pickable")
        item.set_class(thing.id in self.picked, "picked")
        return item

    def pick(self, name: str) -> bool:
        """If one id decides the move, play it. Otherwise select it, for a button to confirm."""
        fitting = [choice for choice in self.choices if name in choice.pick]
        if len(fitting) == 1 and len(fitting[0].pick) == 1:
            self.play(fitting[0].move)
        elif fitting:
            self.picked ^= {name}
            self.run_worker(self.draw(self.scene()), exclusive=True)
        return bool(fitting)

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "hand-over":
            self.viewer = self.room.match.to_act
            update = self.room.update(self.viewer, at_ms=now_ms())
            self.query_one(Log).write_lines(line.text for line in update.lines[-30:])
            await self.draw(update.scene)
        elif self.choices:
            self.play(str(event.button.name))

    def play(self, move: str) -> None:
        assert self.viewer is not None
        with suppress(IllegalAction):  # time has just run out, and `tick` will end the turn
            self.room = self.room.play(self.viewer, move, revision=self.shown, at_ms=now_ms())
            self.choices = ()
            self.go_on()


def words(piece: Piece) -> str:
    if piece.face is None:
        shown = piece.back or piece.text
        return f" {shown} " if shown else "■"
    return piece.label if piece.points is None else f"{piece.label} ({piece.points})"


def heading(scene: Scene[object]) -> Text:
    top = [scene.status, scene.progress, scene.countdown.label if scene.countdown else ""]
    sheet = [f"{name:<12.12}" + "".join(f"{x:>6}" for x in row) for name, *row in scene.sheet]
    return Text("\n".join(["   ".join(top), *sheet, "" if scene.pieces else scene.description]))


def now_ms() -> int:
    return time.monotonic_ns() // 1_000_000


if __name__ == "__main__":
    game, *players = sys.argv[1:]
    config = find_game(game).types.config()
    if config.game.seats(config) != len(players):
        config = config.replace(players=len(players))
    bots = {seat: "master" for seat, name in enumerate(players) if name == "bot"}
    Table(Room.new(Match.new(config, names=players), bots, at_ms=now_ms(), pause_ms=0)).run()
