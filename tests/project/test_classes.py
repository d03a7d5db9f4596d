"""Class lists, who wrote what, and the teacher's own ink."""

import itertools
from collections import deque
from dataclasses import replace

import numpy as np
import pytest
from classwork import essay
from drawing import STORY, as_page, drawn, error_rate, write
from PIL import Image, ImageDraw

from htrdesk.document.errors import FileError
from htrdesk.document.kinds import MARKING
from htrdesk.document.page import Line
from htrdesk.document.reading import Reading
from htrdesk.document.school import AnswerBox
from htrdesk.formats.class_lists import Entry
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.imaging.worksheet import has_a_drawing
from htrdesk.pipeline.exporting import render
from htrdesk.pipeline.options import KIND_STATE, ProjectKind
from htrdesk.pipeline.who_wrote import Handed, Known, _matched, propose
from htrdesk.project.classes import board, rolls
from htrdesk.project.classes.answers import export_answers
from htrdesk.project.classes.marking_copies import without_names
from htrdesk.project.classes.pupils_words import dictionary_of
from htrdesk.project.classes.worksheets import set_blank_sheet
from htrdesk.project.edits.lines import save_text
from htrdesk.project.edits.pages import remove_pages
from htrdesk.project.exporting import page_texts
from htrdesk.project.importing import add_files
from htrdesk.project.project import Project
from htrdesk.project.reader import ProjectReader
from htrdesk.project.scheduler import catch_up


def names(project, of_class=1):
    return [each.name for each in rolls.pupils_of(project, of_class)]


def read_in_class(project, engine, folder, *sheets):
    project.remember(KIND_STATE, ProjectKind.CLASS)
    for number, sheet in enumerate(sheets):
        sheet.save(folder / f"{number}.png")
    deque(add_files(project, sorted(folder.glob("*.png"))), 0)
    deque(catch_up(ProjectReader(project, engine)), 0)


def test_pupils_join_leave_return_and_share_names(project):
    rolls.save_class(project, None, "7B", [Entry("Sam Lee", "1"), Entry("Sam Lee", "2"), Entry("Zoé Martin")])
    first = rolls.pupils_of(project, 1)
    assert names(project) == ["Sam Lee", "Sam Lee (2)", "Zoé Martin"]
    rolls.save_class(project, 1, "7B", [Entry("Sam Lee", "2"), Entry("Ali Khan")])
    assert names(project) == ["Sam Lee (2)", "Ali Khan"]
    rolls.save_class(project, 1, "7B", [Entry("MARTIN Zoe"), Entry("Sam Lee", "2")])
    assert [each.writer for each in rolls.pupils_of(project, 1)] == [each.writer for each in first[1:]]


@pytest.mark.parametrize(
    ("written", "pupil", "sure"),
    [
        ("Name: Helen Martin 7B", 0, True),
        ("Hellen Martn", 0, True),
        ("Thomas", 1, True),
        ("Dear Helen Martin,", 0, False),
        ("Mr Parker", 1, False),
        ("Anna", 2, False),
        ("Anna W", 2, False),
        ("then we all went to see Thomas at the harbour", None, False),
    ],
)
def test_a_written_name_is_sure_only_where_it_fits_one_pupil(written, pupil, sure):
    pupils = [Known(each) for each in ("Helen Martin", "Thomas Parker", "Anna Walker", "Anna Young")]
    (proposal,) = propose([Handed([Line("1", (), (), written)])], pupils)
    assert proposal.sure == sure and (proposal.pupil == pupil or (pupil is None and not proposal.name_line))


def test_the_pile_is_solved_at_the_least_cost():
    for costs in np.random.default_rng(0).normal(size=(30, 4, 6)):
        best = min(costs[range(4), each].sum() for each in itertools.permutations(range(6), 4))
        assert costs[range(4), _matched(costs)].sum() == pytest.approx(best)


def test_answers_are_alike_whatever_their_case_or_form_but_not_their_spelling():
    box = AnswerBox("answer1", 1, (0, 0, 1, 1), "1", key="London; londres")
    assert [box.verdict(each) for each in ("london.", "Londres", "Londen", "")] == [True, True, False, False]
    number = replace(box, kind="figures", key="0.5")
    assert [number.verdict(each) for each in ("0,50", ".500", "5")] == [True, True, False]
    assert [replace(number, key="1000; 3.14;").verdict(each) for each in ("1,000", "3.140", "")] == [True, True, False]


def test_a_number_that_goes_to_another_child_does_not_take_their_work_along(project):
    rolls.save_class(project, None, "7B", [Entry("Helen Martin", "701")])
    rolls.save_class(project, None, "8A", [Entry("Helen Ali", "701")])
    rolls.save_class(project, 1, "7B", [Entry("Zoe Adams", "701")])
    assert [each.name for each in project.writers()] == ["Helen Martin", "Helen Ali", "Zoe Adams"]


def test_an_anonymous_copy_loses_names_and_keeps_the_words_that_resemble_them(project):
    texts = ["It was late.", "After tea peter robinson fell in the water", "and Robinsen said we will walk with Will"]
    page = without_names(as_page(*drawn(texts)), ["Peter Robinson", "Will Walker"], dictionary_of(project).lookup, True)
    assert render(
        [replace(page, lines=tuple(replace(each, placing=read_as_typed(each)) for each in page.lines))],
        "txt",
        ExportOptions(),
    ).decode().splitlines() == [*(texts[0], "After tea […] fell in the water", "and […] said we will walk with […]")]


def read_as_typed(line):
    return Reading.of_another_program(line.text, [1] * len(line.text))


def test_a_sheet_with_only_a_drawing_is_not_blank():
    ruled = Image.new("L", (1100, 1400), "white")
    for row in range(100, 1400, 60):
        ImageDraw.Draw(ruled).line((0, row, 1100, row), 120, 2)
    assert not has_a_drawing(as_page(ruled))
    ImageDraw.Draw(ruled).ellipse((300, 300, 600, 640), outline=40, width=3)
    assert has_a_drawing(as_page(ruled))


def test_a_pile_is_nobodys_until_it_is_confirmed_and_a_class_can_be_forgotten(engine, tmp_path):
    project = Project(tmp_path / "7B.htrdesk")
    read_in_class(project, engine, tmp_path, essay("Helen Martin", "Helen Martin", STORY[:2]))
    rolls.save_class(project, None, "7B", [Entry("Helen Martin"), Entry("Sam Lee")])
    save_text(project, replace(project.lines(1)[1], transcript=STORY[0], accepted=True))
    (card,), helen = board.proposed_cards(project, [1], 1), rolls.pupils_of(project, 1)[0].writer
    assert card.writer == helen and not project.examples(helen)
    for _ in range(2):
        set_blank_sheet(project, 1)
    with pytest.raises(FileError, match="who wrote"):
        export_answers(project, board.assignments(project)[0], tmp_path)
    board.confirm_board(project, [card], {1: helen}, 1, "Essay", "2027-01-04")
    remove_pages(project, [1])
    project.close()
    project = Project(project.path)
    assert [each.text for each in project.examples(helen)] == STORY[:1]
    rolls.forget_class(project, 1, with_pages=True)
    assert (project.writers(), rolls.classes(project)) == ([], {})
    project.close()
    assert b"Helen" not in project.path.read_bytes() and b"Sam Lee" not in project.path.read_bytes()


@pytest.mark.parametrize("colour", [(205, 30, 40), (20, 140, 60)])
def test_marking_in_colour_stays_out_of_a_real_pages_text(project, engine, tmp_path, shared, colour):
    plain = Image.open(sorted(shared("corpus/dev/en-csafe").rglob("*.webp"))[0]).convert("RGB")
    marked, (width, height) = plain.copy(), plain.size
    write(marked, ["Very good work"], width // 4, height // 3, size=width // 22, ink=colour)
    ImageDraw.Draw(marked).ellipse((width / 2, height / 6, width * 0.7, height / 4), outline=colour, width=3)
    read_in_class(project, engine, tmp_path, plain, marked)
    before, after = page_texts(project, [1, 2])
    assert error_rate([after], [before]) < 0.04 and "Very good" not in after
    notes = [line for line in project.lines(2) if line.kind == MARKING]
    assert min(error_rate([each.text], ["Very good work"]) for each in notes) < 0.3
    assert not any(each.teaches for each in notes)


def test_a_pupil_who_writes_in_green_is_not_taken_for_the_teacher(project, engine, tmp_path):
    write(sheet := Image.new("RGB", (1100, 400), "white"), STORY[:3], ink=(20, 140, 60))
    read_in_class(project, engine, tmp_path, sheet)
    assert error_rate(list(page_texts(project, [1])), STORY[:3]) < 0.05
