"""The rows of a CSV or Excel file that a person has saved."""

import csv
import io
import re
import zipfile
from datetime import datetime, time
from itertools import islice
from pathlib import Path

from htrdesk.document.errors import FileError
from htrdesk.formats.text_files import is_zipped, plain_text, read_bytes

_MOST_COLUMNS, _MOST_UNPACKED = 200, 200e6


def read_table(path: Path, most_rows: int) -> list[list[str]]:
    """Without the empty ones."""
    if is_zipped(path):
        rows = sheet_rows(path, most_rows)
    elif (text := plain_text(path)) is None:
        raise FileError(path, "a table must be a CSV or .xlsx file; save it as one of these")
    else:
        try:
            rows = split_rows(text)[1]
        except csv.Error as error:
            raise FileError(path, "a quotation mark in it is not closed, or the file is cut short") from error
    if len(rows) > most_rows:
        raise FileError(path, "it may have up to {} rows; split it", most_rows)
    return rows


def split_rows(text: str) -> tuple[str, list[list[str]]]:
    """With the separator, which is the one that most lines have. Raises csv.Error."""
    lines = [line for line in io.StringIO(text.replace("\0", ""), newline=None) if not line.startswith("sep=")]
    mark = max("\t;," if re.search("[\t;]", text) else ",", key=lambda each: sum(each in own for own in lines[:50]))
    rows = csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True)
    return mark, [row for row in rows if any(map(str.strip, row))]


def sheet_rows(path: Path, most_rows: int) -> list[list[str]]:
    """Of the first sheet. It stops soon after the most that are wanted."""
    from openpyxl import load_workbook

    try:
        content = io.BytesIO(read_bytes(path))
        if sum(each.file_size for each in zipfile.ZipFile(content).infolist()) > _MOST_UNPACKED:
            raise FileError(path, "it may have up to {} rows; split it", most_rows)
        sheet = load_workbook(content, read_only=True, data_only=True).worksheets[0]
        sheet.reset_dimensions()  # Some programs state a wrong size.
        rows = (row[:_MOST_COLUMNS] for row in islice(sheet.iter_rows(values_only=True), 20 * most_rows))
        return list(islice(([_as_typed(each) for each in row] for row in rows if any(row)), most_rows + 1))
    except (zipfile.BadZipFile, LookupError, ValueError, OSError, SyntaxError) as error:
        raise FileError(path, "this is not an Excel file, or it is damaged") from error


def _as_typed(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else str(value)
