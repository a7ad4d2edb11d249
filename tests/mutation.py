"""Mutation testing, which takes most of an hour on two cores: python -m tests.mutation

It fails if too few mutants are killed, or if a survivor has no reason in equivalent_mutants.toml.
A later run tries only unlisted survivors and changed functions; delete mutants/ to start afresh.
"""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from difflib import ndiff

from mutmut.mutation.diff_apply import get_diff_for_mutant

from docs._ext.trace import ROOT

TARGET = 0.97
REASONS = tomllib.loads((ROOT / "tests" / "equivalent_mutants.toml").read_text("utf-8"))
LISTED = {mutant for group in REASONS["equivalent"] for mutant in group["mutants"]}
# mutmut's exit codes for a failed test, a crash of pytest, and a loop that had to be stopped.
KILLED = {1, 3, 24, -24, 36, 152, 255}


def source(meta):
    return meta.relative_to(ROOT / "mutants").with_suffix("")


def metas():
    return sorted((ROOT / "mutants").rglob("*.py.meta"))


def is_listed(mutant):
    return any(part in mutant for part in LISTED)


def retry_survivors():
    shutil.rmtree(ROOT / "mutants" / "tests", ignore_errors=True)
    (ROOT / "mutants" / "mutmut-stats.json").unlink(missing_ok=True)
    for meta in metas():
        data = json.loads(meta.read_text())
        codes = data["exit_code_by_key"]
        for name, code in codes.items():
            if (
                code is not None
                and code not in KILLED
                and not is_listed(change(name, source(meta)))
            ):
                codes[name] = None
        meta.write_text(json.dumps(data))


def verdicts():
    for meta in metas():
        for name, code in json.loads(meta.read_text())["exit_code_by_key"].items():
            yield name, source(meta), code in KILLED


def change(name, path):
    """A name for a mutant that outlives renumbering: its function, and the words that differ."""
    lines = get_diff_for_mutant(name, path=path).splitlines()[2:]
    old, new = (" ".join(x[1:] for x in lines if x.startswith(sign)).split() for sign in "-+")
    words = list(ndiff(old, new))
    gone, come = (" ".join(w[2:] for w in words if w.startswith(sign)) for sign in "-+")
    function = (
        name.rpartition("__mutmut")[0].replace(".x_", ".").replace(".xǁ", ".").replace("ǁ", ".")
    )
    return f"{function.removeprefix('rulebook.')}: {gone} => {come}".strip()


if __name__ == "__main__":
    if "--report" not in sys.argv:
        retry_survivors()
        env = os.environ | {"HYPOTHESIS_PROFILE": "mutants"}
        subprocess.run([sys.executable, "-m", "mutmut", "run"], cwd=ROOT, env=env, check=True)
    mutants = list(verdicts())
    survivors = [change(name, path) for name, path, killed in mutants if not killed]
    unexplained = [each for each in survivors if not is_listed(each)]
    for mutant in unexplained:
        print("survived:", mutant)
    for part in sorted(LISTED):
        if not any(part in each for each in survivors):
            print("listed, but no longer survives:", part)
    share = 1 - len(survivors) / len(mutants)
    print(f"{share:.1%} of {len(mutants)} mutants were killed, and {len(survivors)} survived")
    sys.exit(bool(unexplained) or share < TARGET)
