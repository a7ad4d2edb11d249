"""Run a lemma on Z3 integers, down every path. There is no timeout and no limit on paths.

A lemma is plain Python that calls the real reducer. Its integers are unknowns, so an `if` on one
may be able to go both ways. That is a *fork*, and the way taken there is a *turn*. A `Path` runs
the lemma once: it repeats the turns of its route, takes the first turn at each new fork, and notes
the other turns as routes still to try. `explore` runs paths until no route is left. At the end of
each, Z3 is asked for inputs that follow the path and make one of the lemma's claims false.
"""

import re
from functools import partial
from unittest.mock import patch

from rulebook.fish_or_cut_bait import _scoring
from tests.proofs.fish_or_cut_bait.terms import Number, smaller, smt


class Solver:
    """Z3, with the facts that one question shares with the last left on its stack."""

    def __init__(self):
        import z3  # noqa: PLC0415 - only the extra `dev` has it

        self.context = z3.Context()
        self.run = partial(z3.Z3_eval_smtlib2_string, self.context.ref())
        self.stack, self.names, self.answers = (), set(), {}

    def declare(self, name):
        if name not in self.names:
            self.names.add(name)
            self.run(f"(pop {len(self.stack)})(declare-const {name} Int)")  # or a pop would drop it
            self.stack = ()

    def possible(self, facts):
        if facts not in self.answers:
            self.answers[facts] = self.solve(facts)
        return self.answers[facts]

    def solve(self, facts):
        pairs = list(zip(self.stack, facts, strict=False))
        kept = next((n for n, (old, new) in enumerate(pairs) if old != new), len(pairs))
        added = "".join(f"(push)(assert {fact})" for fact in facts[kept:])
        answer = self.run(f"(pop {len(self.stack) - kept}){added}(check-sat)")
        self.stack = facts
        return {"sat": True, "unsat": False}[answer.strip()]  # "unknown" is an error

    def value(self, name):
        return int(re.sub(r"[()\s]", "", self.run(f"(eval {name} :completion true)")))


class Path:
    """One run of a lemma. It takes the turns in `route`, and then the first at each new fork."""

    def __init__(self, solver, route, untried):
        self.solver, self.route, self.untried = solver, route, untried
        self.turns, self.facts, self.numbers, self.choices = [], (), [], {}

    def fork(self, ways):
        if len(self.turns) < len(self.route):
            turn = self.route[len(self.turns)]
        else:
            turn = 0
            self.untried += [(*self.turns, other) for other in range(ways - 1, 0, -1)]
        self.turns.append(turn)
        return turn

    def decide(self, text):
        both = {True: (*self.facts, text), False: (*self.facts, f"(not {text})")}
        ways = [way for way, facts in both.items() if self.solver.possible(facts)]
        if len(ways) == 1:
            return ways[0]
        way = ways[self.fork(2)]
        self.facts = both[way]
        return way

    def integer(self, name, low=None, high=None):
        assert name not in self.numbers, "two inputs would be tied together"
        self.solver.declare(name)
        self.numbers.append(name)
        if low is not None:
            self.facts += (f"(>= {name} {smt(low)})",)
        if high is not None:
            self.facts += (f"(<= {name} {smt(high)})",)
        return Number(self, name)

    def choice(self, name, options):
        self.choices[name] = self.fork(len(options))
        return options[self.choices[name]]

    def assume(self, truth):
        self.facts += (smt(truth),)
        return self.solver.possible(self.facts)

    def refute(self, truth):
        """Inputs that follow this path and make `truth` false, if there are any."""
        facts = (*self.facts, f"(not {smt(truth)})")
        if truth is True or not self.solver.possible(facts):
            return None
        self.solver.solve(facts)
        return self.choices | {name: self.solver.value(name) for name in self.numbers}


def explore(lemma):
    """Each path on which the lemma's precondition is met, with its claims."""
    solver, untried = Solver(), [()]
    while untried:
        path = Path(solver, untried.pop(), untried)
        if claims := lemma(path):
            yield path, claims


def prove(lemma):
    """Fail on a counterexample, and otherwise count the paths that made claims."""
    count = 0
    with patch.object(_scoring, "min", smaller, create=True):
        for path, claims in explore(lemma):
            count += 1
            for name, truth in claims.items():
                inputs = path.refute(truth)
                assert inputs is None, f"{name}: false for {inputs}"
    return count


def counterexample(lemma, claim):
    with patch.object(_scoring, "min", smaller, create=True):
        found = (path.refute(claims.get(claim, True)) for path, claims in explore(lemma))
        return next((inputs for inputs in found if inputs is not None), None)


class Replay:
    """The inputs of a counterexample as plain ints, so that it owes nothing to the prover."""

    def __init__(self, inputs):
        self.inputs = inputs

    def integer(self, name, low=None, high=None):
        return self.inputs[name]

    def choice(self, name, options):
        return options[self.inputs[name]]

    def assume(self, truth):
        return truth
