"""Lines from a PAGE file."""

import re

from lxml.etree import _Element as Element

from htrdesk.document.geometry import Polyline, bounds, corners
from htrdesk.document.page import Line
from htrdesk.formats.layouts.layout import (
    Layout,
    complete_line,
    machine_reading,
    parse_confidence,
    parse_points,
    parse_size,
)
from htrdesk.formats.layouts.notes import ACCEPTED, NOTE_NAME

_FINISHED = ("DONE", "FINAL", "GT")
_LINE_ORDER = re.compile(r"readingOrder\s*\{\s*index\s*:\s*(\d{1,9})")


def parse_page(root: Element) -> list[Layout]:
    finished = any(each.get("status") in _FINISHED for each in root.iter("{*}TranskribusMetadata"))
    return [_layout(page, finished) for page in root.iter("{*}Page")]


def _layout(page: Element, finished: bool) -> Layout:
    order = page.find("{*}ReadingOrder")
    rank = {name: place for place, name in enumerate([] if order is None else _ordered_regions(order))}

    def region_rank(line: Element) -> int:
        return next((rank[name] for node in line.iterancestors() if (name := node.get("id")) in rank), len(rank))

    by_parent: dict[Element | None, list[Element]] = {}
    for node in sorted(page.getroottree().iter("{*}TextLine"), key=region_rank):
        if next(node.iterancestors("{*}Page"), page) is page:
            by_parent.setdefault(node.getparent(), []).append(node)
    lines = tuple(
        line
        for region, nodes in enumerate(by_parent.values())
        for node in _in_reading_order(nodes)
        if (line := _line(node, region, finished))
    )
    size = parse_size(page.get("imageWidth"), page.get("imageHeight"))
    return Layout(page.get("imageFilename", "").strip(), size, lines, _note(page))


def _ordered_regions(group: Element) -> list[str]:
    own = [name] if (name := group.get("regionRef")) else []
    return own + [name for child in sorted(group.iterfind("{*}*"), key=_index) for name in _ordered_regions(child)]


def _in_reading_order(lines: list[Element]) -> list[Element]:
    """Transkribus keeps it in `custom`. A line without a place stays after the one before it."""
    places, place = {}, -1
    for line in lines:
        places[line] = place = int(match[1]) if (match := _LINE_ORDER.search(line.get("custom", ""))) else place
    return sorted(lines, key=places.__getitem__)


def _line(node: Element, region: int, finished: bool) -> Line | None:
    words = node.findall("{*}Word")
    outline = _points(node, "Coords")
    if not outline and (word_points := tuple(point for word in words for point in _points(word, "Coords"))):
        outline = corners(bounds(word_points))
    text = _text(node) or " ".join(map(_text, words))
    checked = finished or _main_reading(node).get("comments") == ACCEPTED
    sureness = [(_text(each), parse_confidence(_main_reading(each).get("conf"))) for each in (node, *words)]
    machine = None if checked else machine_reading(text, sureness[0][1], sureness[1:] * (not _corrected(node, words)))
    return complete_line(node.get("id", ""), _points(node, "Baseline"), outline, text, machine, region, _note(node))


def _corrected(line: Element, words: list[Element]) -> bool:
    """Editors change a line's text and leave its words as the machine read them."""
    return bool(_text(line)) and "".join(_text(line).split()) != "".join(map(_text, words))


def _points(node: Element, name: str) -> Polyline:
    shape = node.find(f"{{*}}{name}")
    if shape is None:
        return ()
    return parse_points(
        shape.get("points") or " ".join(f"{each.get('x')},{each.get('y')}" for each in shape.iter("{*}Point"))
    )


def _main_reading(node: Element) -> Element:
    """Of several, the one with the lowest index. With none, the node itself."""
    return min(node.iterfind("{*}TextEquiv"), key=_index, default=node)


def _text(node: Element) -> str:
    unicode = _main_reading(node).find("{*}Unicode")
    return "" if unicode is None else "".join(map(str, unicode.itertext())).strip()


def _index(node: Element) -> float:
    return float(node.get("index") or 0)


def _note(node: Element) -> str | None:
    note = node.find(f"{{*}}UserDefined/{{*}}UserAttribute[@name='{NOTE_NAME}']")
    return None if note is None else note.get("value")
