"""A page as Markdown, without pictures."""

import re
from collections.abc import Iterable, Sequence
from html import escape

from rulebook._core.extras.blocks import Bold, Inline, Items, Line, Table
from rulebook.render._document import (
    AnyBlock,
    Badge,
    Code,
    Figures,
    Folded,
    Link,
    Navigation,
    Note,
    Section,
    joined,
)


def markdown(sections: Iterable[Section]) -> str:
    return _paragraphs(f"{heading(each)}\n\n{_blocks(each.blocks)}" for each in sections) + "\n"


def heading(section: Section) -> str:
    anchor = f'<span class="anchor" id="{escape(section.anchor)}"></span>' if section.anchor else ""
    return _paragraphs([anchor, f"{'#' * section.level} {_line(section.title)}"])


def _paragraphs(texts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, map(str.strip, texts)))


def _blocks(blocks: Iterable[AnyBlock]) -> str:
    return _paragraphs(map(_block, blocks))


def _block(block: AnyBlock) -> str:
    match block:
        case Items(items, numbered):
            lines = filter(None, map(_paragraph, items))
            return "\n".join(f"{'1.' if numbered else '-'} {line}" for line in lines)
        case Table(headings, rows):
            return "\n".join(map(_row, [headings, ["---"] * len(headings), *rows]))
        case Note(line):
            return f"> {text}" if (text := _paragraph(line)) else ""
        case Navigation(links):
            return _line(joined(links, " · "))
        case Figures(figures):
            texts = (f"{n.caption}:\n\n{n.text}" if n.caption else n.text for n in figures)
            return _paragraphs(f"```text\n{text}\n```" for text in texts)
        case Folded(summary, blocks):
            return (
                f"<details><summary>{escape(summary)}</summary>\n\n{_blocks(blocks)}\n\n</details>"
            )
        case _:
            return _paragraph(block)


def _row(cells: Sequence[Line]) -> str:
    # Even in code, a bar would end its cell.
    texts = (re.sub(r"(?<!\\)\|", r"\\|", _line(cell).strip()) or " " for cell in cells)
    return f"| {' | '.join(texts)} |"


def _paragraph(line: Line) -> str:
    """Text that begins like a list, a heading's underline or a code block must not become one."""
    return re.sub(r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=])", r"\1\\\2", _line(line).strip())


def _line(line: Line) -> str:
    match line:
        case str() | int():
            return re.sub(r"[\\`*_\[\]<>|#~]|&(?=#?\w+;)", r"\\\g<0>", str(line).replace("\n", " "))
        case Bold(text):
            return f"**{_line(text)}**"
        case Badge(text):
            return f"**[{_line(text)}]**"
        case Code(text):
            return f"`{text}`"
        case Link(text, href):
            return f"[{_line(text)}]({href})"
        case Inline():
            return ""
        case _:
            return "".join(map(_line, line))
