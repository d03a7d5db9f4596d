"""Pages from an ALTO file."""

import copy
import re
from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean

from lxml.etree import _Element as Element

from htrdesk.document.geometry import Polyline, bounds, corners
from htrdesk.document.page import Line
from htrdesk.document.region import GROUP, TABLE, TEXT, Region
from htrdesk.document.spans import Mark, Span
from htrdesk.document.text import HYPHENS, clean
from htrdesk.formats.layouts.carrying import ALTO, UNUSED, carried, in_namespace, name_all
from htrdesk.formats.layouts.layout import (
    Layout,
    complete_line,
    machine_reading,
    parse_confidence,
    parse_points,
    parse_size,
)
from htrdesk.formats.layouts.notes import NOTE_NAME, with_line_note, with_region_note
from htrdesk.formats.xml_tree import local_name, remove

ALTO_4 = "http://www.loc.gov/standards/alto/ns-v4#"
BLOCKS = {"TextBlock": TEXT, "ComposedBlock": GROUP, "Illustration": "Image", "GraphicalElement": "Separator"}
STYLES = ("bold", "italics", "subscript", "superscript", "smallcaps", "underline")
TAG_DETAILS = ("LABEL", "DESCRIPTION", "URI")
Tags = Mapping[str, Element]
_TRUE = ("true", "1")


def parse_alto(root: Element) -> list[Layout]:
    root = in_namespace(root, ALTO_4)
    pages = list(root.iter("{*}Page"))
    for stray in [line for line in root.iter("{*}TextLine") if pages and not list(line.iterancestors("{*}Page"))]:
        pages[0].append(stray)
    name_all(root, block_nodes(root), "ID", "block")
    name_all(root, root.iter("{*}TextLine"), "ID", "line")
    if len(pages) == 1:
        return [_layout(root)]
    homes = [page.getparent() for page in pages]
    home = root.getroottree().getelementpath(homes[0]) if homes and homes[0] is not None else "."
    remove(pages)
    alone = [copy.deepcopy(root) for _ in pages]
    for each, page in zip(alone, pages, strict=True):
        each.findall(home)[0].append(page)
    return list(map(_layout, alone))


def block_nodes(parent: Element) -> list[Element]:
    return list(parent.iter(*(f"{{*}}{name}" for name in BLOCKS)))


def tags_of(root: Element) -> dict[str, Element]:
    return {tag.get("ID", ""): tag for tag in root.iterfind("{*}Tags/{*}*")}


def unused_entities(root: Element) -> list[Element]:
    used = {name for node in root.iterfind(".//*[@TAGREFS]") for name in node.get("TAGREFS", "").split()}
    return [tag for tag in root.iterfind("{*}Tags/{*}NamedEntityTag") if tag.get("ID") not in used]


def in_reading_order(root: Element, nodes: list[Element]) -> list[Element]:
    """The order may name lines, as kraken's does, or blocks."""
    names = (name for node in root.iter("{*}ElementRef") for name in node.get("REF", "").split())
    rank = {name: place for place, name in enumerate(names)}

    def place(node: Element) -> int:
        related = node, *node.iterancestors(), *block_nodes(node)  # A table stands where its first cell does.
        return next((rank[own] for each in related if (own := each.get("ID")) in rank), len(rank))

    return sorted(nodes, key=place)


def parse_line(node: Element, tags: Tags) -> Line | None:
    """Without our notes."""
    words = list(node.iter("{*}String"))
    outline = _outline(node)
    if not outline and (word_points := tuple(point for word in words for point in _outline(word))):
        outline = corners(bounds(word_points))
    baseline = node.get("BASELINE", "")
    if len(baseline.replace(",", " ").split()) == 1:  # Before ALTO 4.2 a baseline was one height.
        baseline = f"0 {baseline}"
    text = " ".join(word.get("CONTENT", "") for word in words).rstrip()
    if node.find("{*}HYP") is not None and not text.endswith(tuple(HYPHENS + "=")):  # Some give it in both places.
        text += "-"
    checked = any(each.get("CS") in _TRUE for each in (node, *node.iterancestors())) or all(
        word.get("CS") in _TRUE for word in words
    )
    sureness = [(word.get("CONTENT", ""), _confidence(word)) for word in words]
    machine = None if checked else machine_reading(text, None, sureness)
    line = complete_line(node.get("ID", ""), parse_points(baseline), outline, text, machine)
    return line and replace(line, spans=_spans(words, line.text, tags), kind=_kind(node, tags))


def _layout(root: Element) -> Layout:
    page, tags = next(root.iter("{*}Page")), tags_of(root)
    notes = {name: tags.pop(name) for name in list(tags) if tags[name].get("TYPE") == NOTE_NAME}
    remove(notes.values())
    for tag in unused_entities(root):
        tag.set(UNUSED, "")

    def take_note(node: Element) -> str | None:
        names = node.get("TAGREFS", "").split()
        if not (ours := [name for name in names if name in notes]):
            return None
        others = " ".join(name for name in names if name not in notes)
        node.set("TAGREFS", others) if others else node.attrib.pop("TAGREFS", "")
        return notes[ours[0]].get("DESCRIPTION")

    lines = []
    for node in in_reading_order(root, list(page.iter("{*}TextLine"))):
        note = take_note(node)
        if line := parse_line(node, tags):
            line = replace(line, region=_block_around(node), carried=carried(node, ALTO, line.text))
            lines.append(with_line_note(line, note) if note else line)
    regions = [
        with_region_note(parse_block(node, tags), take_note(node)) for node in in_reading_order(root, block_nodes(page))
    ]
    remove(page.iter("{*}TextLine"))
    own = notes.get(f"{page.get('ID')}.note")
    return Layout(
        root.findtext(".//{*}sourceImageInformation/{*}fileName", "").strip(),
        parse_size(page.get("WIDTH"), page.get("HEIGHT")),
        tuple(lines),
        tuple(regions),
        carried(root, ALTO),
        None if own is None else own.get("DESCRIPTION"),
        label=clean(page.get("PRINTED_IMG_NR", "")),
        in_pixels=root.findtext(".//{*}MeasurementUnit", "pixel").strip() == "pixel",
    )


def parse_block(node: Element, tags: Tags) -> Region:
    content, kind = BLOCKS[local_name(node)], _kind(node, tags) or node.get("TYPE", "")
    if content == GROUP and kind.lower() == TABLE:
        content, kind = TABLE, ""
    return Region(node.get("ID", ""), _outline(node), content, kind, _block_around(node))


def _block_around(node: Element) -> str:
    return next((each.get("ID", "") for each in node.iterancestors() if local_name(each) in BLOCKS), "")


def _kind(node: Element, tags: Tags) -> str:
    own = (tags[name] for name in node.get("TAGREFS", "").split() if name in tags)
    return next((tag.get("LABEL", "") for tag in own if local_name(tag) != "NamedEntityTag"), "")


def _spans(words: list[Element], text: str, tags: Tags) -> tuple[Span, ...]:
    """Neighbouring words with the same tag or style are one span."""
    spans: list[Span] = []
    latest: dict[str, int] = {}
    end = 0
    for word in words:
        if not (own := clean(word.get("CONTENT", ""))) or (start := text.find(own, end)) < 0:
            continue
        before, end = end, start + len(own)
        for key in (*word.get("STYLE", "").split(), *word.get("TAGREFS", "").split()):
            if key in latest and spans[latest[key]].end == before:
                spans[latest[key]] = replace(spans[latest[key]], end=end)
            elif span := span_of(key, start, end, tags):
                latest[key] = len(spans)
                spans.append(span)
    return tuple(sorted(spans))


def span_of(key: str, start: int, end: int, tags: Tags) -> Span | None:
    if key not in tags:
        styled = Span(start, end, "textStyle", ((key, "true"),)) if key in STYLES else None
        return Span(start, end, Mark.STRUCK_OUT) if key == "strikethrough" else styled
    kind = tags[key].get("TYPE") or tags[key].get("LABEL") or "tag"
    details = ((name.lower(), tags[key].get(name, "")) for name in TAG_DETAILS)
    return Span(start, end, kind, tuple((name, value) for name, value in details if value not in ("", kind)))


def _confidence(word: Element) -> float | None:
    """`CC` has a digit for each character, from 0 for sure to 9."""
    own, doubts = parse_confidence(word.get("WC")), re.findall(r"\d", word.get("CC", ""))
    glyphs = [sure for glyph in word.iterfind("{*}Glyph") if (sure := parse_confidence(glyph.get("GC"))) is not None]
    others = glyphs or [1 - int(each) / 9 for each in doubts]
    return fmean(others) if own is None and others else own


def _outline(node: Element) -> Polyline:
    polygon = node.find("{*}Shape/{*}Polygon")
    if polygon is not None and (points := parse_points(polygon.get("POINTS"))):
        return points
    if node.get("WIDTH") is None:
        return ()
    (left, top), (width, height) = parse_points(
        " ".join(node.get(name, "0") for name in ("HPOS", "VPOS", "WIDTH", "HEIGHT"))
    )
    return corners((left, top, left + width, top + height))
