"""How many lines get exactly their text from a transcript that has no coordinates.

    python benchmarks/transcripts.py FOLDER

The folder holds PAGE or ALTO ground truth. All of its text, editors' marks included, makes one transcript, which is
placed on the true outlines once with its line breaks and once without. Lines with such marks are not counted.
"""

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from htrdesk.document.transcript import Transcript
from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import transcribe_page
from htrdesk.training.data.corpus import plain_text

if __name__ == "__main__":
    engine = Engine()
    pages = [load() for file in sorted(Path(sys.argv[1]).rglob("*.xml")) for load in layout_loaders(file)]
    untyped = ([replace(line, transcript=None, accepted=False) for line in page.lines] for page in pages)
    read = [
        transcribe_page(engine, replace(page, lines=tuple(lines)), ReadingOptions()).lines
        for page, lines in zip(pages, untyped, strict=True)
    ]
    for name, between in (("With line breaks", "\n"), ("Without", " ")):
        transcript, counts = Transcript(between.join(line.text for page in pages for line in page.lines)), Counter()
        for page, lines in zip(pages, read, strict=True):
            for true, line in zip(page.lines, transcript.placed(lines), strict=True):
                if plain_text(true):
                    right = line.text.split() == true.text.split()
                    counts.update(all=1, right=right, sure=line.accepted, both=right and line.accepted)
        print(
            f"{name}: {counts['right'] / counts['all']:.1%} of {counts['all']} lines have exactly their text; "
            f"{counts['sure'] / counts['all']:.1%} are sure, and {counts['both'] / counts['sure']:.1%} of those right"
        )
