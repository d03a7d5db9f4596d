"""Lines from a PAGE file."""

from lxml.etree import _Element as Element

from htrdesk.domain.geometry import Polyline, bounds, corners
from htrdesk.domain.notes import NOTE_NAME
from htrdesk.domain.page import Line
from htrdesk.load.layout import Layout, complete_line, parse_points, parse_size


def parse_page(root: Element) -> list[Layout]:
    return [_layout(page) for page in root.iter("{*}Page")]


def _layout(page: Element) -> Layout:
    order = page.find("{*}ReadingOrder")
    rank = {name: place for place, name in enumerate([] if order is None else _ordered_regions(order))}

    def region_rank(line: Element) -> int:
        return next((rank[name] for node in line.iterancestors() if (name := node.get("id")) in rank), len(rank))

    regions: dict[Element | None, int] = {}
    nodes = sorted(page.iter("{*}TextLine"), key=region_rank)
    lines = tuple(filter(None, (_line(node, regions.setdefault(node.getparent(), len(regions))) for node in nodes)))
    size = parse_size(page.get("imageWidth"), page.get("imageHeight"))
    return Layout(page.get("imageFilename", "").strip(), size, lines, _note(page))


def _ordered_regions(group: Element) -> list[str]:
    own = [name] if (name := group.get("regionRef")) else []
    return own + [name for child in sorted(group.iterfind("{*}*"), key=_index) for name in _ordered_regions(child)]


def _line(node: Element, region: int) -> Line | None:
    words = node.findall("{*}Word")
    outline = _points(node, "Coords")
    if not outline and (word_points := tuple(point for word in words for point in _points(word, "Coords"))):
        outline = corners(bounds(word_points))
    text = _text(node) or " ".join(map(_text, words))
    return complete_line(node.get("id", ""), _points(node, "Baseline"), outline, text, region, _note(node))


def _points(node: Element, name: str) -> Polyline:
    shape = node.find(f"{{*}}{name}")
    if shape is None:
        return ()
    return parse_points(
        shape.get("points") or " ".join(f"{each.get('x')},{each.get('y')}" for each in shape.iter("{*}Point"))
    )


def _text(node: Element) -> str:
    """Of several readings, the one with the lowest index is the main one."""
    main = min(node.iterfind("{*}TextEquiv"), key=_index, default=None)
    unicode = None if main is None else main.find("{*}Unicode")
    return "" if unicode is None else "".join(map(str, unicode.itertext())).strip()


def _index(node: Element) -> float:
    return float(node.get("index") or 0)


def _note(node: Element) -> str | None:
    note = node.find(f"{{*}}UserDefined/{{*}}UserAttribute[@name='{NOTE_NAME}']")
    return None if note is None else note.get("value")
