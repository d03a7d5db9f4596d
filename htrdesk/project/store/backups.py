"""A project's dated backups, in a folder beside it. Each holds the project as its day's work left it."""

import glob
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime
from itertools import count
from pathlib import Path

from htrdesk.document.errors import ProjectError
from htrdesk.project.store.connections import DAMAGED, claimed, connect, explained, is_sound, revision_of
from htrdesk.system.atomic_write import PRIVATE, remove_abandoned_drafts, replacing
from htrdesk.system.paths import private_folder

MOST_BACKUPS, _FEWEST_BACKUPS, _MOST_BYTES = 5, 2, 4e9
_SPARE_BYTES = 200e6
_PAGES_A_STEP = 512


@dataclass(frozen=True)
class Backup:
    path: Path
    saved: datetime
    pages: int
    accepted_lines: int
    is_present: bool
    """It holds just what the project does."""


def backup_folder(project: Path) -> Path:
    return project.with_name(f"{project.name}.backups")


def dated_backups(project: Path) -> list[Path]:
    """The latest first."""
    return sorted(backup_folder(project).glob("*.backup"), key=lambda path: path.stem, reverse=True)


def upgrade_backups(project: Path) -> list[Path]:
    return sorted(project.parent.glob(f"{glob.escape(project.name)}.v*.backup"), reverse=True)


def describe_backups(project: Path) -> list[Backup]:
    """Those that can be read, the latest first."""
    found, present = [], revision_of(project)
    counts = """SELECT count(DISTINCT pages.id), total(accepted) FROM pages
        LEFT JOIN lines ON page_id = pages.id AND NOT lines.removed WHERE NOT pages.removed"""
    for path in (*dated_backups(project), *upgrade_backups(project)):
        with suppress(OSError, sqlite3.Error), closing(connect(path)) as connection:
            saved = datetime.fromtimestamp(path.stat().st_mtime)
            pages, accepted = map(int, connection.execute(counts).fetchone())
            found.append(Backup(path, saved, pages, accepted, present is not None and revision_of(path) == present))
    return found


def is_todays(backup: Path) -> bool:
    return backup.name.startswith(date.today().isoformat())


def new_backup_path(project: Path) -> Path:
    private_folder(folder := backup_folder(project))
    remove_abandoned_drafts(folder)
    taken = max((path.stem for path in dated_backups(project) if is_todays(path)), default="")
    stems = (f"{date.today()} {number:03}" for number in count(1))
    return folder / f"{next(stem for stem in stems if stem > taken)}.backup"


def has_room_for_backup(project: Path) -> bool:
    """A backup must never take the room that the project needs."""
    return shutil.disk_usage(project.absolute().parent).free > 2 * project.stat().st_size + _SPARE_BYTES


def drop_old_backups(project: Path) -> None:
    total = 0
    for number, path in enumerate(dated_backups(project), 1):
        total += path.stat().st_size
        if number > (MOST_BACKUPS if total < _MOST_BYTES else _FEWEST_BACKUPS):
            path.unlink()


def erase_backups(project: Path) -> None:
    for path in (*backup_folder(project).glob("*"), *upgrade_backups(project)):
        path.unlink()


def copy_database(source: sqlite3.Connection, target: Path, between_steps: Callable[[], None] = lambda: None) -> None:
    """Changes made through `source` between the steps are in the copy."""
    with _new_database(target) as copy:
        source.backup(copy, pages=_PAGES_A_STEP, progress=lambda _, left, __: between_steps() if left else None)


def restore_backup(project: Path, backup: Path) -> None:
    """The project must be closed. It becomes a backup itself, so that this too can be taken back."""
    with explained(project), claimed(project), closing(connect(backup)) as source:
        if not is_sound(source):
            raise ProjectError(backup, DAMAGED)
        revisions = {path: revision_of(path) for path in (project, *dated_backups(project))}
        with _new_database(project) as copy:
            source.backup(copy)
            if revision_of(backup):  # Or the next opening would find a backup with later work, and say so.
                latest = max(each.number for each in revisions.values() if each)
                copy.execute("UPDATE revision SET number = ?, token = 'restored ' || token", (latest + 1,))
            if project.exists() and (not revisions[project] or [*revisions.values()].count(revisions[project]) < 2):
                with replacing(new_backup_path(project), PRIVATE) as kept:
                    shutil.copyfile(project, kept)
            project.with_name(f"{project.name}-journal").unlink(missing_ok=True)


def move_project(project: Path, target: Path) -> None:
    """With its backups. It must be closed."""
    with explained(target), claimed(project):
        with closing(connect(project)) as source:
            copy_database(source, target)
        adopt_backups(project, target)
        project.unlink()


def adopt_backups(former: Path, project: Path) -> None:
    """Bring them from where the project used to be."""
    for old in upgrade_backups(former):
        shutil.move(old, project.with_name(project.name + old.name.removeprefix(former.name)))
    for old in dated_backups(former):
        private_folder(backup_folder(project))
        shutil.move(old, backup_folder(project) / f"{old.stem[:10]} 000 {old.stem[11:]}.backup")
    with suppress(OSError):
        backup_folder(former).rmdir()


@contextmanager
def _new_database(target: Path) -> Iterator[sqlite3.Connection]:
    with replacing(target, PRIVATE) as draft, closing(connect(draft)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("PRAGMA synchronous = OFF")  # The draft is synced once, when it is whole.
        yield connection
