"""An open project: what is in it, and the history of what has been done to it."""

import getpass
import json
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from htrdesk.document.collection import Document
from htrdesk.document.errors import FileError, ProjectError
from htrdesk.document.geometry import Box
from htrdesk.document.overview import ExampleEntry, PageSummary, Writer
from htrdesk.document.page import Line, Page
from htrdesk.document.text import clean
from htrdesk.pipeline.model_library import model_folder
from htrdesk.pipeline.options import HANDOUT_STATE, MODEL_STATE
from htrdesk.project.originals import from_original
from htrdesk.project.store import documents, lines, pages, writers
from htrdesk.project.store.backups import Backup, adopt_backups, describe_backups, move_project, restore_backup
from htrdesk.project.store.changes import Change, replay
from htrdesk.project.store.connections import is_damage
from htrdesk.project.store.database import Database
from htrdesk.project.store.digests import fill_digests
from htrdesk.project.store.purge import purge

__all__ = ["SUFFIX", "Backup", "Change", "Project", "describe_backups", "is_damage", "move_project", "restore_backup"]

SUFFIX = ".htrdesk"
_ONE_BURST_SECONDS = 2.0
_ERASURE_OWED, _BACKED_UP_AS = "erasure owed", "backed up as"


class Project:
    """Any thread may read it and make changes; the history belongs to one at a time."""

    def __init__(self, path: Path, writable: bool = True) -> None:
        self.path = path
        self.database = Database(path, writable)
        self.user = self.database.user = self.recall(HANDOUT_STATE, {}).get("name") or _account_name()
        """Who is checking lines."""
        self._writable = writable
        self._done: list[Change] = []
        self._undone: list[Change] = []
        self._burst: tuple[object, float] = None, 0.0
        self.later_backup = self.database.later_backup()
        """A backup with work that the project lacks."""
        self._purge()

    def close(self) -> None:
        self._purge()
        self.database.close()

    def summaries(self, ids: Collection[int] | None = None) -> list[PageSummary]:
        return pages.summaries(self.database, ids)

    def page(self, page: int) -> Page:
        return pages.load_page(self.database, page)

    def original(self, page: int) -> Page:
        """With the original's picture while that is there, and otherwise the project's copy."""
        return from_original(self.page(page), self.database.value("SELECT checksum FROM pages WHERE id = ?", page))

    def lines(self, page: int) -> tuple[Line, ...]:
        return tuple(each.line for each in lines.page_lines(self.database, page))

    def with_lines(self, page: int) -> Page:
        """Whole, for use outside the project. Lines have the ids that they came with."""
        own = (replace(each.line, id=each.name or f"line{each.id}") for each in lines.page_lines(self.database, page))
        return replace(self.original(page), lines=tuple(own)).with_all_regions()

    def with_present_layout(self, loaded: Page, page: int) -> Page:
        """A page that was loaded before, with the regions and unread writing that it has now."""
        now = self.page(page)
        return replace(loaded, regions=now.regions, unread=now.unread)

    def ignored_regions(self, page: int, hidden: bool = False) -> dict[int, Box]:
        return pages.ignored_regions(self.database, page, hidden)

    def holders(self) -> dict[int, list[str]]:
        return pages.holders(self.database)

    def insist_on_having(self, page: int) -> None:
        """Before a change to which a volunteer's work would not fit."""
        if page in self.holders():
            raise FileError(self.path, "a volunteer has this page; merge their work first")

    def thumbnail(self, page: int) -> bytes:
        return pages.thumbnail(self.database, page)

    def documents(self) -> dict[int, Document]:
        return documents.documents(self.database)

    @property
    def uid(self) -> str:
        """The same in every copy of it."""
        return str(self.database.value("SELECT project FROM revision"))

    def writers(self) -> list[Writer]:
        return writers.writers(self.database)

    def examples(self, writer: int) -> list[ExampleEntry]:
        return writers.examples(self.database, writer)

    def own_models(self) -> Path | None:
        """The folder of the model that it is to be read with, if it has one and that is on this computer."""
        return model_folder(name) if (name := self.recall(MODEL_STATE)) else None

    def recall(self, name: str, default: Any = None) -> Any:
        text = self.database.value("SELECT value FROM state WHERE name = ?", name)
        return default if text is None else json.loads(text)

    def remember(self, name: str, value: Any) -> None:
        self.database.query("INSERT OR REPLACE INTO state VALUES (?, ?)", name, json.dumps(value))

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def record(self, change: Change, burst: object = None) -> None:
        """Changes in quick succession with the same `burst`, such as typing in one line, are undone as one."""
        if not change:
            return
        last_burst, last_time = self._burst
        if burst is not None and burst == last_burst and time.monotonic() - last_time < _ONE_BURST_SECONDS:
            self._done[-1].absorb(change)
        else:
            self._done.append(change)
        self._undone.clear()
        self._burst = burst, time.monotonic()

    def share_history(self, page: int, follows: int) -> None:
        """A new page has the writer of the one that it follows, so undoing a change of writer must cover it too."""
        for change in (*self._done, *self._undone):
            if values := change.cells.get(("pages", follows, "writer_id")):
                change.cells.setdefault(("pages", page, "writer_id"), values)
                change.pages.add(page)

    def is_undone(self, change: Change) -> bool:
        """Of a change that has been recorded."""
        return all(each is not change for each in self._done)

    def next_step(self, forwards: bool) -> Change:
        """What redoing, or undoing, would change."""
        return next(reversed(self._undone if forwards else self._done), Change())

    def undo(self) -> Change:
        return self._replay(self._done, self._undone, forwards=False)

    def redo(self) -> Change:
        return self._replay(self._undone, self._done, forwards=True)

    def take_back(self, change: Change) -> None:
        """Undo a change that is not in the history."""
        replay(self.database, change, forwards=False)

    def clear_history(self) -> None:
        self._done, self._undone, self._burst = [], [], (None, 0.0)

    def owe_erasure(self) -> None:
        """Note that the backups and the file's unused space hold something that must go."""
        self.remember(_ERASURE_OWED, True)

    def finish_erasure(self) -> None:
        if self.recall(_ERASURE_OWED) and not self.database.loss:  # The backup may be all that is left.
            self.database.erase_backups()
            self.database.rewrite()
            self.remember(_ERASURE_OWED, False)

    def keep_backup(self, check_cancelled: Callable[[], None] = lambda: None) -> None:
        """Make today's backup if there is none, and keep it up to date from now on. Any thread may call this."""
        here, former = self.path.absolute(), self.recall(_BACKED_UP_AS)
        with suppress(ProjectError, OSError):
            if former != str(here):
                if former and not Path(former).exists():  # Left behind, they would be out of reach of forgetting.
                    adopt_backups(Path(former), here)
                self.remember(_BACKED_UP_AS, str(here))
        self.database.keep_backup(check_cancelled)

    def loss(self) -> ProjectError | None:
        """What another program has done to the project's file, if anything. Work goes on without the file."""
        self.database.check_file()
        return self.database.loss

    def backups(self) -> list[Backup]:
        return describe_backups(self.path)

    def _replay(self, source: list[Change], target: list[Change], forwards: bool) -> Change:
        if not source:
            return Change()
        replay(self.database, source[-1], forwards)
        target.append(source.pop())
        self._burst = None, 0.0
        return target[-1]

    def _purge(self) -> None:
        if self._writable:
            with suppress(ProjectError):  # On a full disk it waits for the next time.
                purge(self.database)
                self.finish_erasure()
                fill_digests(self.database)


def _account_name() -> str:
    with suppress(OSError, KeyError):
        return clean(getpass.getuser())
    return ""
