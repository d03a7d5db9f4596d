"""Commands on the chosen line as a whole."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from htrdesk.document.page import Line
from htrdesk.project.edits import lines as edit_lines
from htrdesk.project.project import Change, Project
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.form import FormDialog


class LineCommands(QObject):
    """Each is offered only while there is a chosen line."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._session = desk, desk.session

    def apply(self, edit: Callable[[Project, Line], Change]) -> None:
        if line := self._session.line:
            self._session.edit(edit, line)

    def split(self) -> None:
        editor = self._desk.texts.editor
        if editor and editor.line.text[: editor.span[0]].strip() and editor.line.text[editor.span[0] :].strip():
            self._session.edit(edit_lines.split_line, editor.line, editor.span[0])
        else:
            self._desk.reported.emit(self.tr("Put the cursor in the text where the line should be split."))

    def with_neighbour(self, edit: Callable[[Project, Line, Line], Change], step: int) -> None:
        lines = list(self._session.lines.values())
        if (line := self._session.line) and 0 <= (index := lines.index(line) + step) < len(lines):
            self._session.edit(edit, line, lines[index])

    def toggle_teaching(self) -> None:
        self.apply(lambda project, line: edit_lines.set_teaching(project, line, not line.teaches))

    def assign(self) -> None:
        dialog = FormDialog(self._desk, self.tr("Who wrote this line?"), self.tr("Assign"))
        writer = dialog.add_choice(
            self.tr("&Writer"), [(self.tr("The page's writer"), None), *self._desk.writers.choices()]
        )
        dialog.ask(lambda: self.apply(lambda project, line: edit_lines.set_line_writer(project, line, writer.value)))
