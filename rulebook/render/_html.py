"""How to play, as one web page that needs no other file.

A lesson uses very little of Markdown: paragraphs, lists, tables, bold and italics. The core has no
dependency that could convert it, and this also has to run in a browser.
"""

import re
from html import escape
from typing import Final

from rulebook._core.config import SomeConfig
from rulebook._core.text.languages import find_language
from rulebook._present.lesson import lesson

_STYLE: Final = """
@page { margin: 14mm 16mm; }
body { background: #fff; color: #111; font: 11.5pt/1.4 system-ui, sans-serif; margin: 0 auto; }
h1 { font-size: 1.9em; margin: 0 0 .3em; }
h2 { font-size: 1.3em; margin: .8em 0 .25em; }
p, ul, ol { margin: .4em 0; }
section { break-inside: avoid; display: flow-root; }
svg { vertical-align: middle; }
.figure { float: right; margin: 0 0 .5em 1em; }
table { border-collapse: collapse; margin: .5em 0; }
td, th { border: .5pt solid #777; padding: .2em .4em; text-align: left; }
.own-page { break-before: page; }
.own-page table { width: 100%; }
.own-page table:has(td:last-child:empty):has(th:last-child:empty) tr { height: 12.5mm; }
@media screen { body { max-width: 46rem; padding: 1rem; } }
@media screen and (max-width: 30rem) {
  body { font-size: 10pt; }
  .figure { float: none; margin: 0; }
}
"""
_PICTURE: Final = r"\0(\d+)\0"  # stands for an SVG while the text around it is escaped
_LIST_ITEM: Final = r"(?m)^(-|1\.) "


def web_page(config: SomeConfig, lang: str) -> str:
    pictures: list[str] = []

    def show(svg: str) -> str:
        pictures.append(svg)
        return f"\0{len(pictures) - 1}\0"

    parts, sections = lesson(config, lang, show), []
    for n, part in enumerate(parts):
        heading = _element("h2" if n else "h1", part.title)
        blocks = "\n".join(map(_block, filter(None, part.blocks)))
        kind = ' class="own-page"' if part.own_page else ""
        sections.append(f"<section{kind}>\n{heading}\n{blocks}\n</section>\n")
    body = re.sub(_PICTURE, lambda found: pictures[int(found[1])], "".join(sections))
    tag = escape(find_language(lang, config.game).replace("_", "-"))
    return (
        f'<!doctype html>\n<html lang="{tag}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(parts[0].title)}</title>\n<style>{_STYLE}</style>\n</head>\n"
        f"<body>\n{body}</body>\n</html>\n"
    )


def _block(text: str) -> str:
    if re.fullmatch(_PICTURE, text):
        return f'<p class="figure">{text}</p>'
    if text.startswith("| "):
        heading, _rule, *rows = (line[2:-2].split(" | ") for line in text.splitlines())
        lines = [_row("th", heading), *(_row("td", row) for row in rows)]
        return f"<table>{''.join(lines)}</table>"
    if re.match(_LIST_ITEM, text):
        tag = "ul" if text.startswith("-") else "ol"
        items = (_element("li", line) for line in re.sub(_LIST_ITEM, "", text).splitlines())
        return f"<{tag}>{''.join(items)}</{tag}>"
    return _element("p", text)


def _row(tag: str, cells: list[str]) -> str:
    return f"<tr>{''.join(_element(tag, cell) for cell in cells)}</tr>"


def _element(tag: str, text: str) -> str:
    inner = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(text.strip(" ")))
    inner = re.sub(r"\*(\S.*?)\*", r"<i>\1</i>", inner)
    return f"<{tag}>{inner}</{tag}>"
