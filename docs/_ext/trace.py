"""Where each rule is decided and where it is tested, read from the source. The docs link by it."""

import ast
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
RULE_ID = re.compile(r"(?<![\w.])(?:fish|ukai)\.[a-z][a-z-]*[a-z](?![\w(])")


class Place(NamedTuple):
    path: str
    name: str
    line: int


def examples():
    """The tests marked with each rule id."""
    found = defaultdict(list)
    for path in sorted((ROOT / "tests").rglob("test_*.py")):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            for mark in getattr(node, "decorator_list", ()):
                if re.match(r"(pytest\.mark\.)?rule\(['\"]", ast.unparse(mark)):
                    place = Place(path.relative_to(ROOT).as_posix(), node.name, mark.lineno)
                    for rule in mark.args:
                        found[rule.value].append(place)
    return found


def code(game):
    """The places that name each rule, in a comment or by the code of one of its refusals."""
    found = defaultdict(list)
    for path in sorted((ROOT / "rulebook" / game.name.replace("-", "_")).glob("*.py")):
        if path.stem in {"_rules", "_messages", "_events"}:
            continue
        source = path.read_text(encoding="utf-8")
        functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
        for number, line in enumerate(source.splitlines(), 1):
            codes = (
                re.findall(r'"([a-z-]+)"', line) if "refuse(" in line or "code =" in line else ()
            )
            rules = [game.messages[code].rule for code in codes if code in game.messages]
            inside = [f.name for f in functions if f.lineno <= number <= f.end_lineno]
            place = Place(path.relative_to(ROOT).as_posix(), (inside or [path.name])[0], number)
            for rule in RULE_ID.findall(line) + rules:
                if place[:2] not in [known[:2] for known in found[rule]]:
                    found[rule].append(place)
    return found
