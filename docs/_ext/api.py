"""The API reference. It shows types as the source spells them, so unions keep their names."""

import re
from textwrap import indent

from sphinx.ext.napoleon import Config, GoogleDocstring

from docs._ext.surface import public

ORDER = {"function": "Functions", "data": "Values", "type": "Type aliases"}
ORDER |= {"class": "Classes", "exception": "Errors"}


def api(module):
    names, lines = public(module), [f"```{{py:module}} {module}\n```"]
    for kind, heading in ORDER.items():
        if found := [name for name in names if name.kind == kind]:
            if len(names) > 9:
                lines.append(f"## {heading}")
            lines += [f"```{{eval-rst}}\n{entry(name)}\n```" for name in found]
    return "\n\n".join(lines)


def entry(name, is_member=False):
    # Variants such as `S2` and `A_co` matter only to a type checker.
    signature = re.sub(r"\b([SAVE])(2|_co|_contra)\b", r"\1", name.signature)
    kind, head, options = name.kind, name.name + signature, []
    if kind == "staticmethod":
        kind, options = "method", [":staticmethod:"]
    elif kind == "type":
        head, options = name.name, [f":canonical: {signature[3:]}"]
    elif signature.startswith(": "):
        head, options = name.name, [f":type: {signature[2:]}"]
    elif signature.startswith(" = "):
        head, options = name.name, [f":value: {signature[3:]}"]
    if is_member and kind == "attribute":
        options.append(":no-contents-entry:")
    # Napoleon would take the start of a value's docstring, up to a colon, for its type.
    doc = str(GoogleDocstring(name.doc, Config(), what="function"))
    parts = ["\n".join(options), doc, *(entry(member, True) for member in name.members)]
    return f".. py:{kind}:: {head}\n" + indent("\n\n".join(parts), "   ")
