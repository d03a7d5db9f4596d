"""The open project as the window sees it. Every edit passes through here, and is announced from here."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, QTimer, Signal

from htrdesk.document.collection import Document
from htrdesk.document.errors import ProjectError, Remark
from htrdesk.document.overview import PageSummary, Writer
from htrdesk.document.page import Line, Page
from htrdesk.pipeline.options import KIND_STATE, ProjectKind
from htrdesk.project.catalogue.arranging import PageFilter
from htrdesk.project.classes.rolls import forget_class, pupils_of
from htrdesk.project.edits.lines import LineGoneError, hold_readings, save_text
from htrdesk.project.edits.pages import examples_kept
from htrdesk.project.project import Change, Project
from htrdesk.project.writers.forgetting import forget_writer, name_of
from htrdesk.project.writers.handovers import handover
from htrdesk.ui.jobs.history_steps import HistorySteps
from htrdesk.ui.jobs.reading_jobs import ReadingJobs
from htrdesk.ui.jobs.worker import Worker
from htrdesk.ui.settings import Settings

Arguments = ParamSpec("Arguments")
_SAVE_AFTER_MS = 500
_RETRY_AFTER_MS = 3000
_WATCH_EVERY_MS = 2000
_PLACE = "place"


class Session(QObject):
    pages_changed = Signal()
    """Which pages there are, their order, or whose they are."""
    page_changed = Signal(int)
    """Only one page's counts."""
    leaving_page = Signal()
    page_opened = Signal()
    lines_changed = Signal()
    line_chosen = Signal(str)
    writers_changed = Signal()
    history_changed = Signal()
    focus_wanted = Signal(str, int, int)
    """A line, and the span of it to select."""
    failed = Signal(object)
    lost = Signal(object)
    """Another program has moved, deleted or replaced the project's file."""
    handed_over = Signal(object, bool)
    """Work has moved between writers; and whether by undoing."""
    examples_kept = Signal(list)
    forgetting = Signal()
    forgot = Signal(list)
    closing = Signal()
    kind_changed = Signal()
    filter_changed = Signal()

    def __init__(self, project: Project) -> None:
        super().__init__()
        self.project = project
        self.pages: dict[int, PageSummary] = {each.id: each for each in project.summaries()}
        """In their order."""
        self._kind: str = project.recall(KIND_STATE) or Settings().text(KIND_STATE)
        if self._kind and not project.recall(KIND_STATE):
            with suppress(ProjectError):
                project.remember(KIND_STATE, self._kind)
        self.writers: dict[int, Writer] = {}
        self.documents: dict[int, Document] = {}
        self._load_names()
        self.filter = PageFilter()
        self.shown = list(self.pages)
        """The pages that pass the filter."""
        self.holders = project.holders()
        self.page_id: int | None = None
        self.page: Page | None = None
        self.lines: dict[str, Line] = {}
        self.line_id = ""
        self.unsaved: dict[str, Line] = {}
        self._save_failed = False
        self._saver = QTimer(self, singleShot=True)
        self._saver.timeout.connect(lambda: self._save_soon() if project.database.is_busy else self.save())
        self._loader = QTimer(self, singleShot=True)
        self._loader.timeout.connect(self._show_readings)
        self.reading = ReadingJobs(project, self)
        self.reading.page_read.connect(self._on_page_read)
        self.reading.tuned.connect(self._on_tuned)
        self.reading.failed.connect(self.failed)
        self.backing_up = Worker(self)
        self.backing_up.failed.connect(self.failed)
        self.history = HistorySteps(project, self)
        self.history.taken.connect(self._show_step)
        self.history.worker.failed.connect(self.failed)
        self._watcher = QTimer(self, interval=_WATCH_EVERY_MS)
        self._watcher.timeout.connect(lambda: None if project.database.is_busy else self._look_for_loss())
        self._watcher.start()

    @property
    def line(self) -> Line | None:
        return self.lines.get(self.line_id)

    @property
    def summary(self) -> PageSummary | None:
        return self.pages.get(self.page_id or 0)

    @property
    def kind(self) -> ProjectKind | None:
        return next((each for each in ProjectKind if each == self._kind), None)

    def set_kind(self, kind: ProjectKind) -> None:
        """New projects start as this kind too."""
        self.project.remember(KIND_STATE, kind)
        Settings().setValue(KIND_STATE, str(kind))
        self._kind = str(kind)
        self.kind_changed.emit()

    def set_filter(self, wanted: PageFilter) -> None:
        self.filter = wanted
        self._load_summaries(())
        self.filter_changed.emit()
        if self.shown and self.page_id not in self.shown:
            self.open_page(self.shown[0])

    def words_to_check(self) -> tuple[int, int]:
        """On the open page, and in its document."""
        if not (summary := self.summary):
            return 0, 0
        pages = (each for each in self.pages.values() if each.document_id == summary.document_id)
        return summary.left_to_check, sum(each.left_to_check for each in pages)

    def line_for_the_cursor(self, wanted: str) -> str:
        """Where the page lacks that one, the first that is not yet accepted."""
        open_lines = (line.id for line in self.lines.values() if not line.accepted)
        return wanted if wanted in self.lines else next(open_lines, next(iter(self.lines), ""))

    def return_to_the_text(self) -> None:
        self.focus_wanted.emit(self.line_id, 0, 0)

    def resume(self) -> None:
        """Go to where the user left off."""
        self._keep_backup()
        page, line = self.project.recall(_PLACE, (None, ""))
        self.open_page(page if page in self.pages else next(iter(self.pages), None), line)

    def close(self) -> None:
        self._watcher.stop()
        self.closing.emit()
        self.save()
        self._saver.stop()
        self._loader.stop()
        self.backing_up.stop()
        self.history.worker.stop()
        self.reading.stop()
        self.project.close()

    def open_page(self, page: int | None, line: str = "", start: int = 0, end: int = 0) -> None:
        """The cursor goes to `line`, or else to the first line not yet accepted, as soon as there is one."""
        if page != self.page_id or page is None:
            self.leaving_page.emit()
            self.page_id, self.line_id = page, ""
            self._load_page()
            self.reading.read(page, line)
        self.focus_wanted.emit(line, start, end)

    def choose_line(self, line: str) -> None:
        if line != self.line_id:
            self.line_id = line
            self.line_chosen.emit(line)
            self._save_soon()

    def type(self, line: Line) -> None:
        self.unsaved[line.id] = self.lines[line.id] = line
        self.reading.note_typing()
        self._save_soon()

    def save(self) -> bool:
        """Write what has been typed. If the disk refuses, it is kept here and tried again."""
        self.history.wait()
        try:
            for line in list(self.unsaved.values()):
                change = self._saved(line)
                del self.unsaved[line.id]
                self.project.record(change, burst=(line.id, line.accepted, tuple(mark.kind for mark in line.spans)))
                self._refresh_counts(change.pages)
                self.history_changed.emit()
                if line.accepted:  # Weights that learnt its earlier text are made again.
                    self.reading.catch_up()
        except ProjectError as error:
            self._saver.start(_RETRY_AFTER_MS)
            if not self._save_failed:
                self._save_failed = True
                self.failed.emit(error)
            return False
        self._save_failed = False
        self._look_for_loss()
        with suppress(ProjectError):  # Losing one's place is not worth a message.
            if self.line_id and self.project.recall(_PLACE) != [self.page_id, self.line_id]:
                self.project.remember(_PLACE, (self.page_id, self.line_id))
        return True

    def commit(self, line: Line) -> None:
        """Put a line's text on disk now, and let the rest of the page learn from it."""
        self.type(line)
        self.save()
        self._load_names()
        self.writers_changed.emit()
        self.lines_changed.emit()
        self.reading.read(self.page_id, line.id)

    def edit(
        self,
        make: Callable[Concatenate[Project, Arguments], Change],
        *values: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Change:
        self.insist_on_saving()
        change = make(self.project, *values, **named)
        self.record(change)
        return change

    def record(self, change: Change) -> None:
        self.history.wait()
        self.project.record(change)
        self.refresh(change)
        self._tell_handover(change, forwards=True)
        if kept := examples_kept(change):
            self.examples_kept.emit(kept)

    def add(self, change: Change, batch: Change) -> bool:
        """Take in pages that have just been added, without disturbing the one on screen.

        `batch` gathers those of one command into one step of the history, which stays behind any typing done meanwhile.
        False if that step has been undone: these pages then go with it.
        """
        self.history.wait()
        recorded = bool(batch)
        batch.absorb(change)
        if not recorded:
            self.project.record(batch)
        elif self.project.is_undone(batch):
            self.project.take_back(change)
            return False
        self._load_summaries(change.pages)
        self.history_changed.emit()
        self.reading.catch_up()
        return True

    def forget(self, writer: int, with_pages: bool) -> None:
        self._forget([writer], partial(forget_writer, self.project, writer, with_pages))

    def forget_class(self, of_class: int, with_pages: bool) -> None:
        writers = [each.writer for each in pupils_of(self.project, of_class)]
        self._forget(writers, partial(forget_class, self.project, of_class, with_pages))

    def _forget(self, writers: list[int], erase: Callable[[], list[Remark]]) -> None:
        self.insist_on_saving()
        self.reading.interrupt()
        self.forgetting.emit()
        names = [name for writer in writers if (name := name_of(self.project, writer))]
        try:
            remarks = erase()
        finally:
            self.page_id, self.line_id, page = None, "", self.page_id  # Its picture may have changed too.
            self._load_page()
            self._load_summaries(None)
            self.history_changed.emit()
            self.open_page(page if page in self.pages else next(iter(self.pages), None))
            self._keep_backup()
        if names:
            Settings().erase_mentions(lambda text: any(name.is_in(text) for name in names))
        self.forgot.emit(remarks)

    def change_reading(self, setting: str, value: object) -> None:
        self.project.remember(setting, value)
        self.reading.read(self.page_id, self.line_id)

    def step_history(self, forwards: bool) -> None:
        self.insist_on_saving()
        self.history.take(forwards)

    def refresh(self, change: Change | None = None) -> None:
        """Show the project as it now is. Without a change, anything may be different."""
        order = list(self.pages)
        self._load_summaries(None if change is None else change.pages)
        self.history_changed.emit()
        if self.page_id not in self.pages:
            later = order[order.index(self.page_id) :] if self.page_id in order else []
            self.open_page(
                next((page for page in later + order[::-1] if page in self.pages), next(iter(self.pages), None))
            )
            return
        if change is not None and all(
            table in ("lines", "regions") or column == "unread" for table, _, column in change.cells
        ):
            self._load_lines()
        else:
            self._load_page()
        self.reading.read(self.page_id, self.line_id)

    def insist_on_saving(self) -> None:
        if not self.save():
            raise ProjectError(self.project.path, "what you typed cannot be saved yet; free some disk space first")

    def _show_step(self, change: Change, forwards: bool) -> None:
        self.refresh(change)
        self._tell_handover(change, forwards)
        shown = [page for page in self.pages if page in change.pages]
        if shown and self.page_id not in shown:
            self.open_page(shown[0])
        if (lines := [str(line) for line in change.lines if str(line) in self.lines]) and self.line_id not in lines:
            self.focus_wanted.emit(lines[0], 0, 0)

    def _saved(self, line: Line) -> Change:
        try:
            return save_text(self.project, line)
        except LineGoneError as error:
            self.failed.emit(error)
            QTimer.singleShot(0, self, self.refresh)
            return Change()

    def _keep_backup(self) -> None:
        self.backing_up.submit(lambda job: self.project.keep_backup(job.check_cancelled))

    def _look_for_loss(self) -> None:
        if self._watcher.isActive() and (loss := self.project.loss()):
            self._watcher.stop()
            self.lost.emit(loss)

    def _tell_handover(self, change: Change, forwards: bool) -> None:
        if moved := handover(self.project, change, forwards):
            self.handed_over.emit(moved, not forwards)

    def _save_soon(self) -> None:
        if not self._saver.isActive():
            self._saver.start(_SAVE_AFTER_MS)

    def _on_page_read(self, page: int) -> None:
        self._refresh_counts([page])
        if page == self.page_id:
            self._loader.start()  # Once for any number of results that arrive together.

    def _on_tuned(self) -> None:
        self._load_names()
        self.writers_changed.emit()
        self.reading.read(self.page_id, self.line_id)

    def _show_readings(self) -> None:
        if self.page and self.summary:
            self._load_page() if self.summary.turns != self.page.turns else self._load_lines()

    def _load_names(self) -> None:
        self.writers = {writer.id: writer for writer in self.project.writers()}
        self.documents = self.project.documents()

    def _load_summaries(self, ids: Collection[int] | None) -> None:
        kept = [] if ids is None else [each for each in self.pages.values() if each.id not in ids]
        self.pages = {
            each.id: each
            for each in sorted(kept + self.project.summaries(ids), key=lambda each: (each.position, each.id))
        }
        self._load_names()
        self.shown = self.filter.pages(self.project, self.pages.values()) if self.filter else list(self.pages)
        self.holders = self.project.holders()
        self.pages_changed.emit()
        self.writers_changed.emit()

    def _refresh_counts(self, ids: Collection[int]) -> None:
        for summary in self.project.summaries(ids):
            if summary.id in self.pages:
                self.pages[summary.id] = summary
                self.page_changed.emit(summary.id)

    def _load_page(self) -> None:
        self.page = None if self.page_id is None else self.project.page(self.page_id)
        self.reading.writer_on_screen = self.summary.writer_id if self.summary else None
        self.page_opened.emit()
        self._load_lines()

    def _load_lines(self) -> None:
        if any(line in self.lines for line in self.unsaved):
            self.save()  # First, so that a line being typed in outlives a new search for lines.
        stored = () if self.page_id is None else self.project.lines(self.page_id)
        if self.page and self.page_id:
            self.page = self.project.with_present_layout(self.page, self.page_id)
        self.lines = {line.id: self.unsaved.get(line.id) or self._steadied(line) for line in stored}
        self.lines_changed.emit()

    def _steadied(self, line: Line) -> Line:
        """Tuning ends at any moment, and must not change the words that the user is about to accept."""
        shown = self.line.reading if self.line and self.line.id == line.id else None
        retuned = shown and line.reading and line.reading.fine_tuning and line.reading.version != shown.version
        if (
            retuned
            and (held := replace(line, reading=shown)) == self.line
            and line.is_to_be_read
            and held.is_to_be_read
        ):
            with suppress(ProjectError):  # Unless the project can have it too, the new reading is shown.
                hold_readings(self.project, [held])
                self._refresh_counts([self.page_id or 0])
                return held
        return line
