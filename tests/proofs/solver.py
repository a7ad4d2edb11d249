"""Ask the solver Z3 whether some facts can all be true.

A fact is a string in SMT-LIB, Z3's input language, such as `(< x 3)`. Strings are many times
faster to build than Z3's Python objects.
"""

import re
from functools import cache

# One constant in Z3's answer to `get-model`, such as `(define-fun x () Int (- 3))`.
_CONSTANT = re.compile(r"\(define-fun (\|[^|]*\||\S+) \(\) \w+\s+(\w+|\(- \d+\))\)")
_WORD = re.compile(r"\|[^|]*\||[^\s()]+")


class Solver:
    """Z3 keeps facts on a stack, so a question sends only those that the last one lacked."""

    def __init__(self):
        import z3  # noqa: PLC0415 - only `.[dev]` has it

        context = z3.Context()
        self._send = lambda script: z3.Z3_eval_smtlib2_string(context.ref(), script).strip()
        self._declared = set()
        self._stack = ()

    def declare(self, name, sort, arguments=""):
        """Introduce an unknown constant, or an unknown function if it takes arguments."""
        declaration = f"(declare-fun {name} ({arguments}) {sort})"
        if declaration not in self._declared:
            # It goes below every fact, or the next pop would drop it.
            self._send(f"(pop {len(self._stack)})")
            self._stack = ()
            self._send(declaration)
            self._declared.add(declaration)

    def can_all_hold(self, facts):
        shared = 0
        for old, new in zip(self._stack, facts, strict=False):
            if old != new:
                break
            shared += 1
        pop = f"(pop {len(self._stack) - shared})"
        push = "".join(f"(push)(assert {fact})" for fact in facts[shared:])
        self._stack = facts  # even if Z3 rejects a fact, it makes every push
        answer = self._send(f"{pop}{push}(check-sat)")
        if answer not in {"sat", "unsat"}:
            raise RuntimeError(f"Z3 could not decide: it answered {answer}")
        return answer == "sat"

    def example(self, facts):
        """Values that make the facts true, for the unknowns that they name."""
        assert self.can_all_hold(facts)
        constants = _CONSTANT.findall(self._send("(get-model)"))
        named = set(_WORD.findall(" ".join(facts)))
        return {name: _python_value(text) for name, text in sorted(constants) if name in named}


def _python_value(text):
    if text in {"true", "false"}:
        return text == "true"
    return int(re.sub(r"[() ]", "", text))


@cache
def solver():
    """The one solver of this process. Z3 is imported only when a proof first needs it."""
    return Solver()
