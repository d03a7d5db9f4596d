"""What an export has to leave out, so that it never does so in silence."""

from collections.abc import Iterator
from pathlib import Path

from htrdesk.document.errors import OfOnePage, Remark
from htrdesk.document.kinds import MARKING
from htrdesk.document.page import Line, Origin, Page
from htrdesk.document.spans import Span
from htrdesk.document.transcript import drafts_among
from htrdesk.formats.exports.catalogue import FORMATS
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.layouts.carrying import ALTO, PAGE, has_text_outside_lines, unpacked
from htrdesk.formats.layouts.transkribus import is_more_than_2013

_CARRIES = {"page": PAGE, "page2013": PAGE, "alto": ALTO}
_READING_TEXT = ("txt", "csv", "xlsx", "pdf")


def losses(page: Page, format_name: str, target: Path, options: ExportOptions, with_ink: bool) -> Iterator[Remark]:
    if page.hidden:
        yield Remark(target, "hidden parts are left out, both their ink and their text")
    if page.blanked and with_ink:
        yield Remark(target, "the ink of deleted lines, or of other writers' lines, is left out")
    lines, structured = page.lines or (), FORMATS[format_name].gives_coordinates
    tags = [(span, line.text) for line in lines for span in line.spans if not span.is_mark]
    if tags and not structured and format_name != "html" and not options.text:
        yield Remark(target, "this format has no place for tags; PAGE, TEI and JSON keep them")
    if page.note and format_name not in ("tei", "json", "html"):
        yield Remark(target, "this format has no place for a page's note; TEI, JSON and the web edition keep it")
    if format_name == "alto" and not all(_is_whole_words(*tag) for tag in tags):
        yield Remark(target, "ALTO tags whole words, so only htrdesk will see a tag's exact extent")
    cells = {region.id for region in page.regions if region.cell}
    if cells and not FORMATS[format_name].holds_tables:
        yield Remark(target, "this format has no place for a table's rows and columns; Excel, Word and PAGE keep them")
    if cells and format_name == "xlsx" and any(line.region not in cells and line.text for line in lines):
        yield Remark(target, "on a page with a table, the text outside it is left out; Word and CSV keep that")
    if (
        format_name in _READING_TEXT
        and not options.spells_marks_out
        and any(each.is_to_be_read and each.spans for each in lines)
    ):
        yield Remark(target, "words that are plainly struck out are left out; an export that shows marks keeps them")
    if not options.show_marks and any(line.kind == MARKING for line in lines):
        yield Remark(target, "the teacher's notes are left out of the text; an export that shows marks keeps them")
    if page.unread and not page.status.is_finished:
        yield unread_writing(page)
    if page.carried and _CARRIES.get(format_name) != PAGE and has_text_outside_lines(page.carried):
        yield Remark(target, "the imported file has text that is in no line; only PAGE keeps that")
    if page.carried and structured and _CARRIES.get(format_name) != page.carried.format:
        yield Remark(target, "the rest of the imported file's details are only kept in its own format")
    elif page.carried and format_name == "page2013":
        parts: list[Page | Line] = [page, *lines]
        if any(is_more_than_2013(unpacked(each.carried.xml)) for each in parts if each.carried):
            yield Remark(target, "PAGE 2013 has no place for some of the imported file's details; PAGE 2019 keeps them")


def unread_writing(page: Page) -> OfOnePage:
    places = "; ".join(f"{line.baseline[0][0]:.0f}, {line.baseline[0][1]:.0f}" for line in page.unread)
    if page.frame is None:
        return OfOnePage(page.scan, "some ink looks like writing and was not read, at these pixels: {}", places)
    cause = "on page {}, some ink looks like writing and was not read, at these pixels: {}"
    return OfOnePage(page.scan, cause, page.frame + 1, places)


def _is_whole_words(span: Span, text: str) -> bool:
    return span.start < span.end and not f" {text}"[span.start].strip() and not text[span.end : span.end + 1].strip()


def drafts_remark(page: Page) -> list[OfOnePage]:
    """Of a page that a transcript has been placed on."""
    if any(line.is_to_be_read for line in page.lines or ()) and all(
        line.origin != Origin.TRANSCRIPT for line in page.lines or ()
    ):
        return [OfOnePage(page.scan, "the transcript fits no line of page {}", (page.frame or 0) + 1)]
    if not (numbers := ", ".join(map(str, drafts_among(page.lines or ())))):
        return []
    if page.frame is None:
        return [
            OfOnePage(page.scan, "these lines have the transcript's words as a draft, and need a look: {}", numbers)
        ]
    cause = "on page {}, these lines have the transcript's words as a draft, and need a look: {}"
    return [OfOnePage(page.scan, cause, page.frame + 1, numbers)]
