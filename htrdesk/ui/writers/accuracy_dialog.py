"""One writer's accuracy: how much needed fixing, how that changed, and which letters were confused."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTreeWidgetItem, QVBoxLayout, QWidget

from htrdesk.project.writers.accuracy import WriterAccuracy
from htrdesk.ui.dialogs.form import table
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.qt.theme import colours


class _Bars(QWidget):
    def __init__(self, bars: list[tuple[str, float]]) -> None:
        super().__init__()
        self._bars = bars
        self.setMinimumHeight(9 * self.fontMetrics().height())
        self.setAccessibleName("; ".join(f"{label}: {value:.1f}" for label, value in bars))

    def paintEvent(self, event: QPaintEvent) -> None:
        text, step = self.fontMetrics().height() + 4, self.width() / max(len(self._bars), 4)
        base, tallest = self.height() - text, max(1.0, *(value for _, value in self._bars))
        with QPainter(self) as painter:
            painter.fillRect(QRectF(0, base, self.width(), 1), QColor(colours().edge))
            for number, (label, value) in enumerate(self._bars):
                left, top = number * step, base - (base - text) * value / tallest
                painter.fillRect(QRectF(left + 0.2 * step, top, 0.6 * step, base - top), QColor(colours().accent))
                painter.drawText(QRectF(left, top - text, step, text), Qt.AlignmentFlag.AlignCenter, f"{value:.1f}")
                painter.drawText(QRectF(left, base, step, text), Qt.AlignmentFlag.AlignCenter, label)


class AccuracyDialog(QDialog):
    def __init__(self, parent: QWidget, name: str, accuracy: WriterAccuracy) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Accuracy: {}").format(name))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(560)
        self.summary = plain_label(self.tr("Correct and accept some of this writer's lines first."), wrap=True)
        self.confusions = table(
            self.tr("Letters most often confused"), [self.tr("Written"), self.tr("Read as"), self.tr("Times")]
        )
        layout = QVBoxLayout(self)
        layout.addWidget(self.summary)
        if accuracy.stages:
            self._show(accuracy, layout)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        layout.addWidget(buttons)

    def _show(self, accuracy: WriterAccuracy, layout: QVBoxLayout) -> None:
        said = self.tr("You fixed {:.1f} characters in 100. Accepted lines counted: {}.")
        self.summary.setText(said.format(accuracy.overall.cer, accuracy.stages[-1][0][-1]))
        bars = [(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]), tally.cer) for run, tally in accuracy.stages]
        layout.addSpacing(8)
        layout.addWidget(plain_label(self.tr("Characters fixed in 100, from your first lines to your latest:")))
        layout.addWidget(_Bars(bars))
        names = {"": self.tr("nothing"), " ": self.tr("a space")}
        for pair, times in accuracy.confusions:
            QTreeWidgetItem(self.confusions, [*(names.get(each, each) for each in pair), str(times)])
        if accuracy.confusions:
            layout.addSpacing(8)
            layout.addWidget(plain_label(self.tr("Letters most often confused:")))
            layout.addWidget(self.confusions, 1)
