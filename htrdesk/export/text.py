"""Plain text in UTF-8, with an empty line between pages."""

from collections.abc import Iterable

from htrdesk.domain.page import Page
from htrdesk.export.options import ExportOptions
from htrdesk.export.paragraphs import joined, paragraphs


def write_text(pages: Iterable[Page], options: ExportOptions) -> bytes:
    return "\n".join(_page_text(page, options.flow) for page in pages).encode()


def _page_text(page: Page, flow: bool) -> str:
    if not flow:
        return "".join(f"{line.text}\n" for line in page.lines or ())
    flowed = (
        "".join(line.text[:kept] + gap for line, kept, gap in joined(each)) for each in paragraphs(page.lines or ())
    )
    return "\n".join(f"{paragraph}\n" for paragraph in flowed)
