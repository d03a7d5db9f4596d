"""`htrdesk evaluate`."""

import argparse
from pathlib import Path

from htrdesk.cli.arguments import add_reading_arguments, whole_number
from htrdesk.cli.output import tell_about
from htrdesk.document.errors import UsageError
from htrdesk.system.output_files import OutputFiles


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option(
        "ground_truth",
        type=Path,
        metavar="GROUND_TRUTH",
        help="PAGE or ALTO files, or line images with .gt.txt; a sub-folder a writer",
    )
    option("--output", type=Path, required=True, metavar="DIR", help="for report.html, report.json and CSV tables")
    add_reading_arguments(parser)
    option(
        "--lines", type=whole_number, default=300, metavar="N", help="of each writer, at most (default: %(default)s)"
    )
    option(
        "--tuned-writers",
        type=whole_number,
        default=8,
        metavar="N",
        help="measure tuning on the first N writers, at about half a minute each (default: %(default)s)",
    )
    option(
        "--trained-on",
        type=Path,
        metavar="GROUND_TRUTH",
        help="what the models learnt from, to compare its language with this one",
    )
    option(
        "--compare",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="another model folder, to read the same lines and to vote; may be repeated",
    )


def run(arguments: argparse.Namespace) -> int:
    if not arguments.lines:
        raise UsageError("--lines must be at least 1")

    from htrdesk.evaluation.report import Scope, evaluate
    from htrdesk.evaluation.report_files import report_files
    from htrdesk.pipeline.process import load_engine

    engine, source, files = load_engine(arguments.models), arguments.ground_truth.resolve(), OutputFiles()
    engine.files.check_language(arguments.language)
    scope = Scope(arguments.language, arguments.lines, arguments.tuned_writers, arguments.trained_on, arguments.compare)
    about = {
        "ground truth": source.name,
        "models": engine.version,
        "language": scope.language,
        "most lines a writer": str(scope.most_lines),
    }
    for name, content in report_files(evaluate(engine, arguments.ground_truth, scope), about):
        files.write(arguments.output / name, content, f"report on {source}")
    tell_about(files)
    print(files.written[0])
    return 0
