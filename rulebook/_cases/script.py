"""Playing the script of a short case."""

from rulebook._cases.case import Case
from rulebook._core.config import configure
from rulebook._core.errors import RulebookError
from rulebook._core.game import SomeGame
from rulebook.extras import Script


def play_script(game: SomeGame, script: Script) -> Case:
    case = Case.start(configure(game.types.config, script.options))
    for text in filter(None, map(str.strip, script.actions.split(";"))):
        action = game.parse_action(text.removeprefix("!"))
        if not text.startswith("!"):
            case.play(action)
        elif violation := game.check(case.now.state, action):
            case.now.refused[str(action)] = violation
        else:
            raise RulebookError(f"the case {script.name!r} expects {action} to be refused")
    return case
