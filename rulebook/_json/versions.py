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
    whole = dict(values)
    for name, meaning in added_fields(cls).items():
        if name not in whole:
            whole[name] = meaning(whole) if callable(meaning) else meaning
    return whole
