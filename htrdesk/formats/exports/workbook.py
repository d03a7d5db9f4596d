"""An Excel workbook of one sheet, with a row for each row of the pages' tables."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from htrdesk.document.page import Line, Page
from htrdesk.document.tables import lines_by_region, tables_of
from htrdesk.document.text import writable
from htrdesk.document.words import words
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.exports.reading_text import as_plain_text

_REFERENCES = ("Page", "Scan", "Table", "Row")
_TINT = PatternFill("solid", fgColor="FFE699")
_WIDEST_COLUMN = 60


class _Entry(NamedTuple):
    text: str
    doubtful: bool = False


def write_workbook(pages: Iterable[Page], options: ExportOptions) -> bytes:
    rows = [row for number, page in enumerate(pages, 1) for row in _rows(page, number, options)]
    columns = max(map(len, rows), default=len(_REFERENCES))
    headings = [*_REFERENCES, *(f"Column {number + 1}" for number in range(columns - len(_REFERENCES)))]
    book = Workbook(write_only=True)
    book.properties.creator = None
    sheet = book.create_sheet("Transcription")
    sheet.freeze_panes = "A2"
    for column, heading in enumerate(headings):
        texts = (text for row in rows if column < len(row) for text in row[column].text.splitlines())
        sheet.column_dimensions[get_column_letter(column + 1)].width = min(
            max(map(len, [heading, *texts])) + 2, _WIDEST_COLUMN
        )
    at_the_top, bold = Alignment(vertical="top", wrap_text=True), Font(bold=True)
    for number, row in enumerate([list(map(_Entry, headings)), *rows]):
        cells = [WriteOnlyCell(sheet, entry.text) if entry.text or entry.doubtful else None for entry in row]
        for cell, entry in zip(cells, row, strict=True):
            if cell:
                # Whatever it looks like, it is neither a formula nor a number, even once it has been edited.
                cell.data_type, cell.number_format, cell.alignment = "s", "@", at_the_top
                if entry.doubtful:
                    cell.fill = _TINT
                if not number:
                    cell.font = bold
        sheet.append(cells)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def _rows(page: Page, number: int, options: ExportOptions) -> Iterator[list[_Entry]]:
    """A page with no table has a row for each line."""

    def entry(lines: Sequence[Line]) -> _Entry:
        texts = (writable(as_plain_text(line, options.show_marks).text) for line in lines)
        doubtful = not page.status.is_finished and any(word.doubtful for line in lines for word in words(line))
        return _Entry("\n".join(filter(None, texts)), doubtful)

    def place(table: object, row: int) -> list[_Entry]:
        return [_Entry(writable(str(each))) for each in (page.label or number, page.scan.name, table, row)]

    tables, lines = tables_of(page), lines_by_region(page.lines or ())
    for index, table in enumerate(tables, 1):
        grid = [[_Entry("")] * table.shape[1] for _ in range(table.shape[0])]
        held: dict[tuple[int, int], list[Line]] = {}
        for region, cell in table.cells:
            held.setdefault((cell.row, cell.column), []).extend(lines[region.id])
        for (row, column), own in held.items():
            grid[row][column] = entry(own)
        yield from (place(index, row) + entries for row, entries in enumerate(grid, 1))
    if not tables:
        yield from (place("", row) + [entry([line])] for row, line in enumerate(page.lines or (), 1))
