"""Pages from a PAGE or ALTO file and the scan that it names."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from lxml import etree

from htrdesk.document.errors import FileError
from htrdesk.document.page import Line, Page
from htrdesk.document.text import unused_name
from htrdesk.formats.layouts.alto_reader import parse_alto
from htrdesk.formats.layouts.carrying import ALTO, PAGE
from htrdesk.formats.layouts.layout import Layout, UnplacedLineError
from htrdesk.formats.layouts.layout_scale import scale_to_scan
from htrdesk.formats.layouts.notes import with_page_note
from htrdesk.formats.layouts.page_reader import parse_page
from htrdesk.formats.layouts.scan_finder import find_scan
from htrdesk.formats.scans.scan_file import read_scan, scan_frames
from htrdesk.system.archives import open_file

_PARSERS = {"PcGts": parse_page, "alto": parse_alto}
_MOST_MEGABYTES = 50
_MOST_LINES = 5000
_OTHER_KIND = "this is neither a PAGE nor an ALTO file"


def layout_loaders(path: Path) -> list[Callable[[], Page]]:
    layouts = _parse(path)
    return [partial(_read_page, path, layout, index, len(layouts)) for index, layout in enumerate(layouts)]


def scans_named_by(path: Path) -> list[Path] | None:
    """None for XML of another kind, such as the METS file in an archive's export."""
    try:
        return [find_scan(path, layout.scan_name) for layout in _parse(path)]
    except FileError as error:
        return None if error.cause == _OTHER_KIND else []


def layouts_among(files: Iterable[Path]) -> dict[Path, list[Path]]:
    """The PAGE and ALTO files, each with the scans that it names."""
    return {
        path: scans for path in files if path.suffix.lower() == ".xml" and (scans := scans_named_by(path)) is not None
    }


def repeated_layouts(layouts: dict[Path, list[Path]]) -> set[Path]:
    """ALTO files with the same scan and text as a PAGE file. Transkribus exports each page as both."""
    by_scans = defaultdict(list)
    for path, scans in layouts.items():
        by_scans[tuple(map(os.path.realpath, scans))].append(path)
    repeated = set()
    for paths in (paths for scans, paths in by_scans.items() if scans and len(paths) > 1):
        parsed = {path: _parse(path) for path in paths}
        in_page = [_texts(each) for each in parsed.values() if each[0].carried.format == PAGE]
        repeated |= {
            path for path, each in parsed.items() if each[0].carried.format == ALTO and _texts(each) in in_page
        }
    return repeated


def _texts(layouts: list[Layout]) -> list[list[str]]:
    """ALTO keeps neither the spacing nor, always, the order of the lines."""
    return sorted(line.text.split() for layout in layouts for line in layout.lines if line.text)


def _read_page(path: Path, layout: Layout, index: int, count: int) -> Page:
    scan = find_scan(path, layout.scan_name)
    frames = scan_frames(scan)
    if len(frames) != count:
        raise FileError(path, "it describes {} page(s), but {} has {}", count, scan.name, len(frames))
    page = read_scan(scan, frames[index])
    # With no lines of its own, a file only points at a scan, and perhaps at regions of it.
    lines = _with_unique_ids(layout.lines) or None
    page = replace(page, lines=lines, regions=layout.regions, carried=layout.carried, label=layout.label)
    page = page.with_geometry_scaled(*scale_to_scan(path, layout, page))
    try:
        page = with_page_note(page, layout.note) if layout.note else page
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise FileError(path, "the notes that htrdesk left in it are damaged") from error
    return replace(page, status=layout.status or page.status)


def _parse(path: Path) -> list[Layout]:
    try:
        with open_file(path) as file:
            if file.seek(0, os.SEEK_END) > _MOST_MEGABYTES * 1e6:
                raise FileError(path, "the file is larger than {} MB", _MOST_MEGABYTES)
            file.seek(0)
            root = etree.fromstring(file.read().lstrip(), etree.XMLParser(resolve_entities=False, no_network=True))
    except OSError as error:
        raise FileError.from_system(path, error) from error
    except etree.XMLSyntaxError as error:
        raise FileError(path, "this is not well-formed XML ({})", " ".join(error.msg.split())) from error
    parser = _PARSERS.get(root.tag.rpartition("}")[2])
    if parser is None:
        raise FileError(path, _OTHER_KIND)
    if next(root.iter(etree.Entity), None) is not None or _declares_entities(root):
        raise FileError(path, "it uses XML entities, which are never resolved, so text would be lost")
    try:
        layouts = parser(root)
    except OverflowError as error:
        raise FileError(path, "a line is longer than {:,} characters", *error.args) from error
    except UnplacedLineError as error:
        raise FileError(path, "the line “{}” has text, but its coordinates are missing", *error.args) from error
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise FileError(path, "a line's coordinates or notes are missing or damaged") from error
    if not layouts:
        raise FileError(path, "it describes no page")
    if max(len(layout.lines) for layout in layouts) > _MOST_LINES:
        raise FileError(path, "a page has more than {:,} lines", _MOST_LINES)
    return layouts


def _declares_entities(root: etree._Element) -> bool:
    info = root.getroottree().docinfo
    return bool(info.system_url or (info.internalDTD is not None and info.internalDTD.entities()))  # type: ignore[attr-defined]


def _with_unique_ids(lines: tuple[Line, ...]) -> tuple[Line, ...]:
    by_id: dict[str, Line] = {}
    for line in lines:
        name = unused_name(line.id or "line", by_id)
        by_id[name] = replace(line, id=name)
    return tuple(by_id.values())
