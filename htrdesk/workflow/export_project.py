"""Export a project's pages: a file for each page, document or writer, or one for them all."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from htrdesk.domain.overview import PageSummary
from htrdesk.domain.page import Page
from htrdesk.export.formats import FORMATS
from htrdesk.export.options import ExportOptions
from htrdesk.store.lines import page_lines
from htrdesk.system.output_files import OutputFiles, file_stem
from htrdesk.workflow.export_pages import export_file
from htrdesk.workflow.options import FilePer
from htrdesk.workflow.project import Project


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
    names = {writer.id: writer.name for writer in project.writers()}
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
            yield _stored_page(project, summary.id, writer)

    files = OutputFiles()
    for (number, name), group in groups.items():
        # Next week's pages by the same pupil are another source, and so never replace this week's file.
        source = f"{project.path.resolve()} {per} {number} {[page.id for page in group]}"
        pages_of_file = load(group, number if per == FilePer.WRITER else None)
        export_file(pages_of_file, folder / file_stem(name), source, format_name, options, files)
    return files


def _stored_page(project: Project, page: int, writer: int | None) -> Page:
    lines = [each for each in page_lines(project.database, page) if writer in (None, each.writer_id)]
    return replace(
        project.page(page), lines=tuple(replace(each.line, id=each.name or f"line{each.id}") for each in lines)
    )
