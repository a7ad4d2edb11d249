"""What a front-end needs to look up: notation, phases, refusals and events."""

from importlib import import_module
from typing import get_args

import attrs

import rulebook
from docs._ext import phases


def module_of(game):
    return f"rulebook.{game.name.replace('-', '_')}"


def markdown_table(heading, rows):
    """Its cells are Markdown. A line break in one would end the table."""
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |".replace("\n", " ") for line in lines)


def page(name):
    game = rulebook.find_game(name)
    messages = import_module(f"{module_of(game)}._messages")
    found = phases.transitions(game)
    moves = [
        [start.__name__, f"`{verb}`", ", ".join(end.__name__ for end in ends)]
        for (start, verb), ends in found.items()
    ]
    return "\n\n".join(
        [
            "## Notation",
            "`parse_action` takes any letter case and spacing, and `str(action)` writes it back.",
            notation(game),
            "## Phases",
            "These are the transitions that the reducer made in thousands of random games, with"
            " every accepted action tried along the way. Each box lists the actions that it takes.",
            f"```{{raw}} html\n{phases.diagram(game, found)}\n```",
            markdown_table(["Phase", "Action", "Leads to"], moves),
            "## Refusals",
            "A `Violation` has one of these codes, and the `params` that fill its template.",
            codes(game, messages.VIOLATIONS),
            "## Events",
            markdown_table(["Class", "Fields", "Meaning"], map(event, get_args(game.types.event))),
            "An event's `code` picks its sentence, and its `params` fill that in.",
            codes(game, messages.EVENTS),
        ]
    )


def notation(game):
    rows = []
    for example in import_module(f"{module_of(game)}._notation").EXAMPLES:
        action = game.parse_action(example)
        module = import_module(module_of(game))
        kind = next(
            k for k in ("Move", "Outcome", "Report") if isinstance(action, getattr(module, k))
        )
        rows.append([f"`{example}`", kind.lower(), f"`{type(action).__name__}`", action.__doc__])
    return markdown_table(["Example", "Kind", "Class", "Meaning"], rows)


def codes(game, rows):
    link = f'<a href="../rules/{game.name}.html#{{0}}">{{0}}</a>'
    return markdown_table(
        ["Code", "Rule", "Template"], [[f"`{c}`", link.format(r), t] for c, r, t in rows]
    )


def event(cls):
    return [f"`{cls.__name__}`", ", ".join(attrs.fields_dict(cls)), cls.__doc__]


def match_codes():
    rows = [[f"`{m.rule}`", f"`{m.code}`", m.template] for m in rulebook.MATCH_MESSAGES.values()]
    return markdown_table(["Rule", "Code", "Template"], rows)
