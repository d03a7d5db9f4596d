"""The command line: its parser and its exit codes. Heavy imports wait until a command runs."""

import argparse
import difflib
import glob
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from htrdesk.cli import add, evaluate, export, search, train, transcribe, volunteers
from htrdesk.cli.arguments import add_models_argument
from htrdesk.document.errors import HtrdeskError, UsageError
from htrdesk.pipeline.process import take_over_process
from htrdesk.system.file_order import in_natural_order

_COMMANDS: dict[str, tuple[Any, str]] = {
    "transcribe": (transcribe, "read scans, or PAGE and ALTO files, without opening the window"),
    "add": (add, "add scans to a project and read them, without opening the window"),
    "export": (export, "export a project's text without opening the window"),
    "search": (search, "find words in a project, even where they were misread"),
    "hand-out": (volunteers.hand_out, "write some of a project's pages into one file for a volunteer"),
    "merge": (volunteers.merge, "take in the files that volunteers have sent back"),
    "evaluate": (evaluate, "report how well ground truth is read, and why"),
    "train": (train, "train the models on ground truth"),
}
_EXIT_CODES = "exit codes: 0 done, 1 an input or the command failed, 2 wrong usage, 130 interrupted"


def names_a_command(words: Sequence[str]) -> bool:
    return bool(words) and words[0] in _COMMANDS


def with_wildcards_expanded(words: Sequence[str]) -> list[str]:
    """Windows leaves this to each program. What matches no file stays as it is, and so does all of a search."""

    def matches(word: str) -> list[str]:
        wild = words[0] != "search" and re.search(r"[*?]", word)
        return list(map(str, in_natural_order(map(Path, glob.glob(word.replace("[", "[[]")))))) if wild else []  # noqa: PTH207

    return [each for word in words for each in matches(word) or [word]]


def window_arguments(words: Sequence[str]) -> argparse.Namespace:
    """Exits after --help, --version or wrong usage."""
    commands = "\n".join(f"  {name:12}{summary}" for name, (_, summary) in _COMMANDS.items())
    parser = argparse.ArgumentParser(
        "htrdesk",
        usage="htrdesk [--project FILE] [--models DIR] [SCAN ...]\n       htrdesk COMMAND [--help] ...",
        description="Turn handwriting into text, offline. With no command, opens the window.",
        epilog=f"commands:\n{commands}\n\n{_EXIT_CODES}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("scans", nargs="*", type=Path, metavar="SCAN", help="a scan to open in the window")
    parser.add_argument("--project", type=Path, metavar="FILE", help="open or create FILE (default: the last project)")
    add_models_argument(parser)
    parser.add_argument("--version", action="version", version=f"htrdesk {version('htrdesk')}")
    if words and words[0].isalpha() and not os.path.lexists(words[0]):
        near = difflib.get_close_matches(words[0].lower(), _COMMANDS, 1)
        advice = f"Did you mean {near[0]}?" if near else f"The commands are {', '.join(_COMMANDS)}."
        parser.exit(2, f"htrdesk has no command {words[0]!r}, and there is no such file. {advice}\n")
    return parser.parse_intermixed_args(words)


def run_command(words: Sequence[str]) -> int:
    command, summary = _COMMANDS[words[0]]
    parser = argparse.ArgumentParser(
        f"htrdesk {words[0]}", description=f"{summary[0].upper()}{summary[1:]}.", epilog=_EXIT_CODES
    )
    command.add_arguments(parser)
    arguments = parser.parse_intermixed_args(words[1:])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A pipe on Windows cannot encode every file's name.
    take_over_process()
    try:
        return int(command.run(arguments))
    except UsageError as error:
        parser.error(str(error))
    except BrokenPipeError:  # As with `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except HtrdeskError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
