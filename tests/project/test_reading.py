from dataclasses import replace

import pytest
from drawing import STORY, drawn, error_rate, write
from fakes import reading_of
from PIL import Image

from htrdesk.document.reading import Source
from htrdesk.imaging.pictures import decode
from htrdesk.project.edits import lines as edit_lines
from htrdesk.project.edits import pages as edit_pages
from htrdesk.project.edits import writers as edit_writers
from htrdesk.project.importing import add_files
from htrdesk.project.reader import ProjectReader
from htrdesk.project.store.lines import save_reading
from htrdesk.project.writers.forgetting import forget_writer


@pytest.fixture
def reader(project, engine):
    return ProjectReader(project, engine)


def add(project, *images):
    paths = [project.path.with_name(f"{len(project.summaries()) + number}.png") for number in range(len(images))]
    for image, path in zip(images, paths, strict=True):
        image.save(path)
    return [each.page for each in add_files(project, paths)]


def read_all(reader):
    for page in reader.backlog():
        list(reader.read_page(page))
    assert reader.backlog() == []


def texts(project, page):
    return [line.text for line in project.lines(page)]


def used_context(line):
    return any(each.source == Source.AGREED for each in line.reading.characters)


def test_nothing_the_models_do_touches_a_persons_lines(project, reader):
    (page,) = add(project, drawn(STORY[:5])[0])
    read_all(reader)
    first, second, third, fourth, fifth = project.lines(page)
    edit_lines.save_text(project, replace(first, transcript="accepted", accepted=True))
    edit_lines.remove_line(project, third)
    edit_lines.swap_lines(project, first, fourth)
    edit_writers.assign_pupils(project, [[page]], ["Someone else"])
    edit_pages.find_lines_again(project, [page])
    # The user starts typing when the reading is already under way.
    steps = reader.read_page(page)
    next(steps)
    edit_lines.save_text(project, replace(second, transcript="half typ"))
    list(steps)
    assert [line.id for line in project.lines(page)] == [fourth.id, second.id, first.id, fifth.id]
    for turn in (1, -1):
        edit_pages.turn_page(project, page, turn)
        read_all(reader)
        assert {"accepted", "half typ"} <= set(texts(project, page))


def test_a_line_teaches_its_own_writer_across_pages_unless_left_out(project, reader):
    first, second, strangers = add(project, *(drawn(STORY[start : start + 3])[0] for start in (0, 3, 6)))
    edit_writers.start_pupil(project, strangers)
    read_all(reader)
    line = project.lines(first)[0]
    edit_lines.save_text(project, replace(line, transcript=STORY[0], accepted=True))
    read_all(reader)
    assert [used_context(project.lines(page)[1]) for page in (first, second, strangers)] == [True, True, False]
    edit_pages.mark_done(project, [first], True)
    edit_lines.set_teaching(project, line, False)
    read_all(reader)
    assert [used_context(project.lines(page)[1]) for page in (first, second)] == [True, False]


def test_a_moved_line_is_read_again(project, reader):
    (page,) = add(project, drawn(STORY[:3])[0])
    read_all(reader)
    edit_lines.reshape_line(project, project.lines(page)[0].moved(lambda path: tuple((x, y + 124) for x, y in path)))
    read_all(reader)
    assert error_rate(texts(project, page)[:1], STORY[2:3]) < 0.1


def test_a_printed_question_is_ignored_wherever_it_is_and_only_there(project, reader):
    sheets = [Image.new("L", (1100, 700), "white") for _ in range(3)]
    for sheet, shift in zip(sheets[:2], (0, 22), strict=True):
        write(
            sheet,
            ["Question 4: describe a day out with your class."],
            left=70 + shift,
            top=90 + shift,
            face="print",
            size=36,
        )
        write(sheet, STORY[:3], top=260)
    write(sheets[2], STORY[3:6], top=90)
    pages = add(project, sheets[0], sheets[1].rotate(1, Image.Resampling.BICUBIC, fillcolor="white"), sheets[2])
    read_all(reader)
    project.record(edit_pages.ignore_region(project, pages[0], (50, 40, 950, 115), edit_pages.IgnoreOn.SAME_PRINT))
    read_all(reader)
    assert [len(project.page(page).ignored) for page in pages] == [1, 1, 0]
    assert error_rate([text for page in pages for text in texts(project, page)], STORY[:3] * 2 + STORY[3:6]) < 0.04
    project.undo()
    read_all(reader)
    assert "describe" in texts(project, pages[1])[0]


def test_a_double_page_is_split_at_its_fold_with_its_typed_lines(project, reader):
    image = Image.new("L", (2300, 500), "white")
    write(image, STORY[:3])
    write(image, STORY[3:6], left=1100)
    (page,) = add(project, image)
    read_all(reader)
    edit_lines.save_text(project, replace(project.lines(page)[3], transcript=STORY[3], accepted=True))
    edit_pages.split_double_page(project, page)
    read_all(reader)
    left, right = project.summaries()
    assert (left.lines, right.lines, left.accepted, right.accepted) == (3, 3, 0, 1)
    assert error_rate(texts(project, left.id) + texts(project, right.id), STORY[:6]) < 0.04


def test_erasing_half_of_a_double_page_takes_its_ink_out_of_the_shared_picture(project):
    image = Image.new("L", (2300, 500), "white")
    write(image, STORY[:3])
    write(image, STORY[3:6], left=1100)
    (page,) = add(project, image)
    before = project.page(page).picture()
    edit_pages.split_double_page(project, page)
    edit_writers.start_pupil(project, project.summaries()[1].id)
    forget_writer(project, project.summaries()[1].writer_id, with_pages=True)
    after, small = project.page(page).picture(), decode(project.thumbnail(page))
    assert before[:, 1150:].min() < 100 and min(after[:, 1150:].min(), small[:, 104:].min()) > 250
    assert abs(after[:, :1000].astype(int) - before[:, :1000]).mean() < 1


def test_a_page_marked_done_keeps_its_readings_and_gets_those_it_lacks(project, reader):
    (page,) = add(project, drawn(STORY[:2])[0])
    edit_pages.mark_done(project, [page], True)
    list(reader.read_page(page, lambda: edit_pages.turn_page(project, page, 0)))  # An edit outdates the first search.
    read_all(reader)
    assert error_rate(texts(project, page), STORY[:2]) < 0.1
    first, second = project.lines(page)
    save_reading(project.database, first, reading_of("checked"), 15, "earlier")
    edit_lines.remove_line(project, second)
    edit_lines.draw_line(project, page, second.baseline)
    edit_pages.turn_page(project, page, 1)
    read_all(reader)
    assert texts(project, page)[0] == "checked" and error_rate(texts(project, page)[1:], STORY[1:2]) < 0.1
    assert not project.summaries()[0].waiting
