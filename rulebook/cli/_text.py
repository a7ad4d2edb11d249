"""Making typed text safe to print."""

import re


def printable(text: str) -> str:
    """Without what a terminal would obey, or could not encode."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text)


def show(text: str) -> str:
    return repr(text[:40])
