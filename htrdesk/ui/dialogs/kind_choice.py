"""The question that sets a project's words, menus and export defaults."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QRadioButton, QVBoxLayout, QWidget

from htrdesk.pipeline.options import ProjectKind
from htrdesk.ui.qt.icons import icon
from htrdesk.ui.qt.text import plain_label


class KindChoice(QWidget):
    def __init__(self, present: ProjectKind | None) -> None:
        super().__init__()
        self.buttons = {
            ProjectKind.CLASS: QRadioButton(self.tr("A &class: pupils' work, a few pages from each")),
            ProjectKind.COLLECTION: QRadioButton(self.tr("A co&llection: letters, diaries and registers")),
        }
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 12)
        layout.addWidget(plain_label(self.tr("What will you read? You can change this later, in the File menu."), True))
        for button, sign in zip(self.buttons.values(), ("graduation-cap", "archive"), strict=True):
            button.setIcon(icon(sign))
            button.setIconSize(QSize(20, 20))
            layout.addWidget(button)
        self.buttons[present or ProjectKind.CLASS].setChecked(True)

    @property
    def value(self) -> ProjectKind:
        return next(kind for kind, button in self.buttons.items() if button.isChecked())
