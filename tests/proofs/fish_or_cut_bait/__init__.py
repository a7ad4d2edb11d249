"""Two theorems of Fish or Cut Bait, by induction on the real reducer.

`theorems` states them, and `lemmas` splits the induction into cases. A lemma draws its inputs from
a source and returns claims, so the same one runs on Z3 (`paths`), on CrossHair and on plain ints.
"""
