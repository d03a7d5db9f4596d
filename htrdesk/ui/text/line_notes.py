"""The few words beside a line that say what is special about it."""

from PySide6.QtCore import QObject

from htrdesk.document.hiding import hidden_words
from htrdesk.document.insertions import caret_offset, host_of
from htrdesk.document.kinds import MARGIN, MARKING, PAGE_NUMBER, STAMP, WRITTEN_NAME, is_furniture
from htrdesk.document.page import Line, Origin
from htrdesk.ui.session import Session


class LineNotes(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session

    def of(self, line: Line) -> str:
        notes = [self._role(line), line.writer, self._hiding(line)]
        notes += [self.tr("does not teach")] * (not line.teaches and line.kind != MARKING)
        notes += [self.tr("another program's reading")] * (line.origin == Origin.OTHER_PROGRAM)
        notes += [self.tr("from the transcript")] * (line.origin == Origin.TRANSCRIPT)
        return ", ".join(filter(None, notes))

    def _role(self, line: Line) -> str:
        page = self._session.page
        if page and page.document.leaves_out_print:
            of_region = next((region.kind for region in page.regions if region.id == line.region), "")
            if is_furniture(line.kind, line.production, of_region):
                return self.tr("left out of exports")
        if line.caret and (host := host_of(line, self._session.lines.values())):
            before = host.text[: caret_offset(line, host)].split()[-1:]
            return self.tr("inserted after “{}”").format(*before) if before else self.tr("inserted at the start")
        if not line.kind:
            return ""
        names = {MARGIN: self.tr("in the margin"), PAGE_NUMBER: self.tr("page number"), STAMP: self.tr("stamp")}
        names |= {MARKING: self.tr("the teacher's ink: not in the pupil's text"), WRITTEN_NAME: self.tr("the name")}
        return names.get(line.kind, "")

    def _hiding(self, line: Line) -> str:
        page = self._session.page
        if not (gone := [word.text for word in hidden_words(line, page.hidden if page else ())]):
            return ""
        return self.tr("hidden") if gone == line.text.split() else self.tr("hidden: {}").format(" ".join(gone))
