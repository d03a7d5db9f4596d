"""Which of a line's words lie in a hidden part of its page, and the line without them."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from htrdesk.document.geometry import Box, Track
from htrdesk.document.line_edits import spliced
from htrdesk.document.page import Line
from htrdesk.document.words import Word, edges, read_characters, words

GAP = "[…]"
_SAMPLES = 9
_HIDDEN_SHARE = 0.25


def hidden_words(line: Line, hidden: Sequence[Box]) -> list[Word]:
    """Those with a quarter or more of their length in a hidden part, and those that were so before an edit.

    Without a reading that resembles the text, nobody knows where each word stands, so one hidden word hides all.
    """
    if not hidden or not (all_words := words(line)):
        return []
    placed = placed_hidden_words(line, hidden)
    if placed is None:
        return all_words
    return [word for word in all_words if word in placed or _bare(word.text) in line.once_hidden]


def placed_hidden_words(line: Line, hidden: Sequence[Box]) -> list[Word] | None:
    """None if some are hidden, but it is not known which."""
    reading = line.reading if line.is_to_be_read else line.placing
    track, places = Track(line.baseline), edges(line.text, reading)
    body = -track.reach(line.outline)[0] * np.array([[0.1], [0.4]])

    def covered(start: float, end: float, samples: int) -> float:
        xs, ys = track.to_page(np.linspace(start, end, samples), body)
        inside = [(xs >= left) & (xs <= right) & (ys >= top) & (ys <= bottom) for left, top, right, bottom in hidden]
        return float(np.any(inside, axis=(0, 1)).mean())

    if 2 * sum(map(bool, read_characters(line.text, reading))) < len(line.text):
        return None if covered(0, 1, 2 * len(line.text) + _SAMPLES) else []
    return [word for word in words(line) if covered(places[word.start], places[word.end], _SAMPLES) >= _HIDDEN_SHARE]


def to_keep_hidden(line: Line, hidden: Sequence[Box]) -> tuple[str, ...]:
    """Its `once_hidden` for after an edit, which may move a word away from its ink."""
    placed = placed_hidden_words(line, hidden) if hidden else None
    return tuple(sorted({*line.once_hidden, *filter(None, (_bare(word.text) for word in placed or ()))}))


def without_hidden_words(line: Line, hidden: Sequence[Box]) -> Line:
    """Each run of them becomes a gap."""
    gaps: list[list[int]] = []
    for word in hidden_words(line, hidden):
        if gaps and not line.text[gaps[-1][1] : word.start].strip():
            gaps[-1][1] = word.end
        else:
            gaps.append([word.start, word.end])
    for start, end in reversed(gaps):
        spans = tuple(span for span in line.spans if span.end <= start or span.start >= end)
        edited = spliced(replace(line, spans=spans), start, end, GAP)
        if line.transcript is None and line.reading:
            characters = list(line.reading.characters)
            blank = characters[start]._replace(
                standard=None, context=None, doubtful=False, looks_struck=False, struck=False
            )
            characters[start:end] = [blank._replace(text=each) for each in GAP]
            edited = replace(edited, transcript=None, reading=replace(line.reading, characters=tuple(characters)))
        line = replace(edited, teaches=False)
    return line


def _bare(word: str) -> str:
    return re.sub(r"^\W+|\W+$", "", word).casefold()
