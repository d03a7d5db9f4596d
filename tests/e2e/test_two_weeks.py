"""Two weeks of one class: an essay, then a quiz with an absentee, a namesake, an extra sheet and phone photos."""

import docx
import openpyxl
import pypdfium2
from classwork import ANSWERS, BOXES, CLASS_LIST, NAME_BOX, essays, save_quiz_pile
from drawing import STORY, error_rate
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from htrdesk.pipeline.options import ProjectKind
from htrdesk.project.classes.pupils_words import DICTIONARY_STATE


class Effort(QObject):
    """Counts clicks and keys."""

    def __init__(self):
        super().__init__()
        self.events = set()
        QApplication.instance().installEventFilter(self)

    def eventFilter(self, _, event):
        is_key = event.type() == QEvent.Type.KeyRelease and event.key() not in (Qt.Key.Key_Control, Qt.Key.Key_Shift)
        if is_key or event.type() == QEvent.Type.MouseButtonRelease:
            self.events.add((event.timestamp(), event.type(), is_key and event.key()))
        return False


def on_the_board(app):
    sheets = app.dialog().sheets
    rows = sorted(range(len(sheets.cards)), key=lambda row: int(sheets.topLevelItem(row).text(2)))
    return [(sheets.topLevelItem(row).text(1), sheets.cards[row].sure) for row in rows]


def say_that_it_is_the_second_anna(app, sheet):
    sheets = app.dialog().sheets
    sheets.setCurrentItem(sheets.findItems(str(sheet), Qt.MatchFlag.MatchExactly, 2)[0])
    app.type("a 2")


def first_week(app, folder):
    (folder / "7B.csv").write_bytes(CLASS_LIST.encode("utf-16"))
    first, *rest = (sheet for _, sheet in essays())
    first.save(folder / "A day out.pdf", save_all=True, append_images=rest, resolution=130, quality=90)
    app.session.set_kind(ProjectKind.CLASS)
    app.session.project.remember(DICTIONARY_STATE, "en_GB")
    app.drop(folder / "A day out.pdf")
    app.settle()
    app.take_offer("pile")
    app.dialog().name.setText("7B")
    app.dialog().names.setFocus()
    app.paste(CLASS_LIST)
    QTest.mouseClick(app.dialog().confirm, Qt.MouseButton.LeftButton)
    app.settle()
    board = on_the_board(app)
    assert [name.removesuffix(" (2)") for name, _ in board] == [
        (pupil or "Blank: to be removed").removesuffix(" (2)") for pupil, _ in essays()
    ]
    assert [sure for _, sure in board] == [True, False, False, True, True, True, False, True]
    assert not any(each.pages for each in app.session.writers.values() if each.named)
    app.look("board")
    say_that_it_is_the_second_anna(app, sheet=7)
    assert [name for name, _ in on_the_board(app)] == [pupil or "Blank: to be removed" for pupil, _ in essays()]
    app.confirm()
    assert [app.session.writers[each.writer_id].name for each in app.session.pages.values()] == [
        *("Helen Martin", "Thomas Parker", "Anna Walker", "Anna Walker (2)"),
        *("James Turner", "James Turner", "Peter Robinson"),
    ]
    app.session.open_page(next(iter(app.session.pages)))
    app.settle()
    app.look("essay")
    app.press("Down")
    app.retype(STORY[0].replace("harbour", "harber"))
    app.settle()


def make_copies(app, folder, way, anonymous=False):
    app.press("Ctrl+Shift+E")
    app.dialog().way.choose(way)
    app.dialog().with_scans.setChecked(True)
    app.dialog().anonymous.setChecked(anonymous)
    app.dialog().folder.setText(str(folder))
    app.look("copies")
    app.confirm()
    return {file.stem: file for file in folder.rglob(f"*.{way}")}


def test_two_weeks_of_one_class(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "out"))
    first_week(app := launch(), tmp_path)
    copies = make_copies(app, tmp_path / "named", "docx")
    assert len(copies) == 6
    own = docx.Document(copies["James Turner"])
    assert "James Turner · A day out" in own.element.xml + own.sections[0].header._element.xml
    cells = " ".join(row.cells[-1].text for table in own.tables for row in table.rows)
    assert error_rate([" ".join(cells.split())], [" ".join(["James", *STORY[:9]])]) < 0.05
    anonymous = make_copies(app, tmp_path / "anonymous", "pdf", anonymous=True)
    assert sorted(anonymous) == ["01", "02", "03", "04", "05", "06"]
    text = " ".join(
        page.get_textpage().get_text_range() for file in anonymous.values() for page in pypdfium2.PdfDocument(file)
    )
    assert "harber" in text and not any(name in text for name in ("Helen", "James", "Anna", "Robins", "Parker"))

    app.choose("words")
    words = app.dialog()
    app.qtbot.waitUntil(lambda: not words.worker.busy, timeout=60_000)
    assert words.counts.topLevelItem(0).text(1) == str(len(" ".join(STORY[:5]).split()))
    assert [each.text for each in words.spellings.entries] == ["harber"]
    app.look("counts")
    words.tabs.setCurrentIndex(1)
    app.look("spelling")
    app.window.close()
    assert not words.isVisible()

    app = launch()
    app.settle()
    effort = Effort()
    app.drop(save_quiz_pile(tmp_path / "Quiz"))
    app.settle()
    app.press("Ctrl+Shift+X")
    for box in (NAME_BOX, *BOXES):
        scale = app.session.page.size[0] / 1100
        app.drag(*((scale * x, scale * y) for x, y in (box[:2], box[2:])))
        app.settle()
    app.look("boxes")
    app.press("Ctrl+Shift+A")
    app.settle()
    app.look("board2")
    pupils = list(ANSWERS)
    to_look_at = app.dialog().state.text()
    say_that_it_is_the_second_anna(app, sheet=3)
    assert app.dialog().state.text() < to_look_at
    assert [name for name, _ in on_the_board(app)] == [pupils[0], *pupils]
    assert [app.dialog().absent.item(0).text(), app.dialog().absent.count()] == ["Peter Robinson", 1]
    app.press("Return")
    app.settle()
    answers = app.dialog()
    app.press("Alt+E")
    app.settle()
    QApplication.instance().removeEventFilter(effort)
    # The drop and the folder's dialog are one each. Telling the namesakes apart took three keys, and is correcting.
    assert 9 <= len(effort.events) + 2 - 3 < 15

    for question, (kind, key) in enumerate((("", "Madrid"), ("figures", "24"), ("letters:", "B"), ("tick", "✓")), 1):
        answers.question.setCurrentIndex(question)
        answers.question.activated.emit(question)
        answers.holds.choose(kind)
        answers.key.setText(key)
        answers.key.editingFinished.emit()
        app.settle()
        app.qtbot.waitUntil(lambda: not answers.worker.busy)
        app.look(f"answers{question}")
    answers.buttons["export"].click()
    app.settle()
    book = openpyxl.load_workbook(tmp_path / "out/Quiz.xlsx")
    rows = {row[0]: tuple(each or "" for each in row[2:]) for row in list(book["Answers"].values)[1:]}
    assert rows == ANSWERS | {"Peter Robinson": ("",) * 4}
    marks = {row[0]: row[2:6] for row in book["Marks"].values}
    for pupil, own in ANSWERS.items():
        for mark, answer, right in zip(marks[pupil], own, ANSWERS["Helen Martin"], strict=True):
            assert mark in ("?", int(answer == right))

    assert not answers.missing.isVisible()
    lost = next(each for group in answers.groups for each in group if each.text and each.page != app.session.page_id)
    app.session.project.database.query("DELETE FROM regions WHERE page_id = ?", lost.page)
    answers.question.activated.emit(4)
    app.qtbot.waitUntil(answers.missing.isVisible)
    assert answers.missing.text().endswith(app.session.writers[lost.writer].name)
