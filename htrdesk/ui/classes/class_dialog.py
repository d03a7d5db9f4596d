"""A class and its list, which is edited as text; and forgetting a class."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QHBoxLayout, QPlainTextEdit, QPushButton, QWidget

from htrdesk.formats.class_lists import Entry, parse_class_list, read_class_list
from htrdesk.project.classes import rolls
from htrdesk.ui.dialogs.form import Choice, FormDialog
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.session import Session


def class_choices(session: Session) -> list[tuple[str, int | None]]:
    return [(name, number) for number, name in rolls.classes(session.project).items()]


class ClassDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Class lists"))
        self.confirm.setText(self.tr("Save"))
        self._session, known = session, class_choices(session)
        self.which = self.add_choice(self.tr("&Class"), [*known, (self.tr("A new class"), None)])
        self.form.setRowVisible(self.which, bool(known))
        self.name = self.add_text(self.tr("&Name of the class"))
        self.names = QPlainTextEdit(placeholderText=self.tr("Paste the list here, a pupil a line, in any order."))
        self.names.setAccessibleName(self.tr("Class list"))
        self.names.setTabChangesFocus(True)
        self.changes, opener = (
            plain_label(wrap=True),
            QPushButton(self.tr("&From a CSV or Excel file…"), autoDefault=False),
        )
        opener.clicked.connect(self._choose_file)
        row = QHBoxLayout()
        row.addWidget(self.changes, 1)
        row.addWidget(opener)
        self.form.addRow(self.names)
        self.form.addRow(row)
        self.resize(540, 520)
        self.which.currentIndexChanged.connect(self._load)
        self.name.textChanged.connect(self._describe)
        self.names.textChanged.connect(self._describe)
        self.accepted.connect(self._save)
        self._load()

    def show_entries(self, entries: list[Entry]) -> None:
        self.names.setPlainText("\n".join("\t".join(filter(None, each)) for each in entries))

    def _load(self) -> None:
        self.name.setText(self.which.currentText() if self.which.value else "")
        self.show_entries(
            [Entry(each.name, each.number) for each in rolls.pupils_of(self._session.project, self.which.value)]
        )
        self._describe()

    def _choose_file(self) -> None:
        kinds = self.tr("Class lists (*.csv *.xlsx *.txt);;All files (*)")
        if name := QFileDialog.getOpenFileName(self, self.tr("Class list"), "", kinds)[0]:
            self.show_entries(read_class_list(Path(name)))
            self.name.setText(self.name.text() or Path(name).stem)

    def _describe(self) -> None:
        entries = parse_class_list(self.names.toPlainText())
        roll, said = (
            rolls.compared(self._session.project, self.which.value, entries),
            self.tr("Pupils: {}.").format(len(entries)),
        )
        for text, own in ((self.tr("Joining: {}."), roll.joining), (self.tr("Leaving: {}."), roll.leaving)):
            said += f" {text.format(', '.join(each.name for each in own[:6]) + '…' * (len(own) > 6))}" * bool(
                own and self.which.value
            )
        self.changes.setText(said)
        self.confirm.setEnabled(bool(entries and self.name.text().strip()))

    def _save(self) -> None:
        self._session.edit(
            rolls.save_class, self.which.value, self.name.text(), parse_class_list(self.names.toPlainText())
        )


class ForgetClassDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Forget a class"))
        self.confirm.setText(self.tr("Forget"))
        self.confirm_is_default = False
        warning = self.tr(
            "The class is erased, with each pupil's name and all that they have taught; so are the project's backups. "
            "A pupil who is in another class stays. This cannot be undone. Original scans and exports are not touched."
        )
        self.form.addRow(plain_label(warning, wrap=True))
        self.which: Choice = self.add_choice(self.tr("&Class"), class_choices(session))
        self.with_pages = QCheckBox(self.tr("Erase their &pages and text too"))
        self.form.addRow(self.with_pages)
        self.form.addRow(
            stay := plain_label(self.tr("Their pages stay as they are, with any name that is written on them."))
        )
        self.with_pages.toggled.connect(stay.setHidden)
        self.accepted.connect(lambda: session.forget_class(self.which.value, self.with_pages.isChecked()))
