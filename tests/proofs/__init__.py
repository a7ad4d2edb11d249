"""Proofs about the rules of both games. README.md lists the theorems.

The proofs run the library's own code on inputs that are left open. Start with `explorer`, which
explains how. The tools that both games share are:

- `explorer` runs a function down every path, and checks claims on each.
- `terms` has the unknown integers and truth values.
- `solver` puts the questions to Z3.
- `proxy` has the base of every object that takes the place of a real value.
- `faults` edits the library's code for one test, to show that a proof can fail.
"""
