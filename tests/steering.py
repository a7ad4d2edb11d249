"""Running a state machine until it has been to the places that matter."""

from hypothesis import seed
from hypothesis.stateful import run_state_machine_as_test


def run_until(machine, reached, wanted):
    """Hypothesis's examples resemble each other, so one batch can miss a place by bad luck."""
    reached.clear()
    run_state_machine_as_test(machine)
    for extra in range(10):
        if not wanted <= reached:
            run_state_machine_as_test(seed(extra)(type(machine.__name__, (machine,), {})))
    assert wanted <= reached, f"no run reached {wanted - reached}"
