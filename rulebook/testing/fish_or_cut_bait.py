"""Strategies for Fish or Cut Bait."""

from rulebook.fish_or_cut_bait._extras.strategies import configs

__all__ = ["configs"]
