"""Plain text in UTF-8, with an empty line between pages."""

from collections.abc import Iterable

from htrdesk.document.page import Page
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.exports.paragraphs import joined, paragraphs
from htrdesk.formats.exports.reading_text import as_plain_text


def write_text(pages: Iterable[Page], options: ExportOptions) -> bytes:
    return "\n".join(_page_text(page, options) for page in pages).encode()


def _page_text(page: Page, options: ExportOptions) -> str:
    plain = ((line, as_plain_text(line, options)) for line in page.lines or ())
    lines = [shown for line, shown in plain if shown.text or not line.text]
    if not options.flow:
        return "".join(f"{line.text}\n" for line in lines)
    flowed = ("".join(line.text[:kept] + gap for line, kept, gap in joined(each)) for each in paragraphs(lines))
    return "\n".join(f"{paragraph}\n" for paragraph in flowed)
