"""What a simulation found."""

from collections.abc import Mapping

import attrs


@attrs.frozen(kw_only=True)
class Report:
    """Each tuple has an entry per bot in the order given, or per seat.

    A margin is half the width of a 95% confidence interval. It counts the games of one deal as one
    observation, so it is `None` if there was only one deal.
    """

    games: int
    """How many were played."""
    win_share: tuple[float, ...]
    """Each bot's share of the wins. A tie splits its win."""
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
    """How many events cited each rule, over all the games."""


@attrs.frozen(kw_only=True)
class Comparison:
    """Two sets of house rules, played on the same deals."""

    first: Report
    """What `simulate` reports of the first."""
    second: Report
    """What it reports of the other."""
    difference: Report
    """The second less the first. Its margins come from the pairs of games, so they are tighter."""
    other_winners: float
    """The share of the games that had other winners."""
    other_winners_margin: float | None
