"""Testing whether counts fit their odds."""

from math import sqrt


def fits(counts, weights):
    """Pearson's chi-squared test at the 0.1% level, by Wilson and Hilferty's approximation."""
    assert set(counts) <= set(weights)
    scale, freedom = sum(counts.values()) / sum(weights.values()), len(weights) - 1
    chi2 = sum(
        (counts[key] - weight * scale) ** 2 / (weight * scale) for key, weight in weights.items()
    )
    return chi2 < freedom * (1 - 2 / (9 * freedom) + 3.09 * sqrt(2 / (9 * freedom))) ** 3
