"""The explorer follows every path, and unknowns behave as Python's own numbers do."""

import operator
from itertools import count, product

import pytest

from tests.proofs.explorer import assume, choice, explore, prove
from tests.proofs.faults import refutes
from tests.proofs.proxy import NotModelledError
from tests.proofs.terms import every, implies, integer, minimum, negation, some, truth

pytestmark = pytest.mark.proof


def test_each_option_and_each_possible_answer_gets_a_path():
    def run():
        letter, x = choice("letter", "ab"), integer("x")
        return letter, bool(x < 0), bool(x < 10)

    answers = [(True, True), (False, True), (False, False)]  # nothing is below 0 but not below 10
    assert explore(run) == [(letter, *answer) for letter in "ab" for answer in answers]


def test_a_path_ends_at_an_impossible_assumption():
    def run():
        x, limit = integer("x"), choice("limit", [0, 5])
        assume(x > 2)
        assume(x < limit)
        return limit

    assert explore(run) == [5]


def test_a_counterexample_names_the_broken_claim_and_the_inputs():
    def run():
        x, factor = integer("x"), choice("factor", [2, 3])
        assume(x < 0)
        prove({"it is negative": x * factor < 0, "it is not -999": x * factor != -999})

    with refutes("it is not -999") as caught:
        explore(run)
    assert caught.value.broken == ["it is not -999"]
    assert caught.value.inputs == {"factor": 1, "x": -333}


def test_a_function_that_does_not_repeat_itself_is_an_error():
    runs = count()
    with pytest.raises(AssertionError, match="must repeat itself"):
        explore(lambda: bool(integer("x") < next(runs)))


def test_an_unknown_index_takes_each_of_its_values():
    def run(highest):
        x = integer("x")
        assume(every(x >= 0, x <= highest))
        return "abcdefghijklmn"[x]

    assert explore(lambda: run(2)) == ["a", "b", "c"]
    with pytest.raises(NotModelledError, match="an index outside"):
        explore(lambda: run(13))


COMPARISONS = [operator.lt, operator.le, operator.gt, operator.ge, operator.eq, operator.ne]
ON_INTEGERS = [
    *((each, each) for each in [operator.add, operator.sub, operator.mul, *COMPARISONS]),
    (lambda a, b: -a + b % 3, lambda a, b: -a + b % 3),
    (minimum, min),
    (lambda a, b: minimum([a, 1, b]), lambda a, b: min([a, 1, b])),
]
ON_TRUTHS = [
    (every, lambda a, b: a and b),
    (some, lambda a, b: a or b),
    (implies, lambda a, b: not a or b),
    (lambda a, b: negation(a == b), lambda a, b: a != b),
]


@pytest.mark.parametrize(
    ("unknown", "values", "ours", "pythons"),
    [
        *((integer, [-4, 0, 2], *pair) for pair in ON_INTEGERS),
        *((truth, [False, True], *pair) for pair in ON_TRUTHS),
    ],
)
def test_an_operation_on_unknowns_gives_what_python_gives(unknown, values, ours, pythons):
    pairs = list(product(values, repeat=2))

    def run():
        a, b = choice("values", pairs)
        x, y = unknown(f"{unknown.__name__}_x"), unknown(f"{unknown.__name__}_y")
        assume(every(x == a, y == b))
        results = [ours(x, y), ours(a, y), ours(x, b)]
        prove({"they agree": every(*(result == pythons(a, b) for result in results))})

    assert len(explore(run)) == len(pairs)
