"""Whose volume is learnt, when, and what becomes of it; and searching the ink."""

import json
from collections import deque
from dataclasses import replace

import pytest
from drawing import STORY, drawn, save_with_layout, untyped

from htrdesk.cli.main import run_command
from htrdesk.document.overview import PageSummary
from htrdesk.project.edits import writers as edit_writers
from htrdesk.project.edits.lines import save_text
from htrdesk.project.edits.pages import mark_done, remove_pages
from htrdesk.project.importing import add_files
from htrdesk.project.reader import ProjectReader
from htrdesk.project.scheduler import catch_up, learn_volumes
from htrdesk.project.search import ProjectSearch, confirm_hit
from htrdesk.project.store.lines import save_reading
from htrdesk.project.store.purge import purge
from htrdesk.project.writers.enrolment import least_known, more_lines_would_help
from htrdesk.project.writers.forgetting import forget_writer


@pytest.fixture
def volume(tmp_path):
    for name, texts in (("a", STORY[:5]), ("b", STORY[5:10])):
        image, lines = drawn(texts)
        save_with_layout(tmp_path / "volume", image, untyped(lines), name=name)
    return tmp_path / "volume"


@pytest.fixture
def reader(project, engine, volume):
    deque(add_files(project, [volume]), 0)
    deque(catch_up(reader := ProjectReader(project, engine)), 0)
    return reader


def settle(reader):
    for work in (catch_up(reader), learn_volumes(reader), catch_up(reader)):
        deque(work, 0)


def is_tuned(project, page):
    return bool(project.lines(page)[-1].reading.fine_tuning)


def test_only_pages_known_to_be_in_one_hand_are_learnt_and_a_persons_work_stays(project, reader, scripted_learning):
    save_text(project, replace(project.lines(2)[0], transcript="my own wurds"))
    mark_done(project, [1], True, [])
    done = project.lines(1)
    assert reader.learner.due() == []
    edit_writers.rename_writer(project, 1, "The clerk")
    settle(reader)
    assert is_tuned(project, 2) and project.writers()[0].learnt_from == 2 and reader.learner.due() == []
    assert (project.lines(1), project.lines(2)[0].text) == (done, "my own wurds")
    edit_writers.set_learning(project, 1, False)
    settle(reader)
    assert not is_tuned(project, 2) and not project.writers()[0].learnt_from
    edit_writers.set_learning(project, 1, True)
    settle(reader)
    assert is_tuned(project, 2) and len(scripted_learning) == 3


def test_learning_goes_on_after_a_restart_and_outlasts_later_tuning(project, reader, engine, scripted_learning):
    edit_writers.note_one_hand(project, 1)
    next(reader.learner.learn(1))
    assert not reader.tuner.in_use()
    settle(reader := ProjectReader(project, engine))
    assert [bool(start) for start in scripted_learning] == [False, True, True]
    save_text(project, replace(project.lines(1)[0], transcript=STORY[0], accepted=True))
    reader.tuner.tune(1)
    settle(reader)
    assert is_tuned(project, 2) and len(scripted_learning) == 3


@pytest.mark.parametrize("fate", ["removed", "given away", "forgotten"])
def test_what_a_page_taught_goes_only_if_it_was_anothers(project, reader, scripted_learning, fate):
    edit_writers.rename_writer(project, 1, "The clerk")
    settle(reader)
    if fate == "removed":
        remove_pages(project, [2])
    else:
        edit_writers.assign_pupils(project, [[2]], ["The deputy"])
    if fate == "forgotten":
        forget_writer(project, project.summaries([2])[0].writer_id, with_pages=True)
    else:
        deque(catch_up(reader), 0)
    assert bool(reader.tuner.in_use()) == (fate == "removed")
    assert project.database.value("SELECT count(*) FROM learnings") == (fate != "forgotten")


def test_add_learns_one_writer_and_search_names_the_imported_line(tmp_path, volume, scripted_learning, capsys):
    (path := tmp_path / "typed.txt").write_text(STORY[5] + "\n" + STORY[6] + "\n" + STORY[7])
    assert run_command(["add", str(tmp_path / "p"), str(volume), "--one-writer", "--transcript", str(path)]) == 0
    assert "sure lines: 3. Drafts: 0. Pages that got nothing: a." in capsys.readouterr().err and scripted_learning
    assert run_command(["search", str(tmp_path / "p.htrdesk"), "HARBÔUR", "zzzzzzzz", "--format", "json"]) == 0
    first, *others = json.loads(capsys.readouterr().out)
    assert first | {"text": ""} == {"word": "HARBÔUR", "scan": "a.png", "page": 1, "line": "n0", "text": "", "score": 1}
    assert all(each["word"] == "HARBÔUR" for each in others)


def test_a_misread_word_is_found_by_its_ink_and_confirmed(project, reader):
    line = project.lines(1)[1]
    misread = replace(
        line.reading,
        characters=tuple(each._replace(text=each.text.replace("i", "u")) for each in line.reading.characters),
    )
    save_reading(project.database, line, misread, 10, "")
    hit = ProjectSearch(project).find("fishing")[0]
    assert (hit.line, hit.text[hit.start : hit.end], hit.exact) == (line.id, "fushung", False) and hit.score > 0.6
    project.record(confirm_hit(project, hit, "fishing"))
    assert project.lines(1)[1].text == misread.text.replace("fushung", "fishing")
    save_text(project, replace(line, transcript="something else", accepted=True))
    assert line.id not in [each.line for each in ProjectSearch(project).find("fishing")]


def summaries(doubts, typed):
    return [
        PageSummary(at, at, 1, 1, 0, "", False, False, 20, 5 * (at in typed), 0, 0, 1000, round(1000 * doubt))
        for at, doubt in enumerate(doubts)
    ]


def test_lines_are_asked_for_far_from_the_typed_ones_and_where_reading_is_poor():
    pages = summaries([0.1] * 20 + [0.3] * 10, typed={0, 1})
    assert all(page.id >= 20 for page in least_known(pages))
    assert [page.id for page in pages if more_lines_would_help(pages, page)] == list(range(20, 30))
    pages = summaries([0.1] * 20 + [0.3] * 10, typed={0, 22})
    assert [page.id for page in pages if more_lines_would_help(pages, page)] == list(range(25, 30))


def test_a_volumes_odd_words_guide_its_reading_and_go_with_their_page(project, engine, tmp_path, scripted_learning):
    for name, first, rest in (
        ("a", "the brave Gorbelan came", STORY[:5]),
        ("b", "my freind came", STORY[5:10]),
    ):
        image, lines = drawn([first, *rest])
        save_with_layout(tmp_path / "volume", image, untyped(lines), name=name)
    deque(add_files(project, [tmp_path / "volume"]), 0)
    edit_writers.note_one_hand(project, 1)
    settle(reader := ProjectReader(project, engine))

    def spellings():
        return set(reader.tuner.hand(reader.tuner.in_use()[1]).spellings.split())

    assert {"Gorbelan", "freind"} <= spellings() and "brave" not in spellings()
    remove_pages(project, [1])
    purge(project.database)
    assert "freind" in spellings() and b"Gorbelan" not in project.path.read_bytes()
