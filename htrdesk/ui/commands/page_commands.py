"""Commands on the open or selected pages, and on whose they are."""

from collections.abc import Callable
from dataclasses import astuple, replace
from typing import Any

from PySide6.QtCore import QObject

from htrdesk.document.collection import ESSENTIAL_FIELDS
from htrdesk.document.geometry import Box
from htrdesk.document.overview import PageSummary
from htrdesk.pipeline.options import AUTOMATIC, LANGUAGE_STATE, NO_LANGUAGE, ProjectKind
from htrdesk.project.edits import pages as edit_pages
from htrdesk.project.edits import writers as edit_writers
from htrdesk.project.edits.pages import IgnoreOn
from htrdesk.project.project import Change, Project
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.form import FormDialog
from htrdesk.ui.scan.page_view import Tool
from htrdesk.ui.writers.pupils_dialog import PupilsDialog


class PageCommands(QObject):
    """Each is offered only while a page is open."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._session = desk, desk.session
        desk.page_view.box_drawn.connect(self._ask_where)

    def apply(self, edit: Callable[[Project, list[int]], Change]) -> None:
        self._session.edit(edit, self._desk.pages.selected())

    def turn(self, quarter_turns: int) -> None:
        self._session.edit(edit_pages.turn_page, self._open.id, quarter_turns)

    def split(self) -> None:
        self._session.edit(edit_pages.split_double_page, self._open.id)

    def read_again(self) -> None:
        if not self._session.edit(edit_pages.read_again, self._desk.pages.selected()):
            self._desk.reported.emit(self.tr("No unchecked text here was read by another program."))

    def toggle_done(self) -> None:
        done = not self._open.marked_done
        if done and any(self._session.pages[page].waiting for page in self._desk.pages.selected()):
            self._desk.reported.emit(self.tr("A page cannot be marked as done before it has been read."))
            return
        self._session.insist_on_saving()
        shown = list(self._session.lines.values())
        self.apply(lambda project, pages: edit_pages.mark_done(project, pages, done, shown))
        if len(pages := self._desk.pages.selected()) > 1:
            said = self.tr("{} pages are marked as done.") if done else self.tr("{} pages are no longer done.")
            self._desk.notices.tell("done", said.format(len(pages)))
        elif done:
            self._desk.correcting.step_page(1)

    def move(self, step: int) -> None:
        moved, order = self._desk.pages.selected(), list(self._session.pages)
        rest = [page for page in order if page not in moved]
        place = max(min(map(order.index, moved)) + step, 0)
        self._session.edit(edit_pages.move_pages, moved, rest[place] if place < len(rest) else None)

    def describe(self) -> None:
        page, document = self._open.id, self._session.documents[self._open.document_id]
        dialog = FormDialog(self._desk, self.tr("Page and document details"), self.tr("OK"))
        label = dialog.add_text(
            self.tr("&Folio label of this page"), self._session.page.label if self._session.page else ""
        )
        names = self.tr("Document &title"), self.tr("&Reference code"), self.tr("&Date"), self.tr("&Creator")
        fields = [dialog.add_text(name, text) for name, text in zip(names, astuple(document), strict=False)]

        def typed() -> dict[str, Any]:
            return {name: field.text() for name, field in zip(ESSENTIAL_FIELDS, fields, strict=True)}

        dialog.ask(lambda: self._session.edit(edit_pages.describe, page, label.text(), replace(document, **typed())))

    def choose_language(self) -> None:
        explanation = self.tr(
            "The language only helps to choose between letters that look alike. Words are never replaced."
        )
        dialog = FormDialog(self._desk, self.tr("Language of this project"), self.tr("OK"), explanation)
        choices = [
            (self.tr("Decide for each document"), AUTOMATIC),
            (self.tr("Danish"), "da"),
            (self.tr("Dutch"), "nl"),
            (self.tr("English"), "en"),
            (self.tr("French"), "fr"),
            (self.tr("German"), "de"),
            (self.tr("Italian"), "it"),
            (self.tr("Portuguese"), "pt"),
            (self.tr("Spanish"), "es"),
            (self.tr("Swedish"), "sv"),
        ]
        language = dialog.add_choice(
            self.tr("&Language"), [*choices, (self.tr("None: go by the ink alone"), NO_LANGUAGE)]
        )
        language.choose(self._session.project.recall(LANGUAGE_STATE))
        dialog.ask(lambda: self._session.change_reading(LANGUAGE_STATE, language.value))

    def split_into_pupils(self) -> None:
        selected = [self._session.pages[page] for page in self._desk.pages.selected()]
        pages = selected.copy if len(selected) > 1 else self._document_pages
        PupilsDialog(self._desk, self._session, self._desk.jobs, pages).open()

    def start_pupil(self) -> None:
        self._session.edit(edit_writers.start_pupil, self._open.id)

    def assign(self) -> None:
        dialog = FormDialog(self._desk, self.tr("Who wrote the selected pages?"), self.tr("Assign"))
        writer = dialog.add_choice(
            self.tr("&Pupil") if self._session.kind == ProjectKind.CLASS else self.tr("&Writer"),
            self._desk.writers.choices(),
        )
        writer.choose(chosen.id if (chosen := self._desk.writers.writer) else None)
        dialog.ask(lambda: self.apply(lambda project, pages: edit_pages.assign_pages(project, pages, writer.value)))

    def new_writer(self) -> None:
        explanation = self.tr("htrdesk will pick five lines for you to correct, and learn this hand from them.")
        dialog = FormDialog(
            self._desk,
            self.tr("New pupil") if self._session.kind == ProjectKind.CLASS else self.tr("New writer"),
            self.tr("Start"),
            explanation,
        )
        name = dialog.add_text(self.tr("&Name"), required=True)
        selected = self._desk.pages.selected()
        scopes = [
            (self.tr("This hand's pages in the document"), None),
            (self.tr("The selected pages: {}").format(len(selected)), selected),
        ]
        pages = dialog.add_choice(self.tr("&Wrote"), scopes)
        pages.setCurrentIndex(len(selected) > 1 or self._session.writers[self._open.writer_id].named)

        def enrol() -> None:
            if pages.value is None:
                self._session.edit(edit_writers.name_hand, self._open.id, name.text())
            else:
                self._session.edit(edit_writers.assign_pupils, [pages.value], [name.text()])
            self._desk.enrolment.start(self._open.writer_id)

        dialog.ask(enrol)

    @property
    def _open(self) -> PageSummary:
        return self._session.pages[self._session.page_id or 0]

    def _document_pages(self) -> list[PageSummary]:
        return [page for page in self._session.pages.values() if page.document_id == self._open.document_id]

    def _ask_where(self, box: Box, tool: Tool) -> None:
        if tool not in (Tool.HIDE, Tool.IGNORE):
            return
        page, hiding, jobs = self._open.id, tool == Tool.HIDE, self._desk.jobs
        if hiding:
            meaning = self.tr(
                "Its ink and its words stay out of every export. They remain in the project and the original."
            )
            dialog = FormDialog(self._desk, self.tr("Hide this part"), self.tr("Hide"), meaning)
        else:
            meaning = self.tr("It will not be read. Its ink is still in exported scans, unless you hide it too.")
            dialog = FormDialog(self._desk, self.tr("Ignore this part"), self.tr("Ignore"), meaning)
        places = (
            self.tr("on every page of the document that has the same print here"),
            self.tr("in this place on every page of the document"),
            self.tr("on this page only"),
        )
        label = self.tr("&Hide it") if hiding else self.tr("&Ignore it")
        where = dialog.add_choice(label, list(zip(places, IgnoreOn, strict=True)))
        where.choose(IgnoreOn.THIS_PAGE if hiding else IgnoreOn.SAME_PRINT)
        dialog.ask(lambda: (jobs.hide if hiding else jobs.ignore)(page, box, where.value))
