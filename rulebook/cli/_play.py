"""`rulebook play`: people at one keyboard, and bots."""

import time
from functools import partial
from typing import Final

from rulebook import AnyMatch, RulebookError, bots
from rulebook._core.extras.bots import PACE_MS
from rulebook._core.text.spelling import normalized
from rulebook.bots._chances import is_solo, judge_of_moves, means
from rulebook.bots._play_on import moves_of_bots, rng_at
from rulebook.cli._save import SaveFile
from rulebook.cli._screen import percent
from rulebook.cli._session import Session
from rulebook.cli._setup import Flags, bot_called, open_match
from rulebook.extras import BotSettings

_PAUSE_S: Final = 0.3  # so that a bot's moves can be followed
_HINTS: Final = 3
_COMMANDS: Final = ("hint", "rules ", "help", "quit")


def play(flags: Flags) -> None:
    _Play(*open_match(flags, table=False), flags.lang).run()


class _Clock:
    """Real time, which stands still while the bots play."""

    def __init__(self) -> None:
        self.set(0)

    def set(self, now_ms: int) -> None:
        self._origin = time.monotonic() - now_ms / 1000

    @property
    def now_ms(self) -> int:
        return round((time.monotonic() - self._origin) * 1000)


class _Play(Session):
    def __init__(self, match: AnyMatch, file: SaveFile, lang: str) -> None:
        super().__init__(match.resume(0), file, lang)
        self._bots = {
            seat: bots.make(kind, match.config, pace_ms=PACE_MS)
            for seat, name in enumerate(match.names)
            if (kind := bot_called(name) or (seat in match.resigned and "master"))
        }
        self._master = bots.make("master", match.config)
        self._people = [seat for seat in range(len(match.names)) if seat not in self._bots]
        self._clock = _Clock()
        self._rng_for = partial(
            rng_at, match._history.setup.seed
        )  # so that a seed repeats the bots too
        self._hides_screen = (
            len(self._people) > 1 and match.game.has_secrets and self.keyboard.is_terminal
        )
        # Whose secrets the screen may show, and up to which revision each has been told.
        self._viewer = self._people[0] if len(self._people) == 1 else None
        last_moves = {played.seat: played.revision for played in match.moves}
        self._told: dict[int | None, int] = {n: last_moves.get(n, 0) for n in self._people}
        self._told[None] = min(self._told.values(), default=match.revision)
        self._on_screen: set[tuple[int, str]] = set()

    def help(self) -> None:
        voice = self.voice
        seats = (
            voice.say("{name} (bot)", name=name) if seat in self._bots else name
            for seat, name in enumerate(voice.names)
        )
        self.screen.say("Playing: {players}.", players=voice.listed(seats))
        self.screen.say("Type a move (Tab completes it), hint, rules [WORD], help or quit.", "dim")
        if self.prompts.tip:
            self.screen.print(self.prompts.tip, "dim")
        if self.match.realtime and self._bots:
            pace = PACE_MS // 1000
            self.screen.say("Bots take {n} s over each roll, shown faster here.", "dim", n=pace)

    def go_on(self) -> None:
        while (seat := self.match.to_act) is not None:
            if seat in self._bots:
                self._bot_moves(seat)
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
        return (
            self.match if self.match.to_act in self._bots else self.match.tick(self._clock.now_ms)
        )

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

    def _bot_moves(self, seat: int) -> None:
        match = next(moves_of_bots(self.match, self._bots, self._rng_for, None))
        # The seed repeats a bot's moves, so a save in the middle of its turn would keep nothing.
        if match.to_act == seat and match.game.turn(match.state) == match.game.turn(
            self.match.state
        ):
            self.match = match
        else:
            self.keep(match)
        if self.keyboard.is_terminal:
            time.sleep(_PAUSE_S)
        self._clock.set(match._clock.now_ms or 0)

    def _person_moves(self, seat: int) -> None:
        moves = self.match.legal_moves(seat)
        self.screen.board(self.match.view(seat))
        self.screen.say("Moves: {moves}", moves=self.prompts.offer(moves, self.match.view(seat)))
        revision = self.match.revision
        while self.match.revision == revision:
            deadline_ms = self.match.deadline_ms
            seconds = (
                None if deadline_ms is None else max(deadline_ms - self._clock.now_ms, 0) / 1000
            )
            line = self.keyboard.read(
                self.voice.name(seat), [*map(str, moves), *_COMMANDS], seconds=seconds
            )
            now_ms = self._clock.now_ms
            ticked = self.match.tick(now_ms)
            if ticked.revision != revision:
                self.keep(ticked)
                self.keyboard.drop_typeahead()
            elif line is not None:
                self.match = ticked
                try:
                    self._carry_out(line.strip(), seat, moves, now_ms)
                except RulebookError as error:
                    self.screen.refusal(error, self.match.config)

    def _hint(self, view: object, moves: tuple[object, ...]) -> None:
        match, say = self.match, self.voice.say
        best = self._master(view, moves, self._rng_for(match))
        self.screen.say("The master would play: {move}", "green", move=self.screen.words(best))
        judge = judge_of_moves(match.config, BotSettings())
        worth = means(judge(view, self._rng_for(match)))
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
            self._hint(self.match.view(seat), moves)
        elif not self.run_command(line) and (line or len(moves) == 1):
            wanted = self.prompts.offer(moves, self.match.view(seat))
            move = self.action(self.match, line, wanted) if line else moves[0]
            self.keep(self.match.play(seat, move, at_ms=now_ms))
