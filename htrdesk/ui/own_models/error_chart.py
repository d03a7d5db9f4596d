"""The errors on held-back pages, round by round, against those of the shipped model."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from htrdesk.ui.qt.theme import colours

_FEWEST_STEPS = 6


class ErrorChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.values: list[float] = []
        """The first is the shipped model's."""
        self.setMinimumHeight(10 * self.fontMetrics().height())

    def add(self, value: float) -> None:
        self.values.append(value)
        listed = ", ".join(f"{each:.1f}" for each in self.values)
        self.setAccessibleName(self.tr("Wrong characters in 100, by round: {}").format(listed))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, text = colours(), self.fontMetrics().height() + 4
        area = QRectF(self.rect()).adjusted(text, 1.5 * text, -text, -text - 4)
        step, top = area.width() / max(len(self.values) - 1, _FEWEST_STEPS), max(0.1, *self.values, 0)
        points = [
            QPointF(area.left() + at * step, area.bottom() - area.height() * each / top)
            for at, each in enumerate(self.values)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(QRectF(0, area.bottom(), self.width(), 1), QColor(theme.edge))
            if not points:
                return
            painter.setPen(QPen(QColor(theme.quiet), 1, Qt.PenStyle.DashLine))
            painter.drawLine(points[0], QPointF(area.right(), points[0].y()))
            label = QRectF(0, points[0].y() - text, area.right(), text)
            painter.drawText(label, Qt.AlignmentFlag.AlignRight, self.tr("the shipped model"))
            painter.setPen(QPen(QColor(theme.accent), 2))
            painter.setBrush(QColor(theme.accent))
            painter.drawPolyline(points)
            for point in points:
                painter.drawEllipse(point, 3, 3)
            painter.setPen(QColor(theme.text))
            for at in {0, len(points) - 1}:
                shift = 4 if at and points[at].y() > points[0].y() else -text - 2  # The line comes down from above.
                above = QRectF(points[at].x() - 2 * text, points[at].y() + shift, 4 * text, text)
                painter.drawText(above, Qt.AlignmentFlag.AlignCenter, f"{self.values[at]:.1f}")
