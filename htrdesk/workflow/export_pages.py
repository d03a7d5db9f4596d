"""Write pages in any format. The window and both commands export through here."""

import pkgutil
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path

from htrdesk.domain.page import Page
from htrdesk.export.formats import FORMATS
from htrdesk.export.options import ExportOptions
from htrdesk.imaging.grey import resized
from htrdesk.imaging.pictures import encode
from htrdesk.system.output_files import OutputFiles


def render(pages: Iterable[Page], format_name: str, options: ExportOptions) -> bytes:
    if options.accepted_only:
        pages = (replace(page, lines=tuple(line for line in page.lines or () if line.accepted)) for page in pages)
    return bytes(pkgutil.resolve_name(FORMATS[format_name].exporter)(pages, options))


def export_file(
    pages: Iterable[Page], stem: Path, source: str, format_name: str, options: ExportOptions, files: OutputFiles
) -> None:
    """`stem` is the target without its suffix, and `source` names what it is made from. No pages give no file."""
    pages = iter(pages)
    if (first := next(pages, None)) is None:
        return
    chosen = FORMATS[format_name]
    if chosen.names_scan and first.frame is not None:
        # PAGE and ALTO can only name a whole file, so a page of a PDF or a TIFF gets an image of its own.
        image = encode(resized(first.picture(), *first.size), quality=90)
        scan = files.write(stem.with_name(f"{stem.name}.jpg"), image, source, format_name)
        first = replace(first, scan=scan, frame=None)
    content = render(chain([first], pages), format_name, options)
    files.write(stem.with_name(stem.name + chosen.suffix), content, source, format_name)
