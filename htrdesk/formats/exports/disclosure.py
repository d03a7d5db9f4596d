"""What of a page may leave the project. Every export passes through here."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from htrdesk.document.geometry import corners
from htrdesk.document.hiding import without_hidden_words
from htrdesk.document.kinds import MARKING, is_furniture
from htrdesk.document.page import Line, Page
from htrdesk.document.words import read_characters
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.imaging.blanking import blanked


def disclosed(page: Page, options: ExportOptions) -> Page:
    wanted = (line for line in page.lines or () if line.accepted or not options.accepted_only)
    wanted = (line for line in wanted if line.kind != MARKING or options.show_marks)
    if options.no_print or page.document.leaves_out_print:
        kinds = {region.id: region.kind for region in page.regions}
        wanted = (line for line in wanted if not is_furniture(line.kind, line.production, kinds.get(line.region, "")))
    lines = [_without_earlier_text(without_hidden_words(line, page.hidden)) for line in wanted]
    if not options.with_writers:
        # Unnamed, someone else's line would come back as an example of the page's hand.
        lines = [
            replace(line, writer="", teaches=False)
            if line.writer not in ("", page.writer)
            else replace(line, writer="")
            for line in lines
        ]
        lines, page = [replace(line, checked_by="") for line in lines], replace(page, writer="")
    return replace(blanked(page, list(map(corners, page.hidden))), lines=tuple(lines)).with_all_regions()


def _without_earlier_text(line: Line) -> Line:
    """Of a reading that a person has changed, only the letters that still stand are kept, to place the words by."""
    if line.spans and line.carried and line.carried.text != line.text:
        # A tag's details may repeat the name that was changed.
        gone = set(re.findall(r"\w\w+", line.carried.text)) - set(re.findall(r"\w\w+", line.text))
        spans = (
            replace(
                span, attributes=tuple(each for each in span.attributes if not gone & set(re.findall(r"\w+", each[1])))
            )
            for span in line.spans
        )
        line = replace(line, spans=tuple(spans))
    if line.reading is None or line.reading.text == line.text:
        return line
    kept = (each._replace(standard=None, context=None) for each in read_characters(line.text, line.reading) if each)
    return replace(line, reading=replace(line.reading, characters=tuple(kept)))


def with_numbered_hands(pages: Iterable[Page]) -> Iterator[Page]:
    """Hands stay apart, and nobody is named."""
    numbers: dict[str, str] = {}

    def number(name: str) -> str:
        return name and numbers.setdefault(name, f"Hand {len(numbers) + 1}")

    for page in pages:
        own = number(page.writer)
        lines = (replace(line, writer=number(line.writer), checked_by="") for line in page.lines or ())
        yield replace(page, writer=own, lines=tuple(lines))
