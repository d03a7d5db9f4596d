"""CSV, a row a line, that a spreadsheet opens with its accents and without running anything."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from htrdesk.document.page import Page
from htrdesk.document.tables import tables_of
from htrdesk.document.text import clean
from htrdesk.document.words import words
from htrdesk.formats.exports.options import SEPARATORS, ExportOptions
from htrdesk.formats.exports.reading_text import as_plain_text

_HEADINGS = (
    "document",
    "scan",
    "page",
    "label",
    "line",
    "writer",
    "text",
    "status",
    "words_to_check",
    "table",
    "row",
    "column",
)


def write_csv(pages: Iterable[Page], options: ExportOptions) -> bytes:
    return csv_file(_rows(pages, options), options.separator)


def _rows(pages: Iterable[Page], options: ExportOptions) -> Iterator[Sequence[object]]:
    yield _HEADINGS
    for page_number, page in enumerate(pages, 1):
        cells = {
            region.id: (number, cell.row + 1, cell.column + 1)
            for number, table in enumerate(tables_of(page), 1)
            for region, cell in table.cells
        }
        for number, line in enumerate(page.lines or (), 1):
            status = "accepted" if line.accepted else "read" if line.transcript is None else "edited"
            where = page.document.title, page.scan.name, page_number, page.label, number
            text = as_plain_text(line, options).text
            doubts = sum(word.doubtful for word in words(line))
            yield *where, line.writer or page.writer, text, status, doubts, *cells.get(line.region, ("", "", ""))


def csv_file(rows: Iterable[Sequence[object]], separator: str = ",") -> bytes:
    buffer = io.StringIO()
    table = csv.writer(buffer, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    table.writerows([_as_text(cell, separator) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return buffer.getvalue().encode("utf-8-sig")  # Without the byte-order mark Excel assumes a legacy encoding.


def _as_text(cell: str, separator: str) -> str:
    """A spreadsheet that expects another separator ignores the quotes, and starts a new cell at each of its own."""
    others = SEPARATORS.replace(separator, "")
    return re.sub(rf'(^|[{others}])(?="*[-+@＋－＠]|[ "]*[=＝])', r"\1'", clean(cell))
