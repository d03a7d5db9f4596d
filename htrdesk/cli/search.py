"""`htrdesk search`."""

import argparse
import json
import sys
from contextlib import closing
from pathlib import Path

from htrdesk.cli.output import tell

_HITS_A_WORD = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("project", type=Path, metavar="PROJECT", help="a project file; it is only read, and may be open")
    option("words", nargs="+", metavar="WORD", help="a word, or a phrase in quotes; case and accents do not matter")
    option("--format", choices=["txt", "json"], default="txt", help="(default: %(default)s)")


def run(arguments: argparse.Namespace) -> int:
    from htrdesk.project.project import Project
    from htrdesk.project.search import ProjectSearch

    with closing(Project(arguments.project, writable=False)) as project:
        searching = ProjectSearch(project)
        hits = [hit for word in arguments.words for hit in searching.described(word, _HITS_A_WORD)]
        if unread := searching.unread_pages():
            tell(f"Pages that have not been read yet, and so were not searched: {unread}.")
    rows = ("{word}\t{score:.2f}\t{scan}\t{line}\t{text}\n".format_map(hit) for hit in hits)
    text = json.dumps(hits, ensure_ascii=False) + "\n" if arguments.format == "json" else "".join(rows)
    sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
    return 0
