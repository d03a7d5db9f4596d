"""One project file: opening it safely, and sharing its connection between threads."""

import glob
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path, PurePath
from typing import Any

import filelock

from htrdesk.domain.errors import ProjectError
from htrdesk.store import schema

_NOT_A_PROJECT = "this is not an htrdesk project, or it is damaged; it has not been changed"
_DAMAGED = "the project is damaged; it has not been changed, so restore it from a copy"
_READ_ONLY = "the project or its folder is read-only; copy it somewhere else to work on it"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full, so the last change was not saved; free some space",
    sqlite3.SQLITE_IOERR: "the disk is full or cannot be written, so the last change was not saved",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "the project cannot be opened or written here",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _NOT_A_PROJECT,
    sqlite3.SQLITE_BUSY: "another program is using the project",
}
# Checking the pictures and readings too would make a large project slow to open.
_CHECKED_TABLES = ("documents", "writers", "pages", "lines")


class Database:
    def __init__(self, path: Path, writable: bool = True) -> None:
        """A writable project is created if need be, and is locked against a second window."""
        self.path = path
        self._lock = threading.RLock()
        with ExitStack() as opened, self._explained():
            self._opened = opened
            if writable:
                self._claim()
            elif not path.is_file():
                raise ProjectError(path, "there is no such project")
            # Even a reader opens for writing if it may, to roll back what a killed program left half done.
            address = f"{file_address(path.absolute())}?mode={'rwc' if writable else 'rw'}"
            self._connection = opened.enter_context(closing(_connect(address)))
            version = self._checked_version()
            if version < len(schema.MIGRATIONS):
                self._migrate(version, writable)
            self._opened = opened.pop_all()

    def close(self) -> None:
        with self._lock:
            self._opened.close()

    def query(self, sql: str, *values: Any) -> list[sqlite3.Row]:
        with self._lock, self._explained():
            return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: Any) -> Any:
        """The first column of the first row, or None."""
        rows = self.query(sql, *values)
        return rows[0][0] if rows else None

    def insert(self, table: str, **columns: Any) -> int:
        sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))}) RETURNING rowid"
        return int(self.value(sql, *columns.values()))

    def update(self, table: str, row: int, **columns: Any) -> None:
        self.query(
            f"UPDATE {table} SET {', '.join(f'{name} = ?' for name in columns)} WHERE id = ?", *columns.values(), row
        )

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """On disk when it ends, or not at all. One inside another is part of it."""
        with self._lock, self._explained():
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._connection.commit()
            finally:
                self._connection.rollback()

    def work_on_a_copy(self) -> None:
        """From now on changes go to a temporary file, which SQLite deletes, and the project stays as it is."""
        with self._lock, self._explained():
            scratch = self._opened.enter_context(closing(_connect("file:")))
            self._connection.backup(scratch)
            self._connection = scratch

    def backups(self) -> list[Path]:
        return sorted(self.path.parent.glob(f"{glob.escape(self.path.name)}.v*.backup"))

    def _claim(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and not (os.access(self.path, os.W_OK) and self.path.stat().st_mode & 0o222):
            raise ProjectError(self.path, _READ_ONLY)
        real = self.path.resolve()
        lock = filelock.FileLock(real.with_name(f".{real.name}.lock"), timeout=0, thread_local=False)
        try:
            self._opened.enter_context(lock)
        except filelock.Timeout as error:
            raise ProjectError(self.path, "the project is already open in another window") from error
        except PermissionError as error:
            raise ProjectError(self.path, _READ_ONLY) from error

    def _checked_version(self) -> int:
        version = int(self.value("PRAGMA user_version"))
        if self.value("PRAGMA application_id") != schema.APPLICATION_ID:
            if self.path.stat().st_size:
                raise ProjectError(self.path, _NOT_A_PROJECT)
        elif version > len(schema.MIGRATIONS):
            raise ProjectError(self.path, "the project was saved by a newer htrdesk; update to open it")
        elif any(self.value(f"PRAGMA quick_check({table})") != "ok" for table in _CHECKED_TABLES):
            raise ProjectError(self.path, _DAMAGED)
        return version

    def _migrate(self, version: int, writable: bool) -> None:
        if not writable:
            self.work_on_a_copy()
        elif version:
            with closing(sqlite3.connect(self.path.with_name(f"{self.path.name}.v{version}.backup"))) as backup:
                self._connection.backup(backup)
        else:
            self.query("PRAGMA auto_vacuum = FULL")
        with self.transaction():
            for statement in (each for migration in schema.MIGRATIONS[version:] for each in migration):
                self.query(statement)
            self.query(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.query(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if (code := getattr(error, "sqlite_errorcode", 0) & 0xFF) in _CAUSES:
                raise ProjectError(self.path, _CAUSES[code]) from error
            raise
        except OSError as error:
            raise ProjectError.from_system(self.path, error) from error


def file_address(path: PurePath) -> str:
    """SQLite refuses a host in its usual place, so a Windows network folder's goes into the path."""
    address = path.as_uri()
    return address if address.startswith("file:///") else address.replace("file://", "file:////", 1)


def _connect(address: str) -> sqlite3.Connection:
    # The rollback journal stays, since WAL fails on the network folders where schools keep their files.
    connection = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    connection.row_factory = sqlite3.Row
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
    return connection
