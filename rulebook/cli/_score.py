"""`rulebook score`: following a game on a real table. The screen shows what a spectator sees."""

from typing import Final

from rulebook import NotationError, RulebookError
from rulebook._kernel.typed import folded
from rulebook.cli._session import Session
from rulebook.cli._setup import Flags, open_match

_COMMANDS: Final = ("undo", "rules ", "help", "quit")


def score(flags: Flags) -> None:
    _Score(*open_match(flags, table=True), flags.lang).run()


class _Score(Session):
    def help(self) -> None:
        also = self.voice.say("Also undo, rules [WORD], help or quit.")
        self.screen.print(self.voice.paragraph([self.prompts.table_tip, also]), "dim")

    def go_on(self) -> None:
        while True:  # even the last entry can be undone
            match = self.match
            self.screen.board(match.view(None))
            moves = match.legal_moves(match.to_act)
            wanted, words = self.prompts.ask_table(match.view(None), moves)
            if match.result:
                self.screen.result(match.result)
                wanted, words = self.voice.say("undo, or Enter to finish"), []
            self.screen.say("Type {wanted}", wanted=wanted)
            while self.match is match:
                self._one_line(wanted, list(words), list(map(str, moves)))

    def _one_line(self, wanted: str, words: list[str], moves: list[str]) -> None:
        match, private = self.match, self._secret_is_due()
        who = self.voice.say("table") if match.to_act is None else self.voice.name(match.to_act)
        line = (self.keyboard.read(who, [*words, *_COMMANDS], private=private) or "").strip()
        if not line and words == moves and len(moves) == 1:
            line = moves[0]
        try:
            if folded(line) == "undo":
                self.keep(match.undo())
                self.screen.say("Taken back.")
            elif match.result and not line:
                raise EOFError
            elif line and not self.obeys(line):
                self._enter(line, wanted)
        except RulebookError as error:
            if private and isinstance(error, NotationError):  # it would quote what was typed
                self.screen.say("That cannot be read. Type {wanted}.", "red", wanted=wanted)
            else:
                self.screen.refusal(error)

    def _secret_is_due(self) -> bool:
        game, state = self.match.game, self.match.state
        steps = (game.step(state, outcome) for outcome, _ in game.chance_outcomes(state)[:1])
        return any(game.event_for(event, None) != event for step in steps for event in step.events)

    def _enter(self, line: str, wanted: str) -> None:
        match, seat = self.match, self.match.to_act
        action = self.action(line, wanted)
        is_move = isinstance(action, match.game.types.move)
        if is_move and seat is None:  # the game says better than the match what is due instead
            match.game.apply(match.state, action)
        self.keep(match.play(seat, action) if is_move and seat is not None else match.enter(action))
        told = self.match.narrate(None, match.revision, lang=self.lang)
        self.screen.sentences(told)
