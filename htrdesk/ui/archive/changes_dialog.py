"""Lines with their versions beside their ink: those in conflict, those that one person changed, or one's history."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QTreeWidgetItem, QVBoxLayout

from htrdesk.document.tags import detail
from htrdesk.document.versions import LineState, Version
from htrdesk.project.search import Hit, hit_picture
from htrdesk.project.volunteers import review
from htrdesk.project.volunteers.review import Versions
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.form import Choice, table
from htrdesk.ui.dialogs.work_dialog import WorkDialog
from htrdesk.ui.qt.image import ink_strip
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.qt.wording import Wording

_INK = QSize(660, 80)


class ChangesDialog(WorkDialog):
    def __init__(self, desk: Desk, whose: str | int | None = None) -> None:
        """A person's name, a line, or None for the conflicts."""
        super().__init__(desk, QSize(1020, 520))
        self.setWindowTitle(self.tr("Changes"))
        self.lines: list[Versions] = []
        self.shown: list[LineState] = []
        choices = [
            (self.tr("Lines that two people have changed"), None),
            *[(self.tr("This line"), whose)] * isinstance(whose, int),
        ]
        self.whose = Choice(
            [*choices, *((self.tr("Changed by {}").format(each), each) for each in review.people(self.project))]
        )
        self.whose.choose(whose)
        self.whose.setAccessibleName(self.tr("Show"))
        self.list = table(self.tr("Lines"), [self.tr("Page"), self.tr("Line")])
        self.versions = table(self.tr("Versions"), [self.tr("Text"), self.tr("By"), self.tr("When")])
        self.versions.setColumnWidth(0, 430)
        self.versions.setUniformRowHeights(False)
        self.ink, self.state = QLabel(alignment=Qt.AlignmentFlag.AlignLeft), plain_label(wrap=True)
        self.ink.setFixedHeight(_INK.height())
        self.ink.setAccessibleName(self.tr("The line's ink"))
        left, right, middle = QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        for column, parts, stretch in (
            (left, (self.whose, self.list), 1),
            (right, (self.ink, self.versions, self.state), 2),
        ):
            for part in parts:
                column.addWidget(part)
            middle.addLayout(column, stretch)
        self.column.addLayout(middle)
        self.add_buttons(
            ("keep", self.tr("&Keep the chosen version"), self._keep), ("open", self.tr("&Go to the line"), self._open)
        )
        self.whose.activated.connect(self.reload)
        self.list.currentItemChanged.connect(self._show_line)
        self.list.itemActivated.connect(self._open)
        self.versions.itemActivated.connect(self._keep)
        self.reload()

    @property
    def line(self) -> Versions | None:
        return self.lines[self.list.currentIndex().row()] if self.list.currentIndex().isValid() else None

    def reload(self) -> None:
        row, whose, project = max(self.list.currentIndex().row(), 0), self.whose.value, self.project
        self.list.clear()
        if isinstance(whose, int):
            self.lines = review.one_history(project, whose)
        else:
            self.lines = review.conflicts(project) if whose is None else review.changes_by(project, whose)
        for each in self.lines:
            page = self.session.pages.get(each.page)
            QTreeWidgetItem(
                self.list, [page.name if page else "", (each.versions[-1].state.text or "") if each.versions else ""]
            )
        self.list.setCurrentIndex(self.list.model().index(min(row, len(self.lines) - 1), 0))
        self._show_line()

    def _show_line(self) -> None:
        self.versions.clear()
        self.ink.clear()
        self.shown = []
        for name in ("keep", "open"):
            self.buttons[name].setEnabled(self.line is not None)
        self.state.setText(
            self.tr("The versions that you do not keep stay in the line's history.")
            if self.line
            else self.tr("There are none.")
        )
        if not (line := self.line):
            return
        ink = hit_picture(self.project, Hit(line.page, str(line.line), "", 0, 10**6))
        self.ink.setPixmap(ink_strip([ink], _INK).pixmap(_INK))
        now, history = review.present_state(self.project, line.line), review.history_of(self.project, line.line)
        versions = line.versions if self.whose.value is None else history
        if self.whose.value is not None and history and not (first := history[0].base).removed:
            versions = [Version(first, first, self.tr("at first"), 0), *versions]
        if now not in [each.state for each in versions]:
            versions = [*versions, Version(now, now, self.tr("now"), 0)]
        read = partial(review.first_reading, self.project, line.line)
        for version in versions:
            self.shown.append(state := version.state)
            text = self.tr("(deleted)") if state.removed else read() if state.text is None else state.text
            item = QTreeWidgetItem(
                self.versions, ["\n".join([text, *self._remarks(version)]), version.by, Wording().moment(version.at)]
            )
            if state == now:
                self.versions.setCurrentItem(item)

    def _remarks(self, version: Version) -> list[str]:
        state, wording = version.state, Wording()
        spans = (
            " ".join([f"{wording.kind(span.kind)}:", (state.text or "")[span.start : span.end], detail(span)])
            for span in state.spans
        )
        return [f"    {each}" for each in (*spans, *[self.tr("with another outline")] * version.changes("baseline"))]

    def _keep(self) -> None:
        if (line := self.line) and self.versions.currentIndex().isValid():
            self.session.edit(review.settle, line.line, self.shown[self.versions.currentIndex().row()])
            self.reload()

    def _open(self) -> None:
        if line := self.line:
            self.session.open_page(line.page, str(line.line))
