"""What of a page may leave the project. Every export passes through here."""

from dataclasses import replace

from htrdesk.document.geometry import corners
from htrdesk.document.hiding import without_hidden_words
from htrdesk.document.page import Line, Page
from htrdesk.document.words import read_characters
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.imaging.blanking import blanked


def disclosed(page: Page, options: ExportOptions) -> Page:
    wanted = (line for line in page.lines or () if line.accepted or not options.accepted_only)
    lines = [_without_earlier_text(own) for line in wanted if (own := without_hidden_words(line, page.hidden))]
    if not options.with_writers:
        # Unnamed, someone else's line would come back as an example of the page's hand.
        lines = [
            replace(line, writer="", teaches=False)
            if line.writer not in ("", page.writer)
            else replace(line, writer="")
            for line in lines
        ]
        page = replace(page, writer="")
    return replace(blanked(page, list(map(corners, page.hidden))), lines=tuple(lines))


def _without_earlier_text(line: Line) -> Line:
    """Of a reading that a person has changed, only the letters that still stand are kept, to place the words by."""
    if line.reading is None or line.reading.text == line.text:
        return line
    kept = (each._replace(standard=None, context=None) for each in read_characters(line.text, line.reading) if each)
    return replace(line, reading=replace(line.reading, characters=tuple(kept)))
