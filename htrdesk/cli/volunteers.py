"""`htrdesk hand-out` and `htrdesk merge`."""

import argparse
import re
from collections import deque
from contextlib import closing
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING

from htrdesk.cli.output import tell
from htrdesk.document.errors import FileError, UsageError

if TYPE_CHECKING:
    from htrdesk.project.reader import ProjectReader


def _add_hand_out_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("project", type=Path, metavar="PROJECT", help="a project file; it must not be open in the window")
    option("--to", required=True, metavar="NAME", help="the volunteer")
    option("--pages", required=True, metavar="LIST", help="in the project's order, from 1: such as 1-20,25")
    option("--output", type=Path, required=True, metavar="DIR", help="the folder to write to")
    option("--guidelines", type=Path, metavar="FILE", help="a text or Word file; the project keeps them for next time")


def _hand_out(arguments: argparse.Namespace) -> int:
    from htrdesk.formats.transcripts import read_transcript
    from htrdesk.pipeline.options import GUIDELINES_STATE
    from htrdesk.project.project import Project
    from htrdesk.project.volunteers.handouts import hand_out

    with closing(Project(_existing(arguments.project))) as project:

        @cache
        def reader() -> "ProjectReader":
            from htrdesk.pipeline.process import load_engine
            from htrdesk.project.reader import ProjectReader

            return ProjectReader(project, load_engine(project.own_models()))

        def prepare(page: int) -> None:
            if project.summaries([page])[0].waiting:
                deque(reader().read_page(page), 0)

        pages = _chosen([each.id for each in project.summaries()], arguments.pages)
        if arguments.guidelines:
            project.remember(GUIDELINES_STATE, read_transcript(arguments.guidelines))
        print(hand_out(project, pages, arguments.to, arguments.output, prepare))
    return 0


def _add_merge_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("project", type=Path, metavar="PROJECT", help="a project file; it must not be open in the window")
    option("files", nargs="*", type=Path, metavar="FILE", help="one that a volunteer has sent back; it is only read")
    option("--undo", action="store_true", help="take the last merge back")


def _merge(arguments: argparse.Namespace) -> int:
    if arguments.undo == bool(arguments.files):
        raise UsageError("give either the files to merge, or --undo")

    from htrdesk.project.project import Project
    from htrdesk.project.volunteers.merging import last_merge, merge, undo_merge
    from htrdesk.project.volunteers.review import conflicts

    failed = False
    with closing(Project(_existing(arguments.project))) as project:
        project.keep_backup()
        if arguments.undo:
            name = last_merge(project)
            undo_merge(project)
            tell(f"The last merge, of {name}'s work, is undone.")
        for path in arguments.files:
            try:
                merged = merge(project, path)
            except FileError as error:
                tell(error)
                failed = True
            else:
                left_out = f" Pages that no longer match, and were left out: {merged.pages_left_out}."
                tell(f"{path}: lines taken from {merged.name}: {merged.lines}.{left_out * bool(merged.pages_left_out)}")
        if unsettled := len(conflicts(project)):
            tell(f"Lines that two people have changed: {unsettled}. Both versions are kept; choose in the window.")
    return int(failed)


def _existing(path: Path) -> Path:
    if not path.is_file():
        raise FileError(path, "there is no such project")
    return path


def _chosen(pages: list[int], listed: str) -> list[int]:
    chosen = []
    for part in listed.split(","):
        ends = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", part)
        if not ends or not 1 <= int(ends[1]) <= int(ends[2] or ends[1]) <= len(pages):
            raise UsageError(f"--pages needs numbers from 1 to {len(pages)}, as in 1-3,5; not {part!r}")
        chosen += pages[int(ends[1]) - 1 : int(ends[2] or ends[1])]
    return list(dict.fromkeys(chosen))


hand_out = SimpleNamespace(add_arguments=_add_hand_out_arguments, run=_hand_out)
merge = SimpleNamespace(add_arguments=_add_merge_arguments, run=_merge)
