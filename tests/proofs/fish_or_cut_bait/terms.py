"""Numbers and truths that stand for SMT-LIB terms. What is not defined here raises an error."""

from rulebook.fish_or_cut_bait._config import MOST_PLAYERS


def smt(value):
    if isinstance(value, Term):
        return value.text
    if type(value) is bool:
        return str(value).lower()
    if type(value) is int:
        return str(value) if value >= 0 else f"(- {-value})"
    raise TypeError(f"{value!r} has no term")


class Term:
    __hash__ = None  # a set or a cache would tell equal values apart

    def __init__(self, path, text):
        self.path, self.text = path, text

    def make(self, kind, operator, *operands):
        return kind(self.path, f"({operator} {' '.join(map(smt, operands))})")


class Truth(Term):
    def __bool__(self):
        return self.path.decide(self.text)

    def __eq__(self, other):
        return self.make(Truth, "=", self, other)

    def __and__(self, other):
        return self.make(Truth, "and", self, other)

    def __or__(self, other):
        return self.make(Truth, "or", self, other)

    __rand__, __ror__ = __and__, __or__
    __hash__ = None


def _operator(kind, name):
    return lambda self, other: self.make(kind or Number, name, self, other)


class Number(Term):
    __add__ = __radd__ = _operator(None, "+")
    __mul__ = __rmul__ = _operator(None, "*")
    __sub__ = _operator(None, "-")
    __lt__, __le__ = _operator(Truth, "<"), _operator(Truth, "<=")
    __gt__, __ge__ = _operator(Truth, ">"), _operator(Truth, ">=")
    __hash__ = None

    def __eq__(self, other):
        return not isinstance(other, str) and self.make(Truth, "=", self, other)  # a Face is a str

    def __ne__(self, other):
        return isinstance(other, str) or self.make(Truth, "distinct", self, other)

    def __rsub__(self, other):
        return self.make(Number, "-", other, self)

    def __mod__(self, other):
        assert other > 0, "only then do Python and SMT-LIB agree"
        return self.make(Number, "mod", self, other)

    def __bool__(self):
        return bool(self != 0)

    def __index__(self):
        for seat in range(MOST_PLAYERS):
            if self == seat:
                return seat
        raise IndexError(f"{self.text} can be other than a seat")


def smaller(a, b):
    """`min` of two as one term, where the builtin would split the path at every seat."""
    less = b < a
    return less.make(Number, "ite", less, b, a) if isinstance(less, Truth) else min(a, b)
