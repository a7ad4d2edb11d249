"""How to play, as Markdown: what a game's extra `teaching` says, or else its rules one by one."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from rulebook._core.config import SomeConfig, game_of
from rulebook._core.text.voice import Voice
from rulebook.extras import Part, Show


def lesson(config: SomeConfig, lang: str, show: Show = lambda _svg: "") -> list[Part]:
    """The first part has the title of the whole."""
    game = game_of(config)
    voice = Voice(game, lang=lang)
    parts = game.teaching().lesson(config, voice, show)
    return list(_rule_by_rule(config, voice) if parts is None else parts)


def _rule_by_rule(config: SomeConfig, voice: Voice) -> Iterator[Part]:
    yield Part(config.game.name, [])
    for rule in config.game.rules:
        yield Part(voice.translate(rule.title), [voice.translate(rule.statement)])


def markdown(parts: Sequence[Part]) -> str:
    blocks = []
    for n, part in enumerate(parts):
        blocks += [f"{'##' if n else '#'} {part.title}", *filter(None, part.blocks)]
    return "\n\n".join(blocks) + "\n"


def markdown_table(heading: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join("| " + " | ".join(map(_cell, line)) + " |" for line in lines)


def _cell(value: object) -> str:
    """A line break would end the table."""
    return str(value).replace("\n", " ")


def bullets(*items: str, mark: str = "-") -> str:
    return "\n".join(f"{mark} {item}" for item in items if item)


def diagram(width: int, height: int, title: str, parts: Iterable[str]) -> str:
    """On white and in few colours, so that it prints well."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        f' height="{height}" role="img" aria-label="{escape(title)}" font-family="sans-serif">'
        f'<rect width="{width}" height="{height}" rx="6" fill="#fff"/>{"".join(parts)}</svg>'
    )
