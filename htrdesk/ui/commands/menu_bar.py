"""Commands as menus, shortcuts, and the sheet that lists them."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMenu, QTreeWidgetItem, QVBoxLayout, QWidget

from htrdesk.ui.commands.command import Command, Section
from htrdesk.ui.dialogs.form import table

_AZERTY = dict(zip("&É\"'(È_Ç", "12345789", strict=True))  # The key of 6 zooms out.


class Actions(QObject):
    def __init__(self, owner: QWidget) -> None:
        """The actions last as long as `owner`."""
        super().__init__(owner)
        self.by_name: dict[str, QAction] = {}
        self._owner = owner
        self._commands: list[Command] = []
        self._menus: list[tuple[QMenu, Section]] = []

    def menu(self, title: str, section: Section) -> QMenu:
        menu = QMenu(title, self._owner)
        menu.aboutToShow.connect(self.update)
        for command in section:
            menu.addSeparator() if command is None else menu.addAction(self._action(command))
        self._menus.append((menu, section))
        return menu

    def update(self) -> None:
        for command in self._commands:
            action = self.by_name[command.name]
            action.setEnabled(command.enabled is None or bool(command.enabled()))
            action.setChecked(command.checked is not None and bool(command.checked()))

    def run_for_a_digit(self, event: QKeyEvent) -> bool:
        """On AZERTY the digits need Shift. Their keys work here with it or without."""
        key, modifiers = QKeySequence(event.key()).toString(), event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
        digit = (
            (key if key.isdigit() else _AZERTY.get(key)) if modifiers == Qt.KeyboardModifier.ControlModifier else None
        )
        meant = [each for each in self.by_name.values() if digit and each.shortcut() == QKeySequence(f"Ctrl+{digit}")]
        for action in (each for each in meant if each.isVisible()):
            action.trigger()
        return bool(meant)

    def retire(self) -> None:
        """A command may have closed the project that the others ask about."""
        self._commands = []

    def show_sheet(self) -> None:
        dialog = QDialog(self._owner)
        dialog.setWindowTitle(self.tr("Keyboard shortcuts"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        sheet = table(dialog.windowTitle(), [self.tr("Command"), self.tr("Keys")])
        for menu, section in self._menus:
            if keyed := [each for each in section if each and each.keys and self.by_name[each.name].isVisible()]:
                group = QTreeWidgetItem(sheet, [menu.title().replace("&", "")])
                for command in keyed:
                    keys = QKeySequence.listToString(_keys(command), QKeySequence.SequenceFormat.NativeText)
                    text = self.by_name[command.name].text().partition("\t")[0]
                    QTreeWidgetItem(group, [text.replace("&", "").rstrip("…"), keys])
        sheet.expandAll()
        sheet.resizeColumnToContents(0)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(dialog.reject)
        layout = QVBoxLayout(dialog)
        layout.addWidget(sheet)
        layout.addWidget(buttons)
        dialog.resize(540, 620)
        dialog.open()

    def _action(self, command: Command) -> QAction:
        action = self.by_name[command.name] = QAction(command.text, self, checkable=command.checked is not None)
        shown = "".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in _keys(command)[:1])
        if command.keys.startswith("("):
            action.setText(f"{command.text}\t{shown}")
        else:
            action.setShortcuts(_keys(command))
        action.setAutoRepeat(command.checked is None)  # A held Ctrl+D would mark page after page as done.
        action.setToolTip(f"{action.toolTip()} ({shown})" if shown else action.toolTip())
        action.triggered.connect(lambda: command.run())
        action.triggered.connect(self.update)
        self._commands.append(command)
        return action


def _keys(command: Command) -> list[QKeySequence]:
    return QKeySequence.listFromString(command.keys.strip("()")) if command.keys else []
