"""The save file. It is always one whole game, whenever the process dies."""

import errno
import os
import re
import secrets
import stat
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from platformdirs import user_state_path

from rulebook import AnyMatch, Match, Record, RulebookError, from_json, to_json
from rulebook.protocol import LONGEST_LINE

# Windows refuses to replace a file while another program, such as a virus scanner, has it open.
_RETRIES_S = (0.02, 0.1, 0.4)
_AUTOMATIC_NAME = re.compile(r".+-\d{4}-\d\d-\d\d-[0-9a-f]{8}\.json")


def automatic_path(game: str) -> Path:
    """A new path for a game that is played without --save."""
    return _state_folder() / f"{game}-{time.strftime('%Y-%m-%d')}-{secrets.token_hex(4)}.json"


def _state_folder() -> Path:
    return user_state_path("rulebook", appauthor=False)


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._known = self._read() if os.path.exists(path) else None

    @property
    def is_automatic(self) -> bool:
        """Whether the command chose this path, in this run or in an earlier one."""
        is_named_so = _AUTOMATIC_NAME.fullmatch(self.path.name) is not None
        return is_named_so and self.path.parent.resolve() == _state_folder().resolve()

    @property
    def holds_something(self) -> bool:
        return bool(self._known)

    def load(self) -> AnyMatch:
        if self._known is None:
            raise RulebookError(f"{self.path}: no such file")
        try:
            return Match.from_record(from_json(Record, self._known))
        except RulebookError as error:
            raise RulebookError(f"{self.path} is not a sound saved game: {error}") from None

    def write(self, match: AnyMatch) -> None:
        if self._read() not in {self._known, None}:
            raise RulebookError(f"{self.path} was changed by something else, so it is left alone")
        data, target = f"{to_json(match.record())}\n".encode(), self.path.resolve()
        try:
            if self.is_automatic:
                target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            _replace(target, data)
        except OSError as error:
            raise RulebookError(f"cannot save to {self.path}: {error.strerror}") from None
        self._known = data

    def remove(self) -> None:
        with suppress(OSError, RulebookError):  # a file that stays behind harms nobody
            if self._read() == self._known:
                self.path.unlink()

    def _read(self) -> bytes | None:
        try:
            with self.path.open("rb") as file:
                return file.read(LONGEST_LINE + 1)  # no record is longer
        except FileNotFoundError:
            return None
        except OSError as error:
            raise RulebookError(f"cannot read {self.path}: {error.strerror}") from None


def _replace(target: Path, data: bytes) -> None:
    """A rename would replace a read-only file, so check its permissions first."""
    mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else None
    if mode is not None and not (mode & stat.S_IWUSR and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "the file is read-only")
    # Not `mkstemp`, which on Windows retries for ever in a folder that denies writes.
    scratch = target.with_name(f".{target.name[:40]}.{secrets.token_hex(8)}")
    try:
        with open(scratch, "xb", opener=partial(os.open, mode=0o600)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            os.chmod(scratch, mode)
        for wait_s in _RETRIES_S:
            with suppress(PermissionError):
                return os.replace(scratch, target)
            time.sleep(wait_s)
        return os.replace(scratch, target)
    finally:
        with suppress(OSError):
            scratch.unlink()
