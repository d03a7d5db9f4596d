"""Pages from a PAGE file."""

import copy
from collections import defaultdict
from dataclasses import replace
from statistics import fmean

from lxml.etree import _Element as Element

from htrdesk.document.geometry import Polyline, bounds, corners
from htrdesk.document.kinds import PRINT, TYPESCRIPT
from htrdesk.document.page import Line, PageStatus
from htrdesk.document.region import TABLE, TEXT, Cell, Region
from htrdesk.document.spans import Mark, Span
from htrdesk.document.text import clean
from htrdesk.formats.layouts.carrying import PAGE, TEXT_DIGEST, carried, name_all, text_digest
from htrdesk.formats.layouts.custom_tags import Custom
from htrdesk.formats.layouts.layout import (
    Layout,
    complete_line,
    machine_reading,
    parse_confidence,
    parse_points,
    parse_size,
)
from htrdesk.formats.layouts.notes import ACCEPTED, NOTE_NAME, with_line_note
from htrdesk.formats.layouts.transkribus import METADATA, STATUSES, to_2019
from htrdesk.formats.xml_tree import add, local_name, put, remove


def parse_page(root: Element) -> list[Layout]:
    root = to_2019(root)
    pages = list(root.iter("{*}Page"))
    for stray in [line for line in root.iter("{*}TextLine") if pages and not list(line.iterancestors("{*}Page"))]:
        pages[0].append(stray)
    name_all(root, region_nodes(root), "id", "region")
    name_all(root, root.iter("{*}TextLine"), "id", "line")
    alone = [copy.deepcopy(root) for _ in pages] if len(pages) > 1 else [root][: len(pages)]
    for number, each in enumerate(alone):
        remove(page for other, page in enumerate(each.iter("{*}Page")) if other != number)
    return list(map(_layout, alone))


def region_nodes(parent: Element) -> list[Element]:
    return [node for node in parent.iter("{*}*") if local_name(node).endswith("Region")]


def status_of(root: Element) -> PageStatus | None:
    item = root.find(f".//{{*}}MetadataItem[@name='{METADATA}']")
    return None if item is None else STATUSES.get(item.get("value", ""))


def regions_in_order(page: Element) -> list[Element]:
    """By the page's reading order, else by each one's own place in `custom`, else as they stand."""
    order = page.find("{*}ReadingOrder")
    rank = {name: place for place, name in enumerate([] if order is None else _ordered_ids(order))}
    inside = defaultdict(list)
    for node in region_nodes(page):
        inside[_region_around(node)].append(node)

    def walk(parent: Element | None) -> list[Element]:
        return [each for node in _by_own_place(inside[parent]) for each in (node, *walk(node))]

    def place(node: Element) -> int:
        names = (each.get("id", "") for each in (node, *node.iterancestors()))
        own = next((rank[name] for name in names if name in rank), len(rank))
        return min([own, *(rank[name] for each in region_nodes(node) if (name := each.get("id", "")) in rank)])

    return sorted(walk(None), key=place)


def parse_line(node: Element, finished: bool = False) -> Line | None:
    """Without our notes."""
    words = node.findall("{*}Word")
    outline = _points(node, "Coords")
    if not outline and (word_points := tuple(point for word in words for point in _points(word, "Coords"))):
        outline = corners(bounds(word_points))
    text = raw_text(node)
    # Editors change a line's text and leave its words as the machine read them.
    corrected = "".join(text.split()) != "".join(map(_text, words))
    of_words = [] if corrected else [(_text(word), _confidence(word)) for word in words]
    checked = finished or main_reading(node).get("comments") == ACCEPTED
    machine = None if checked else machine_reading(text, _confidence(node), of_words)
    line = complete_line(node.get("id", ""), _points(node, "Baseline"), outline, text, machine)
    custom = Custom.parse(node.get("custom"))
    spans = custom.spans(text)
    if not any(span.kind == Mark.STRUCK_OUT for span in spans):
        spans += _struck_words(node, [] if corrected else words, clean(text))
    kind, production = custom.get("structure").get("type", ""), node.get("production", "")
    production = production if production in (PRINT, TYPESCRIPT) else ""
    return line and replace(line, spans=tuple(sorted(spans)), kind=kind, production=production)


def raw_text(line: Element) -> str:
    """Tags count their offsets in this."""
    return own if (own := _text(line)).strip() else " ".join(_text(word).strip() for word in line.iterfind("{*}Word"))


def parse_region(node: Element) -> Region:
    content = local_name(node).removesuffix("Region")
    role, parent = node.find("{*}Roles/{*}TableCellRole"), _region_around(node)
    places = (("rowIndex", 0), ("columnIndex", 0), ("rowSpan", 1), ("colSpan", 1))
    return Region(
        node.get("id", ""),
        _points(node, "Coords"),
        {"Text": TEXT, "Table": TABLE}.get(content, content),
        Custom.parse(node.get("custom")).get("structure").get("type") or node.get("type", ""),
        "" if parent is None else parent.get("id", ""),
        None if role is None else Cell(*(max(int(role.get(name) or least), least) for name, least in places)),
    )


def _layout(root: Element) -> Layout:
    page = next(root.iter("{*}Page"))
    status, regions = status_of(root), regions_in_order(page)
    inside = defaultdict(list)
    for node in page.iter("{*}TextLine"):
        inside[_region_around(node)].append(node)
    lines: list[Line] = []
    for region in (*regions, None):
        name = "" if region is None else region.get("id", "")
        nodes = _by_own_place(inside[region])
        if region is not None:
            _share_text(region, nodes)
        own = [_line(node, name, bool(status and status.is_finished)) for node in nodes]
        lines += filter(None, own)
        if region is not None and region.find("{*}TextEquiv") is not None:
            region.set(TEXT_DIGEST, text_digest(filter(None, own)))
    remove(page.iter("{*}TextLine"))
    size, note = parse_size(page.get("imageWidth"), page.get("imageHeight")), _take_note(page)
    scan = page.get("imageFilename", "").strip()
    return Layout(scan, size, tuple(lines), tuple(map(parse_region, regions)), carried(root, PAGE), note, status)


def _share_text(region: Element, lines: list[Element]) -> None:
    """Text that was only typed for the whole region goes to its lines, if it has as many."""
    texts = _text(region).strip().splitlines()
    if len(texts) == len(lines) and not any(raw_text(line).strip() for line in lines):
        for line, text in zip(lines, texts, strict=True):
            remove(line.iterfind("{*}TextEquiv"))
            reading = add(line, "TextEquiv", conf=main_reading(region).get("conf"))
            add(put(line, reading, ("TextStyle", "UserDefined", "Labels")), "Unicode", text)


def _line(node: Element, region: str, finished: bool) -> Line | None:
    note = _take_note(node)
    if (line := parse_line(node, finished)) is None:
        return None
    line = replace(line, region=region, carried=carried(node, PAGE, line.text))
    return replace(with_line_note(line, note), spans=line.spans) if note else line


def _region_around(node: Element) -> Element | None:
    return next((each for each in node.iterancestors() if local_name(each).endswith("Region")), None)


def _ordered_ids(group: Element) -> list[str]:
    own = [name] if (name := group.get("regionRef")) else []
    return own + [name for child in sorted(group.iterfind("{*}*"), key=_index) for name in _ordered_ids(child)]


def _by_own_place(nodes: list[Element]) -> list[Element]:
    """One without a place stays after the one before it."""
    places, place = {}, -1.0
    for node in nodes:
        own = Custom.parse(node.get("custom")).get("readingOrder").get("index") or node.get("index", "")
        places[node] = place = float(own) if own.isdecimal() else place
    return sorted(nodes, key=places.__getitem__)


def _struck_words(line: Element, words: list[Element], text: str) -> list[Span]:
    def is_struck(node: Element) -> bool:
        return any(style.get("strikethrough") in ("true", "1") for style in node.iterfind("{*}TextStyle"))

    spans, end = [], 0
    for word in words:
        if (start := text.find(own := clean(_text(word)), end)) >= 0:
            end = start + len(own)
            spans += [Span(start, end, Mark.STRUCK_OUT)] * is_struck(word)
    return [Span(0, len(text), Mark.STRUCK_OUT)] if text and is_struck(line) else spans


def _points(node: Element, name: str) -> Polyline:
    shape = node.find(f"{{*}}{name}")
    return () if shape is None else parse_points(shape.get("points"))


def main_reading(node: Element) -> Element:
    """Of several, the one with the lowest index. With none, the node itself."""
    return min(node.iterfind("{*}TextEquiv"), key=_index, default=node)


def _confidence(node: Element) -> float | None:
    own = parse_confidence(main_reading(node).get("conf"))
    glyphs = [sure for glyph in node.iterfind("{*}Glyph") if (sure := _confidence(glyph)) is not None]
    return fmean(glyphs) if own is None and glyphs else own


def _text(node: Element) -> str:
    unicode = main_reading(node).find("{*}Unicode")
    return "" if unicode is None else "".join(map(str, unicode.itertext()))


def _index(node: Element) -> float:
    return float(node.get("index") or 0)


def _take_note(node: Element) -> str | None:
    notes = node.findall(f"{{*}}UserDefined/{{*}}UserAttribute[@name='{NOTE_NAME}']")
    remove(notes)
    remove(each for each in node.iterfind("{*}UserDefined") if not len(each))
    return notes[0].get("value") if notes else None
