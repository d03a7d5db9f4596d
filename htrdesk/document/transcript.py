"""Place the words of a transcript that has no coordinates on a page's lines, by their likeness to the readings."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from htrdesk.document.insertions import host_of
from htrdesk.document.line_edits import retyped
from htrdesk.document.matching import folded
from htrdesk.document.page import Line, Origin
from htrdesk.document.spans import without_struck
from htrdesk.document.text import HYPHENS, clean
from htrdesk.document.word_runs import Run, at_both_ends, claim_plain_runs, in_order, take

_NOTE = re.compile(r"\[[^\[\]]{0,120}\]|⟦[^⟦⟧]{0,120}⟧")  # A longer passage may be the ink's own.
_QUERIED = re.compile(r"\[([^\[\]\n?]{1,40})\?\]")
_LINE_NUMBER = re.compile(r"^\(?(\d{1,4})[.):]?\s+")
_WORD = re.compile(rf"(?:{_NOTE.pattern}|\S)+")
# In wrong characters: the worth of ending at a line break, and at a capital or a stop.
_AT_A_BREAK, _AT_A_PAUSE = 2.0, 0.2
_SURE, _BY_ITSELF, _BY_CHANCE, _IN_ITS_TURN = 0.72, 0.62, 0.5, 0.35  # Likenesses between a reading and a text.
_LEAST_OF_A_PAGE, _FEWEST_AT_AN_END = 0.25, 50  # Of its characters.
_PLAIN_INK = 0.995
_MOST_WORDS_A_LINE = 40


class Transcript:
    """An editor's notes, in square brackets, are left out unless the ink has their words."""

    def __init__(self, text: str) -> None:
        self._text = text = _tidied(text)
        found = [(match.span(), word) for match in _WORD.finditer(text) if (word := _NOTE.sub("", match[0]))]
        self._spans, self._words = [span for span, _ in found], [folded(word) for _, word in found]
        self._breaks = np.array([True, *("\n" in text[a[1] : b[0]] for a, b in pairwise(self._spans)), True])
        pauses = (
            text[b[0]].isupper() + (not text[a[1] - 1].isalnum()) - (not text[b[0]].isalnum())
            for a, b in pairwise(self._spans)
        )
        self._pauses = np.array([1, *pauses, 1])

    def placed(self, lines: Sequence[Line]) -> list[Line]:
        """Sure lines are accepted, and others that it has get a draft. A person's text stays."""
        given, lines = lines, [_as_it_was_read(line) for line in lines]
        passage = self._passage([folded(line.text) for line in lines])
        read = [self._as_it_would_be_typed(line, passage) for line in lines]
        runs = self._runs(read, passage)
        texts = {row: self._text_of(run, read[row]) for row, run in runs.items()}
        _part_words(texts, runs, read)
        likeness = {row: Levenshtein.normalized_similarity(read[row], folded(text)) for row, text in texts.items()}
        if not self._is_for_the_page({row: run for row, run in runs.items() if likeness[row] > _BY_ITSELF}, read):
            return list(given)
        hosts = [host_of(line, lines) for line in lines if line.caret]
        starts, ends = ({run[side] for run in runs.values()} for side in (0, 1))
        placed = list(given)
        for row, run in runs.items():
            joined = run.start in ends or run.end in starts
            if lines[row].transcript is None and likeness[row] > (_IN_ITS_TURN if joined else _BY_ITSELF):
                sure = likeness[row] > _SURE and lines[row] not in hosts and _agrees(lines[row], texts[row])
                line = replace(retyped(lines[row], texts[row]), accepted=sure)
                placed[row] = replace(line, typed_elsewhere=True, from_transcript=True)
        return placed

    def _is_for_the_page(self, fitting: dict[int, Run], read: Sequence[str]) -> bool:
        """Another page's has a few of the same phrases too. But a transcript may start or end part of the way down."""
        characters, runs = sum(len(read[row]) for row in fitting), sorted(fitting.values())
        unbroken = len(runs) > 1 and all(before.end == after.start for before, after in pairwise(runs))
        at_an_end = unbroken and (runs[0].start == 0 or runs[-1].end == len(self._words))
        return characters >= _LEAST_OF_A_PAGE * sum(map(len, read)) or (at_an_end and characters >= _FEWEST_AT_AN_END)

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for place, term in _terms(self._words):
            places[term].append(place)
        return dict(places)

    def _passage(self, read: Sequence[str]) -> range:
        """The words around the stretch that has most of the page's rarer words and phrases."""
        own, votes = " ".join(read).split(), np.zeros(len(self._words) + 1)
        for places in filter(None, map(self._places.get, {term for _, term in _terms(own)})):
            votes[np.array(places) + 1] += 1 / len(places)
        width, total = min(len(own), len(self._words)), votes.cumsum()
        best = int((total[width:] - total[: len(total) - width]).argmax())
        return range(max(best - width - 40, 0), min(best + 2 * width + 40, len(self._words)))

    def _as_it_would_be_typed(self, line: Line, passage: range) -> str:
        """Some transcripts keep what is struck out."""
        whole, standing = (
            " ".join(folded(text).split()) for text in (line.text, without_struck(line.text, line.spans))
        )
        if whole == standing or line.caret:
            return "" if line.caret else whole
        near = " ".join(self._words[passage.start : passage.stop])
        return max(whole, standing, key=lambda text: len(text) * (fuzz.partial_ratio(text, near) / 100 - _BY_ITSELF))

    def _runs(self, read: Sequence[str], passage: range) -> dict[int, Run]:
        """By row: first in the lines' order, and then wherever a line that is left plainly fits."""
        rows = [row for row, text in enumerate(read) if text]
        if not rows or not passage:
            return {}
        gains, lengths = self._gains([read[row] for row in rows], passage), [len(read[row]) for row in rows]
        claim_plain_runs(gains, lengths)
        breaks, pauses = (each[passage.start : passage.stop + 1] for each in (self._breaks, self._pauses))
        runs = in_order(gains := gains + at_both_ends(pauses * _AT_A_PAUSE, gains))
        if runs and np.mean([breaks[run.start] for run in runs.values()]) > 0.6:  # It keeps the lines' ends.
            runs = in_order(gains := gains + at_both_ends((breaks - 0.5) * _AT_A_BREAK, gains))
        for run in runs.values():
            take(gains, run)
        for at in sorted(set(range(len(rows))) - set(runs), key=lambda at: -gains[at].max()):
            if gains[at].max() > max((_BY_ITSELF - _BY_CHANCE) * lengths[at], 1):
                more, start = map(int, np.unravel_index(gains[at].argmax(), gains[at].shape))
                runs[at] = Run(start, start + more + 1)
                take(gains, runs[at])
        return {rows[at]: Run(*(passage.start + end for end in runs[at])) for at in sorted(runs)}

    def _gains(self, read: list[str], passage: range) -> NDArray[np.float32]:
        """By line, words less one, and first word: how much better than by chance that run fits the line."""
        words, longest = self._words[passage.start : passage.stop], 1.5 * max(map(len, read)) + 12
        layers, texts = list[np.ndarray](), words
        while len(layers) < min(_MOST_WORDS_A_LINE, len(words)) and (not layers or min(map(len, texts)) < longest):
            distances = process.cdist(read, texts, scorer=Levenshtein.distance, dtype=np.float32)
            layers.append(np.pad(distances, ((0, 0), (0, len(layers))), constant_values=np.inf))
            texts = [f"{text} {word}" for text, word in zip(texts, words[len(layers) :], strict=False)]
        by_chance = np.array([_BY_CHANCE * len(text) for text in read])
        return np.asarray(by_chance[:, None, None] - np.stack(layers, axis=1), np.float32)

    def _text_of(self, run: Run, read: str) -> str:
        """With the words of those notes, in it or beside it, that bring it nearer to the reading."""
        before = self._spans[run.start - 1][1] if run.start else 0
        after = self._spans[run.end][0] if run.end < len(self._spans) else len(self._text)
        parts = re.split(f"({_NOTE.pattern})", self._text[before:after])
        notes, parts[1::2] = parts[1::2], [""] * (len(parts) // 2)

        def distance() -> int:
            return Levenshtein.distance(read, folded(" ".join("".join(parts).split())))

        for at, note in enumerate(notes):
            without, parts[2 * at + 1] = distance(), note[1:-1]
            if distance() >= without:
                parts[2 * at + 1] = ""
        return " ".join("".join(parts).split())


def drafts_among(lines: Sequence[Line]) -> list[int]:
    """The numbers, from 1, of the lines that have a transcript's words and need a look."""
    return [at for at, line in enumerate(lines, 1) if line.origin == Origin.TRANSCRIPT and not line.accepted]


def _terms(words: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Words and pairs of them, with their places. In a register of set formulas, no word by itself is rare."""
    yield from ((place, word) for place, word in enumerate(words) if len(word) > 2)
    yield from enumerate(map(" ".join, pairwise(words)))


def _tidied(text: str) -> str:
    """Without an edition's line numbers, note numbers, and marks for the ends of lines."""
    rows = [clean(row) for row in text.splitlines()]
    numbers = [int(match[1]) for row in rows if (match := _LINE_NUMBER.match(row))]
    steps = [after - before for before, after in pairwise(numbers)]
    if len(steps) > 2 and any(
        steps.count(step) > 0.7 * len(steps) and step * len(steps) > 0.4 * sum(map(bool, rows)) for step in (1, 5)
    ):
        rows = [_LINE_NUMBER.sub("", row) for row in rows]
    text = re.sub(r"(?<=[^\W\d]{3})[.,;:]?[¹²³⁰⁴-⁹]+", lambda note: note[0].rstrip("¹²³⁰⁴⁵⁶⁷⁸⁹"), "\n".join(rows))
    for mark in ("|", "/"):
        if 25 * text.count(mark) > len(text.split()):
            text = text.replace(mark, "\n")
    return _QUERIED.sub(r"\1", text)


def _as_it_was_read(line: Line) -> Line:
    """What an earlier transcript gave it, and nobody has touched, gives way to a revised one."""
    if line.origin == Origin.TRANSCRIPT and line.reading:
        return replace(line, transcript=None, accepted=False, spans=line.reading.spans)
    return line


def _part_words(texts: dict[int, str], runs: dict[int, Run], read: Sequence[str]) -> None:
    """A word that the writer broke at a line's end, and the transcript has whole, is broken again."""
    for upper, lower in pairwise(runs):
        if runs[upper].end != runs[lower].start or texts[upper].endswith(tuple(HYPHENS)):
            continue
        hyphen = read[upper][-1] * (read[upper][-1] in "-=")
        both, seam = f"{texts[upper]} {texts[lower]}", len(texts[upper])
        near = range(both.rfind(" ", 0, seam) + 3, (both + " ").index(" ", seam + 1) - 1)
        cuts = [(both[:at] + hyphen, both[at:]) for at in near if both[at - 1 : at + 1].replace("-", "x").isalpha()]

        def cost(cut: tuple[str, str], pair: tuple[str, str] = (read[upper], read[lower])) -> int:
            return sum(map(Levenshtein.distance, map(folded, cut), pair))

        cut = min(cuts, key=cost, default=None)
        if cut and cost(cut) < cost((texts[upper], texts[lower])) - 2:
            texts[upper], texts[lower] = cut


def _agrees(line: Line, text: str) -> bool:
    """The text has no word more or less than the ink, and has not put right a letter that is plain there."""
    characters = line.reading.characters if line.reading else ()
    for step in Levenshtein.opcodes(line.text.lower(), text.lower()):
        own = characters[step.src_start : step.src_end]
        plain = step.tag != "equal" and any(each.confidence > _PLAIN_INK and each.text.isalpha() for each in own)
        at_an_end = step.tag == "insert" and step.src_start in (0, len(line.text))
        stray_word = at_an_end and " " in text[step.dest_start : step.dest_end]  # It may be the next line's.
        own_text = text[step.dest_start : step.dest_end] * (step.tag != "equal")
        # A note's number, or the wreck of a letter in another encoding.
        foreign = re.search(r"[^\w\s.,;:'’\"!?()=-]", own_text) or (step.tag == "insert" and re.search(r"\d", own_text))
        if (
            plain
            or foreign
            or any(
                not each.isascii() and each.isupper() and at and text[at - 1].islower() for at, each in enumerate(text)
            )
            or stray_word
            or (step.tag in ("insert", "delete") and max(len(own), step.dest_end - step.dest_start) > 2)
        ):
            return False
    return not any(each.looks_struck for each in characters)
