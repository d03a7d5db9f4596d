"""Writing above a line is a line of its own on the page, and goes in at its caret in the text."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from htrdesk.document.geometry import Point, Track
from htrdesk.document.line_edits import spliced
from htrdesk.document.page import Line
from htrdesk.document.reading import Character, Reading, Source
from htrdesk.document.spans import Mark, Span
from htrdesk.document.words import edges, read_characters, words

_SAME_WORDS = 75  # Percent.
_NEAR_THE_CARET = 8  # Characters.


def host_of(insertion: Line, lines: Iterable[Line]) -> Line | None:
    """The line that its caret stands on."""

    def distance(line: Line) -> float:
        track = Track(line.baseline)
        (place,), (depth,) = track.locate((insertion.caret or (0, 0),))
        return abs(depth) / track.reach(line.outline)[0] if -0.05 < place < 1.05 else 1

    near = (line for line in lines if insertion.caret and not line.caret and distance(line) < 0.6)
    return min(near, key=distance, default=None)


def caret_offset(insertion: Line, host: Line) -> int:
    """The end of the word that it follows, or 0."""
    (place,), _ = Track(host.baseline).locate((insertion.caret or (0, 0),))
    places = edges(host.text, host.reading)
    return min([0, *(word.end for word in words(host))], key=lambda offset: abs(places[offset] - place))


def caret_below(line: Line, lines: Iterable[Line]) -> Point | None:
    """Under its start, on the nearest line that it stands over."""
    carets = []
    for other in (each for each in lines if each.id != line.id and not each.caret):
        places, depths = Track(other.baseline).locate(line.baseline)
        if -0.05 < places.mean() < 1.05 and depths.mean() < 0:
            carets.append((-depths.mean(), Track(other.baseline).path([min(max(places[0], 0), 1)], 0)[0]))
    return min(carets)[1] if carets else None


def caret_moved(insertion: Line, lines: Iterable[Line], step: int) -> Point | None:
    if (host := host_of(insertion, lines)) is None:
        return None
    stops = [0, *(word.end for word in words(host))]
    offset = stops[min(max(stops.index(caret_offset(insertion, host)) + step, 0), len(stops) - 1)]
    return Track(host.baseline).path([edges(host.text, host.reading)[offset]], 0)[0]


def with_insertions(lines: Sequence[Line]) -> list[Line]:
    """One whose line is not there stays by itself."""
    merged = dict(enumerate(lines))
    for index, insertion in enumerate(lines):
        if insertion.caret and (host := host_of(insertion, lines)):
            place = next(at for at, line in enumerate(lines) if line is host)
            if insertion.text and not _is_typed_in(insertion, host):
                merged[place] = _inserted(insertion, merged[place])
            del merged[index]
    return list(merged.values())


def _is_typed_in(insertion: Line, host: Line) -> bool:
    """A person may have put the words into the line, and then they must not come twice."""
    if host.transcript is None:
        return False
    read = read_characters(host.text, host.reading)
    near, wanted = caret_offset(insertion, host), insertion.text.casefold()
    own = [
        word.text.casefold()
        for word in words(host)
        if 2 * sum(map(bool, read[word.start : word.end])) <= len(word.text)
        and word.start - len(wanted) - _NEAR_THE_CARET < near < word.end + len(wanted) + _NEAR_THE_CARET
    ]
    runs = (" ".join(own[start:end]) for start in range(len(own)) for end in range(start + 1, len(own) + 1))
    return any(fuzz.ratio(wanted, run) >= _SAME_WORDS for run in runs)


def _inserted(insertion: Line, host: Line) -> Line:
    offset = caret_offset(insertion, host)
    before, after = " " * bool(offset), " " * bool(host.text and not offset)
    line, start = spliced(host, offset, offset, before + insertion.text + after), offset + len(before)
    own = [Span(0, len(insertion.text), Mark.INSERTED), *insertion.spans]
    spans = sorted([*line.spans, *(replace(span, start=span.start + start, end=span.end + start) for span in own)])
    place = edges(host.text, host.reading)[offset]
    space = Character(" ", 1, Source.STANDARD_ONLY, place)
    known = read_characters(host.text, host.reading)
    added = [each and each._replace(place=place) for each in read_characters(insertion.text, insertion.reading)]
    known[offset:offset] = [*[space] * len(before), *added, *[space] * len(after)]
    reading = replace(host.reading or Reading(), characters=tuple(filter(None, known)))
    typed = host.transcript is not None or insertion.transcript is not None
    return replace(
        line,
        transcript=line.text if typed else None,
        accepted=host.accepted and insertion.accepted,
        spans=tuple(spans),
        reading=reading,
    )
