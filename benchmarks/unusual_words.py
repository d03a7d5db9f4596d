"""Does the language model leave unusual spellings alone?

    python benchmarks/unusual_words.py FOLDER:CODE...

Each folder holds PAGE or ALTO ground truth in the language CODE. A word is unusual if it is not among that language's
50,000 commonest in `wordfreq` (the `material` extra): a name, a rare word or a mistake. Of those read correctly
with no language model, this counts how many stay so at default settings, and how many of the others are highlighted.
"""

import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import wordfreq

from htrdesk.document.words import words
from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.options import NO_LANGUAGE, ReadingOptions
from htrdesk.pipeline.page import transcribe_page
from htrdesk.recognition.fusion.align import align
from htrdesk.training.data.corpus import plain_text

WORD = re.compile(r"[^\W\d_]{2,}")


def count(engine: Engine, folder: Path, code: str) -> Counter[str]:
    usual, counts = set(wordfreq.top_n_list(code, 50_000)), Counter[str]()
    for page in (load() for file in sorted(folder.rglob("*.xml")) for load in layout_loaders(file)):
        untyped = replace(page, lines=tuple(replace(line, transcript=None, accepted=False) for line in page.lines))
        plain, default = (
            transcribe_page(engine, untyped, options).lines
            for options in (ReadingOptions(language=NO_LANGUAGE), ReadingOptions())
        )
        for true, before, after in zip(page.lines, plain, default, strict=True):
            unusual = {word for word in WORD.findall(plain_text(true)) if word.casefold() not in usual}
            for match in (match for match in WORD.finditer(before.text) if match[0] in unusual):
                if match[0] in WORD.findall(after.text):
                    counts["kept"] += 1
                    continue
                places = {new for old, new in align(before.text, after.text) if old in range(*match.span())}
                shown = any(word.doubtful and places & set(range(word.start, word.end)) for word in words(after))
                counts["changed and highlighted" if shown else "changed unmarked"] += 1
    return counts


if __name__ == "__main__":
    shipped, total = Engine(), Counter[str]()
    for argument in sys.argv[1:]:
        name, _, language = argument.rpartition(":")
        total += (own := count(shipped, Path(name), language))
        print(Path(name).name, dict(own), flush=True)
    print(f"Kept: {total['kept'] / total.total():.1%} of {total.total()}", dict(total))
