"""Proofs about Fish or Cut Bait.

`theorems` states what is proved about totals and time, and `lemmas` splits the induction into
cases. `unknowns` builds their inputs. `legality` is a separate proof about the legal moves.
"""
