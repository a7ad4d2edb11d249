"""How large stored data may be. A match stays within these, so whatever was played loads."""

from typing import Final

MOST_BYTES: Final = 8_000_000
MOST_ACTIONS: Final = 100_000
DEEPEST_JSON: Final = 32
LONGEST_NAME: Final = 64
# Twice what the longest record has. Parsing 8 MB of "[]," would take seconds.
MOST_PUNCTUATION: Final = 1_200_000
# TOML is parsed in Python, at about a megabyte a second.
MOST_HOUSE_RULE_BYTES: Final = 200_000
