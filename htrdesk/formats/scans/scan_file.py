"""Scans of any kind, as pages."""

import io
from functools import cache
from pathlib import Path
from typing import IO

from htrdesk.document.errors import FileError
from htrdesk.document.page import Page
from htrdesk.formats.scans import heic, pdf, raster, word_pictures
from htrdesk.formats.scans.file_kinds import Kind, kind_of
from htrdesk.imaging.pictures import crop
from htrdesk.system.archives import open_file

SUFFIXES = (*raster.SUFFIXES, ".pdf")


class NoScanError(FileError):
    """A sound file of some other kind."""


def scan_frames(path: Path) -> list[int | None]:
    """What to pass to `read_scan` for each of the file's pages: None if it is one plain image."""
    match kind_of(path):
        case Kind.PDF:
            return list(range(pdf.count_pages(path)))
        case Kind.IMAGE:
            frames = raster.page_frames(path, open_file(path))
            return [None] if frames == [0] else [*frames]
        case Kind.HEIC:
            return [None]
        case Kind.ZIPPED if pictures := word_pictures.pasted_pictures(path):
            return list(range(len(pictures)))
        case Kind.ZIPPED if path.suffix.lower() == ".docx":
            raise NoScanError(
                path, "this Word file holds no pictures; if it is a transcript, give it with --transcript"
            )
        case Kind.ZIPPED if path.suffix.lower() == ".zip":
            raise FileError(path, "a zip inside a zip is not opened; unpack the outer one first")
    if path.suffix.lower() == ".txt":
        raise NoScanError(path, "this is not a scan; if it is a transcript, give it with --transcript")
    failure = FileError if path.suffix.lower() in SUFFIXES else NoScanError
    raise failure(path, "this is not a scan in a format that htrdesk reads, or it is damaged")


def read_scan(path: Path, frame: int | None = None) -> Page:
    try:
        kind = kind_of(path)
        if kind == Kind.IMAGE and (halved := raster.read_half_grey(path, open_file(path))):
            whole = cache(lambda: raster.read_frame(path, open_file(path), 0).pixels)
            return Page(path, halved.size, whole, half_grey=lambda: halved.pixels, dpi=halved.dpi)
        scan = _decoded(path, kind, frame or 0)
    except FileError as error:
        if frame is None:
            raise
        raise FileError(path, "on page {}, {}", frame + 1, error) from error
    return Page(path, scan.size, lambda: scan.pixels, scan.pixels.shape[1] / scan.size[0], frame, dpi=scan.dpi)


def _decoded(path: Path, kind: Kind, frame: int) -> raster.Decoded:
    if kind == Kind.PDF:
        pixels, dpi = pdf.read_page(path, frame)
        return raster.Decoded(pixels, (pixels.shape[1], pixels.shape[0]), (dpi, dpi))
    if kind == Kind.ZIPPED and (pasted := word_pictures.pasted_pictures(path)[frame : frame + 1]):
        whole = raster.read_frame(path, io.BytesIO(word_pictures.read_picture(path, pasted[0])), 0)
        (left, top, right, bottom), (height, width) = pasted[0].shown, whole.pixels.shape[:2]
        pixels = crop(whole.pixels, (left * width, top * height, right * width, bottom * height), 1)
        return raster.Decoded(pixels, (pixels.shape[1], pixels.shape[0]), None)
    file: IO[bytes] = open_file(path)
    if kind == Kind.HEIC:
        with file:
            file = io.BytesIO(heic.as_tiff(path, file.read()))
    return raster.read_frame(path, file, frame)
