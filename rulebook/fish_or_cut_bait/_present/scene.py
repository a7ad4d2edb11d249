"""The table of Fish or Cut Bait as a scene.

It has the tray of dice and the place for the chip. After a Lucky 7 those give way to one row for
each player who can be taken from, with a piece for each number of points.
"""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from rulebook import extras
from rulebook import fish_or_cut_bait as fish
from rulebook._core.scene import Countdown, Piece, Place, Scene
from rulebook._core.text.results import player_or_stand_in
from rulebook._core.text.voice import Voice, translatable
from rulebook._present.paint import GOLD
from rulebook.fish_or_cut_bait import Action, Die, Event, Face, Roll, Take, View
from rulebook.fish_or_cut_bait._dice import rolls_left, timed_part
from rulebook.fish_or_cut_bait._names import word
from rulebook.fish_or_cut_bait._present import phrases, picture, playback
from rulebook.fish_or_cut_bait._present.art import ART, colour_of

_WATER, _PANEL = "#17423f", "#0c2927"
_GRID_WIDTH, _TRAY_WIDTH, _NAME_WIDTH = 10, 8, 3
_ENDS_A_TURN = (
    fish.Stopped | fish.TimeRanOut | fish.ChipReturned | fish.CatchReported | fish.CatchScored
)


class FishScenes(extras.Scenes[Action, View, Event]):
    STYLES = {r"(?<=:)\[\w+\]": "bold yellow"}
    ART = (ART["pole"], ART["bobber"], ART["snag"])
    LEGEND = translatable(
        "Tap a die to keep it. Keys: 1 to 4 keep a die, R flips or rolls, F fishes, S stops."
    )
    BUTTONS = {"flip": "r", "roll 1 2 3 4": "r", "fish": "f", "stop": "s"}
    PICKS_BY_KEEPING = True
    SLOW_CODES = ("dice-landed",)

    def scene(self, view: View, history: Iterable[Event], voice: Voice) -> Scene[Action]:
        moves = fish.legal_moves(fish.sample_state(view, Random(0)))
        if takes := [move for move in moves if isinstance(move, Take)]:
            places, pieces = _rows_to_take_from(takes, voice), _points_to_take(takes, voice)
        else:
            places, pieces = _tray(view, voice), _dice_and_chip(view, voice)
        return Scene(
            status=phrases.status(view, voice.name(view.active), voice),
            places=tuple(places),
            pieces=tuple(pieces),
            prompt=_prompt(view, moves, voice),
            scores=tuple(line.total for line in view.sheet),
            active=None if isinstance(view.phase, fish.Over) else view.active,
            progress=phrases.round_of(view, voice),
            countdown=_countdown(view, voice),
            sheet=tuple(
                map(tuple, picture.sheet(view, max(view.round, picture.USUAL_COLUMNS), voice))
            ),
            colour=_WATER,
        )

    def picks(self, move: Action, scene: Scene[Action]) -> list[Sequence[str]]:
        match move:
            # While no dice show, they must all be thrown, so there is nothing to select.
            case Roll(dice) if any(piece.face for piece in scene.pieces):
                return [[_die_id(die) for die in dice]]
            case Take():
                return [[_take_id(move)]]
            case _:
                return []

    def status_during(self, view: View, event: Event, voice: Voice) -> str | None:
        name = player_or_stand_in(voice.name(view.active), view.active, view.resigned, voice)
        if isinstance(event, fish.LuckySeven | fish.PointsTaken):
            return voice.say("{name} has a Lucky 7", name=name)
        return (
            voice.say("{name}'s turn is over", name=name)
            if isinstance(event, _ENDS_A_TURN)
            else None
        )

    def after(self, view: View, event: Event) -> View:
        return playback.after(view, event)

    def text(self, view: View, voice: Voice, width: int) -> str:
        return picture.text(view, voice, width)


def _prompt(view: View, moves: Sequence[Action], voice: Voice) -> str:
    match view.phase:
        case fish.Ready():
            prompt = translatable("Flip the timer to start your turn.")
        case fish.Taking(owed):
            return voice.say("Lucky 7! Take {n} more.", n=owed)
        case fish.Rigging(faces=()):
            prompt = translatable("Roll for a rig.")
        case fish.Rigging() if fish.Fish() in moves:
            prompt = translatable("Go fishing with two dice, or roll on for the boat.")
        case fish.Rigging():
            prompt = translatable("Collect pole, lure, bobber and boat.")
        case fish.Fishing(faces=()):
            prompt = translatable("Roll for fish!")
        case _:
            prompt = translatable("Stop with {n}, or roll on.")
    return voice.say(prompt, n=view.catch)


def _die_id(die: Die) -> str:
    return f"die-{die}"


def _take_id(take: Take) -> str:
    return f"take-{take.points}-from-{take.seat}"


def _tray(view: View, voice: Voice) -> Iterator[Place]:
    dice, chip = voice.say("The dice"), voice.say("The snag-free chip")
    yield Place(id="tray", label=dice, kind="area", x=0, y=0, width=_TRAY_WIDTH, height=2)
    yield Place(
        id="chip-space",
        label=chip,
        text="" if _has_chip(view) else voice.say("no chip"),
        x=_TRAY_WIDTH,
        y=0,
        width=_GRID_WIDTH - _TRAY_WIDTH,
        height=2,
    )


def _has_chip(view: View) -> bool:
    timed = timed_part(view.phase)
    return timed is not None and timed.chip


def _dice_and_chip(view: View, voice: Voice) -> Iterator[Piece]:
    in_air = picture.dice_in_air(view)
    for die, face in picture.dice_on_the_table(view):
        yield _blank_die(die, die in in_air, voice) if face is None else _die(die, face, voice)
    if _has_chip(view):
        # Translators: two short lines, on the chip.
        text, label = voice.say("snag\nfree"), voice.say("The snag-free chip")
        yield Piece(id="chip", place="chip-space", kind="chip", label=label, text=text, colour=GOLD)


def _blank_die(die: Die, is_in_air: bool, voice: Voice) -> Piece:
    return Piece(
        id=_die_id(die),
        place="tray",
        kind="die",
        label=phrases.dice_in_words([die], voice),
        text="?" if is_in_air else "",
        caption=word(die, voice),
        colour=colour_of(die) if is_in_air else _PANEL,
    )


def _die(die: Die, face: Face | int, voice: Voice) -> Piece:
    name, shown = phrases.dice_in_words([die], voice), word(face, voice)
    return Piece(
        id=_die_id(die),
        place="tray",
        kind="die",
        face=str(face),
        label=voice.say("{face} on {die}", face=shown, die=name),
        points=face if isinstance(face, int) else None,
        text=shown if isinstance(face, int) else "",
        caption=word(die, voice) if isinstance(face, int) else f"{word(die, voice)}: {shown}",
        icon=ART["fish" if isinstance(face, int) else face],
        colour=colour_of(die),
    )


def _rows_to_take_from(takes: Sequence[Take], voice: Voice) -> Iterator[Place]:
    for y, seat in enumerate(dict.fromkeys(take.seat for take in takes)):
        label = voice.say("From {name}", name=voice.name(seat))
        yield Place(
            id=f"name-{seat}", label=label, text=label, kind="note", x=0, y=y, width=_NAME_WIDTH
        )
        yield Place(
            id=f"from-{seat}",
            label=label,
            kind="area",
            x=_NAME_WIDTH,
            y=y,
            width=_GRID_WIDTH - _NAME_WIDTH,
            colour=_PANEL,
            seat=seat,
        )


def _points_to_take(takes: Sequence[Take], voice: Voice) -> Iterator[Piece]:
    for take in takes:
        yield Piece(
            id=_take_id(take),
            place=f"from-{take.seat}",
            kind="points",
            label=phrases.points(take.points, voice),
            points=take.points,
            text=str(take.points),
            colour=GOLD,
        )


def _countdown(view: View, voice: Voice) -> Countdown:
    config, timed, label = view.config, timed_part(view.phase), picture.time_left(view, voice)
    if config.roll_ms:  # whole rolls, so that the share that is left agrees with the label
        left_ms = phrases.rolls_to_come(view) * config.roll_ms
        limit_ms = rolls_left(config, 0, config.roll_ms) * config.roll_ms
        return Countdown(left_ms=left_ms, limit_ms=limit_ms, label=label)
    left_ms = max(config.turn_ms - (timed.used_ms if timed else 0), 0)
    return Countdown(left_ms=left_ms, limit_ms=config.turn_ms, label=label)
