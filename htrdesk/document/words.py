"""Tie a line's present text, typed or not, to the models' characters and to the ink."""

import re
from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import Levenshtein

from htrdesk.document.geometry import Polyline, Track
from htrdesk.document.page import Line
from htrdesk.document.reading import Character, Reading
from htrdesk.document.spans import Mark


@dataclass(frozen=True)
class Word:
    start: int
    end: int
    text: str
    confidence: float
    doubtful: bool


def read_characters(text: str, reading: Reading | None) -> list[Character | None]:
    """For each character of the text, the models' own, or None where a person has changed it."""
    found: list[Character | None] = [None] * len(text)
    if reading:
        for block in Levenshtein.opcodes(reading.text, text).as_matching_blocks():
            found[block.b : block.b + block.size] = reading.characters[block.a : block.a + block.size]
    return found


def unchecked_characters(line: Line) -> list[Character | None]:
    """As `read_characters`, but nothing in an accepted line is the models' any more."""
    characters = read_characters(line.text, None if line.accepted else line.reading)
    if line.transcript is not None and line.reading and line.reading.spans:
        struck = {at for span in line.spans if span.kind == Mark.STRUCK_OUT for at in range(span.start, span.end)}
        for at in (at for at, each in enumerate(characters) if each and each.struck and at not in struck):
            characters[at] = (kept := characters[at]) and kept._replace(
                struck=False, looks_struck=False, doubtful=False
            )
    return characters


def words(line: Line) -> list[Word]:
    """A word that a person has changed is theirs, and no longer doubtful."""
    characters = unchecked_characters(line)
    found = []
    for match in re.finditer(r"\S+", line.text):
        own = characters[match.start() : match.end()]
        with_space = characters[match.start() : match.end() + 1]
        doubtful = all(own) and any(each.doubtful for each in with_space if each)
        confidence = min((each.confidence for each in own if each), default=1.0)
        found.append(Word(match.start(), match.end(), match[0], confidence, doubtful))
    return found


def word_at(line: Line, offset: int) -> Word | None:
    return next((word for word in words(line) if word.start <= offset <= word.end), None)


def edges(text: str, reading: Reading | None) -> list[float]:
    """Character i lies between places i and i + 1 along the baseline. Typed ones share out the room left."""
    known = [(offset, each.place) for offset, each in enumerate(read_characters(text, reading)) if each]
    offsets, places = zip((-0.5, 0.0), *known, (len(text) - 0.5, 1.0), strict=True)
    rising = np.maximum.accumulate(np.clip(places, 0, 1))
    return list(np.interp(np.arange(len(text) + 1) - 0.5, offsets, rising).tolist())


def span_outlines(line: Line, spans: list[tuple[int, int]]) -> list[Polyline]:
    """The four corners around the ink of each span of the text, clockwise from top left."""
    track = Track(line.baseline)
    above, below = track.reach(line.outline)
    places = np.array(edges(line.text, line.reading))[np.array(spans, int).reshape(-1, 2)[:, [0, 1, 1, 0]]]
    xs, ys = (each.tolist() for each in track.to_page(places, [-above, -above, below, below]))
    return [tuple(zip(*each, strict=True)) for each in zip(xs, ys, strict=True)]


def placed_words(line: Line) -> list[tuple[Word, Polyline]]:
    found = words(line)
    return list(zip(found, span_outlines(line, [(word.start, word.end) for word in found]), strict=True))


def doubts_in(lines: list[Line]) -> list[tuple[int, int, int]]:
    """For each doubtful word: its line's index, its end, and its first doubtful character."""
    found = []
    for index, line in enumerate(lines):
        characters = unchecked_characters(line)
        for word in words(line):
            if word.doubtful:
                first = next(at for at in range(word.start, word.end + 1) if (each := characters[at]) and each.doubtful)
                found.append((index, word.end, first))
    return found
