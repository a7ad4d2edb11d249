"""The view just after one event, for the frames between two states.

This decides no rule. It only copies into the view what each event says has happened. So after a
roll it shows every die, even if a snag is about to clear them.
"""

from typing import cast

import attrs

from rulebook import fish_or_cut_bait as fish
from rulebook._core.values import put
from rulebook.fish_or_cut_bait import Event, Face, Fishing, InAir, Phase, Rigging, View
from rulebook.fish_or_cut_bait._components import FishFace
from rulebook.fish_or_cut_bait._dice import catch, faces_after


def after(view: View, event: Event) -> View:
    match event:
        case fish.CatchScored(seat, _, points, total):
            line = view.sheet[seat]
            line = attrs.evolve(line, boxes=(*line.boxes, points), total=total)
            return attrs.evolve(view, sheet=put(view.sheet, seat, line))
        case fish.PointsTaken():
            return _after_taking(view, event)
        case _:
            phase = _phase_after(view.phase, event)
            return attrs.evolve(view, phase=phase, catch=catch(phase))


def _phase_after(phase: Phase, event: Event) -> Phase:
    match phase, event:
        case InAir(Rigging() as before), fish.DiceLanded(faces=landed, used_ms=used_ms):
            rig = cast("tuple[Face, ...]", faces_after(phase, landed))
            return Rigging(rig, before.chip, used_ms)
        case InAir(Fishing() as before), fish.DiceLanded(faces=landed, used_ms=used_ms):
            caught = cast("tuple[FishFace, ...]", faces_after(phase, landed))
            return Fishing(before.dice, caught, before.chip, used_ms)
        case Rigging() | Fishing(), fish.ChipEarned():
            return attrs.evolve(phase, chip=True)
        case Rigging() | Fishing(), fish.ChipReturned():
            return attrs.evolve(phase, chip=False)
        case Rigging() | Fishing(), fish.ClockRead(used_ms=used_ms):
            return attrs.evolve(phase, used_ms=used_ms)
        case Rigging() | Fishing(), fish.RigSnagged() | fish.CatchSnagged():
            return Rigging((), phase.chip, phase.used_ms)
        case Rigging(), fish.FishingBegan(dice=dice):
            return Fishing(dice, (), phase.chip, phase.used_ms)
        case _:
            return phase


def _after_taking(view: View, event: fish.PointsTaken) -> View:
    taker, victim, phase = view.sheet[event.seat], view.sheet[event.victim], view.phase
    taker = attrs.evolve(taker, taken=taker.taken + event.points, total=event.total)
    victim = attrs.evolve(victim, lost=victim.lost + event.points, total=event.victim_total)
    if isinstance(phase, fish.Taking):
        phase = fish.Taking(phase.owed - event.points)
    sheet = put(put(view.sheet, event.seat, taker), event.victim, victim)
    return attrs.evolve(view, sheet=sheet, phase=phase)
