"""Run plain Python on unknowns, down every path that Z3 finds possible.

An unknown is a `Term`. Arithmetic on it builds a larger term. When the code under test asks whether
a term is true, as any `if` does, Z3 says which answers are possible given the answers so far. If
both are, this run takes "true", and the answers that lead to "false" are put on a waiting list.
`explore` then runs the code again from its start for each waiting list of answers, until none is
left. On each path, `prove` asks Z3 for values that follow the path and break a claim.

Terms are SMT-LIB text, which is many times faster to build than Z3's Python objects. Known values
stay plain, so the same formula also judges a real state.
"""

from functools import cache

_declared = set()
_path = None


class CounterexampleError(AssertionError):
    def __init__(self, broken, example):
        super().__init__(f"not always true: {'; '.join(broken)}\n{example}")
        self.broken = broken


@cache
def _context():
    import z3  # noqa: PLC0415 - the extra `test` lacks it

    context = z3.Context()
    return lambda script: z3.Z3_eval_smtlib2_string(context.ref(), script).strip()


def text(value):
    if type(value) is Term:
        return value.text
    if type(value) is bool:
        return str(value).lower()
    if type(value) is int:
        return str(value) if value >= 0 else f"(- {-value})"
    raise TypeError(f"{value!r} is neither a number nor a truth value")


def call(operator, *values):
    return Term(f"({operator} {' '.join(map(text, values))})")


def _operator(name, reflected=False):
    return lambda a, b: call(name, b, a) if reflected else call(name, a, b)


class Term:
    """An unknown integer or truth value. Asking whether it is true splits the path."""

    def __init__(self, text):
        self.text = text

    __add__, __radd__ = _operator("+"), _operator("+", reflected=True)
    __sub__, __rsub__ = _operator("-"), _operator("-", reflected=True)
    __mul__ = __rmul__ = _operator("*")
    __lt__, __le__, __gt__, __ge__ = map(_operator, ["<", "<=", ">", ">="])
    __eq__, __ne__ = _operator("="), _operator("distinct")
    __hash__ = None

    def __neg__(self):
        return call("-", self)

    def __repr__(self):
        return self.text

    def __bool__(self):
        return _path.decide(self)


def unknown(name, sort="Int", takes=""):
    if name not in _declared:
        _declared.add(name)
        _context()(f"(declare-fun {name} ({takes}) {sort})")
    if sort == "Bool":
        _declared.add((name, sort))
    return Term(name)


def _truth(term):
    """As in Python, a number is true unless it is 0."""
    head = term.text.removeprefix("(").split()[0]
    logical = head in {"=", "distinct", "<", "<=", ">", ">=", "and", "or", "not"}
    return term if logical or (term.text, "Bool") in _declared else term != 0


def every(*claims):
    if any(claim is False for claim in claims):
        return False
    left = [claim for claim in claims if claim is not True]
    return call("and", *left) if left else True


def some(*claims):
    if any(claim is True for claim in claims):
        return True
    left = [claim for claim in claims if claim is not False]
    return call("or", *left) if left else False


def no(claim):
    return not claim if type(claim) is bool else call("not", claim)


def implies(premise, claim):
    return some(no(premise), claim)


def pick(claim, yes, otherwise):
    """`yes` or `otherwise`, both numbers, without splitting the path."""
    if type(claim) is bool:
        return yes if claim else otherwise
    return call("ite", claim, yes, otherwise)


def one_if(claim):
    return pick(claim, 1, 0)


def _example(*facts, show=False):
    """Something true if the facts can all hold. An undecided question is an error."""
    send = _context()
    try:
        answer = send(f"(push)(assert {text(every(*facts))})(check-sat)")
        if answer not in {"sat", "unsat"}:
            raise RuntimeError(f"Z3 answered {answer}")
        return answer == "sat" and (" ".join(send("(get-model)").split()) if show else True)
    finally:
        send("(pop)")


class _Path:
    def __init__(self, choices, waiting):
        self.replay, self.waiting = choices, waiting
        self.taken, self.facts = [], []

    def decide(self, term):
        claim = _truth(term)
        if len(self.taken) < len(self.replay):
            answer = self.replay[len(self.taken)]
        else:
            answer = _example(*self.facts, claim)
            if answer and _example(*self.facts, no(claim)):
                self.waiting.append([*self.taken, False])
        self.taken.append(answer)
        self.facts.append(claim if answer else no(claim))
        return answer


def prove(claims, about=""):
    """Each named claim holds for all values that lead down this path."""
    facts = _path.facts
    if _example(*facts, no(every(*claims.values()))):
        broken = [name for name, claim in claims.items() if _example(*facts, no(claim))]
        values = _example(*facts, no(claims[broken[0]]), show=True)
        raise CounterexampleError(broken, f"{about}\n{values}")


def explore(runs, given=True):
    """What each of `runs` returns on each of its paths, for all values that satisfy `given`."""
    global _path  # noqa: PLW0603 - `bool(term)` has no other way to find it
    send, found, declared = _context(), [], set(_declared)
    try:
        send(f"(push)(assert {text(given)})")
        for run in runs if _example() else ():
            waiting = [[]]
            while waiting:
                _path = _Path(waiting.pop(), waiting)
                found.append(run())
    finally:
        _path = None
        send("(pop)")
        _declared.intersection_update(declared)  # Z3 has just forgotten the newer ones
    return found
