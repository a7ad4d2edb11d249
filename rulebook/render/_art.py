"""The artwork: SVG fragments on a 24 by 24 grid, drawn in the current colour."""

from typing import Final

_LINE: Final = 'fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"'


def _solid(path: str, fill: str = "currentColor") -> str:
    return f'<path d="{path}" fill="{fill}" fill-rule="evenodd"/>'


def _line(path: str, width: float = 1.8) -> str:
    return f'<path d="{path}" {_LINE} stroke-width="{width}"/>'


_EYE: Final = "M6 10a1 1 0 1 0 .01 0z"
_HULL: Final = "M1 13h22c-1 4-3 6-6 6H7c-3 0-5-2-6-6z"

ART: Final = {
    "fish": _solid(f"M1 12c4-6 11-6 16-2l6-4-2 6 2 6-6-4c-5 4-12 4-16-2z{_EYE}"),
    "rock": _solid("M2 20l2-8 5-6 6-1 5 6 2 9zM9 8l2 6-3 4 4-4z"),
    "star": _solid("M12 2l2.8 6.8 7.2.6-5.5 4.8 1.7 7.1L12 17.5l-6.2 3.8 1.7-7.1L2 9.4l7.2-.6z"),
    "peckish": _solid(
        "M4 23c-1-6 5-8 3-13-1-4 1-8 5-8 2 0 3 1 4 2l8 1-7 2 6 3-8-1c-3 0-3 3-2 6 1 3 1 6 0 8z"
        "M12 4a1 1 0 1 0 .01 0z"
    ),
    "black-bass": _solid(
        f"M0 9c3-3 5-4 8-4l1-3 2 3 2-2 1 3 2-1 1 5 7-4-2 6 2 6-7-4c-4 6-12 6-16 1l5-2z{_EYE}"
    ),
    "eyes": _line("M2 12q10-13 20 0-10 13-20 0z") + _solid("M12 8.5a3.5 3.5 0 1 0 .01 0z"),
    "high-spirits": _line("M4 12l8-8 8 8M4 20l8-8 8 8", 3),
    "dancing-boat": f'<g transform="rotate(-20 12 12)">{_solid(_HULL + "M11 2l8 9h-8z")}</g>'
    + _line("M3 22q3-2 6 0t6 0 6 0", 1.2),
    "boat": _solid(_HULL + "M11 2l8 9h-8zM9.5 5v6H5z"),
    "hull": _solid("M0 12h24c-2 6-5 8-8 8H8c-3 0-6-2-8-8z"),
    "torch-out": _line("M12 15v8", 2.6),
    "torch": _line("M12 15v8", 2.6)
    + _solid("M12 0c1 4 6 6 6 10a6 5.5 0 0 1-12 0c0-2 1-3 2-5l2 2c1-2 2-4 2-7z", "#ffb03b"),
    "pole": _line("M3 22L19 3", 2.4)
    + _line("M19 3v13a2 2 0 1 1-4 0M9 17a2.5 2.5 0 1 0 .01 0", 1.2),
    "lure": _solid("M12 2c5 3 5 9 0 13-5-4-5-10 0-13zM12 5a1 1 0 1 0 .01 0z")
    + _line("M12 15v5a2.5 2.5 0 0 0 5-1M12 20a2.5 2.5 0 0 1-5-1", 1.4),
    "bobber": _solid("M5 13a7 7 0 0 1 14 0z") + _line("M5 13a7 7 0 0 0 14 0M12 1v5M12 20v3"),
    "snag": _solid("M5 6h9v7l6 2c2 1 2 3 2 5H5zM5 21h17v2H5z") + _line("M9 0v4a2 2 0 0 0 3 0", 1.2),
    "blank": "",
}  # fmt: skip
