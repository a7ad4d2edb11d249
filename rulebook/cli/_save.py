"""The save file. It is always one whole game, whenever the process dies."""

import errno
import os
import stat
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from rulebook import AnyMatch, Match, Record, RulebookError, from_json, to_json
from rulebook.protocol import LONGEST_LINE

# Windows refuses to replace a file while another program, such as a virus scanner, has it open.
_RETRIES_S = (0.02, 0.1, 0.4)


class SaveFile:
    """With no path, it keeps nothing."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._known = self._read()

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
        if self.path is None:
            return
        if self._read() not in {self._known, None}:
            raise RulebookError(f"{self.path} was changed by something else, so it is left alone")
        data, target = f"{to_json(match.record())}\n".encode(), self.path.resolve()
        try:
            _replace(target, data)
        except OSError as error:
            raise RulebookError(f"cannot save to {self.path}: {error.strerror}") from None
        self._known = data

    def _read(self) -> bytes | None:
        if self.path is None:
            return None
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
    handle, scratch = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name[:40]}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        if mode is not None:
            os.chmod(scratch, mode)
        for wait_s in _RETRIES_S:
            with suppress(PermissionError):
                return os.replace(scratch, target)
            time.sleep(wait_s)
        return os.replace(scratch, target)
    finally:
        Path(scratch).unlink(missing_ok=True)
