"""Opponents. A bot sees only a view, and learns the rules by asking the reducers."""

from rulebook.bots._fish_or_cut_bait_solver import move_values, optimal_catch
from rulebook.bots._make import Bot, make

__all__ = ["Bot", "make", "move_values", "optimal_catch"]
