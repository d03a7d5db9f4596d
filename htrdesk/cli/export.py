"""`htrdesk export`."""

import argparse
from collections import deque
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from htrdesk.cli.output import add_format_arguments, export_options, page_progress, tell_about
from htrdesk.document.errors import FileError
from htrdesk.document.overview import PageSummary
from htrdesk.pipeline.options import FilePer

if TYPE_CHECKING:
    from htrdesk.project.project import Project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option(
        "project", type=Path, metavar="PROJECT", help="a project file; it is only read, and may be open in the window"
    )
    option("--output", type=Path, required=True, metavar="DIR", help="the folder to write to")
    option(
        "--per",
        choices=[choice.value for choice in FilePer],
        default=FilePer.DOCUMENT,
        help="one file for each of these (default: %(default)s); page, alto and json are always per page",
    )
    add_format_arguments(parser)
    option("--deleted-ink", action="store_true", help="leave the ink of deleted lines in the pictures")


def run(arguments: argparse.Namespace) -> int:
    from htrdesk.project.exporting import export_project
    from htrdesk.project.project import Project

    options = export_options(arguments)
    with closing(Project(arguments.project, writable=False)) as project:
        if not arguments.accepted_only:
            _read_what_waits(project)
        pages = project.summaries()
        if not pages:
            raise FileError(arguments.project, "the project has no pages")
        per, seen = FilePer(arguments.per), set()
        with page_progress(len(pages)) as advance:

            def count(page: PageSummary) -> None:
                if page.id not in seen:  # A page with two writers is in two files.
                    seen.add(page.id)
                    advance(1)

            files = export_project(project, pages, arguments.output, arguments.format, per, options, count)
    tell_about(files)
    return 0


def _read_what_waits(project: "Project") -> None:
    """The window may have been closed before it got to some pages. They are read as it would, but in a copy."""
    waiting = [page.id for page in project.summaries() if page.waiting]
    if not waiting:
        return
    from htrdesk.pipeline.process import load_engine
    from htrdesk.project.reader import ProjectReader

    project.database.work_on_a_copy()
    reader = ProjectReader(project, load_engine(project.own_models()))
    with page_progress(len(waiting)) as advance:
        for page in waiting:
            deque(reader.read_page(page), 0)
            advance(1)
