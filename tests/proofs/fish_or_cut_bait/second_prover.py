"""Run a lemma under CrossHair, which shares no code with our own explorer."""

import sys
from math import inf
from unittest.mock import patch

from rulebook.fish_or_cut_bait import _legality
from tests.proofs.proxy import Proxy, unworded_refusal

CONFIRMED = "Confirmed over all paths."


class AssumptionError(Exception):
    """The inputs are not among those that the lemma is about."""


class Source:
    def __init__(self, fresh):
        self.fresh = fresh

    def integer(self, name, low=None, high=None):
        number = self.fresh(name)
        if (low is not None and number < low) or (high is not None and number > high):
            raise AssumptionError
        return number

    def choice(self, name, options):
        index = self.fresh(name)
        return next((each for n, each in enumerate(options[:-1]) if index == n), options[-1])

    def assume(self, claim):
        if not claim:
            raise AssumptionError


def _refuse_mildly(proxy, operation):
    """CrossHair inspects every object with `isinstance` and `hasattr`, so those have to work."""
    if operation == "isinstance":
        return type(proxy)
    raise AttributeError(operation)


def verdict(lemma, only=None):
    """What CrossHair says of all the claims, or of one. No limit of time or paths is set."""
    # Only `.[dev]` has CrossHair.
    from crosshair.core_and_libs import NoTracing, analyze_function, run_checkables  # noqa: PLC0415
    from crosshair.libimpl.builtinslib import SymbolicInt  # noqa: PLC0415
    from crosshair.options import AnalysisKind, AnalysisOptionSet  # noqa: PLC0415

    def fresh(name):
        with NoTracing():
            return SymbolicInt(name)

    def holds() -> bool:
        """post: _"""
        try:
            claims = lemma(Source(fresh))
        except AssumptionError:
            return True
        return all(truth for name, truth in claims.items() if only in (None, name))

    options = AnalysisOptionSet(
        analysis_kind=[AnalysisKind.PEP316],
        report_all=True,
        per_condition_timeout=inf,
        per_path_timeout=inf,
        max_iterations=sys.maxsize,
        max_uninteresting_iterations=0,  # no limit
    )
    with (
        # To word a refusal, CrossHair would try the numbers in it one by one, without end.
        patch.object(_legality, "refuse", unworded_refusal),
        patch.object(Proxy, "refuse", _refuse_mildly),
    ):
        (message,) = run_checkables(analyze_function(holds, options))
    return message.state.name, message.message
