"""What the dice and their faces are called, in every language."""

from functools import cache
from typing import Final

from rulebook._core.text.languages import Domain
from rulebook._core.text.voice import Voice, in_every_language, translatable
from rulebook.fish_or_cut_bait._components import Die, Face

DOMAIN: Final = Domain("fish-or-cut-bait", translations="rulebook.fish_or_cut_bait")
_WORDS: Final[dict[str, str]] = {
    Face.POLE: translatable("pole"),
    Face.LURE: translatable("lure"),
    Face.BOBBER: translatable("bobber"),
    Face.BOAT: translatable("boat"),
    Face.SNAG: translatable("snag"),
    Face.BLANK: translatable("blank"),
    Die.RED: translatable("red"),
    Die.WHITE: translatable("white"),
    Die.BLUE: translatable("blue"),
}


def word(value: object, voice: Voice) -> str:
    """The name of a die or of a face."""
    return voice.translate(_WORDS.get(str(value), "")) or str(value)


@cache
def spellings(kind: type[Die | Face]) -> dict[str, list[str]]:
    """Each die or each face, with the names that people may type for it."""
    voices = in_every_language(DOMAIN, lambda voice: [voice])
    return {thing: [word(thing, voice) for voice in voices] for thing in kind}
