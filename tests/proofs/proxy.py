"""Objects that take the place of real values in a proof.

A proxy represents many real values at once, such as every possible hand. It may answer a
question only if the answer is right for all of them, or if it splits the path to try each answer.
So the base class refuses every operation, and a subclass defines just those that it models.

Python offers no way to refuse `is`, `type()`, or a `match` against `None`, a bool, a sequence or a
mapping. Where the library uses one of those on a value, the proof has to pass the real value.
"""

import attrs


class NotModelledError(BaseException):
    """The code did something to a proxy that the proxy does not model.

    Like `KeyboardInterrupt`, it passes `except Exception` and `hasattr`, so it cannot be missed.
    """


class Proxy:
    """Refuses every operation. Used as it is, it stands for any value that is never read."""

    def refuse(self, operation):
        raise NotModelledError(f"{type(self).__name__} does not model {operation}")

    def __getattr__(self, name):
        self.refuse(f"the attribute {name}")

    @property
    def __class__(self):
        # `isinstance` and `match` look here when the type itself does not match.
        return self.refuse("isinstance")


def _refusing(operation):
    return lambda self, *_arguments, **_keywords: self.refuse(operation)


_COMPARISONS = ["eq", "ne", "lt", "le", "gt", "ge", "hash"]
_CONVERSIONS = ["bool", "index", "int", "float", "str", "repr", "format"]
_CONTAINERS = ["len", "iter", "reversed", "contains", "getitem"]
_UNARY = ["neg", "pos", "abs", "invert", "round", "call"]
_BINARY = ["add", "sub", "mul", "truediv", "floordiv", "mod", "divmod", "pow", "and", "or", "xor"]
_REFLECTED = [f"r{name}" for name in _BINARY]
for _name in _COMPARISONS + _CONVERSIONS + _CONTAINERS + _UNARY + _BINARY + _REFLECTED:
    setattr(Proxy, f"__{_name}__", _refusing(f"__{_name}__"))

# Decorates a proxy that has fields. It adds a constructor, but no `==` and no `repr`.
with_fields = attrs.frozen(eq=False, repr=False, slots=False)


class Only(Proxy):
    """An object of which only the given attributes may be read."""

    def __init__(self, **attributes):
        vars(self).update(attributes)


class OneItem(Proxy):
    """A sequence of which only one item may be read. The index can be a proxy too."""

    def __init__(self, index, item):
        self._index = index
        self._item = item

    def __getitem__(self, index):
        if index is not self._index:
            self.refuse("any other item")
        return self._item


def built_from(cls, **fields):
    """A real instance of an attrs class, for code that tests its type.

    The converters are skipped, so a field can hold an unknown. A field that is not given stays
    unset, and reading it raises `AttributeError`. That also stops `state.field is None`.
    """
    instance = object.__new__(cls)
    for name, value in fields.items():
        object.__setattr__(instance, name, value)
    return instance


def unworded_refusal(code, **params):
    """Replaces a game's `refuse`, which would have to format proxies to word its message."""
    return code, params
