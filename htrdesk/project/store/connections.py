"""Connections to a project's file or to a copy of it, and what their failures mean to a user."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import NamedTuple

import filelock

from htrdesk.document.errors import FileError, ProjectError
from htrdesk.system.native_libraries import hide

NOT_A_PROJECT = "this is not an htrdesk project, or it is damaged; it has not been changed"
DAMAGED = "the project is damaged; it has not been changed, so restore a backup"
READ_ONLY = "the project or its folder is read-only; copy it somewhere else to work on it"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full, so the last change was not saved; free some space",
    sqlite3.SQLITE_IOERR: "the disk is full or cannot be written, so the last change was not saved",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "the project cannot be opened or written here",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: NOT_A_PROJECT,
    sqlite3.SQLITE_BUSY: "another program is using the project",
}
# Checking the pictures and readings too would make a large project slow to open.
_CHECKED_TABLES, _MOST_LINES_CHECKED = ("documents", "writers", "pages"), 50_000


class Revision(NamedTuple):
    """Every change gives a project a new one, so that two copies with the same one hold the same."""

    number: int
    token: str


def connect(path: Path | None) -> sqlite3.Connection:
    """To a file that exists, or with None to a temporary one that SQLite deletes."""
    # Even a reader opens for writing if it may, to roll back what a killed program left half done.
    # The rollback journal stays, since WAL fails on the network folders where schools keep their files.
    address = f"{file_address(path.absolute())}?mode=rw" if path else "file:"
    connection = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    connection.row_factory = sqlite3.Row
    # Only EXTRA syncs the journal's removal, and on macOS only fullfsync reaches the disk.
    for setting in ("foreign_keys = ON", "secure_delete = ON", "fullfsync = ON"):
        connection.execute(f"PRAGMA {setting}")
    with suppress(sqlite3.DatabaseError):  # A file that is no database is told of by what comes next.
        connection.execute("PRAGMA synchronous = EXTRA")
    return connection


def file_address(path: PurePath) -> str:
    """SQLite refuses a host in its usual place, so a Windows network folder's goes into the path."""
    address = path.as_uri()
    return address if address.startswith("file:///") else address.replace("file://", "file:////", 1)


def revision_of(path: Path) -> Revision | None:
    """None for a file that is missing, damaged or of an older format."""
    with suppress(sqlite3.Error, TypeError), closing(connect(path)) as connection:
        return Revision(*connection.execute("SELECT number, token FROM revision").fetchone())
    return None


def is_damage(error: FileError) -> bool:
    return error.cause in (DAMAGED, NOT_A_PROJECT)


def is_sound(connection: sqlite3.Connection) -> bool:
    lines = connection.execute("SELECT max(id) FROM lines").fetchone()[0] or 0
    tables = (*_CHECKED_TABLES, *["lines"] * (lines < _MOST_LINES_CHECKED))
    return all(connection.execute(f"PRAGMA quick_check({table})").fetchone()[0] == "ok" for table in tables)


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Locked against a second window."""
    real = path.resolve()
    lock = filelock.FileLock(real.with_name(f".{real.name}.lock"), timeout=0, thread_local=False)
    try:
        lock.acquire()
    except filelock.Timeout as error:
        raise ProjectError(path, "the project is already open in another window") from error
    except PermissionError as error:
        raise ProjectError(path, READ_ONLY) from error
    except (OSError, NotImplementedError) as error:
        if getattr(error, "errno", None) not in (None, errno.ENOLCK):
            raise
        raise ProjectError(
            path, "this folder cannot lock files; keep the project on this computer's own disk"
        ) from error
    hide(Path(lock.lock_file))
    try:
        yield
    finally:
        lock.release()


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if (code := getattr(error, "sqlite_errorcode", 0) & 0xFF) in _CAUSES:
            raise ProjectError(path, _CAUSES[code]) from error
        raise
    except OSError as error:
        raise ProjectError.from_system(path, error) from error
