"""A teacher's week: the class list, who wrote each sheet, a worksheet's boxes, and what is made of the text."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from htrdesk.document.geometry import Box
from htrdesk.document.school import Assignment
from htrdesk.pipeline.options import ProjectKind
from htrdesk.project.classes import board, rolls, worksheets
from htrdesk.project.import_queue import Addition
from htrdesk.ui.classes.answers_dialog import AnswersDialog
from htrdesk.ui.classes.board_dialog import BoardDialog
from htrdesk.ui.classes.class_dialog import ClassDialog, ForgetClassDialog
from htrdesk.ui.classes.copies_dialog import CopiesDialog
from htrdesk.ui.classes.words_dialog import WordsDialog
from htrdesk.ui.commands.command import Command, Section, tool_command
from htrdesk.ui.desk import Desk
from htrdesk.ui.scan.page_view import Tool


class ClassCommands(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._session, self._project = desk, desk.session, desk.session.project
        desk.page_view.box_drawn.connect(self._on_box)
        desk.jobs.added.connect(self._offer_board)

    def section(self) -> Section:
        def page() -> object:
            return self._session.summary

        def a_class() -> object:
            return rolls.classes(self._project) and not self._desk.jobs.adding

        return [
            Command("classes", self.tr("Class &lists…"), "", lambda: ClassDialog(self._desk, self._session).open()),
            Command("board", self.tr("&Who wrote this?"), "Ctrl+Shift+B", self._show_board, page),
            None,
            tool_command(self._desk, "boxes", self.tr("Mark the &boxes"), "Ctrl+Shift+X", Tool.ANSWER_BOX),
            Command(
                "blank_sheet",
                self.tr("This is the blank &sheet"),
                "",
                self._toggle_blank_sheet,
                page,
                self._is_the_blank_sheet,
            ),
            Command("answers", self.tr("&Answers…"), "Ctrl+Shift+A", self._show_answers, page),
            None,
            Command("copies", self.tr("&Marking copies…"), "Ctrl+Shift+E", self._make_copies, page),
            Command("words", self.tr("Word &counts and spelling…"), "", self._show_words, a_class),
            None,
            Command(
                "forget_class",
                self.tr("&Forget a class…"),
                "",
                lambda: ForgetClassDialog(self._desk, self._session).open(),
                a_class,
            ),
        ]

    @property
    def _document(self) -> int:
        return self._session.summary.document_id if self._session.summary else 0

    @property
    def _assignment(self) -> Assignment | None:
        return board.assignment_of(self._project, self._document)

    def _offer_board(self, addition: Addition) -> None:
        new = [self._session.pages[page] for page in addition.new if page in self._session.pages]
        if self._session.kind == ProjectKind.CLASS and new and (len(new) > 1 or rolls.classes(self._project)):
            offer = self.tr("Who wrote this?"), partial(self._show_board, new[0].document_id)
            self._desk.notices.tell(
                "pile", self.tr("New sheets: {}. They are nobody's until you have said so.").format(len(new)), offer
            )

    def _show_board(self, document: int | None = None, then: Callable[[], None] | None = None) -> None:
        self._session.insist_on_saving()
        if (document := document or self._document) not in self._session.documents:
            return
        if not rolls.classes(self._project):
            ClassDialog(self._desk, self._session).ask(partial(self._show_board, document, then))
        else:
            BoardDialog(self._desk, document).ask(then or (lambda: None))

    def _on_box(self, box: Box, tool: Tool) -> None:
        if tool == Tool.ANSWER_BOX and self._session.page_id:
            self._desk.jobs.add_box(self._session.page_id, box)
            self._desk.page_view.set_tool(Tool.ANSWER_BOX)  # There is seldom only one.

    def _is_the_blank_sheet(self) -> bool:
        return bool(self._session.page_id and (own := self._assignment) and own.blank_sheet == self._session.page_id)

    def _toggle_blank_sheet(self) -> None:
        self._session.edit(worksheets.set_blank_sheet, self._session.page_id or 0)

    def _show_answers(self) -> None:
        self._desk.page_view.set_tool(Tool.CHOOSE)
        self._session.insist_on_saving()
        if not (own := self._assignment) or not own.boxes:
            self._desk.reported.emit(self.tr("Mark the boxes first: the name, and then each answer."))
        elif not own.confirmed:
            self._show_board(then=self._show_answers)
        else:
            AnswersDialog(self._desk, own).show()

    def _make_copies(self) -> None:
        if (own := self._assignment) and own.confirmed:
            CopiesDialog(self._desk, own).open()
        else:
            self._show_board(then=self._make_copies)

    def _show_words(self) -> None:
        self._session.insist_on_saving()
        WordsDialog(self._desk, own.of_class if (own := self._assignment) else None).show()
