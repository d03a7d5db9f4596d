"""`htrdesk transcribe`."""

import argparse
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from htrdesk.cli.arguments import add_reading_arguments, add_volume_arguments, whole_number
from htrdesk.cli.output import (
    add_format_arguments,
    export_options,
    page_progress,
    tell,
    tell_about,
    tell_problem,
    tell_round,
)
from htrdesk.document.errors import FileError, UsageError
from htrdesk.pipeline.options import ModelChoice, ReadingOptions

if TYPE_CHECKING:
    from htrdesk.pipeline.batch.run import Summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option(
        "inputs", nargs="+", type=Path, metavar="INPUT", help="a scan, a PDF, a PAGE or ALTO file, a folder or a zip"
    )
    option("--output", type=Path, metavar="DIR", help="the folder to write to (default: standard output)")
    add_format_arguments(parser)
    option(
        "--model",
        choices=[choice.value for choice in ModelChoice],
        default=ModelChoice.FUSED,
        help="'standard' ignores typed lines, 'context' needs some (default: %(default)s)",
    )
    add_reading_arguments(parser)
    option(
        "--personalise",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="tune the standard model to a page with three or more typed lines (default: on)",
    )
    option("--read-again", action="store_true", help="replace the text that another program read, in PAGE and ALTO")
    option("--writer", metavar="NAME", help="read with this writer's typed lines and tuning, from --project")
    option("--project", type=Path, metavar="FILE", help="the project that the writer is in; it is only read")
    add_volume_arguments(parser)
    option("--jobs", type=whole_number, metavar="N", help="use N cores (default: all, as far as memory allows)")
    option("--scheduler", metavar="ADDRESS", help="read on the Dask cluster at ADDRESS, such as tcp://host:8786")


def run(arguments: argparse.Namespace) -> int:
    _check(arguments)

    from htrdesk.formats.inputs import open_inputs
    from htrdesk.formats.transcripts import read_transcript
    from htrdesk.pipeline.batch.order import Settings
    from htrdesk.pipeline.batch.pools import cluster_pool, local_pool, usual_jobs
    from htrdesk.pipeline.batch.run import Batch
    from htrdesk.pipeline.model_files import ModelFiles

    failed: list[Path] = []
    between = b""

    def show(result: bytes | FileError) -> None:
        nonlocal between
        if isinstance(result, FileError):
            failed.extend([result.path] * tell_problem(result))
            return
        with tqdm.external_write_mode():
            sys.stdout.buffer.write(between + result)
            sys.stdout.buffer.flush()
        between = b"\n"

    models = ModelFiles(arguments.models)
    models.check_language(arguments.language)
    reading = ReadingOptions(
        ModelChoice(arguments.model),
        arguments.language,
        arguments.personalise,
        read_again=arguments.read_again,
        transcript=read_transcript(arguments.transcript) if arguments.transcript else "",
        self_learning=arguments.self_learning,
        learning_minutes=arguments.learning_minutes,
    )
    writer = None
    if arguments.project:
        from htrdesk.project.project import Project
        from htrdesk.project.writers.enrolled import enrolled

        with closing(Project(arguments.project, writable=False)) as project:
            writer = enrolled(project, arguments.writer, models, reading.personalise)
    settings = Settings(
        reading, models.version, arguments.models and arguments.models.absolute(), writer, arguments.one_writer
    )
    inputs = []
    # A cluster's workers have working folders of their own.
    paths = [path.absolute() for path in arguments.inputs] if arguments.scheduler else arguments.inputs
    for opened in open_inputs(paths, arguments.output):
        show(opened) if isinstance(opened, FileError) else inputs.append(opened)
    if not inputs:
        return 1
    batch = Batch(inputs, settings, arguments.format, export_options(arguments), arguments.output)
    jobs = max(min(arguments.jobs or usual_jobs(batch.pages_left), batch.orders_left), 1)
    batch.learn(arguments.jobs, tell_round)
    pool = cluster_pool(arguments.scheduler) if arguments.scheduler else local_pool(jobs, arguments.jobs)
    with pool as workers, page_progress(batch.pages_left) as advance:
        batch.run(workers, advance, show)
    tell_about(batch.files)
    if arguments.output and (batch.summary.read > 1 or batch.summary.already_done or len(inputs) + len(failed) > 2):
        tell(_described(batch.summary, failed))
    return int(bool(failed))


def _check(arguments: argparse.Namespace) -> None:
    export_options(arguments)
    if arguments.output is None and arguments.format in ("docx", "pdf", "xlsx", "html"):
        raise UsageError(f"--format {arguments.format} needs --output")
    if (arguments.writer is None) != (arguments.project is None):
        raise UsageError("--writer and --project go together")
    if arguments.jobs and arguments.scheduler:
        raise UsageError("with --scheduler the cluster decides how many pages are read at once, not --jobs")


def _described(summary: "Summary", failed: list[Path]) -> str:
    lines = [f"Pages read: {summary.read}. Already done: {summary.already_done}. Failed: {len(failed)}."]
    if failed:
        lines += ["Failed, for the reasons given above:", *(f"  {path}" for path in dict.fromkeys(failed))]
    if summary.doubts:
        lines += ["Most doubtful, by the share of characters that need checking:"]
        lines += [f"  {share:4.0%}  {name}" for share, name in summary.doubts]
    return "\n".join(lines)
