"""Proofs about Ukai.

For the induction, read `invariant` for what is claimed and then `induction` for how. `proxies`
replaces the parts of a state by unknowns, `positions` puts them together, and `test_lemmas` ties
the proxies to what they replace.

`scoring`, `legality` and `secrecy` are each about one position, so they need no induction.
"""
