"""`htrdesk add`."""

import argparse
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from htrdesk.cli.arguments import add_models_argument, add_volume_arguments
from htrdesk.cli.output import page_progress, tell, tell_problem, tell_round
from htrdesk.document.errors import FileError, UsageError
from htrdesk.pipeline.options import LANGUAGE_STATE

if TYPE_CHECKING:
    from htrdesk.project.project import Project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("project", type=Path, metavar="PROJECT", help="a project file, which is created if need be")
    option(
        "inputs", nargs="+", type=Path, metavar="INPUT", help="a scan, a PDF, a PAGE or ALTO file, a folder or a zip"
    )
    option("--language", metavar="CODE", help="set the project's language: auto, none, or a code such as en")
    add_models_argument(parser)
    add_volume_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from htrdesk.formats.transcripts import read_transcript
    from htrdesk.pipeline.model_files import ModelFiles
    from htrdesk.project.edits.writers import give_to_one_writer, set_learning
    from htrdesk.project.importing import add_files
    from htrdesk.project.project import SUFFIX, Project

    path: Path = arguments.project
    if path.suffix.lower() != SUFFIX and not path.is_file():
        if path.suffix or path.exists():
            raise UsageError(f"the project comes first, and its name ends in {SUFFIX}")
        path = path.with_name(path.name + SUFFIX)
    models = ModelFiles(arguments.models)
    if arguments.language:
        models.check_language(arguments.language)
    transcript = read_transcript(arguments.transcript) if arguments.transcript else ""
    failures, pages, added = 0, list[int](), list[int]()
    with closing(Project(path)) as project:
        project.keep_backup()
        if arguments.language:
            project.remember(LANGUAGE_STATE, arguments.language)
        for result in add_files(project, arguments.inputs):
            if isinstance(result, FileError):
                failures += tell_problem(result)
            else:
                pages.append(result.page)
                added += [result.page] * bool(result.change)
        if arguments.one_writer:
            give_to_one_writer(project, pages, arguments.self_learning)
        elif not arguments.self_learning:
            for writer in {page.writer_id for page in project.summaries(added)}:
                set_learning(project, writer, False)
        if pages:
            failures += _read(project, arguments, pages, transcript)
            _tell_what_needs_a_look(project, added, pages if transcript else [])
    tell(f"{path}: pages added: {len(added)}. Already there: {len(pages) - len(added)}. Failed: {failures}.")
    return int(bool(failures))


def _read(project: "Project", arguments: argparse.Namespace, pages: list[int], transcript: str) -> int:
    """Returns how many pages failed."""
    from htrdesk.pipeline.process import load_engine
    from htrdesk.project.edits.transcripts import place_transcript
    from htrdesk.project.reader import ProjectReader
    from htrdesk.project.scheduler import catch_up, learn_volumes

    reader, failures = ProjectReader(project, load_engine(arguments.models or project.own_models())), set[str]()

    def read_backlog() -> None:
        with page_progress(len(reader.backlog())) as advance:
            for failure in catch_up(reader):
                if failure and str(failure) not in failures and tell_problem(failure):
                    failures.add(str(failure))
                advance(1)

    read_backlog()
    if transcript:
        placing = place_transcript(project, pages, transcript)
        without = "; ".join(each.name for each in project.summaries(placing.pages_without))
        tell(
            f"{arguments.transcript}: sure lines: {placing.sure}. Drafts: {placing.drafts}. "
            f"Pages that got nothing: {without or 'none'}."
        )
    for progress in learn_volumes(reader, arguments.learning_minutes):
        tell_round(progress)
    read_backlog()
    return len(failures)


def _tell_what_needs_a_look(project: "Project", added: list[int], transcribed: list[int]) -> None:
    from htrdesk.formats.exports.losses import drafts_remark, unread_writing

    for page in project.summaries(added):
        if page.unread:
            tell(unread_writing(project.page(page.id)))
    for number in transcribed:
        for remark in drafts_remark(replace(project.page(number), lines=project.lines(number))):
            tell(remark)
