"""Choosing a game's cases, and writing each as one line of JSON."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import cycle, islice
from typing import Final

from rulebook._cases.case import Case, Moment
from rulebook._cases.explore import Explorer
from rulebook._cases.script import play_script
from rulebook._core.config import SomeConfig, configure, options_of
from rulebook._core.errors import RulebookError
from rulebook._core.game import SomeGame
from rulebook._json.encoding import to_data

MOST_BYTES: Final = 950_000
_MOST_GAMES: Final = 200
# Odds and views are large, so a whole game has fewer of them than a short case.
_MOST_OUTCOMES_IN_A_SHORT_CASE: Final = 1000
_MOST_OUTCOMES_IN_A_GAME: Final = 6
_GAMES_FOR_EACH_WITH_VIEWS: Final = 4


def export_cases(game: SomeGame) -> str:
    """The short cases in the order of the rules, and then as many whole games as will fit."""
    writer = _Writer(game)
    short = {rule.id: list[str]() for rule in game.rules}
    for script in game.teaching().scripts():
        line = writer.short_case(play_script(game, script), script.rule, script.name)
        short[script.rule].append(line)

    room = MOST_BYTES - sum(len(line) for lines in short.values() for line in lines)
    games, whole = list[Case](), list[str]()
    for case in _different_games(game):
        line = writer.whole_game(case, len(whole) + 1)
        # The short cases that are still to be cut from the games need room too.
        if len(line) > room - (0 if all(short.values()) else MOST_BYTES // 10):
            break
        room -= len(line)
        games.append(case)
        whole.append(line)

    for rule, lines in short.items():
        if not lines and (start := _shortest_start(games, rule)):
            line = writer.short_case(start, rule, "first use")
            if len(line) <= room:
                room -= len(line)
                lines.append(line)
    return "".join([*(line for lines in short.values() for line in lines), *whole])


def _different_games(game: SomeGame) -> Iterator[Case]:
    explorer, played = Explorer(game), set[object]()
    for config in islice(cycle(explorer.configs()), _MOST_GAMES):
        case = explorer.play(config)
        key = (config, *(moment.action for moment in case.moments))
        if key not in played:
            played.add(key)
            yield case


def _shortest_start(games: Sequence[Case], rule: str) -> Case | None:
    """The shortest beginning of any game that names the rule."""
    starts = []
    for case in games:
        for length, moment in enumerate(case.moments, 1):
            if rule in case.rules_named_in(moment):
                starts.append(Case(case.config, case.moments[:length]))
                break
    return min(starts, key=lambda start: len(start.moments), default=None)


class _Writer:
    """Writes the lines of one file. Each table of odds is written only the first time."""

    def __init__(self, game: SomeGame) -> None:
        self._game = game
        self._odds_written: set[object] = set()

    def short_case(self, case: Case, rule: str, name: str) -> str:
        steps = [self._step(moment, _MOST_OUTCOMES_IN_A_SHORT_CASE) for moment in case.moments]
        steps[-1]["views"] = self._views(case)
        words = "-".join(re.findall(r"\w+", name.lower()))
        return _line(f"{rule}/{words}", [rule], case.config, steps)

    def whole_game(self, case: Case, number: int) -> str:
        steps = [self._step(moment, _MOST_OUTCOMES_IN_A_GAME) for moment in case.moments]
        if number % _GAMES_FOR_EACH_WITH_VIEWS == 0:
            steps[-1]["views"] = self._views(case)
        named = {rule for moment in case.moments for rule in case.rules_named_in(moment)}
        rules = [rule.id for rule in self._game.rules if rule.id in named]
        return _line(f"game/{number}", rules, case.config, steps)

    def _step(self, moment: Moment, most_outcomes: int) -> dict[str, object]:
        game, state = self._game, moment.state
        step: dict[str, object] = {
            "action": None if moment.action is None else str(moment.action),
            "to_act": game.to_act(state),
            "moves": [str(move) for move in game.legal_moves(state)],
            "scores": game.scores(state),
        }
        odds = game.chance_outcomes(state)
        if 0 < len(odds) <= most_outcomes and odds not in self._odds_written:
            self._odds_written.add(odds)
            step["odds"] = {str(outcome): weight for outcome, weight in odds}
        if moment.refused:
            step["refused"] = {text: violation.code for text, violation in moment.refused.items()}
        if result := game.result(state):
            step["winners"] = result.winners
        return step

    def _views(self, case: Case) -> dict[str, object]:
        """What each seat and a spectator see at the end. Without secrets, one view will do."""
        game = self._game
        seats = range(game.seats(case.config)) if game.has_secrets else ()
        viewers = {str(seat): seat for seat in seats} | {"spectator": None}
        views = {name: to_data(game.view(case.now.state, seat)) for name, seat in viewers.items()}
        for view in views.values():
            if isinstance(view, dict):
                view.pop("config", None)  # the case has it already
                view.pop("resigned", None)  # resigning is no part of a game's rules
        return dict(views)


def _line(name: str, rules: list[str], config: SomeConfig, steps: list[dict[str, object]]) -> str:
    case = {"id": name, "rules": rules, "config": to_data(_changed_options(config)), "steps": steps}
    return json.dumps(case, separators=(",", ":")) + "\n"


def _changed_options(config: SomeConfig) -> Mapping[str, object]:
    """The options that cannot be left out. A default may depend on another option."""
    options = options_of(config)
    for name in reversed(list(options)):
        others = {other: value for other, value in options.items() if other != name}
        with suppress(RulebookError):  # the other options may not fit this one's default
            if configure(type(config), others) == config:
                options = others
    return options
