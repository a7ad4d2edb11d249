"""A scene as lines of text, for a terminal or a screen reader."""

from itertools import zip_longest

from rulebook._core.scene import Place, Scene
from rulebook._core.text.names import printable
from rulebook._core.text.voice import Voice
from rulebook._present import paint


def scene_as_text(scene: Scene[object], voice: Voice) -> str:
    """The status, a line for each place that has anything in it, and the score sheet."""
    lines = [scene.progress, scene.status, scene.countdown.label if scene.countdown else ""]
    lines += [_place_as_text(place, scene, voice) for place in scene.places]
    widths = [max(map(paint.columns, each)) for each in zip_longest(*scene.sheet, fillvalue="")]
    lines += ["  ".join(map(paint.flush_right, row, widths)) for row in scene.sheet]
    return "\n".join(printable(line) for line in lines if line)


def _place_as_text(place: Place, scene: Scene[object], voice: Voice) -> str:
    contents = [line for line in place.text.splitlines() if line not in {"", place.label}]
    contents += [piece.label for piece in scene.pieces if piece.place == place.id]
    if not contents:
        return ""
    return voice.say("{place}: {contents}", place=place.label, contents=voice.listed(contents))
