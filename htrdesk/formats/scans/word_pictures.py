"""What a Word file holds: scans that were pasted into it, or typed text."""

import posixpath
import zipfile
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from htrdesk.document.errors import FileError
from htrdesk.document.geometry import Box
from htrdesk.system.archives import open_file, read_member, zip_errors

_BODY = "word/document.xml"
_SMALLEST = 720_000  # Two centimetres.
_WHOLE = 100_000  # Word's crops are in thousandths of a percent.


class Pasted(NamedTuple):
    member: str
    shown: Box
    """What cropping has left of it, in shares of its width and height."""


def pasted_pictures(path: Path) -> list[Pasted]:
    """In the order of the text. Those of headers and footers are logos, and are left out."""
    with open_file(path) as file, zip_errors(path), zipfile.ZipFile(file) as reader:
        if _BODY not in reader.namelist():
            return []
        body, links = (_tree(reader, name, path) for name in (_BODY, "word/_rels/document.xml.rels"))
        inner = (link for link in links if link.get("TargetMode") != "External")
        members = {link.get("Id"): posixpath.join("/word", link.get("Target", "")) for link in inner}
        etree.strip_elements(body, "{*}Fallback", "{*}del")  # Repeats for older programs, and tracked deletions.
        return [
            Pasted(posixpath.normpath(members[link])[1:], _shown(node))
            for node in body.iter("{*}blip", "{*}imagedata")
            for name, link in node.items()
            if str(name).endswith(("}embed", "}id")) and link in members and not _is_icon(node)
        ]


def typed_paragraphs(path: Path) -> list[str]:
    """Those of tables too, as they read with all tracked changes accepted."""
    with open_file(path) as file, zip_errors(path), zipfile.ZipFile(file) as reader:
        if _BODY not in reader.namelist():
            raise FileError(path, "this is not a Word file; save it as .docx or as plain text")
        body = _tree(reader, _BODY, path)
    for raised in body.iter("{*}vertAlign"):  # A note's number. Raised letters are an abbreviation's.
        for node in (each for run in raised.iterancestors("{*}r") for each in run.iter("{*}t")):
            node.text = "" if (node.text or "").strip().isdigit() else node.text
    etree.strip_elements(body, "{*}Fallback", "{*}del", "{*}moveFrom", "{*}pPr", "{*}txbxContent")
    marks = {"br": "\n", "cr": "\n", "tab": " ", "noBreakHyphen": "-"}
    return [
        "".join(
            marks.get(etree.QName(node).localname, node.text or "")
            for node in each.iter("{*}t", *(f"{{*}}{name}" for name in marks))
        )
        for each in body.iter("{*}p")
    ]


def read_picture(path: Path, picture: Pasted) -> bytes:
    with open_file(path) as file, zip_errors(path), zipfile.ZipFile(file) as reader:
        return _read(reader, picture.member, path)


def _is_icon(node: etree._Element) -> bool:
    sizes = (each.find("{*}extent") for each in node.iterancestors("{*}inline", "{*}anchor"))
    return any(size is not None and max(int(size.get("cx", 0)), int(size.get("cy", 0))) < _SMALLEST for size in sizes)


def _shown(node: etree._Element) -> Box:
    crop = next(node.itersiblings("{*}srcRect"), node)
    left, top, right, bottom = (max(float(crop.get(side, "0").rstrip("%")), 0) / _WHOLE for side in "ltrb")
    return left, top, 1 - right, 1 - bottom


def _read(reader: zipfile.ZipFile, name: str, path: Path) -> bytes:
    if name not in reader.namelist():
        raise zipfile.BadZipFile(name)
    return read_member(reader, reader.getinfo(name), path)


def _tree(reader: zipfile.ZipFile, name: str, path: Path) -> etree._Element:
    try:
        return etree.fromstring(_read(reader, name, path), etree.XMLParser(resolve_entities=False, no_network=True))
    except etree.XMLSyntaxError as error:
        raise FileError(path, "the file is damaged or cut short") from error
