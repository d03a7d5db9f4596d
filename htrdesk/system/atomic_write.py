"""Write a file whole or not at all, and never for more eyes than before."""

import os
import re
import stat
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from htrdesk.document.errors import FileError
from htrdesk.system.paths import draft_notes, private_folder

PRIVATE, USUAL = 0o600, 0o666
_IN_USE = (5, 32)  # Windows will not replace a file that Word, say, has open.
_DRAFT = re.compile(r"\.[0-9a-f]{32}\.part")
_ABANDONED_SECONDS = 600


def write_atomically(target: Path, content: bytes, mode: int = USUAL) -> None:
    with replacing(target, mode) as draft, draft.open("wb") as file:
        file.write(content)


@contextmanager
def replacing(target: Path, mode: int = USUAL) -> Iterator[Path]:
    """An empty draft beside the target, renamed at the end: a kill or a full disk leaves the old file as it was.

    The file gets no permission that `mode` or the old file lacks.
    """
    draft = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with _noted(draft):
            try:
                old = target.stat() if target.exists() else None
                draft.touch(PRIVATE if old else mode, exist_ok=False)
                yield draft
                with draft.open("rb+") as file:
                    os.fsync(file.fileno())
                if old:
                    _take_permissions(draft, old, mode)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        if getattr(error, "winerror", None) in _IN_USE and error.filename2:
            raise FileError(target, "it is open in another program, or read-only; close it and try again") from error
        raise FileError.from_system(target, error) from error


def remove_abandoned_drafts(folder: Path | None = None) -> None:
    """Those that a killed htrdesk left anywhere, and any old ones in `folder`, whose notes may be lost."""
    for note in draft_notes().glob("*"):
        with suppress(OSError, ValueError):
            if _is_old(note) or not psutil.pid_exists(int(note.name.partition(".")[0])):
                if _DRAFT.fullmatch((draft := Path(os.fsdecode(note.read_bytes()))).name):
                    draft.unlink(missing_ok=True)
                note.unlink()
    running = {note.name.partition(".")[2] for note in draft_notes().glob("*")}
    with suppress(OSError):
        for draft in folder.glob(".*.part") if folder else ():
            if _DRAFT.fullmatch(draft.name) and draft.name[1:] not in running:
                draft.unlink()


def _is_old(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > _ABANDONED_SECONDS


@contextmanager
def _noted(draft: Path) -> Iterator[None]:
    note = draft_notes() / f"{os.getpid()}{draft.name}"
    with suppress(OSError):
        private_folder(note.parent)
        note.write_bytes(os.fsencode(draft.absolute()))
    try:
        yield
    finally:
        with suppress(OSError):
            note.unlink()


def _take_permissions(draft: Path, old: os.stat_result, mode: int) -> None:
    allowed = stat.S_IMODE(old.st_mode) & mode
    if draft.stat().st_gid != old.st_gid:
        try:
            os.chown(draft, -1, old.st_gid)
        except OSError:
            allowed &= ~stat.S_IRWXG
    with suppress(OSError):  # A memory stick has no permissions.
        draft.chmod(allowed)
