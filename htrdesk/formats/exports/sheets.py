"""Excel workbooks in which text stays text."""

import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from htrdesk.document.text import writable

_WIDEST_COLUMN = 60


class Entry(NamedTuple):
    value: str | int
    doubtful: bool = False


def workbook_file(sheets: Mapping[str, Sequence[Sequence[Entry]]]) -> bytes:
    """Each sheet's first row is its headings."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    book.properties.creator = None
    at_the_top, bold, tint = Alignment(vertical="top", wrap_text=True), Font(bold=True), PatternFill("solid", "FFE699")
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for column in range(len(rows[0])):
            texts = (text for row in rows if column < len(row) for text in str(row[column].value).split("\n"))
            sheet.column_dimensions[get_column_letter(column + 1)].width = min(max(map(len, texts)) + 2, _WIDEST_COLUMN)
        for number, row in enumerate(rows):
            values = ("\n".join(map(writable, each.split("\n"))) if isinstance(each, str) else each for each, _ in row)
            cells = [WriteOnlyCell(sheet, value) for value in values]
            for cell, entry in zip(cells, row, strict=True):
                cell.alignment = at_the_top
                if isinstance(entry.value, str):
                    # Whatever it looks like, it is neither a formula nor a number, even once it has been edited.
                    cell.data_type, cell.number_format = "s", "@"
                if entry.doubtful:
                    cell.fill = tint
                if not number:
                    cell.font = bold
            sheet.append([cell if entry != Entry("") else None for cell, entry in zip(cells, row, strict=True)])
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()
