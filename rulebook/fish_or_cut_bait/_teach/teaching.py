"""How to play, players' questions, and what `rulebook cases` plays."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Final

from rulebook import extras
from rulebook import fish_or_cut_bait as fish
from rulebook._core.text.voice import Voice, translatable
from rulebook.extras import Block, Example, Part, Script
from rulebook.fish_or_cut_bait import Action, Config, State
from rulebook.fish_or_cut_bait._components import FISH_DICE, PARTS, RIG_DICE
from rulebook.fish_or_cut_bait._teach import lesson, questions, reference
from rulebook.fish_or_cut_bait._teach.case_scripts import SCRIPTS
from rulebook.fish_or_cut_bait._teach.examples import EXAMPLES

# Rolling takes many lines, so most turns of a long game are reported with `caught`.
_ROLLED_TURNS_IN_A_GAME: Final = 8
_LANDINGS_TRIED: Final = 10


class FishTeaching(extras.Teaching[Config, State, Action]):
    SUMMARY = translatable(
        "Roll a fishing rig, then roll for fish, before your time runs out. A snag can cost you"
        " everything. The highest total wins."
    )
    # Translators: also say here who or what made the translation.
    CREDITS = translatable(
        "These rules are unofficial, and the game belongs to its makers. They follow its"
        " descriptions by Geeky Hobbies and The Playful Otter."
    )
    SOURCES = {
        "Geeky Hobbies": "https://www.geekyhobbies.com/fish-or-cut-bait-dice-game-review-and-rules/",
        "The Playful Otter": "https://theplayfulotter.blogspot.com/2016/09/fish-or-cut-bait.html",
    }
    CHAPTERS = reference.CHAPTERS
    QUESTIONS = questions.QUESTIONS
    PLAYERS_WORDS = questions.PLAYERS_WORDS
    TOPICS = questions.TOPICS
    FOR_PROGRAMS = questions.FOR_PROGRAMS

    def lesson(self, config: Config, voice: Voice) -> Iterator[Part]:
        return lesson.lesson(config, voice)

    def house_rule(self, rule: str, config: Config, voice: Voice) -> str | None:
        return reference.house_rule(rule, config, voice)

    def components(self, rule: str, config: Config, voice: Voice) -> Sequence[Block]:
        dice = {"fish.rig-dice": RIG_DICE, "fish.fish-dice": FISH_DICE}.get(rule)
        return [lesson.faces_of(dice, config, voice)] if dice else []

    def examples(self) -> Mapping[str, Example]:
        return EXAMPLES

    def scripts(self) -> Iterable[Script]:
        return SCRIPTS

    def options(self) -> Sequence[Mapping[str, object]]:
        lucky = {"lucky_seven": True}
        debt = {"lucky_seven": True, "negative_totals": True}
        other_dice = {
            "rig_dice": [["pole", "lure", "bobber", "boat", "snag", "blank"]] * 2
            + [["pole", "pole", "pole", "lure", "bobber", "boat"]] * 2,
            "fish_dice": [
                [0, 1, 2, 3, 7, "snag"],
                [0, 4, 5, 6, 50, 99],
                [1, 1, 2, 2, "snag", "snag"],
            ],
        }
        return [
            {},
            {"players": 12, "rounds": 2, "first_seat": 8, **lucky},
            {"players": 3, **lucky},
            {"players": 1, "rounds": 100, **lucky},
            {"players": 4, "first_seat": 3, "roll_ms": 3000, **debt},
            {
                "players": 12,
                "rounds": 1,
                "first_seat": 11,
                "triple_with_snag": "chip-saves",
                **debt,
            },
            {"rounds": 20, "turn_ms": 10_000, "roll_ms": 3000, **other_dice, **lucky},
            {"players": 6, "rounds": 3, "triple_with_snag": "snag-wins", **lucky},
            {"players": 12, "rounds": 1, "turn_ms": 3_600_000, **other_dice},
            {"first_seat": 1, **debt},
            {"players": 9, "rounds": 1, "first_seat": 5, "roll_ms": 5000, **lucky},
        ]

    def tries(self, state: State, rng: Random) -> Sequence[Action] | None:
        config, phase = state.config, state.phase
        if isinstance(phase, fish.Ready):
            if rng.randrange(config.players * config.rounds) < _ROLLED_TURNS_IN_A_GAME:
                return [fish.Flip()]
            return [fish.Caught(points) for points in (7, rng.randint(0, 3), rng.randint(0, 15))]
        if isinstance(phase, fish.Taking):
            return None
        if rng.random() < 0.07:
            return [
                fish.Clock(state.turn, rng.choice([config.turn_ms, rng.randrange(config.turn_ms)]))
            ]
        if isinstance(phase, fish.InAir):
            return [fish.sample_outcome(state, rng) for _ in range(_LANDINGS_TRIED)]
        if isinstance(phase, fish.Rigging) and phase.faces:
            return [_roll_for_the_missing_parts(phase.faces), fish.Fish()]
        if isinstance(phase, fish.Rigging | fish.Fishing) and not phase.faces:
            return [move for move in fish.legal_moves(state) if isinstance(move, fish.Roll)]
        return None


def _roll_for_the_missing_parts(faces: tuple[fish.Face, ...]) -> fish.Roll:
    spare = [n for n, face in enumerate(faces) if face not in PARTS or face in faces[:n]]
    return fish.Roll([RIG_DICE[n] for n in spare])
