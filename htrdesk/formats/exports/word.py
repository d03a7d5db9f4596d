"""Word documents."""

import io
from collections.abc import Iterable
from datetime import UTC, datetime

import docx
from docx.document import Document
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.shared import Cm, Mm
from docx.text.paragraph import Paragraph

from htrdesk.document.page import Line, Page
from htrdesk.document.spans import Mark, runs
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


def write_word(pages: Iterable[Page], options: ExportOptions) -> bytes:
    document = docx.Document()
    properties = document.core_properties
    properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
    locale, language = options.locale or system_locale(), ""
    _set_up(document, locale)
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
        add_paragraph = document.add_paragraph
        if options.with_scans:
            scan_cell, text_cell = document.add_table(1, 2).rows[0].cells
            picture = upright_picture(page)
            content = encode(rescaled(picture, min(1, _SCAN_PIXELS / picture.shape[1])))
            scan_cell.paragraphs[0].add_run().add_picture(io.BytesIO(content), width=Cm(_SCAN_WIDTH_CM))
            add_paragraph = text_cell.add_paragraph
        for lines in paragraphs(page.lines or ()):
            paragraph = add_paragraph()
            for line, kept, gap in joined(lines):
                _add_line(paragraph, line, kept if options.flow else len(line.text), options.highlight)
                if line is not lines[-1]:
                    paragraph.add_run(gap if options.flow else "\n")
            for run in paragraph.runs if other_language else ():
                run.element.get_or_add_rPr().append(OxmlElement("w:lang", {qn("w:val"): other_language}))
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def _set_up(document: Document, locale: str) -> None:
    """The library's template is on US Letter, and opens in Word's compatibility mode."""
    section = document.sections[0]
    section.page_width, section.page_height = map(Mm, paper_millimetres(locale))
    section.left_margin = section.right_margin = Mm(25)
    for setting in document.settings.element.iter(qn("w:compatSetting")):
        if setting.get(qn("w:name")) == "compatibilityMode":
            setting.set(qn("w:val"), _PRESENT_WORD)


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
