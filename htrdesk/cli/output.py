"""The export options and the messages that `transcribe` and `export` share."""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields

from tqdm import tqdm

from htrdesk.document.errors import FileError, Remark
from htrdesk.formats.exports.catalogue import FORMATS
from htrdesk.formats.exports.conventions import CONVENTIONS
from htrdesk.formats.exports.options import SEPARATORS, ExportOptions
from htrdesk.pipeline.learning.progress import Progress
from htrdesk.system.output_files import OutputFiles

_SECONDS_BETWEEN_LOGGED_REPORTS = 30


def add_format_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("--format", choices=FORMATS, default="txt", help="(default: %(default)s)")
    option("--accepted-only", action="store_true", help="leave out the lines that no person has accepted")
    option("--no-print", action="store_true", help="leave out page numbers, stamps and print; typescript stays")
    option("--flow", action="store_true", help="txt, docx: join lines into paragraphs and rejoin hyphenated words")
    option("--highlight", action="store_true", help="docx: highlight the words that need checking")
    option("--with-scans", action="store_true", help="docx: put each scan beside its text")
    option("--show-marks", action="store_true", help="txt, csv, xlsx, pdf: keep struck-out text, and spell marks out")
    option(
        "--text", choices=["diplomatic", "reading"], default="", help="txt, docx, pdf, html: as written, or resolved"
    )
    option(
        "--convention",
        default="",
        metavar="NAME",
        help=f"txt: spell marks out as {', '.join(CONVENTIONS)}, or by rules",
    )
    option("--address", default="", metavar="URL", help="html: where the edition will live; adds IIIF manifests")
    option("--with-writers", action="store_true", help="page, alto, csv, tei: give the writers' and checkers' names")
    option("--separator", choices=list(SEPARATORS), default=",", help="csv: between cells (default: %(default)s)")


def export_options(arguments: argparse.Namespace) -> ExportOptions:
    names = (field.name for field in fields(ExportOptions))
    return ExportOptions(**{name: getattr(arguments, name) for name in names if name in arguments})


def tell(message: object) -> None:
    tqdm.write(str(message), file=sys.stderr)


def tell_problem(problem: FileError) -> bool:
    """True if it is a failure."""
    tell(f"Passed over {problem}" if isinstance(problem, Remark) else problem)
    return not isinstance(problem, Remark)


@contextmanager
def page_progress(total: int) -> Iterator[Callable[[int], None]]:
    """With the time left: a bar in a terminal, and a line now and then in a log."""
    start = told = time.monotonic()
    done = 0

    def advance(pages: int) -> None:
        nonlocal done, told
        done += pages
        bar.update(pages)
        if bar.disable and time.monotonic() - told > _SECONDS_BETWEEN_LOGGED_REPORTS:
            told = time.monotonic()
            left = (told - start) * max(total / done - 1, 0)
            tell(f"{done} of {total} pages, about {tqdm.format_interval(left)} left.")

    with tqdm(total=total, unit="page", disable=None, leave=False, smoothing=0.02) as bar:
        yield advance


def tell_about(files: OutputFiles) -> None:
    for wish, used in files.renamed:
        tell(f"{wish} holds something else and was kept; wrote {used.name} instead.")
    for first, others in files.remarks_in_short():
        tell(f"{first}" + f" So it is with {others} more files." * bool(others))


def tell_round(progress: Progress) -> None:
    if not progress.rounds:
        tell("This hand is read well already, so only its typed lines are learnt from.")
        return
    counted, before, now = progress.gain
    measure = "wrong in held-back typed lines" if counted else "unsteady in held-back untyped lines"
    outcome = "taken back" if progress.misses else "kept"
    figures = f"Of 100 characters, {now:.1f} are {measure}; at first {before:.1f}."
    tell(f"Learning the hand, round {progress.rounds}: {outcome}. {figures}")
