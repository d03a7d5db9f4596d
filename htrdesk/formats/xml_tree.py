"""What the readers and writers of XML share."""

import re
from collections.abc import Iterable, Sequence
from importlib.metadata import version

from lxml import etree
from lxml.etree import _Element as Element

from htrdesk.document.geometry import Polyline
from htrdesk.document.page import Page
from htrdesk.document.text import unused_name, writable

_XSI = "http://www.w3.org/2001/XMLSchema-instance"


def root(tag: str, namespace: str) -> Element:
    return etree.Element(f"{{{namespace}}}{tag}", nsmap={None: namespace})  # type: ignore[dict-item]


def set_schema(element: Element, schema: str) -> None:
    element.set(f"{{{_XSI}}}schemaLocation", f"{etree.QName(element).namespace} {schema}")


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def rename(element: Element, tag: str) -> None:
    element.tag = f"{{{etree.QName(element).namespace}}}{tag}"


def add(parent: Element, tag: str, text: str | None = None, /, **attributes: object) -> Element:
    """A child in its parent's namespace."""
    element = etree.SubElement(parent, f"{{{etree.QName(parent).namespace}}}{tag}")
    set_values(element, **attributes)
    element.text = None if text is None else writable(text)
    return element


def set_values(element: Element, /, **attributes: object) -> None:
    """Those that are None are left as they are."""
    for name, value in attributes.items():
        if value is not None:
            element.set(name, writable(str(value)))


def put(parent: Element, element: Element, before: Sequence[str]) -> Element:
    """As late as it may stand, since the schemas fix the order. `before` are endings of elements' names."""
    endings = tuple(before)
    later = (node for node in parent.iterchildren("{*}*") if node is not element and local_name(node).endswith(endings))
    following = next(later, None) if endings else None
    parent.append(element) if following is None else following.addprevious(element)
    return element


def child(parent: Element, tag: str, before: Sequence[str]) -> Element:
    """The one that is there, or else a new one."""
    found = parent.find(f"{{*}}{tag}")
    return put(parent, add(parent, tag), before) if found is None else found


def remove(nodes: Iterable[Element]) -> None:
    for node in list(nodes):
        if (parent := node.getparent()) is not None:
            parent.remove(node)


def serialised(element: Element, indent: bool = True) -> bytes:
    """Indenting would change text that has elements in it."""
    if indent:
        etree.indent(element)
    etree.cleanup_namespaces(element, keep_ns_prefixes=["xsi"])
    return etree.tostring(element.getroottree(), encoding="UTF-8", xml_declaration=True, pretty_print=True)


def whole_points(path: Polyline) -> list[tuple[int, int]]:
    return [(max(round(x), 0), max(round(y), 0)) for x, y in path]


def points(path: Polyline) -> str:
    return " ".join(f"{x},{y}" for x, y in whole_points(path))


def program_version() -> str:
    return version("htrdesk")


def model_versions(page: Page) -> str:
    return " ".join(
        sorted({line.reading.version for line in page.lines or () if line.reading and line.reading.version})
    )


class Ids:
    """Valid XML ids, unique in a file, and as close as they can be to the ones wished for."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)

    def __call__(self, wish: str) -> str:
        name = re.sub(r"[^A-Za-z0-9_.-]", "_", wish)
        self._taken.add(name := unused_name(name if re.match("[A-Za-z_]", name) else f"l{name}", self._taken))
        return name
