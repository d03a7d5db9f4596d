"""Class lists, as they are pasted, or as school systems export them."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from htrdesk.document.errors import FileError
from htrdesk.document.matching import folded
from htrdesk.document.text import clean
from htrdesk.formats.table_files import sheet_rows, split_rows
from htrdesk.formats.text_files import is_zipped, plain_text

MOST_ROWS = 500
_WHOSE = "(legal |preferred |(student|pupil|child)('?s'?)? |full |sis |school )?"
_HEADINGS = {
    "first": rf"{_WHOSE}(first ?name|forename|given name|first)|prenom( de l'eleve)?|vorname|rufname",
    "last": rf"{_WHOSE}(last ?name|surname|family name|last)|nom de famille|nachname|familienname",
    "name": rf"{_WHOSE}names?|students?|pupils?|(sur|last |fore|first )name,? (sur|last |fore|first )name|"
    "nom( et prenom| prenom| de l'eleve)?|eleves?|schuler(in)?",
    "id": rf"{_WHOSE}(id|number)|upn|admission (no|number)|ine|identifiant|matricule|schuler-?(id|nr)",
}
_NO_NAME = re.compile(r"(?i)(fe)?male|boy|girl|gar[cç]on|fille|masculin|f[ée]minin|m[aä]nnlich|weiblich|yes|no")
_FOOT = re.compile(r"(?i)(total|count|number of|effectif|anzahl|gesamt|summe)\b.*")
_CLASS_AFTER, _COUNT_AFTER = re.compile(r" \d{1,2}[A-Za-z]{1,2}$"), re.compile(r" (\d)$")
_NUMBERING = re.compile(r"^(\d{1,3}[.)]?|[-•*])\s+")
_NAME = re.compile(r"[^\W\d_][^\d@:/]*( \(\d+\))?")


class Entry(NamedTuple):
    name: str
    number: str = ""
    """The school's own for this pupil."""


def read_class_list(path: Path) -> list[Entry]:
    if is_zipped(path):
        rows = sheet_rows(path, MOST_ROWS)
    elif (text := plain_text(path)) is None:
        raise FileError(path, "a class list must be a CSV, text or .xlsx file; save it as one of these")
    else:
        rows = _text_rows(text)
    if len(rows) > MOST_ROWS:
        raise FileError(path, "a class list may have up to {} rows; export one class at a time", MOST_ROWS)
    if not (entries := _entries(rows)):
        raise FileError(path, "no names were found in it")
    return entries


def parse_class_list(text: str) -> list[Entry]:
    return _entries(_text_rows(text))


def _text_rows(text: str) -> list[list[str]]:
    """A lone comma in each row with no headings is that of `Surname, First name`."""
    try:
        mark, rows = split_rows(text)
    except csv.Error:  # While it is being typed, a quotation mark may be open.
        mark, rows = split_rows(text.replace('"', ""))
    if len(rows) == 1 and len(rows[0]) > 2 and all(map(_NAME.fullmatch, rows[0])) and not _columns(rows[0]):
        return [[name] for name in rows[0]]  # All the names on one line.
    if (
        mark == ","
        and not any(map(_columns, rows))
        and all(all(map(_NAME.fullmatch, row[1:])) and len(row) < 3 for row in rows)
    ):
        return [[", ".join(row)] for row in rows]
    return rows


def _columns(row: Sequence[str]) -> dict[str, int]:
    """By meaning, if it is a row of headings."""
    found: dict[str, int] = {}
    for at, cell in enumerate(row):
        plain = re.sub(r"[\s_]+", " ", folded(clean(cell))).strip(" .:")
        found |= {
            meaning: at for meaning, own in _HEADINGS.items() if meaning not in found and re.fullmatch(own, plain)
        }
    if "first" in found and "last" not in found and "name" in found:  # As `Nom` and `Name` are beside a first name.
        found["last"] = found.pop("name")
    if "last" in found and "first" not in found and "name" in found:
        found["first"] = found.pop("name")
    return found if found.keys() - {"id"} else {}


def _entries(rows: list[list[str]]) -> list[Entry]:
    rows = [list(map(_tidied, row)) for row in rows if not _FOOT.fullmatch(" ".join(row).strip())]
    heading = next((at for at, row in enumerate(rows) if _columns(row)), None)
    if heading is None:
        return _without_headings([row for row in rows if any(row)])
    columns = _columns(rows[heading])
    named = (
        ["first", "last"]
        if "first" in columns and "last" in columns
        else ["name"]
        if "name" in columns
        else ["first", "last"]
    )
    cells = (
        {meaning: row[at] for meaning, at in columns.items() if at < len(row)}
        for row in rows[heading + 1 :]
        if not _columns(row)
    )
    entries = (
        Entry(_in_speaking_order(" ".join(own.get(each, "") for each in named)), own.get("id", "")) for own in cells
    )
    kept = [each for each in entries if any(map(str.isalpha, each.name))]
    return kept if _are_school_numbers([each.number for each in kept]) else [Entry(each.name) for each in kept]


def _tidied(cell: str) -> str:
    """A class after a name goes, and a figure there tells namesakes apart."""
    cell = " ".join(clean(cell).split())
    return "" if _NO_NAME.fullmatch(cell) else _COUNT_AFTER.sub(r" (\1)", _CLASS_AFTER.sub("", cell))


def _without_headings(rows: list[list[str]]) -> list[Entry]:
    """A column with one value all through is the class. One that counts up is no pupil's own number."""
    width = max(map(len, rows), default=0)
    columns = [[row[at] if at < len(row) else "" for row in rows] for at in range(width)]
    varied = [own for own in columns if len(rows) < 3 or len(set(own) - {""}) > 1 or sum(map(bool, own)) == 1]
    cleaned = ([_NUMBERING.sub("", cell) for cell in own] for own in varied)
    names = [
        own for own in cleaned if 2 * sum(len(cell) > 1 and bool(_NAME.fullmatch(cell)) for cell in own) >= len(rows)
    ][:2]
    numbers = next((own for own in varied if _are_school_numbers(own)), [""] * len(rows))
    entries = (Entry(_in_speaking_order(" ".join(own[at] for own in names)), numbers[at]) for at in range(len(rows)))
    return [each for each in entries if _NAME.fullmatch(each.name)]


def _are_school_numbers(column: list[str]) -> bool:
    given = [cell for cell in column if cell]
    return (
        bool(given)
        and max(Counter(given).values()) == 1
        and all(re.fullmatch(r"[A-Za-z]*\d[\w-]{2,}", cell) for cell in given)
    )


def _in_speaking_order(name: str) -> str:
    last, _, first = name.partition(",")
    return " ".join(f"{first} {last}".split())
