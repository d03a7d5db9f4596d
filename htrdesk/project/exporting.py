"""Export a project's pages: a file for each page, document or writer, or one for them all."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from htrdesk.document.geometry import Track
from htrdesk.document.overview import PageSummary
from htrdesk.document.page import Line, Page
from htrdesk.document.text import unused_name
from htrdesk.formats.exports.catalogue import FORMATS
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.imaging.blanking import outlines_of, with_only, without_lines
from htrdesk.pipeline.exporting import export_file, render, shows_ink
from htrdesk.pipeline.options import AUTOMATIC, LANGUAGE_STATE, NO_LANGUAGE, FilePer
from htrdesk.project.project import Project
from htrdesk.project.store.lines import page_lines
from htrdesk.system.output_files import OutputFiles, file_stem


def export_project(
    project: Project,
    pages: Sequence[PageSummary],
    folder: Path,
    format_name: str,
    per: FilePer,
    options: ExportOptions,
    prepare: Callable[[PageSummary], None] = lambda _: None,
) -> OutputFiles:
    """`prepare` is called before each page. It may read the page into the project."""
    per = FilePer.PAGE if FORMATS[format_name].one_page else per
    per = FilePer.PROJECT if FORMATS[format_name].is_a_folder else per
    options = replace(options, with_writers=options.with_writers or per == FilePer.WRITER)
    names: dict[int, str] = {}
    for each in project.writers():  # Two of one name would come back from PAGE or ALTO as one.
        names[each.id] = unused_name(each.name, set(names.values()))
    documents = project.documents()
    groups: dict[tuple[int, str], list[PageSummary]] = defaultdict(list)
    for page in pages:
        if per == FilePer.WRITER:
            # A line given to someone else, such as the teacher's note on a pupil's page, goes to their file.
            rows = project.database.query(
                "SELECT DISTINCT writer_id FROM lines WHERE page_id = ? AND writer_id AND NOT removed", page.id
            )
            keys = [(writer, names.get(writer, "")) for writer in {page.writer_id, *(row[0] for row in rows)}]
        elif per == FilePer.DOCUMENT:
            keys = [(page.document_id, documents[page.document_id].title)]
        else:
            keys = [(page.id, page.name) if per == FilePer.PAGE else (0, project.path.stem)]
        for key in keys:
            groups[key].append(page)

    def load(group: list[PageSummary], writer: int | None) -> Iterator[Page]:
        for summary in group:
            prepare(summary)
            page = stored_page(project, summary, writer, options, shows_ink(format_name, options))
            yield replace(page, writer=names.get(summary.writer_id, page.writer))

    files = OutputFiles()
    for (number, name), group in groups.items():
        # Next week's pages by the same pupil are another source, and so never replace this week's file.
        source = f"{project.path.resolve()} {per} {number} {[page.id for page in group]}"
        source = project.uid if FORMATS[format_name].is_a_folder else source  # An edition keeps its address.
        pages_of_file = load(group, number if per == FilePer.WRITER else None)
        export_file(pages_of_file, folder / file_stem(name), source, format_name, options, files)
    return files


def page_texts(project: Project, pages: Sequence[int]) -> Iterator[str]:
    for summary in project.summaries(pages):
        page = stored_page(project, summary, None, ExportOptions(), with_ink=False)
        yield render([page], "txt", ExportOptions()).decode()


def stored_page(
    project: Project, summary: PageSummary, writer: int | None, options: ExportOptions, with_ink: bool
) -> Page:
    """For one writer, it has no text and no ink of any other."""
    page = project.original(summary.id) if with_ink else project.page(summary.id)
    stored = page_lines(project.database, summary.id, with_removed=True)
    wanted = [each for each in stored if not each.removed and writer in (None, each.writer_id)]
    kept, present = [each.line for each in wanted], [each.line for each in stored if not each.removed]
    if writer not in (None, summary.writer_id):
        page = replace(with_only(page, outlines_of(kept)), carried=None)
    others = [each.line for each in stored if not each.removed and writer not in (None, each.writer_id)]
    deleted = [each.line for each in stored if each.removed and each.pinned and not options.deleted_ink]
    page = without_lines(page, [*others, *(line for line in deleted if not _is_covered(line, present))], kept)
    language = project.recall(LANGUAGE_STATE, AUTOMATIC)
    return replace(
        page,
        lines=tuple(replace(each.line, id=each.name or f"line{each.id}") for each in wanted),
        language="" if language in (AUTOMATIC, NO_LANGUAGE) else language,
    )


def _is_covered(deleted: Line, lines: Sequence[Line]) -> bool:
    """A line that was joined to another, or drawn again, is not one whose ink the user wanted gone."""
    points = Track(deleted.baseline).path([0.2, 0.5, 0.8], 0)
    covered = np.zeros(len(points), bool)
    for line in lines:
        track = Track(line.baseline)
        places, depths = track.locate(points)
        covered |= (places > 0) & (places < 1) & (np.abs(depths) < 0.6 * track.reach(line.outline)[0])
    return bool(covered.all())
