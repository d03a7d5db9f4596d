"""The window's menus for files, text, lines, pages and writers."""

from collections.abc import Callable
from functools import partial
from operator import methodcaller

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from htrdesk.document.spans import Mark
from htrdesk.project.edits import lines as edit_lines
from htrdesk.project.edits import pages as edit_pages
from htrdesk.ui.commands.command import Command, Section, tool_command
from htrdesk.ui.commands.file_commands import FileCommands
from htrdesk.ui.commands.line_commands import LineCommands
from htrdesk.ui.commands.page_commands import PageCommands
from htrdesk.ui.desk import Desk
from htrdesk.ui.qt.text import is_text
from htrdesk.ui.scan.page_view import Tool
from htrdesk.ui.search.replace_dialog import ReplaceDialog
from htrdesk.ui.text.letter_palette import LetterPalette
from htrdesk.ui.text.table_grid import TableGrid
from htrdesk.ui.text.text_editor import TextEditor
from htrdesk.ui.text.text_views import View
from htrdesk.ui.text.word_bar import KEYS


class DeskCommands(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._session = desk, desk.session
        self._files, self._lines, self._pages = FileCommands(desk), LineCommands(desk), PageCommands(desk)

    def _has_page(self) -> bool:
        return self._session.summary is not None

    def _has_line(self) -> bool:
        return self._session.line is not None

    def file(self) -> Section:
        return [
            Command("add", self.tr("&Add scans…"), "Ctrl+O", self._files.add_scans),
            Command("add_folder", self.tr("Add a &folder…"), "", self._files.add_folder),
            Command("paste_page", self.tr("Paste as a &page"), "Ctrl+Shift+V", self._files.paste),
            Command("sample", self.tr("Add the &sample page"), "", self._files.add_sample),
            Command("transcript", self.tr("Use a trans&cript…"), "", self._files.choose_transcript, self._has_page),
            Command("drafts", self.tr("List the transcript's drafts"), "", self._desk.show_drafts, self._has_page),
            None,
            Command("kind", self.tr("&Kind of project…"), "", self._files.choose_kind),
            Command("export", self.tr("&Export…"), "Ctrl+E", self._files.export, self._has_page),
            Command("print", self.tr("Prin&t the text…"), "Ctrl+P", self._files.print, self._has_page),
            None,
            Command(
                "train", self.tr("Tra&in a model for this collection…"), "", self._files.train_model, self._has_page
            ),
            Command("own_models", self.tr("Mode&ls…"), "", self._files.show_models),
            Command("models", self.tr("Read with other &models…"), "", self._files.choose_models),
            Command(
                "shipped_models", self.tr("Read with the shipped mo&dels"), "", partial(self._files.use_models, "")
            ),
        ]

    def edit(self) -> Section:
        session, page, line = self._session, self._has_page, self._has_line
        return [
            Command(
                "undo",
                self.tr("&Undo"),
                "Ctrl+Z",
                partial(session.step_history, False),
                lambda: session.project.can_undo or session.unsaved,
            ),
            Command(
                "redo",
                self.tr("&Redo"),
                "Ctrl+Shift+Z; Ctrl+Y",
                partial(session.step_history, True),
                lambda: session.project.can_redo,
            ),
            None,
            Command(
                "cut",
                self.tr("Cu&t"),
                "Ctrl+X",
                partial(self._in_editor, methodcaller("cut")),
                line,
            ),
            Command(
                "copy",
                self.tr("&Copy"),
                "Ctrl+C",
                partial(self._in_editor, methodcaller("copy")),
                line,
            ),
            Command("paste", self.tr("&Paste"), "Ctrl+V", self._paste),
            Command("letters", self.tr("Special &letters…"), "Ctrl+K", self._show_letters, line),
            None,
            Command("search", self.tr("&Search"), "Ctrl+F", self._desk.show_search, page),
            Command("replace", self.tr("Find and r&eplace…"), "Ctrl+R", self._replace, page),
        ]

    def text(self) -> Section:
        correcting, line = self._desk.correcting, self._has_line
        return [
            Command("accept", self.tr("&Accept the line"), "(Enter)", correcting.accept, line),
            Command(
                "next_doubt", self.tr("&Next word to check"), "(Tab)", partial(correcting.step_doubt, 1), self._has_page
            ),
            Command(
                "previous_doubt",
                self.tr("&Previous word to check"),
                "(Shift+Tab)",
                partial(correcting.step_doubt, -1),
                self._has_page,
            ),
            Command("readings", self.tr("&What each model read"), "F3", correcting.show_readings, line),
            Command("vouch", self.tr("This word is ri&ght"), "F8", correcting.vouch, line),
            Command("choices", self.tr("Show &other readings"), "F4", self._desk.word_bar.ask, line),
            *(
                Command(
                    f"choice_{number}",
                    self.tr("Take reading &{}").format(number),
                    keys,
                    partial(correcting.take_choice, number - 1),
                    line,
                )
                for number, keys in enumerate((f"{KEYS[0]}; F2", *KEYS[1:]), 1)
            ),
            Command(
                "discard",
                self.tr("&Go back to the models' reading"),
                "",
                partial(self._lines.apply, edit_lines.discard_text),
                line,
            ),
            None,
            Command("unclear", self.tr("Mark as &unclear"), "Ctrl+1", partial(correcting.mark, Mark.UNCLEAR), line),
            Command(
                "illegible", self.tr("Mark as &illegible"), "Ctrl+2", partial(correcting.mark, Mark.ILLEGIBLE), line
            ),
            Command(
                "struck_out",
                self.tr("Mark as &struck out"),
                "Ctrl+3",
                partial(correcting.mark, Mark.STRUCK_OUT),
                line,
            ),
            Command("inserted", self.tr("Mark as inse&rted"), "Ctrl+4", partial(correcting.mark, Mark.INSERTED), line),
        ]

    def line(self) -> Section:
        lines, line = self._lines, self._has_line
        return [
            tool_command(self._desk, "draw", self.tr("&Draw a line"), "Ctrl+L", Tool.DRAW_LINE),
            Command("split", self.tr("&Split at the cursor"), "Ctrl+Return; Ctrl+Enter", lines.split, line),
            Command(
                "join",
                self.tr("&Join with the next line"),
                "Ctrl+J",
                partial(lines.with_neighbour, edit_lines.join_lines, 1),
                line,
            ),
            Command(
                "line_up", self.tr("Move &up"), "Alt+Up", partial(lines.with_neighbour, edit_lines.swap_lines, -1), line
            ),
            Command(
                "line_down",
                self.tr("Move do&wn"),
                "Alt+Down",
                partial(lines.with_neighbour, edit_lines.swap_lines, 1),
                line,
            ),
            Command(
                "delete_line",
                self.tr("D&elete the line"),
                "Ctrl+Shift+K",
                partial(lines.apply, edit_lines.remove_line),
                line,
            ),
            None,
            Command(
                "leave_out",
                self.tr("&Leave out of what teaches"),
                "Ctrl+T",
                lines.toggle_teaching,
                line,
                lambda: self._session.line and not self._session.line.teaches,
            ),
            Command("assign_line", self.tr("&Assign the line to a writer…"), "", lines.assign, line),
        ]

    def page(self) -> Section:
        pages, page, session = self._pages, self._has_page, self._session
        return [
            Command(
                "next_page", self.tr("&Next page"), "Ctrl+PgDown", partial(self._desk.correcting.step_page, 1), page
            ),
            Command(
                "previous_page",
                self.tr("&Previous page"),
                "Ctrl+PgUp",
                partial(self._desk.correcting.step_page, -1),
                page,
            ),
            Command(
                "done",
                self.tr("&Done"),
                "Ctrl+D",
                pages.toggle_done,
                page,
                lambda: session.summary and session.summary.marked_done,
            ),
            Command("details", self.tr("D&etails…"), "Ctrl+I", pages.describe, page),
            None,
            Command("turn_left", self.tr("Turn &left"), "Ctrl+Shift+L", partial(pages.turn, -1), page),
            Command("turn_right", self.tr("Turn &right"), "Ctrl+Shift+R", partial(pages.turn, 1), page),
            Command("split_page", self.tr("&Split a double page"), "", pages.split, page),
            tool_command(self._desk, "ignore", self.tr("&Ignore a part"), "Ctrl+G", Tool.IGNORE),
            Command(
                "stop_ignoring",
                self.tr("S&top ignoring parts"),
                "",
                partial(pages.apply, edit_pages.stop_ignoring),
                page,
            ),
            tool_command(self._desk, "hide", self.tr("&Hide a part"), "Ctrl+Shift+G", Tool.HIDE),
            Command(
                "stop_hiding", self.tr("Stop hiding &parts"), "", partial(pages.apply, edit_pages.stop_hiding), page
            ),
            Command("read_again", self.tr("Read imported text &again"), "", pages.read_again, page),
            Command(
                "find_again",
                self.tr("&Find the lines again"),
                "F5",
                partial(pages.apply, edit_pages.find_lines_again),
                page,
            ),
            Command("language", self.tr("Lan&guage…"), "", pages.choose_language, page),
            None,
            Command("page_up", self.tr("Move &up"), "Ctrl+Shift+PgUp", partial(pages.move, -1), page),
            Command("page_down", self.tr("Move do&wn"), "Ctrl+Shift+PgDown", partial(pages.move, 1), page),
            Command(
                "remove_pages",
                self.tr("Re&move from the project"),
                "",
                partial(pages.apply, edit_pages.remove_pages),
                page,
            ),
        ]

    def writer(self) -> Section:
        pages, panel, page = self._pages, self._desk.writers, self._has_page
        return [
            Command("new_writer", self.tr("&New writer…"), "Ctrl+N", pages.new_writer, page),
            Command("pupils", self.tr("&Split into pupils…"), "Ctrl+U", pages.split_into_pupils, page),
            Command("start_pupil", self.tr("A new &pupil starts here"), "Ctrl+Shift+U", pages.start_pupil, page),
            Command("assign_pages", self.tr("&Assign the selected pages…"), "", pages.assign, page),
            None,
            Command("accuracy", self.tr("A&ccuracy…"), "", panel.show_accuracy, page),
            Command("rename_writer", self.tr("&Rename…"), "", panel.rename, page),
            Command("export_writer", self.tr("&Export this writer…"), "", panel.export, page),
            Command("import_writer", self.tr("&Import a writer…"), "", panel.import_),
            Command("forget_writer", self.tr("&Forget this writer…"), "", panel.forget, panel.choices),
        ]

    def view(self) -> Section:
        view, pages, page = self._desk.page_view, self._desk.pages, self._has_page
        texts = self._desk.texts
        names = self.tr("&Line by line"), self.tr("The &page as text"), self.tr("Only the &words to check")
        return [
            *(
                Command(f"view_{each}", name, keys, partial(texts.show_view, each), page, partial(self._is_shown, each))
                for each, name, keys in zip(View, names, ("Ctrl+Shift+Y", "Ctrl+Shift+P", "Ctrl+Shift+W"), strict=True)
            ),
            Command(
                "legend",
                self.tr("Mar&ks"),
                "Ctrl+Shift+M",
                self._desk.legend.toggle,
                page,
                self._desk.legend.opener.isChecked,
            ),
            None,
            Command("zoom_in", self.tr("Zoom &in"), "Ctrl++; Ctrl+=", partial(view.magnify, 1.25), page),
            Command("zoom_out", self.tr("Zoom &out"), "Ctrl+-", partial(view.magnify, 0.8), page),
            Command("fit", self.tr("&Fit the width"), "Ctrl+0", view.fit, page),
            None,
            Command(
                "doubtful_first",
                self.tr("&Most doubtful first"),
                "",
                lambda: pages.set_doubtful_first(not pages.doubtful_first),
                page,
                lambda: pages.doubtful_first,
            ),
            Command(
                "next_pane", self.tr("&Switch between the text and the side panel"), "F6", self._desk.next_pane, page
            ),
        ]

    def _is_shown(self, view: View) -> bool:
        return self._desk.texts.view == view

    def _typed_in(self) -> TextEditor | TableGrid | None:
        return self._desk.grid if self._desk.grid.hasFocus() else self._desk.texts.editor

    def _in_editor(self, action: Callable[[TextEditor | TableGrid], None]) -> None:
        if editor := self._typed_in():
            action(editor)

    def _paste(self) -> None:
        data, editor = QGuiApplication.clipboard().mimeData(), self._typed_in()
        if editor and data and is_text(data):
            editor.paste()
        else:
            self._files.paste()

    def _show_letters(self) -> None:
        palette = LetterPalette(self._desk)
        palette.picked.connect(self._desk.correcting.insert)
        palette.open()

    def _replace(self) -> None:
        editor = self._desk.texts.editor
        ReplaceDialog(self._desk, self._session, editor.line.text[slice(*editor.span)] if editor else "").open()
