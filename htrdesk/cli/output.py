"""The export options and the messages that `transcribe` and `export` share."""

import argparse
import sys

from tqdm import tqdm

from htrdesk.export.formats import FORMATS
from htrdesk.export.options import ExportOptions
from htrdesk.system.output_files import OutputFiles


def add_format_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("--format", choices=FORMATS, default="txt", help="(default: %(default)s)")
    option("--accepted-only", action="store_true", help="leave out the lines that no person has typed or accepted")
    option("--flow", action="store_true", help="txt, docx: join lines into paragraphs and rejoin hyphenated words")
    option("--highlight", action="store_true", help="docx: highlight the words that need checking")
    option("--with-scans", action="store_true", help="docx: put each scan beside its text")


def export_options(arguments: argparse.Namespace) -> ExportOptions:
    return ExportOptions(arguments.accepted_only, arguments.flow, arguments.highlight, arguments.with_scans)


def tell(message: object) -> None:
    tqdm.write(str(message), file=sys.stderr)


def tell_renamed(files: OutputFiles) -> None:
    for wish, used in files.renamed:
        tell(f"{wish} holds something else and was kept; wrote {used.name} instead.")
