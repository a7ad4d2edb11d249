"""How to play, players' questions, and what `rulebook cases` plays."""

import re
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from rulebook import extras, ukai
from rulebook._core.text.voice import Voice, translatable
from rulebook.extras import Block, Example, Part, Script
from rulebook.ukai import Action, Card, Config, State
from rulebook.ukai._components import WIDTH
from rulebook.ukai._teach import lesson, questions, reference
from rulebook.ukai._teach.case_scripts import DEALS, PLAYS
from rulebook.ukai._teach.examples import EXAMPLES, backs_met


class UkaiTeaching(extras.Teaching[Config, State, Action]):
    SUMMARY = translatable(
        "You are a cormorant fisherman on a river at night. Catch ayu (sweetfish), avoid the rocks,"
        " and reach the goal before the torches go out. The highest score wins."
    )
    # Translators: also say here who or what made the translation.
    CREDITS = translatable(
        "These rules are unofficial. Ukai is by decme (2014), and they follow its rule sheet."
    )
    SOURCES = {
        "Chunichi Shimbun": "https://www.chunichi.co.jp/article/123907",
        "buralog.jp": "https://buralog.jp/boardgame-ukai",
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
        if rule == "ukai.card-points":
            return lesson.cards(config, voice)
        return [lesson.penalties(config, voice)] if rule == "ukai.penalty-amounts" else []

    def examples(self) -> dict[str, Example]:
        return {rule: _with_a_river(example) for rule, example in EXAMPLES.items()}

    def scripts(self) -> Iterator[Script]:
        yield from DEALS
        yield from map(_with_a_deal, PLAYS)

    def options(self) -> Sequence[Mapping[str, object]]:
        other_points = {card: 40 - 7 * n for n, card in enumerate(Card)}
        other_scoring = {"card_points": other_points, "penalties": [0, 1, 10, 50, 100, 500, 999]}
        other_readings = {"peek_costs_turn": True, "bonus_goes_to": "holder"}
        closed = {"emptied_spaces": "closed"}
        return [
            {},
            {"players": 2},
            {"players": 4},
            {"players": 4, "first_seat": 3, **other_readings},
            {"players": 4, "torches": 12, **closed, **other_readings},
            {"players": 4, "start_columns": ["c", "b", "a", "d"], "torches": 1, **closed},
            {"players": 4, "start_columns": ["e", "d", "b", "c"], "torches": 3, **other_readings},
            {"first_seat": 1, "torches": 5, **closed, **other_scoring},
            {"first_seat": 2, "torches": 30, **other_readings},
            {"players": 2, "first_seat": 1, "start_columns": ["c", "d"], "torches": 30, **closed},
            {"players": 4, "first_seat": 2, "torches": 2, "peek_costs_turn": True, **other_scoring},
        ]

    def tries(self, state: State, rng: Random) -> Sequence[Action] | None:
        """Every outcome of a flip, so that the single cards come up as often as the others."""
        if isinstance(state.phase, ukai.Flipping | ukai.Peeking):
            return [ukai.Revealed(card) for card in Card]
        return None


def _with_a_river(example: Example) -> Example:
    """Start from a river whose backs fit the cards that the example finds."""
    boats = ukai.start(Config().replace(**example.options)).boats
    river = backs_met(f"{example.before};{example.actions}")
    return example._replace(position={"boats": boats, "river": river, **example.position})


def _with_a_deal(script: Script) -> Script:
    """Write out each `=`, and begin with a deal whose backs fit the cards that the script finds."""
    config = Config().replace(**script.options)
    actions = script.actions.replace("=", "; revealed ")
    accepted = re.sub(r"![^;]*;?", "", actions)
    river = ukai.position(config, boats=ukai.start(config).boats, river=backs_met(accepted)).river
    rows = (river[start : start + WIDTH] for start in range(0, len(river), WIDTH))
    deal = "".join(f"dealt {''.join(map(str, row))};" for row in rows)
    return script._replace(actions=deal + actions)
