"""What an empty project shows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from htrdesk.system.paths import resource
from htrdesk.ui.qt.text import plain_label


class Welcome(QWidget):
    def __init__(self) -> None:
        super().__init__()
        icon = QLabel()
        icon.setPixmap(QIcon(str(resource("icons/htrdesk.png"))).pixmap(88))
        title = plain_label(self.tr("Drop scans, photos or a PDF here"))
        font = title.font()
        font.setPointSizeF(font.pointSizeF() * 2)
        title.setFont(font)
        steps = plain_label(
            self.tr(
                "htrdesk finds the lines and reads them.\n"
                "Correct a few, pressing Enter after each, and it learns the hand.\n"
                "Everything is saved as you go, and nothing leaves this computer."
            )
        )
        self.add_button = QPushButton(self.tr("Add scans…"))
        self.sample_button = QPushButton(self.tr("Try the sample page"))
        buttons = QHBoxLayout()
        buttons.addStretch()
        for button in (self.add_button, self.sample_button):
            button.setMinimumSize(170, 36)
            buttons.addWidget(button)
        buttons.addStretch()
        layout = QVBoxLayout(self)
        layout.setSpacing(16)
        layout.addStretch(2)
        for label in (icon, title, steps):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addLayout(buttons)
        layout.addStretch(3)
