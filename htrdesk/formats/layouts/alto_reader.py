"""Lines from an ALTO file."""

from lxml.etree import _Element as Element

from htrdesk.document.geometry import Polyline, bounds, corners
from htrdesk.document.page import Line
from htrdesk.document.text import HYPHENS
from htrdesk.formats.layouts.layout import (
    Layout,
    complete_line,
    machine_reading,
    parse_confidence,
    parse_points,
    parse_size,
)
from htrdesk.formats.layouts.notes import NOTE_NAME

Notes = dict[str | None, str | None]


def parse_alto(root: Element) -> list[Layout]:
    name = root.findtext(".//{*}sourceImageInformation/{*}fileName", "").strip()
    in_pixels = root.findtext(".//{*}MeasurementUnit", "pixel").strip() == "pixel"
    notes = {tag.get("ID"): tag.get("DESCRIPTION") for tag in root.iter("{*}OtherTag") if tag.get("TYPE") == NOTE_NAME}
    rank = {node.get("REF"): place for place, node in enumerate(root.iter("{*}ElementRef"))}

    def place(line: Element) -> int:
        """The order may name lines, as kraken's does, or blocks."""
        return next((rank[own] for node in (line, *line.iterancestors()) if (own := node.get("ID")) in rank), len(rank))

    by_page: dict[Element, list[Element]] = {page: [] for page in root.iter("{*}Page")}
    for line in root.iter("{*}TextLine") if by_page else ():
        by_page[next(line.iterancestors("{*}Page"), next(iter(by_page)))].append(line)
    layouts = []
    for page in by_page:
        nodes = sorted(by_page[page], key=place)
        blocks = {block: number for number, block in enumerate(dict.fromkeys(node.getparent() for node in nodes))}
        lines = (_line(node, blocks[node.getparent()], notes) for node in nodes)
        size = parse_size(page.get("WIDTH"), page.get("HEIGHT"))
        note = notes.get(f"{page.get('ID')}.note")
        layouts.append(Layout(name, size, tuple(filter(None, lines)), note, in_pixels, is_alto=True))
    return layouts


def _line(node: Element, region: int, notes: Notes) -> Line | None:
    words = list(node.iter("{*}String"))
    polygon = node.find("{*}Shape/{*}Polygon")
    outline = (() if polygon is None else parse_points(polygon.get("POINTS"))) or _box(node)
    if not outline and (word_points := tuple(point for word in words for point in _box(word))):
        outline = corners(bounds(word_points))
    baseline = node.get("BASELINE", "")
    if len(baseline.replace(",", " ").split()) == 1:  # Before ALTO 4.2 a baseline was one height.
        baseline = f"0 {baseline}"
    text = " ".join(word.get("CONTENT", "") for word in words).rstrip()
    if node.find("{*}HYP") is not None and not text.endswith(tuple(HYPHENS + "=")):  # Some give it in both places.
        text += "-"
    checked = any(each.get("CS") in ("true", "1") for each in (node, *node.iterancestors())) or all(
        word.get("CS") in ("true", "1") for word in words
    )
    sureness = [(word.get("CONTENT", ""), parse_confidence(word.get("WC"))) for word in words]
    machine = None if checked else machine_reading(text, None, sureness)
    note = next((notes[tag] for tag in node.get("TAGREFS", "").split() if tag in notes), None)
    return complete_line(node.get("ID", ""), parse_points(baseline), outline, text, machine, region, note)


def _box(node: Element) -> Polyline:
    if node.get("WIDTH") is None:
        return ()
    (left, top), (width, height) = parse_points(
        " ".join(node.get(name, "0") for name in ("HPOS", "VPOS", "WIDTH", "HEIGHT"))
    )
    return corners((left, top, left + width, top + height))
