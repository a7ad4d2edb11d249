"""What `Match.parse` says about text that it cannot read.

An error offers only what can be played now. It is made from a spectator's view, so it can be shown
to everyone.
"""

from collections.abc import Sequence
from difflib import SequenceMatcher
from random import Random
from typing import Final

from rulebook._core.config import SomeConfig
from rulebook._core.errors import NotationError
from rulebook._core.inputs import show
from rulebook._core.secrecy import is_secret
from rulebook._core.text.notation import LONGEST_NOTATION
from rulebook._core.text.spelling import NearMiss, NoMatch, letters_and_digits
from rulebook._core.text.voice import Voice
from rulebook._present.describe import in_words
from rulebook._present.prompts import Prompter

_NEARLY: Final = 0.7  # how alike two texts must be, from 0 to 1
_MOST_SUGGESTIONS: Final = 3


def too_long(text: str, voice: Voice) -> NotationError:
    sizes = {"most": LONGEST_NOTATION, "length": len(text)}
    return NotationError(voice.say("notation has at most {most} characters, not {length}", **sizes))


def game_is_over(text: str, voice: Voice) -> NotationError:
    return NoMatch(voice.say("cannot read {text}, and the game is over", text=show(text)))


def unreadable(
    text: str,
    meanings: Sequence[object],
    config: SomeConfig,
    view: object,
    table: bool,
    voice: Voice,
) -> NotationError:
    """The error for text that is unknown (`meanings` is empty) or ambiguous (it has several)."""
    game, prompter = config.game, Prompter(config, voice)
    playable = prompter.listable_moves(view)
    if playable is None:  # the moves depend on a secret
        playable = []
    elif not playable:  # the match is waiting for an outcome to be entered
        playable = _public_outcomes(config, view)
        if not playable:  # what was typed is a secret too, so it is not quoted
            return NoMatch(
                voice.say("cannot read that; type {wanted}", wanted=prompter.ask_table(view)[0])
            )
    words = {action: in_words(action, game, voice) for action in playable}
    if meanings and all(action in words for action in meanings):
        # Notation tells them apart even when their words are the same.
        return _did_you_mean(text, [f"'{each}' ({words[each]})" for each in meanings], voice)
    if nearest := _nearest(text, words):
        return _did_you_mean(text, [f"'{words[each]}'" for each in nearest], voice)
    wanted = prompter.ask_table(view)[0] if table else prompter.ask_anyone(view)
    return NoMatch(voice.say("cannot read {text}; type {wanted}", text=show(text), wanted=wanted))


def _did_you_mean(text: str, choices: Sequence[str], voice: Voice) -> NotationError:
    blanks = {"text": show(text), "choices": voice.say(" or ").join(choices)}
    return NearMiss(voice.say("cannot read {text}: did you mean {choices}?", **blanks))


def _public_outcomes(config: SomeConfig, view: object) -> list[object]:
    """What chance may give next, unless only some of the players will see it."""
    game = config.game
    guess = game.sample_state(view, Random(0))
    outcomes = [outcome for outcome, _ in game.chance_outcomes(guess)]
    return [] if any(is_secret(game, guess, outcome) for outcome in outcomes) else outcomes


def _nearest(text: str, words: dict[object, str]) -> list[object]:
    """The few actions that the text is most like, if it is much like any."""
    likeness = {action: _likeness(text, [str(action), said]) for action, said in words.items()}
    best = max(likeness.values(), default=0)
    nearest = [action for action in words if likeness[action] == best]
    return nearest if best >= _NEARLY and len(nearest) <= _MOST_SUGGESTIONS else []


def _likeness(text: str, spellings: Sequence[str]) -> float:
    """People leave out the first words, so each ending of each spelling is tried."""
    typed = letters_and_digits(text)
    endings = [words[n:] for words in map(str.split, spellings) for n in range(len(words))]
    return max(
        SequenceMatcher(None, typed, letters_and_digits(" ".join(ending))).ratio() if typed else 0
        for ending in endings
    )
