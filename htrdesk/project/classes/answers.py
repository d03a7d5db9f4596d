"""A worksheet's answers, across the class."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from htrdesk.document.errors import FileError
from htrdesk.document.geometry import encloses
from htrdesk.document.hiding import without_hidden_words
from htrdesk.document.page import Line
from htrdesk.document.school import AnswerBox, Assignment
from htrdesk.document.spans import without_struck
from htrdesk.document.tables import centre_of
from htrdesk.document.words import words
from htrdesk.formats.exports.sheets import Entry, workbook_file
from htrdesk.project.classes.board import pages_handed_in
from htrdesk.project.project import Project
from htrdesk.project.store.classes import pupils
from htrdesk.system.output_files import OutputFiles, file_stem


@dataclass(frozen=True)
class Answer:
    page: int
    writer: int
    lines: tuple[Line, ...]
    text: str
    doubtful: bool
    """Then it is in no group, and neither right nor wrong."""


def answers_of(project: Project, assignment: Assignment) -> dict[str, list[Answer]]:
    """By box."""
    found: dict[str, list[Answer]] = {box.region: [] for box in assignment.boxes}
    for summary in pages_handed_in(project, assignment):
        page, lines = project.page(summary.id), project.lines(summary.id)
        for region in (each for each in page.regions if each.id in found):
            own = tuple(without_hidden_words(line, page.hidden) for line in lines if line.region == region.id)
            beside = any(not line.accepted and not encloses(region.outline, centre_of(line)) for line in own)
            text = " ".join(" ".join(without_struck(line.text, line.spans) for line in own).split())
            doubtful = not summary.marked_done and (beside or any(map(_needs_a_look, own)))
            found[region.id].append(Answer(summary.id, summary.writer_id, own, text, doubtful))
    return found


def left_out(project: Project, assignment: Assignment, answers: list[Answer]) -> list[str]:
    """Where a box could not be placed: the pupils' names, or until those are confirmed, the pages'."""
    answered = {each.page for each in answers}
    sheets = [each for each in pages_handed_in(project, assignment) if each.id not in answered]
    if not assignment.confirmed:
        return [each.name for each in sheets]
    writers = {each.writer_id for each in sheets} - {each.writer for each in answers}
    return [each.name for each in project.writers() if each.id in writers]


def grouped(box: AnswerBox, answers: list[Answer]) -> list[list[Answer]]:
    """Those that need a look come first, each alone, and then the commonest."""
    alike = defaultdict(list)
    for answer in (each for each in answers if not each.doubtful):
        alike[box.plain(answer.text)].append(answer)
    return [[each] for each in answers if each.doubtful] + sorted(alike.values(), key=len, reverse=True)


def export_answers(project: Project, assignment: Assignment, folder: Path) -> OutputFiles:
    """A row a pupil and a column a question; and where there is a key, a second sheet with the marks."""
    if not assignment.confirmed:
        raise FileError(project.path, "say who wrote each sheet first, so that nobody gets another's answers")
    boxes, answers = [box for box in assignment.boxes if not box.is_for_the_name], answers_of(project, assignment)
    listed = {each.writer: each for each in pupils(project.database, assignment.of_class)}
    wrote = {each.writer_id for each in pages_handed_in(project, assignment)}
    names = {writer: each.name for writer, each in listed.items()} | {
        each.id: each.name for each in project.writers() if each.id in wrote
    }
    headings = [Entry("Pupil"), Entry("Number"), *(Entry(box.label) for box in boxes)]
    texts, marks = [headings], [[*headings, Entry("Right"), Entry("To look at")]]
    for writer, name in names.items():
        who = [Entry(name), Entry(listed[writer].number if writer in listed else "")]
        own = (
            [_as_one([each for each in answers[box.region] if each.writer == writer]) for box in boxes]
            if writer in wrote
            else []
        )
        verdicts = [
            None if each.doubtful else box.verdict(str(each.value)) for box, each in zip(boxes, own, strict=False)
        ]
        scored = [
            Entry("?" * each.doubtful if mark is None else int(mark), each.doubtful)
            for each, mark in zip(own, verdicts, strict=True)
        ]
        texts.append(who + own)
        marks.append(
            who + scored + [Entry(verdicts.count(True)), Entry(sum(each.doubtful for each in own))] * bool(own)
        )
    tables = {"Answers": texts} | ({"Marks": marks} if any(box.key or box.marked for box in boxes) else {})
    files = OutputFiles()
    source = f"{project.path.resolve()} answers {assignment.id}"
    files.write(folder / f"{file_stem(assignment.name)}.xlsx", workbook_file(tables), source, "xlsx")
    return files


def _as_one(answers: list[Answer]) -> Entry:
    """A pupil may have handed in two sheets, or one on which the print could not be found."""
    texts = list(dict.fromkeys(each.text for each in answers if each.text))
    return Entry(" / ".join(texts), len(texts) > 1 or not answers or any(each.doubtful for each in answers))


def _needs_a_look(line: Line) -> bool:
    """There is ink in each line, so one without text has not been made out."""
    return (line.transcript is None and not line.text.strip()) or any(word.doubtful for word in words(line))
