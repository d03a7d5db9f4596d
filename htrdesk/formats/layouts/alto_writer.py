"""ALTO 4, in the pixels of the scan that it names."""

from collections.abc import Iterable

from lxml.etree import _Element as Element

from htrdesk.document.geometry import Polyline, bounds
from htrdesk.document.page import Line, Page
from htrdesk.document.words import placed_words, unchecked_characters
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.exports.reading_text import struck_spans
from htrdesk.formats.layouts.notes import NOTE_NAME, line_note, page_note
from htrdesk.formats.xml_tree import Ids, add, model_versions, program_version, regions, root, serialised, whole_points

_NAMESPACE = "http://www.loc.gov/standards/alto/ns-v4#"
_SCHEMA = "http://www.loc.gov/standards/alto/v4/alto-4-4.xsd"


def write_alto(pages: Iterable[Page], options: ExportOptions) -> bytes:
    (page,) = pages
    ids = Ids()
    line_ids = {line.id: ids(line.id) for line in page.lines or ()}
    document = root("alto", _NAMESPACE, _SCHEMA)
    description = add(document, "Description")
    add(description, "MeasurementUnit", "pixel")
    add(add(description, "sourceImageInformation"), "fileName", page.scan.name)
    processing = add(description, "Processing", ID=ids("processing"))
    add(processing, "processingStepSettings", f"models: {model_versions(page) or 'none'}")
    software = add(processing, "processingSoftware")
    add(software, "softwareName", "htrdesk")
    add(software, "softwareVersion", program_version())
    tags = add(document, "Tags")
    page_id = ids("page")
    _add_note(tags, ids(f"{page_id}.note"), page_note(page))
    blocks = [(ids(f"block{number}"), *region) for number, region in enumerate(regions(page), 1)]
    if blocks:
        order = add(add(document, "ReadingOrder"), "OrderedGroup", ID=ids("order"))
        for name, _, _ in blocks:
            add(order, "ElementRef", ID=ids(f"{name}.order"), REF=name)
    width, height = map(round, page.size)
    number = (page.frame or 0) + 1
    node = add(
        add(document, "Layout"),
        "Page",
        ID=page_id,
        PHYSICAL_IMG_NR=number,
        WIDTH=width,
        HEIGHT=height,
        PRINTED_IMG_NR=page.label or None,
    )
    space = add(node, "PrintSpace", HPOS=0, VPOS=0, WIDTH=width, HEIGHT=height)
    for name, lines, outline in blocks:
        block = add(space, "TextBlock", ID=name, **_box(outline))
        for line in lines:
            note = ids(f"{line_ids[line.id]}.note")
            _add_note(tags, note, line_note(line))
            _add_line(block, line, line_ids[line.id], note, ids)
    return serialised(document)


def _add_line(block: Element, line: Line, name: str, note: str, ids: Ids) -> None:
    corrected = "true" if line.accepted else "false"
    node = add(
        block, "TextLine", ID=name, TAGREFS=note, BASELINE=_points(line.baseline), CS=corrected, **_box(line.outline)
    )
    add(add(node, "Shape"), "Polygon", POINTS=_points(line.outline))
    struck = struck_spans(line)
    sureness = [each.confidence if each else 1.0 for each in unchecked_characters(line)]
    for number, (word, outline) in enumerate(placed_words(line), 1):
        if number > 1:
            add(node, "SP")
        doubts = " ".join(str(round(9 * (1 - each))) for each in sureness[word.start : word.end])  # 0 is sure.
        add(
            node,
            "String",
            ID=ids(f"{name}_w{number}"),
            CONTENT=word.text,
            WC=round(word.confidence, 3),
            CC=doubts,
            CS=corrected,
            STYLE="strikethrough" if any(start <= word.start and word.end <= end for start, end in struck) else None,
            **_box(outline),
        )
    if not line.text.strip():
        add(node, "String", CONTENT="")  # The schema wants one.


def _add_note(tags: Element, name: str, note: str) -> None:
    add(tags, "OtherTag", ID=name, TYPE=NOTE_NAME, LABEL="default", DESCRIPTION=note)


def _points(path: Polyline) -> str:
    return " ".join(f"{x} {y}" for x, y in whole_points(path))


def _box(outline: Polyline) -> dict[str, int]:
    left, top, right, bottom = map(int, bounds(tuple(whole_points(outline))))
    return {"HPOS": left, "VPOS": top, "WIDTH": right - left, "HEIGHT": bottom - top}
