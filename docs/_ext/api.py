"""The API reference. It shows types as the source spells them, so unions keep their names."""

import re

from docs._ext.surface import exported, public

ORDER = {"function": "Functions", "data": "Values", "type": "Type aliases"}
ORDER |= {"class": "Classes", "exception": "Errors"}


def api(module):
    names, lines = public(module), [f"```{{py:module}} {module}\n```"]
    for kind, heading in ORDER.items():
        if found := [name for name in names if name.kind == kind]:
            lines += [f"## {heading}"] * (len(names) > 9) + [
                entry(module, name, 5) for name in found
            ]
    return "\n\n".join(lines)


def qualified(module, signature):
    """Each game has a `Config` and so on, so say whose a module means if it has none of its own."""
    game = module.rpartition(".")[2]
    if game == "bots" and "Config[" not in signature:  # the solver
        game = "fish_or_cut_bait"
    owner = f"rulebook.{game}" if game in {"fish_or_cut_bait", "ukai"} else "rulebook"
    borrowed = (
        "|".join({"Config", "Event", "Game", "Move", "View"} - set(exported(module))) or "(?!)"
    )
    return re.sub(rf"(?<![\w.])({borrowed})\b", rf"~{owner}.\1", signature)


def entry(module, name, depth):
    name = name._replace(signature=qualified(module, name.signature))
    kind, head, options = name.kind, name.name + name.signature, ""
    if kind == "staticmethod":
        kind, options = "method", ":staticmethod:\n"
    elif kind == "type":
        head, options = name.name, f":canonical: {name.signature[3:]}\n"
    elif name.signature.startswith(": "):
        head, options = name.name, f":type: {name.signature[2:]}\n"
    elif name.signature.startswith(" = "):
        head, options = name.name, f':value: "{name.signature[3:]}"\n'
    if depth < 5 and kind == "attribute":
        options += ":no-contents-entry:\n"
    body = "\n\n".join([name.doc, *(entry(module, member, depth - 1) for member in name.members)])
    fence = "`" * depth
    return f"{fence}{{py:{kind}}} {head}\n{options}\n{body}\n{fence}"
