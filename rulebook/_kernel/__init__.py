"""What a game is: `Game`, its rules, events, results, chance and errors, and the list of games.

It knows no particular game. Each module imports only modules that come before it in this list:

    values, violation, errors, inputs, rule, chance, result, reveal, plain,
    registry, event, game, games, conventions, secrecy
"""
