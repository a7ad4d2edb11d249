"""The pages for players: how to play in each language, and the questions at the table."""

import re
from html import escape

from docs._ext.material import questions_of
from docs._ext.tables import default_of
from rulebook.render._lesson import lesson, markdown

LANGUAGES = {"en": "English", "ja": "日本語"}
TRANSLATED = "この日本語版は言語モデルによる翻訳で、母語話者の確認は受けていません。"
# A diagram that is a paragraph, unless it is only a row of dice.
_FIGURE = r'(?m)^<span class="diagram">(?!<svg[^>]* height="34")(.*</svg></span>)$'


def name_of(game, lang):
    return game.name if lang == "en" else f"{game.name}-{lang}"


def how_to_play(game, lang, site):
    """On the site it has pictures, and each part that prints on a page of its own is marked."""
    config = game.types.config()
    parts = lesson(config, lang, _inline) if site else lesson(config, lang)
    links = [
        f"[{name}]({name_of(game, each)}.md)" for each, name in LANGUAGES.items() if each != lang
    ]
    links += [f"[Questions at the table](../questions/{game.name}.md)"]
    links += [f"[Reference](../rules/{game.name}.md)", "[House rules](../house-rules.md)"]
    links = " · ".join(links)
    blocks = [*parts[0].blocks, TRANSLATED if lang == "ja" else ""]
    parts[0] = parts[0]._replace(
        blocks=[*blocks, f'<span class="screen-only">{links}</span>' if site else links]
    )
    for n, part in enumerate(parts):
        if part.own_page and site:
            mark = f'<span class="own-page" data-of="{escape(parts[0].title)}"></span>'
            parts[n] = part._replace(blocks=[mark, *part.blocks])
    return re.sub(_FIGURE, r'<span class="diagram figure-of">\1', markdown(parts))


def _inline(svg):
    return f'<span class="diagram">{svg}</span>'


def questions(game, title, site):
    asked, for_programs = questions_of(game).QUESTIONS, questions_of(game).FOR_PROGRAMS
    rules = {rule.id: rule for rule in game.rules}
    parts = [
        f"# {title}: questions at the table",
        "The makers' rules leave these questions open, so the answers are this project's, and"
        f" unofficial. To learn the game, read [how to play](../learn/{game.name}.md).",
    ]
    for heading, programs in (("From players", False), ("From programmers", True)):
        parts.append(f"## {heading}")
        for name, (question, answer) in asked.items():
            if (name in for_programs) == programs:
                rule, page = rules[name], f"../rules/{game.name}.{'html' if site else 'md'}"
                others = "".join(
                    f' House rules can change it: <a href="{page}#option-{option}">`{option}`</a>'
                    f" is {default_of(game, option)} by default."
                    for option in rule.options
                )
                parts += [f"### {question}", f"**{answer}**", f"Why: {rule.grounds}"]
                parts.append(
                    f'In full, <a href="{page}#{name}">{rule.title}</a>: {rule.statement}{others}'
                )
    return "\n\n".join(parts) + "\n"
