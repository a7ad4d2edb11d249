"""`rulebook score`: following a game on a real table. The screen shows what a spectator sees."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from rulebook import AnyMatch, IllegalAction, NotationError, RulebookError
from rulebook._core.secrecy import is_secret
from rulebook._core.text.spelling import normalized
from rulebook._core.text.voice import translatable
from rulebook._match.narration import Narrator
from rulebook.cli._session import Session
from rulebook.cli._setup import Flags, open_match

_COMMANDS: Final = ("undo", "fix ", "rules ", "help", "quit")


def score(flags: Flags) -> None:
    _Score(*open_match(flags, table=True), flags.lang).run()


class _Entry(NamedTuple):
    revision: int
    text: str  # the first thing that a spectator heard of it


class _Score(Session):
    def help(self) -> None:
        also = self.voice.say("Also undo, fix for an earlier entry, rules [WORD], help or quit.")
        self.screen.print(self.voice.paragraph([self.prompts.table_tip, also]), "dim")

    def go_on(self) -> None:
        while True:  # even the last entry can be undone
            match = self.match
            self.screen.board(match.view(None))
            if match.result:
                self.screen.result(match.result)
            self.screen.say("Type {wanted}", wanted=self._expected(match)[0])
            if _secret_is_due(match):
                self.screen.say("Your typing stays hidden.")
            while self.match is match:
                try:
                    self._carry_out(self._read(match))
                except RulebookError as error:
                    self._refuse(error)

    def _expected(self, match: AnyMatch) -> tuple[str, Sequence[str]]:
        if match.result:
            return self.voice.say("undo, or Enter to finish"), []
        return self.prompts.ask_table(match.view(None))

    def _refuse(self, error: RulebookError) -> None:
        if isinstance(error, IllegalAction) and error.violation.code == "match.no-longer-fits":
            # The scorekeeper knows the entries by their numbers, and not by their revisions.
            entries, revision = self._entries(self.match), error.violation.params["revision"]
            n = next(n for n, entry in enumerate(entries, 1) if entry.revision == revision)
            template = translatable("No: entry {n} would no longer fit: {what}")
            self.screen.say(template, "red", n=n, what=entries[n - 1].text)
        else:
            self.screen.refusal(error, self.match.config)

    def _read(self, match: AnyMatch, enter_plays: bool = True) -> str:
        who = self.voice.say("table") if match.to_act is None else self.voice.name(match.to_act)
        words, moves = (
            list(self._expected(match)[1]),
            list(map(str, match.legal_moves(match.to_act))),
        )
        if _secret_is_due(match):
            line = self.keyboard.read(who, shown=lambda _: "") or ""
        else:
            line = self.keyboard.read(who, [*words, *_COMMANDS], shown=self._shown) or ""
        only_move = enter_plays and words == moves and len(moves) == 1
        return line.strip() or (moves[0] if only_move else "")

    def _shown(self, line: str) -> str:
        """What may be echoed of a line. In `fix 4 ayu 2`, the card is left out if it is secret."""
        command, _, rest = normalized(line).partition(" ")
        place, _, entry = rest.partition(" ")
        if not (command == "fix" and entry and self.match.game.has_secrets):
            return line
        revision = self._revision_of(place)
        is_public = revision is not None and not _secret_is_due(self.match.at(revision - 1))
        return line if is_public else f"fix {place} "

    def _revision_of(self, place: str) -> int | None:
        """The entries are numbered from 1 here, since revisions change with every correction."""
        links = enumerate(self.match._history.links(since=0), 1)
        return next((link.revision for n, link in links if str(n) == place), None)

    def _carry_out(self, line: str) -> None:
        match, (command, _, rest) = self.match, normalized(line).partition(" ")
        if normalized(line) == "undo":
            self.keep(match.undo())
            self.screen.say("Taken back: {what}", what=self._entries(match)[-1].text)
        elif command == "fix":
            self._fix(rest)
        elif match.result and not line:
            raise EOFError
        elif (
            line
            and not self.run_command(line)
            and (action := self._confirmed_action(match, line)) is not None
        ):
            seat, is_move = match.to_act, isinstance(action, match.game.types.move)
            if is_move and seat is None:  # the game says better than the match what is due instead
                match.game.apply(match.state, action)
            self.keep(
                match.play(seat, action) if is_move and seat is not None else match.enter(action)
            )
            self.screen.sentences(self.match.narrate(None, match.revision, lang=self.lang))

    def _entries(self, match: AnyMatch) -> list[_Entry]:
        narrator = Narrator(match._history, None, self.voice)
        entries = []
        for link in match._history.links(since=0):
            lines = [*filter(None, narrator.of_events(link)), *narrator.after_events(link)]
            entries.append(_Entry(link.revision, lines[0].text if lines else "-"))
        return entries

    def _fix(self, typed: str) -> None:
        entries, (place, _, line) = self._entries(self.match), typed.partition(" ")
        if (revision := self._revision_of(place)) is None:
            for n, entry in enumerate(entries, 1):
                self.screen.print(f"{n:4}  {entry.text}")
            self.screen.say("Type fix and the number of the entry to correct.", "dim")
            return
        before, index = self.match, int(place) - 1
        if before._history.links(since=0)[index].is_resignation:
            self.screen.say("Only undo takes back a resignation.", "red")
            return
        prompt = self.voice.say("In place of: {what}", what=entries[index].text)
        right = self._ask(before.at(revision - 1), prompt, partial(before.correct, revision), line)
        if right is not None and (corrected := self._with_splits(revision, right)):
            self.keep(corrected)
            new = self._entries(corrected)[index].revision
            self.screen.say("Corrected:")
            told = corrected.narrate(None, new - 1, lang=self.lang)
            self.screen.sentences(line for line in told if line.revision == new)

    def _with_splits(self, revision: int, entry: object) -> AnyMatch | None:
        """The corrected match, or `None` if the scorekeeper leaves a split unchosen."""
        match, choices = self.match, list[object]()
        # In an upgraded record, a resignation may have the revision of the entry before it.
        texts = dict(reversed(self._entries(match)))

        def with_one_more(choice: object) -> object:
            return match.correct(revision, entry, [*choices, choice])

        while waiting := (correction := match.correct(revision, entry, choices)).waiting:
            self.screen.board(waiting.view(None))
            prompt = self.voice.say(
                "The correction changes what could be chosen here, so choose again."
            )
            if (choice := self._ask(waiting, prompt, with_one_more)) is None:
                self.screen.say("Nothing was changed.")
                return None
            choices.append(choice)
        for dropped in correction.dropped:
            self.screen.say("Taken back: {what}", what=texts[dropped.revision])
        return correction.match

    def _ask(
        self, then: AnyMatch, prompt: str, attempt: Callable[[object], object], line: str = ""
    ) -> object:
        """An action in that position which `attempt` accepts, or `None` after an empty line."""
        while True:
            if not line:
                self.screen.print(prompt)
                self.screen.say(
                    "Type {wanted}, or Enter to leave it", wanted=self._expected(then)[0]
                )
                if not (line := self._read(then, enter_plays=False)):
                    return None
            try:
                if (
                    not self.run_command(line)
                    and (action := self._confirmed_action(then, line)) is not None
                ):
                    attempt(action)
                    return action
            except RulebookError as error:
                self._refuse(error)
            line = ""

    def _confirmed_action(self, match: AnyMatch, line: str) -> object:
        """The action, or `None` if the scorekeeper thinks better of it."""
        wanted = self._expected(match)[0]
        try:
            action = self.action(match, line, wanted)
        except NotationError:
            if not _secret_is_due(match):
                raise
            why = self.voice.say("That cannot be read. Type {wanted}.", wanted=wanted)
            raise NotationError(why) from None  # the cause would quote what was typed
        if self.keyboard.is_terminal and (doubt := self.prompts.doubt(action, match.state)):
            self.screen.print(doubt, "yellow")
            answer = self.keyboard.read(self.voice.say("Enter it all the same? Type y or n"))
            return action if normalized(answer or "") in {"y", "yes"} else None
        return action


def _secret_is_due(match: AnyMatch) -> bool:
    game, state = match.game, match.state
    if match.result or not game.has_secrets:
        return False
    due = game.legal_moves(state) or [outcome for outcome, _ in game.chance_outcomes(state)[:1]]
    return any(is_secret(game, state, action) for action in due)
