"""Long work on files, away from the window's thread: adding, exporting, and searching every page for a print."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from htrdesk.document.errors import FileError
from htrdesk.document.geometry import Box
from htrdesk.document.overview import PageSummary
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.transcripts import is_transcript, read_transcript
from htrdesk.pipeline.model_library import import_model
from htrdesk.pipeline.options import FilePer
from htrdesk.project.classes.board import assignment_of
from htrdesk.project.classes.worksheets import Worksheets
from htrdesk.project.edits.pages import IgnoreOn, hide_part, ignore_region
from htrdesk.project.edits.tables import apply_columns
from htrdesk.project.edits.transcripts import place_transcript
from htrdesk.project.exporting import export_project
from htrdesk.project.import_queue import Addition, ImportQueue
from htrdesk.project.importing import Added
from htrdesk.project.project import Change
from htrdesk.system.output_files import OutputFiles, origin_of
from htrdesk.ui.jobs.worker import Job, Worker
from htrdesk.ui.session import Session

Result = TypeVar("Result")


class FileJobs(QObject):
    changed = Signal()
    finished = Signal()
    reported = Signal(str)
    added = Signal(object)
    exported = Signal(object)
    placed = Signal(object)
    model_imported = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.task, self.done, self.total = "", 0, 0
        self._session, self._project = session, session.project
        self._worker, self._queue = Worker(self), ImportQueue(session.project)
        self._worksheets = Worksheets(session.project)
        self._losses: dict[Job, str] = {}
        self._worker.failed.connect(session.failed)
        self._worker.busy_changed.connect(self._on_busy_changed)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    @property
    def adding(self) -> bool:
        return self.busy and bool(self._queue.unfinished())

    @property
    def loss_on_leaving(self) -> str:
        """What stopping now would cost, in words. Adding costs nothing, since it resumes at the next start."""
        return " ".join(dict.fromkeys(loss for job, loss in self._losses.items() if self._worker.is_due(job)))

    def resume(self) -> None:
        for addition in self._queue.unfinished():
            self._worker.submit(partial(self._add, addition, False))

    def cancel(self) -> None:
        self._worker.cancel()
        if self._queue.unfinished():
            self._queue.clear()
            self._worker.submit(lambda _: self._queue.lose_place())

    def stop(self) -> None:
        self._worker.stop()

    def add(self, paths: Sequence[Path], forgotten_too: bool = False) -> None:
        """Transcripts among them are for the scans that they come with, or else for the document on screen."""
        transcripts = list(filter(is_transcript, paths))
        addition = (
            self._queue.put(scans, forgotten_too)
            if (scans := [each for each in paths if each not in transcripts])
            else None
        )
        if addition:
            # If it has to wait its turn, the user will be typing in another page by the time that it comes.
            self._worker.submit(partial(self._add, addition, not self.busy))
        if transcripts := [each for each in transcripts if not addition or not origin_of(each)]:  # Not our own results.
            self.place_transcripts(transcripts, addition)

    def place_transcripts(self, paths: Sequence[Path], addition: Addition | None = None) -> None:
        document = self._session.summary and self._session.summary.document_id

        def work(job: Job) -> None:
            text, report = (
                "\n".join(map(read_transcript, paths)),
                self._reporter(job, self.tr("Placing the transcript")),
            )
            pages = (
                addition.pages
                if addition
                else [each.id for each in self._project.summaries() if each.document_id == document]
            )
            if not pages:
                raise FileError(paths[0], "a transcript needs its scans; add those first, or drop both together")

            def prepare(page: int, done: int, total: int) -> None:
                report(done, total)
                self._read_if_waiting(page, job)

            placing = place_transcript(self._project, pages, text, prepare)
            job.send(self._session.record, placing.change)
            job.send(self.placed.emit, placing)

        self._session.save()
        self._losses[self._worker.submit(work)] = self.tr(
            "The transcript is still being placed. If you leave now, no line will get its text."
        )

    def import_model(self, path: Path) -> None:
        def work(job: Job) -> None:
            self._reporter(job, self.tr("Checking the model"))(0, 0)
            self._session.reading.reader()  # Loading torch is for one thread at a time.
            job.send(self.model_imported.emit, import_model(path))

        self._worker.submit(work)

    def run(self, work: Callable[[], None]) -> None:
        self._show_progress(self.tr("Writing"), 0, 0)
        self._submit_export(lambda _: work())

    def export(
        self,
        wanted: Callable[[PageSummary], bool],
        folder: Path,
        format_name: str,
        per: FilePer,
        options: ExportOptions,
    ) -> None:
        """It waits its turn behind any pages that are being added, and those that are `wanted` are exported too."""

        def work(job: Job) -> None:
            pages = list(filter(wanted, self._project.summaries()))
            report, seen = self._reporter(job, self.tr("Exporting")), set()

            def finish_reading(page: PageSummary) -> None:
                seen.add(page.id)
                report(len(seen), len(pages))
                if not options.accepted_only:
                    self._read_if_waiting(page.id, job)

            job.send(
                self.exported.emit,
                export_project(self._project, pages, folder, format_name, per, options, finish_reading),
            )

        self._submit_export(work)

    def ignore(self, page: int, box: Box, where: IgnoreOn) -> None:
        def work(job: Job) -> None:
            change = ignore_region(
                self._project, page, box, where, self._reporter(job, self.tr("Looking at the other pages"))
            )
            job.send(self._session.record, change)
            job.send(
                self.reported.emit, self.tr("Pages on which this part is now ignored: {}").format(len(change.pages))
            )

        self._losses[self._worker.submit(work)] = self.tr(
            "The part that you marked is still being looked for. If you leave now, it will not be ignored."
        )

    def hide(self, page: int, box: Box, where: IgnoreOn) -> None:
        def work(job: Job) -> None:
            report = self._reporter(job, self.tr("Looking at the other pages"))
            job.send(self._session.record, change := hide_part(self._project, page, box, where, report))
            said = self.tr("Pages on which this part's ink and text now stay out of every export: {}")
            job.send(self.reported.emit, said.format(len(change.pages)))

        self._losses[self._worker.submit(work)] = self.tr(
            "The part that you marked is still being looked for. If you leave now, it will not be hidden."
        )

    def apply_columns(self, page: int, table: str) -> None:
        def work(job: Job) -> None:
            report = self._reporter(job, self.tr("Looking at the other pages"))

            def prepare(other: int, done: int, total: int) -> None:
                report(done, total)
                self._read_if_waiting(other, job)

            change, unlike = apply_columns(self._project, page, table, prepare)
            job.send(self._session.record, change)
            said = self.tr("Pages that now have these columns: {}. Pages that look different and were left: {}.")
            job.send(self.reported.emit, said.format(len(change.pages), len(unlike)))

        self._losses[self._worker.submit(work)] = self.tr(
            "The columns are still being looked for. If you leave now, the other pages will not get them."
        )

    def go_through(
        self,
        task: str,
        work: Callable[[Callable[[int], None]], Result],
        then: Callable[[Result], object],
        asker: QObject,
    ) -> None:
        """`work` is given a function to call before each page, which has it read. `then` needs the `asker` alive."""

        def run(job: Job) -> None:
            report, seen = self._reporter(job, task), set()

            def prepare(page: int) -> None:
                seen.add(page)
                report(len(seen), 0)
                self._read_if_waiting(page, job)

            report(0, 0)
            job.send(lambda result: isValid(asker) and then(result), work(prepare))

        self._worker.submit(run)

    def write_after_reading(self, document: int | None, write: Callable[[], OutputFiles]) -> None:
        def work(job: Job) -> None:
            report, pages = self._reporter(job, self.tr("Exporting")), self._pages_of(document)
            for done, page in enumerate(pages):
                report(done, len(pages))
                self._read_if_waiting(page, job, out_of_date_too=True)
            job.send(self.exported.emit, write())

        self._submit_export(work)

    def add_box(self, page: int, box: Box) -> None:
        document = self._session.pages[page].document_id

        def take(result: tuple[Change, int]) -> None:
            self._session.record(result[0])
            self.reported.emit(
                self.tr("Sheets that have this box: {} of {}.").format(result[1], len(self._pages_of(document)))
            )

        task = self.tr("Finding the box on each sheet")
        self.go_through(
            task, lambda prepare: self._worksheets.add_box(self._pages_of(document), page, box, prepare), take, self
        )

    def follow_boxes(self, document: int) -> None:
        if (own := assignment_of(self._project, document)) and own.boxes:
            work = partial(self._worksheets.to_late_sheets, own, self._pages_of(document))
            self.go_through(self.tr("Finding the box on each sheet"), work, self._session.record, self)

    def _pages_of(self, document: int | None) -> list[int]:
        return [each.id for each in self._project.summaries() if each.document_id == document]

    def _read_if_waiting(self, page: int, job: Job, out_of_date_too: bool = False) -> None:
        if out_of_date_too or any(each.waiting for each in self._project.summaries([page])):
            for _ in self._session.reading.reader().read_page(page, job.check_cancelled):
                job.send(self._session.reading.page_read.emit, page)

    def _submit_export(self, work: Callable[[Job], None]) -> None:
        self._losses[self._worker.submit(work)] = self.tr(
            "The export has not finished. If you leave now, some of its files will be missing."
        )

    def _on_busy_changed(self) -> None:
        self.changed.emit()
        if not self.busy:
            self._losses.clear()
            self.finished.emit()

    def _add(self, addition: Addition, show_first: bool, job: Job) -> None:
        report, batch, undone = self._reporter(job, self.tr("Adding pages")), Change(), threading.Event()
        report(0, 0)
        for added in self._queue.run(addition):
            job.send(self._take, added, batch, show_first, undone)
            show_first = False
            report(added.done, added.total)
            if undone.is_set():
                break
        self._queue.lose_place()
        job.send(self._finish_adding, addition)

    def _take(self, added: Added, batch: Change, show: bool, undone: threading.Event) -> None:
        if added.follows:
            self._project.share_history(added.page, added.follows)
        if not self._session.add(added.change, batch):
            undone.set()
            self.reported.emit(
                self.tr("Adding was undone before it had finished. Add the scans again to get them all.")
            )
        elif show or self._session.page_id is None:
            self._session.open_page(added.page)

    def _finish_adding(self, addition: Addition) -> None:
        self._queue.finish(addition)
        if addition.known and not addition.new:
            self.reported.emit(self.tr("This scan was already in the project."))
        self.added.emit(addition)

    def _reporter(self, job: Job, task: str) -> Callable[[int, int], None]:
        def report(done: int, total: int) -> None:
            job.check_cancelled()
            job.send(self._show_progress, task, done, total)

        return report

    def _show_progress(self, task: str, done: int, total: int) -> None:
        self.task, self.done, self.total = task, done, total
        self.changed.emit()
