"""Show and search only some of the pages."""

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QWidget

from htrdesk.project.catalogue.arranging import PageFilter
from htrdesk.project.catalogue.names import tag_kinds
from htrdesk.ui.dialogs.form import FormDialog
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.qt.wording import Wording
from htrdesk.ui.session import Session


class FilterBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.count = session, plain_label()
        self.count.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.opener, self.clearer = QToolButton(), QToolButton()
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 2, 2, 2)
        row.addWidget(self.count, 1)
        for button, text in ((self.clearer, self.tr("Show all")), (self.opener, self.tr("Filter…"))):
            button.setText(text)
            button.setAutoRaise(True)
            row.addWidget(button)
        self.opener.clicked.connect(self.ask)
        self.clearer.clicked.connect(lambda: session.set_filter(PageFilter()))
        session.pages_changed.connect(self._describe)
        self._describe()

    def ask(self) -> None:
        session, wording, anything = self._session, Wording(), [(self.tr("Any"), None)]
        dialog, now = (
            FormDialog(self.window(), self.tr("Show and search only these pages"), self.tr("OK")),
            session.filter,
        )
        entries = [
            (" › ".join(own.title for own in each.lineage), number) for number, each in session.documents.items()
        ]
        entry = dialog.add_choice(self.tr("&In"), [*anything, *sorted(entries)])
        status = dialog.add_choice(
            self.tr("&Status"), [*anything, *((text, each) for each, text in wording.statuses().items())]
        )
        writer = dialog.add_choice(
            self.tr("&Writer"), [*anything, *((each.name, each.id) for each in session.writers.values())]
        )
        dates = dialog.add_text(self.tr("&Date"), now.dates)
        dates.setPlaceholderText("1871, 1870–1875, 1871-03")
        tag = dialog.add_choice(
            self.tr("&Tag"), [*anything, *((wording.kind(each), each) for each in tag_kinds(session.project))]
        )
        entry.setSizeAdjustPolicy(entry.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for choice, value in ((entry, now.document), (status, now.status), (writer, now.writer), (tag, now.tag)):
            choice.choose(value)
        dialog.ask(
            lambda: session.set_filter(
                PageFilter(entry.value, status.value, writer.value, dates.text().strip(), tag.value or "")
            )
        )

    def _describe(self) -> None:
        session = self._session
        some = self.tr("{} of {}").format(len(session.shown), len(session.pages))
        self.count.setText(some if session.filter else self.tr("Pages: {}").format(len(session.pages)))
        self.clearer.setVisible(bool(session.filter))
