"""One question across the class, with like answers together."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QBrush
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFileDialog,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QTreeWidgetItem,
    QVBoxLayout,
)

from htrdesk.document import kinds
from htrdesk.document.line_edits import retyped
from htrdesk.document.page import Pixels
from htrdesk.document.school import AnswerBox, Assignment
from htrdesk.project.classes import worksheets
from htrdesk.project.classes.answers import Answer, answers_of, export_answers, grouped, left_out
from htrdesk.project.classes.board import assignment_of
from htrdesk.project.edits.lines import save_texts
from htrdesk.project.search import Hit, hit_picture
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.form import Choice, FormDialog, table
from htrdesk.ui.jobs.worker import Job, Worker
from htrdesk.ui.qt.image import ink_strip
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.qt.theme import colours, tint
from htrdesk.ui.settings import Settings

_INK = QSize(380, 44)


class AnswersDialog(QDialog):
    def __init__(self, desk: Desk, assignment: Assignment) -> None:
        super().__init__(desk)
        self.setWindowTitle(self.tr("Answers: {}").format(assignment.name))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._desk, self._session, self._assignment = desk, desk.session, assignment
        self.groups: list[list[Answer]] = []
        self.worker = Worker(self)
        self.worker.failed.connect(desk.session.failed)
        self.finished.connect(self.worker.stop)
        desk.session.closing.connect(self.worker.stop)
        desk.session.forgetting.connect(self.reject)
        self.question, self.letters, self.key = QComboBox(), QLineEdit("ABCD", maxLength=12), QLineEdit()
        holds = (
            self.tr("Any text"),
            self.tr("A number"),
            self.tr("One letter of"),
            self.tr("A tick"),
            self.tr("The name"),
        )
        self.holds = Choice(list(zip(holds, ("", kinds.FIGURES, kinds.LETTERS, kinds.TICK, kinds.NAMES), strict=True)))
        self.key.setPlaceholderText(self.tr("Right answers, parted by ;"))
        self.letters.setAccessibleName(self.tr("Letters"))
        self.letters.setMaximumWidth(90)
        self.list = table(
            self.tr("Answers"), [self.tr("Written"), self.tr("Read as"), self.tr("Mark"), self.tr("Pupils")]
        )
        self.list.setIconSize(_INK)
        for column, width in enumerate((_INK.width() + 12, 150, 90)):
            self.list.setColumnWidth(column, width)
        top, bottom, layout = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        for text, widget in (
            (self.tr("&Question"), self.question),
            (self.tr("It &holds"), self.holds),
            ("", self.letters),
            (self.tr("&Key"), self.key),
        ):
            if text:
                top.addWidget(label := plain_label(text))
                label.setBuddy(widget)
                widget.setAccessibleName(text.replace("&", ""))
            top.addWidget(widget)
        self.buttons = {}
        for name, text, run in (
            ("right", self.tr("&Right"), partial(self._mark, True)),
            ("wrong", self.tr("&Wrong"), partial(self._mark, False)),
            ("says", self.tr("It &says…"), self._retype),
            ("remove", self.tr("Remove this &box"), partial(self._change, None)),
            ("export", self.tr("&Export the spreadsheet…"), self._export),
            ("close", self.tr("Close"), self.reject),
        ):
            bottom.addStretch(name == "export")
            self.buttons[name] = QPushButton(text, autoDefault=False)
            self.buttons[name].clicked.connect(lambda _=False, run=run: run())
            bottom.addWidget(self.buttons[name])
        layout.addLayout(top)
        self.missing = plain_label()
        self.missing.setWordWrap(True)
        layout.addWidget(self.list)
        layout.addWidget(self.missing)
        layout.addLayout(bottom)
        self.resize(900, 560)
        self.list.itemActivated.connect(self._retype)
        self.question.activated.connect(self._show_box)
        self.holds.activated.connect(self._take_settings)
        for field in (self.letters, self.key):
            field.editingFinished.connect(self._take_settings)
        desk.session.history_changed.connect(self._reload)
        desk.session.reading.changed.connect(self._reload_once_read)
        self._reload()
        self.question.setCurrentIndex(
            next((at for at, box in enumerate(assignment.boxes) if not box.is_for_the_name), 0)
        )
        self._show_box()

    @property
    def box(self) -> AnswerBox:
        return self._assignment.boxes[self.question.currentIndex()]

    def _reload_once_read(self) -> None:
        if not self._session.reading.busy:
            self._reload()

    def _reload(self) -> None:
        now, at = assignment_of(self._session.project, self._assignment.document), self.question.currentIndex()
        if not now or not now.boxes:
            self.reject()
            return
        self._assignment = now
        self.question.clear()
        self.question.addItems([self.tr("Name") if box.is_for_the_name else box.label for box in now.boxes])
        self.question.setCurrentIndex(min(max(at, 0), len(now.boxes) - 1))
        self._list_soon()

    def _show_box(self) -> None:
        kind, _, letters = self.box.kind.partition(":")
        self.holds.choose(kinds.LETTERS if letters else kind)
        self.letters.setText(letters or self.letters.text())
        self.letters.setVisible(bool(letters))
        self.key.setText(self.box.key)
        self._list_soon()

    def _list_soon(self) -> None:
        project, assignment, box = self._session.project, self._assignment, self.box

        def work(job: Job) -> None:
            answers = answers_of(project, assignment)[box.region]
            groups, inks = grouped(box, answers), []
            for group in groups:
                job.check_cancelled()
                hits = [
                    Hit(each.page, line.id, line.text, 0, len(line.text))
                    for each in group[:5]
                    for line in each.lines[:1]
                ]
                inks.append([ink for hit in hits if (ink := hit_picture(project, hit)) is not None])
            job.send(self._list, box, groups, inks, left_out(project, assignment, answers))

        self.worker.cancel()
        self.worker.submit(work)

    def _list(self, box: AnswerBox, groups: list[list[Answer]], inks: list[list[Pixels]], missing: list[str]) -> None:
        self.missing.setText(self.tr("This box was not found for: {}").format(", ".join(missing)))
        self.missing.setVisible(bool(missing))
        row, self.groups, writers = max(self.list.currentIndex().row(), 0), groups, self._session.writers
        self.list.clear()
        for group, own in zip(groups, inks, strict=True):
            first, marks = group[0], {True: self.tr("✓ right"), False: self.tr("✗ wrong"), None: ""}
            names = (
                ", ".join(writers[each.writer].name for each in group if each.writer in writers)
                * self._assignment.confirmed
            )
            mark = self.tr("look at it") if first.doubtful else marks[box.verdict(first.text)]
            item = QTreeWidgetItem(
                self.list, ["", first.text or self.tr("(empty)") * (not first.lines), mark, f"{len(group)}  {names}"]
            )
            item.setSizeHint(0, _INK + QSize(0, 6))
            item.setIcon(0, ink_strip(own, _INK))
            for column in range(1, 4) if first.doubtful else ():
                item.setBackground(column, QBrush(tint(colours().doubt, 110)))
        self.list.setCurrentIndex(self.list.model().index(min(row, len(groups) - 1), 0))

    def _take_settings(self) -> None:
        letters = "".join(dict.fromkeys(filter(str.isalnum, self.letters.text().upper()))) or "ABCD"
        kind = self.holds.value + letters * (self.holds.value == kinds.LETTERS)
        if self._assignment.boxes and (new := replace(self.box, kind=kind, key=self.key.text().strip())) != self.box:
            self._change(new)

    def _change(self, new: AnswerBox | None) -> None:
        self._session.edit(worksheets.change_box, self._assignment, self.box, new)
        if self.isVisible():
            self._show_box()

    def _chosen(self) -> list[Answer]:
        return self.groups[self.list.currentIndex().row()] if self.list.currentIndex().isValid() else []

    def _mark(self, right: bool) -> None:
        if (group := self._chosen()) and group[0].doubtful:
            self._retype()  # What it says must be settled first.
        elif group:
            self._session.edit(worksheets.mark_answer, self._assignment, self.box, group[0].text, right)

    def _retype(self) -> None:
        """One answer is typed here. Several, or one of several lines, are looked at on their page."""
        if not (group := self._chosen()):
            return
        if len(group) > 1 or len(group[0].lines) != 1:
            self._session.open_page(group[0].page, next((line.id for line in group[0].lines), ""))
            self._desk.window().activateWindow()
            return
        line = next(each for each in self._session.project.lines(group[0].page) if each.id == group[0].lines[0].id)
        dialog = FormDialog(self, self.tr("What does it say?"), self.tr("OK"))
        text = dialog.add_text(self.tr("It &says"), line.text)
        teaches = line.teaches and self.box.kind != kinds.TICK
        dialog.ask(
            lambda: self._session.edit(
                save_texts, [replace(retyped(line, text.text()), accepted=True, teaches=teaches)]
            )
        )

    def _export(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self, self.tr("Folder for the spreadsheet"), Settings().text("export/folder")
        ):
            Settings().setValue("export/folder", name)
            self._desk.jobs.write_after_reading(
                self._assignment.document, partial(export_answers, self._session.project, self._assignment, Path(name))
            )
