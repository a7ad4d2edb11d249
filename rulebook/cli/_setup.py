"""From flags to a match: a new one, or the one in the save file."""

import ctypes
import locale
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import attrs

from rulebook import (
    AnyMatch,
    ConfigError,
    Match,
    RulebookError,
    Voice,
    bots,
)
from rulebook._core.config import SomeConfig
from rulebook._core.game import SomeGame
from rulebook._core.games import game_called
from rulebook._core.text.languages import C_LOCALES, ENGLISH, find_language
from rulebook._core.text.spelling import normalized
from rulebook._json.house_rules import read_config
from rulebook.cli._save import SaveFile, automatic_path


@attrs.frozen
class Flags:
    """What the flags ask for. `None` is a flag that was not given."""

    game: SomeGame
    house_rules: Path | None
    players: Sequence[str] | None
    seed: str | None
    save: Path | None
    overwrite: bool
    rename: bool
    lang: str


def is_a_game(typed: str) -> bool:
    try:
        game_called(typed)
    except ConfigError:
        return False
    return True


def chosen_language(flag: str | None) -> str:
    """The flag's language, or else the locale's if it is known."""
    if flag is not None:
        return flag
    for tag in _preferred_languages():
        with suppress(RulebookError):
            find_language(tag)
            return tag  # the whole tag, since a game may have `pt_BR` where the library has `pt`
    return ENGLISH


def _preferred_languages() -> list[str]:
    """The user's languages, best first: those in LANGUAGE, or else the locale's.

    Python's `gettext` lets LANGUAGE overrule the C locale. Its `locale` knows only the locales that
    the system has installed, and our catalogues need none.
    """
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    current = next(filter(None, variables), _windows_language())
    if current in C_LOCALES:
        return [ENGLISH]
    return (os.environ.get("LANGUAGE") or current).split(":")


def _windows_language() -> str:
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def configured(game: SomeGame, house_rules: Path | None, players: int | None) -> SomeConfig:
    seated = {} if players is None else {"players": players}
    config = read_config(house_rules, **seated) if house_rules else game.types.config()
    if config.game != game:
        raise RulebookError(
            f"{house_rules} has house rules for {config.game.name}, not {game.name}"
        )
    try:
        return config if players in {None, game.seats(config)} else config.replace(players=players)
    except RulebookError as error:
        raise RulebookError(f"{error}. Each -p or -b fills one seat") from None


def bot_called(name: str) -> str | None:
    """A record keeps only names, so a bot is known by its name: `bot:master`, or `expert 2`.

    In a record, `master` without the prefix is a person. See `_seated`.
    """
    found = re.fullmatch(r"(?:bot:(\S+)|(random|greedy|expert))( \d+)?", name.lower())
    return found[1] or found[2] if found else None


def open_match(flags: Flags, *, table: bool) -> tuple[AnyMatch, SaveFile]:
    if flags.rename and not (flags.save and flags.players):
        raise RulebookError("--rename needs --save, and a -p for each player")
    match = _new(flags, table)
    if flags.save is None:
        return match, SaveFile(automatic_path(flags.game.name))
    if os.path.exists(flags.save) and not os.path.isfile(flags.save):
        # Saving replaces the path, which must never happen to a device or a pipe.
        raise RulebookError(f"cannot save to {flags.save}: it is not a regular file")
    file = SaveFile(flags.save)
    if file.holds_something:
        try:
            match = _resumed(flags, match, file.load())
        except RulebookError as error:
            if flags.rename:  # whoever corrects a name means to keep the game
                raise
            if not flags.overwrite:
                raise RulebookError(f"{error}. Save elsewhere, or pass --overwrite") from None
    file.write(match)  # so that a file that cannot be written is found before play
    return match, file


def _new(flags: Flags, table: bool) -> AnyMatch:
    config = configured(flags.game, flags.house_rules, len(flags.players or ()) or None)
    player = Voice(flags.game, lang=flags.lang).say("Player")
    usual = None if table else [player, *["master"] * (flags.game.seats(config) - 1)]
    typed = flags.players or usual
    match = Match.new(config, seed=flags.seed, names=typed and _seated(typed, table), table=table)
    for kind in filter(None, map(bot_called, () if table else match.names)):
        bots.make(kind, config)  # an unknown one is refused before anything is saved
    return match


def _seated(typed: Sequence[str], table: bool, saved: Sequence[str] = ()) -> list[str]:
    """The names for the record. `master` is the bot, unless a saved game has such a person."""
    people = set(map(normalized, saved))

    def is_the_master(name: str) -> bool:
        return bool(re.fullmatch(r"master( \d+)?", name.lower())) and normalized(name) not in people

    return [f"bot:{n}" if is_the_master(n) and not table else n for n in _numbered(typed)]


def _numbered(names: Sequence[str]) -> list[str]:
    """Tell apart those who share a name."""
    return [
        f"{name} {names[: seat + 1].count(name)}" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    ]


def _resumed(flags: Flags, wanted: AnyMatch, saved: AnyMatch) -> AnyMatch:
    if saved.game != wanted.game:
        other = f"a game of {saved.game.name}"
    elif saved.table != wanted.table:
        other = f"a game begun with 'rulebook {'score' if saved.table else 'play'}'"
    elif flags.players and len(saved.names) != len(wanted.names):
        other = "a game between other players"
    elif flags.house_rules and saved.config != configured(
        flags.game, flags.house_rules, len(saved.names)
    ):
        other = "a game with other house rules"
    elif flags.seed is not None and saved.record().seed != flags.seed:
        other = "a game with another seed"
    elif saved.result and (flags.overwrite or not saved.table):  # a table may still undo its end
        other = "a finished game, which 'rulebook replay' shows"
    else:
        return _with_names(flags, saved)
    raise RulebookError(f"{flags.save} holds {other}")


def _with_names(flags: Flags, saved: AnyMatch) -> AnyMatch:
    """The saved game, with the names from -p. A player who is in it always keeps their seat."""
    names = _seated(flags.players, saved.table, saved.names) if flags.players else list(saved.names)
    if sorted(names) == sorted(saved.names):
        return saved
    holds = f"{flags.save} holds a game between {Voice(None).listed(saved.names)}"
    old, new = (list(map(normalized, each)) for each in (saved.names, names))
    if any(name in old and name != old[seat] for seat, name in enumerate(new)):
        raise RulebookError(f"{holds}, in that order")
    if not flags.rename:
        raise RulebookError(f"{holds}. Pass --rename to change their names")
    return Match.from_record(attrs.evolve(saved.record(), names=tuple(names)))
