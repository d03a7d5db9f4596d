import random
from contextlib import closing
from dataclasses import replace

import pytest
from drawing import STORY, drawn
from fakes import add_read_page

from htrdesk.document.collection import Document
from htrdesk.document.errors import FileError
from htrdesk.document.spans import Mark, Span
from htrdesk.project.edits import lines as edit_lines
from htrdesk.project.edits import pages as edit_pages
from htrdesk.project.edits import writers as edit_writers
from htrdesk.project.importing import add_files
from htrdesk.project.project import Project
from htrdesk.project.reader import ProjectReader
from htrdesk.project.search import Replacement, replace_in, replaceable
from htrdesk.project.store.found_lines import merge_found_lines
from htrdesk.project.store.tunings import save_tuning
from htrdesk.project.writers.forgetting import forget_writer
from htrdesk.project.writers.writer_files import export_writer, import_writer


def accept(project, line, text):
    return edit_lines.save_text(project, replace(line, transcript=text, accepted=True))


def everything(project):
    pages = [replace(project.page(each.id), lines=project.lines(each.id)) for each in project.summaries()]
    kept = [
        (each.lines, each.label, each.writer, each.document, each.turns, each.area, each.ignored, each.hidden)
        for each in pages
    ]
    return kept, project.writers(), [each.marked_done for each in project.summaries()]


def edits(project, rng):
    summaries = project.summaries()
    page = rng.choice(summaries).id
    lines = project.lines(page)
    writer, swap = rng.choice(project.writers()).id, Replacement("the", "a")
    yield lambda: edit_lines.draw_line(project, page, ((50, rng.randrange(400)), (500, 200)))
    yield lambda: edit_pages.describe(project, page, "f. 1", Document("T", "R"))
    yield lambda: edit_pages.move_pages(project, [page], summaries[0].id)
    yield lambda: edit_pages.turn_page(project, page, 1)
    yield lambda: edit_pages.mark_done(project, [page], True)
    yield lambda: edit_pages.split_double_page(project, page)
    yield lambda: edit_pages.ignore_region(project, page, (0, 0, 300, 90), edit_pages.IgnoreOn.EVERY_PAGE)
    yield lambda: edit_pages.hide_part(project, page, (0, 0, 300, 90), edit_pages.IgnoreOn.THIS_PAGE)
    yield lambda: edit_pages.find_lines_again(project, [page])
    yield lambda: edit_pages.stop_ignoring(project, [page])
    yield lambda: edit_writers.assign_pupils(project, [[page]], [rng.choice(["Ann", "Bo"])])
    yield lambda: edit_writers.rename_writer(project, writer, "Cy")
    yield lambda: edit_writers.remove_examples(project, project.examples(writer))
    yield lambda: replace_in(project, replaceable(project, swap), swap)
    if len(summaries) > 1:
        yield lambda: edit_pages.remove_pages(project, [page])
    if len(lines) > 1:
        first, second = rng.sample(lines, 2)
        yield from [lambda: accept(project, first, "the typed text")] * 3
        yield lambda: edit_lines.discard_text(project, first)
        yield lambda: edit_lines.split_line(project, first, len(first.text) // 2)
        if first.writer == second.writer:
            yield lambda: edit_lines.join_lines(project, first, second)
        yield lambda: edit_lines.swap_lines(project, first, second)
        yield lambda: edit_lines.remove_line(project, first)
        yield lambda: edit_lines.reshape_line(project, replace(first, baseline=((5, 5), (90, 9))))
        yield lambda: edit_lines.set_line_writer(project, first, writer)


@pytest.mark.parametrize("seed", range(4))
def test_any_edits_can_be_undone_and_redone(project, seed):
    rng = random.Random(seed)
    for name in "ab":
        add_read_page(project, name)
    states = [everything(project)]
    for _ in range(30):
        if change := rng.choice(list(edits(project, rng)))():
            project.record(change)
            states.append(everything(project))
    for state in states[-2::-1]:
        project.undo()
        assert everything(project) == state
    for state in states[1:]:
        project.redo()
        assert everything(project) == state
    assert len(states) > 15


def read_all(project, engine):
    reader = ProjectReader(project, engine)
    for page in reader.backlog():
        list(reader.read_page(page))


def as_seen(project):
    """The models' text is left out, since it follows what has been taught, in its own time."""
    kept, writers, done = everything(project)
    pinned = project.database.query("SELECT id FROM lines WHERE pinned ORDER BY id")
    lines = [[replace(line, reading=None) for line in page[0]] for page in kept]
    return lines, [page[1:] for page in kept], writers, done, list(map(tuple, pinned))


@pytest.mark.parametrize("seed", range(3))
def test_undoing_everything_gives_the_starting_project_though_lines_were_found_again(project, engine, tmp_path, seed):
    drawn(STORY[:3])[0].save(tmp_path / "scan.png")
    (added,) = add_files(project, [tmp_path / "scan.png"])
    read_all(project, engine)
    rng, start, texts = random.Random(seed), as_seen(project), [line.text for line in project.lines(added.page)]
    project.record(edit_pages.split_double_page(project, added.page))
    read_all(project, engine)
    project.record(edit_lines.save_text(project, replace(project.lines(added.page)[0], transcript="x")))
    for _ in range(9):
        project.record(rng.choice(list(edits(project, rng)))())
        if rng.random() < 0.6:
            read_all(project, engine)
    read_all(project, engine)
    end = as_seen(project)
    while project.can_undo:
        project.undo()
        if rng.random() < 0.3:
            read_all(project, engine)
    read_all(project, engine)
    assert as_seen(project) == start and [line.text for line in project.lines(added.page)] == texts
    while project.can_redo:
        project.redo()
    assert as_seen(project)[1:] == end[1:]
    assert [[line.transcript for line in page] for page in as_seen(project)[0]] == [
        [line.transcript for line in page] for page in end[0]
    ]


def test_an_accepted_line_keeps_the_reading_and_model_that_were_corrected(project):
    page = add_read_page(project)
    accept(project, project.lines(page)[0], "mine")
    line = project.lines(page)[0]
    assert (line.text, line.reading.text, line.reading.model_version) == ("mine", STORY[0], "v1")


def test_splitting_and_joining_keep_the_text_and_its_marks(project):
    page = add_read_page(project)
    accept(project, replace(project.lines(page)[0], spans=(Span(8, 13, Mark.UNCLEAR),)), "one two three")
    edit_lines.split_line(project, project.lines(page)[0], 7)
    left, right, *_ = project.lines(page)
    assert (left.text, right.text, right.spans) == ("one two", "three", (Span(0, 5, Mark.UNCLEAR),))
    assert left.baseline[-1] == right.baseline[0]
    edit_lines.join_lines(project, left, right)
    whole = project.lines(page)[0]
    assert (whole.text, whole.accepted, whole.spans) == ("one two three", True, (Span(8, 13, Mark.UNCLEAR),))


def test_a_drawn_line_takes_its_place_in_the_order(project):
    page = add_read_page(project)
    change = edit_lines.draw_line(project, page, ((70, 205), (600, 205)))
    assert [line.id for line in project.lines(page)].index(str(change.lines[0])) == 2


def test_pages_still_arriving_go_to_the_writer_enrolled_meanwhile(project, tmp_path):
    for name in "ab":
        drawn()[0].save(tmp_path / f"{name}.png")
    arriving = add_files(project, [tmp_path])
    edit_writers.assign_pupils(project, [[next(arriving).page]], ["The diarist"])
    list(arriving)
    assert [(each.name, each.pages) for each in project.writers()] == [("The diarist", 2)]


def test_two_pupils_of_one_name_stay_two(project):
    pages = [[add_read_page(project, name)] for name in "abcd"]
    edit_writers.assign_pupils(project, pages[:2], ["Léa", "Léa"])
    edit_writers.assign_pupils(project, pages[2:], ["léa", "LÉA"])
    first, second, third, fourth = (each.writer_id for each in project.summaries())
    assert first == third != second == fourth


def test_a_writer_moves_to_another_project(project, tmp_path):
    page = add_read_page(project)
    accept(project, project.lines(page)[0], STORY[0])
    edit_writers.assign_pupils(project, [[page]], ["Zoé"])
    export_writer(project, project.writers()[0], file := tmp_path / "zoe.htrwriter")
    with closing(Project(tmp_path / "other.htrdesk")) as other:
        for _ in range(2):
            import_writer(other, file)
        assert [(each.name, each.examples) for each in other.writers()] == [("Zoé", 1)]
        file.write_bytes(file.read_bytes()[:-200])
        with pytest.raises(FileError, match="damaged"):
            import_writer(other, file)


@pytest.mark.parametrize("with_pages", [False, True])
def test_forgetting_a_writer_leaves_no_trace_in_the_file_or_a_backup(project, tmp_path, with_pages):
    theirs, others = add_read_page(project, "a"), add_read_page(project, "b")
    accept(project, project.lines(theirs)[0], "a private sentence")
    edit_writers.assign_pupils(project, [[theirs]], ["Philippa"])
    (writer,) = (each for each in project.writers() if each.named)
    export_writer(project, writer, file := tmp_path / "p.htrwriter")
    file.write_text(file.read_text().replace("a private sentence", "an imported sample"))
    project.record(import_writer(project, file))
    (backup := tmp_path / "test.htrdesk.v1.backup").write_bytes(project.path.read_bytes())
    assert b"an imported sample" in backup.read_bytes()
    forget_writer(project, writer.id, with_pages)
    content = project.path.read_bytes()
    assert b"Philippa" not in content and b"an imported sample" not in content and b"\x89PNG" not in content
    assert (b"a private sentence" in content) != with_pages
    assert [each.id for each in project.summaries()] == ([others] if with_pages else [theirs, others])
    assert not backup.exists() and not project.can_undo and not any(each.examples for each in project.writers())


def test_splitting_and_joining_keep_the_text_of_a_page_that_is_done(project):
    page = add_read_page(project)
    edit_pages.mark_done(project, [page], True)
    first, second, third, _ = project.lines(page)
    edit_lines.join_lines(project, first, second)
    edit_lines.split_line(project, third, STORY[2].index(" "))
    assert [line.text for line in project.lines(page)] == [" ".join(STORY[:2]), *STORY[2].split(" ", 1), STORY[3]]


def test_ignoring_a_part_reaches_a_page_that_is_done(project):
    page = add_read_page(project)
    project.database.query("UPDATE lines SET pinned = 0")  # As if they had been found.
    accept(project, project.lines(page)[1], "mine")
    edit_pages.mark_done(project, [page], True)
    project.record(edit_pages.ignore_region(project, page, (0, 0, 1100, 190), edit_pages.IgnoreOn.THIS_PAGE))
    assert [line.text for line in project.lines(page)] == ["mine", *STORY[2:4]]
    project.undo()
    assert len(project.lines(page)) == 4


def test_a_deleted_line_stays_deleted_the_next_day_and_its_text_is_gone(tmp_path):
    with closing(Project(path := tmp_path / "test.htrdesk")) as project:
        found = project.lines(page := add_read_page(project))
        accept(project, found[1], "a note in red")
        edit_lines.remove_line(project, found[1])
    assert b"a note in red" not in path.read_bytes() and STORY[1].encode() not in path.read_bytes()
    with closing(Project(path)) as project:
        merge_found_lines(project.database, page, found)
        assert [line.text for line in project.lines(page)] == [STORY[0], *STORY[2:4]]


def test_forgetting_a_writer_erases_weights_tuned_on_their_lines_under_another_name(project):
    pages = [add_read_page(project, name) for name in "ab"]
    edit_writers.assign_pupils(project, [[page] for page in pages], ["Ann", "Bo"])
    for page, weights in zip(project.summaries(), (b"from the first page", b"from the second page"), strict=True):
        accept(project, line := project.lines(page.id)[0], "typed")
        save_tuning(project.database, page.writer_id, "v1", {int(line.id)}, weights, False, False)
    edit_writers.assign_pupils(project, [pages[:1]], ["Cy"])
    forget_writer(project, project.summaries()[0].writer_id, False)
    content = project.path.read_bytes()
    assert b"from the first page" not in content and b"from the second page" in content


def test_a_part_is_ignored_on_the_others_even_if_its_own_page_went_while_it_waited(project, tmp_path):
    drawn()[0].save(tmp_path / "two.tif", save_all=True, append_images=[drawn()[0]])
    first, second = (each.page for each in add_files(project, [tmp_path / "two.tif"]))
    edit_pages.remove_pages(project, [first])
    edit_pages.ignore_region(project, first, (0, 0, 300, 90), edit_pages.IgnoreOn.EVERY_PAGE)
    assert project.ignored_regions(second)


def test_undo_restores_the_order_of_lines_after_they_were_found_again(project):
    found = project.lines(page := add_read_page(project))
    edit_lines.split_line(project, found[0], 11)
    before = [line.id for line in project.lines(page)]
    project.record(edit_lines.swap_lines(project, found[1], found[2]))
    merge_found_lines(project.database, page, found)
    project.undo()
    assert [line.id for line in project.lines(page)] == before
