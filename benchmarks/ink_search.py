"""How many of a word's occurrences are among a search's first five hits, in a hand that nobody has taught.

    python benchmarks/ink_search.py FOLDER [PROJECT]

The folder holds PAGE or ALTO ground truth. Its lines are read without their text into a project, which is kept if it
is named. Every word of six letters or more that is in one to five lines is then searched for.
"""

import re
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from htrdesk.document.matching import folded
from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.pipeline.engine import Engine
from htrdesk.project.edits.lines import discard_text
from htrdesk.project.importing import add_files
from htrdesk.project.project import Project
from htrdesk.project.reader import ProjectReader
from htrdesk.project.scheduler import catch_up
from htrdesk.project.search import ProjectSearch

FIRST = 5


def measure(files: list[Path], project: Project) -> None:
    for added in list(add_files(project, files)):
        for line in project.lines(added.page) if added.change else ():
            discard_text(project, line)
    list(catch_up(ProjectReader(project, Engine())))
    places = defaultdict(set)
    for page in (load() for file in files for load in layout_loaders(file)):
        for line in page.lines:
            for word in re.findall(r"[^\W\d_]{6,}(?![\w¬-])", folded(line.text)):
                places[word].add((page.scan.name, line.id))
    wanted = {word: own for word, own in places.items() if len(own) <= FIRST}
    search, start = ProjectSearch(project), time.process_time()
    found = sum(
        len(own & {(hit["scan"], hit["line"]) for hit in search.described(word, FIRST)}) for word, own in wanted.items()
    )
    each, total = (time.process_time() - start) / len(wanted), sum(map(len, wanted.values()))
    kept = project.database.value("SELECT total(length(packed)) FROM posteriors")
    print(f"{found / total:.1%} of {total} occurrences of {len(wanted)} words, in {1000 * each:.0f} ms a word.")
    print(f"What is kept for it adds {kept / (project.path.stat().st_size - kept):.1%} to the project.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(sys.argv[2]) if sys.argv[2:] else Path(scratch, "search.htrdesk")
        with closing(Project(path)) as opened:
            measure(sorted(Path(sys.argv[1]).rglob("*.xml")), opened)
