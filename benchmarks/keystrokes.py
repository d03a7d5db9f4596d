"""The keys that correcting takes, against typing, for a user who stops only at the marked words.

    python benchmarks/keystrokes.py FOLDER

The folder holds PAGE or ALTO ground truth; nothing is typed beforehand, and nothing is learnt on the way. The user goes
through the words to check, each of which comes selected. One key passes a right word, and one takes a right choice.
Any other word is typed over, or mended with the arrow keys if that is shorter, and Enter goes on.
A page costs one more.
"""

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

from htrdesk.document.text import model_spelling
from htrdesk.document.words import words
from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.pipeline.choosing import choices_in
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import transcribe_page
from htrdesk.training.data.corpus import plain_text


def keys_to_mend(old: str, new: str) -> int:
    """An arrow goes to either end of the selection, and more of them to the place."""
    start = Prefix.similarity(old, new)
    end = Postfix.similarity(old[start:], new[start:])
    mending = 1 + min(start, end) + (len(old) - start - end) + (len(new) - start - end)
    return min(mending, len(new) or 2)


def meant(read: str, truth: str, start: int, end: int) -> str:
    """The part of the truth that lines up with these characters of the reading."""
    steps = Levenshtein.editops(read, truth)
    shift = {"insert": 1, "delete": -1, "replace": 0}
    before = sum(shift[step.tag] for step in steps if step.src_pos < start)
    through = sum(shift[step.tag] for step in steps if step.src_pos < end + (step.tag == "insert"))
    return truth[start + before : end + through]


if __name__ == "__main__":
    engine, counts = Engine(), Counter[str]()
    for page in (load() for file in sorted(Path(sys.argv[1]).rglob("*.xml")) for load in layout_loaders(file)):
        untyped = replace(page, lines=tuple(replace(line, transcript=None, accepted=False) for line in page.lines))
        counts["keys"] += 1
        for true, line in zip(page.lines, transcribe_page(engine, untyped, ReadingOptions()).lines, strict=True):
            if not (truth := model_spelling(plain_text(true))):
                continue
            text, choices = line.text, choices_in(line)
            for word in reversed([each for each in words(line) if each.doubtful]):
                right = meant(line.text, truth, word.start, word.end)
                one_key = right == word.text or (choices and right in choices.of(word.start, word.end))
                counts["keys"] += 1 if one_key else 1 + keys_to_mend(word.text, right)
                text = text[: word.start] + right + text[word.end :]
            counts.update(typing=len(truth) + 1, characters=len(truth), before=Levenshtein.distance(line.text, truth))
            counts["left"] += Levenshtein.distance(text, truth)
    print(
        f"{counts['keys'] / counts['typing']:.1%} of the keystrokes of typing. CER falls from "
        f"{100 * counts['before'] / counts['characters']:.2f} to {100 * counts['left'] / counts['characters']:.2f}."
    )
