"""Write a file whole or not at all."""

import os
import uuid
from contextlib import suppress
from pathlib import Path

from htrdesk.domain.errors import FileError

_IN_USE = (5, 32)  # Windows will not replace a file that Word, say, has open.


def write_atomically(target: Path, content: bytes) -> None:
    """Write beside the target, then rename: a kill or a full disk leaves the old file as it was."""
    draft = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        if getattr(error, "winerror", None) in _IN_USE and error.filename2:
            raise FileError(target, "it is open in another program, or read-only; close it and try again") from error
        raise FileError.from_system(target, error) from error


def remove_drafts(folder: Path) -> None:
    """Those that a killed program left, at any depth."""
    with suppress(OSError):
        for draft in folder.rglob(f".{'[0-9a-f]' * 32}.part"):
            draft.unlink()
