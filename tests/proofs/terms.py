"""Unknown integers and truth values, and ways to combine them that do not split the path.

An unknown holds a formula in Z3's language, so `integer("x") + 1 < 3` is a `Truth` whose text is
`(< (+ x 1) 3)`. Known values stay plain ints and bools. So the same claim can be made about a
state that is full of unknowns and about a real one.
"""

from functools import reduce
from operator import and_, or_

from tests.proofs.explorer import decide
from tests.proofs.proxy import NotModelledError, Proxy
from tests.proofs.solver import solver

# An unknown can be an index, or the end of a `range`, if it is one of these. They cover every seat.
SMALL_NUMBERS = range(13)


def integer(name):
    """An unknown integer. The same name always means the same unknown."""
    solver().declare(name, "Int")
    return Integer(name)


def truth(name):
    """An unknown truth value. The same name always means the same unknown."""
    solver().declare(name, "Bool")
    return Truth(name)


def function(name, arguments, returns):
    """An unknown function of so many integers. `returns` is `Integer` or `Truth`."""
    solver().declare(name, "Int" if returns is Integer else "Bool", "Int " * arguments)
    return lambda *values: _call(returns, name, *values)


def text_of(value):
    kind = type(value)
    if kind is Integer or kind is Truth:
        return value.text
    if kind is bool:
        return str(value).lower()
    if kind is int:
        return str(value) if value >= 0 else f"(- {-value})"
    raise NotModelledError(f"an unknown cannot be combined with a {kind.__name__}")


def _call(returns, operator, *operands):
    return returns(f"({operator} {' '.join(map(text_of, operands))})")


class Truth(Proxy):
    """`&` and `|` build a larger formula. `if`, `and`, `or` and `not` split the path."""

    def __init__(self, text):
        self.text = text

    def __bool__(self):
        return decide(self)

    def __eq__(self, other):
        return _call(Truth, "=", self, other)

    def __and__(self, other):
        if type(other) is bool:
            return self if other else False
        return _call(Truth, "and", self, other)

    def __or__(self, other):
        if type(other) is bool:
            return True if other else self
        return _call(Truth, "or", self, other)

    __rand__ = __and__
    __ror__ = __or__
    __hash__ = Proxy.__hash__


class Integer(Proxy):
    def __init__(self, text):
        self.text = text

    def __add__(self, other):
        return _call(Integer, "+", self, other)

    def __mul__(self, other):
        return _call(Integer, "*", self, other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __sub__(self, other):
        return _call(Integer, "-", self, other)

    def __rsub__(self, other):
        return _call(Integer, "-", other, self)

    def __neg__(self):
        return _call(Integer, "-", self)

    def __mod__(self, other):
        if other <= 0:  # Python and Z3 agree only on a positive divisor
            self.refuse("a divisor of 0 or less")
        return _call(Integer, "mod", self, other)

    def __lt__(self, other):
        return _call(Truth, "<", self, other)

    def __le__(self, other):
        return _call(Truth, "<=", self, other)

    def __gt__(self, other):
        return _call(Truth, ">", self, other)

    def __ge__(self, other):
        return _call(Truth, ">=", self, other)

    def __eq__(self, other):
        # A fish die shows a number or the word "snag", and the rules compare the two.
        if issubclass(type(other), str):
            return False
        return _call(Truth, "=", self, other)

    def __ne__(self, other):
        return negation(self == other)

    __hash__ = Proxy.__hash__

    def __bool__(self):
        return bool(self != 0)

    def __index__(self):
        """Python needs a real int here, so the path splits once for each value."""
        for number in SMALL_NUMBERS:
            if self == number:
                return number
        return self.refuse(f"an index outside {SMALL_NUMBERS}")


def every(*claims):
    return reduce(and_, claims, True)


def some(*claims):
    return reduce(or_, claims, False)


def negation(claim):
    return not claim if type(claim) is bool else _call(Truth, "not", claim)


def implies(premise, claim):
    return some(negation(premise), claim)


def if_else(claim, if_true, if_false):
    """One of two integers, depending on the claim."""
    if type(claim) is Truth:
        return _call(Integer, "ite", claim, if_true, if_false)
    return if_true if claim else if_false


def one_if(claim):
    return if_else(claim, 1, 0)


def minimum(*arguments):
    """`min(a, b)` or `min([a, b])` as one formula. The builtin would split the path."""
    numbers = arguments[0] if len(arguments) == 1 else arguments
    return reduce(lambda least, number: if_else(number < least, number, least), numbers)
