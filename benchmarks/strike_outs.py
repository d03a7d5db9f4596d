"""How often a struck-out word is offered as such, and how often a plain one is.

    python benchmarks/strike_outs.py FOLDER...

The folders hold PAGE or ALTO ground truth in which `>word<` or `⟦word⟧` is struck out.
"""

import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.options import NO_LANGUAGE, ReadingOptions
from htrdesk.pipeline.page import transcribe_page
from htrdesk.training.data.corpus import plain_text

STRUCK = re.compile(r"(?<!\S)(>\w[^<>]+<|⟦\w[^⟧]+⟧)(?!\w)")

if __name__ == "__main__":
    engine, lines, offered = Engine(), Counter[str](), Counter[str]()
    files = [file for folder in sys.argv[1:] for file in sorted(Path(folder).rglob("*.xml"))]
    for page in (load() for file in files for load in layout_loaders(file)):
        if not any(STRUCK.search(line.text) for line in page.lines):
            continue
        untyped = replace(page, lines=tuple(replace(line, transcript=None, accepted=False) for line in page.lines))
        read = transcribe_page(engine, untyped, ReadingOptions(language=NO_LANGUAGE)).lines
        for true, line in zip(page.lines, read, strict=True):
            if STRUCK.search(true.text) or plain_text(true):
                kind = "without a strike-out" if plain_text(true) else "with a struck-out word"
                lines[kind] += 1
                offered[kind] += any(each.looks_struck for each in line.reading.characters)
    for kind, count in lines.items():
        print(f"Lines {kind}: {offered[kind]} of {count} have a word offered as struck out")
