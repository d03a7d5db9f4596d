"""`htrdesk transcribe`."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from htrdesk.cli.arguments import add_model_arguments
from htrdesk.cli.output import add_format_arguments, export_options, tell, tell_renamed
from htrdesk.domain.errors import FileError, UsageError
from htrdesk.export.formats import FORMATS
from htrdesk.system.output_files import OutputFiles
from htrdesk.workflow.options import ModelChoice, ReadingOptions

if TYPE_CHECKING:
    from htrdesk.domain.page import Page


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("inputs", nargs="+", type=Path, metavar="INPUT", help="a scan, a PDF, a PAGE or ALTO file, or a folder")
    option("--output", type=Path, metavar="DIR", help="the folder to write to (default: standard output)")
    add_format_arguments(parser)
    option(
        "--model",
        choices=[choice.value for choice in ModelChoice],
        default=ModelChoice.FUSED,
        help="'standard' ignores typed lines, 'context' needs some (default: %(default)s)",
    )
    add_model_arguments(parser)
    option(
        "--personalise",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="tune the standard model to a page with three or more typed lines (default: on)",
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.output is None and arguments.format in ("docx", "pdf"):
        raise UsageError(f"--format {arguments.format} needs --output")

    from htrdesk.load.inputs import open_inputs
    from htrdesk.workflow.export_pages import export_file, render
    from htrdesk.workflow.languages import DocumentLanguage, check_language
    from htrdesk.workflow.models import Models
    from htrdesk.workflow.transcribe import transcribe_page

    failures: list[FileError] = []

    def fail(error: FileError) -> None:
        failures.append(error)
        tell(error)

    def read(loaders: Sequence[Callable[[], "Page"]], document: DocumentLanguage) -> Iterator["Page"]:
        for load in loaders:
            try:
                yield transcribe_page(models, load(), reading, document)
            except FileError as error:
                fail(error)
            bar.update()

    inputs = []
    for opened in open_inputs(arguments.inputs):
        fail(opened) if isinstance(opened, FileError) else inputs.append(opened)
    if not inputs:
        return 1
    models = Models(arguments.models)
    check_language(models, arguments.language)
    reading = ReadingOptions(ModelChoice(arguments.model), arguments.language, arguments.personalise)
    options, files = export_options(arguments), OutputFiles()
    page_by_page = FORMATS[arguments.format].one_page or arguments.format == "txt"
    between = b""
    with tqdm(total=sum(len(each.pages) for each in inputs), unit="page", disable=None, leave=False) as bar:
        for each in inputs:
            document = DocumentLanguage()
            groups = [[load] for load in each.pages] if page_by_page else [each.pages]
            for number, loaders in enumerate(groups, 1):
                if arguments.output is not None:
                    stem = arguments.output / (each.name + (f"-{number:04}" if len(groups) > 1 else ""))
                    try:
                        export_file(
                            read(loaders, document), stem, str(each.path.resolve()), arguments.format, options, files
                        )
                    except FileError as error:
                        fail(error)
                elif pages := list(read(loaders, document)):
                    with tqdm.external_write_mode():
                        sys.stdout.buffer.write(between + render(pages, arguments.format, options))
                        sys.stdout.buffer.flush()
                    between = b"\n"
    tell_renamed(files)
    return int(bool(failures))
