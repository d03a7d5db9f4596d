"""ALTO 4, in the pixels of the scan that it names. A page that came from ALTO is written into its own XML."""

from collections.abc import Iterable
from dataclasses import replace

from lxml import etree
from lxml.etree import _Element as Element
from rapidfuzz.distance import Indel

from htrdesk.document.geometry import Polyline, bounds
from htrdesk.document.page import Line, Page
from htrdesk.document.region import GROUP, TABLE, TEXT, Region
from htrdesk.document.spans import Mark, Span
from htrdesk.document.text import writable
from htrdesk.document.words import placed_words, unchecked_characters
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.layouts.alto_reader import (
    ALTO_4,
    STYLES,
    TAG_DETAILS,
    block_nodes,
    in_reading_order,
    parse_block,
    parse_line,
    span_of,
    tags_of,
    unused_entities,
)
from htrdesk.formats.layouts.carrying import ALTO, UNUSED, same_shape, unpacked
from htrdesk.formats.layouts.notes import NOTE_NAME, line_note, page_note, region_note
from htrdesk.formats.xml_tree import (
    Ids,
    add,
    child,
    local_name,
    model_versions,
    program_version,
    put,
    remove,
    root,
    serialised,
    set_schema,
    set_values,
    whole_points,
)

_SCHEMA = "http://www.loc.gov/standards/alto/v4/alto-4-4.xsd"
_FROM_THE_TEXT = ("WC", "CC", "STYLE", "TAGREFS")
_ELEMENTS = {TEXT: "TextBlock", TABLE: "ComposedBlock", GROUP: "ComposedBlock", "Separator": "GraphicalElement"}


def write_alto(pages: Iterable[Page], options: ExportOptions) -> bytes:
    (page,) = pages
    return serialised(_Writer(page).document)


class _Writer:
    def __init__(self, page: Page) -> None:
        source = page.carried if page.carried and page.carried.format == ALTO else None
        self.document = document = unpacked(source.xml, source.scale) if source else root("alto", ALTO_4)
        set_schema(document, _SCHEMA)
        document.attrib.pop("SCHEMAVERSION", "")
        self._page, self._kinds = page, dict[str, str]()
        wanted = {region.id for region in page.regions}
        remove(each for each in block_nodes(document) if each.get("ID") not in wanted)
        old_lines = {
            line.id: unpacked(line.carried.xml, source.scale)
            for line in page.lines or ()
            if source and line.carried and line.carried.format == ALTO
        }
        self._ids = Ids(each.get("ID", "") for tree in (document, *old_lines.values()) for each in tree.iter("{*}*"))
        line_ids = {line.id: self._ids(line.id) for line in page.lines or () if line.id not in old_lines}
        self._tags, self._old_tags = child(document, "Tags", ("ReadingOrder", "Layout")), tags_of(document)
        blocks = self._blocks(self._page_node())
        lines = []
        for line in page.lines or ():
            block = blocks[line.region]
            if local_name(block) != "TextBlock":  # Only that may hold a line.
                block = blocks[line.region] = add(block, "TextBlock", ID=self._ids(f"{block.get('ID')}_text"))
            lines.append(
                put(block, old_lines[line.id], ())
                if line.id in old_lines
                else add(block, "TextLine", ID=line_ids[line.id])
            )
            self._fill_line(lines[-1], line)
        self._describe()
        self._set_order(lines, bool(source))
        remove(tag for tag in unused_entities(document) if tag.get(UNUSED) is None or page.hidden or page.blanked)
        etree.strip_attributes(document, UNUSED)

    def _describe(self) -> None:
        description = child(self.document, "Description", ("Styles", "Tags", "ReadingOrder", "Layout"))
        child(description, "MeasurementUnit", ("sourceImageInformation", "Processing")).text = "pixel"
        image = child(description, "sourceImageInformation", ("Processing",))
        child(image, "fileName", ("Identifier",)).text = writable(self._page.scan.name)
        remove(
            each for each in description.iterfind("{*}Processing") if each.findtext(".//{*}softwareName") == "htrdesk"
        )
        processing = add(description, "Processing", ID=self._ids("processing"))
        add(processing, "processingStepSettings", f"models: {model_versions(self._page) or 'none'}")
        software = add(processing, "processingSoftware")
        add(software, "softwareName", "htrdesk")
        add(software, "softwareVersion", program_version())

    def _page_node(self) -> Element:
        page = self._page
        node = next(self.document.iter("{*}Page"), None)
        node = add(add(self.document, "Layout"), "Page") if node is None else node
        name, number = node.get("ID") or self._ids("page"), node.get("PHYSICAL_IMG_NR") or (page.frame or 0) + 1
        width, height = map(round, page.size)
        set_values(node, ID=name, PHYSICAL_IMG_NR=number, WIDTH=width, HEIGHT=height, PRINTED_IMG_NR=page.label or None)
        add(self._tags, "OtherTag", ID=f"{name}.note", TYPE=NOTE_NAME, LABEL="default", DESCRIPTION=page_note(page))
        if (space := node.find("{*}PrintSpace")) is None:
            space = add(node, "PrintSpace", HPOS=0, VPOS=0, WIDTH=width, HEIGHT=height)
        return space

    def _blocks(self, space: Element) -> dict[str, Element]:
        nodes = {each.get("ID", ""): each for each in block_nodes(self.document)}
        parents = {region.parent for region in self._page.regions}
        for region in self._page.regions:
            if region.id not in nodes:
                nodes[region.id] = self._add_block(nodes.get(region.parent, space), region, region.id in parents)
            else:
                self._update_block(nodes[region.id], region)
            if note := region_note(region):
                self._add_note(nodes[region.id], note)
        return nodes

    def _add_block(self, parent: Element, region: Region, holds_others: bool) -> Element:
        name = "ComposedBlock" if holds_others else _ELEMENTS.get(region.content, "Illustration")
        node = add(parent, name, ID=self._ids(region.id), TYPE=TABLE if region.content == TABLE else None)
        self._add_kind(node, region.kind)
        if region.outline:
            _set_outline(node, region.outline)
        return node

    def _update_block(self, node: Element, region: Region) -> None:
        """Only in what a person has changed."""
        old = parse_block(node, self._old_tags)
        if region.outline and not same_shape(old.outline, region.outline):
            _set_outline(node, region.outline)
        self._change_kind(node, old.kind, region.kind)

    def _change_kind(self, node: Element, old: str, new: str) -> None:
        if old != new:
            labels = {name: tag.get("LABEL") for name, tag in self._old_tags.items()}
            if others := [name for name in str(node.attrib.pop("TAGREFS", "")).split() if labels.get(name) != old]:
                node.set("TAGREFS", " ".join(others))
            if node.get("TYPE") == old:
                del node.attrib["TYPE"]
            self._add_kind(node, new)

    def _fill_line(self, node: Element, line: Line) -> None:
        """What has not changed is left as it came."""
        old = parse_line(node, self._old_tags)
        if not (old and same_shape(old.outline, line.outline)):
            _set_outline(node, line.outline)
        if not (old and same_shape(old.baseline, line.baseline)):
            node.set("BASELINE", _points(line.baseline))
        self._change_kind(node, old.kind if old else "", line.kind)
        if not (old and old.text == line.text and old.spans == line.spans and line.text and not line.is_to_be_read):
            old_words, hyphen = node.findall("{*}String"), node.find("{*}HYP")
            remove(node.iterchildren("{*}String", "{*}SP", "{*}HYP"))
            self._add_words(node, line, [name for word in old_words for name in word.get("TAGREFS", "").split()])
            _keep_details(node, old_words, hyphen)
        elif line.accepted == old.accepted:
            self._add_note(node, line_note(line))
            return
        for each in (node, *node.iterfind("{*}String")):
            each.set("CS", "true" if line.accepted else "false")
        self._add_note(node, line_note(line))

    def _add_words(self, node: Element, line: Line, old_tags: list[str]) -> None:
        sureness = [each.confidence if each else 1.0 for each in unchecked_characters(line)]
        known = {span_of(name, 0, 0, self._old_tags): name for name in old_tags}
        tags = {
            span: known.get(replace(span, start=0, end=0)) or self._add_tag(span)
            for span in line.spans
            if span.kind not in (Mark.STRUCK_OUT, "textStyle")
        }
        for number, (word, outline) in enumerate(placed_words(line), 1):
            if number > 1:
                add(node, "SP")
            whole = [span for span in line.spans if span.start <= word.start and word.end <= span.end]
            styles = [
                name
                for span in whole
                if span.kind == "textStyle"
                for name, value in span.attributes
                if name in STYLES and value == "true"
            ]
            styles += ["strikethrough"] * any(span.kind == Mark.STRUCK_OUT for span in whole)
            add(
                node,
                "String",
                ID=self._ids(f"{node.get('ID')}_w{number}"),
                CONTENT=word.text,
                WC=round(word.confidence, 3),
                CC=" ".join(str(round(9 * (1 - each))) for each in sureness[word.start : word.end]),  # 0 is sure.
                STYLE=" ".join(dict.fromkeys(styles)) or None,
                TAGREFS=" ".join(tags[each] for each in tags if each.start < word.end and word.start < each.end)
                or None,
                **_box(outline),
            )
        if not line.text.strip():
            add(node, "String", CONTENT="")  # The schema wants one.

    def _add_tag(self, span: Span) -> str:
        values = dict(span.attributes)
        details = {name: values.pop(name.lower(), None) for name in TAG_DETAILS}
        details["LABEL"] = details["LABEL"] or span.kind
        details["DESCRIPTION"] = (
            "; ".join(filter(None, [details["DESCRIPTION"], *map(": ".join, values.items())])) or None
        )
        add(self._tags, "NamedEntityTag", ID=(name := self._ids("tag")), TYPE=span.kind, **details)
        return name

    def _add_kind(self, node: Element, kind: str) -> None:
        if kind:
            if kind not in self._kinds:
                self._kinds[kind] = self._ids("kind")
                add(self._tags, "OtherTag", ID=self._kinds[kind], LABEL=kind)
            _refer(node, self._kinds[kind])

    def _add_note(self, node: Element, note: str) -> None:
        name = self._ids(f"{node.get('ID')}.note")
        add(self._tags, "OtherTag", ID=name, TYPE=NOTE_NAME, LABEL="default", DESCRIPTION=note)
        _refer(node, name)

    def _set_order(self, lines: list[Element], is_carried: bool) -> None:
        document = self.document
        present = {each.get("ID") for each in document.iter("{*}*")}
        listed = {name for each in document.iter("{*}ElementRef") for name in each.get("REF", "").split()}
        if is_carried and listed <= present and in_reading_order(document, list(document.iter("{*}TextLine"))) == lines:
            return
        remove(document.iterfind("{*}ReadingOrder"))
        blocks = list(dict.fromkeys(next(line.iterancestors()) for line in lines))
        by_block = [line for block in blocks for line in block.iterfind("{*}TextLine")] == lines
        if lines:
            order = add(child(document, "ReadingOrder", ("Layout",)), "OrderedGroup", ID=self._ids("order"))
            for node in blocks if by_block else lines:
                add(order, "ElementRef", ID=self._ids(f"{node.get('ID')}.order"), REF=node.get("ID"))


def _keep_details(line: Element, old: list[Element], hyphen: Element | None) -> None:
    """Words that an edit left alone keep their ids, boxes and the rest, and a broken word stays broken."""
    new = line.findall("{*}String")
    if hyphen is not None and old and len(last := new[-1].get("CONTENT", "")) > 1 and last.endswith("-"):
        if not old[-1].get("CONTENT", "").endswith("-"):
            set_values(new[-1], CONTENT=last[:-1], CC=new[-1].get("CC", "")[:-2])
        set_values(new[-1], SUBS_TYPE=old[-1].get("SUBS_TYPE"))
        line.append(hyphen)
    texts = ([word.get("CONTENT", "") for word in words] for words in (old, new))
    for start, new_start, size in Indel.editops(*texts).as_matching_blocks():
        for was, now in zip(old[start : start + size], new[new_start:], strict=False):
            set_values(now, **{str(name): value for name, value in was.items() if name not in _FROM_THE_TEXT})
            now.extend(was)


def _refer(node: Element, tag: str) -> None:
    node.set("TAGREFS", f"{node.get('TAGREFS', '')} {tag}".strip())


def _set_outline(node: Element, outline: Polyline) -> None:
    set_values(node, **_box(outline))
    remove(node.iterfind("{*}Shape"))
    node.insert(0, shape := add(node, "Shape"))
    add(shape, "Polygon", POINTS=_points(outline))


def _points(path: Polyline) -> str:
    return " ".join(f"{x} {y}" for x, y in whole_points(path))


def _box(outline: Polyline) -> dict[str, int]:
    left, top, right, bottom = map(int, bounds(tuple(whole_points(outline))))
    return {"HPOS": left, "VPOS": top, "WIDTH": right - left, "HEIGHT": bottom - top}
