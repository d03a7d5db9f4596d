"""A person's edits to a project's writers. Each returns the Change that undoes it."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, dropwhile, groupby, repeat, takewhile

from htrdesk.document.errors import FileError
from htrdesk.document.overview import ExampleEntry, PageSummary
from htrdesk.document.text import clean
from htrdesk.pipeline.options import KIND_STATE, ProjectKind
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, Editor, editing
from htrdesk.project.store.writers import writers_named

UNNAMED = {False: "Writer {}", True: "Unsorted {}"}
"""By whether the project is a class's. The window puts them into its language."""


def parse_names(text: str) -> list[str]:
    """A name a line, as pasted from a document or a spreadsheet; numbering and empty lines are dropped."""
    names = (re.sub(r"^(\d+[.)]?|[-•*])\s+", "", " ".join(clean(line).split())) for line in text.splitlines())
    return [name for name in names if name]


def sheets_by_writer(pages: Sequence[PageSummary]) -> list[list[int]]:
    return [[page.id for page in run] for _, run in groupby(pages, lambda page: page.writer_id)]


def sheets_of_size(pages: Sequence[PageSummary], size: int) -> list[list[int]]:
    return [[page.id for page in pages[start : start + size]] for start in range(0, len(pages), size)]


def known_writers(project: Project, names: Sequence[str]) -> list[int | None]:
    """The writer that each name already is. Two pupils of one name stay two, in their order."""
    seen: Counter[str] = Counter()
    found: list[int | None] = []
    for name in names:
        namesakes = writers_named(project.database, name)[seen[name.casefold()] :]
        found.append(namesakes[0] if namesakes else None)
        seen[name.casefold()] += 1
    return found


def planned_writers(project: Project, sheets: Sequence[Sequence[int]], names: Sequence[str]) -> list[int | None]:
    """Who each run of pages is to go to, if they exist. With no list, a run that is one writer's stays theirs."""
    if names:
        return known_writers(project, names)
    writers = {page.id: page.writer_id for page in project.summaries([page for sheet in sheets for page in sheet])}
    named = {writer.id for writer in project.writers() if writer.named}
    planned: list[int | None] = []
    for sheet in sheets:
        (first, *others) = {writers[page] for page in sheet}
        # A pile that is all one writer's has not been shared out yet.
        again = first in named and len(set(writers.values())) > 1
        planned.append(first if not others and (again or first not in planned) else None)
    return planned


def assign_pupils(project: Project, sheets: Sequence[Sequence[int]], names: Sequence[str]) -> Change:
    """Give each run of pages to the pupil in the same place of the list, or to a new unnamed one."""
    with editing(project.database) as edit:
        planned = planned_writers(project, sheets, names)
        for pages, known, name in zip(sheets, chain(planned, repeat(None)), chain(names, repeat("")), strict=False):
            writer = known or add_writer(edit, name)
            for page in pages:
                edit.set("pages", page, writer_id=writer)
    return edit.change


def start_pupil(project: Project, page: int) -> Change:
    """A new pupil gets the document from this page up to the next change of writer."""
    with editing(project.database) as edit:
        writers, pupil = _writers_in_document(project, page), add_writer(edit)
        for each in takewhile(lambda each: writers[each] == writers[page], dropwhile(page.__ne__, writers)):
            edit.set("pages", each, writer_id=pupil)
    return edit.change


def name_hand(project: Project, page: int, name: str) -> Change:
    """All of the document's pages that have this page's writer go to the named one."""
    with project.database.transaction():
        writers = _writers_in_document(project, page)
        return assign_pupils(project, [[each for each in writers if writers[each] == writers[page]]], [name])


def _writers_in_document(project: Project, page: int) -> dict[int, int]:
    """By page, in order. Ask within the edit's transaction: a page that arrived between would keep the old writer."""
    rows = project.database.query(
        """SELECT id, writer_id FROM pages WHERE NOT removed
        AND document_id = (SELECT document_id FROM pages WHERE id = ?) ORDER BY position, id""",
        page,
    )
    return dict(map(tuple, rows))


def rename_writer(project: Project, writer: int, name: str) -> Change:
    with editing(project.database) as edit:
        edit.set("writers", writer, name=clean(name), named=1)
    return edit.change


def set_tuning(project: Project, writer: int, tunes: bool) -> Change:
    with editing(project.database) as edit:
        edit.set("writers", writer, tunes=int(tunes))
    return edit.change


def set_learning(project: Project, writer: int, learns: bool) -> Change:
    with editing(project.database) as edit:
        edit.set("writers", writer, learns=int(learns))
    return edit.change


def note_one_hand(project: Project, writer: int) -> None:
    """Enrolling says that a writer's pages are in one hand. A choice not to learn from them stands."""
    project.database.query("UPDATE writers SET learns = 1 WHERE id = ? AND learns IS NULL AND NOT named", writer)


def give_to_one_writer(project: Project, pages: Sequence[int], learns: bool) -> Change:
    """To whoever has the first, unless a named writer has some."""
    named = {writer.id for writer in project.writers() if writer.named}
    owners = list(dict.fromkeys(page.writer_id for page in project.summaries(pages)))
    if len(named.intersection(owners)) > 1:
        raise FileError(project.path, "these pages belong to several named writers, so they were not given to one")
    with editing(project.database) as edit:
        for writer in sorted(owners, key=lambda each: each not in named)[:1]:
            edit.set("writers", writer, learns=int(learns))
            for page in pages:
                edit.set("pages", page, writer_id=writer)
    return edit.change


def remove_examples(project: Project, examples: Iterable[ExampleEntry]) -> Change:
    """A typed line keeps its text, and only stops teaching."""
    with editing(project.database) as edit:
        for example in examples:
            if example.page_id is None:
                edit.set("samples", example.id, removed=1)
            else:
                edit.set("lines", example.id, teaches=0)
    return edit.change


def add_writer(edit: Editor, name: str = "") -> int:
    writer = edit.add("writers", name=clean(name), named=int(bool(name)))
    if not name:
        in_class = edit.database.value(
            "SELECT value = ? FROM state WHERE name = ?", json.dumps(ProjectKind.CLASS), KIND_STATE
        )
        edit.database.update("writers", writer, name=UNNAMED[bool(in_class)].format(writer))
    return writer
