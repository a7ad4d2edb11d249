"""Cases for ports: games as plain data, against which a copy of the rules can be checked.

`script.py` plays a game's short cases, `explore.py` plays whole games, and `export.py` writes both
as JSON Lines. The docs page "Port the rules" describes the format.
"""
