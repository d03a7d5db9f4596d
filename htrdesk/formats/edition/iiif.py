"""IIIF Presentation 3: a manifest for each item, with its lines as annotations, and a collection of them."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from htrdesk.document.collection import Document
from htrdesk.document.geometry import bounds
from htrdesk.document.spans import without_struck
from htrdesk.formats.edition.leaves import Leaf

_CONTEXT = {"@context": "http://iiif.io/api/presentation/3/context.json"}
_RIGHTS = re.compile(r"https?://(creativecommons\.org/(licenses|publicdomain)|rightsstatements\.org/vocab)/\S+")


def iiif_files(title: str, items: Sequence[Sequence[Leaf]], address: str) -> Iterator[tuple[str, bytes]]:
    """A manifest has the name of its item's first page."""
    home, listed = address.rstrip("/"), []
    for leaves in items:
        name, entry = f"iiif/{leaves[0].name}.json", leaves[0].document
        listed.append({"id": f"{home}/{name}", "type": "Manifest", "label": _words(entry.title)})
        canvases = [_canvas(leaf, home) for leaf in leaves]
        yield name, _packed(listed[-1] | _description(entry) | {"items": canvases})
    whole = {"id": f"{home}/iiif/collection.json", "type": "Collection", "label": _words(title), "items": listed}
    yield "iiif/collection.json", _packed(whole)


def _description(entry: Document) -> dict[str, Any]:
    fields = entry.public_fields
    described: dict[str, Any] = {}
    if pairs := [{"label": _words(name), "value": _words(value)} for name, value in fields.items()]:
        described["metadata"] = pairs
    if rights := entry.value("rights"):
        described["requiredStatement"] = {"label": _words("rights"), "value": _words(rights)}
        described |= {"rights": rights.replace("https:", "http:")} if _RIGHTS.fullmatch(rights) else {}
    return described


def _canvas(leaf: Leaf, home: str) -> dict[str, Any]:
    canvas, size = f"{home}/iiif/{leaf.name}/canvas", {"width": leaf.size[0], "height": leaf.size[1]}
    image = {"id": f"{home}/scans/{leaf.name}.jpg", "type": "Image", "format": "image/jpeg", **size}
    painting = {"id": f"{canvas}/scan", "type": "Annotation", "motivation": "painting", "body": image, "target": canvas}
    lines = []
    for number, line in enumerate(leaf.lines, 1):
        left, top, right, bottom = (max(round(edge), 0) for edge in bounds(line.outline))
        body = {"type": "TextualBody", "format": "text/plain", "value": without_struck(line.text, line.spans)}
        label = _words("checked by a person" if leaf.is_checked(line) else "machine-read")
        own = {"id": f"{canvas}/line{number}", "type": "Annotation", "motivation": "supplementing", "label": label}
        lines.append(own | {"body": body, "target": f"{canvas}#xywh={left},{top},{right - left},{bottom - top}"})
    return {"id": canvas, "type": "Canvas", "label": _words(leaf.label), **size} | {
        "items": [{"id": f"{canvas}/scans", "type": "AnnotationPage", "items": [painting]}],
        "annotations": [{"id": f"{canvas}/lines", "type": "AnnotationPage", "items": lines}],
    }


def _words(text: str) -> dict[str, list[str]]:
    """A viewer takes a value that starts with a bracket for HTML."""
    return {"none": [" " * text.startswith("<") + text]}


def _packed(content: dict[str, Any]) -> bytes:
    return json.dumps(_CONTEXT | content, ensure_ascii=False).encode()
