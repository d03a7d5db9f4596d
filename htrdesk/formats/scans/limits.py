"""How large a scan may be, and how much of it is kept."""

from pathlib import Path

from htrdesk.document.errors import FileError

MOST_MEGAPIXELS = 250
KEPT_PIXELS = 20e6
"""A larger scan is reduced as it is loaded. A3 at 300 dpi is within this."""
KEPT_SIDE = 16_000


def too_large(path: Path, megapixels: int = MOST_MEGAPIXELS) -> FileError:
    """In another program's process, Pillow's own limit may be the lower."""
    return FileError(path, "the image is larger than {} megapixels", min(megapixels, MOST_MEGAPIXELS))


def check_size(path: Path, width: int, height: int) -> None:
    if width * height > MOST_MEGAPIXELS * 1e6:
        raise too_large(path)
