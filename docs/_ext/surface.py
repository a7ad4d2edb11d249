"""The public API as its source spells it. The reference is made from this.

Autodoc reads live objects instead. It spells out unions such as `ukai.Action`, gives each `Config`
the signature `(*args, **options)`, and cannot import the PettingZoo adapter against mocks.
"""

import enum
import inspect
import re
from functools import cache
from importlib import import_module
from typing import NamedTuple

import attrs
import griffe

from docs._ext.trace import ROOT
from rulebook import Config
from rulebook._core.options import declared_options

MODULES = (
    "rulebook",
    "rulebook.fish_or_cut_bait",
    "rulebook.ukai",
    "rulebook.render",
    "rulebook.bots",
    "rulebook.extras",
    "rulebook.protocol",
    "rulebook.adapters.pettingzoo",
    "rulebook.adapters.openspiel",
    "rulebook.testing",
    "rulebook.testing.fish_or_cut_bait",
    "rulebook.testing.ukai",
)


class Name(NamedTuple):
    kind: str
    name: str
    signature: str
    doc: str
    members: tuple = ()


@cache
def package():
    """Only parsed, so that describing an adapter does not take its optional dependency."""
    return griffe.load("rulebook", search_paths=[ROOT], allow_inspection=False)


def source(path):
    return package().modules_collection[path]


@cache
def public(module):
    found = (source(f"{module}.{name}") for name in source(module).exports)
    found = (each.final_target if each.is_alias else each for each in found)
    return tuple(describe(each) for each in found if not each.is_module)


def entries(module):
    """Each public name and each member of one, by its full name."""
    for name in public(module):
        yield f"{module}.{name.name}", name
        yield from ((f"{module}.{name.name}.{each.name}", each) for each in name.members)


def home(module, name):
    """The module that defines a name."""
    return source(f"{module}.{name}").canonical_path.rpartition(".")[0]


def doc_of(found):
    return found.docstring.value if found and found.docstring else ""


def describe(found):
    if found.is_class:
        return a_class(found)
    if found.is_function:
        return function(found)
    if "property" in found.labels:
        return Name("property", found.name, f": {found.annotation}", doc_of(found))
    if str(found.annotation) == "TypeAlias":
        return Name("type", found.name, " = " + str(found.value).strip("'"), doc_of(found))
    annotation = re.sub(r"^Final\[(.*)\]$", r"\1", str(found.annotation))
    kind = "attribute" if found.parent.is_class else "data"
    return Name(kind, found.name, f": {annotation}", doc_of(found))


def function(found):
    kind = "method" if found.parent.is_class else "function"
    kind = "staticmethod" if "staticmethod" in found.labels else kind
    for each in found.parameters:
        if isinstance(each.default, griffe.ExprName):  # a private constant
            each.default = source(each.default.canonical_path).value
    signature = re.sub(r"^\w+\((self(, )?)?(/, )?", "(", found.signature(return_type=True))
    return Name(kind, found.name, signature, doc_of(found))


def allowed_values(option):
    if isinstance(option.default, bool):
        return "true or false"
    words = ", ".join(f"`{word}`" for word in option.choices)
    return option.allowed or words or "{:,} to {:,}".format(*option.limits)


def a_class(found):
    is_importable = not found.path.startswith("rulebook.testing")  # that takes Hypothesis
    cls = getattr(import_module(found.module.path), found.name) if is_importable else object
    # A private base in the same file may hold the fields.
    bases = [base for base in found.resolved_bases if base.module is found.module]
    bases = [
        base for base in bases if attrs.has(cls) or base.name not in source("rulebook").exports
    ]
    own = {name: each for owner in (*bases, found) for name, each in owner.members.items()}
    members = [describe(each) for each in own.values() if is_shown(each, cls)]
    if issubclass(cls, enum.Enum):
        members[:0] = [
            Name("attribute", name, f" = {member.value!r}", doc_of(own.get(name)))
            for name, member in cls.__members__.items()
        ]
    if issubclass(cls, Config) and attrs.has(cls):
        allowed = {n.name: f"\n\nAllowed: {allowed_values(n)}." for n in declared_options(cls)}
        members = [each._replace(doc=each.doc + allowed.get(each.name, "")) for each in members]
    kind = "exception" if issubclass(cls, Exception) else "class"
    return Name(kind, found.name, constructor(cls, own), doc_of(found), tuple(members))


def is_shown(member, cls):
    if member.name.startswith("_") or member.is_alias:
        return False
    if member.is_function or "property" in member.labels:
        # An override without a docstring, such as an event's `code`, is its base's business.
        return member.docstring or not any(hasattr(base, member.name) for base in cls.__bases__)
    return member.is_attribute and member.annotation


def constructor(cls, members):
    if "__init__" in members:
        return function(members["__init__"]).signature.removesuffix(" -> None")
    fields = attrs.fields(cls) if attrs.has(cls) else ()
    fields = [field for field in fields if field.name in members and field.name[0] != "_"]
    parameters = ["*"] if fields and fields[0].kw_only else []
    for field in fields:
        accepted, converter = members[field.name].annotation, field.converter
        if inspect.isfunction(converter):  # it takes more than the field keeps
            accepted = (
                source(f"{converter.__module__}.{converter.__name__}").parameters[0].annotation
            )
        suffix = "" if field.default is attrs.NOTHING else f"={field.default!r}"
        if isinstance(field.default, attrs.Factory):
            suffix = f"={getattr(cls(), field.name)!r}" if issubclass(cls, Config) else "=..."
        parameters.append(f"{field.name}: {accepted}{suffix}")
    return f"({', '.join(parameters)})" if parameters else ""
