"""Why an action is refused. It has its own module because `errors` and `rule` both import it."""

from collections.abc import Mapping

import attrs

from rulebook._core.values import FrozenMap


def _frozen(params: Mapping[str, int | str]) -> Mapping[str, int | str]:
    return FrozenMap(params)


@attrs.frozen
class Violation:
    """The reason why an action is not allowed.

    `check` returns one, and an `IllegalAction` error contains one.
    """

    rule: str
    """The id of the rule that the action breaks."""
    code: str
    """The name of this kind of violation, such as `match.stale`. No release changes it."""
    params: Mapping[str, int | str] = attrs.field(converter=_frozen)
    """The values for the placeholders in the English template of this code."""
    message: str
    """The reason in English: the template, filled in with `params`."""
