"""What PAGE and ALTO have no field for, as JSON that both carry, so that export then import loses nothing.

Reading a damaged note raises ValueError, TypeError or LookupError. Notes with no `version` are those of htrdesk 0.1.
"""

import json
from dataclasses import asdict, replace
from typing import Any

from htrdesk.document.collection import ESSENTIAL_FIELDS, ITEM, Document
from htrdesk.document.page import Line, Page, PageStatus
from htrdesk.document.reading import Reading
from htrdesk.document.region import GROUP, TABLE, TEXT, Cell, Region
from htrdesk.document.rewriting import after_rewrite
from htrdesk.document.spans import spans_from_json, spans_to_json
from htrdesk.document.text import clean

NOTE_NAME = "htrdesk"
ACCEPTED = "accepted by a person"
"""The comment on a PAGE line's text, which outlasts a program that drops the notes."""
_VERSION = 1


def line_note(line: Line) -> str:
    corrected = line.accepted and line.reading and line.reading.text != line.text
    note = {name: getattr(line, name) for name in ("id", "transcript", "accepted", "teaches", "writer")}
    note |= {
        name: value
        for name in ("typed_elsewhere", "from_transcript", "checked_by", "checked_at", "production", "caret")
        if (value := getattr(line, name))
    }
    reading = line.reading.to_json() if line.reading and not corrected else None
    return _written(note | {"spans": spans_to_json(line.spans), "reading": reading})


def with_line_note(line: Line, text: str) -> Line:
    note = json.loads(text)
    noted = replace(
        line,
        id=clean(note["id"]),
        transcript=None if note["transcript"] is None else clean(note["transcript"]),
        accepted=bool(note["accepted"]),
        spans=spans_from_json(note["spans" if "version" in note else "marks"]),
        reading=Reading.from_json(note["reading"]) if note["reading"] else None,
        teaches=bool(note["teaches"]),
        writer=clean(note["writer"]),
        typed_elsewhere=bool(note.get("typed_elsewhere")),
        from_transcript=bool(note.get("from_transcript")),
        checked_by=clean(note.get("checked_by", "")),
        checked_at=float(note.get("checked_at", 0)) or None,
        production=clean(note.get("production", line.production)),
        caret=(float(note["caret"][0]), float(note["caret"][1])) if note.get("caret") else None,
    )
    if clean(noted.text).split() == line.text.split():
        return noted
    # The text was changed in another program. Editors leave our confidence in place, so that proves nothing.
    changed = replace(
        noted, transcript=line.text or None, accepted=bool(line.text), typed_elsewhere=True, from_transcript=False
    )
    return replace(changed, spans=after_rewrite(noted.spans, noted.text, line.text), checked_by="", checked_at=None)


def region_note(region: Region) -> str | None:
    """For ALTO, which has no cells and only two kinds of picture."""
    if region.cell or region.content not in (TEXT, TABLE, GROUP, "Image", "Separator"):
        return _written({"content": region.content, "cell": region.cell and vars(region.cell)})
    return None


def with_region_note(region: Region, text: str | None) -> Region:
    if text is None:
        return region
    note = json.loads(text)
    if not (content := str(note["content"])).isalpha():
        raise ValueError(content)
    cell = note["cell"] and Cell(**{name: max(int(value), 0) for name, value in dict(note["cell"]).items()})
    return replace(region, content=content, cell=cell)


def page_note(page: Page) -> str:
    fields = {name: getattr(page, name) for name in ("label", "writer", "turns", "area", "status")}
    return _written(fields | {"document": asdict(page.document)})


def with_page_note(page: Page, text: str) -> Page:
    note = json.loads(text)
    left, top, right, bottom = map(float, note["area"] or page.box)
    return replace(
        page,
        label=clean(note["label"]),
        writer=clean(note["writer"]),
        turns=int(note["turns"] or 0) % 4,
        area=(left, top, right, bottom) if note["area"] and right > left and bottom > top else None,
        status=PageStatus(note.get("status", page.status)),
        document=_document(dict(note["document"])),
    )


def _document(note: dict[str, Any]) -> Document:
    title, reference, date, creator = (clean(note[name]) for name in ESSENTIAL_FIELDS)
    fields = tuple((clean(name), clean(value)) for name, value in note.get("fields", ()))
    parent = _document(dict(note["parent"])) if note.get("parent") else None
    return Document(
        title,
        reference,
        date,
        creator,
        fields,
        clean(note.get("level", ITEM)),
        parent,
        bool(note.get("leaves_out_print")),
    )


def _written(note: dict[str, Any]) -> str:
    return json.dumps({"version": _VERSION} | note, separators=(",", ":"))
