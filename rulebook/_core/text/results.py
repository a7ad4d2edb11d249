"""Who resigned and who won, in words."""

from collections.abc import Collection, Sequence

from rulebook._core.result import Result, is_abandoned
from rulebook._core.text.voice import Voice, scores_in_words


def result_in_words(result: Result, voice: Voice) -> str:
    scores = voice.say("Final scores: {scores}.", scores=scores_in_words(result.scores, voice))
    winners = _who_won(result.winners, voice)
    return voice.paragraph([_who_resigned(result.resigned, voice), winners, scores])


def resignations_in_words(resigned: Sequence[int], voice: Voice) -> str:
    """Who has resigned, and who wins if that has ended the game. It is empty if nobody has."""
    seats = range(len(voice.names))
    left = [seat for seat in seats if seat not in resigned]
    winners = _who_won(left, voice) if is_abandoned(len(seats), resigned) else ""
    return voice.paragraph([_who_resigned(resigned, voice), winners])


def player_or_stand_in(name: str, seat: int, resigned: Collection[int], voice: Voice) -> str:
    """Someone else plays the turns of a seat that has resigned."""
    return voice.say("{name}'s stand-in", name=name) if seat in resigned else name


def _who_resigned(resigned: Sequence[int], voice: Voice) -> str:
    if not resigned:
        return ""
    return voice.say("{names} resigned.", names=voice.listed(map(voice.name, resigned)))


def _who_won(winners: Sequence[int], voice: Voice) -> str:
    names = voice.listed(map(voice.name, winners))
    if len(winners) > 1:
        return voice.say("{winners} share the win.", winners=names)
    return voice.say("{winners} wins.", winners=names) if winners else voice.say("Nobody wins.")
