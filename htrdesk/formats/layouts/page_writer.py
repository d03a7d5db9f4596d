"""PAGE, in the pixels of the scan that it names. A page that came from PAGE is written into its own XML."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime

from lxml.etree import _Element as Element

from htrdesk.document.geometry import Polyline
from htrdesk.document.page import Line, Origin, Page
from htrdesk.document.region import GROUP, TABLE, TEXT, Cell, Region
from htrdesk.document.text import writable
from htrdesk.document.words import placed_words
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.layouts.carrying import PAGE, TEXT_DIGEST, same_shape, text_digest, unpacked
from htrdesk.formats.layouts.custom_tags import Custom
from htrdesk.formats.layouts.notes import ACCEPTED, NOTE_NAME, line_note, page_note
from htrdesk.formats.layouts.page_reader import (
    main_reading,
    parse_line,
    parse_region,
    raw_text,
    region_nodes,
    regions_in_order,
    status_of,
)
from htrdesk.formats.layouts.transkribus import METADATA, PAGE_2019, STATUSES, to_2013
from htrdesk.formats.xml_tree import (
    Ids,
    add,
    child,
    model_versions,
    points,
    program_version,
    put,
    remove,
    root,
    serialised,
    set_schema,
    set_values,
)

_TEXT_KINDS = (
    *("paragraph", "heading", "caption", "header", "footer", "page-number", "drop-capital", "credit", "floating"),
    *("signature-mark", "catch-word", "marginalia", "footnote", "footnote-continued", "endnote", "TOC-entry", "other"),
)
_MODELS = "htrdesk models"
_AFTER_WORDS = ("TextEquiv", "TextStyle", "UserDefined", "Labels")
_AFTER_ORDER = ("Layers", "Relations", "TextStyle", "UserDefined", "Labels", "Region")


def write_page_xml(pages: Iterable[Page], options: ExportOptions) -> bytes:
    (page,) = pages
    return serialised(_tree(page, with_status=False))


def write_page_2013(pages: Iterable[Page], options: ExportOptions) -> bytes:
    (page,) = pages
    return serialised(to_2013(_tree(page, with_status=True)))


def _tree(page: Page, with_status: bool) -> Element:
    source = page.carried if page.carried and page.carried.format == PAGE else None
    document = unpacked(source.xml, source.scale) if source else root("PcGts", PAGE_2019)
    set_schema(document, f"{PAGE_2019}/pagecontent.xsd")
    node = next(document.iter("{*}Page")) if source else add(document, "Page")
    _fill_metadata(document, page, with_status)
    node.set("imageFilename", writable(page.scan.name))
    node.set("imageWidth", str(round(page.size[0])))
    node.set("imageHeight", str(round(page.size[1])))
    if page.turns:
        node.set("orientation", ("90", "180", "-90")[page.turns - 1])
    wanted = {region.id for region in page.regions}
    remove(each for each in region_nodes(node) if each.get("id") not in wanted)
    old_lines = {
        line.id: unpacked(line.carried.xml, source.scale)
        for line in page.lines or ()
        if source and line.carried and line.carried.format == PAGE
    }
    ids = Ids(each.get("id", "") for tree in (document, *old_lines.values()) for each in tree.iter("{*}*"))
    line_ids = {line.id: ids(line.id) for line in page.lines or () if line.id not in old_lines}
    nodes = {each.get("id", ""): each for each in region_nodes(node)}
    for region in page.regions:
        if region.id not in nodes:
            nodes[region.id] = _add_region(nodes.get(region.parent, node), region, ids(region.id))
        else:
            _update_region(nodes[region.id], region)
    by_region = defaultdict(list)
    for line in page.lines or ():
        by_region[line.region].append(line)
    for name, region_node in nodes.items():
        for index, line in enumerate(by_region[name]):
            own = old_lines[line.id] if line.id in old_lines else add(region_node, "TextLine", id=line_ids[line.id])
            _fill_line(put(region_node, own, ("TextEquiv", "TextStyle")), line, index, ids)
        _refresh_text(region_node, by_region[name], bool(page.hidden or page.blanked))
    _set_order(node, [nodes[region.id] for region in page.regions], ids)
    _add_note(node, page_note(page), ("Labels", "Region"))
    return document


def _fill_metadata(document: Element, page: Page, with_status: bool) -> None:
    metadata, now = child(document, "Metadata", ("Page",)), datetime.now(UTC).isoformat(timespec="seconds")
    later = ["Created", "LastChange", "Comments", "UserDefined", "MetadataItem"]
    for place, (tag, text) in enumerate(
        (("Creator", f"htrdesk {program_version()}"), ("Created", now), ("LastChange", now))
    ):
        node = child(metadata, tag, later[place:])
        node.text = node.text or text
    if models := model_versions(page):
        remove(metadata.iterfind(f"{{*}}MetadataItem[@name='{_MODELS}']"))
        add(metadata, "MetadataItem", type="processingStep", name=_MODELS, value=models)
    item, had = metadata.find(f"{{*}}MetadataItem[@name='{METADATA}']"), status_of(document)
    if item is None and with_status:
        item = add(metadata, "MetadataItem", type="other", name=METADATA)
    if item is not None and had != page.status and (had or with_status or page.status.is_finished):
        item.set("value", next(name for name, status in STATUSES.items() if status == page.status))


def _add_region(parent: Element, region: Region, name: str) -> Element:
    content = {TEXT: "Text", GROUP: "Text", TABLE: "Table"}.get(region.content, region.content)
    custom = Custom([("structure", {"type": region.kind})] * bool(region.kind))
    kind = region.kind if content == "Text" and region.kind in _TEXT_KINDS else None
    node = add(parent, f"{content}Region", id=name, type=kind, custom=str(custom) or None)
    add(node, "Coords", points=points(region.outline or ((0, 0), (0, 0))))
    if region.cell:
        _set_cell(add(add(node, "Roles"), "TableCellRole"), region.cell)
    return node


def _set_cell(role: Element, cell: Cell) -> None:
    set_values(role, rowIndex=cell.row, columnIndex=cell.column, rowSpan=cell.rows, colSpan=cell.columns)


def _update_region(node: Element, region: Region) -> None:
    """Only in what a person has changed."""
    old = parse_region(node)
    if region.outline and not same_shape(region.outline, old.outline):
        for coords in node.iterfind("{*}Coords"):
            coords.set("points", points(region.outline))
    if region.cell and region.cell != old.cell:
        for role in node.iterfind("{*}Roles/{*}TableCellRole"):
            _set_cell(role, region.cell)
    if region.kind != old.kind:
        node.set("custom", str(_with_kind(Custom.parse(node.get("custom")), region.kind)))
        node.attrib.pop("type", "")
        if region.content == TEXT and region.kind in _TEXT_KINDS:
            node.set("type", region.kind)


def _with_kind(custom: Custom, kind: str) -> Custom:
    others = [entry for entry in custom.entries if entry[0] != "structure"]
    return Custom(others + [("structure", custom.get("structure") | {"type": kind})] * bool(kind))


def _fill_line(node: Element, line: Line, index: int, ids: Ids) -> None:
    """What has not changed is left as it came."""
    old, old_text = parse_line(node), raw_text(node)
    custom = Custom.parse(node.get("custom"))
    wanted = custom.starting_with("readingOrder", {"index": str(index)})
    if line.kind != custom.get("structure").get("type", ""):
        wanted = _with_kind(wanted, line.kind)
    if line.production != (old.production if old else ""):
        node.set("production", line.production or "handwritten-cursive")
    if node.get("index"):
        node.set("index", str(index))
    _set_shape(child(node, "Coords", ("Baseline", "Word", *_AFTER_WORDS)), line.outline, old.outline if old else ())
    _set_shape(child(node, "Baseline", ("Word", *_AFTER_WORDS)), line.baseline, old.baseline if old else ())
    untouched = line.origin == Origin.PERSON_ELSEWHERE or (line.transcript is None and not line.is_to_be_read)
    if not (
        old and old.text == line.text and old.spans == line.spans and (untouched or (old.accepted and line.accepted))
    ):
        wanted = wanted.with_spans(old_text, line.spans, line.text)
        _set_text(node, line, ids, same_text=bool(old and old.text == line.text and not line.is_to_be_read))
    if sorted(wanted.entries, key=str) != sorted(custom.entries, key=str):
        node.set("custom", str(wanted))
    _add_note(node, line_note(line), ("Labels",))


def _set_shape(node: Element, path: Polyline, old: Polyline) -> None:
    if not (
        same_shape(path, old) and len(node.get("points", "").split()) == len(path) and "." not in node.get("points", "")
    ):
        node.set("points", points(path))


def _set_text(node: Element, line: Line, ids: Ids, same_text: bool) -> None:
    words = placed_words(line)
    if not same_text:
        remove(node.iterfind("{*}TextEquiv"))
    for style in node.iterfind(".//{*}TextStyle[@strikethrough]"):  # The spans now say what is struck.
        del style.attrib["strikethrough"]
    if not same_text or node.find("{*}Word") is None:
        remove(node.iterfind("{*}Word"))
        for number, (word, outline) in enumerate(words, 1):
            word_node = put(node, add(node, "Word", id=ids(f"{node.get('id')}_w{number}")), _AFTER_WORDS)
            add(word_node, "Coords", points=points(outline))
            add(add(word_node, "TextEquiv", conf=round(word.confidence, 3)), "Unicode", word.text)
    confidence = round(sum(word.confidence for word, _ in words) / len(words), 3) if words else None
    origin = ACCEPTED if line.accepted else "machine reading" if line.transcript is None else "being edited"
    if (reading := main_reading(node)) is node:
        reading = put(node, add(node, "TextEquiv"), _AFTER_WORDS[1:])
    set_values(reading, conf=confidence, comments=origin)
    child(reading, "Unicode", ()).text = writable(line.text)


def _refresh_text(region: Element, lines: list[Line], concealing: bool) -> None:
    """A region may repeat its lines' text. Text that came in none of them is kept, unless it may be hidden."""
    digest = region.attrib.pop(TEXT_DIGEST, "")
    if (digest and digest != text_digest(lines)) or (concealing and not digest):
        remove(region.findall("{*}TextEquiv")[1:])
        for node in region.iterfind("{*}TextEquiv/*"):
            node.text = node.text and "\n".join(writable(line.text) for line in lines)


def _set_order(page: Element, regions: list[Element], ids: Ids) -> None:
    present = {each.get("id") for each in page.iter("{*}*")}
    remove(
        each
        for each in page.iter("{*}Relation")
        if any(end.get("regionRef") not in present for end in each.iterfind("*[@regionRef]"))
    )
    remove(each for each in page.iterfind("{*}Relations") if not len(each))
    remove(each for each in page.iterfind("{*}Layers//*[@regionRef]") if each.get("regionRef") not in present)
    listed = {each.get("regionRef") for each in page.iterfind("{*}ReadingOrder//*[@regionRef]")}

    def with_lines(nodes: list[Element]) -> list[Element]:
        return [node for node in nodes if node.find("{*}TextLine") is not None]

    if listed and listed <= present and with_lines(regions_in_order(page)) == with_lines(regions):
        return
    remove(page.iterfind("{*}ReadingOrder"))
    if ordered := [node for node in regions if node.getparent() is page or node.find("{*}TextLine") is not None]:
        group = add(put(page, add(page, "ReadingOrder"), _AFTER_ORDER), "OrderedGroup", id=ids("order"))
        for index, node in enumerate(ordered):
            add(group, "RegionRefIndexed", index=index, regionRef=node.get("id"))


def _add_note(node: Element, note: str, before: tuple[str, ...]) -> None:
    add(child(node, "UserDefined", before), "UserAttribute", name=NOTE_NAME, type="xsd:string", value=note)
