"""`with_one_pass` stops a loop after one pass, and rejects a loop that remembers other passes."""

import pytest

from tests.proofs.ukai.one_pass import LoopCameRoundError, with_one_pass

pytestmark = pytest.mark.proof


def drop_zeros(numbers):
    while True:
        last = numbers.pop()
        if last == 0:
            continue
        return last


def keeps_a_count(numbers):
    passes = 0
    while numbers.pop():
        passes += 1


def changes_its_parameter(numbers):
    while numbers:
        numbers = numbers[1:]


def test_a_loop_that_ends_in_its_first_pass_returns():
    assert with_one_pass(drop_zeros)([0, 5]) == 5


def test_a_loop_is_stopped_before_its_second_pass():
    numbers = [5, 0, 0]
    with pytest.raises(LoopCameRoundError):
        with_one_pass(drop_zeros)(numbers)
    assert numbers == [5, 0]


@pytest.mark.parametrize(
    ("function", "message"),
    [(keeps_a_count, "must start with its loop"), (changes_its_parameter, "must not assign")],
)
def test_a_loop_that_could_remember_is_rejected(function, message):
    with pytest.raises(AssertionError, match=message):
        with_one_pass(function)
