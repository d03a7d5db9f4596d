"""The public Python API. It calls what the window and the command call."""

import os
import warnings
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from htrdesk.document.errors import FileError, Remark, UsageError
from htrdesk.document.line_edits import cleaned, retyped
from htrdesk.document.page import Line, Page
from htrdesk.formats.exports.catalogue import FORMATS
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.inputs import open_inputs
from htrdesk.pipeline.batch.order import Enrolled, in_runs
from htrdesk.pipeline.exporting import export_file
from htrdesk.pipeline.model_files import ModelFiles
from htrdesk.pipeline.options import AUTOMATIC, FilePer, ReadingOptions
from htrdesk.project.edits.lines import save_text
from htrdesk.project.edits.writers import assign_pupils
from htrdesk.project.exporting import export_project
from htrdesk.project.importing import Added, add_files
from htrdesk.project.project import Project
from htrdesk.project.search import ProjectSearch
from htrdesk.project.writers.enrolled import enrolled
from htrdesk.system.output_files import OutputFiles

if TYPE_CHECKING:
    from htrdesk.pipeline.engine import Engine

PathLike = str | os.PathLike[str]
Result = TypeVar("Result")


def transcribe(
    path: PathLike, *, language: str = AUTOMATIC, writer: Enrolled | None = None, models: PathLike | None = None
) -> list[Page]:
    """Read a scan, a PDF, a PAGE or ALTO file, a folder or a zip. The first that cannot be read raises HtrdeskError."""
    from htrdesk.pipeline.batch.worker import hand_of, read_run

    inputs = list(_unless_failed(open_inputs([Path(path)])))
    engine = _engine(models, language)
    options, hand = ReadingOptions(language=language), hand_of(engine, _enrolled(writer))
    runs = ((each.path, each.pages[run.start : run.stop]) for each in inputs for run in in_runs(len(each.pages)))
    pages = _unless_failed(
        page for source, loaders in runs for page in read_run(engine, source, loaders, options, hand)
    )
    return [replace(page, writer=writer.name) if writer else page for page in pages]


def type_lines(page: Page, texts: Mapping[int, str]) -> Page:
    """The page with the lines of these numbers, from 0, accepted with these texts."""
    lines = list(_one(page).lines or ())
    for number, text in texts.items():
        if not -len(lines) <= number < len(lines):
            raise UsageError(f"The page has {len(lines)} lines, so there is no line {number}.")
        lines[number] = _accepted(lines[number], text)
    return replace(page, lines=tuple(lines))


def read(
    page: Page, *, language: str = AUTOMATIC, writer: Enrolled | None = None, models: PathLike | None = None
) -> Page:
    """The page with its untyped lines read again, in the hand of its typed ones and of `writer`."""
    from htrdesk.pipeline.batch.worker import hand_of, read_run

    engine = _engine(models, language)
    results = read_run(
        engine, _one(page).scan, [lambda: page], ReadingOptions(language=language), hand_of(engine, _enrolled(writer))
    )
    return next(iter(_unless_failed(results)))


def export(pages: Page | Iterable[Page], path: PathLike, format: str | None = None, **options: Any) -> list[Path]:
    """Returns the files written. The format follows the suffix unless it is given, and the options are the command's.

    As ever, a file that holds something else is kept, and the new one gets a number.
    """
    pages, target, files = [pages] if isinstance(pages, Page) else list(pages), Path(path), OutputFiles()
    if target.is_dir() and format != "html":
        raise FileError(target, "this is a folder; give the name of a file in it")
    name = _format(format or target.suffix[1:].lower())
    stem = target.with_suffix("") if target.suffix.lower() == FORMATS[name].suffix else target
    numbered = FORMATS[name].one_page and len(pages) > 1
    for number, group in enumerate([[page] for page in pages] if numbered else [pages], 1):
        source = "\n".join(dict.fromkeys(str(page.scan.resolve()) for page in group))
        own = stem.with_name(stem.name + f"-{number:04}" * numbered)
        export_file(group, own, source, name, ExportOptions(**options), files)
    return _told(files)


def open_project(path: PathLike, *, read_only: bool = False, models: PathLike | None = None) -> "OpenProject":
    """It is created if need be. One that is open in the window can only be opened `read_only`."""
    return OpenProject(Project(Path(path), writable=not read_only), read_only, models)


class OpenProject(AbstractContextManager["OpenProject"]):
    """Every change is saved at once. Pages are counted from 0, in the project's order."""

    def __init__(self, project: Project, read_only: bool, models: PathLike | None) -> None:
        self._project, self._read_only, self._models = project, read_only, models or project.own_models()
        self._closing = ExitStack()
        self._closing.callback(project.close)
        if not read_only:
            project.keep_backup()

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._closing.close()

    @property
    def pages(self) -> list[Page]:
        """As they are now. Each use gives new records."""
        return [self._project.with_lines(each.id) for each in self._project.summaries()]

    def add(self, *paths: PathLike, writer: str | None = None) -> None:
        """Add scans and read them. The new pages go to `writer`, who need not exist yet."""
        added: list[Added] = list(_unless_failed(add_files(self._changeable, list(map(Path, paths)))))
        if writer and (new := [each.page for each in added if each.change]):
            assign_pupils(self._project, [new], [writer])
        self.read()

    def type_lines(self, page: int, texts: Mapping[int, str]) -> None:
        """Accept lines with these texts. `read` then brings the others up to date."""
        rows = [each.id for each in self._project.summaries()]
        if not -len(rows) <= page < len(rows):
            raise UsageError(f"The project has {len(rows)} pages, so there is no page {page}.")
        lines = (
            type_lines(replace(self._changeable.page(rows[page]), lines=self._project.lines(rows[page])), texts).lines
            or ()
        )
        for number in texts:
            save_text(self._project, lines[number])

    def read(self) -> None:
        """Learn each named writer's hand, and read whatever is unread or out of date."""
        from htrdesk.project.reader import ProjectReader
        from htrdesk.project.scheduler import catch_up, learn_volumes

        reader = ProjectReader(self._changeable, _engine(self._models))
        list(_unless_failed(filter(None, catch_up(reader))))
        if list(learn_volumes(reader)):
            list(_unless_failed(filter(None, catch_up(reader))))

    def search(self, word: str, most: int = 20) -> list[dict[str, Any]]:
        """The best hits first, as `htrdesk search` gives them."""
        return ProjectSearch(self._project).described(word, most)

    def writer(self, name: str) -> Enrolled:
        """For `transcribe` and `read`. It stays good after the project is closed."""
        return enrolled(self._project, name, ModelFiles(Path(self._models) if self._models else None), personalise=True)

    def export(self, folder: PathLike, format: str = "txt", per: str = "document", **options: Any) -> list[Path]:
        if per not in list(FilePer):
            raise UsageError(f"There is no file per {per!r}: choose from {', '.join(FilePer)}.")
        pages, chosen = self._project.summaries(), ExportOptions(**options)
        return _told(export_project(self._project, pages, Path(folder), _format(format), FilePer(per), chosen))

    @property
    def _changeable(self) -> Project:
        if self._read_only:
            raise FileError(self._project.path, "the project was opened only for reading")
        return self._project


def _one(page: Page) -> Page:
    if not isinstance(page, Page):
        raise TypeError("One page is needed here, such as transcribe(path)[0].")
    return page


def _enrolled(writer: Enrolled | None) -> Enrolled | None:
    if isinstance(writer, str):
        raise TypeError("A writer comes from a project: open_project(path).writer(name).")
    return writer


def _accepted(line: Line, text: str) -> Line:
    return cleaned(replace(retyped(line, text), accepted=True, typed_elsewhere=False))


def _format(name: str) -> str:
    if name not in FORMATS:
        raise UsageError(f"There is no format {name!r}: choose from {', '.join(FORMATS)}.")
    return name


def _engine(models: PathLike | None, language: str = AUTOMATIC) -> "Engine":
    engine = _loaded(Path(models).absolute() if models else None)
    engine.files.check_language(language)
    return engine


@lru_cache(1)
def _loaded(folder: Path | None) -> "Engine":
    from htrdesk.pipeline.engine import Engine

    return Engine(folder)


def _unless_failed(results: Iterable[Result | FileError | Remark]) -> Iterable[Result]:
    for result in results:
        if isinstance(result, Remark):
            warnings.warn(str(result), stacklevel=3)
        elif isinstance(result, FileError):
            raise result
        else:
            yield result


def _told(files: OutputFiles) -> list[Path]:
    for remark, _ in files.remarks_in_short():
        warnings.warn(str(remark), stacklevel=3)
    return files.written
