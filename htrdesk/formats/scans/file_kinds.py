"""Tell what a file is by its first bytes, whatever it is called."""

import re
from enum import Enum, auto
from pathlib import Path

from htrdesk.document.errors import FileError
from htrdesk.system.archives import open_file


class Kind(Enum):
    PDF = auto()
    IMAGE = auto()
    HEIC = auto()
    ZIPPED = auto()
    """A zip, as a Word file is."""
    OTHER = auto()


_IMAGE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II[*+]\0|MM\0[*+]|RIFF.{4}WEBP|BM.{4}\0{4}|\0\0\0\x0cjP  |\xff\x4f\xff\x51"
    rb"|.{4}ftyp(.{4}){0,6}avi[fs]",
    re.DOTALL,
)
_HEIC = re.compile(rb".{4}ftyp(hei[cxms]|hev[cxms]|m[is]f1)", re.DOTALL)
_NOT_READ = {
    "DjVu": rb"AT&TFORM",
    "JPEG XL": rb"\xff\x0a|\0\0\0\x0cJXL ",
    "JPEG XR": rb"II\xbc",
    "Photoshop": rb"8BPS",
    "GIMP": rb"gimp xcf",
    "Netpbm": rb"P[1-7]\s+[#\d]",
    "PostScript": rb"%!PS|\xc5\xd0\xd3\xc6",
    "RAW": rb"II\*\0.{4}CR|IIR[OS]|IIU\0|FUJIFILMCCD|.{4}ftypcrx ",
}
_NOT_READ_BY_SUFFIX = {
    ".pcx": "PCX",
    ".tga": "TGA",
    ".xps": "XPS",
    ".oxps": "XPS",
    **dict.fromkeys((".nef", ".arw", ".dng", ".pef"), "RAW"),
}


class UnreadFormatError(FileError):
    """A scan that another program has to convert."""


def kind_of(path: Path) -> Kind:
    with open_file(path) as file:
        start = file.read(1024)
    if not start:
        raise FileError(path, "the file is empty")
    unread = next((name for name, mark in _NOT_READ.items() if re.match(mark, start, re.DOTALL)), None)
    if unread := unread or _NOT_READ_BY_SUFFIX.get(path.suffix.lower()):
        raise UnreadFormatError(
            path, "htrdesk does not read {} files; save it as PDF, TIFF or JPEG and add that", unread
        )
    if _IMAGE.match(start):
        return Kind.IMAGE
    if _HEIC.match(start):
        return Kind.HEIC
    if start.startswith(b"PK\3\4"):
        return Kind.ZIPPED
    before, header, _ = start.partition(b"%PDF-")
    return Kind.PDF if header and b"\0" not in before else Kind.OTHER
