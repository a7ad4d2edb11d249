"""A page as HTML that needs no other file."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Final

from rulebook._core.extras.blocks import Bold, Diagram, Inline, Items, Line, Table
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

# It is no file of its own, so that a frozen program has it without being told.
BLOCK_STYLE: Final = """
.basis { border: 1px solid; border-radius: 1em; font-size: .8em; font-weight: 600;
  padding: .1em .6em; white-space: nowrap; }
.basis.printed { background: #d9f2e3; color: #14532d; }
.basis.ruling { background: #dfeafd; color: #1e3a8a; }
.basis.assumed { background: #fdeecb; color: #713f12; border-style: dashed; }
.basis.house { background: #f3e0fa; color: #581c87; }
.blocks .note { font-size: .88em; }
.blocks svg { height: auto; max-width: 100%; vertical-align: middle; }
.blocks .beside { text-align: center; }
.blocks .pictures { display: flex; flex-wrap: wrap; gap: .75em; margin: .75em 0; }
.blocks figure { flex: 1 1 280px; margin: 0; max-width: 360px; }
.blocks figcaption { font-size: .85em; font-weight: 600; }
.blocks details { border-left: 3px solid #8888; margin: .75em 0; padding-left: .75em; }
.blocks summary { cursor: pointer; font-weight: 600; }
.blocks .table-wrapper { overflow-x: auto; }
.blocks table { border-collapse: collapse; margin: .5em 0; }
.blocks :is(td, th) { border: .5pt solid #888; padding: .2em .4em; text-align: left; }
.blocks td { word-break: auto-phrase; }
.blocks td:has(svg) { min-width: 7em; }
.blocks td svg[height="34"] { display: block; }
.blocks .to-fill { table-layout: fixed; width: 100%; }
.blocks .to-fill th:first-child { width: 6em; }
.blocks .part-of { color: #555; margin: 0; }
.blocks { display: flow-root; overflow-wrap: break-word; }
@media print, (min-width: 36em) { .blocks .beside { float: right; margin: 0 0 .5em 1.5em; } }
@media screen { .blocks .part-of { display: none; } }
@media screen and (max-width: 36em) {
  .blocks table { font-size: .85em; }
  .blocks :is(td, th) { padding: .2em; }
}
@media print {
  .blocks nav { display: none; }
  .blocks :is(tr, details, .pictures) { break-inside: avoid; }
  .blocks figure { flex: 0 0 56mm; }
  .blocks .table-wrapper { overflow: visible; }
  .blocks .to-fill tr { height: 12.5mm; }
  .blocks:has(.part-of) table { width: 100%; }
  section:has(> .blocks > .part-of) { break-before: page; }
  html:has(.part-of) section:has(> h2) { break-inside: avoid; }
}
"""
_PAGE_STYLE: Final = """
@page { margin: 14mm 16mm; }
body { background: #fff; color: #111; font: 11pt/1.4 system-ui, sans-serif; margin: 0 auto; }
h1 { font-size: 1.9em; margin: 0 0 .3em; }
h2 { font-size: 1.35em; margin: 1em 0 .25em; }
h3 { font-size: 1.1em; margin: 1em 0 .25em; }
h1, h2, h3 { break-after: avoid; overflow-wrap: break-word; }
p, ul, ol, nav { margin: .4em 0; }
section:target { background: #fff6dc; }
@media screen { body { font-size: 1rem; max-width: 46rem; padding: 1rem; } }
"""
_UNFOLD_FOR_PRINT: Final = (
    "<script>onbeforeprint = () => document.querySelectorAll('details')"
    ".forEach((each) => (each.open = true))</script>"
)


def web_page(sections: Sequence[Section], lang: str) -> str:
    body = "\n".join(map(_section, sections))
    return (
        f'<!doctype html>\n<html lang="{escape(lang.replace("_", "-"))}">\n<head>\n'
        '<meta charset="utf-8">\n<link rel="icon" href="data:,">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(sections[0].title)}</title>\n<style>{_PAGE_STYLE}{BLOCK_STYLE}</style>\n"
        f"{_UNFOLD_FOR_PRINT if '<details>' in body else ''}</head>\n"
        f"<body>\n<main>\n{body}\n</main>\n</body>\n</html>\n"
    )


def _section(section: Section) -> str:
    heading = _element(f"h{section.level}", escape(section.title))
    return _element("section", heading + body_of(section), id=section.anchor)


def body_of(section: Section) -> str:
    part_of = section.part_of and _element("p", escape(section.part_of), "part-of")
    return _element("div", part_of + _blocks(section.blocks), "blocks")


def _element(tag: str, inner: str, classes: str = "", **attributes: str) -> str:
    given = {"class": classes, **attributes}.items()
    written = "".join(f' {name}="{escape(value)}"' for name, value in given if value)
    return f"<{tag}{written}>{inner}</{tag}>"


def _blocks(blocks: Iterable[AnyBlock]) -> str:
    return "\n".join(filter(None, map(_block, blocks)))


def _block(block: AnyBlock) -> str:
    match block:
        case Diagram(svg):
            return _element("p", svg, "beside")
        case Items(items, numbered):
            lines = (_element("li", line) for line in map(_line, items) if line)
            return _element("ol" if numbered else "ul", "".join(lines))
        case Table(headings, rows):
            inner = _row("th", headings) + "".join(_row("td", row) for row in rows)
            table = _element("table", inner, "" if _line(headings[-1]) else "to-fill")
            return _element("div", table, "table-wrapper")
        case Note(line):
            return (inner := _line(line)) and _element("p", inner, "note")
        case Navigation(links):
            return _element("nav", _line(joined(links, " · ")))
        case Figures(figures):
            drawn = (_element("figcaption", escape(each.caption)) + each.svg for each in figures)
            return _element("div", "".join(_element("figure", n) for n in drawn), "pictures")
        case Folded(summary, blocks):
            return _element("details", _element("summary", escape(summary)) + _blocks(blocks))
        case _:
            return (inner := _line(block)) and _element("p", inner)


def _row(tag: str, cells: Sequence[Line]) -> str:
    return _element("tr", "".join(_element(tag, _line(cell)) for cell in cells))


def _line(line: Line) -> str:
    match line:
        case str() | int():
            return escape(str(line))
        case Bold(text):
            return _element("b", escape(text))
        case Badge(text, kind):
            return _element("span", escape(text), f"basis {kind}")
        case Code(text):
            return _element("code", escape(text))
        case Link(text, href, title):
            return _element("a", escape(text), href=href, title=title)
        case Diagram(svg):
            return svg
        case Inline():
            raise TypeError(line)
        case _:
            return "".join(map(_line, line))
