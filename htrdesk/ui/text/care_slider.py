"""The slider that sets how likely an error must be before it is highlighted."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QSlider, QWidget

from htrdesk.pipeline.options import CARE_STATE, LEAST_RISKS, USUAL_CARE
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.session import Session


class CareSlider(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(LEAST_RISKS) - 1)
        self.slider.setPageStep(1)
        self.slider.setValue(session.project.recall(CARE_STATE, USUAL_CARE))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setAccessibleName(self.tr("How much needs checking"))
        self.slider.setFixedWidth(130)
        self._meaning = plain_label()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (plain_label(self.tr("Check less")), self.slider, plain_label(self.tr("more"))):
            row.addWidget(widget)
        row.addSpacing(12)
        row.addWidget(self._meaning, 1)
        self._settled = QTimer(self, singleShot=True, interval=150)
        self._settled.timeout.connect(self._apply)
        self.slider.valueChanged.connect(self._on_moved)
        self._describe()

    def _on_moved(self) -> None:
        self._describe()
        self._settled.start()

    def _describe(self) -> None:
        self._meaning.setText(self.tr("From a {:.0%} chance of an error").format(LEAST_RISKS[self.slider.value()]))

    def _apply(self) -> None:
        self._session.change_reading(CARE_STATE, self.slider.value())
