"""Scans of any kind, told apart by their content rather than their names."""

from functools import cache
from pathlib import Path

from htrdesk.domain.errors import FileError
from htrdesk.domain.page import Page
from htrdesk.load import pdf, raster

SUFFIXES = (*raster.SUFFIXES, ".pdf")


def scan_frames(path: Path) -> list[int | None]:
    """What to pass to `read_scan` for each of the file's pages: None if it is one plain image."""
    if _is_pdf(path):
        return list(range(pdf.count_pages(path)))
    frames = raster.page_frames(path)
    return [None] if frames == [0] else [*frames]


def read_scan(path: Path, frame: int | None = None) -> Page:
    try:
        if _is_pdf(path):
            picture = pdf.read_page(path, frame or 0)
            size = float(picture.shape[1]), float(picture.shape[0])
        elif halved := raster.read_half_grey(path):
            return Page(path, halved[1], cache(lambda: raster.read_frame(path, 0)[0]), half_grey=halved[0])
        else:
            picture, size = raster.read_frame(path, frame or 0)
    except FileError as error:
        if frame is None:
            raise
        raise FileError(path, "on page {}, {}", frame + 1, error) from error
    return Page(path, size, lambda: picture, picture.shape[1] / size[0], frame)


def _is_pdf(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            start = file.read(1024)
    except OSError as error:
        raise FileError.from_system(path, error) from error
    if not start:
        raise FileError(path, "the file is empty")
    before, header, _ = start.partition(b"%PDF-")
    return bool(header) and b"\0" not in before  # An image may quote the header of the PDF that it was made from.
