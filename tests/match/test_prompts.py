"""What a person is asked to type, and when an entry is questioned."""

import pytest

from rulebook import Voice, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._match.prompts import Prompter


def prompter(config, lang="en"):
    return Prompter(config, Voice(config.game, lang=lang))


# Three dice show at most 5 each, and no catch may be over 297.
@pytest.mark.parametrize(
    ("points", "warning"), [(15, None), (16, "These dice cannot show 16."), (298, None)]
)
def test_a_legal_catch_is_questioned_if_the_dice_cannot_show_it(points, warning):
    config = fish.Config()
    assert prompter(config).doubt(fish.Caught(points), fish.start(config)) == warning


def test_a_game_without_such_a_check_questions_nothing():
    config = ukai.Config()
    assert prompter(config).doubt(ukai.parse_action("dealt **.*."), ukai.start(config)) is None
