"""The pages for players: how to play in each language, and the questions at the table."""

import re
from functools import partial
from html import escape

from docs._ext.japanese import translated
from rulebook import Voice
from rulebook._present.lesson import lesson, markdown
from rulebook.render._search import text_of

LANGUAGES = {"en": "English", "ja": "日本語"}
FOLDERS = {"learn": "How to play", "questions": "Questions at the table", "rules": "Reference"}
TRANSLATED = "この日本語版は言語モデルによる翻訳で、母語話者の確認は受けていません。"
# A diagram that is a paragraph, unless it is only a row of dice.
_FIGURE = r'(?m)^<span class="diagram">(?!<svg[^>]* height="34")(.*</svg></span>)$'


def name_of(game, lang):
    return game.name if lang == "en" else f"{game.name}-{lang}"


def other_pages(game, folder, lang):
    """Links to this page in the other languages, and to the game's other pages in this one."""
    links = [
        f"[{name}]({name_of(game, each)}.md)" for each, name in LANGUAGES.items() if each != lang
    ]
    for other, title in FOLDERS.items():
        if other != folder:
            links.append(f"[{translated(title, lang)}](../{other}/{name_of(game, lang)}.md)")
    return " · ".join([*links, f"[{translated('House rules', lang)}](../house-rules.md)"])


def basis(rule, lang, site):
    name = translated(rule.basis.value, lang)
    return f'<span class="basis {rule.basis}">{name}</span>' if site else f"**[{name}]**"


def grounds(rule, voice):
    heading = translated("Source" if rule.basis == "printed" else "Why", voice.lang)
    return f"{heading}: {voice.translate(rule.grounds)}"


def how_to_play(game, lang, site):
    """On the site it has pictures, and each part that prints on a page of its own is marked."""
    config = game.types.config()
    parts = lesson(config, lang, _inline) if site else lesson(config, lang)
    links = other_pages(game, "learn", lang)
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


def questions(game, title, lang, site):
    say, voice = partial(translated, lang=lang), Voice(game, lang=lang)
    asked, for_programs = game.teaching().QUESTIONS, game.teaching().FOR_PROGRAMS
    rules = {rule.id: rule for rule in game.rules}
    page = f"../rules/{name_of(game, lang)}.{'html' if site else 'md'}"
    parts = [
        "# " + say("{title}: questions at the table").format(title=say(title)),
        say(
            "The makers' rules leave these questions open. So each answer is a *ruling*: this"
            " project's decision, which is unofficial."
        ),
        TRANSLATED if lang == "ja" else "",
        other_pages(game, "questions", lang),
    ]
    for heading, programs in (("From players", False), ("From programmers", True)):
        parts.append(f"## {say(heading)}")
        for rule in (rules[name] for name in asked if (name in for_programs) == programs):
            text = text_of(rule, game, voice)
            in_full = f'{say("In full")}: <a href="{page}#{rule.id}">{text.title}</a>'
            parts += [
                f"### {text.question}",
                f"{basis(rule, lang, site)} <strong>{text.answer}</strong>",
                grounds(rule, voice),
                f"{in_full}. {text.statement}",
            ]
    return "\n\n".join(filter(None, parts)) + "\n"
