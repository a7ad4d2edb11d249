"""Strategies for Ukai."""

from rulebook.ukai._extras.strategies import configs

__all__ = ["configs"]
