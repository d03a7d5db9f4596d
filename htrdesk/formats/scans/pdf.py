"""Pages of a PDF, drawn one at a time."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pypdfium2
import pypdfium2.raw

from htrdesk.document.errors import FileError
from htrdesk.document.page import Pixels
from htrdesk.formats.scans.limits import check_size
from htrdesk.system.archives import open_file

_LOCK = threading.Lock()  # PDFium is not thread-safe, even across documents.
_DPI = 300
_LONG_SIDE = (2000, 5000)  # Page boxes are often sized in pixels rather than points, so they can be anything.


def count_pages(path: Path) -> int:
    with _opened(path) as document:
        return len(document)


def read_page(path: Path, index: int) -> tuple[Pixels, float]:
    """The picture, and its dots to the inch."""
    # The file is opened for each page, because PDFium keeps all that it has parsed until it is closed.
    with _opened(path, with_forms=True) as document, closing(document[index]) as page:
        for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            check_size(path, *image.get_px_size())
        side = max(*page.get_size(), 1)
        scale = float(np.clip(side * _DPI / 72, *_LONG_SIDE)) / side
        with closing(
            page.render(scale=scale, rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR)
        ) as bitmap:
            return np.array(bitmap.to_numpy()), 72 * scale


@contextmanager
def _opened(path: Path, with_forms: bool = False) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with open_file(path) as file, _LOCK, closing(pypdfium2.PdfDocument(file)) as document:
            if with_forms:
                document.init_forms()  # Tablets keep ink in form fields, which are not drawn otherwise.
            yield document
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
        raise FileError(path, "the PDF needs a password" if locked else "the PDF is damaged or cut short") from error
