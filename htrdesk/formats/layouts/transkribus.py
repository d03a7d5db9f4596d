"""Between PAGE 2019, which the rest of htrdesk reads and writes, and PAGE 2013 with Transkribus's extensions."""

from lxml.etree import _Element as Element

from htrdesk.document.page import PageStatus
from htrdesk.formats.layouts.carrying import in_namespace, name_all
from htrdesk.formats.layouts.custom_tags import Custom
from htrdesk.formats.layouts.notes import ACCEPTED, NOTE_NAME
from htrdesk.formats.xml_tree import add, local_name, put, remove, rename, set_schema

PAGE_2019 = "http://schema.primaresearch.org/PAGE/gts/pagecontent/2019-07-15"
PAGE_2013 = "http://schema.primaresearch.org/PAGE/gts/pagecontent/2013-07-15"
METADATA = "TranskribusMetadata"
STATUSES = {
    "NEW": PageStatus.NEW,
    "IN_PROGRESS": PageStatus.IN_PROGRESS,
    "DONE": PageStatus.TRANSCRIBED,
    "FINAL": PageStatus.REVIEWED,
    "GT": PageStatus.REVIEWED,
}
_CELL = {"row": "rowIndex", "col": "columnIndex", "rowSpan": "rowSpan", "colSpan": "colSpan"}
_CELL_EXTRAS = ("leftBorderVisible", "rightBorderVisible", "topBorderVisible", "bottomBorderVisible", "label")
_SCRIPTS = "primaryScript secondaryScript readingDirection"
_RESOLUTION = "imageResolutionUnit imageXResolution imageYResolution"
_GROUP = "comments continuation custom regionRef type"
_NEW_ATTRIBUTES = {
    "Metadata": "externalRef",
    "Page": f"conf orientation primaryLanguage secondaryLanguage textLineOrder {_SCRIPTS} {_RESOLUTION}",
    "TextRegion": "textLineOrder continuation",
    "TextLine": f"index {_SCRIPTS}",
    "Word": _SCRIPTS,
    "Glyph": "script",
    "TextEquiv": "comments dataType dataTypeDetails index",
    "TextStyle": "bgColourRgb textColourRgb underlineStyle xHeight",
    "Relation": "id",
    "CustomRegion": "type",
    **dict.fromkeys(("Coords", "Baseline", "ReadingOrder", "AlternativeImage"), "conf"),
    **dict.fromkeys(("OrderedGroup", "UnorderedGroup", "OrderedGroupIndexed", "UnorderedGroupIndexed"), _GROUP),
}
_NEW_ELEMENTS = ("UserDefined", "Labels", "Roles", "Grid", "Graphemes")


def to_2019(root: Element) -> Element:
    """A copy. Nothing is lost, and `to_2013` gives the extensions back."""
    root = in_namespace(root, PAGE_2019)
    for node in list(root.iter(f"{{*}}{METADATA}")):
        item = add(node, "MetadataItem", type="other", name=METADATA, value=node.get("status", ""))
        labels = add(item, "Labels")
        for name, value in node.items():
            if name != "status":
                add(labels, "Label", type=name, value=value)
        for each in node.iterfind("{*}Property"):
            add(labels, "Label", type=each.get("key", ""), value=each.get("value", ""), comments="Property")
        metadata = root.find("{*}Metadata")
        node.addnext(item) if metadata is None else metadata.append(item)
        remove([node])
    for cell in root.iter("{*}TableCell"):
        _cell_to_2019(cell)
    for relation in root.iter("{*}Relation"):
        for end, name in zip(relation.findall("{*}RegionRef"), ("SourceRegionRef", "TargetRegionRef"), strict=False):
            rename(end, name)
    name_all(root, root.iter("{*}Relation"), "id", "relation")
    for shape in root.iter("{*}Coords", "{*}Baseline"):
        if points := shape.findall("{*}Point"):
            shape.set("points", " ".join(f"{each.get('x')},{each.get('y')}" for each in points))
            remove(points)
    for node in root.iterfind(".//*[@custom]"):
        if note := (custom := Custom.parse(node.get("custom"))).get(NOTE_NAME).get("note"):
            node.set("custom", str(custom.without(NOTE_NAME)))
            add(add(node, "UserDefined"), "UserAttribute", name=NOTE_NAME, value=note)
    for page in root.iterfind("{*}Page[@custom='']"):
        del page.attrib["custom"]
    return root


def to_2013(root: Element) -> Element:
    root = in_namespace(root, PAGE_2013)
    set_schema(root, f"{PAGE_2013}/pagecontent.xsd")
    for note in root.findall(f".//{{*}}UserAttribute[@name='{NOTE_NAME}']"):
        owner = next(note.iterancestors("{*}TextLine", "{*}Page"))
        custom = Custom.parse(owner.get("custom"))
        custom.entries.append((NOTE_NAME, {"note": note.get("value", "")}))
        owner.set("custom", str(custom))
    for role in root.findall(".//{*}TableRegion/{*}TextRegion/{*}Roles/{*}TableCellRole"):
        _cell_to_2013(next(role.iterancestors("{*}TextRegion")), role)
    for item in root.findall("{*}Metadata/{*}MetadataItem"):
        _item_to_2013(item)
    for line in root.iterfind(f".//{{*}}TextEquiv[@comments='{ACCEPTED}']/.."):
        for reading in line.iter("{*}TextEquiv"):  # With no comment to say otherwise, it would pass for a machine's.
            reading.attrib.pop("conf", "")
    remove(node for node in root.iter("{*}*") if _is_new(node))
    for node in root.iter("{*}*"):
        for name in _NEW_ATTRIBUTES.get(local_name(node), "").split():
            node.attrib.pop(name, "")
        if local_name(node) in ("SourceRegionRef", "TargetRegionRef", "MapRegion", "CustomRegion"):
            rename(node, "RegionRef" if local_name(node).endswith("Ref") else "UnknownRegion")
    return root


def is_more_than_2013(root: Element) -> bool:
    """Whether `to_2013` would drop any of it."""
    remove([*root.iter("{*}Roles", "{*}MetadataItem")])
    return any(
        _is_new(node) or {*node.keys()} & {*_NEW_ATTRIBUTES.get(local_name(node), "").split()} - {"id"}
        for node in root.iter("{*}*")
    )


def _is_new(node: Element) -> bool:
    name, parent = local_name(node), node.getparent()
    on_page = parent is not None and local_name(parent) == "Page"
    if name == "TextEquiv" and parent is not None:  # Only the main reading has a place.
        return min(parent.iterfind("{*}TextEquiv"), key=lambda each: float(each.get("index") or 0)) is not node
    return name in _NEW_ELEMENTS or name == ("TextStyle" if on_page else "AlternativeImage")


def _cell_to_2019(cell: Element) -> None:
    rename(cell, "TextRegion")
    roles = put(cell, add(cell, "Roles"), ("Region", "TextLine", "TextEquiv", "TextStyle"))
    add(roles, "TableCellRole", **{new: cell.attrib.pop(old) for old, new in _CELL.items() if old in cell.attrib})
    extras = {name: str(cell.attrib.pop(name)) for name in _CELL_EXTRAS if name in cell.attrib}
    if corners := cell.findtext("{*}CornerPts"):
        extras["corners"] = corners
    remove(cell.iterfind("{*}CornerPts"))
    if extras:
        cell.set("custom", str(Custom.parse(cell.get("custom")).starting_with("tableCell", extras)))


def _cell_to_2013(cell: Element, role: Element) -> None:
    rename(cell, "TableCell")
    custom = Custom.parse(cell.attrib.pop("custom", ""))  # type: ignore[arg-type]
    extras = dict(custom.get("tableCell"))
    add(cell, "CornerPts", extras.pop("corners", "0 1 2 3"))
    values = {old: role.get(new) for old, new in _CELL.items()} | {"custom": str(custom.without("tableCell"))}
    for name, value in (values | {name: extras.get(name) for name in _CELL_EXTRAS}).items():
        if value:
            cell.set(name, value)


def _item_to_2013(item: Element) -> None:
    (metadata,) = item.iterancestors("{*}Metadata")
    if item.get("name") == METADATA:
        labels = item.findall("{*}Labels/{*}Label")
        node = add(metadata, METADATA, status=item.get("value") or None)
        for label in labels:
            if label.get("comments") == "Property":
                add(node, "Property", key=label.get("type"), value=label.get("value"))
            elif (name := label.get("type", "")).isidentifier():
                node.set(name, label.get("value", ""))
    else:
        if (comments := metadata.find("{*}Comments")) is None:
            comments = put(metadata, add(metadata, "Comments"), ("UserDefined", "MetadataItem", METADATA))
        comments.text = "\n".join(filter(None, (comments.text, f"{item.get('name')}: {item.get('value')}")))
    remove([item])
