"""The reference states the rules that are in force, and keeps a game's texts as text."""

import re
from html import unescape

import attrs
import pytest
from hypothesis import given, settings

import rulebook
from rulebook import extras, protocol, render, testing, to_data, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook.render._pages import Pages
from tests.support import nim

pytestmark = pytest.mark.unmutated

# The options, a rule that they change, what it then says, and what it must no longer say.
HOUSE_RULES = [
    (ukai.Config(torches=5), "ukai.torch", "Lay out 5 torches", "eight"),
    (ukai.Config(emptied_spaces="closed"), "ukai.emptied-space", "may not sail", "get nothing"),
    (ukai.Config(peek_costs_turn=True), "ukai.eyes-timing", "miss your next", "lose no later"),
    (ukai.Config(bonus_goes_to="holder"), "ukai.bonus-owner", "whoever holds", "stays with"),
    (ukai.Config(bonus_goes_to="holder"), "ukai.bonus", "whoever holds", "who draws"),
    (ukai.Config(penalties=range(7)), "ukai.penalty-amounts", "4, 5 and 6 points", "3 points"),
    (ukai.Config(card_points={"eyes": 9}), "ukai.card-points", "table of cards", "guess"),
    (ukai.Config(start_columns=["b", "c", "d"]), "ukai.start", "second, third", "fifth"),
    (fish.Config(rounds=3), "fish.game-end", "lasts 3 rounds", "eight"),
    (fish.Config(turn_ms=30_000), "fish.timer", "30 seconds", "45"),
    (fish.Config(turn_ms=30_000), "fish.paced", "10 rolls", "15"),
    (fish.Config(roll_ms=9000), "fish.timer", "at most 5 rolls", "45"),
    (fish.Config(negative_totals=True), "fish.lucky-seven-short", "below zero", "only points"),
    (fish.Config(triple_with_snag="snag-wins"), "fish.triple-with-snag", "no chip", "you get"),
    (fish.Config(fish_dice=[[1] * 6] * 3), "fish.fish-dice", "table of dice", "a snag"),
]


def section(html, anchor):
    inner = re.search(rf'(?s)<section id="{re.escape(anchor)}">(.*?)</section>', html)[1]
    return unescape(re.sub(r"<svg.*?</svg>|<[^>]*>", "", inner))


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("config", [ukai.Config(), fish.Config(players=5)], ids=["u", "f"])
def test_it_has_every_rule_with_its_basis_and_grounds_and_every_option(config, lang):
    html, voice = (
        render.reference(config, lang=lang, html=True),
        rulebook.Voice(config.game, lang=lang),
    )
    for rule in config.game.rules:
        texts = map(voice.translate, (rule.title, rule.basis.value, rule.statement, rule.grounds))
        assert [text for text in texts if text not in section(html, rule.id)] == []
    assert all(name in section(html, "options") for name in to_data(config))
    assert "basis house" not in html


@pytest.mark.parametrize(("config", "rule", "said", "unsaid"), HOUSE_RULES)
def test_a_house_rule_replaces_the_usual_one(config, rule, said, unsaid):
    params = {"game": config.game.name, "config": {"game": config.game.name, **to_data(config)}}
    reply = protocol.Server().handle(
        {"jsonrpc": "2.0", "id": 1, "method": "rules", "params": params}
    )
    (statement,) = [each["statement"] for each in reply["result"]["rules"] if each["id"] == rule]
    assert (said in statement, unsaid in statement) == (True, False)
    assert f"**[house rule]** {statement}\n" in render.reference(config)


def test_an_answer_and_a_table_follow_the_house_rules():
    config = ukai.Config(emptied_spaces="closed", card_points={"rock-large": -9})
    questions = str(Pages(config, "en").questions(""))
    assert ("You may not sail" in questions, "Yes, but you get nothing" in questions) == (
        True,
        False,
    )
    assert "| **Large rock** | -9 |" in render.reference(config)
    assert "The length of a turn, in seconds: 62.5" in render.reference(fish.Config(turn_ms=62_500))


@pytest.mark.long
@settings(max_examples=15)
@given(testing.ukai.configs() | testing.fish_or_cut_bait.configs())
def test_the_built_in_games_word_every_house_rule_themselves(config):
    assert "But by a house rule" not in render.reference(config)


@attrs.frozen(kw_only=True)
class Heaps(nim.Options):
    most: int = rulebook.option(2, "Most to take", limits=(1, 9))
    misere: bool = rulebook.option(False, "The last taker loses")
    sizes: tuple[int, ...] = (3, 4)


def test_a_game_without_teaching_gets_its_options_values():
    game = nim.Nim()
    game.types = attrs.evolve(game.types, config=Heaps)
    game.rules = (attrs.evolve(nim.RULE, options=("most", "sizes")),)
    rulebook.register(game)
    text = render.reference(Heaps(most=3))
    assert text.startswith("# Nim: reference\n")
    assert "Take one or two. But by a house rule: Most to take: 3." in text
    assert "| The last taker loses | no | `misere = false` | `true` `false` |" in text
    assert "| sizes | 1: 3; 2: 4 |" in render.rules(Heaps())


@pytest.mark.parametrize(
    "text", ["<i>a</i> &amp; *b* _c_ [d](e) `f` | \\", "- a", "1. b", "# c", "> d"]
)
@pytest.mark.slow
def test_a_games_text_stays_text(text):
    from markdown_it import MarkdownIt  # noqa: PLC0415 - only in `.[dev]`

    blocks = [text, extras.Items([text]), extras.Table([text], [[extras.Bold(f"x{text}x")]])]
    game = nim.with_extras(nim.Nim(), teaching={"lesson": lambda *_: [extras.Part(text, blocks)]})
    game.rules = (rulebook.Rule("nim.take", text, rulebook.Basis.RULING, text, text),)
    for page, times in [(render.rules, 5), (render.reference, 3)]:
        converted = MarkdownIt().enable("table").render(page(nim.Options()))
        for html in (converted, page(nim.Options(), html=True).partition("<body>")[2]):
            assert unescape(re.sub(r"<[^>]*>", "", html)).count(text) == times
