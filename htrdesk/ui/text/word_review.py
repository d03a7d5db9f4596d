"""One line at a time, for going through nothing but a document's doubtful words."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QVBoxLayout, QWidget

from htrdesk.ui.qt.text import is_typing_elsewhere, plain_label, text_font
from htrdesk.ui.scan.page_picture import PagePicture
from htrdesk.ui.session import Session
from htrdesk.ui.text.line_notes import LineNotes
from htrdesk.ui.text.line_row import LineRow
from htrdesk.ui.text.text_editor import TextEditor


class WordReview(QWidget):
    editor_added = Signal(object)

    def __init__(self, session: Session, picture: PagePicture) -> None:
        super().__init__()
        self._session, self._picture, self._notes = session, picture, LineNotes(session, self)
        self._row: LineRow | None = None
        self.heading = plain_label(wrap=True)
        self.heading.setFont(text_font(self.font()))
        self.advice = plain_label(wrap=True)
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 12, 0, 12)
        self._layout.setSpacing(12)
        self._layout.addStretch(2)
        for label in (self.heading, self.advice):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setContentsMargins(24, 0, 24, 0)
            self._layout.addWidget(label)
        self._layout.addStretch(1)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAutoFillBackground(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(self.tr("Words to check"))

    @property
    def editor(self) -> TextEditor | None:
        return self._row.editor if self._row else None

    def refresh(self) -> None:
        session, line = self._session, self._session.line
        left = session.words_to_check()[1]
        done = self.tr("No word of this document needs checking.")
        self.heading.setText(self.tr("Words left to check in this document: {}").format(left) if left else done)
        others = sum(page.left_to_check for page in session.pages.values())
        typing = self.tr(
            "Type over the chosen word, or take a reading below. Enter goes on, and says that it is right."
        )
        elsewhere = self.tr("Other documents have {}. Choose one of their pages in the list.").format(others)
        self.advice.setText(typing if left else elsewhere if others else self.tr("Ctrl+E exports the text."))
        line = line if left or (line and line.id in session.unsaved) else None
        if self._row and (line is None or line.id != self._row.editor.line.id):
            self.setFocus() if self._row.editor.hasFocus() else None
            self._row.hide()
            self._row.deleteLater()
            self._row = None
        if line and not self._row:
            self._row = LineRow(line, self._picture, self._notes)
            self._row.editor.setFont(text_font(self.font()))
            self._row.editor.edited.connect(session.type)
            self._layout.addWidget(self._row)
            self.editor_added.emit(self._row.editor)
        if line and self._row:
            self._row.show_line(line, list(session.lines).index(line.id) + 1, False)

    def want_focus(self, line: str, start: int, end: int) -> None:
        self._session.choose_line(self._session.line_for_the_cursor(line))
        self.refresh()
        if self.editor:
            self.editor.select(start, end)
            if not is_typing_elsewhere():
                self.editor.setFocus()

    def restyle(self) -> None:
        if self.editor:
            self.editor.restyle()
