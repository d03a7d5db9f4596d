"""PAGE 2019, in the pixels of the scan that it names."""

from collections.abc import Iterable
from datetime import UTC, datetime

from lxml.etree import _Element as Element

from htrdesk.document.page import Line, Page
from htrdesk.document.spans import MarkKind
from htrdesk.document.words import placed_words
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.layouts.notes import ACCEPTED, NOTE_NAME, line_note, page_note
from htrdesk.formats.xml_tree import Ids, add, model_versions, points, program_version, regions, root, serialised

_NAMESPACE = "http://schema.primaresearch.org/PAGE/gts/pagecontent/2019-07-15"
_TRANSKRIBUS_TAGS = {
    MarkKind.UNCLEAR: ("unclear", ""),
    MarkKind.ILLEGIBLE: ("gap", ""),
    MarkKind.STRUCK_OUT: ("textStyle", " strikethrough:true;"),
    MarkKind.INSERTED: ("add", ""),
}


def write_page_xml(pages: Iterable[Page], options: ExportOptions) -> bytes:
    (page,) = pages
    document = root("PcGts", _NAMESPACE, f"{_NAMESPACE}/pagecontent.xsd")
    metadata = add(document, "Metadata")
    add(metadata, "Creator", f"htrdesk {program_version()}")
    for tag in ("Created", "LastChange"):
        add(metadata, tag, datetime.now(UTC).isoformat(timespec="seconds"))
    if models := model_versions(page):
        add(metadata, "MetadataItem", type="processingStep", name="htrdesk models", value=models)
    width, height = map(round, page.size)
    orientation = (None, 90, 180, -90)[page.turns or 0]
    node = add(
        document, "Page", imageFilename=page.scan.name, imageWidth=width, imageHeight=height, orientation=orientation
    )
    ids = Ids()
    line_ids = {line.id: ids(line.id) for line in page.lines or ()}
    named_regions = [(ids(f"region{number}"), *region) for number, region in enumerate(regions(page), 1)]
    if named_regions:
        order = add(add(node, "ReadingOrder"), "OrderedGroup", id=ids("order"))
        for index, (name, _, _) in enumerate(named_regions):
            add(order, "RegionRefIndexed", index=index, regionRef=name)
    _add_note(node, page_note(page))
    for name, lines, outline in named_regions:
        region = add(node, "TextRegion", id=name)
        add(region, "Coords", points=points(outline))
        for index, line in enumerate(lines):
            _add_line(region, line, line_ids[line.id], index, ids)
    return serialised(document)


def _add_line(region: Element, line: Line, name: str, index: int, ids: Ids) -> None:
    tags = [f"readingOrder {{index:{index};}}"]
    for mark in line.marks:
        tag, style = _TRANSKRIBUS_TAGS[mark.kind]
        tags.append(f"{tag} {{offset:{mark.start}; length:{mark.end - mark.start};{style}}}")
    node = add(region, "TextLine", id=name, custom=" ".join(tags))
    add(node, "Coords", points=points(line.outline))
    add(node, "Baseline", points=points(line.baseline))
    words = placed_words(line)
    for number, (word, outline) in enumerate(words, 1):
        word_node = add(node, "Word", id=ids(f"{name}_w{number}"))
        add(word_node, "Coords", points=points(outline))
        add(add(word_node, "TextEquiv", conf=round(word.confidence, 3)), "Unicode", word.text)
    confidence = round(sum(word.confidence for word, _ in words) / len(words), 3) if words else None
    origin = ACCEPTED if line.accepted else "machine reading" if line.transcript is None else "being edited"
    add(add(node, "TextEquiv", conf=confidence, comments=origin), "Unicode", line.text)
    _add_note(node, line_note(line))


def _add_note(node: Element, note: str) -> None:
    add(add(node, "UserDefined"), "UserAttribute", name=NOTE_NAME, type="xsd:string", value=note)
