"""The rules of `Match.scene` and `Match.frames`, for any match."""

from itertools import pairwise

from rulebook import Narration
from rulebook.testing._scene_laws import SceneLaws, check_choices


def check_scene_and_frames(match, seat, since):
    laws = SceneLaws(match.game, len(match.names))
    scene, frames = match.scene(seat), match.frames(seat, since)
    laws.scene(scene)
    check_choices(scene, scene.choices, match.legal_moves(seat))

    told, overheard = (match.narrate(viewer, since) for viewer in (seat, None))
    assert [Narration(f.text, f.code, f.rule, f.revision, f.private, f.event) for f in frames] == [
        *told
    ]
    assert [frame.private for frame in frames] == [
        mine.text != theirs.text for mine, theirs in zip(told, overheard, strict=True)
    ]
    for frame in frames:
        laws.scene(frame.scene)
        assert frame.scene.choices == ()
        assert set(frame.touched) <= {each.id for each in frame.scene.places + frame.scene.pieces}
        assert frame.event is None if frame.code == "resigned" else frame.event or match.resigned
    for before, frame in pairwise(frames):
        moved = {piece.id for piece in set(frame.scene.pieces) - set(before.scene.pieces)}
        assert moved <= set(frame.touched)
    if frames:
        assert frames[-1].scene.pieces == scene.pieces
