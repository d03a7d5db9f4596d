"""How well are a page's lines told apart by kind?

    python benchmarks/line_kinds.py TRAIN

Of the folders that are held back from the structure network, this reads the pages that name their kinds.
Each true line is matched to the found one whose middle is nearest to its own. Only a page that marks a heading counts
for headings. The segmenter, which finds the lines, has been trained on most of these pages.
"""

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from htrdesk.document.geometry import Track, length
from htrdesk.document.kinds import HEADING, MARGIN, PAGE_NUMBER, TYPESCRIPT
from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.page import survey_page
from htrdesk.training.data.marked_plans import true_role
from htrdesk.training.data.writer_split import is_held_back
from htrdesk.training.tasks.structure_task import HELD_BACK_ONE_IN

if __name__ == "__main__":
    engine, corpus, counts = Engine(), Path(sys.argv[1]), Counter[tuple[str, bool, bool]]()
    files = (file for file in sorted(corpus.rglob("*.xml")) if "zone" in file.read_text().lower())
    for file in (each for each in files if is_held_back(each.parent.relative_to(corpus).as_posix(), HELD_BACK_ONE_IN)):
        page = layout_loaders(file)[0]()
        roles = {line: role for line in page.lines if (role := true_role(line, page.regions)) is not None}
        found = (
            [each.line for each in survey_page(engine, replace(page, lines=None, regions=())).lines] if roles else []
        )
        middles = np.array([Track(line.baseline).path([0.5], 0)[0] for line in found])
        for line, role in roles.items() if found else ():
            distances = np.linalg.norm(middles - Track(line.baseline).path([0.5], 0)[0], axis=1)
            own = found[distances.argmin()] if distances.min() < 12 + 0.1 * length(line.baseline) else None
            for kind in (MARGIN, PAGE_NUMBER, *[HEADING] * (HEADING in roles.values())) if own else ():
                counts[kind, role == kind, own.kind == kind] += 1
            counts[TYPESCRIPT, line.kind == TYPESCRIPT, own and own.production == TYPESCRIPT] += bool(own)
    for kind in (MARGIN, PAGE_NUMBER, HEADING, TYPESCRIPT):
        right, missed, wrong, rest = (counts[kind, true, said] for true in (True, False) for said in (True, False))
        print(f"{kind}: {right} of {right + missed} called so, and {wrong} of {wrong + rest} other lines")
