"""Plan what is left of a batch, have it read, and write it out."""

import heapq
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from importlib.metadata import version
from itertools import chain, starmap
from pathlib import Path
from typing import Any

from htrdesk.document.errors import FileError
from htrdesk.document.page import Page
from htrdesk.formats.exports.catalogue import FORMATS
from htrdesk.formats.exports.losses import drafts_remark
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.inputs import Input
from htrdesk.pipeline.batch.order import Order, Settings, in_runs
from htrdesk.pipeline.batch.pools import Pool
from htrdesk.pipeline.batch.progress import Note, digest, pages_from_json, pages_to_json
from htrdesk.pipeline.exporting import export_file, render_with_remarks
from htrdesk.pipeline.learning.progress import Progress
from htrdesk.system.atomic_write import remove_abandoned_drafts
from htrdesk.system.output_files import OutputFiles

_MOST_DOUBTFUL = 10
Doubt = tuple[float, str]
"""The share of a page's characters that need checking, and the page's name."""


@dataclass
class Summary:
    read: int = 0
    already_done: int = 0
    doubts: list[Doubt] = field(default_factory=list)
    """The most doubtful pages, worst first."""

    def add_doubts(self, doubts: Sequence[Doubt]) -> None:
        self.doubts = heapq.nlargest(_MOST_DOUBTFUL, [*self.doubts, *doubts])


@dataclass(frozen=True)
class _Part:
    """Pages that are finished together: one order's, or all of a file that becomes one file."""

    source: Input
    runs: list[range]
    done: Note

    def held(self, run: range) -> Note:
        """Pages that have been read, and wait for the rest of their file."""
        return Note((self.done.subject, run, "held"), self.done.stamp)

    def held_pages(self, run: range) -> list[Page] | None:
        return self.held(run).read(partial(pages_from_json, self.source.pages[run.start : run.stop]))


class Batch:
    def __init__(
        self, inputs: Sequence[Input], settings: Settings, format_name: str, options: ExportOptions, output: Path | None
    ) -> None:
        """With no `output` nothing is written, and nothing is noted."""
        self.summary, self.files = Summary(), OutputFiles()
        self._settings, self._format, self._options, self._output = settings, format_name, options, output
        self._page_by_page = FORMATS[format_name].one_page or format_name == "txt"
        self._inputs = inputs
        # In one hand, each page's reading depends on all the others.
        volume = [(each.path.resolve(), each.state) for each in inputs] if settings.one_writer else []
        self._stamp = version("htrdesk"), settings.checksum, options, digest(volume)
        self._learnt = Note(("learnt", [path for path, _ in volume]), (self._stamp[:2], volume))
        self._parts = [part for each in inputs for part in self._parts_of(each) if not self._is_done(part)]
        self._left = {
            (number, run)
            for number, part in enumerate(self._parts)
            for run in part.runs
            if not (output and part.held_pages(run))
        }
        self.orders_left, self.pages_left = len(self._left), sum(len(run) for _, run in self._left)
        self.summary.already_done = sum(len(each.pages) for each in inputs) - self.pages_left

    def learn(self, threads: int | None, report: Callable[[Progress], None]) -> None:
        """Once, before it is run, so that every worker reads with the same weights."""
        settings = self._settings
        if self._left and (settings.one_writer or (settings.writer and settings.writer.to_tune_on)):
            from htrdesk.pipeline.batch.worker import with_one_writer, with_tuned_writer

            self._settings = (
                with_one_writer(settings, self._inputs, threads, self._learnt, report)
                if settings.one_writer
                else with_tuned_writer(settings, threads)
            )

    def run(self, pool: Pool, advance: Callable[[int], object], show: Callable[[bytes | FileError], None]) -> None:
        """`show` is given each failure and, where there is no output folder, what would have been each file."""
        settings = self._settings
        if self._output:
            remove_abandoned_drafts(self._output)

        def order(part: _Part, run: range) -> Order:
            return Order(settings, part.source.path, part.source.pages[run.start : run.stop], pool.threads)

        results = pool.in_order(
            order(part, run)
            for number, part in enumerate(self._parts)
            for run in part.runs
            if (number, run) in self._left
        )

        def read(number: int, part: _Part) -> Iterator[tuple[int, Page | FileError]]:
            for run in part.runs:
                if (number, run) in self._left:
                    pages = next(results)
                    self.summary.read += sum(isinstance(page, Page) for page in pages)
                    advance(len(run))
                    of_scan = [page for page in pages if isinstance(page, Page) and page.scan == part.source.path]
                    if self._output and len(part.runs) > 1 and len(of_scan) == len(pages):
                        part.held(run).write({"pages": pages_to_json(of_scan)})
                else:  # Its note may have been erased since the plan was made.
                    pages = [*(part.held_pages(run) or pool.start(order(part, run))())]
                yield from zip(run, pages, strict=True)

        if self._output and FORMATS[self._format].is_a_folder:
            self._finish_together(self._output, chain.from_iterable(starmap(read, enumerate(self._parts))), show)
        else:
            for number, part in enumerate(self._parts):
                self._finish(part, read(number, part), show)
        self._learnt.remove()

    def _finish_together(
        self, output: Path, results: Iterator[tuple[int, Page | FileError]], show: Callable[[FileError], None]
    ) -> None:
        """All the inputs make one export, which has the first one's name."""

        def good_pages() -> Iterator[Page]:
            for _, page in results:
                if isinstance(page, FileError):
                    show(page)
                else:
                    yield page

        first = self._inputs[0].given.resolve()
        export_file(good_pages(), output / f"{first.stem} edition", str(first), self._format, self._options, self.files)
        for part in self._parts:
            for run in part.runs:
                part.held(run).remove()

    def _parts_of(self, source: Input) -> Iterator[_Part]:
        runs = in_runs(len(source.pages))
        subject = self._output and self._output.resolve(), source.name, source.path.resolve(), self._format
        stamp = self._stamp, source.state
        for group in [[run] for run in runs] if self._page_by_page else [runs]:
            yield _Part(source, group, Note((subject, group[0].start), stamp))

    def _is_done(self, part: _Part) -> bool:
        files, doubts = (self._output and part.done.read(_files_and_doubts)) or ([], [])
        if done := bool(files) and all(file.exists() for file in files):
            self.summary.add_doubts(doubts)
        return done

    def _finish(
        self, part: _Part, results: Iterator[tuple[int, Page | FileError]], show: Callable[[bytes | FileError], None]
    ) -> None:
        source, doubts, failures, written = part.source, [], [], len(self.files.written)
        numbered = len(source.pages) > 1

        def fail(error: FileError) -> None:
            failures.append(error)
            show(error)

        def good_pages() -> Iterator[tuple[int, Page]]:
            for index, page in results:
                if isinstance(page, FileError):
                    fail(page)
                else:
                    self.files.remarks += drafts_remark(page) if self._settings.options.transcript else []
                    doubts.extend(_doubt(page, str(source.path) + f", page {index + 1}" * numbered))
                    yield index, replace(page, picture=cache(page.picture))

        def write(pages: Iterator[Page], name: str) -> None:
            try:
                if self._output:
                    stem, origin = self._output / name, str(source.path.resolve())
                    export_file(pages, stem, origin, self._format, self._options, self.files)
                elif kept := list(pages):
                    show(render_with_remarks(kept, source.path, self._format, self._options, self.files))
            except FileError as error:
                fail(error)
                deque(pages, 0)  # The results come in order, so those of this file must be used up.

        if self._page_by_page:
            for index, page in good_pages():
                write(iter([page]), source.name + f"-{index + 1:04}" * numbered)
        else:
            write((page for _, page in good_pages()), source.name)
        self.summary.add_doubts(doubts)
        if self._output and not failures:
            part.done.write(
                {"files": [str(file.absolute()) for file in self.files.written[written:]], "doubts": doubts}
            )
        for run in part.runs:
            part.held(run).remove()


def _files_and_doubts(note: Any) -> tuple[list[Path], list[Doubt]]:
    return list(map(Path, note["files"])), [(float(share), str(name)) for share, name in note["doubts"]]


def _doubt(page: Page, name: str) -> list[Doubt]:
    readings = [line.reading for line in page.lines or () if line.reading and line.transcript is None]
    marks = [each.doubtful for reading in readings for each in reading.characters]
    return [(sum(marks) / len(marks), name)] if any(marks) else []
