"""Read a file that a volunteer has sent back. Nothing in it is trusted, and it is never changed."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from htrdesk.document.errors import FileError
from htrdesk.project.store import schema
from htrdesk.project.store.connections import file_address
from htrdesk.project.store.database import Database

MOST_MEGABYTES = 500
_LONGEST_VALUE, _MOST_SECONDS = 50_000_000, 120


class Returned(NamedTuple):
    database: Database
    """Good only for queries."""
    handout: str
    revision: int


class _Untrusted(Database):
    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path, self._connection = path, connection

    def query(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return self._connection.execute(sql, values).fetchall()


@contextmanager
def opened_return(path: Path, handout_state: str, ours: Database) -> Iterator[Returned]:
    """Whatever goes wrong with its values while it is open is taken for damage."""
    try:
        if path.stat().st_size > MOST_MEGABYTES * 1e6:
            raise FileError(path, "the file is larger than {} MB", MOST_MEGABYTES)
        with closing(sqlite3.connect(f"{file_address(path.absolute())}?mode=ro", uri=True)) as connection:
            connection.row_factory, theirs, start = sqlite3.Row, _Untrusted(path, connection), time.monotonic()
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
            connection.set_progress_handler(lambda: time.monotonic() > start + _MOST_SECONDS, 100_000)
            for setting in ("trusted_schema = OFF", "cell_size_check = ON"):
                connection.execute(f"PRAGMA {setting}")
            if theirs.value("PRAGMA application_id") != schema.APPLICATION_ID:
                raise ValueError(path)
            if theirs.value("PRAGMA user_version") > len(schema.MIGRATIONS):
                raise FileError(path, "the project was saved by a newer htrdesk; update to open it")
            tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage AND name NOT LIKE 'sqlite%'"
            if (mark := theirs.value("SELECT value FROM state WHERE name = ?", handout_state)) is None:
                raise FileError(path, "this is a project of its own, not pages that were handed out")
            if {row[0] for row in ours.query(tables)} - {row[0] for row in theirs.query(tables)}:
                raise ValueError(path)  # A view in a table's place could run anything.
            if theirs.value("PRAGMA quick_check(1)") != "ok":
                raise ValueError(path)
            yield Returned(theirs, str(json.loads(mark)["uid"]), int(theirs.value("SELECT number FROM revision")))
    except OSError as error:
        raise FileError.from_system(path, error) from error
    except (
        sqlite3.Error,
        ValueError,
        TypeError,
        LookupError,
        ArithmeticError,
        AttributeError,
        RecursionError,
    ) as error:
        raise FileError(path, "the file is damaged or cut short, so nothing was taken; ask for it again") from error
