"""Each game's rulebook, for the site or as plain Markdown for a code host."""

from functools import partial
from html import escape

from docs._ext import lessons, tables, trace
from docs._ext.japanese import translated
from docs._ext.material import examples_of
from docs._ext.worked import showcase, told
from rulebook import Voice, render, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._present.lesson import lesson

GAMES = {fish.GAME: "Fish or Cut Bait", ukai.GAME: "Ukai"}
COMPONENTS = {"fish.fish-dice": tables.dice, "ukai.card-points": tables.cards}
INTRODUCTIONS = {
    fish.GAME: """\
A race against a sand timer. On your turn you roll four dice until they make a fishing rig, and then
roll the fish dice for points, as often as you dare: a snag costs you everything. The highest total
after the last round wins.

These rules are unofficial, and the game belongs to its makers. They follow its descriptions by
[Geeky Hobbies](https://www.geekyhobbies.com/fish-or-cut-bait-dice-game-review-and-rules/) and
[The Playful Otter](https://theplayfulotter.blogspot.com/2016/09/fish-or-cut-bait.html).""",
    ukai.GAME: """\
Cormorant fishing by torchlight. The river is a grid of face-down cards. On your turn you sail one
space and take the card there: a sweetfish (ayu), a rock or a surprise. Marked backs hide both the
best cards and the worst. Collect points on the way, and reach the goal before the torches go out.

These rules are unofficial. Ukai is by decme (2014), and they follow its English rule sheet, with
facts from the [Chunichi Shimbun](https://www.chunichi.co.jp/article/123907) and a review at
[buralog.jp](https://buralog.jp/boardgame-ukai).""",
}
# Each chapter, by the rule that opens it.
CHAPTERS = {
    "fish.players": "Setting up",
    "fish.flip": "Your turn",
    "fish.rig-snag": "Building a rig",
    "fish.fishing": "Fishing",
    "fish.stop": "Ending your turn",
    "fish.lucky-seven": "The Lucky 7 variant",
    "fish.game-end": "Winning",
    "ukai.players": "Setting up",
    "ukai.turn-order": "Your turn",
    "ukai.flip": "The cards",
    "ukai.torch": "The torches, and the end",
    "ukai.penalty": "Winning",
    "ukai.secrets": "Secrets",
}
LEGEND = (
    "Each rule is marked. *Printed* means that a source says so. *Ruling* means that the sources"
    " are silent or unclear, so this project has decided. *Assumed* means that no source shows this"
    " component, so we have guessed."
)
NOTICE = "<!-- Generated from the code: UPDATE_SNAPSHOTS=1 pytest tests/docs/test_pages.py -->"


def pages(site):
    found = {"rules/open": partial(left_open, site)}
    for game, title in GAMES.items():
        for lang in lessons.LANGUAGES:
            name = lessons.name_of(game, lang)
            found[f"learn/{name}"] = partial(noticed, lessons.how_to_play, game, lang, site)
            found[f"questions/{name}"] = partial(
                noticed, lessons.questions, game, title, lang, site
            )
            found[f"rules/{name}"] = partial(noticed, rulebook, game, lang, site)
    return found


def noticed(page, *given):
    return f"{NOTICE}\n\n{page(*given)}"


def rulebook(game, lang, site):
    """In English it also has the options, the worked examples, and links to the code and tests."""
    say, voice, is_english = partial(translated, lang=lang), Voice(game, lang=lang), lang == "en"
    code, tests = trace.code(game), trace.examples()
    unofficial = lesson(game.types.config(), lang)[0].blocks
    parts = [
        "# " + say("{title}: reference").format(title=say(GAMES[game])),
        *([INTRODUCTIONS[game]] if is_english else [*unofficial, lessons.TRANSLATED]),
        pictures({"": showcase(game)}, site, lang),
        lessons.other_pages(game, "rules", lang),
        say(LEGEND),
    ]
    for_programs = game.teaching().FOR_PROGRAMS
    chapters = CHAPTERS | {for_programs[0]: "For programs"}
    for rule in sorted(game.rules, key=lambda rule: rule.id in for_programs):
        if rule.id in chapters:
            parts.append(f"## {say(chapters[rule.id])}")
        parts += [
            f'<span class="anchor" id="{rule.id}"></span>',
            f"### {voice.translate(rule.title)}",
            f"{lessons.basis(rule, lang, site)} {voice.translate(rule.statement)}",
        ]
        if rule.id in COMPONENTS:
            parts.append(COMPONENTS[rule.id](voice, site))
        parts.append(small(lessons.grounds(rule, voice), site))
        if is_english:
            links = f"Code: {link_to(code[rule.id], site)}. Tests: {link_to(tests[rule.id], site)}."
            parts.append(
                small(
                    " ".join(filter(None, [f"`{rule.id}`.", settings(game, rule, ""), links])), site
                )
            )
            if example := examples_of(game).EXAMPLES.get(rule.id):
                parts.append(worked(game, example, site))
    options = ["## Options", tables.options(game)] if is_english else []
    return "\n\n".join([*parts, *options]) + "\n"


def left_open(site):
    parts = [NOTICE, "# What the rule sheets leave open"]
    parts.append(
        "Everything here is the library's decision, not the makers'. If you own the box, enter its"
        " components as [house rules](../house-rules.md)."
    )
    for game, title in GAMES.items():
        parts.append(f"## {title}")
        for kind, heading in (("assumed", "Assumed components"), ("ruling", "Rulings")):
            parts.append(f"### {heading}")
            for rule in game.rules:
                if rule.basis == kind:
                    href = f"{game.name}.{'html' if site else 'md'}#{rule.id}"
                    parts.append(f'**<a href="{href}">{rule.title}</a>.** {rule.statement}')
                    options = settings(game, rule, href.partition("#")[0])
                    parts.append(
                        small(f"{lessons.grounds(rule, Voice(game))} {options}".strip(), site)
                    )
    return "\n\n".join(parts) + "\n"


def settings(game, rule, page):
    said = [
        f'The option <a href="{page}#option-{option}">`{option}`</a> is'
        f" {tables.default_of(game, option)} by default."
        for option in rule.options
    ]
    if rule.basis == "assumed":
        said.append(
            "If you own the game, [enter the real box](../house-rules.md#enter-the-real-box)."
        )
    return " ".join(said)


def small(text, site):
    return f'<span class="grounds">{text}</span>' if site else f"> {text}"


def link_to(places, site):
    # The copy has no line numbers, or any edit to the code would outdate it.
    if not site:
        return ", ".join(
            f"[{p.rpartition('/')[2]}](../../{p})" for p in dict.fromkeys(p.path for p in places)
        )
    return ", ".join(
        f'<a href="../source/{place.path}.html#L-{place.line}" title="{place.name}">'
        f"{n if place.name.startswith('test_') else place.name.replace('_', '&#95;')}</a>"
        for n, place in enumerate(places, 1)
    )


def pictures(views, site, lang="en"):
    if not site:
        captioned = (
            f"{caption}:\n\n{render.text(view)}" if caption else render.text(view, lang=lang)
            for caption, view in views.items()
        )
        return "\n\n".join(f"```text\n{text}\n```" for text in captioned)
    figures = (
        f"<figure><figcaption>{caption}</figcaption>{render.svg(view, lang=lang)}</figure>"
        for caption, view in views.items()
    )
    return f'```{{raw}} html\n<div class="pictures">{"".join(figures)}</div>\n```'


def worked(game, example, site):
    before, steps, after = told(game, example)
    given = ", ".join(f"`{name}={value!r}`" for name, value in example.options.items())
    viewer = f"As seat {example.seat} sees it"
    return "\n\n".join(
        [
            f"<details><summary>Example: {escape(example.caption)}</summary>",
            f"{viewer}, with {given}:" if given else f"{viewer}:",
            "\n".join(steps),
            pictures({"Before": before, "After": after}, site),
            "</details>",
        ]
    )
