"""Keep the XML that a page came from, so that writing it again loses nothing that we do not understand.

A page carries its file without the lines, and each line its own element. A line's XML thus goes when the line does.
"""

import copy
import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from lxml import etree
from lxml.etree import _Element as Element

from htrdesk.document.geometry import Polyline
from htrdesk.document.page import Carried, Line
from htrdesk.document.text import unused_name, writable
from htrdesk.formats.xml_tree import local_name

PAGE, ALTO = "page", "alto"
TEXT_DIGEST = "htrdeskTextOf"
"""On a carried region: a digest of its lines' text, which tells whether its own copy of that text still holds."""
UNUSED = "htrdeskUnused"
"""On a carried ALTO tag that came with no word. Any other goes with its last word."""
_PATHS, _ACROSS, _DOWN = ("points", "POINTS", "BASELINE"), ("HPOS", "WIDTH", "x"), ("VPOS", "HEIGHT", "y")
_STRUCTURAL = {"id", "ID", "regionRef", "REF", "TAGREFS", "STYLEREFS", "IDNEXT", "type", "custom", TEXT_DIGEST}


def carried(node: Element, format_name: str, text: str = "") -> Carried:
    whole = node.getroottree() if node.getparent() is None else node
    return Carried(format_name, etree.tostring(whole, encoding="unicode", with_tail=False), text)


def unpacked(xml: str, scale: tuple[float, float] = (1, 1)) -> Element:
    root = etree.fromstring(xml, etree.XMLParser(resolve_entities=False, no_network=True))
    for node in root.iter("{*}*") if scale != (1, 1) else ():
        for name, value in node.items():
            factors = scale if name in _PATHS else scale[:1] if name in _ACROSS else scale[1:] if name in _DOWN else ()
            if factors:
                node.set(name, _scaled(str(value), factors))
    return root


def in_namespace(root: Element, namespace: str) -> Element:
    """A copy in which the root's namespace, which may be none, is this one, and has no prefix."""
    old = etree.QName(root).namespace

    def fill(source: Element, target: Element) -> Element:
        target.text = source.text
        for node in source:
            if isinstance(node.tag, str) and etree.QName(node).namespace == old:
                own = fill(node, etree.SubElement(target, f"{{{namespace}}}{local_name(node)}", node.attrib))  # type: ignore[arg-type]
                own.tail = node.tail
            else:
                target.append(copy.deepcopy(node))
        return target

    prefixes: Any = {prefix: each for prefix, each in root.nsmap.items() if prefix and each != old}
    moved = etree.Element(f"{{{namespace}}}{local_name(root)}", root.attrib, prefixes | {None: namespace})  # type: ignore[arg-type]
    for node in reversed(list(root.itersiblings(preceding=True))):  # Such as a licence, in a comment.
        moved.addprevious(copy.copy(node))
    return fill(root, moved)


def name_all(root: Element, nodes: Iterable[Element], attribute: str, stem: str) -> None:
    """Give an id to each that lacks one of its own."""
    taken, seen = {node.get(attribute) or "" for node in root.iter("{*}*")}, {""}
    for number, node in enumerate(nodes, 1):
        if (name := node.get(attribute, "")) in seen:
            node.set(attribute, name := unused_name(f"{name}_{number}" if name else f"{stem}{number}", taken))
            taken.add(name)
        seen.add(name)


def text_digest(lines: Iterable[Line]) -> str:
    texts = [line.text for line in lines]
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:12] if any(texts) else ""


def same_shape(one: Polyline, other: Polyline) -> bool:
    pairs = zip(one, other, strict=False)
    return len(one) == len(other) and all(abs(x - a) < 1.01 and abs(y - b) < 1.01 for (x, y), (a, b) in pairs)


def without_copies_of_text(page: Carried) -> Carried:
    """For when a line is erased: its region, or a tag, may repeat what it said."""
    root = unpacked(page.xml)
    for region in root.iterfind(f".//*[@{TEXT_DIGEST}]"):
        for node in region.iterfind("{*}TextEquiv/*") if region.get(TEXT_DIGEST) else ():
            if node.text:
                node.text = "…"  # Its digest no longer fits, so an export writes it anew.
    return replace(page, xml=carried(root, page.format).xml)


def has_text_outside_lines(page: Carried) -> bool:
    if f'{TEXT_DIGEST}=""' not in page.xml:
        return False
    texts = unpacked(page.xml).iterfind(f".//*[@{TEXT_DIGEST}='']/{{*}}TextEquiv/{{*}}Unicode")
    return any((each.text or "").strip() for each in texts)


def with_words_changed(page: Carried, change: Callable[[str], str]) -> Carried:
    """In its text and its values, but not in what holds it together."""
    root = unpacked(page.xml)
    for node in (*root.itersiblings(preceding=True), *root.iter()):
        node.text = node.text and change(node.text)
        for name, value in node.items():
            if name not in _STRUCTURAL and (new := change(str(value))) != value:
                node.set(name, writable(new))
    return replace(page, xml=carried(root, page.format).xml)


def _scaled(numbers: str, factors: Sequence[float]) -> str:
    count = len(re.findall(r"[^\s,]+", numbers))
    each = iter(factors[-1:] if count == 1 else list(factors) * count)  # An old ALTO baseline is one height.
    return re.sub(r"-?\d+(\.\d*)?", lambda match: str(max(round(float(match[0]) * next(each, 1)), 0)), numbers)
