from itertools import islice

import numpy as np
import openpyxl
import pytest
from archive import add_collection, retype, tag
from drawing import STORY, drawn
from PIL import Image

from htrdesk.document.errors import FileError
from htrdesk.document.page import PageStatus
from htrdesk.project.catalogue import arranging, names, scans, sheet
from htrdesk.project.catalogue.arranging import PageFilter
from htrdesk.project.edits.pages import IgnoreOn, hide_part, set_status
from htrdesk.project.search import ProjectSearch, confirm_hit
from htrdesk.project.store.digests import fill_digests


@pytest.fixture
def pages(project, tmp_path):
    return add_collection(project, tmp_path)


def shelf(project, page):
    return [(each.level, each.title) for each in project.page(page).document.lineage]


def test_folders_become_a_tree_and_a_run_of_pages_is_split_and_joined(project, pages):
    assert shelf(project, pages["b"]) == [("collection", "Papers"), ("series", "Letters"), ("item", "1871")]
    arranging.toggle_start_of_item(project, pages["b"])
    assert [shelf(project, pages[each])[1:] for each in "ab"] == [
        [("series", "Letters"), ("item", own)] for own in ("1871", "b")
    ]
    arranging.toggle_start_of_item(project, pages["b"])
    assert shelf(project, pages["b"])[-1] == ("item", "1871")


@pytest.mark.parametrize(
    ("first", "labels"), [("1r", "1r 1v 2r"), ("9v", "9v 10r 10v"), ("p.007", "p.007 p.008 p.009"), ("iv", "")]
)
def test_folios(first, labels):
    assert list(islice(arranging.folio_labels(first), 3)) == labels.split()


@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8"), (";", "cp1252"), ("\t", "utf-16")])
def test_a_catalogue_is_matched_by_file_name_and_then_by_reference_code(project, pages, tmp_path, separator, encoding):
    rows = [
        "Cote|Titre|Date|File name|Box",
        "P/1|Lettre à Zoé|1871-03|a.png|3",
        "P/2|=Reply|1872|B|",
        "P/9|Lost||z.png|",
    ]
    (tmp_path / "in.csv").write_bytes("\r\n".join(rows).replace("|", separator).encode(encoding))
    imported = sheet.import_catalogue(project, tmp_path / "in.csv")
    first, second = (project.page(pages[each]).document for each in "ab")
    assert (imported.matched, imported.unmatched) == (2, ["P/9"])
    assert (first.title, first.fields, second.title, second.parent) == (
        "Lettre à Zoé",
        (("Box", "3"),),
        "=Reply",
        first.parent,
    )
    assert PageFilter(dates="1870–1871").pages(project, project.summaries()) == [pages["a"]]
    for name in ("out.csv", "out.xlsx"):
        sheet.export_catalogue(project, tmp_path / name)
        again = sheet.import_catalogue(project, tmp_path / name)
        assert (again.matched, again.unmatched, again.change.cells) == (6, [], {})


def test_a_catalogue_that_fits_two_entries_changes_nothing(project, pages, tmp_path):
    (tmp_path / "in.csv").write_text("Reference code,File name\nX,a.png\nY,c.png")
    sheet.import_catalogue(project, tmp_path / "in.csv")
    project.database.query("UPDATE documents SET reference = 'X' WHERE reference = 'Y'")
    (tmp_path / "in.csv").write_text("Reference code,Title,File name\nD,New,d.png\nX,Which?,")
    before = project.documents()
    with pytest.raises(FileError, match="fits several"):
        sheet.import_catalogue(project, tmp_path / "in.csv")
    assert project.documents() == before


def test_filters_and_counts_follow_edits_made_after_they_were_stored(project, pages):
    fill_digests(project.database)
    retype(project, pages["c"], 0, "Dear Zoé")
    tag(project, pages["c"], 0, "Zoé", "person")
    set_status(project, [pages["d"]], PageStatus.REVIEWED)
    letters = next(number for number, each in project.documents().items() if each.title == "Letters")
    for wanted, own in (
        (PageFilter(tag="person"), "c"),
        (PageFilter(status=PageStatus.REVIEWED), "d"),
        (PageFilter(letters), "abc"),
    ):
        assert wanted.pages(project, project.summaries()) == [pages[each] for each in own]
    assert [hit.page for hit in ProjectSearch(project, only="zoe").find("zoe")] == [pages["c"]]
    assert ProjectSearch(project, [pages["a"]]).find("zoe") == []


def test_the_index_gathers_spellings_and_keeps_hidden_names_in(project, pages, tmp_path):
    for page, text in zip(
        "abcd", ("Mr Smith came", "to Smith and Smithson", "Mr Smyth left", "Secret came"), strict=True
    ):
        retype(project, pages[page], 0, text)
    tag(project, pages["a"], 0, "Smith", "person")
    line = project.lines(pages["a"])[0]
    hits = names.other_occurrences(project, line, line.spans[0])
    assert [hit.text[hit.start : hit.end] for hit in hits] == ["Smith", "Smyth"]
    names.tag_occurrences(project, hits, line, line.spans[0])
    names.describe_entries(project, names.project_index(project), "Smith, John", "Q42")
    tag(project, pages["d"], 0, "Secret", "person")
    hide_part(project, pages["d"], (0, 60, 1100, 130), IgnoreOn.THIS_PAGE)
    names.export_index(project, tmp_path / "index.xlsx")
    assert list(openpyxl.load_workbook(tmp_path / "index.xlsx").active.values)[1:] == [
        ("person", "Smith, John", "Smith; Smyth", "Q42", 3, "1871, a; 1871, b; 1872, c")
    ]


def test_originals_are_found_by_their_content(project, pages, tmp_path):
    (tmp_path / "Papers").rename(tmp_path / "moved")
    (tmp_path / "moved/Diary/d.png").rename(tmp_path / "moved/renamed.png")
    drawn(STORY[:1])[0].save(tmp_path / "moved/Letters/1872/c.png")
    assert scans.relink(project, tmp_path / "moved")[1] == 1
    assert [project.original(pages[each]).from_copy for each in "abcd"] == [False, False, True, False]


def test_a_better_scan_keeps_the_text_on_its_ink(project, pages, tmp_path):
    old, before = Image.open(tmp_path / "Papers/Letters/1871/a.png"), project.lines(pages["a"])
    old.resize((2 * old.width, 2 * old.height)).crop((40, 20, 2200, 700)).rotate(90, expand=True).save(
        tmp_path / "new.png"
    )
    with pytest.raises(FileError, match="same page"):
        scans.replace_scan(project, pages["d"], tmp_path / "new.png")
    project.record(scans.replace_scan(project, pages["a"], tmp_path / "new.png"))
    after = project.lines(pages["a"])
    assert [line.text for line in after] == STORY[:3] and project.page(pages["a"]).turns == 1
    assert np.allclose(after[0].baseline[0], (2 * 110 - 20, 2160 - (2 * 70 - 40)), atol=5)
    project.undo()
    assert project.lines(pages["a"]) == before


def test_a_search_neither_shows_a_hidden_word_nor_corrects_a_checked_one(project, pages):
    retype(project, pages["a"], 0, "Mr Smyth came")
    (hit,) = ProjectSearch(project).find("smith")
    assert not confirm_hit(project, hit, "smith")
    hide_part(project, pages["a"], (0, 60, 1100, 130), IgnoreOn.THIS_PAGE)
    assert ProjectSearch(project).described("smyth", 5) == []
