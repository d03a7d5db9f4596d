"""Word documents."""

import io
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from itertools import groupby

import docx
from docx.document import Document
from docx.enum.text import WD_COLOR_INDEX
from docx.exceptions import InvalidSpanError
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.shared import Cm, Mm, Pt
from docx.table import _Cell
from docx.text.paragraph import Paragraph

from htrdesk.document.page import Line, Page
from htrdesk.document.spans import Mark, runs
from htrdesk.document.tables import lines_by_region, tables_of
from htrdesk.document.text import clean, writable
from htrdesk.document.words import words
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.exports.paragraphs import joined, paragraphs
from htrdesk.imaging.grey import rescaled
from htrdesk.imaging.pictures import encode, upright_picture
from htrdesk.system.locales import language_tag, paper_millimetres, system_locale

_SCAN_WIDTH_CM, _SCAN_PIXELS = 7.3, 1400
_LONGEST_PROPERTY = 255
_PRESENT_WORD = "15"
_MOST_COLUMNS = 63  # That Word opens.


def write_word(pages: Iterable[Page], options: ExportOptions) -> bytes:
    document = docx.Document()
    properties = document.core_properties
    properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
    locale, language = options.locale or system_locale(), ""
    _set_up(document, locale)
    if options.marking_heading:
        _make_room(document, options)
    for number, page in enumerate(pages):
        if page.language and not language:
            language = page.language
            properties.language = language_tag(language, locale)
            document.styles.element.find(f".//{qn('w:rPrDefault')}//{qn('w:lang')}").set(
                qn("w:val"), properties.language
            )
        other_language = language_tag(page.language, locale) if page.language not in ("", language) else ""
        if number == 0:
            properties.title = clean(page.document.title)[:_LONGEST_PROPERTY]
            properties.author = clean(page.document.creator)[:_LONGEST_PROPERTY]
        else:
            document.add_page_break()
        if page.label:
            document.add_heading(clean(page.label), 2)
        holder: Document | _Cell = document
        if options.with_scans:
            scan_cell, holder = document.add_table(1, 2).rows[0].cells
            picture = upright_picture(page)
            content = encode(rescaled(picture, min(1, _SCAN_PIXELS / picture.shape[1])))
            scan_cell.paragraphs[0].add_run().add_picture(io.BytesIO(content), width=Cm(_SCAN_WIDTH_CM))
        _add_text(holder, page, partial(_fill, options=options, language=other_language))
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def _add_text(holder: Document | _Cell, page: Page, fill: Callable[[Paragraph, list[Line]], None]) -> None:
    tables = {
        region.id: table for table in tables_of(page) if table.shape[1] <= _MOST_COLUMNS for region, _ in table.cells
    }
    by_region, added = lines_by_region(page.lines or ()), set()
    for table, lines in groupby(page.lines or (), lambda line: tables.get(line.region)):
        if table is None:
            for own in paragraphs(list(lines)):
                fill(holder.add_paragraph(), own)
        elif table not in added:
            added.add(table)
            grid = holder.add_table(*table.shape)
            grid.style = "Table Grid"
            boxes = [row.cells for row in grid.rows]
            for region, cell in table.cells:
                fill(boxes[cell.row][cell.column].paragraphs[0], by_region[region.id])
            for cell in (cell for _, cell in table.cells if cell.rows * cell.columns > 1):
                with suppress(InvalidSpanError, ValueError):  # A file's cells may overlap, and then stay unmerged.
                    grid.cell(cell.row, cell.column).merge(
                        grid.cell(cell.row + cell.rows - 1, cell.column + cell.columns - 1)
                    )
            holder.add_paragraph()  # Or Word would join it to a table that follows.


def _fill(paragraph: Paragraph, lines: list[Line], options: ExportOptions, language: str) -> None:
    for line, kept, gap in joined(lines) if lines else ():
        _add_line(paragraph, line, kept if options.flow else len(line.text), options.highlight)
        if line is not lines[-1]:
            paragraph.add_run(gap if options.flow else "\n")
    for run in paragraph.runs if language else ():
        run.element.get_or_add_rPr().append(OxmlElement("w:lang", {qn("w:val"): language}))


def _set_up(document: Document, locale: str) -> None:
    """The library's template is on US Letter, and opens in Word's compatibility mode."""
    section = document.sections[0]
    section.page_width, section.page_height = map(Mm, paper_millimetres(locale))
    section.left_margin = section.right_margin = Mm(25)
    for setting in document.settings.element.iter(qn("w:compatSetting")):
        if setting.get(qn("w:name")) == "compatibilityMode":
            setting.set(qn("w:val"), _PRESENT_WORD)


def _make_room(document: Document, options: ExportOptions) -> None:
    section, style = document.sections[0], document.styles["Normal"]
    section.header.paragraphs[0].add_run(writable(options.marking_heading)).bold = True
    section.right_margin = Mm(25 if options.with_scans else 60)
    style.paragraph_format.line_spacing, style.font.size = 2.0, Pt(12)


def _add_line(paragraph: Paragraph, line: Line, kept: int, highlight: bool) -> None:
    doubtful = [word for word in words(line) if word.doubtful and highlight]
    for start, end, kinds in runs(kept, line.spans, [edge for word in doubtful for edge in (word.start, word.end)]):
        font = paragraph.add_run(writable(line.text[start:end])).font
        font.strike = Mark.STRUCK_OUT in kinds or None
        font.superscript = Mark.INSERTED in kinds or None
        font.italic = Mark.UNCLEAR in kinds or None
        if Mark.ILLEGIBLE in kinds:
            font.highlight_color = WD_COLOR_INDEX.GRAY_25
        elif any(word.start <= start < word.end for word in doubtful):
            font.highlight_color = WD_COLOR_INDEX.YELLOW
