"""The catalogue's and the tags' terms, in the user's language."""

from PySide6.QtCore import QDateTime, QLocale, QObject

from htrdesk.document import tags
from htrdesk.document.collection import LEVELS
from htrdesk.document.page import PageStatus


class Wording(QObject):
    def statuses(self) -> dict[PageStatus, str]:
        names = self.tr("New"), self.tr("In progress"), self.tr("Transcribed"), self.tr("Reviewed")
        return dict(zip(PageStatus, names, strict=True))

    def levels(self) -> dict[str, str]:
        return dict(zip(LEVELS, (self.tr("Collection"), self.tr("Series"), self.tr("Item")), strict=True))

    def kinds(self) -> dict[str, str]:
        names = self.tr("Person"), self.tr("Place"), self.tr("Organisation"), self.tr("Date"), self.tr("Abbreviation")
        return dict(zip(tags.KINDS, (*names, self.tr("Sic"), self.tr("Supplied")), strict=True))

    def kind(self, kind: str) -> str:
        return self.tr("Note") if kind == tags.NOTE else self.kinds().get(kind, kind)

    def moment(self, seconds: float | None) -> str:
        when = QDateTime.fromSecsSinceEpoch(int(seconds or 0))
        return QLocale().toString(when, QLocale.FormatType.ShortFormat) if seconds else ""
