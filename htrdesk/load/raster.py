"""Scans in the formats that Pillow decodes."""

import math
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path

import numpy as np
import pi_heif
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from PIL.TiffImagePlugin import TiffImageFile

from htrdesk.domain.errors import FileError
from htrdesk.domain.geometry import Size
from htrdesk.domain.page import Grey, Pixels
from htrdesk.load.limits import KEPT_PIXELS, KEPT_SIDE, MOST_MEGAPIXELS, check_size, too_large

SUFFIXES = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".bmp", ".jp2", ".j2k", ".heic", ".heif")
_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP", "JPEG2000", "HEIF")
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, TypeError, KeyError, RuntimeError, struct.error)
_MOST_DAMAGED_IN_A_ROW = 3
_REDUCED_COPY = (1, 3)  # Values of a TIFF frame's subfile type.
_BAND_PIXELS = 2e6
_WORTH_HALVING = 5e6  # Pixels.


def page_frames(path: Path) -> list[int]:
    """The frames that are pages. One that cannot be read is among them, so that it fails alone when its turn comes."""
    with _opened(path) as image:
        if not isinstance(image, TiffImageFile):
            return [0]  # Extra frames in other formats are previews or animation.
        frames: list[int] = []
        damaged: list[int] = []
        widest, previews = 0, {}
        for frame in count():
            try:
                image.seek(frame)
            except EOFError:
                break
            except _DAMAGE:
                damaged.append(frame)
                if len(damaged) == _MOST_DAMAGED_IN_A_ROW:
                    break
            else:
                frames, damaged, widest = [*frames, *damaged, frame], [], max(widest, image.width)
                if image.tag_v2.get(ExifTags.Base.NewSubfileType) in _REDUCED_COPY:
                    previews[frame] = image.width
    # The tag alone is not trusted, since a wrong one would lose a page.
    return [frame for frame in frames if previews.get(frame, widest) == widest] + damaged[:1]


def read_frame(path: Path, frame: int) -> tuple[Pixels, Size]:
    """The picture, perhaps reduced, and the full size; both as the orientation tag says to show it."""
    with _opened(path) as image:
        image.seek(frame)
        check_size(path, *image.size)
        full_size = image.size
        if (factor := _reduction(image)) > 1:
            image.draft(None, (image.width // factor, image.height // factor))
        image.load()
        picture = _reduced_picture(image)
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    picture.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(picture, in_place=True)
    sideways = (picture.width > picture.height) != (full_size[0] > full_size[1])
    return np.asarray(picture), (full_size[1], full_size[0]) if sideways else full_size


def read_half_grey(path: Path) -> tuple[Grey, Size] | None:
    """A large JPEG at half its size, for a fraction of the work, and its full size. None for any other scan."""
    with _opened(path) as image:
        plain = image.format in ("JPEG", "MPO") and image.mode == "RGB" and _reduction(image) == 1
        if not plain or image.width * image.height < _WORTH_HALVING:
            return None
        width, height = image.size
        image.draft("L", (width // 2, height // 2))
        half = ImageOps.exif_transpose(image)
    return np.asarray(half), (width, height) if (half.width > half.height) == (width > height) else (height, width)


def _reduction(image: Image.Image) -> int:
    return math.ceil(max((image.width * image.height / KEPT_PIXELS) ** 0.5, max(image.size) / KEPT_SIDE))


def _reduced_picture(image: Image.Image) -> Image.Image:
    """8-bit grey or RGB. A band at a time, so that there is never a second full-size copy."""
    factor = _reduction(image)
    rows = max(int(_BAND_PIXELS / image.width / factor), 1) * factor
    bands = (image.crop((0, top, image.width, min(top + rows, image.height))) for top in range(0, image.height, rows))
    ready = factor == 1 and image.mode in ("L", "RGB") and not image.has_transparency_data
    pixels = np.asarray(image) if ready else np.concatenate([np.asarray(_plain(band).reduce(factor)) for band in bands])
    if pixels.dtype != np.uint8:
        # Converting would clip deep samples at 255, and scanners fill anything from 10 to 16 bits.
        pixels *= 255 / max(float(np.nanmax(pixels)), 1e-6)
        pixels = np.nan_to_num(pixels, copy=False).clip(0, out=pixels).round(out=pixels).astype(np.uint8)
        if isinstance(image, TiffImageFile) and image.tag_v2.get(ExifTags.Base.PhotometricInterpretation) == 0:
            pixels = 255 - pixels  # Zero is white, which Pillow heeds only up to 8 bits.
    if pixels.ndim == 3 and (pixels[::7, ::7] == pixels[::7, ::7, :1]).all():
        pixels = pixels[..., 0].copy()
    bilevel = image.mode == "1" or (pixels.ndim == 2 and np.isin(pixels[::7, ::7], (0, 255)).all())
    return Image.fromarray(255 - pixels if bilevel and _is_negative(pixels) else pixels)


def _is_negative(pixels: Pixels) -> bool:
    """Judged in the middle, since a copier leaves black around a small sheet."""
    height, width = pixels.shape
    return bool(pixels[height // 4 : height - height // 4, width // 4 : width - width // 4].mean() < 64)


def _plain(band: Image.Image) -> Image.Image:
    if band.mode.startswith("I") or band.mode == "F":
        return Image.fromarray(np.asarray(band, np.float32))
    if band.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", band.size, "white"), band.convert("RGBA")).convert("RGB")
    return band.getchannel("L") if band.mode == "LAB" else band.convert("L" if band.mode in ("1", "L") else "RGB")


@cache
def _set_up_pillow() -> None:
    pi_heif.register_heif_opener(thumbnails=False)
    Image.MAX_IMAGE_PIXELS = MOST_MEGAPIXELS * 1_000_000
    warnings.filterwarnings("ignore", module=r"PIL\.")


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    _set_up_pillow()
    try:
        # Given a path, Pillow maps the file into memory, and scrambles some turned TIFFs.
        with path.open("rb") as file, Image.open(file, formats=_FORMATS) as image:
            yield image
    except UnidentifiedImageError as error:
        raise FileError(path, "this is not a scan in a format that htrdesk reads, or it is damaged") from error
    except Image.DecompressionBombError as error:
        raise too_large(path) from error
    except _DAMAGE as error:
        raise FileError(path, "the image is damaged or cut short") from error
