"""`htrdesk add`."""

import argparse
from contextlib import closing
from pathlib import Path

from htrdesk.cli.arguments import add_models_argument
from htrdesk.cli.output import page_progress, tell, tell_problem
from htrdesk.document.errors import FileError, UsageError
from htrdesk.pipeline.options import LANGUAGE_STATE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("project", type=Path, metavar="PROJECT", help="a project file, which is created if need be")
    option(
        "inputs", nargs="+", type=Path, metavar="INPUT", help="a scan, a PDF, a PAGE or ALTO file, a folder or a zip"
    )
    option("--language", metavar="CODE", help="set the project's language: auto, none, or a code such as en")
    add_models_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    from htrdesk.formats.exports.losses import unread_writing
    from htrdesk.pipeline.model_files import ModelFiles
    from htrdesk.pipeline.process import load_engine
    from htrdesk.project.importing import add_files
    from htrdesk.project.project import SUFFIX, Project
    from htrdesk.project.reader import ProjectReader
    from htrdesk.project.scheduler import catch_up

    path: Path = arguments.project
    if path.suffix.lower() != SUFFIX and not path.is_file():
        if path.suffix or path.exists():
            raise UsageError(f"the project comes first, and its name ends in {SUFFIX}")
        path = path.with_name(path.name + SUFFIX)
    models = ModelFiles(arguments.models)
    if arguments.language:
        models.check_language(arguments.language)
    failures, known, added = 0, 0, list[int]()
    with closing(Project(path)) as project:
        project.keep_backup()
        if arguments.language:
            project.remember(LANGUAGE_STATE, arguments.language)
        for result in add_files(project, arguments.inputs):
            if isinstance(result, FileError):
                failures += tell_problem(result)
            else:
                added, known = added + [result.page] * bool(result.change), known + (not result.change)
        if added or known:
            reader = ProjectReader(project, load_engine(arguments.models))
            with page_progress(len(reader.backlog())) as advance:
                for failure in catch_up(reader):
                    failures += tell_problem(failure) if failure else 0
                    advance(1)
            for page in project.summaries(added):
                if page.unread:
                    tell(unread_writing(project.page(page.id)))
    tell(f"{path}: pages added: {len(added)}. Already there: {known}. Failed: {failures}.")
    return int(bool(failures))
