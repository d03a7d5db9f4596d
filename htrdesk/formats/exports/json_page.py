"""One page as JSON, with all that is known of each character, in pixels of the upright scan."""

import json
from collections.abc import Iterable
from functools import partial
from itertools import zip_longest
from typing import Any

from htrdesk.document.geometry import Polyline, bounds, turned, turned_size
from htrdesk.document.page import Line, Page
from htrdesk.document.reading import Character, Guess
from htrdesk.document.region import Region
from htrdesk.document.spans import spans_to_json
from htrdesk.document.text import clean
from htrdesk.document.words import span_outlines, unchecked_characters, words
from htrdesk.formats.exports.options import ExportOptions


def write_json(pages: Iterable[Page], options: ExportOptions) -> bytes:
    (page,) = pages
    turns = page.turns or 0
    width, height = turned_size(page.size, turns)
    upright, regions = partial(turned, turns=turns, size=page.size), {region.id: region for region in page.regions}
    content = {
        "scan": clean(page.scan.name),
        "width": round(width),
        "height": round(height),
        "turned": 90 * turns,
        "label": page.label,
        "status": page.status,
        "note": page.note,
        "regions": [_region(region.moved(upright)) for region in page.regions],
        "lines": [_line(line.moved(upright), regions[line.region]) for line in page.lines or ()],
        "unread": [{"outline": _points(upright(each.outline))} for each in page.unread],
    }
    return json.dumps(content, ensure_ascii=False).encode()


def _region(region: Region) -> dict[str, Any]:
    described = {"id": region.id, "content": region.content, "kind": region.kind, "parent": region.parent or None}
    return described | {"outline": _points(region.outline), "cell": _cell(region)}


def _cell(region: Region) -> dict[str, Any] | None:
    return {"table": region.parent} | vars(region.cell) if region.cell else None


def _line(line: Line, region: Region) -> dict[str, Any]:
    outlines = span_outlines(line, [(offset, offset + 1) for offset in range(len(line.text))])
    return {
        "id": line.id,
        "baseline": _points(line.baseline),
        "outline": _points(line.outline),
        "region": region.id,
        "cell": _cell(region),
        "kind": line.kind,
        "production": line.production or "handwritten",
        "text": line.text,
        "origin": line.origin,
        "typed": line.transcript is not None,
        "accepted": line.accepted,
        "marks": [(span.start, span.end, span.kind) for span in line.spans if span.is_mark],
        "tags": spans_to_json(span for span in line.spans if not span.is_mark),
        "model_version": (line.reading and line.reading.version) or None,
        "characters": list(map(_character, line.text, unchecked_characters(line), outlines)),
        "words": [
            {"text": word.text, "doubtful": word.doubtful, "choices": list(choices or ())}
            for word, choices in zip_longest(words(line), line.choices)
        ],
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
