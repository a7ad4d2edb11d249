"""The save file. It is always one whole game, whenever the process dies."""

import os
import tempfile
from pathlib import Path

from rulebook import AnyMatch, Match, Record, RulebookError, from_json, to_json
from rulebook.protocol import LONGEST_LINE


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
            handle, scratch = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name[:40]}.")
            try:
                with os.fdopen(handle, "wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(handle)
                os.replace(scratch, target)
            finally:
                Path(scratch).unlink(missing_ok=True)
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
