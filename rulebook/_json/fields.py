"""The fields of an attrs class that are stored, and what it means if older data lacks one.

A field that was added after a release has `if_absent` in its metadata. That is the value which
older data stands for, or a function that works it out from the other fields.
"""

from collections.abc import Mapping
from typing import Final

import attrs

_KEY: Final = "if_absent"


def added_fields(cls: type) -> dict[str, object]:
    """The `if_absent` of each field that has one."""
    fields = attrs.fields(cls)
    return {field.name: field.metadata[_KEY] for field in fields if _KEY in field.metadata}


def with_absent_fields(cls: type, values: Mapping[str, object]) -> dict[str, object]:
    """The stored values, with a value added for each `if_absent` field that they lack."""
    absent = {name: means for name, means in added_fields(cls).items() if name not in values}
    whole = {**values, **{name: means for name, means in absent.items() if not callable(means)}}
    for name, means in absent.items():
        if callable(means):
            whole[name] = means(dict(whole))
    return whole


def field_names(cls: type) -> tuple[str, ...] | None:
    """The fields of a public value, or `None` for any other class."""
    if not attrs.has(cls):
        return None
    names = tuple(field.name for field in attrs.fields(cls))
    return None if any(name.startswith("_") for name in names) else names
