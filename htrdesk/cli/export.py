"""`htrdesk export`."""

import argparse
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from htrdesk.cli.output import add_format_arguments, export_options, tell_renamed
from htrdesk.domain.errors import FileError
from htrdesk.domain.overview import PageSummary
from htrdesk.workflow.options import AUTOMATIC, LANGUAGE_STATE, FilePer, ReadingOptions

if TYPE_CHECKING:
    from htrdesk.domain.page import Page
    from htrdesk.workflow.models import Models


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


def run(arguments: argparse.Namespace) -> int:
    from htrdesk.workflow.export_project import export_project
    from htrdesk.workflow.project import Project

    @cache
    def models() -> "Models":
        from htrdesk.workflow.models import Models

        return Models()

    def read_if_waiting(summary: PageSummary) -> "Page | None":
        """The window may have been closed before it got to a page."""
        bar.update()
        if not summary.waiting or summary.marked_done or arguments.accepted_only:
            return None
        from htrdesk.workflow.transcribe import transcribe_page

        page = replace(project.page(summary.id), lines=project.lines(summary.id) or None)
        options = ReadingOptions(language=project.recall(LANGUAGE_STATE, AUTOMATIC))
        return transcribe_page(models(), page, options)

    with closing(Project(arguments.project, writable=False)) as project:
        pages = project.summaries()
        if not pages:
            raise FileError(arguments.project, "the project has no pages")
        with tqdm(total=len(pages), unit="page", disable=None, leave=False) as bar:
            per, options = FilePer(arguments.per), export_options(arguments)
            tell_renamed(
                export_project(project, pages, arguments.output, arguments.format, per, options, read_if_waiting)
            )
    return 0
