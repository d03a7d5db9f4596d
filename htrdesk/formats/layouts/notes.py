"""What PAGE and ALTO have no field for, as JSON that both carry, so that export then import loses nothing."""

import json
from dataclasses import asdict, replace

from htrdesk.document.page import Document, Line, Page
from htrdesk.document.reading import Reading
from htrdesk.document.spans import after_edit, marks_from_rows, marks_to_rows
from htrdesk.document.text import clean

NOTE_NAME = "htrdesk"
ACCEPTED = "accepted by a person"
"""The comment on a PAGE line's text, which outlasts a program that drops the notes."""


def line_note(line: Line) -> str:
    corrected = line.accepted and line.reading and line.reading.text != line.text
    note = {
        "id": line.id,
        "transcript": line.transcript,
        "accepted": line.accepted,
        "marks": marks_to_rows(line.marks),
        "reading": line.reading.to_rows() if line.reading and not corrected else None,
        "teaches": line.teaches,
        "writer": line.writer,
    }
    return json.dumps(note, separators=(",", ":"))


def with_line_note(line: Line, text: str) -> Line:
    """Raises ValueError, TypeError or LookupError on a damaged note."""
    note = json.loads(text)
    noted = replace(
        line,
        id=clean(note["id"]),
        transcript=None if note["transcript"] is None else clean(note["transcript"]),
        accepted=bool(note["accepted"]),
        marks=marks_from_rows(note["marks"]),
        reading=Reading.from_rows(note["reading"]) if note["reading"] else None,
        teaches=bool(note["teaches"]),
        writer=clean(note["writer"]),
        typed_elsewhere=False,
    )
    if clean(noted.text).split() == line.text.split():
        return noted
    # The text was changed in another program. Editors leave our confidence in place, so that proves nothing.
    marks = after_edit(noted.marks, noted.text, line.text)
    return replace(noted, transcript=line.text or None, accepted=bool(line.text), marks=marks, typed_elsewhere=True)


def page_note(page: Page) -> str:
    fields = {name: getattr(page, name) for name in ("label", "writer", "turns", "area")}
    return json.dumps(fields | {"document": asdict(page.document)}, separators=(",", ":"))


def with_page_note(page: Page, text: str) -> Page:
    """Raises ValueError, TypeError or LookupError on a damaged note."""
    note = json.loads(text)
    left, top, right, bottom = map(float, note["area"] or page.box)
    return replace(
        page,
        label=clean(note["label"]),
        writer=clean(note["writer"]),
        turns=int(note["turns"] or 0) % 4,
        area=(left, top, right, bottom) if note["area"] and right > left and bottom > top else None,
        document=Document(**{name: clean(value) for name, value in dict(note["document"]).items()}),
    )
