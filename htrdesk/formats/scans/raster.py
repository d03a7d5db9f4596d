"""Scans in the formats that Pillow decodes."""

import math
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from PIL.TiffImagePlugin import TiffImageFile

from htrdesk.document.errors import FileError
from htrdesk.document.geometry import Size
from htrdesk.document.page import Pixels, stretch_for
from htrdesk.formats.scans.limits import KEPT_PIXELS, KEPT_SIDE, check_size, too_large

SUFFIXES = (
    *(".jpg", ".jpeg", ".jfif", ".jpe", ".png", ".tif", ".tiff", ".webp", ".bmp", ".gif", ".avif"),
    *(".jp2", ".j2k", ".jpf", ".jpx", ".heic", ".heif", ".hif"),
)
_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF", "AVIF", "JPEG2000")
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, TypeError, KeyError, RuntimeError, struct.error)
_MOST_DAMAGED_IN_A_ROW = 3
_REDUCED_COPY = (1, 3)  # Values of a TIFF frame's subfile type.
_BAND_PIXELS = 5e5
_WORTH_HALVING = 5e6  # Pixels.
_SCREEN_DPI, _LONGEST_AT_SCREEN_DPI, _PAPER_INCHES = 97, 17, (1, 60)
_MOST_STRETCH = 4.5


class Decoded(NamedTuple):
    """As the orientation tag says to show it."""

    pixels: Pixels
    """Perhaps reduced."""
    size: Size
    dpi: tuple[float, float] | None


def page_frames(path: Path, file: IO[bytes]) -> list[int]:
    """The frames that are pages. One that cannot be read is among them, so that it fails alone when its turn comes."""
    with _opened(path, file) as image:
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


def read_frame(path: Path, file: IO[bytes], frame: int) -> Decoded:
    with _opened(path, file) as image:
        image.seek(frame)
        check_size(path, *image.size)
        (width, height), dpi = image.size, _resolution(image)
        if (factor := _reduction(image)) > 1:
            image.draft(None, (image.width // factor, image.height // factor))
        image.load()
        pixels = _reduced_pixels(image)
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    if orientation != 1:
        picture = Image.fromarray(pixels)
        picture.getexif()[ExifTags.Base.Orientation] = orientation
        ImageOps.exif_transpose(picture, in_place=True)
        pixels = np.asarray(picture)
    if (pixels.shape[1] > pixels.shape[0]) != (width > height):
        width, height, dpi = height, width, dpi and (dpi[1], dpi[0])
    across, down = stretch_for(dpi)
    if across != down:
        picture = Image.fromarray(pixels)
        shrink = min((KEPT_PIXELS / (picture.width * across * picture.height * down)) ** 0.5, 1)
        size = round(picture.width * across * shrink), round(picture.height * down * shrink)
        two_tone = picture.getcolors(2) is not None  # It stays so, which keeps a PDF export small.
        pixels = np.asarray(picture.resize(size, Image.Resampling.NEAREST if two_tone else Image.Resampling.BICUBIC))
    return Decoded(pixels, (round(width * across), round(height * down)), dpi)


def read_half_grey(path: Path, file: IO[bytes]) -> Decoded | None:
    """A large JPEG at half its size, for a fraction of the work. None for any other scan."""
    with _opened(path, file) as image:
        plain = image.format in ("JPEG", "MPO") and image.mode == "RGB" and _reduction(image) == 1
        if not plain or image.width * image.height < _WORTH_HALVING or max(stretch_for(dpi := _resolution(image))) > 1:
            return None
        width, height = image.size
        image.draft("L", (width // 2, height // 2))
        half = ImageOps.exif_transpose(image)
    upright = (half.width > half.height) == (width > height)
    return Decoded(np.asarray(half), (width, height) if upright else (height, width), dpi)


def _resolution(image: Image.Image) -> tuple[float, float] | None:
    """Files that were saved without one claim 1, 72 or 96 dpi, so it must give a sheet of paper to be believed."""
    across, down = (round(float(each), 1) if 30 < each < 1e5 else 0 for each in image.info.get("dpi", (0, 0)))
    if not across or not down or max(across / down, down / across) > _MOST_STRETCH:
        return None
    inches = max(image.width / across, image.height / down)
    longest = _PAPER_INCHES[1] if max(across, down) > _SCREEN_DPI else _LONGEST_AT_SCREEN_DPI
    if not _PAPER_INCHES[0] <= inches <= longest:
        return None
    return (across, down) if abs(across / down - 1) > 0.02 else (across, across)


def _reduction(image: Image.Image) -> int:
    return math.ceil(max((image.width * image.height / KEPT_PIXELS) ** 0.5, max(image.size) / KEPT_SIDE))


def _reduced_pixels(image: Image.Image) -> Pixels:
    """8-bit grey or RGB. A band at a time, since Pillow holds up every other thread while it copies."""
    factor = _reduction(image)
    rows = max(int(_BAND_PIXELS / image.width / factor), 1) * factor
    bands = (image.crop((0, top, image.width, min(top + rows, image.height))) for top in range(0, image.height, rows))
    ready = factor == 1 and image.mode in ("L", "RGB") and not image.has_transparency_data
    pixels = np.concatenate([np.asarray(band if ready else _plain(band).reduce(factor)) for band in bands])
    if pixels.dtype != np.uint8:
        # Converting would clip deep samples at 255, and scanners fill anything from 10 to 16 bits.
        pixels *= 255 / max(float(np.nanmax(pixels)), 1e-6)
        pixels = np.nan_to_num(pixels, copy=False).clip(0, out=pixels).round(out=pixels).astype(np.uint8)
        if isinstance(image, TiffImageFile) and image.tag_v2.get(ExifTags.Base.PhotometricInterpretation) == 0:
            pixels = 255 - pixels  # Zero is white, which Pillow heeds only up to 8 bits.
    if pixels.ndim == 3 and (pixels[::7, ::7] == pixels[::7, ::7, :1]).all():
        pixels = pixels[..., 0].copy()
    bilevel = image.mode == "1" or (pixels.ndim == 2 and np.isin(pixels[::7, ::7], (0, 255)).all())
    return 255 - pixels if bilevel and _is_negative(pixels) else pixels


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


@contextmanager
def _opened(path: Path, file: IO[bytes]) -> Iterator[Image.Image]:
    """Closes the file. `path` only names it in messages."""
    try:
        # Given a path, Pillow maps the file into memory, and scrambles some turned TIFFs.
        with file, Image.open(file, formats=_FORMATS) as image:
            yield image
    except UnidentifiedImageError as error:
        raise FileError(path, "this is not a scan in a format that htrdesk reads, or it is damaged") from error
    except Image.DecompressionBombError as error:
        raise too_large(path, 2 * (Image.MAX_IMAGE_PIXELS or 0) // 1_000_000) from error
    except _DAMAGE as error:
        raise FileError(path, "the image is damaged or cut short") from error
