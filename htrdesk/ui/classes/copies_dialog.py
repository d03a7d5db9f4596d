"""Marking copies: as Word or PDF files, or on paper."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QSizeF, QStandardPaths, QUrl
from PySide6.QtGui import (
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextImageFormat,
    QTextLength,
    QTextTableFormat,
)
from PySide6.QtWidgets import QCheckBox

from htrdesk.document.school import Assignment
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.project.classes.marking_copies import MarkingCopy, Sheet, export_word_copies, marking_copies, sheets_of
from htrdesk.project.project import Project
from htrdesk.system.locales import paper_millimetres
from htrdesk.system.output_files import OutputFiles, file_stem
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.form import FormDialog
from htrdesk.ui.qt.image import to_image
from htrdesk.ui.settings import Settings

_POINTS, _SPACING_PERCENT, _SCAN_POINTS, _MARGIN_POINTS, _EDGE_POINTS = 12, 200, 215, 130, 50


class CopiesDialog(FormDialog):
    def __init__(self, desk: Desk, assignment: Assignment) -> None:
        super().__init__(desk)
        self.setWindowTitle(self.tr("Marking copies: {}").format(assignment.name))
        self.confirm.setText(self.tr("Make them"))
        self._desk, self._assignment, settings = desk, assignment, Settings()
        ways = (
            self.tr("A Word document for each pupil"),
            self.tr("A PDF for each pupil"),
            self.tr("Printed, the whole class at once"),
        )
        self.way = self.add_choice(self.tr("&As"), list(zip(ways, ("docx", "pdf", ""), strict=True)))
        self.way.choose(settings.text("marking copies", "docx"))
        self.with_scans, self.anonymous = (
            QCheckBox(self.tr("Put the &scan beside the text")),
            QCheckBox(self.tr("A&nonymous: a number in place of each name")),
        )
        for box in (self.with_scans, self.anonymous):
            self.form.addRow("", box)
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        self.folder = self.add_folder(self.tr("Folder"), settings.text("export/folder", documents))
        self.accepted.connect(self._make)

    def _make(self) -> None:
        desk, project, with_scans = self._desk, self._desk.session.project, self.with_scans.isChecked()
        Settings().setValue("marking copies", self.way.value)
        Settings().setValue("export/folder", self.folder.text())
        desk.session.insist_on_saving()
        copies = partial(marking_copies, project, self._assignment, self.anonymous.isChecked(), with_scans)
        name = file_stem(self.tr("Anonymous") if self.anonymous.isChecked() else self._assignment.name)
        folder = Path(self.folder.text().strip()).expanduser() / f"{name} {self._assignment.date}".strip()
        options = ExportOptions(flow=True, with_scans=with_scans, locale=QLocale().name())
        if self.way.value:
            write = export_word_copies if self.way.value == "docx" else _export_pdf_copies
            desk.jobs.write_after_reading(self._assignment.document, lambda: write(project, copies(), folder, options))
            return
        pages = [each.id for each in desk.session.pages.values() if each.document_id == self._assignment.document]

        def work(prepare: Callable[[int], None]) -> list[Sheet]:
            for page in pages:
                prepare(page)
            return [sheet for copy in copies() for sheet in sheets_of(copy, options)]

        desk.jobs.go_through(self.tr("Making the copies"), work, partial(_preview, desk), desk)


def _preview(desk: Desk, sheets: list[Sheet]) -> None:
    from htrdesk.ui.dialogs.printing import preview  # Qt's printing takes a while to load.

    preview(desk, partial(print_sheets, sheets=sheets))


def _export_pdf_copies(
    project: Project, copies: Iterable[MarkingCopy], folder: Path, options: ExportOptions
) -> OutputFiles:
    files = OutputFiles()
    for copy in copies:
        (content := QBuffer()).open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(content)
        writer.setPageSize(QPageSize(QSizeF(*paper_millimetres(options.locale)), QPageSize.Unit.Millimeter))
        writer.setPageMargins(QMarginsF(), QPageLayout.Unit.Point)
        print_sheets(writer, sheets_of(copy, options))
        source = f"{project.path.resolve()} {copy.heading}"
        files.write(folder / f"{file_stem(copy.name)}.pdf", bytes(content.data().data()), source, "pdf")
    return files


def print_sheets(device: QPagedPaintDevice, sheets: Iterable[Sheet]) -> None:
    """Each starts a sheet of paper."""
    document, spaced, heading, bold = QTextDocument(), QTextBlockFormat(), QTextBlockFormat(), QTextCharFormat()
    font = document.defaultFont()
    font.setPixelSize(_POINTS)  # The document is laid out in points, and scaled to the paper.
    document.setDefaultFont(font)
    document.setUseDesignMetrics(True)
    document.setPageSize(device.pageLayout().paintRect(QPageLayout.Unit.Point).size())
    document.setDocumentMargin(_EDGE_POINTS)
    spaced.setLineHeight(_SPACING_PERCENT, 1)
    spaced.setBottomMargin(_POINTS)
    heading.setBottomMargin(2 * _POINTS)
    bold.setFontWeight(700)
    cursor = QTextCursor(document)
    for number, sheet in enumerate(sheets):
        heading.setPageBreakPolicy(
            QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore if number else QTextFormat.PageBreakFlag.PageBreak_Auto
        )
        cursor.setBlockFormat(heading)
        cursor.insertText(sheet.heading, bold)
        columns, rest = QTextTableFormat(), QTextLength(QTextLength.Type.VariableLength, 0)
        fixed = QTextLength(
            QTextLength.Type.FixedLength, _MARGIN_POINTS if sheet.scan is None else _SCAN_POINTS + _POINTS
        )
        columns.setBorder(0)
        columns.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        columns.setColumnWidthConstraints([rest, fixed] if sheet.scan is None else [fixed, rest])
        table = cursor.insertTable(1, 2, columns)
        if sheet.scan is not None:
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"scan{number}"), to_image(sheet.scan))
            (picture := QTextImageFormat()).setName(f"scan{number}")
            picture.setWidth(_SCAN_POINTS)
            picture.setHeight(_SCAN_POINTS * sheet.scan.shape[0] / sheet.scan.shape[1])
            table.cellAt(0, 0).firstCursorPosition().insertImage(picture)
        text = table.cellAt(0, int(sheet.scan is not None)).firstCursorPosition()
        text.setBlockFormat(spaced)
        text.insertText(sheet.text, QTextCharFormat())
        cursor.movePosition(QTextCursor.MoveOperation.End)
    document.print_(device)
