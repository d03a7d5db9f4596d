"""One project file: opening it safely, sharing it between threads, and outliving what other programs do to it."""

import os
import sqlite3
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from htrdesk.document.errors import Cancelled, FileError, ProjectError
from htrdesk.project.store import backups, schema
from htrdesk.project.store.connections import (
    DAMAGED,
    NOT_A_PROJECT,
    READ_ONLY,
    Revision,
    claimed,
    connect,
    explained,
    is_sound,
    revision_of,
)
from htrdesk.system.atomic_write import PRIVATE

_MOMENT = 0.004  # Seconds.
_WRITES = ("INSERT", "UPDATE", "DELETE", "REPLACE")


class Database:
    """Once `keep_backup` has run, today's backup takes every change too. It stands in if the file is lost."""

    def __init__(self, path: Path, writable: bool = True) -> None:
        """A writable project is created if need be, and is locked against a second window."""
        self.path = path
        self.user = ""
        """Who is making the changes."""
        self.loss: ProjectError | None = None
        """What became of the file, if it is no longer the one that was opened."""
        self._lock = threading.RLock()
        self._revision: Revision | None = None
        self._seen: tuple[int, ...] | None = None
        self._written: list[tuple[str, tuple[Any, ...]]] = []
        self._twin: tuple[Path, sqlite3.Connection] | None = None
        self._erasures = 0
        with ExitStack() as opened, explained(path):
            self._opened = opened
            if writable:
                self._claim()
            elif not path.is_file():
                raise ProjectError(path, "there is no such project")
            self._connection = opened.enter_context(closing(connect(path)))
            version = self._checked_version()
            if version < len(schema.MIGRATIONS):
                self._migrate(version, writable)
            if writable:
                self._revision, self._seen = revision_of(path), _file_state(path)
            self._opened = opened.pop_all()

    def close(self) -> None:
        with self._lock:
            self._opened.close()

    def query(self, sql: str, *values: Any) -> list[sqlite3.Row]:
        with self._lock, explained(self.path):
            writes = sql.startswith(_WRITES)
            if not self._connection.in_transaction:
                if writes:
                    with self.transaction():
                        return self.query(sql, *values)
                self.check_file()
            before = self._connection.total_changes
            rows = self._connection.execute(sql, values).fetchall()
            if writes and self._connection.total_changes != before:
                self._written.append((sql, values))
            return rows

    def value(self, sql: str, *values: Any) -> Any:
        """The first column of the first row, or None."""
        rows = self.query(sql, *values)
        return rows[0][0] if rows else None

    def insert(self, table: str, **columns: Any) -> int:
        if table in schema.IDENTIFIED:
            columns["uid"] = uuid.uuid4().hex
        with self.transaction():
            marks = ", ".join("?" * len(columns))
            self.query(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", *columns.values())
            return int(self.value("SELECT last_insert_rowid()"))

    def update(self, table: str, row: int, **columns: Any) -> None:
        self.query(
            f"UPDATE {table} SET {', '.join(f'{name} = ?' for name in columns)} WHERE id = ?", *columns.values(), row
        )

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """On disk when it ends, or not at all. One inside another is part of it."""
        with self._lock, explained(self.path):
            if self._connection.in_transaction:
                yield
                return
            self.check_file()
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._commit()
            finally:
                self._written = []
                self._connection.rollback()
                if self._seen and (now := _file_state(self.path))[:2] == self._seen[:2]:
                    self._seen = now  # Even a change that failed may have touched the file.

    def work_on_a_copy(self) -> None:
        """From now on changes go to a temporary file, and the project stays as it is."""
        with self._lock, explained(self.path):
            scratch = self._opened.enter_context(closing(connect(None)))
            self._connection.backup(scratch)
            self._connection, self._seen = scratch, None

    def save_as(self, target: Path) -> None:
        with self._lock, explained(target):
            self.check_file()
            backups.copy_database(self._connection, target)

    def later_backup(self) -> Path | None:
        """The latest backup, if it has work that the project lacks, as when an older copy has been put back."""
        latest = next(iter(backups.dated_backups(self.path)), None)
        theirs = latest and revision_of(latest)
        return latest if theirs and self._revision and theirs.number > self._revision.number else None

    def keep_backup(self, check_cancelled: Callable[[], None] = lambda: None) -> None:
        """Other threads carry on while it is made. Without room for one, the project goes without."""

        def let_others_in() -> None:
            self._lock.release()
            try:
                check_cancelled()
            finally:
                self._lock.acquire()
            self.check_file()
            if self.loss or self._erasures != erasures:
                raise Cancelled

        with self._lock, suppress(OSError, FileError, sqlite3.Error):
            self.check_file()
            erasures, backup = self._erasures, next(iter(backups.dated_backups(self.path)), None)
            if self._twin or self._seen is None:
                return
            if not (backup and backups.is_todays(backup) and revision_of(backup) == self._revision):
                if not backups.has_room_for_backup(self.path):
                    return
                backups.copy_database(self._connection, backup := backups.new_backup_path(self.path), let_others_in)
            twin = self._opened.enter_context(closing(connect(backup)))
            twin.execute("PRAGMA synchronous = OFF")  # The project has been synced, and Enter must not wait twice.
            self._twin = backup, twin
            backups.drop_old_backups(self.path)

    def erase_backups(self) -> None:
        with self._lock, explained(self.path):
            self._erasures += 1
            self._drop_twin()
            backups.erase_backups(self.path)

    def rewrite(self) -> None:
        """So that nothing erased lingers in the file's unused space. It needs as much free room as the file takes."""
        with self._lock:
            self.check_file()
            try:
                self.query("VACUUM")
            finally:
                self._seen = self._seen and _file_state(self.path)

    def check_file(self) -> None:
        with self._lock:
            if self._seen is None or (now := _file_state(self.path)) == self._seen:
                return
            if now and revision_of(self.path) == self._revision:  # Only touched, or put back as it was.
                self._connection.close()
                self._connection, self._seen = self._opened.enter_context(closing(connect(self.path))), now
                return
            if now:
                self.loss = ProjectError(self.path, "another copy has taken the place of the open project")
            else:
                self.loss = ProjectError(self.path, "the open project has been moved or deleted")
            self._carry_on(overwritten=now[:2] == self._seen[:2])

    @property
    def is_busy(self) -> bool:
        """Another thread is in the middle of a change, and a query would wait for that."""
        if free := self._lock.acquire(timeout=_MOMENT):
            self._lock.release()
        return not free

    @property
    def is_on_disk(self) -> bool:
        """Whether changes still reach the project's file or its backup."""
        return not self.loss or bool(self._twin and self._twin[0].exists())

    def _carry_on(self, overwritten: bool) -> None:
        """In the backup if it is still there, or else in a copy of whatever can still be read."""
        self._seen = None
        if self._twin:
            self._connection.close()
            self._connection = self._twin[1]
            self._connection.execute("PRAGMA synchronous = EXTRA")
        elif overwritten:
            self.loss = ProjectError(
                self.path, "another copy has taken the place of the open project, and there was no backup to go on from"
            )
        if not self.is_on_disk:
            self._twin = None
            self.work_on_a_copy()

    def _commit(self) -> None:
        revision = self._revision
        if self._written and revision:
            revision = Revision(revision.number + 1, uuid.uuid4().hex)
            self.query("UPDATE revision SET number = ?, token = ?", *revision)
        self._connection.commit()
        self._revision = revision
        if self._written and self._twin and (twin := self._twin[1]) is not self._connection:
            try:
                twin.execute("BEGIN IMMEDIATE")
                for statement in self._written:
                    twin.execute(*statement)
                twin.commit()
            except sqlite3.Error:
                self._drop_twin()  # It stays a sound backup of the moment before.

    def _drop_twin(self) -> None:
        if self._twin:
            twin = self._twin[1]
            if twin is self._connection:
                self.work_on_a_copy()
            self._twin = None
            twin.close()

    def _claim(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and not (os.access(self.path, os.W_OK) and self.path.stat().st_mode & 0o222):
            raise ProjectError(self.path, READ_ONLY)
        self._opened.enter_context(claimed(self.path))
        if not self.path.exists():
            self.path.touch(PRIVATE)

    def _checked_version(self) -> int:
        version = int(self.value("PRAGMA user_version"))
        if self.value("PRAGMA application_id") != schema.APPLICATION_ID:
            if self.path.stat().st_size:
                raise ProjectError(self.path, NOT_A_PROJECT)
        elif version > len(schema.MIGRATIONS):
            raise ProjectError(self.path, "the project was saved by a newer htrdesk; update to open it")
        elif not is_sound(self._connection):
            raise ProjectError(self.path, DAMAGED)
        return version

    def _migrate(self, version: int, writable: bool) -> None:
        if not writable:
            self.work_on_a_copy()
        elif version:
            backups.copy_database(self._connection, self.path.with_name(f"{self.path.name}.v{version}.backup"))
        else:
            self.query("PRAGMA auto_vacuum = FULL")
        with self.transaction():
            for step in (each for migration in schema.MIGRATIONS[version:] for each in migration):
                self.query(step) if isinstance(step, str) else step(self._connection)
            self.query(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.query(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def _file_state(path: Path) -> tuple[int, ...]:
    """Nothing if it is gone."""
    try:
        stat = path.stat()
    except OSError:
        return ()
    return stat.st_dev, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
