"""Errors after nine lines that enrolment chooses, and after a volume's first nine. Nothing is learnt from the others.

    python benchmarks/enrolment.py FOLDER

The folder holds one hand's PAGE or ALTO ground truth. Lines are typed in its first two thirds, and the rest is scored.
"""

import shutil
import sys
import tempfile
from collections import deque
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from htrdesk.pipeline.process import load_engine
from htrdesk.project.edits.lines import discard_text, save_text
from htrdesk.project.importing import add_files
from htrdesk.project.project import Project
from htrdesk.project.reader import ProjectReader
from htrdesk.project.scheduler import catch_up
from htrdesk.project.writers.enrolment import Enrolment
from htrdesk.training.data.corpus import plain_text

LINES = 9

if __name__ == "__main__":
    engine, scratch = load_engine(threads=1), tempfile.TemporaryDirectory()
    with closing(Project(path := Path(scratch.name, "volume.htrdesk"))) as project:
        pages = [each.page for each in add_files(project, [Path(sys.argv[1])])]
        lines = {page: project.lines(page) for page in pages}
        truth = {line.id: plain_text(line) for own in lines.values() for line in own}
        for line in (line for own in lines.values() for line in own):
            discard_text(project, line)
        deque(catch_up(ProjectReader(project, engine)), 0)
    early, scored = pages[: 2 * len(pages) // 3], pages[2 * len(pages) // 3 :]
    for way in ("The first", "Chosen"):
        with closing(Project(shutil.copy(path, path.with_stem(way)))) as project:
            first = (line for page in early for line in project.lines(page) if len(truth[line.id] or "") >= 15)
            while len(project.examples(1)) < LINES:
                line = (
                    next(first) if way == "The first" else Enrolment(project, 1).next_line(project.summaries(early))[1]
                )
                save_text(project, replace(line, transcript=truth[line.id] or "", accepted=True))
            (reader := ProjectReader(project, engine)).tuner.tune(1)
            deque((step for page in scored for step in reader.read_page(page)), 0)
            pairs = [(line.text, truth[line.id]) for page in scored for line in project.lines(page) if truth[line.id]]
            errors = sum(Levenshtein.distance(*pair) for pair in pairs) / sum(len(text) for _, text in pairs)
            typed = sum(len(each.text) for each in project.examples(1))
            print(f"{way}: CER {100 * errors:.1f}, for {typed} characters typed")
