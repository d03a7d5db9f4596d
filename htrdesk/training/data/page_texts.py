"""Model-aligned lines, from pages whose text is known but whose lines are not marked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rapidfuzz.distance import Levenshtein
from tqdm import tqdm

from htrdesk.document.errors import FileError
from htrdesk.document.page import Page
from htrdesk.document.text import model_spelling
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import transcribe_page
from htrdesk.training.data.corpus import TruePage, is_one_line, read_transcribed_image, true_page

_SHORTEST = 8  # A shorter reading agrees with too many passages.
_FURTHEST_FROM_A_LINE, _FURTHEST_FROM_A_PASSAGE = 0.55, 0.3


def pages_with_texts(corpus: Path) -> Iterator[tuple[str, Page, str]]:
    """Each with its folder before it."""
    for file in tqdm(sorted(corpus.rglob("*.gt.txt")), "Reading pages with texts", disable=None, leave=False):
        try:
            page, text = read_transcribed_image(file)
        except FileError:
            continue  # Reported when the ground truth is loaded.
        if not is_one_line(page, text):
            yield file.parent.relative_to(corpus).as_posix(), page, text


def aligned_pages(corpus: Path, engine: Engine) -> Iterator[TruePage]:
    for folder, page, text in pages_with_texts(corpus):
        found = transcribe_page(engine, page, ReadingOptions()).lines or ()
        texts = align_to_text([line.text for line in found], text)
        lines = (replace(line, transcript=own, accepted=True) for line, own in zip(found, texts, strict=True) if own)
        if truth := true_page(replace(page, lines=tuple(lines)), folder):
            yield truth


def align_to_text(readings: Sequence[str], text: str) -> list[str | None]:
    """For each reading, what the page's text says there, or None where the two do not agree."""
    lines = [line for raw in text.splitlines() if (line := model_spelling(raw))]
    words = " ".join(lines).split()
    return [_true_text(reading, lines, words) if len(reading) >= _SHORTEST else None for reading in readings]


def _true_text(reading: str, lines: list[str], words: list[str]) -> str | None:
    def distance(candidate: str) -> float:
        return Levenshtein.normalized_distance(reading.lower(), candidate.lower())

    size = len(reading.split())
    sizes = range(max(size - 2, 1), size + 3)
    passages = (" ".join(words[start : start + count]) for start in range(len(words)) for count in sizes)
    line, passage = min(lines, key=distance, default=""), min(passages, key=distance, default="")
    # Where the transcriber kept the line breaks, they vouch for the ends, so a poorer reading will do.
    if distance(line) < min(_FURTHEST_FROM_A_LINE, distance(passage) + 0.06) and 0.8 < len(line) / len(reading) < 1.3:
        return line
    read, true = reading.lower().split(), passage.lower().split()
    ends_agree = true and all(Levenshtein.normalized_distance(read[end], true[end]) <= 0.4 for end in (0, -1))
    return passage if ends_agree and distance(passage) < _FURTHEST_FROM_A_PASSAGE else None
