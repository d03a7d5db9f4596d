"""The frame that the dialogs share, and the small ones."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from htrdesk.ui.qt.text import plain_label


class FormDialog(QDialog):
    """Opened with `ask`, which returns at once: the window keeps reading behind it."""

    def __init__(self, parent: QWidget | None, title: str = "", verb: str = "", explanation: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(460)
        self.form = QFormLayout()
        self._buttons = buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.confirm = buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self.confirm_is_default = True
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        if explanation:
            layout.addWidget(plain_label(explanation, wrap=True))
        layout.addLayout(self.form)
        self._layout = layout

    def add(self, label: str, widget: QWidget) -> None:
        widget.setAccessibleName(label.replace("&", ""))
        self.form.addRow(label, widget)

    def add_text(self, label: str, text: str = "", required: bool = False) -> QLineEdit:
        field = QLineEdit(text)
        field.selectAll()
        self.add(label, field)
        if required:
            field.textChanged.connect(lambda typed: self.confirm.setEnabled(bool(typed.strip())))
            self.confirm.setEnabled(bool(text.strip()))
        return field

    def add_choice(self, label: str, choices: Sequence[tuple[str, Any]]) -> "Choice":
        choice = Choice(choices)
        self.add(label, choice)
        return choice

    def add_folder(self, label: str, folder: str) -> QLineEdit:
        field, browse = QLineEdit(folder), QPushButton(self.tr("&Choose…"), autoDefault=False)
        field.setAccessibleName(label)
        browse.clicked.connect(
            lambda: field.setText(QFileDialog.getExistingDirectory(self, label, field.text()) or field.text())
        )
        row = QHBoxLayout()
        row.addWidget(field)
        row.addWidget(browse)
        self.form.addRow(label, row)
        return field

    def allow(self) -> None:
        self.confirm.setEnabled(True)

    def open(self) -> None:
        # Added last, so that the fields come first for the keyboard.
        self._layout.addWidget(self._buttons)
        cancel = self._buttons.button(QDialogButtonBox.StandardButton.Cancel)
        self.setTabOrder(self.confirm, cancel)
        (self.confirm if self.confirm_is_default else cancel).setDefault(True)  # With neither, Qt picks the first.
        super().open()

    def ask(self, then: Callable[[], object]) -> None:
        self.accepted.connect(then)
        self.open()

    def wait_for_answer(self) -> None:
        """For when there is no window yet."""
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.open()
        self.exec()


def table(name: str, headings: list[str]) -> QTreeWidget:
    rows = QTreeWidget()
    rows.setAccessibleName(name)
    rows.setHeaderLabels(headings)
    for column in range(len(headings)):  # A translation may be longer.
        rows.setColumnWidth(column, max(rows.columnWidth(column), rows.header().sectionSizeHint(column)))
    rows.setRootIsDecorated(False)
    rows.setUniformRowHeights(True)
    return rows


class Choice(QComboBox):
    """Keeps its values in Python, since Qt would turn enums and lists into its own types."""

    def __init__(self, choices: Sequence[tuple[str, Any]]) -> None:
        super().__init__()
        self._values = [value for _, value in choices]
        self.addItems([label for label, _ in choices])

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def choose(self, value: Any) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))
