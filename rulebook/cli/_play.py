"""`rulebook play`: people at one keyboard, and bots."""

import time
from typing import Final

from rulebook import AnyMatch, Room, RulebookError, bots
from rulebook._core.extras.bots import PACE_MS
from rulebook._core.text.spelling import normalized
from rulebook.bots._chances import is_solo, judge_of_moves, means
from rulebook.bots._play_on import rng_at
from rulebook.cli._save import SaveFile
from rulebook.cli._screen import percent
from rulebook.cli._session import Session
from rulebook.cli._setup import Flags, bot_called, open_match
from rulebook.extras import BotSettings

_PAUSE_MS: Final = 300
_HINTS: Final = 3
_COMMANDS: Final = ("hint", "rules ", "help", "quit")


def play(flags: Flags) -> None:
    _Play(*open_match(flags, table=False), flags.lang).run()


def _now_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class _Play(Session):
    def __init__(self, match: AnyMatch, file: SaveFile, lang: str) -> None:
        super().__init__(match, file, lang)
        seats = {seat: kind for seat, name in enumerate(match.names) if (kind := bot_called(name))}
        pause_ms = _PAUSE_MS if self.keyboard.is_terminal else 0
        self._room = Room.new(match, seats, at_ms=_now_ms(), pause_ms=pause_ms)
        people = [seat for seat in range(len(match.names)) if seat not in self._room.bots]
        self._hides_screen = (
            len(people) > 1 and match.game.has_secrets and self.keyboard.is_terminal
        )
        # Whose secrets the screen may show, and up to which revision each has been told.
        self._viewer = people[0] if len(people) == 1 else None
        last_moves = {played.seat: played.revision for played in match.moves}
        self._told: dict[int | None, int] = {n: last_moves.get(n, 0) for n in people}
        self._told[None] = min(self._told.values(), default=match.revision)
        self._on_screen: set[tuple[int, str]] = set()

    def help(self) -> None:
        voice = self.voice
        seats = (
            voice.say("{name} (bot)", name=name) if seat in self._room.bots else name
            for seat, name in enumerate(voice.names)
        )
        self.screen.say("Playing: {players}.", players=voice.listed(seats))
        self.screen.say("Type a move (Tab completes it), hint, rules [WORD], help or quit.", "dim")
        if self.prompts.tip:
            self.screen.print(self.prompts.tip, "dim")
        if self.match.realtime and self._room.bots:
            pace = PACE_MS // 1000
            self.screen.say("Bots take {n} s over each roll, shown faster here.", "dim", n=pace)

    def go_on(self) -> None:
        while (seat := self.match.to_act) is not None:
            if seat in self._room.bots:
                self._bot_moves()
            else:
                self._hand_over(seat)
                self._person_moves(seat)
            self._tell()
        self.screen.board(self.match.view(None))
        assert self.match.result
        self.screen.result(self.match.result)

    def on_leaving(self) -> AnyMatch:
        if self._hides_screen:
            self.screen.wipe()
        return self._room.match.tick(_now_ms())

    def _keep(self, room: Room) -> None:
        self._room = room
        self.keep(room.match)

    def _tell(self) -> None:
        told = self.match.narrate(self._viewer, self._told[self._viewer], lang=self.lang)
        self.screen.sentences(
            line for line in told if (line.revision, line.text) not in self._on_screen
        )
        self._on_screen.update((line.revision, line.text) for line in told)
        self._told[self._viewer] = self.match.revision

    def _hand_over(self, seat: int) -> None:
        if self._hides_screen and seat != self._viewer:
            if self._viewer is not None:
                self.keyboard.drop_typeahead()
                self.keyboard.read(self.voice.say("Press Enter to hide this screen"))
            self.screen.wipe()
            self._on_screen.clear()
            self.keyboard.drop_typeahead()
            self.keyboard.read(
                self.voice.say(
                    "{name}, take the keyboard and press Enter", name=self.voice.name(seat)
                )
            )
        self._viewer = seat
        self._tell()

    def _bot_moves(self) -> None:
        time.sleep(max((self._room.wake_ms or 0) - _now_ms(), 0) / 1000)
        self._room = self._room.advance(_now_ms())
        match, turn = self._room.match, self.match.game.turn
        # The seed repeats a bot's moves, so a save in the middle of its turn would keep nothing.
        if match.to_act == self.match.to_act and turn(match.state) == turn(self.match.state):
            self.match = match
        else:
            self.keep(match)

    def _person_moves(self, seat: int) -> None:
        moves = self.match.legal_moves(seat)
        self.screen.board(self.match.view(seat))
        self.screen.say("Moves: {moves}", moves=self.prompts.offer(moves, self.match.view(seat)))
        revision = self.match.revision
        while self.match.revision == revision:
            deadline_ms = self._room.match.deadline_ms
            seconds = None if deadline_ms is None else max(deadline_ms - _now_ms(), 0) / 1000
            words = [*map(str, moves), *_COMMANDS]
            line = self.keyboard.read(self.voice.name(seat), words, seconds=seconds)
            now_ms = _now_ms()
            self._room = self._room.advance(now_ms)
            if self._room.match.revision != revision:
                self._keep(self._room)
                self.keyboard.drop_typeahead()
            elif line is not None:
                try:
                    self._carry_out(line.strip(), seat, moves, now_ms)
                except RulebookError as error:
                    self.screen.refusal(error, self.match.config)

    def _hint(self, view: object, moves: tuple[object, ...]) -> None:
        match, say, seed = self.match, self.voice.say, self.match.record().seed
        best = bots.make("master", match.config)(view, moves, rng_at(seed, match))
        self.screen.say("The master would play: {move}", "green", move=self.screen.words(best))
        judge = judge_of_moves(match.config, BotSettings())
        worth = means(judge(view, rng_at(seed, match)))
        for move in sorted(moves, key=lambda move: (move != best, -worth[move]))[:_HINTS]:
            words = self.screen.words(move)
            if is_solo(match.config):
                points = format(worth[move], ".1f")
                line = say(
                    "{move}: a final score of {points} on average", move=words, points=points
                )
            else:
                line = say("{move}: {chance} to win", move=words, chance=percent(worth[move]))
            self.screen.print(f"  {line}", "dim")

    def _carry_out(self, line: str, seat: int, moves: tuple[object, ...], now_ms: int) -> None:
        if normalized(line) == "hint":
            self._hint(self._room.match.view(seat), moves)
        elif not self.run_command(line) and (line or len(moves) == 1):
            wanted = self.prompts.offer(moves, self.match.view(seat))
            move = self.action(self.match, line, wanted) if line else moves[0]
            self._keep(self._room.play(seat, str(move), revision=self.match.revision, at_ms=now_ms))
