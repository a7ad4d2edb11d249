"""What a game is: `BaseGame`, its options, rules, events, results, notation and extras.

This package knows no particular game.
"""
