"""CSV, a row a line, that a spreadsheet opens with its accents and without running anything."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from htrdesk.domain.page import Page
from htrdesk.domain.text import clean
from htrdesk.domain.words import words
from htrdesk.export.options import ExportOptions

_HEADINGS = ("document", "scan", "page", "label", "line", "writer", "text", "status", "words_to_check")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def write_csv(pages: Iterable[Page], options: ExportOptions) -> bytes:
    return csv_file(_rows(pages))


def _rows(pages: Iterable[Page]) -> Iterator[Sequence[object]]:
    yield _HEADINGS
    for page_number, page in enumerate(pages, 1):
        for number, line in enumerate(page.lines or (), 1):
            status = "accepted" if line.accepted else "read" if line.transcript is None else "edited"
            where = page.document.title, page.scan.name, page_number, page.label, number
            yield *where, line.writer or page.writer, line.text, status, sum(word.doubtful for word in words(line))


def csv_file(rows: Iterable[Sequence[object]]) -> bytes:
    buffer = io.StringIO()
    table = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    table.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return buffer.getvalue().encode("utf-8-sig")  # Without the byte-order mark Excel assumes a legacy encoding.


def _as_text(cell: str) -> str:
    text = clean(cell)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
