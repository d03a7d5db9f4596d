"""Pictures to keep and to show."""

import io

import cv2
import numpy as np
from PIL import Image

from htrdesk.document.geometry import Box, Track, scaled
from htrdesk.document.page import Line, Page, Pixels
from htrdesk.imaging.grey import rescaled
from htrdesk.imaging.line_image import straighten

_WORKING_BYTES = 520_000
_WORKING_PIXELS = 6e6
_THUMBNAIL_SIDE = 192


def encode(picture: Pixels, kind: str = "JPEG", quality: int = 82) -> bytes:
    # Pillow holds the interpreter's lock while it copies and encodes, which stalls the window.
    pixels = picture if picture.ndim == 2 else cv2.cvtColor(picture, cv2.COLOR_RGB2BGR)
    return cv2.imencode(f".{kind}", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality] if kind == "JPEG" else [])[1].tobytes()


def decode(content: bytes) -> Pixels:
    with Image.open(io.BytesIO(content), formats=("JPEG", "PNG")) as image:
        return np.asarray(image)


def working_copy(picture: Pixels) -> tuple[bytes, float]:
    """A JPEG of about half a megabyte at most, and its scale. Quality gives way first, then size."""
    scale = min(1.0, (_WORKING_PIXELS / (picture.shape[0] * picture.shape[1])) ** 0.5)
    small = rescaled(picture, scale)
    content = encode(small, quality=90)
    while len(content) > _WORKING_BYTES and len(content := encode(small, quality=60)) > _WORKING_BYTES:
        scale *= 0.95 * (_WORKING_BYTES / len(content)) ** 0.5
        small = rescaled(picture, scale)
    return content, small.shape[1] / picture.shape[1]


def small_copy(picture: Pixels) -> bytes:
    """A JPEG for the list of pages."""
    return encode(rescaled(picture, _THUMBNAIL_SIDE / max(picture.shape)))


def crop(picture: Pixels, box: Box, scale: float) -> Pixels:
    left, top, right, bottom = (max(round(edge * scale), 0) for edge in box)
    left, top = min(left, picture.shape[1] - 1), min(top, picture.shape[0] - 1)
    return picture[top : max(bottom, top + 1), left : max(right, left + 1)]


def upright_picture(page: Page) -> Pixels:
    """The page alone, as a person would hold it."""
    return np.ascontiguousarray(np.rot90(crop(page.picture(), page.box, page.scale), -(page.turns or 0)))


def line_picture(picture: Pixels, scale: float, line: Line) -> tuple[Pixels, float]:
    """A line's ink, straightened, and the share of its width that lies beyond each end of the baseline."""
    track = Track(line.baseline)
    above, below = (min(reach * scale, 600) for reach in track.reach(line.outline))
    height = max(above + below, 8)
    margin = 0.3 * height
    band = straighten(picture, scaled(line.baseline, scale), margin, above + 0.15 * height, below + 0.2 * height)
    return band, margin / (track.span * scale + 2 * margin)
