import itertools
import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from archive import add_collection, retype, tag
from drawing import STORY

from htrdesk.cli.main import run_command
from htrdesk.document.errors import FileError
from htrdesk.document.reading import Character, Reading, Source
from htrdesk.project.catalogue.arranging import set_note
from htrdesk.project.edits import lines as edit_lines
from htrdesk.project.edits.pages import IgnoreOn, hide_part, mark_done, split_double_page
from htrdesk.project.project import Project
from htrdesk.project.store.lines import save_reading
from htrdesk.project.store.tunings import save_tuning, tuned_weights, tunings_in_use
from htrdesk.project.volunteers import review
from htrdesk.project.volunteers.handouts import hand_out
from htrdesk.project.volunteers.merging import merge, undo_merge


@pytest.fixture
def page(project, tmp_path):
    return add_collection(project, tmp_path)["a"]


def returned(project, page, name, work):
    path = hand_out(project, [page], name, project.path.parent / "post")
    with closing(Project(path)) as theirs:
        work(theirs)
    return path


def outcome(project, page):
    lines = [(each.text, each.accepted, each.spans, each.baseline, each.checked_by) for each in project.lines(page)]
    rivals = [sorted((own.by, own.state.packed()) for own in each.versions) for each in review.conflicts(project)]
    return lines, rivals, project.page(page).status


def test_a_handout_has_its_pages_and_the_weights_and_nothing_else(project, page, tmp_path):
    save_tuning(project.database, project.summaries([page])[0].writer_id, "v1", {1}, b"weights", False, False)
    hide_part(project, page, (0, 200, 1100, 260), IgnoreOn.THIS_PAGE)
    path = returned(project, page, "Ann", lambda _: None)
    content = path.read_bytes()
    assert not any(text.encode() in content for text in (*STORY[2:12], str(tmp_path), "Letters"))
    with closing(Project(path)) as theirs:
        assert [line.text for line in theirs.lines(1)] == STORY[:2] and theirs.page(1).picture()[205:255].min() > 240
        assert [tuned_weights(theirs.database, each) for each in tunings_in_use(theirs.database, "v1").values()] == [
            b"weights"
        ]
    assert project.holders() == {page: ["Ann"]}
    assert merge(project, path).lines == 0 and len(project.lines(page)) == 3 and project.holders() == {}


def test_a_merge_takes_text_tags_and_layout_and_is_undone_on_another_day(tmp_path):
    def work(theirs):
        retype(theirs, 1, 0, "Dear Zoé")
        tag(theirs, 1, 0, "Zoé", "person")
        edit_lines.split_line(theirs, theirs.lines(1)[1], 3)
        edit_lines.remove_line(theirs, theirs.lines(1)[-1])
        mark_done(theirs, [1], True)

    with closing(Project(path := tmp_path / "papers.htrdesk")) as project:
        before = outcome(project, page := add_collection(project, tmp_path)["a"])
        file = returned(project, page, "Ann", work)
    assert run_command(["merge", str(path), str(file)]) == 0
    with closing(Project(path)) as project, closing(Project(file)) as theirs:
        assert outcome(project, page)[0][0] == outcome(theirs, 1)[0][0] and project.page(page).status.is_finished
        assert [each[:4] for each in outcome(project, page)[0]] == [each[:4] for each in outcome(theirs, 1)[0]]
        assert len(review.changes_by(project, "Ann")) == 4 and not merge(project, file).change
    assert run_command(["merge", str(path), "--undo"]) == 0
    with closing(Project(path)) as project:
        assert outcome(project, page) == before and project.holders() == {page: ["Ann"]}
        assert merge(project, file).lines == 4


def test_both_versions_are_kept_until_a_person_chooses_and_then_in_the_history(project, page):
    file = returned(project, page, "Ann", lambda theirs: retype(theirs, 1, 0, "hers"))
    retype(project, page, 0, "mine")
    assert merge(project, file).conflicts == 1 and project.lines(page)[0].text == "mine"
    (conflict,) = review.conflicts(project)
    review.settle(project, conflict.line, next(each.state for each in conflict.versions if each.by == "Ann"))
    assert not merge(project, file).change and review.conflicts(project) == [] and project.lines(page)[0].text == "hers"
    assert {each.state.text for each in review.history_of(project, conflict.line)} == {STORY[0], "mine", "hers"}


def test_undoing_a_merge_spares_what_was_typed_since(project, page):
    merge(project, returned(project, page, "Ann", lambda theirs: [retype(theirs, 1, at, "hers") for at in (0, 1)]))
    retype(project, page, 0, "mine")
    undo_merge(project)
    assert [line.text for line in project.lines(page)] == ["mine", *STORY[1:3]]


def test_what_was_typed_goes_before_what_was_only_marked_as_done(project, page):
    edit_lines.discard_text(project, line := project.lines(page)[0])
    save_reading(project.database, line, Reading((Character("x", 0.5, Source.STANDARD_ONLY, 0.5),)), 10, "")
    typed = returned(project, page, "Ann", lambda theirs: retype(theirs, 1, 0, "hers"))
    for file in (typed, returned(project, page, "Bo", lambda theirs: mark_done(theirs, [1], True))):
        merge(project, file)
    assert project.lines(page)[0].text == "hers" and len(review.conflicts(project)) == 1


def test_a_page_is_not_done_by_someone_who_saw_only_part_nor_split_while_it_is_away(project, page):
    hide_part(project, page, (0, 200, 1100, 260), IgnoreOn.THIS_PAGE)
    file = returned(project, page, "Ann", lambda theirs: (set_note(theirs, 1, "hers"), mark_done(theirs, [1], True)))
    with pytest.raises(FileError, match="a volunteer has"):
        split_double_page(project, page)
    merge(project, file)
    assert project.page(page).note == "hers" and not project.page(page).status.is_finished
    set_note(project, page, "mine")
    assert not merge(project, file).change


def random_edit(rng, project, page):
    lines = project.lines(page)
    line = lines[at := rng.randrange(len(lines))]
    match rng.randrange(6):
        case 0:
            retype(project, page, at, rng.choice(["one way", "another way"]))
        case 1 if line.text:
            tag(project, page, at, line.text[:3], rng.choice(["person", "place"]))
        case 2:
            edit_lines.reshape_line(
                project, replace(line, baseline=(line.baseline[0], (rng.choice([500, 900]), line.baseline[0][1])))
            )
        case 3 if len(lines) > 1:
            edit_lines.remove_line(project, line)
        case 4 if all(each.baseline[0][1] != 330 for each in lines):
            edit_lines.draw_line(project, page, ((70, 330), (600, 330)))
        case 5:
            mark_done(project, [page], True)


def random_work(rng, project, page):
    for _ in range(rng.randint(2, 5)):
        random_edit(rng, project, page)


@pytest.mark.parametrize("seed", range(12))
def test_merging_twice_or_in_another_order_gives_the_same(project, page, tmp_path, seed):
    rng, outcomes = random.Random(seed), []
    files = [returned(project, page, name, lambda theirs: random_work(rng, theirs, 1)) for name in ("Ann", "Bo", "Cy")]
    if seed % 2:
        random_work(rng, project, page)
    for number, order in enumerate(itertools.permutations(files)):
        with closing(Project(shutil.copy(project.path, tmp_path / f"{number}.htrdesk"))) as copy:
            for file in (*order, order[0]):
                merge(copy, file)
            outcomes.append(outcome(copy, page))
    for each in outcomes:
        assert each == outcomes[0]


def test_an_older_file_does_not_undo_a_later_one(project, page, tmp_path):
    later = returned(project, page, "Ann", lambda theirs: retype(theirs, 1, 0, "first try"))
    earlier = shutil.copy(later, tmp_path / "earlier.htrdesk")
    with closing(Project(later)) as theirs:
        retype(theirs, 1, 0, "second try")
    for file in (earlier, later, earlier):
        merge(project, file)
    assert project.lines(page)[0].text == "second try" and review.conflicts(project) == []


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        ("UPDATE lines SET baseline = '[[1e99, 0]]' WHERE id = 3", "damaged"),
        ("UPDATE lines SET spans = '{' WHERE id = 3", "damaged"),
        ("UPDATE lines SET transcript = hex(zeroblob(99999)) WHERE id = 3", "damaged"),
        ("ALTER TABLE regions RENAME TO other; CREATE VIEW regions AS SELECT * FROM other", "damaged"),
        ("""UPDATE state SET value = '{"uid": "x"}' WHERE name = 'handout'""", "another project"),
        ("DELETE FROM state", "project of its own"),
        (30_000, "damaged"),
        (0, "damaged"),
        (600_000_000, "larger than"),
    ],
)
def test_a_bad_file_changes_nothing(project, page, harm, cause):
    file = returned(project, page, "Ann", lambda theirs: retype(theirs, 1, 0, "hers"))
    with closing(sqlite3.connect(file)) if isinstance(harm, str) else file.open("r+b") as opened:
        opened.executescript(harm) if isinstance(harm, str) else opened.truncate(harm)
    before = project.path.read_bytes()
    with pytest.raises(FileError, match=cause):
        merge(project, file)
    assert project.path.read_bytes() == before
