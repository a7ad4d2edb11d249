"""Proofs by induction on the Ukai reducer.

Read `invariant` for what is claimed, then `induction` for how. `stand_ins` replaces the parts of a
state by unknowns, `symbolic` follows every path through the real code, and `test_lemmas` ties the
stand-ins to what they replace. Scores need no induction of their own: see `test_scores`.
"""
