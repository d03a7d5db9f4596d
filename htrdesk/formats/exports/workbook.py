"""An Excel workbook of one sheet, with a row for each row of the pages' tables."""

from collections.abc import Iterable, Iterator, Sequence

from htrdesk.document.page import Line, Page
from htrdesk.document.tables import lines_by_region, tables_of
from htrdesk.document.text import writable
from htrdesk.document.words import words
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.exports.reading_text import as_plain_text
from htrdesk.formats.exports.sheets import Entry, workbook_file

_REFERENCES = ("Page", "Scan", "Table", "Row")


def write_workbook(pages: Iterable[Page], options: ExportOptions) -> bytes:
    rows = [row for number, page in enumerate(pages, 1) for row in _rows(page, number, options)]
    columns = max(map(len, rows), default=len(_REFERENCES))
    headings = [*_REFERENCES, *(f"Column {number + 1}" for number in range(columns - len(_REFERENCES)))]
    return workbook_file({"Transcription": [list(map(Entry, headings)), *rows]})


def _rows(page: Page, number: int, options: ExportOptions) -> Iterator[list[Entry]]:
    """A page with no table has a row for each line."""

    def entry(lines: Sequence[Line]) -> Entry:
        texts = (writable(as_plain_text(line, options).text) for line in lines)
        doubtful = not page.status.is_finished and any(word.doubtful for line in lines for word in words(line))
        return Entry("\n".join(filter(None, texts)), doubtful)

    def place(table: object, row: int) -> list[Entry]:
        return [Entry(writable(str(each))) for each in (page.label or number, page.scan.name, table, row)]

    tables, lines = tables_of(page), lines_by_region(page.lines or ())
    for index, table in enumerate(tables, 1):
        grid = [[Entry("")] * table.shape[1] for _ in range(table.shape[0])]
        held: dict[tuple[int, int], list[Line]] = {}
        for region, cell in table.cells:
            held.setdefault((cell.row, cell.column), []).extend(lines[region.id])
        for (row, column), own in held.items():
            grid[row][column] = entry(own)
        yield from (place(index, row) + entries for row, entries in enumerate(grid, 1))
    if not tables:
        yield from (place("", row) + [entry([line])] for row, line in enumerate(page.lines or (), 1))
