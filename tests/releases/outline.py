"""Print the public names of the modules given as arguments, as stubs for griffe to compare.

The stubs come from the live objects. So attrs' constructors are there, defaults are values, and it
does not matter which private module or base class defines what.
"""

import inspect
import json
import sys
from enum import Enum
from importlib import import_module
from textwrap import indent
from typing import Protocol

import attrs


def function(name, value):
    parameters = [
        each.replace(
            name=f"_{n}" if each.kind is each.POSITIONAL_ONLY else each.name,
            default=each.empty if each.default is each.empty else repr(each.default),
            annotation=each.empty,
        )
        for n, each in enumerate(inspect.signature(value).parameters.values())
    ]
    return f"def {name}{inspect.Signature(parameters)}: ..."


def members(cls, public):
    ours = [base for base in cls.__mro__ if base.__module__.partition(".")[0] == "rulebook"]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    names = sorted(name for name in names if not name.startswith("_"))
    for name in names:
        yield stub(name, getattr(cls, name, None), public)

    is_protocol = Protocol in cls.__bases__
    # Match has only private fields: its constructor is not for users.
    is_private = attrs.has(cls) and any(each.name.startswith("_") for each in attrs.fields(cls))
    if inspect.isfunction(cls.__init__) and not (
        is_protocol or is_private or issubclass(cls, Enum)
    ):
        yield function("__init__", cls.__init__)

    # griffe only counts bases, and takes any new member for harmless. Spelt so, it sees both.
    for base in cls.__mro__[1:]:
        if id(base) in public or base.__module__ == "builtins":
            yield f"is_a_{base.__name__} = ..."
    duties = names if is_protocol else sorted(getattr(cls, "__abstractmethods__", ()))
    keywords = f"*, {', '.join(duties)}, " if duties else ""
    yield f"def must_implement({keywords}**others): ..."


def stub(name, value, public):
    if isinstance(value, Enum):
        return f"def {name}(value={value.value!r}): ..."  # griffe compares no attribute's value
    if inspect.isclass(value):
        return f"class {name}:\n" + indent("\n".join(members(value, public)), "    ")
    if inspect.isroutine(value) or (callable(value) and hasattr(value, "__wrapped__")):
        return function(name, value)
    return f"{name} = ..."


if __name__ == "__main__":
    exports = {
        module.__name__: {name: getattr(module, name) for name in module.__all__}
        for module in map(import_module, sys.argv[1:])
    }
    public = {id(value) for names in exports.values() for value in names.values()}
    stubs = {
        module: "\n".join(stub(name, value, public) for name, value in names.items())
        for module, names in exports.items()
    }
    json.dump({"file": sys.modules["rulebook"].__file__, "stubs": stubs}, sys.stdout)
