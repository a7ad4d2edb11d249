"""How to play, as Markdown: what a game's extra `teaching` says, or else its rules one by one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from typing import NamedTuple, TypeAlias

from rulebook._kernel.game import SomeConfig, game_of
from rulebook._kernel.games import hook
from rulebook._kernel.voice import Voice

# What stands in the Markdown for an SVG. Only a page can show one.
Show: TypeAlias = Callable[[str], str]


class Part(NamedTuple):
    title: str
    blocks: Sequence[str]
    teaches: str = ""  # the ids of its rules without the game's prefix, between spaces
    own_page: bool = False


def lesson(config: SomeConfig, lang: str, show: Show = lambda _svg: "") -> list[Part]:
    """The first part has the title of the whole."""
    game = game_of(config)
    teach = hook(game, "teaching.lesson", _rule_by_rule)
    return list(teach(config, Voice(game, lang=lang), show))


def _rule_by_rule(config: SomeConfig, voice: Voice, _show: Show) -> Iterator[Part]:
    yield Part(config.game.name, [])
    for rule in config.game.rules:
        yield Part(voice.translate(rule.title), [voice.translate(rule.statement)])


def markdown(parts: Sequence[Part]) -> str:
    blocks = []
    for n, part in enumerate(parts):
        blocks += [f"{'##' if n else '#'} {part.title}", *filter(None, part.blocks)]
    return "\n\n".join(blocks) + "\n"


def table(heading: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def bullets(*items: str, mark: str = "-") -> str:
    return "\n".join(f"{mark} {item}" for item in items if item)


def diagram(width: int, height: int, title: str, parts: Iterable[str]) -> str:
    """On white and in few colours, so that it prints well."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        f' height="{height}" role="img" aria-label="{escape(title)}" font-family="sans-serif">'
        f'<rect width="{width}" height="{height}" rx="6" fill="#fff"/>{"".join(parts)}</svg>'
    )
