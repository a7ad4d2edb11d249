"""Reading options from a TOML or JSON file, and forgiving common slips in it."""

import re
import tomllib
from collections.abc import Callable, Mapping
from os import PathLike, fspath
from pathlib import Path
from typing import Final, cast

import attrs

from rulebook._core.config import Config, SomeConfig, configure
from rulebook._core.errors import ConfigError, RulebookError
from rulebook._core.event import Event
from rulebook._core.games import find_game, game_called, game_names
from rulebook._core.inputs import show
from rulebook._core.text.spelling import kebab_case, normalized, to_half_width
from rulebook._json.encoding import to_data
from rulebook._json.parsing import as_text, parse_json
from rulebook._json.shapes import (
    Choice,
    Either,
    Fault,
    Fields,
    Items,
    Keyed,
    Scalar,
    Shape,
    decode_at,
    shape_of,
)

_MOST_BYTES: Final = 200_000  # TOML is parsed in Python, at about a megabyte a second
_MOST_DOTS: Final = 2000
# What a word processor makes of quotes, spaces and minus signs.
_TYPOGRAPHY: Final = str.maketrans(
    "\u201c\u201d\u201e\u2018\u2019\u00a0\u2212\u2013", '"""\'\' --', "\u200b\ufeff"
)
_FLAGS: Final = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def load_config(path: str | PathLike[str]) -> Config[object, object, object, Event]:
    r"""Read house rules from a TOML or JSON file, and return the game's `Config`.

    The file has a key `game` with the game's name, and a key for each option that it changes.
    Letter case and extra spaces are ignored. Full-width characters, `-` in place of `_`, and
    numbers in quotes are accepted too.

    Args:
        path: The file to read, of at most 200,000 bytes. It is read as JSON if its name ends in
            `.json` or its text starts with `{`, and as TOML otherwise.

    Raises:
        ConfigError: The file cannot be read, or its contents are invalid. The message names the
            file and says what is wrong.

    Example:
        >>> with open("house.toml", "w") as file:
        ...     print('game = "ukai"', "torches = 6", sep="\n", file=file)
        >>> rulebook.load_config("house.toml") == ukai.Config(torches=6)
        True
    """
    return read_config(path)


def read_config(path: str | PathLike[str], **overriding: object) -> SomeConfig:
    """`load_config`, with some options replaced before any of them is checked."""
    if not isinstance(path, str | PathLike):
        raise ConfigError(f"path must be a file's path, not {show(path)}")
    name = str(fspath(path))
    shown = name if name.isprintable() else repr(name)
    try:
        with Path(name).open("rb") as file:
            raw = file.read(_MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise ConfigError(f"{shown}: {getattr(error, 'strerror', None) or error}") from None
    try:
        return _config_from(_parse(raw, name), overriding)
    except RulebookError as error:
        raise ConfigError(f"{shown}: {str(error).removeprefix('$: ')}") from None


def _parse(raw: bytes, name: str) -> object:
    if len(raw) > _MOST_BYTES:
        raise ConfigError(f"house rules have at most {_MOST_BYTES} bytes")
    # A byte of some older encoding is harmless in a comment, and is refused later anywhere else.
    text = re.sub(r"\r\n?", "\n", as_text(raw, errors="replace")).translate(_TYPOGRAPHY)
    is_json = to_half_width(text).lstrip().startswith("{") or name.lower().endswith(".json")
    parse = parse_json if is_json else _parse_toml
    try:
        return parse(text)
    except RulebookError:
        # Both formats refuse `True` and full-width text. Correcting those would also change a
        # game's own strings, so it is done only if the file cannot be read as it is.
        return parse(to_half_width(text).replace("\u3001", ",").lower())


def _parse_toml(text: str) -> object:
    lines = text.split("\n")
    # The parser's memory grows with the square of the number of dots in a key.
    if len(re.findall(r"\.+", text)) > _MOST_DOTS:
        raise ConfigError(f"it has over {_MOST_DOTS} dots, so a key may be nested too deeply")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ConfigError("a value is nested too deeply") from None
    except ValueError as error:
        why = re.sub(
            r"Cannot (overwrite a value|declare .* twice)", "a key stands twice", str(error)
        )
        found = re.search(r"\(at line (\d+), column \d+\)$", why)
        line = lines[int(found[1]) - 1] if found else text.rstrip().rpartition("\n")[2]
        has_bare_word = re.search(r"=\s*[a-z]", line) and "twice" not in why
        hint = "; a word needs quotes" if has_bare_word else ""
        raise ConfigError(f"not valid TOML: {why[:200]}: {show(line.strip())}{hint}") from None


def options_named_in(raw: bytes) -> list[str]:
    return list(_options_in(_parse(raw, ""))[1])


def check_house_rules(raw: bytes) -> SomeConfig | dict[str, str]:
    """The config that a file gives, or else the error of each option that is at fault."""
    cls, options = _options_in(_parse(raw, ""))

    def error_with(some: Mapping[str, object]) -> str | None:
        try:
            _checked(cls, some)
        except ConfigError as error:
            return str(error)
        return None

    if error_with(options) is None:
        return configure(cls, options)
    # An option may be judged by an earlier one, as `first_seat` is by `players`.
    declared = _option_names(cls)
    in_order = sorted(options, key=lambda name: declared.index(name) if name in declared else -1)
    accepted: dict[str, object] = {}
    errors = {}
    for name in in_order:
        if error := error_with(accepted | {name: options[name]}):
            errors[name] = error
        else:
            accepted[name] = options[name]
    return errors


def _config_from(data: object, overriding: Mapping[str, object]) -> SomeConfig:
    cls, options = _options_in(data)
    options |= {key: value for key, value in overriding.items() if key in _option_names(cls)}
    return _checked(cls, options)


def _checked(cls: type[SomeConfig], options: Mapping[str, object]) -> SomeConfig:
    """An option without a converter takes anything, and its match could then not be loaded."""
    config = configure(cls, options)
    for name in options:
        try:
            decode_at(
                name, cast("Fields", shape_of(cls)).fields[name], to_data(getattr(config, name))
            )
        except Fault as fault:
            raise ConfigError(f"{fault.path[1:]}: {fault}") from None
    return config


def _option_names(cls: type) -> list[str]:
    return list(attrs.fields_dict(cls))


def _options_in(data: object) -> tuple[type[SomeConfig], dict[str, object]]:
    if not isinstance(data, dict):
        raise ConfigError(f"house rules are a JSON object, not {show(data)}")
    options = _with_keys_respelt(data, lambda key: kebab_case(key).replace("-", "_"))
    if "game" not in options:
        raise ConfigError(f"it has no key 'game', which must be one of {', '.join(game_names())}")
    name = options.pop("game")
    game = game_called(name) if isinstance(name, str) else find_game(cast("str", name))
    cls = game.types.config
    fields = cast("Fields", shape_of(cls)).fields
    return cls, {key: _as_meant(fields.get(key), value) for key, value in options.items()}


def _with_keys_respelt(
    data: Mapping[str, object], spell: Callable[[str], str]
) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in data.items():
        if spell(key) in found:
            raise ConfigError(f"the key {show(spell(key))} stands twice")
        found[spell(key)] = value
    return found


def _as_meant(shape: Shape | None, data: object) -> object:
    """Convert what is clearly meant, such as "6" to 6. Leave the rest for `Config` to refuse."""
    match shape, data:
        case Items(item), list():
            return [_as_meant(item, each) for each in data]
        case Keyed(_, value), dict():
            return {
                key: _as_meant(value, each)
                for key, each in _with_keys_respelt(data, kebab_case).items()
            }
        case Either(members), _:
            for member in members:
                data = _as_meant(member, data)
            return data
        case Scalar("integer"), str() if re.fullmatch(r"[+-]?[0-9]{1,20}", normalized(data)):
            return int(normalized(data))
        case Scalar("boolean"), str():
            return _FLAGS.get(kebab_case(data), data)
        case Choice(), str():
            return kebab_case(data)
        case _:
            return data
