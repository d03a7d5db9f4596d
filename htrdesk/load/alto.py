"""Lines from an ALTO file."""

from lxml.etree import _Element as Element

from htrdesk.domain.geometry import Polyline, bounds, corners
from htrdesk.domain.notes import NOTE_NAME
from htrdesk.domain.page import Line
from htrdesk.load.layout import Layout, complete_line, parse_points, parse_size

Notes = dict[str | None, str | None]


def parse_alto(root: Element) -> list[Layout]:
    name = root.findtext(".//{*}sourceImageInformation/{*}fileName", "").strip()
    in_pixels = root.findtext(".//{*}MeasurementUnit", "pixel").strip() == "pixel"
    notes = {tag.get("ID"): tag.get("DESCRIPTION") for tag in root.iter("{*}OtherTag") if tag.get("TYPE") == NOTE_NAME}
    rank = {node.get("REF"): place for place, node in enumerate(root.iter("{*}ElementRef"))}
    layouts = []
    for page in root.iter("{*}Page"):
        blocks = sorted(page.iter("{*}TextBlock"), key=lambda block: rank.get(block.get("ID"), len(rank)))
        lines = (_line(node, n, notes) for n, block in enumerate(blocks) for node in block.iter("{*}TextLine"))
        size = parse_size(page.get("WIDTH"), page.get("HEIGHT"))
        note = notes.get(f"{page.get('ID')}.note")
        layouts.append(Layout(name, size, tuple(filter(None, lines)), note, in_pixels, is_alto=True))
    return layouts


def _line(node: Element, region: int, notes: Notes) -> Line | None:
    words = node.findall("{*}String")
    polygon = node.find("{*}Shape/{*}Polygon")
    outline = (() if polygon is None else parse_points(polygon.get("POINTS"))) or _box(node)
    if not outline and (word_points := tuple(point for word in words for point in _box(word))):
        outline = corners(bounds(word_points))
    baseline = node.get("BASELINE", "")
    if len(baseline.replace(",", " ").split()) == 1:  # Before ALTO 4.2 a baseline was one height.
        baseline = f"0 {baseline}"
    text = " ".join(word.get("CONTENT", "") for word in words) + "-" * len(node.findall("{*}HYP"))
    note = next((notes[tag] for tag in node.get("TAGREFS", "").split() if tag in notes), None)
    return complete_line(node.get("ID", ""), parse_points(baseline), outline, text, region, note)


def _box(node: Element) -> Polyline:
    if node.get("WIDTH") is None:
        return ()
    (left, top), (width, height) = parse_points(
        " ".join(node.get(name, "0") for name in ("HPOS", "VPOS", "WIDTH", "HEIGHT"))
    )
    return corners((left, top, left + width, top + height))
