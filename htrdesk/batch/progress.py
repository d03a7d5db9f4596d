"""What earlier runs got done, noted in the user's cache. Losing a note only means doing its work again."""

import pickle
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from htrdesk.domain.errors import FileError
from htrdesk.system.atomic_write import write_atomically
from htrdesk.system.paths import batch_notes


@dataclass(frozen=True)
class Note:
    subject: object
    stamp: object
    """All that the work depended on. A note with another stamp counts as none."""

    def exists(self) -> bool:
        with suppress(OSError), self._path.open("rb") as file:
            return file.read(32) == _digest(self.stamp)
        return False

    def read(self) -> Any:
        return pickle.loads(self._path.read_bytes()[32:]) if self.exists() else None

    def write(self, value: object) -> None:
        with suppress(OSError, FileError):
            batch_notes().mkdir(0o700, parents=True, exist_ok=True)
            write_atomically(self._path, _digest(self.stamp) + pickle.dumps(value))

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    @property
    def _path(self) -> Path:
        return batch_notes() / _digest(self.subject).hex()[:32]


def _digest(value: object) -> bytes:
    return sha256(ascii(value).encode()).digest()
