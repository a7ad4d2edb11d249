"""Generates the parts of the docs that the code already knows."""
