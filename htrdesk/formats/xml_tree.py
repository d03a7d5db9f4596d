"""What the XML exporters share."""

import re
from collections.abc import Iterator
from importlib.metadata import version
from itertools import groupby

from lxml import etree
from lxml.etree import _Element as Element

from htrdesk.document.geometry import Polyline, bounds, corners
from htrdesk.document.page import Line, Page
from htrdesk.document.text import writable

_XSI = "http://www.w3.org/2001/XMLSchema-instance"


def root(tag: str, namespace: str, schema: str | None = None) -> Element:
    names = {None: namespace} | ({"xsi": _XSI} if schema else {})
    element = etree.Element(f"{{{namespace}}}{tag}", nsmap=names)  # type: ignore[arg-type]
    if schema:
        element.set(f"{{{_XSI}}}schemaLocation", f"{namespace} {schema}")
    return element


def add(parent: Element, tag: str, text: str | None = None, /, **attributes: object) -> Element:
    """A child in its parent's namespace. Attributes that are None are left out."""
    values = {name: writable(str(value)) for name, value in attributes.items() if value is not None}
    child = etree.SubElement(parent, f"{{{etree.QName(parent).namespace}}}{tag}", values)
    child.text = None if text is None else writable(text)
    return child


def serialised(element: Element) -> bytes:
    return etree.tostring(element, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def whole_points(path: Polyline) -> list[tuple[int, int]]:
    return [(max(round(x), 0), max(round(y), 0)) for x, y in path]


def points(path: Polyline) -> str:
    return " ".join(f"{x},{y}" for x, y in whole_points(path))


def regions(page: Page) -> Iterator[tuple[list[Line], Polyline]]:
    """Each region's lines, and the box around them."""
    for _, group in groupby(page.lines or (), lambda line: line.region):
        lines = list(group)
        yield lines, corners(bounds(tuple(point for line in lines for point in line.outline)))


def program_version() -> str:
    return version("htrdesk")


def model_versions(page: Page) -> str:
    return " ".join(sorted({line.reading.model_version for line in page.lines or () if line.reading}))


class Ids:
    """Valid XML ids, unique in a file, and as close as they can be to the ones wished for."""

    def __init__(self) -> None:
        self._used: set[str] = set()

    def __call__(self, wish: str) -> str:
        name = re.sub(r"[^A-Za-z0-9_.-]", "_", wish)
        name = name if re.match("[A-Za-z_]", name) else f"l{name}"
        while name in self._used:
            name += "_"
        self._used.add(name)
        return name
