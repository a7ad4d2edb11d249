"""Why an action is refused. Both the errors and the rules need this, so it stands alone."""

from collections.abc import Mapping

import attrs

from rulebook._kernel.values import FrozenMap


def _frozen(params: Mapping[str, int | str]) -> Mapping[str, int | str]:
    return FrozenMap(params)


@attrs.frozen
class Violation:
    """Why an action is refused.

    `rule` is the id of the rule that it breaks. `code` is stable across releases, and `message`
    is that code's English template, filled with `params`.
    """

    rule: str
    code: str
    params: Mapping[str, int | str] = attrs.field(converter=_frozen)
    message: str
