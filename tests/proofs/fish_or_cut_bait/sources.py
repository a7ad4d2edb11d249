"""Where a lemma gets its inputs.

A lemma is a function that takes a *source* and returns its claims. It asks the source for
integers and choices. So the same lemma runs on Z3's unknowns, on plain ints, and on CrossHair's
unknowns (see `second_prover`).
"""

from unittest.mock import patch

from rulebook.fish_or_cut_bait import _legality, _scoring
from tests.proofs import explorer, terms
from tests.proofs.proxy import unworded_refusal


class Unknowns:
    """The source that leaves every input open, for the explorer."""

    choice = staticmethod(explorer.choice)
    assume = staticmethod(explorer.assume)

    def integer(self, name, low=None, high=None):
        number = terms.integer(name)
        if low is not None:
            self.assume(number >= low)
        if high is not None:
            self.assume(number <= high)
        return number


class Replay:
    """The inputs of a counterexample as plain ints, to confirm it without Z3."""

    def __init__(self, inputs):
        self.inputs = inputs

    def integer(self, name, low=None, high=None):
        return self.inputs.get(name, 0)  # one that no fact names makes no difference

    def choice(self, name, options):
        return options[self.inputs[name]]

    def assume(self, claim):
        assert claim


def prove_lemma(lemma, only=None):
    """Prove all of a lemma's claims, or only one. Returns the number of paths that made claims."""

    def run():
        claims = lemma(Unknowns())
        explorer.prove({name: claim for name, claim in claims.items() if only in (None, name)})
        return bool(claims)

    with (
        # The builtin `min` would work too, but it would split the path at every seat.
        patch.object(_scoring, "min", terms.minimum, create=True),
        patch.object(_legality, "refuse", unworded_refusal),
    ):
        return sum(explorer.explore(run))
