"""Under the scan: its tools, and its brightness and contrast."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QLabel, QSlider, QToolBar

from htrdesk.ui.qt.icons import icon
from htrdesk.ui.scan.page_picture import PagePicture


class ScanBar(QToolBar):
    def __init__(self, picture: PagePicture) -> None:
        super().__init__()
        self._picture, self._signs = picture, dict[str, QLabel]()
        self.setIconSize(QSize(16, 16))
        self.setAccessibleName(self.tr("Tools for the scan"))
        self.tools_end = self.addSeparator()
        self.brightness, self.contrast = (
            self._slider(self.tr("Brightness"), "sun"),
            self._slider(self.tr("Contrast"), "contrast"),
        )
        self._paint_signs()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._paint_signs()
        super().changeEvent(event)

    def _paint_signs(self) -> None:
        for name, sign in self._signs.items():
            sign.setPixmap(icon(name).pixmap(16))

    def _slider(self, name: str, sign: str) -> QSlider:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(-100, 100)
        slider.setSingleStep(5)
        slider.setMinimumWidth(40)
        slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        slider.setAccessibleName(name)
        slider.valueChanged.connect(lambda: self._picture.set_tone(self.brightness.value(), self.contrast.value()))
        self._signs[sign] = QLabel(margin=3)
        for widget in (self._signs[sign], slider):
            widget.setToolTip(name)
            self.addWidget(widget)
        return slider
