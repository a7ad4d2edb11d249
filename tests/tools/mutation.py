"""Mutation testing, which takes about 50 minutes on two cores: python -m tests.tools.mutation

It fails if too few mutants are killed, or unless the survivors are exactly those that
equivalent_mutants.toml lists, and those that differ only in what a type checker reads.
A later run tries only unlisted survivors and changed functions; delete mutants/ to start afresh.
"""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections import Counter
from functools import cache
from itertools import takewhile
from operator import eq

from docs._ext.trace import ROOT

TARGET = 0.97
REASONS = tomllib.loads((ROOT / "tests" / "tools" / "equivalent_mutants.toml").read_text("utf-8"))
LISTED = Counter(mutant for group in REASONS["equivalent"] for mutant in group["mutants"])
# mutmut's exit codes for a failed test, a crash of pytest, and a loop that had to be stopped.
KILLED = {1, 3, 24, -24, 36, 152, 255}


class WithoutHints(ast.NodeTransformer):
    """Erases the type in a `cast`, and each `assert_never`, which is never reached."""

    def visit_Match(self, node):
        node.cases = [each for each in node.cases if "assert_never(" not in ast.unparse(each)[:30]]
        return self.generic_visit(node)

    def visit_Call(self, node):
        arguments = {"cast": 2, "assert_never": 1}.get(getattr(node.func, "id", None))
        if arguments == len(node.args):
            node.args[0] = ast.Constant(...)
        return self.generic_visit(node)


def shared(one, other):
    return len(list(takewhile(bool, map(eq, one, other))))


def change(old, new):
    """The line that differs, with [-what went-]{+what came+}. `None` if only a hint differs."""
    trees = (WithoutHints().visit(ast.parse(source)) for source in (old, new))
    before, after = (re.findall(r"\w+|\n|\S| ", ast.unparse(tree)) for tree in trees)
    if before == after:
        return None
    start = shared(before, after)
    end = shared(before[start:][::-1], after[start:][::-1])
    gone, come = ("".join(tokens[start : len(tokens) - end]) for tokens in (before, after))
    head = "".join(before[:start]).rpartition("\n")[2]
    tail = "".join(before[len(before) - end :]).partition("\n")[0]
    return " ".join(f"{head}[-{gone}-]{{+{come}+}}{tail}".split())


@cache
def functions(meta):
    nodes = ast.walk(ast.parse(meta.with_suffix("").read_text("utf-8")))
    return {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}


def name_of(key, meta):
    """A name for a mutant that outlives renumbering: its function, and its change."""
    function, _, number = key.rpartition("__mutmut_")
    own = f"{function.rpartition('.')[2]}__mutmut_"
    old, new = (
        ast.unparse(functions(meta)[own + each]).replace(own + each, "f")
        for each in ("orig", number)
    )
    path = re.sub(r"\.x[_ǁ]|ǁ", ".", function).removeprefix("rulebook.")
    return (changed := change(old, new)) and f"{path}: {changed}"


def metas():
    return sorted((ROOT / "mutants").rglob("*.py.meta"))


def retry_survivors():
    shutil.rmtree(ROOT / "mutants" / "tests", ignore_errors=True)
    (ROOT / "mutants" / "mutmut-stats.json").unlink(missing_ok=True)
    for meta in metas():
        data = json.loads(meta.read_text())
        codes = data["exit_code_by_key"]
        for key, code in codes.items():
            if code not in {None, *KILLED} and name_of(key, meta) not in {None, *LISTED}:
                codes[key] = None
        meta.write_text(json.dumps(data))
    functions.cache_clear()


def report():
    codes = {meta: json.loads(meta.read_text())["exit_code_by_key"] for meta in metas()}
    alive = [(k, meta) for meta in codes for k, code in codes[meta].items() if code not in KILLED]
    survivors = Counter(name_of(key, meta) for key, meta in alive)
    hints, total = survivors.pop(None, 0), sum(map(len, codes.values()))
    for mutant in (survivors - LISTED).elements():
        print("survived:", mutant)
    for mutant in (LISTED - survivors).elements():
        print("listed, but does not survive:", mutant)
    share = 1 - len(alive) / total
    print(
        f"{share:.1%} of {total} mutants were killed. Of {len(alive)} left, {hints} change hints."
    )
    return survivors == LISTED and share >= TARGET


if __name__ == "__main__":
    if "--report" not in sys.argv:
        retry_survivors()
        env = os.environ | {"HYPOTHESIS_PROFILE": "mutants"}
        subprocess.run([sys.executable, "-m", "mutmut", "run"], cwd=ROOT, env=env, check=True)
    sys.exit(not report())
