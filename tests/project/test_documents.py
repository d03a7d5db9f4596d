import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from fakes import add_read_page

from htrdesk.document.collection import Document
from htrdesk.document.errors import FileError
from htrdesk.document.line_edits import retyped
from htrdesk.document.page import PageStatus
from htrdesk.project.edits import lines as edit_lines
from htrdesk.project.edits import pages as edit_pages
from htrdesk.project.edits.documents import put_into
from htrdesk.project.project import Project
from htrdesk.project.store.schema import IDENTIFIED


def uids(project):
    return [uid for table in IDENTIFIED for (uid,) in project.database.query(f"SELECT uid FROM {table}")]


def test_documents_form_a_tree_with_catalogue_fields(project):
    page, fonds = add_read_page(project), Document("Parish", fields=(("Extent", "3 boxes"),), level="collection")
    put_into(project, [], fonds)
    document, collection = project.documents()
    project.record(put_into(project, [document], collection))
    assert project.page(page).document.parent == fonds
    with pytest.raises(FileError, match="inside itself"):
        put_into(project, [collection], document)
    project.undo()
    assert project.page(page).document.parent is None


@pytest.mark.parametrize("status", PageStatus)
def test_a_page_keeps_its_status(project, status):
    edit_pages.set_status(project, [page := add_read_page(project)], status)
    assert project.page(page).status == status


def test_a_line_knows_whose_text_it_has_and_who_checked_it(project):
    line = project.lines(page := add_read_page(project))[0]
    edit_lines.save_text(project, replace(retyped(line, "mine"), accepted=True))
    typed, read, *_ = project.lines(page)
    assert (typed.origin, read.origin) == ("person", "models")
    assert typed.checked_by and typed.checked_at > 1.7e9 and not read.checked_at


def test_two_copies_share_their_ids_even_if_upgraded_apart_but_not_their_new_ones(tmp_path):
    seen = []
    for name in ("one", "other"):
        copy = shutil.copyfile(Path(__file__).parents[1] / "released/format-1.htrdesk", tmp_path / f"{name}.htrdesk")
        with closing(Project(copy)) as project:
            old = uids(project)
            add_read_page(project)
            seen.append((project.uid, old, set(uids(project)) - set(old)))
    (uid, old, new), (other_uid, other_old, other_new) = seen
    assert (uid, old) == (other_uid, other_old) and len(set(old)) == len(old) > 4
    assert len(new) > 4 and None not in new and not new & other_new
