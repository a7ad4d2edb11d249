"""What a simulation found."""

from collections.abc import Mapping

import attrs


@attrs.frozen(kw_only=True)
class Report:
    """The wins and scores that `simulate` measured.

    The tuples whose names start with `seat_` have one item for each seat. The others have one for
    each bot, in the order in which you gave the bots.

    A field that ends in `_margin` is half the width of a 95% confidence interval: a share of 0.6
    with a margin of 0.05 means 0.55 to 0.65. All the games of one deal count as one observation, so
    a margin is `None` if there was only one deal.
    """

    games: int
    """The number of games that were played."""
    win_share: tuple[float, ...]
    """Each bot's share of the wins, from 0 to 1. Tied winners share one win equally."""
    win_share_margin: tuple[float | None, ...]
    mean_score: tuple[float, ...]
    """Each bot's mean final score."""
    mean_score_margin: tuple[float | None, ...]
    seat_win_share: tuple[float, ...]
    """Each seat's share of the wins, whoever sat there."""
    seat_win_share_margin: tuple[float | None, ...]
    seat_mean_score: tuple[float, ...]
    """Each seat's mean final score."""
    seat_mean_score_margin: tuple[float | None, ...]
    rule_counts: Mapping[str, int]
    """For each rule's id, the number of events that the rule caused in all the games."""


@attrs.frozen(kw_only=True)
class Comparison:
    """The result of `compare`: two sets of options, played on the same deals."""

    first: Report
    """The report for the first config."""
    second: Report
    """The report for the second config."""
    difference: Report
    """Each figure of `second` minus the same figure of `first`.

    The margins are calculated from pairs of games with the same deal, which makes them narrower
    than those of two independent simulations.
    """
    other_winners: float
    """The share of games, from 0 to 1, whose winners differed between the two configs."""
    other_winners_margin: float | None
