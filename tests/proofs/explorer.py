"""Run a function down every path that its inputs can send it.

The function is plain Python. It builds some inputs, calls the library, and passes its claims about
the result to `prove`. Its inputs are left open in two ways:

- `choice(name, options)` returns one of the options, and each of them gets a run of its own.
- `terms.integer(name)` returns an unknown integer. Arithmetic on it builds a formula. When the
  code needs a yes or a no, as in `if x < 3`, Z3 says which answers are still possible. If both
  are, each of them gets a run of its own.

One run is a *path*, and a point where it could go more than one way is a *branch*. A run cannot be
copied at a branch. So it takes the first way, and writes down the *route* to each other way, which
is the list of the ways taken from the start. `explore` calls the function again for each route,
until none is left. There is no limit on the time or on the number of paths.

A path collects *facts*: what it has assumed, and the answers that it has given, such as `x < 3`.
`prove` asks Z3 for values that fit those facts and make a claim false. If no path has any, the
claim holds for every input. For example, this takes two paths, and proves the claim on both:

    def run():
        x = integer("x")
        size = -x if x < 0 else x
        prove({"a size is not negative": size >= 0})

    explore(run)
"""

from tests.proofs.solver import solver


class CounterexampleError(BaseException):
    """Some inputs make a claim false. Like `KeyboardInterrupt`, it passes `except Exception`."""

    def __init__(self, broken, inputs, about):
        super().__init__(f"not always true: {'; '.join(broken)}\n{about}\ninputs: {inputs}")
        self.broken = broken
        self.inputs = inputs


class _ImpossiblePathError(BaseException):
    """No inputs meet what this path has assumed."""


class _Path:
    def __init__(self, route, routes_to_try, known_answers):
        self.route = route
        self.routes_to_try = routes_to_try
        self.known_answers = known_answers
        self.taken = ()
        self.facts = ()
        self.choices = {}

    def branch(self, question, ways):
        """Which of so many ways this path takes, counted from 0."""
        if len(self.taken) < len(self.route):
            asked_before, way = self.route[len(self.taken)]
            assert question == asked_before, "the function must repeat itself on the same route"
        else:
            way = 0
            for other in reversed(range(1, ways)):
                self.routes_to_try.append((*self.taken, (question, other)))
        self.taken += ((question, way),)
        return way

    def allows(self, fact):
        """Whether some inputs follow this path and make the fact true."""
        facts = (*self.facts, fact)
        if facts not in self.known_answers:
            self.known_answers[facts] = solver().can_all_hold(facts)
        return self.known_answers[facts]


# The path that is being run. It is global because `bool(unknown)` has no other way to find it.
_path = None


def explore(run):
    """Call `run` once for each path. Returns the list of what it returned."""
    global _path  # noqa: PLW0603
    assert _path is None, "one exploration cannot run inside another"
    results, routes_to_try, known_answers = [], [()], {}
    while routes_to_try:
        _path = _Path(routes_to_try.pop(), routes_to_try, known_answers)
        try:
            results.append(run())
        except _ImpossiblePathError:
            pass
        finally:
            _path = None
    return results


def choice(name, options):
    """One of a sequence of options. A counterexample gives its index under this name."""
    assert name not in _path.choices, f"two choices are called {name}"
    _path.choices[name] = _path.branch(name, len(options))
    return options[_path.choices[name]]


def decide(claim):
    """Whether an unknown truth value is true on this path. If it can be either, the path splits."""
    true, false = _fact(claim), _denial(claim)
    if not _path.allows(true):
        return False
    if not _path.allows(false):
        return True
    answer = _path.branch(true, 2) == 0
    _path.facts += (true if answer else false,)
    return answer


def assume(claim):
    """Go on only with the inputs that make the claim true. If there are none, the path ends."""
    if not _path.allows(_fact(claim)):
        raise _ImpossiblePathError
    _path.facts += (_fact(claim),)


def prove(claims, about=""):
    """Raise `CounterexampleError` unless each claim holds for all inputs that follow this path.

    `claims` maps a sentence to a truth value, known or unknown. `about` is for the error message.
    """
    in_doubt = {name: claim for name, claim in claims.items() if claim is not True}
    denials = " ".join(map(_denial, in_doubt.values()))
    if not in_doubt or not _path.allows(f"(or {denials})"):
        return
    broken = [name for name, claim in in_doubt.items() if _path.allows(_denial(claim))]
    values = solver().example((*_path.facts, _denial(claims[broken[0]])))
    raise CounterexampleError(broken, _path.choices | values, about)


def _fact(claim):
    return str(claim).lower() if type(claim) is bool else claim.text


def _denial(claim):
    return f"(not {_fact(claim)})"
