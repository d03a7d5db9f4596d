"""A project's index of names, and tagging the other places that have one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from htrdesk.document.errors import Remark
from htrdesk.document.hiding import without_hidden_words
from htrdesk.document.name_index import IndexEntry, name_index
from htrdesk.document.page import Line
from htrdesk.document.spans import Span
from htrdesk.document.tags import AUTHORITY, ENTRY, entry_of, is_a_name, tags_at, with_tag, with_values
from htrdesk.project.catalogue.sheet import write_table
from htrdesk.project.project import Project
from htrdesk.project.search import Hit, ProjectSearch, confirm_hit, find_again
from htrdesk.project.store.changes import Change, Editor, editing
from htrdesk.project.store.lines import lines_with_spans, one_line, text_columns
from htrdesk.system.output_files import OutputFiles

_MOST_OFFERED = 200


def project_index(project: Project) -> list[IndexEntry[int]]:
    """Its places are by page. Their lines have only a text and its spans."""
    return name_index(lines_with_spans(project.database))


def tag_kinds(project: Project) -> list[str]:
    """Those in use."""
    return sorted(
        {span.kind for _, line in lines_with_spans(project.database) for span in line.spans if not span.is_mark}
    )


def describe_entries(project: Project, entries: Iterable[IndexEntry[int]], name: str, authority: str) -> Change:
    """Several become one."""
    with editing(project.database, with_history=False) as edit:
        for _, line, span in (place for entry in entries for place in entry.places):
            if (stored := one_line(project.database, int(line.id))) and span in stored.line.spans:
                new = with_values(span, **{ENTRY: name, AUTHORITY: authority})
                _save(
                    edit, replace(stored.line, spans=tuple(new if each == span else each for each in stored.line.spans))
                )
    return edit.change


def other_occurrences(project: Project, line: Line, span: Span) -> list[Hit]:
    """Whole words that say the same, or may, and lack such a tag."""

    def is_open(hit: Hit) -> bool:
        stored, inside = one_line(project.database, int(hit.line)), f" {hit.text}"[hit.start] + f"{hit.text} "[hit.end]
        tagged = stored and any(each.kind == span.kind for each in tags_at(stored.line, hit.start, hit.end))
        return not tagged and not (hit.exact and any(map(str.isalnum, inside)))

    return list(filter(is_open, ProjectSearch(project).find(line.text[span.start : span.end], _MOST_OFFERED)))


def tag_occurrences(project: Project, hits: Sequence[Hit], line: Line, span: Span) -> Change:
    """They join its entry. A word that was misread is put right, and one that a person has checked stays."""
    change, word = Change(), line.text[span.start : span.end]
    with project.database.transaction():
        for hit in hits:
            change.absorb(confirm_hit(project, hit, word))
            now, stored = find_again(project, hit, word), one_line(project.database, int(hit.line))
            if now and stored:
                new = replace(span, start=now.start, end=now.end)
                new = with_values(new, **{ENTRY: entry_of(line, span)}) if is_a_name(span) else new
                with editing(project.database) as edit:
                    _save(edit, with_tag(stored.line, new))
                change.absorb(edit.change)
    return change


def export_index(project: Project, target: Path, separator: str = ",") -> OutputFiles:
    """A row for each entry. Hidden words and withheld pages are in none."""
    pages, documents, lines = {each.id: each for each in project.summaries()}, project.documents(), []
    for page, line in (each for each in lines_with_spans(project.database) if not pages[each[0]].withheld):
        if (hidden := list(project.ignored_regions(page, hidden=True).values())) and (
            stored := one_line(project.database, int(line.id))
        ):
            line = without_hidden_words(stored.line, hidden)
        entry = documents[pages[page].document_id]
        lines.append((f"{entry.reference or entry.title}, {pages[page].name}", line))
    rows: list[list[object]] = [["Kind", "Name", "Spellings", "Authority id", "Times", "Places"]]
    for each in name_index(lines):
        places = "; ".join(dict.fromkeys(where for where, _, _ in each.places))
        rows.append([each.kind, each.name, "; ".join(each.spellings), each.authority, len(each.places), places])
    files = write_table(project, rows, target, "Index", separator)
    if withheld := sum(each.withheld for each in pages.values()):
        files.remarks.append(Remark(target, "pages that are withheld, and are left out: {}", withheld))
    return files


def _save(edit: Editor, line: Line) -> None:
    edit.set("lines", int(line.id), **text_columns(line))
