"""One page as JSON, with all that is known of each character, in pixels of the upright scan."""

import json
from collections.abc import Iterable
from typing import Any

from htrdesk.document.geometry import Polyline, bounds, turned, turned_size
from htrdesk.document.page import Line, Page
from htrdesk.document.reading import Character, Guess
from htrdesk.document.spans import marks_to_rows
from htrdesk.document.text import clean
from htrdesk.document.words import span_outlines, unchecked_characters
from htrdesk.formats.exports.options import ExportOptions


def write_json(pages: Iterable[Page], options: ExportOptions) -> bytes:
    (page,) = pages
    turns = page.turns or 0
    width, height = turned_size(page.size, turns)
    content = {
        "scan": clean(page.scan.name),
        "width": round(width),
        "height": round(height),
        "turned": 90 * turns,
        "lines": [_line(line.moved(lambda path: turned(path, turns, page.size))) for line in page.lines or ()],
    }
    return json.dumps(content, ensure_ascii=False).encode()


def _line(line: Line) -> dict[str, Any]:
    outlines = span_outlines(line, [(offset, offset + 1) for offset in range(len(line.text))])
    return {
        "id": line.id,
        "baseline": _points(line.baseline),
        "outline": _points(line.outline),
        "text": line.text,
        "typed": line.transcript is not None,
        "accepted": line.accepted,
        "marks": marks_to_rows(line.marks),
        "model_version": line.reading and line.reading.model_version,
        "characters": list(map(_character, line.text, unchecked_characters(line), outlines)),
    }


def _character(text: str, read: Character | None, outline: Polyline) -> dict[str, Any]:
    return {
        "text": text,
        "confidence": round(read.confidence, 3) if read else 1.0,
        "source": read.source if read else "typed",
        "doubtful": bool(read and read.doubtful),
        "looks_struck": bool(read and read.looks_struck),
        "box": [round(edge) for edge in bounds(outline)],
        "standard": _guess(read.standard if read else None),
        "context": _guess(read.context if read else None),
    }


def _guess(guess: Guess | None) -> dict[str, Any] | None:
    return None if guess is None else {"text": guess.text, "confidence": round(guess.confidence, 3)}


def _points(path: Polyline) -> list[list[int]]:
    return [[round(x), round(y)] for x, y in path]
