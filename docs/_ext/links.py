"""Links to the API reference, from signatures, docstrings and names in backticks in the manual.

Left to itself, Sphinx links a name to anything that ends in it, such as `A` to Ukai's column.
"""

import re
from functools import cache

from docutils import nodes
from sphinx import addnodes

from docs._ext.surface import MODULES, entries, home
from rulebook import MATCH_MESSAGES, MATCH_RULES

GAMES = ("rulebook.fish_or_cut_bait", "rulebook.ukai")
# The glossary in api/rulebook.md.
TERMS = {"C", "S", "A", "V", "E", "T", "Configs", "Json", "Options", "Phases", "SpaceName"}
TYPES = {"class", "exception", "type"}
CALLABLES = {"function", "method", "staticmethod"}
# Where the manual looks for a name. One that two of these have is not linked.
MANUAL = ("rulebook", "rulebook.bots", "rulebook.testing", "rulebook.Match", "rulebook.BaseGame")
# What only looks like a name on a page: commands, keys of JSON, TypeScript, and a game's own names.
LOOKALIKES = {
    "cli": r"[a-z_]+",
    "play": r"[a-z_]+",
    "records": r"[a-z_]+",
    "protocol": r"(?!rulebook\.).*",
    "add-a-game": r"text|scores",
}
CODES = {*MATCH_MESSAGES, *(rule.id for rule in MATCH_RULES)}  # such as `match.resign`


@cache
def kinds():
    found = {path: name.kind for module in MODULES for path, name in entries(module)}
    return found | dict.fromkeys(MODULES, "module")


def known(name, scopes):
    paths = [name] if name.startswith("rulebook.") else [f"{scope}.{name}" for scope in scopes]
    return [path for path in paths if path in kinds()]


def scopes_of(signature):
    """Each game has a `Config` and so on, and an entry means that of the game that defines it."""
    module = signature["module"]
    defined = home(module, signature["fullname"].partition(".")[0])
    games = filter(defined.replace(".testing.", ".").startswith, GAMES)
    return [module, *games, "rulebook", "rulebook.bots"]


def in_docstring(name, signature):
    """What is capitalised or can be called, unless it is one of the entry's own arguments."""
    arguments = signature.findall(addnodes.desc_parameter)
    if name in {re.match(r"\**(\w*)", each.astext())[1] for each in arguments}:
        return None
    own = f"{signature['module']}.{signature['fullname']}"
    cls = f"{signature['module']}.{signature['fullname'].partition('.')[0]}"
    linkable = TYPES | CALLABLES | {"data"} | ({"property"} if own != cls else set())
    for path in known(name, [cls, *scopes_of(signature)])[:1]:
        if path != own and kinds()[path] in linkable:
            return path
    return None


def in_manual(text, page):
    if text in CODES or re.fullmatch(LOOKALIKES.get(page, ""), text):
        return None
    name = re.sub(r"^match\.", "Match.", text.partition("(")[0])
    name = re.sub(r"^GAME\.", "BaseGame.", name)
    found = known(name, MANUAL)
    if name.islower() and "." not in name:
        return found[0] if len(found) == 1 and kinds()[found[0]] in CALLABLES else None
    return found[0] if found else None


def ancestors(node):
    while node := node.parent:
        yield node


def signature_over(node):
    return next((each[0] for each in ancestors(node) if isinstance(each, addnodes.desc)), None)


def link(target, page, *children):
    domain, kind = ("std", "term") if target in TERMS else ("py", "obj")
    return addnodes.pending_xref(
        "", *children, refdomain=domain, reftype=kind, reftarget=target, refdoc=page, refwarn=True
    )


def link_types(doctree, page):
    for node in list(doctree.findall(addnodes.pending_xref)):
        if node.get("refdomain") == "py" and (signature := signature_over(node)):
            name = node["reftarget"]
            types = [path for path in known(name, scopes_of(signature)) if kinds()[path] in TYPES]
            target = name if name in TERMS else next(iter(types), None)
            node.parent.replace(node, link(target, page, *node) if target else node.children)


def link_names(doctree, page):
    taken = (nodes.reference, nodes.title, addnodes.pending_xref, addnodes.desc_signature)
    for node in list(doctree.findall(nodes.literal)):
        found = re.fullmatch(r"([\w.]+)(\(.*\))?", node.astext())
        if not found or any(isinstance(each, taken) for each in ancestors(node)):
            continue
        signature = signature_over(node)
        if target := in_docstring(found[1], signature) if signature else in_manual(found[0], page):
            node.parent.replace(node, link(target, page, node.deepcopy()))


def add_links(app, doctree):
    page = app.env.docname
    if page.startswith("api/"):
        link_types(doctree, page)
    if page.startswith("api/") or "/" not in page:
        link_names(doctree, page)


def mark_signatures_as_layout(_app, _page, _template, context, _doctree):
    """Sphinx lays a long signature out as a list, which a screen reader should not announce."""
    if "body" in context:
        context["body"] = context["body"].replace("<dl>\n<dd>", '<dl role="presentation">\n<dd>')


def setup(app):
    app.connect("html-page-context", mark_signatures_as_layout)
    app.connect("doctree-read", add_links)
    return {"parallel_read_safe": True}
