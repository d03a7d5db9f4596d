"""One pupil never gets another's work, and a forgotten one leaves nothing behind."""

import io
import json
from contextlib import closing
from dataclasses import replace

import docx
import numpy as np
import openpyxl
import pypdfium2
import pytest
from drawing import STORY, drawn, error_rate
from fakes import add_read_page, reading_of
from PIL import Image

from htrdesk.document.errors import FileError, ProjectError
from htrdesk.document.geometry import bounds
from htrdesk.document.names import Name
from htrdesk.formats.exports.catalogue import FORMATS
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.imaging.pictures import crop
from htrdesk.pipeline.options import FilePer
from htrdesk.project.edits import lines as edit_lines
from htrdesk.project.edits import pages as edit_pages
from htrdesk.project.edits import writers as edit_writers
from htrdesk.project.exporting import export_project
from htrdesk.project.importing import KeptOut, add_files
from htrdesk.project.project import Project
from htrdesk.project.store import erasure
from htrdesk.project.store.lines import save_reading
from htrdesk.project.store.tunings import outdated_tunings, save_tuning
from htrdesk.project.writers.examples import example_images
from htrdesk.project.writers.forgetting import forget_writer
from htrdesk.project.writers.writer_files import export_writer


def accept(project, line, text=None):
    return edit_lines.save_text(project, replace(line, transcript=text or line.text, accepted=True))


def owners(project):
    names = {writer.id: writer.name for writer in project.writers()}
    return [names[page.writer_id] for page in project.summaries()]


def writer_called(project, name):
    return next(writer for writer in project.writers() if writer.name == name)


def exported(project, folder, name, per=FilePer.DOCUMENT, **options):
    return export_project(project, project.summaries(), folder / name, name, per, ExportOptions(**options))


def inked(picture, lines, size=1100):
    """Which of the lines show in a picture of their page."""
    grey = np.asarray(picture.convert("L"))
    boxes = [bounds(line.baseline) for line in lines]
    return [bool(crop(grey, (x, y - 14, end, y), grey.shape[1] / size).min() < 150) for x, y, end, _ in boxes]


def pdf_page(path):
    page = pypdfium2.PdfDocument(path.read_bytes())[0]
    return page.render(scale=2).to_pil(), page.get_textpage().get_text_range().splitlines()


@pytest.fixture
def pile(project, tmp_path):
    first, *others = (drawn([text])[0] for text in STORY[:3])
    first.save(tmp_path / "pile.pdf", save_all=True, append_images=others)
    pages = [[each.page] for each in add_files(project, [tmp_path / "pile.pdf"])]
    edit_writers.assign_pupils(project, pages, ["Ann", "Bo", "Cy"])
    return tmp_path / "pile.pdf"


@pytest.mark.parametrize("next_day", [False, True])
@pytest.mark.parametrize("removed", [1, 2])
def test_a_removed_page_returns_to_its_own_pupil_and_place(project, pile, next_day, removed):
    edit_pages.remove_pages(project, [removed])
    if next_day:
        project._purge()
    assert sum(each.returned for each in add_files(project, [pile])) == 1
    assert owners(project) == ["Ann", "Bo", "Cy"] and len({each.document_id for each in project.summaries()}) == 1


def test_a_forgotten_pupil_stays_out_unless_asked_for_and_is_then_nobody_elses(project, pile):
    forget_writer(project, writer_called(project, "Bo").id, with_pages=True)
    assert [isinstance(each, KeptOut) for each in add_files(project, [pile])] == [False, True, False]
    assert owners(project) == ["Ann", "Cy"]
    list(add_files(project, [pile], forgotten_too=True))
    assert owners(project)[::2] == ["Ann", "Cy"] and owners(project)[1].startswith("Writer")


def test_a_new_scan_in_a_folder_of_several_pupils_goes_to_none_of_them(project, tmp_path):
    (folder := tmp_path / "scans").mkdir()
    for name, text in zip("abc", STORY, strict=False):
        if name == "c":
            edit_writers.assign_pupils(project, [[each.page] for each in add_files(project, [folder])], ["Ann", "Bo"])
        drawn([text])[0].save(folder / f"{name}.png")
    list(add_files(project, [folder]))
    assert owners(project)[2].startswith("Writer")


def test_splitting_again_with_no_list_keeps_the_names(project, pile):
    assert not edit_writers.assign_pupils(project, edit_writers.sheets_by_writer(project.summaries()), [])
    assert owners(project) == ["Ann", "Bo", "Cy"]


@pytest.fixture
def shared_page(project):
    """Ann's page, whose third line is Bo's."""
    pages = [[add_read_page(project, name)] for name in "ab"]
    edit_writers.assign_pupils(project, pages, ["Ann", "Bo"])
    edit_pages.remove_pages(project, pages[1])
    edit_lines.set_line_writer(project, project.lines(1)[2], writer_called(project, "Bo").id)
    return project.lines(1)


def test_each_writers_pdf_has_only_their_own_ink_and_text(project, shared_page, tmp_path):
    exported(project, tmp_path, "pdf", FilePer.WRITER)
    for name, own in (("Ann", [True, True, False, True]), ("Bo", [False, False, True, False])):
        picture, text = pdf_page(tmp_path / f"pdf/{name}.pdf")
        assert inked(picture, shared_page) == own == [line.text in text for line in shared_page]
    with pytest.raises(FileError, match="different writers"):
        edit_lines.join_lines(project, *shared_page[1:3])


@pytest.mark.parametrize(("name", "left"), [("Ann", [False, False, True, False]), ("Bo", [True, True, False, True])])
def test_forgetting_one_writer_of_a_page_keeps_just_the_others(project, shared_page, tmp_path, name, left):
    forget_writer(project, writer_called(project, name).id, with_pages=True)
    assert [line.id in {each.id for each in project.lines(1)} for line in shared_page] == left
    assert owners(project) == ["Bo" if name == "Ann" else "Ann"]
    assert inked(Image.fromarray(project.page(1).picture()), shared_page) == left
    picture, _ = exported(project, tmp_path, "page").written
    assert inked(Image.open(picture), shared_page) == left


@pytest.mark.parametrize("erase", [False, True])
def test_what_a_pupil_taught_outlives_their_pages_unless_it_is_erased_too(tmp_path, engine, erase):
    with closing(Project(tmp_path / "class.htrdesk")) as project:
        edit_writers.assign_pupils(project, [[page := add_read_page(project)]], ["Ann"])
        for line in project.lines(page)[:2]:
            accept(project, line)
        kept = edit_pages.examples_kept(edit_pages.remove_pages(project, [page]))
        assert len(kept) == project.writers()[0].examples == 2
        if erase:
            edit_pages.erase_kept_examples(project, kept)
    with closing(Project(project.path)) as project:
        examples = project.examples(project.writers()[0].id)
        images = [image for _, image in example_images(project, examples, LineGeometry())]
        read = ["".join(guess.text for guess in line.guesses) for line in engine.recogniser.encode(images)]
        assert read == [] if erase else error_rate(read, STORY[:2]) < 0.06
    assert STORY[2].encode() not in project.path.read_bytes()
    assert (STORY[0].encode() in project.path.read_bytes()) != erase


def test_weights_that_learnt_a_typo_are_out_of_date_once_it_is_fixed(project):
    first, second, *_ = project.lines(add_read_page(project))
    accept(project, first, "a tpyo")
    save_tuning(project.database, writer := project.writers()[0].id, "v1", {int(first.id)}, b"weights", False, False)
    accept(project, second)
    assert not outdated_tunings(project.database, "v1")
    accept(project, first, "a typo")
    assert outdated_tunings(project.database, "v1") == {writer}


@pytest.mark.parametrize("name", FORMATS)
def test_no_export_has_hidden_words_earlier_text_or_a_writers_name(project, tmp_path, name):
    texts = ["I sat by Quentin today", "then Zebedee went home", "the secret line", "the last line"]
    edit_writers.assign_pupils(project, [[page := add_read_page(project, texts=texts)]], ["Philippa"])
    first, second, third, _ = lines = project.lines(page)
    accept(project, first, "I sat by X today")
    left, row, right, _ = bounds(second.baseline)
    word = left + (right - left) * 5 / 22, row - 30, left + (right - left) * 12 / 22, row + 10
    for box in (word, bounds(third.outline)):
        edit_pages.hide_part(project, page, box, edit_pages.IgnoreOn.THIS_PAGE)
    files = exported(project, tmp_path, name, with_scans=True)
    assert "hidden parts are left out" in str(files.remarks[0])
    picture, content = None, files.written[-1].read_bytes()
    if name == "pdf":
        picture, text = pdf_page(files.written[0])
        content = " ".join(text).encode()
    elif name == "docx":
        document = docx.Document(io.BytesIO(content))
        picture = Image.open(io.BytesIO(next(iter(document.part.package.image_parts)).blob))
        content = document.element.xml.encode()
    elif name == "xlsx":
        content = repr(list(openpyxl.load_workbook(io.BytesIO(content)).active.values)).encode()
    elif name == "html":
        home = files.written[0].parent
        picture = Image.open(next(home.glob("scans/*")))
        content = b" ".join(each.read_bytes() for each in home.rglob("*.*") if each.suffix != ".jpg")
    elif FORMATS[name].names_scan:
        picture = Image.open(files.written[0])
        assert files.written[0].name.encode() in content
    assert b"home" in content and not any(each in content for each in (b"Zeb", b"secret", b"Philippa"))
    assert b"Q&quot;" not in content and b'"Q"' not in content and b"Quentin" not in content
    if picture:
        assert inked(picture, [*lines, replace(second, baseline=((word[0] + 3, row), (word[2] - 3, row)))]) == [
            *(True, True, False, True, False)
        ]


@pytest.mark.parametrize("edit", ["retype", "reshape"])
def test_a_hidden_word_stays_hidden_when_its_line_is_edited(project, tmp_path, edit):
    (line,) = project.lines(page := add_read_page(project, texts=["then Zebedee went home"]))
    left, row, right, _ = bounds(line.baseline)
    word = left + (right - left) * 5 / 22, row - 30, left + (right - left) * 12 / 22, row + 10
    edit_pages.hide_part(project, page, word, edit_pages.IgnoreOn.THIS_PAGE)
    accept(project, line, "and much later on, then Zebedee went home" if edit == "retype" else None)
    if edit == "reshape":
        edit_lines.reshape_line(project, replace(project.lines(page)[0], baseline=((left, row), (2 * right, row))))
    assert "Zeb" not in exported(project, tmp_path, "txt").written[0].read_text("utf-8")


def test_a_page_that_is_removed_and_added_again_keeps_its_hidden_parts(project):
    page = add_read_page(project)
    edit_pages.hide_part(project, page, (60, 70, 500, 125), edit_pages.IgnoreOn.THIS_PAGE)
    edit_pages.remove_pages(project, [page])
    (again,) = add_files(project, [project.path.with_name("scan.xml")])
    assert project.page(again.page).hidden == ((60, 70, 500, 125),)


def test_a_particle_is_not_a_part_of_a_name():
    assert Name("Jan van Dam").replaced("Dam's trip in a van", "X") == "X's trip in a van"


def test_a_writer_file_leaves_hidden_examples_behind_and_is_private(project, tmp_path):
    for line in (lines := project.lines(page := add_read_page(project))):
        accept(project, line)
    edit_pages.hide_part(project, page, bounds(lines[1].outline), edit_pages.IgnoreOn.THIS_PAGE)
    export_writer(project, project.writers()[0], file := tmp_path / "w.htrwriter")
    assert [each["text"] for each in json.loads(file.read_bytes())["examples"]] == [STORY[0], *STORY[2:4]]
    assert not file.stat().st_mode & 0o077


@pytest.mark.parametrize("deleted_ink", [False, True])
def test_a_deleted_lines_ink_is_left_out_but_not_a_joined_ones(project, tmp_path, deleted_ink):
    lines = project.lines(page := add_read_page(project))
    edit_lines.remove_line(project, lines[1])
    edit_lines.split_line(project, lines[3], 20)
    edit_lines.join_lines(project, *project.lines(page)[2:])
    files = exported(project, tmp_path, "pdf", deleted_ink=deleted_ink)
    assert inked(pdf_page(files.written[0])[0], lines) == [True, deleted_ink, True, True]
    assert bool(files.remarks) != deleted_ink


def test_a_removed_half_is_not_in_the_picture_beside_the_xml(project, pile, tmp_path):
    edit_pages.split_double_page(project, 1)
    edit_pages.remove_pages(project, [page.id for page in project.summaries()[1:]])
    picture = np.asarray(Image.open(exported(project, tmp_path, "alto").written[0]).convert("L"))
    fold = round(project.page(1).area[2])
    assert picture[:, :fold].min() < 100 and picture[:, fold + 10 :].min() > 200


def everything_stored(*folders):
    return b"".join(path.read_bytes() for folder in folders for path in folder.rglob("*") if path.is_file()).lower()


@pytest.mark.parametrize("with_pages", [False, True])
def test_a_forgotten_name_is_nowhere(tmp_path, own_folders_and_no_network, with_pages):
    (folder := tmp_path / "Philippa Quérard").mkdir()
    for name, text in (("querard_philippa", STORY[0]), ("bo", STORY[1])):
        drawn([text])[0].save(folder / f"{name}.png")
    with closing(Project(tmp_path / "work/class.htrdesk")) as project:
        project.keep_backup()
        pages = [[each.page] for each in add_files(project, [folder])]
        edit_writers.assign_pupils(project, pages, ["Bo", "Philippa Quérard"])
        edit_pages.describe(project, 2, "Philippa's essay", replace(project.page(2).document, creator="P. QUÉRARD"))
        project.remember("last page added", str(folder))
        export_project(project, project.summaries(), folder, "page", FilePer.PAGE, ExportOptions())
        (remark,) = forget_writer(project, writer_called(project, "Philippa Quérard").id, with_pages)
        assert "a title had their name" in str(remark)
        stored = everything_stored(tmp_path / "work", own_folders_and_no_network)
        assert b"philippa" not in stored and b"rard" not in stored
        assert project.summaries()[0].name == "bo" and project.original(1).picture().shape[1] == 1100


def test_every_column_that_holds_text_has_been_thought_of_in_forgetting(project):
    """A new one belongs in NAMING_COLUMNS, or here with the reason why it needs nothing."""
    seen_to = {"writers.name", "pages.scan", "state.name", "state.value", "documents.fields", "pages.carried"}
    seen_to |= {"pupils.school_number"}  # The row goes with the writer.
    their_work = {"transcript", "imported_text", "corrected_reading", "text", "reading", "spans"}
    their_work |= {"png", "jpeg", "thumbnail", "weights", "packed", "carried", "once_hidden"}
    no_words = {"checksum", "origin", "area", "box", "baseline", "outline", "dpi", "read_with", "token", "lines"}
    no_words |= {"model", "corrected_model", "uid", "project", "level", "hidden", "kind", "content", "cell"}
    no_words |= {"unread", "production", "caret", "pages", "progress", "boxes", "counts", "key", "merged", "folder"}
    their_work |= {"state", "base", "cells", "sent"}
    seen_to |= {"regions.name", "regions.parent", "lines.region"}  # XML ids that tie rows together.
    columns = project.database.query(
        """SELECT tables.name, columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND columns.type IN ('TEXT', 'BLOB')"""
    )
    unknown = [
        f"{table}.{column}"
        for table, column in columns
        if f"{table}.{column}" not in seen_to
        and column not in {*their_work, *no_words, *erasure.NAMING_COLUMNS.get(table, ())}
    ]
    assert unknown == [] and len(columns) > 30


def test_forgetting_on_a_full_disk_says_so_truly_and_is_finished_later(tmp_path, monkeypatch):
    def full(database):
        raise ProjectError(database.path, "the disk is full")

    with closing(Project(tmp_path / "class.htrdesk")) as project, monkeypatch.context() as patch:
        line = project.lines(add_read_page(project))[0]
        patch.setattr(type(project.database), "rewrite", full)
        (remark,) = forget_writer(project, project.writers()[0].id, with_pages=True)
        assert "is forgotten and the project is saved" in str(remark) and not project.summaries()
        with pytest.raises(FileError, match="You typed: too late"):
            accept(project, line, "too late")
        assert project.recall("erasure owed")
    with closing(Project(project.path)) as project:
        assert not project.recall("erasure owed")


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("dupont_zoe.pdf", "X.pdf"),
        ("ZoeDupont2", "X2"),
        ("Zoe\u0308's essay", "X's essay"),
        ("zoes essay", "Xs essay"),
        ("Zoetrope", "Zoetrope"),
        ("Paul Dupont", "Paul Dupont"),
        ("Dupont", "Dupont"),
    ],
)
def test_a_name_is_found_however_it_is_written_and_others_are_left_alone(text, left):
    assert Name("Zoë Dupont", ["Paul Dupont"]).replaced(text, "X") == left


def test_a_reading_that_arrives_as_a_page_is_marked_done_does_not_replace_what_was_seen(project):
    shown = project.lines(page := add_read_page(project))
    save_reading(project.database, shown[0], reading_of("unseen"), 15, "later")
    edit_pages.mark_done(project, [page], True, shown)
    assert project.lines(page) == shown
