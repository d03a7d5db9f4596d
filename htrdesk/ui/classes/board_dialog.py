"""The board: who wrote each sheet of a pile, for the teacher to confirm."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QSize, Qt
from PySide6.QtWidgets import QDateEdit, QHBoxLayout, QLabel, QLineEdit, QListWidget, QListWidgetItem, QVBoxLayout

from htrdesk.document.page import Pixels
from htrdesk.imaging.pictures import upright_picture
from htrdesk.project.classes import board, rolls
from htrdesk.project.classes.board import Card
from htrdesk.ui.classes.class_dialog import class_choices
from htrdesk.ui.classes.sheet_list import SheetList
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.form import Choice, FormDialog
from htrdesk.ui.qt.image import ink_strip
from htrdesk.ui.qt.text import plain_label

_PREVIEW = QSize(230, 260)


class BoardDialog(FormDialog):
    def __init__(self, desk: Desk, document: int) -> None:
        super().__init__(desk)
        self.setWindowTitle(self.tr("Who wrote this?"))
        self.confirm.setText(self.tr("Confirm"))
        self._desk, self._project, self._document = desk, desk.session.project, document
        own, entry = board.assignment_of(self._project, document), desk.session.documents[document]
        self.which, self.name, self.day = (
            Choice(class_choices(desk.session)),
            QLineEdit(entry.title),
            QDateEdit(),
        )
        self.day.setCalendarPopup(True)
        self._guess_the_class = not (own and own.of_class)
        self.which.choose(own and own.of_class)
        known_day = QDate.fromString(entry.date, Qt.DateFormat.ISODate)
        self.day.setDate(known_day if known_day.isValid() else QDate(date.today()))
        self.sheets, self.absent, self.preview, self.state = (
            SheetList(),
            QListWidget(),
            QLabel(),
            plain_label(wrap=True),
        )
        self.absent.setDragEnabled(True)
        self.absent.setAccessibleName(self.tr("Pupils without a sheet"))
        self.preview.setFixedSize(_PREVIEW)
        self.preview.setAccessibleName(self.tr("The chosen sheet"))
        top, side, middle = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        for text, widget in (
            (self.tr("C&lass"), self.which),
            (self.tr("&Assignment"), self.name),
            (self.tr("&Date"), self.day),
        ):
            top.addWidget(label := plain_label(text))
            top.addWidget(widget)
            label.setBuddy(widget)
            widget.setAccessibleName(text.replace("&", ""))
        for part in (self.preview, plain_label(self.tr("Without a sheet:")), self.absent):
            part.setMaximumWidth(_PREVIEW.width())
            side.addWidget(part)
        middle.addWidget(self.sheets, 1)
        middle.addLayout(side)
        for row in (top, middle):
            self.form.addRow(row)
        self.form.addRow(self.state)
        self.resize(QSize(980, 660).boundedTo(self.screen().availableSize() - QSize(40, 60)))
        self.sheets.changed.connect(self._count)
        self.sheets.currentItemChanged.connect(self._show_sheet)
        self.which.activated.connect(self._propose)
        self.name.textChanged.connect(self._count)
        self.accepted.connect(self._confirm)
        self.sheets.setFocus()
        self._propose()

    def _propose(self) -> None:
        """It waits its turn behind any pages that are still being added."""
        project, document = self._project, self._document
        classes = list(rolls.classes(project)) if self._guess_the_class else [self.which.value]
        self._guess_the_class = False

        def work(prepare: Callable[[int], None]) -> tuple[int, list[Card], list[Pixels | None]]:
            pages = [each.id for each in project.summaries() if each.document_id == document]
            for page in pages:
                prepare(page)
            boards = {each: board.proposed_cards(project, pages, each) for each in classes}
            best = max(boards, key=lambda each: sum(card.sure for card in boards[each]))
            return best, boards[best], [board.card_picture(project, card) for card in boards[best]]

        self.sheets.show_cards([], [], [])
        self.state.setText(self.tr("Reading the sheets…"))
        self._desk.jobs.go_through(self.tr("Reading the sheets"), work, self._show, self)

    def _show(self, found: tuple[int, list[Card], list[Pixels | None]]) -> None:
        self.which.choose(found[0])
        self.sheets.show_cards(found[1], found[2], rolls.pupils_of(self._project, found[0]))

    def _show_sheet(self) -> None:
        if card := self.sheets.card:
            self.preview.setPixmap(
                ink_strip([upright_picture(self._project.page(card.page))], _PREVIEW).pixmap(_PREVIEW)
            )

    def _count(self) -> None:
        self.absent.clear()
        for pupil in self.sheets.without_a_sheet():
            QListWidgetItem(pupil.name, self.absent).setData(Qt.ItemDataRole.UserRole, pupil.writer)
        advice = self.tr("To change a sheet, type a few letters of the name, drag a name onto it, or double-click it.")
        unsure = sum(not self.sheets.is_settled(card) for card in self.sheets.cards)
        self.state.setText(" ".join([self.tr("Sheets to look at: {}.").format(unsure), advice]))
        self.confirm.setEnabled(bool(self.sheets.cards and self.name.text().strip()))

    def _confirm(self) -> None:
        session, cards = self._desk.session, self.sheets.cards
        day = self.day.date().toString(Qt.DateFormat.ISODate)
        session.edit(board.confirm_board, cards, self.sheets.writers, self.which.value, self.name.text(), day)
        for subject in ("pile", "handover"):
            self._desk.notices.dismiss(subject)
        kept = next((session.pages[card.page] for card in cards if card.page in session.pages), None)
        if kept and kept.document_id != self._document:  # Late sheets have joined an assignment that may have boxes.
            self._desk.jobs.follow_boxes(kept.document_id)
