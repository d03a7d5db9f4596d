"""Edits to one line's text and shape, as new Line records."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from rapidfuzz.distance import Levenshtein

from htrdesk.document.geometry import Polyline, Track, outline_around
from htrdesk.document.page import Line
from htrdesk.document.reading import Character, Guess, Reading, Source
from htrdesk.document.rewriting import after_rewrite
from htrdesk.document.spans import after_edit, after_splice
from htrdesk.document.text import clean
from htrdesk.document.words import edges, read_characters, unchecked_characters


def retyped(line: Line, text: str, cursor: int | None = None) -> Line:
    """With no `cursor`, or after more than a word has been replaced, spans stay on the words that are still there."""
    spans = after_edit(line.spans, line.text, text, cursor)
    if line.spans and (
        cursor is None or len(set(line.text.split()) ^ set(text.split())) > 3 or len(spans) < len(line.spans)
    ):
        spans = after_rewrite(line.spans, line.text, text)
    return replace(line, transcript=text, spans=spans)


def spliced(line: Line, start: int, end: int, text: str) -> Line:
    spans = after_splice(line.spans, start, end - start, len(text))
    return replace(line, transcript=line.text[:start] + text + line.text[end:], spans=spans)


def cleaned(line: Line) -> Line:
    """The transcript in the form that is stored, with its marks still on the same characters."""
    if line.transcript is None:
        return line
    text = clean(line.text)

    def offset(old: int) -> int:
        return min(len(clean(line.text[:old] + "|")) - 1, len(text))

    moved = ((span, replace(span, start=offset(span.start), end=offset(span.end))) for span in line.spans)
    spans = sorted(new for old, new in moved if new.start < new.end or old.start == old.end)
    return replace(line, transcript=text, spans=tuple(spans))


def alternative_near(line: Line, cursor: int) -> tuple[int, Guess] | None:
    """The other reading of the character after the cursor, or else the nearest one in the same word."""
    start = line.text.rfind(" ", 0, cursor) + 1
    end = line.text.find(" ", cursor) + 1 or len(line.text)
    characters = unchecked_characters(line)
    for offset in sorted(range(start, end), key=lambda offset: abs(offset + 0.25 - cursor)):
        if (character := characters[offset]) and (alternative := character.alternative):
            return offset, alternative
    return None


def resized(line: Line, start: float, end: float, above: float, below: float) -> Line:
    """The line between two places along it, which may lie beyond its ends."""
    track = Track(line.baseline)
    inner = [place for place in track.locate(line.baseline)[0][1:-1] if start < place < end]
    baseline = track.path([start, *inner, end], 0)
    return replace(line, baseline=baseline, outline=outline_around(baseline, above, below))


def last_fix(read: str, typed: str) -> tuple[str, str] | None:
    """The last word that was changed for one other."""
    old, new = read.split(), typed.split()
    fixes = [(old[step.src_pos], new[step.dest_pos]) for step in Levenshtein.editops(old, new) if step.tag == "replace"]
    return fixes[-1] if fixes else None


def part_around(line: Line, start: int, end: int) -> Line:
    """The part of its shape that has the characters between these offsets."""
    places = edges(line.text, line.reading)
    left, right = (places[min(max(offset, 0), len(line.text))] for offset in (start, end))
    return resized(line, left, max(right, left + 0.01), *Track(line.baseline).reach(line.outline))


def vouched_for(line: Line, start: int, end: int) -> Line:
    """A person has said that a word is right. The line is theirs from then on, or a new reading would undo that."""
    own = read_characters(line.text, line.reading)[start : end + 1]
    characters = (
        each._replace(doubtful=False) if each in own else each for each in (line.reading or Reading()).characters
    )
    return replace(
        line, transcript=line.text, reading=line.reading and replace(line.reading, characters=tuple(characters))
    )


def split(line: Line, offset: int) -> tuple[Line, Line]:
    """At a character of its text. A person's or another program's text is shared out; our reading is made anew."""
    place = float(np.clip(edges(line.text, line.reading)[offset], 0.02, 0.98)) if line.text else 0.5
    reach = Track(line.baseline).reach(line.outline)
    left, right = resized(line, 0, place, *reach), resized(line, place, 1, *reach)
    if line.is_to_be_read:
        return left, right
    kept = tuple(span for span in line.spans if span.start < offset or span.end > offset)
    left, right = spliced(left, offset, len(line.text), ""), spliced(replace(right, spans=kept), 0, offset, "")
    left, right = cleaned(left), cleaned(replace(right, carried=None))
    if line.transcript is None and line.reading:
        first, second = _imported(line.reading.characters[:offset]), _imported(line.reading.characters[offset:])
        return replace(left, transcript=None, reading=first), replace(right, transcript=None, reading=second)
    return replace(left, reading=None), replace(right, reading=None)


def joined(first: Line, second: Line) -> Line:
    track = Track(first.baseline)
    points: Polyline = first.baseline + second.baseline
    baseline = tuple(points[index] for index in np.argsort(track.locate(points)[0]))
    above, below = map(max, track.reach(first.outline), Track(second.baseline).reach(second.outline))
    line = replace(first, baseline=baseline, outline=outline_around(baseline, above, below))
    if first.is_to_be_read and second.is_to_be_read:
        return line
    tail = spliced(second, 0, 0, first.text + " ")
    gaps = tuple(
        replace(span, start=len(first.text) + 1, end=len(first.text) + 1) for span in tail.spans if not span.end
    )
    spans = first.spans + gaps + tuple(span for span in tail.spans if span.end)
    line = replace(line, accepted=first.accepted and second.accepted, teaches=first.teaches and second.teaches)
    line = cleaned(replace(line, transcript=tail.text, spans=spans, reading=None))
    if first.transcript is None and second.transcript is None:
        read = [each.reading.characters if each.reading else () for each in (first, second)]
        return replace(
            line, transcript=None, reading=_imported([*read[0], Character(" ", 1, Source.IMPORTED, 0), *read[1]])
        )
    return line


def _imported(characters: Sequence[Character]) -> Reading:
    text = "".join(each.text for each in characters)
    kept = characters[len(text) - len(text.lstrip()) : len(text.rstrip())]
    return Reading.of_another_program(text.strip(), [each.confidence for each in kept])
