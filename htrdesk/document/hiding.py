"""Which of a line's words lie in a hidden part of its page, and the line without them."""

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
    """Those with a quarter or more of their length in a hidden part.

    Without a reading that resembles the text, nobody knows where each word stands, so one hidden word hides all.
    """
    if not hidden or not (all_words := words(line)):
        return []
    track, places = Track(line.baseline), edges(line.text, line.reading)
    body = -track.reach(line.outline)[0] * np.array([[0.1], [0.4]])

    def covered(start: float, end: float, samples: int) -> float:
        xs, ys = track.to_page(np.linspace(start, end, samples), body)
        inside = [(xs >= left) & (xs <= right) & (ys >= top) & (ys <= bottom) for left, top, right, bottom in hidden]
        return float(np.any(inside, axis=(0, 1)).mean())

    placed = sum(map(bool, read_characters(line.text, line.reading)))
    if not line.reading or line.reading.imported or 2 * placed < len(line.text):
        return all_words if covered(0, 1, _SAMPLES * len(all_words)) else []
    return [word for word in all_words if covered(places[word.start], places[word.end], _SAMPLES) >= _HIDDEN_SHARE]


def without_hidden_words(line: Line, hidden: Sequence[Box]) -> Line | None:
    """Each becomes a gap. None if no word is left."""
    gone = hidden_words(line, hidden)
    if gone and len(gone) == len(words(line)):
        return None
    for word in reversed(gone):
        marks = tuple(mark for mark in line.marks if mark.end <= word.start or mark.start >= word.end)
        edited = spliced(replace(line, marks=marks), word.start, word.end, GAP)
        if line.transcript is None and line.reading:
            characters = list(line.reading.characters)
            blank = characters[word.start]._replace(standard=None, context=None, doubtful=False, looks_struck=False)
            characters[word.start : word.end] = [blank._replace(text=each) for each in GAP]
            edited = replace(edited, transcript=None, reading=replace(line.reading, characters=tuple(characters)))
        line = replace(edited, teaches=False)
    return line
