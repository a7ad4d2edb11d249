"""The public API as its source spells it. The reference is made from this.

Autodoc reads live objects instead. It spells out unions such as `ukai.Action`, gives each `Config`
the signature `(*args, **options)`, and cannot import the PettingZoo adapter against mocks.
"""

import ast
import enum
import inspect
import re
import textwrap
from functools import cache
from importlib import import_module
from itertools import pairwise
from typing import NamedTuple

import attrs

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
def tree(module):
    """Only parsed, so that describing an adapter does not take its extra."""
    path = ROOT.joinpath(*module.split("."))
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    return ast.parse(path.read_text(encoding="utf-8"))


def docs_of_assignments(body):
    """Each name assigned in a block, with its node and the docstring that follows it."""
    for node, following in pairwise([*body, None]):
        targets = node.targets if isinstance(node, ast.Assign) else [getattr(node, "target", None)]
        if isinstance(targets[0], ast.Name):
            is_doc = isinstance(following, ast.Expr) and isinstance(following.value, ast.Constant)
            yield targets[0].id, (node, inspect.cleandoc(following.value.value) if is_doc else "")


def exported(module):
    return ast.literal_eval(dict(docs_of_assignments(tree(module).body))["__all__"][0].value)


@cache
def public(module):
    found = (describe(module, name) for name in exported(module))
    return tuple(name for name in found if name)


def entries(module):
    """Each public name and each member of one, by its full name."""
    for name in public(module):
        yield f"{module}.{name.name}", name
        yield from ((f"{module}.{name.name}.{each.name}", each) for each in name.members)


def home(module, name):
    """Follow a name through its imports to where it is defined. A submodule gives `None`."""
    for node in ast.walk(tree(module)):
        if isinstance(node, ast.ImportFrom) and name in [
            a.name for a in node.names if not a.asname
        ]:
            return None if node.module == module else home(node.module, name)
    return module


def describe(module, name):
    if not (module := home(module, name)):
        return None
    body = tree(module).body
    for node in reversed(body):  # a function's overloads stand before it
        if isinstance(node, ast.FunctionDef) and node.name == name:
            return function(node, "function")
        if isinstance(node, ast.ClassDef) and node.name == name:
            if module.startswith("rulebook.testing"):  # importing it takes Hypothesis
                return a_class(type(name, (), {"__module__": module}), node)
            return a_class(getattr(import_module(module), name), node)
    if name in (assigned := dict(docs_of_assignments(body))):
        node, doc = assigned[name]
        annotation = re.sub(r"^Final\[(.*)\]$", r"\1", ast.unparse(node.annotation))
        if annotation == "TypeAlias":
            value = ast.unparse(node.value).strip("'")
            return Name("type", name, f" = {value}", doc)
        return Name("data", name, f": {annotation}", doc)
    raise LookupError(f"{module} does not define {name}")


def function(node, kind):
    decorators = [ast.unparse(decorator) for decorator in node.decorator_list]
    returns, doc = ast.unparse(node.returns).strip("'"), ast.get_docstring(node) or ""
    if "property" in decorators:
        return Name("property", node.name, f": {returns}", doc)
    arguments = ast.unparse(node.args)
    if "staticmethod" in decorators:
        kind = "staticmethod"
    elif kind == "method":
        arguments = arguments.removeprefix("self").removeprefix(", ").removeprefix("/, ")
    # A reader need not know which type variables are contravariant.
    return Name(kind, node.name, f"({arguments}) -> {returns}".replace("_contra", ""), doc)


def at_run_time(body):
    """A block's statements, with those that are hidden from type checkers."""
    for node in body:
        is_split = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        yield from node.orelse if is_split else [node]


def allowed_values(option):
    if isinstance(option.default, bool):
        return "true or false"
    words = ", ".join(f"`{word}`" for word in option.choices)
    return option.allowed or words or "{:,} to {:,}".format(*option.limits)


def a_class(cls, node):
    # A private base in the same file may hold the fields.
    siblings = [base.__name__ for base in cls.__bases__ if base.__module__ == cls.__module__]
    bases = [n for n in tree(cls.__module__).body if getattr(n, "name", None) in siblings]
    bases = [base for base in bases if attrs.has(cls) or base.name not in exported("rulebook")]
    body = [line for base in bases for line in base.body]
    found = docs_of_assignments([*body, *node.body])
    assigned = {name: each for name, each in found if not name.startswith("_")}
    if issubclass(cls, enum.Enum):
        members = [
            Name("attribute", name, f" = {member.value!r}", assigned.get(name, (None, ""))[1])
            for name, member in cls.__members__.items()
        ]
    else:
        members = [
            Name("attribute", name, f": {ast.unparse(assignment.annotation)}", doc)
            for name, (assignment, doc) in assigned.items()
            if isinstance(assignment, ast.AnnAssign)
        ]
    if issubclass(cls, Config) and attrs.has(cls):
        allowed = {option.name: allowed_values(option) for option in declared_options(cls)}
        members = [m._replace(doc=f"{m.doc}\n\nAllowed: {allowed[m.name]}.") for m in members]
    for each in at_run_time(node.body):
        if isinstance(each, ast.FunctionDef) and not each.name.startswith("_"):
            if "overload" in map(ast.unparse, each.decorator_list):
                continue
            member = function(each, "method")
            # An override without a docstring, such as an event's `code`, is its base's business.
            if member.doc or not any(hasattr(base, each.name) for base in cls.__bases__):
                members.append(member)
    kind = "exception" if issubclass(cls, Exception) else "class"
    return Name(
        kind, node.name, constructor(cls, node, assigned), ast.get_docstring(node), tuple(members)
    )


def constructor(cls, node, assigned):
    for each in node.body:
        if isinstance(each, ast.FunctionDef) and each.name == "__init__":
            return function(each, "method").signature.removesuffix(" -> None")
    fields = (
        [field for field in attrs.fields(cls) if field.name in assigned] if attrs.has(cls) else []
    )
    parameters = ["*"] if fields and fields[0].kw_only else []
    for field in fields:
        # A converter takes more than the field keeps.
        accepted = assigned[field.name][0].annotation
        if inspect.isfunction(field.converter):
            source = textwrap.dedent(inspect.getsource(field.converter))
            accepted = ast.parse(source).body[0].args.args[0].annotation
        suffix = "" if field.default is attrs.NOTHING else f"={field.default!r}"
        if isinstance(field.default, attrs.Factory):
            suffix = f"={getattr(cls(), field.name)!r}" if issubclass(cls, Config) else "=..."
        parameters.append(f"{field.name}: {ast.unparse(accepted)}{suffix}")
    return f"({', '.join(parameters)})" if parameters else ""
