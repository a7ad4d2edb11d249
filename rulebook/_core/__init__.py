"""What a game is: `BaseGame`, its options, rules, events, results, notation and extras.

A *seat* is a player's number, counted from 0. An *action* is anything that changes the state, such
as a player's *move* or an *outcome* of chance. An outcome is *due* when the game is waiting for it.
A *view* is the part of the state that one seat may see. *Notation* is an action written as text.

This package knows no particular game.
"""
