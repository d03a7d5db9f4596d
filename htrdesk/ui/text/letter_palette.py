"""Letters that the keyboard lacks."""

import unicodedata
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QGridLayout, QPushButton, QWidget

_LETTERS = (
    "àáâãäåæąăçćčďđðèéêëęěìíîïĺľłñńňòóôõöøőœŕřßśšșťțþùúûüůűýÿźżž"
    "ÀÁÂÄÅÆÇČÈÉÊËÎÏŁÑÓÔÖØŒŠÞÙÛÜŽ"
    "ſȝƿꝛꝑꝓꝗ⁊«»“”‘’„–—…°§¶£€½¼¾×÷¿¡"
)
_COLUMNS = 15


class LetterPalette(QDialog):
    picked = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Special letters"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        grid = QGridLayout(self)
        grid.setSpacing(2)
        self.buttons = {letter: QPushButton(letter) for letter in _LETTERS}
        for number, (letter, button) in enumerate(self.buttons.items()):
            button.setFixedSize(34, 32)
            button.setToolTip(unicodedata.name(letter).capitalize())
            button.setAccessibleName(button.toolTip())
            button.clicked.connect(partial(self._pick, letter))
            grid.addWidget(button, *divmod(number, _COLUMNS))

    def _pick(self, letter: str) -> None:
        self.accept()
        self.picked.emit(letter)
