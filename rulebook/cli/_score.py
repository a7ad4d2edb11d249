"""`rulebook score`: following a game on a real table. The screen shows what a spectator sees."""

from typing import Final

from rulebook import NotationError, RulebookError
from rulebook.cli._session import Session, verbs_of
from rulebook.cli._setup import Flags, open_match

_COMMANDS: Final = ("undo", "rules ", "help", "quit")


def score(flags: Flags) -> None:
    _Score(*open_match(flags, table=True)).run()


class _Score(Session):
    def help(self) -> None:
        self.screen.say(f"{self.prompts.table_tip} Also undo, rules [WORD], help or quit.", "dim")

    def go_on(self) -> None:
        while True:  # even the last entry can be undone
            match = self.match
            self.screen.board(match.view(None))
            moves = [str(move) for move in match.legal_moves(match.to_act)]
            wanted, words = self.prompts.ask_table(match.view(None), moves)
            if match.result:
                self.screen.result(match.result)
                wanted, words = "undo, or Enter to finish", []
            self.screen.say(f"Type {wanted}")
            while self.match is match:
                self._one_line(wanted, list(words), moves)

    def _one_line(self, wanted: str, words: list[str], moves: list[str]) -> None:
        match, private = self.match, self._secret_is_due()
        who = "table" if match.to_act is None else match.names[match.to_act]
        line = (self.keyboard.read(who, [*words, *_COMMANDS], private=private) or "").strip()
        if not line and words == moves and len(moves) == 1:
            line = moves[0]
        try:
            if line.lower() == "undo":
                self.keep(match.undo())
                self.screen.say("Taken back.")
            elif match.result and not line:
                raise EOFError
            elif line and not self.obeys(line):
                self._enter(line, wanted)
        except RulebookError as error:
            if private and isinstance(error, NotationError):  # it would quote what was typed
                self.screen.say(f"That cannot be read. Type {wanted}.", "red")
            else:
                self.screen.refusal(error, match.game.rules)

    def _secret_is_due(self) -> bool:
        game, state = self.match.game, self.match.state
        steps = (game.step(state, outcome) for outcome, _ in game.chance_outcomes(state)[:1])
        return any(game.event_for(event, None) != event for step in steps for event in step.events)

    def _enter(self, line: str, wanted: str) -> None:
        match, seat = self.match, self.match.to_act
        moves = match.legal_moves(seat)
        due = moves or [outcome for outcome, _ in match.game.chance_outcomes(match.state)]
        line = self.prompts.expand(line, [str(move) for move in moves])
        action = self.action(line, [*verbs_of(due), *self.prompts.table_verbs], wanted)
        is_move = isinstance(action, match.game.types.move)
        if is_move and seat is None:  # the game says better than the match what is due instead
            match.game.apply(match.state, action)
        self.keep(match.play(seat, action) if is_move and seat is not None else match.enter(action))
        self.screen.events(self.match.history(None, match.revision))
