"""`Match`, which adds players, seeded chance, a clock and saving to a game's rules.

Terms used in this package:

    host          The program that runs a match, such as a server.
    reducer       A game's pure function from a state and an action to the next state.
    revision      A counter that rises with each move, entry, timeout, resignation or correction.
    at a table    With `table=True`: people use real dice or cards, and type in what happened.
    entry         What they type in: an outcome, or a summary of a turn such as `caught 11`.
    clock report  An action that tells the reducer how much of the turn's time has passed.
    record        A saved match.
"""
