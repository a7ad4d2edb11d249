"""Fields that older data lacks. Each says in its metadata, as `if_absent`, what that means."""

from collections.abc import Mapping
from typing import Final

import attrs

_KEY: Final = "if_absent"


def added_fields(cls: type) -> dict[str, object]:
    fields = attrs.fields(cls)
    return {field.name: field.metadata[_KEY] for field in fields if _KEY in field.metadata}


def completed(cls: type, values: Mapping[str, object]) -> dict[str, object]:
    """The values of stored data, with what its absent fields mean."""
    absent = {name: means for name, means in added_fields(cls).items() if name not in values}
    whole = {**values, **{name: means for name, means in absent.items() if not callable(means)}}
    for name, means in absent.items():
        if callable(means):
            whole[name] = means(_defaults(cls) | whole)
    return whole


def _defaults(cls: type) -> dict[str, object]:
    """For a config that leaves options out. A factory's value cannot be known yet."""
    given = (field for field in attrs.fields(cls) if field.default is not attrs.NOTHING)
    return {field.name: field.default for field in given if not hasattr(field.default, "factory")}
