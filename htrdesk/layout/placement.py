"""Put newly found lines into the regions that a page already has."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from htrdesk.document.geometry import middle
from htrdesk.document.page import Line
from htrdesk.document.region import TEXT, Region
from htrdesk.document.text import unused_name


def in_regions(lines: Sequence[Line], regions: Sequence[Region]) -> list[Line]:
    """Each goes to the smallest that it lies in, in their order. The others come last, in regions of their own."""
    places = {region.id: place for place, region in enumerate(regions)}
    shapes = {each.id: np.array(each.outline, np.float32) for each in regions if each.content == TEXT and each.outline}

    def home(line: Line) -> str:
        around = [
            name for name, shape in shapes.items() if cv2.pointPolygonTest(shape, middle(line.baseline), False) >= 0
        ]
        return min(around, key=lambda name: cv2.contourArea(shapes[name]), default=unused_name(line.region, places))

    placed = (replace(line, region=home(line)) for line in lines)
    return sorted(placed, key=lambda line: places.get(line.region, len(places)))
