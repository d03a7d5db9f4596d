"""The catalogue as a spreadsheet, a row an entry, out and in again."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from htrdesk.document.collection import COLLECTION, ESSENTIAL_FIELDS, ITEM, LEVELS, SERIES, USUAL_FIELDS, Document
from htrdesk.document.errors import FileError
from htrdesk.document.matching import folded
from htrdesk.document.overview import PageSummary
from htrdesk.document.text import clean
from htrdesk.formats.exports.csv_table import csv_file
from htrdesk.formats.exports.sheets import Entry, workbook_file
from htrdesk.formats.table_files import read_table
from htrdesk.project.catalogue.arranging import lineage, start_item
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, Editor, editing
from htrdesk.project.store.documents import document_columns, parents
from htrdesk.project.store.pages import scan_names
from htrdesk.system.output_files import OutputFiles

MOST_ROWS = 30_000
_HEADINGS = {
    "level": ("Level", "level( ?of ?description)?|niveau( de description)?|verzeichnungsstufe|stufe"),
    "reference": ("Reference code", r"ref(erence)?( ?(code|no|number))?|identifier|shelfmark|cote|signatur"),
    "title": ("Title", "title|titre|intitule|titel"),
    "date": ("Date", r"(event)?dates?|date\(s\)|datum|laufzeit"),
    "creator": ("Creator", r"eventactors|(name of )?creator(\(s\)|s)?|producteur|provenienz|urheber"),
    "extent": ("Extent", "extent( ?and ?medium)?|importance materielle|umfang"),
    "description": ("Description", "description|scope ?and ?content|presentation du contenu|inhalt"),
    "repository": ("Repository", "repository|lieu de conservation|archiv"),
    "rights": ("Rights", "rights|droits|rechte"),
    "parent": ("Part of", "part of|parent|fait partie de|teil von"),
    "file": ("File name", "(first )?(file|scan|folder) ?(name)?|(nom du )?fichier|datei(name)?"),
    "pages": ("Pages in htrdesk", "pages in htrdesk"),
}
_LEVEL_WORDS = {COLLECTION: "collection|fonds|bestand|sammlung", SERIES: "(sub|sous)?-?series?"}


@dataclass
class Imported:
    matched: int = 0
    unmatched: list[str] = field(default_factory=list)
    """Each such row's reference code, file name or title."""
    change: Change = field(default_factory=Change)


def export_catalogue(project: Project, target: Path, separator: str = ",") -> OutputFiles:
    """As CSV, or else as an Excel file."""
    documents, tree, scans = project.documents(), parents(project.database), scan_names(project.database)
    pages = _by_document(project.summaries())
    own = list(
        dict.fromkeys(name for each in documents.values() for name, _ in each.fields if name not in USUAL_FIELDS)
    )
    rows: list[list[Any]] = [[*(heading for heading, _ in _HEADINGS.values()), *own]]
    for number in in_order(tree, project.summaries()):
        entry, first = documents[number], pages[number][0].id if number in pages else 0
        if entry.level == ITEM and not first:
            continue
        cells = dict(entry.fields) | {name: getattr(entry, name) for name in (*ESSENTIAL_FIELDS, "level")}
        cells |= {"parent": entry.parent and (entry.parent.reference or entry.parent.title), "file": scans.get(first)}
        cells |= {"pages": len(pages.get(number, ()))}
        rows.append(
            [*(cells.get(name) or "" for name in _HEADINGS), *(dict(entry.fields).get(name, "") for name in own)]
        )
    return write_table(project, rows, target, "Catalogue", separator)


def write_table(project: Project, rows: list[list[Any]], target: Path, title: str, separator: str) -> OutputFiles:
    if target.suffix.lower() == ".csv":
        content = csv_file(rows, separator)
    else:
        content = workbook_file({title: [list(map(Entry, row)) for row in rows]})
        target = target if target.suffix.lower() == ".xlsx" else target.with_name(f"{target.name}.xlsx")
    (files := OutputFiles()).write(target, content, f"{project.path.resolve()} {title}")
    return files


def in_order(tree: dict[int, int | None], pages: Iterable[PageSummary]) -> list[int]:
    """Each entry before those under it, and otherwise as their pages stand."""
    first: dict[int, float] = {}
    for number, own in _by_document(pages).items():
        for each in lineage(tree, number):
            first[each] = min(first.get(each, own[0].position), own[0].position)
    return sorted(tree, key=lambda number: [(first.get(each, 1e18), each) for each in lineage(tree, number)][::-1])


def import_catalogue(project: Project, path: Path) -> Imported:
    """A row is matched by its reference code, or else its file's name. An empty cell changes nothing.

    A file in the midst of an item starts a new one there, if the row has a reference code or title of its own.
    """
    rows, result = _rows(path), Imported()
    with editing(project.database) as edit:
        places = _Places(project, path)
        matched = [(row, places.entry_for(edit, row)) for row in places.in_the_order_of_their_pages(rows)]
        for row, number in matched:
            if number is None:
                result.unmatched.append(row.get("reference") or row.get("file") or row.get("title", ""))
            else:
                result.matched += 1
                places.describe(edit, number, row)
        for row, number in matched:
            if number and row.get("parent"):
                places.put_under(edit, number, row["parent"])
    result.change = edit.change
    return result


class _Places:
    def __init__(self, project: Project, path: Path) -> None:
        self._project, self._path, self._documents = project, path, project.documents()
        self._summaries = {each.id: each for each in project.summaries()}
        self._pages, self._tree = _by_document(list(self._summaries.values())), parents(project.database)
        self._matched: set[int] = set()
        self._homes = {page.id: page.document_id for page in self._summaries.values()}
        self._by_file, self._by_reference, self._by_title = (defaultdict[str, list[int]](list) for _ in range(3))
        for page, name in scan_names(project.database).items():
            for key in {_key(name), _key(name.rsplit(".", 1)[0])}:
                self._by_file[key].append(page)
        for number, each in self._documents.items():
            self._list(number, each)

    def in_the_order_of_their_pages(self, rows: list[dict[str, str]]) -> list[dict[str, str]]:
        return sorted(
            rows, key=lambda row: min((self._summaries[each].position for each in self._files(row)), default=0)
        )

    def entry_for(self, edit: Editor, row: dict[str, str]) -> int | None:
        level, files = _level(row.get("level", "")), self._files(row)
        coded = self._by_reference.get(_key(row.get("reference", "")), [])
        titled = self._by_title.get(_key(row.get("file") or row.get("title", "")), [])  # A folder gave its name.
        titled = [each for each in titled if level in ("", self._documents[each].level)]
        homes = list(dict.fromkeys(self._homes[page] for page in files))
        if len(homes) > 1:
            fits = self._by_title.get(_key(row.get("title", "")), [])
            homes = [each for each in homes if each in coded or each in fits] or homes
        known = [each for each in coded if each in homes] or coded or homes or titled
        if len(known) > 1:
            name = row.get("reference") if coded else row.get("file") or row.get("title")
            raise FileError(self._path, "“{}” fits several entries, so nothing was taken; tell them apart", name)
        if not known:
            if level not in (COLLECTION, SERIES):
                return None
            bare = [
                number for number, each in self._documents.items() if each == Document(each.title, level=COLLECTION)
            ]
            known = bare if level == COLLECTION and len(bare) == 1 and bare[0] not in self._matched else []
            known = known or [self._add(edit, Document(row.get("title", ""), level=level))]
        elif not coded and homes:
            known = [self._from_page(edit, next(page for page in files if self._homes[page] == known[0]), row)]
        self._list(known[0], Document(row.get("title", ""), row.get("reference", "")))
        self._matched.add(known[0])
        return known[0]

    def describe(self, edit: Editor, number: int, row: dict[str, str]) -> None:
        entry = self._documents[number]
        essential: dict[str, Any] = {name: row[name] for name in ESSENTIAL_FIELDS if name in row}
        others = {name: value for name, value in row.items() if name in USUAL_FIELDS or name not in _HEADINGS}
        entry = replace(entry, fields=tuple((dict(entry.fields) | others).items()), **essential)
        self._documents[number] = entry = replace(entry, level=_level(row.get("level", "")) or entry.level)
        edit.set("documents", number, **document_columns(entry))

    def put_under(self, edit: Editor, number: int, name: str) -> None:
        known = self._by_reference.get(_key(name)) or self._by_title.get(_key(name), [])
        known = [each for each in known if each != number and self._documents[each].level != ITEM]
        parent = self._tree[number] if self._tree[number] in known else next(iter(known), None)
        parent = parent or self._add(edit, Document(name, level=SERIES))
        if number in lineage(self._tree, parent):
            raise FileError(self._path, "a collection cannot be put inside itself")
        self._tree[number] = parent
        edit.set("documents", number, parent_id=parent)

    def _from_page(self, edit: Editor, page: int, row: dict[str, str]) -> int:
        own = self._pages[old := self._homes[page]]
        at = [each.id for each in own].index(page)
        named = self._by_title.get(_key(row.get("title", "")), [])
        if not at or not (row.get("reference") or (row.get("title") and old not in named)):
            return old
        new = start_item(edit, self._project, [each.id for each in own[at:]], replace(own[at], document_id=old))
        self._pages[old], self._pages[new] = own[:at], own[at:]
        self._homes |= {each.id: new for each in own[at:]}
        if self._tree[old] is None:  # The volume has become a collection.
            self._documents, self._tree = self._project.documents(), parents(edit.database)
            self._list(parent := self._tree[old] or 0, self._documents[parent])
        self._documents[new], self._tree[new] = Document(own[at].name), self._tree[old]
        return new

    def _add(self, edit: Editor, entry: Document) -> int:
        number = edit.add("documents", **document_columns(entry))
        self._documents[number], self._tree[number] = entry, None
        self._list(number, entry)
        return number

    def _list(self, number: int, entry: Document) -> None:
        for listed, name in ((self._by_reference, entry.reference), (self._by_title, entry.title)):
            if name and number not in listed[_key(name)]:
                listed[_key(name)].append(number)

    def _files(self, row: dict[str, str]) -> list[int]:
        return self._by_file.get(_key(re.split(r"[/\\]", row.get("file", ""))[-1]), [])


def _rows(path: Path) -> list[dict[str, str]]:
    rows = [
        [re.sub(r"(^|[,;])'(?=[ \"]*[-+@=])", r"\1", clean(cell)) for cell in row]
        for row in read_table(path, MOST_ROWS)
    ]
    for at, row in enumerate(rows[:20]):
        names = [_meaning(cell) for cell in row]
        if {"reference", "file"} & set(names):
            if twice := [name for name in names if name and names.count(name) > 1]:
                raise FileError(path, "two columns are both for “{}”; rename one", twice[0])
            return [
                {name: cell for name, cell in zip(names, own, strict=False) if name and cell} for own in rows[at + 1 :]
            ]
    raise FileError(path, "it needs a column headed “Reference code” or “File name”")


def _meaning(heading: str) -> str:
    plain = re.sub(r"[\s_]+", " ", folded(heading)).strip(" .:")
    return next((name for name, (_, pattern) in _HEADINGS.items() if re.fullmatch(pattern, plain)), heading)


def _level(text: str) -> str:
    known = (level for level, words in _LEVEL_WORDS.items() if re.fullmatch(words, folded(text)))
    return next(known, LEVELS[-1] if text else "")


def _key(text: str) -> str:
    return " ".join(clean(text).casefold().split())


def _by_document(pages: Iterable[PageSummary]) -> dict[int, list[PageSummary]]:
    found: dict[int, list[PageSummary]] = {}
    for page in pages:
        found.setdefault(page.document_id, []).append(page)
    return found
