"""Settings of the whole process. They are for htrdesk's own programs to make, never for the library."""

import gc
import logging
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from htrdesk.system.native_libraries import keep_freed_memory

if TYPE_CHECKING:
    from htrdesk.pipeline.engine import Engine

_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # At the usual 700, collecting is a quarter of the time that torch takes to load.


def take_over_process() -> None:
    from PIL import Image

    from htrdesk.formats.scans.limits import MOST_MEGAPIXELS

    keep_freed_memory()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    Image.MAX_IMAGE_PIXELS = MOST_MEGAPIXELS * 1_000_000
    warnings.filterwarnings("ignore", module=r"PIL\.")
    logging.getLogger("pypdf").setLevel(logging.ERROR)


def load_engine(folder: Path | None = None, threads: int | None = None) -> "Engine":
    """Importing torch takes seconds, so it waits until here."""
    take_over_process()
    import cv2
    import torch

    from htrdesk.pipeline.engine import Engine

    if threads:
        torch.set_num_threads(threads)
        cv2.setNumThreads(threads)
    engine = Engine(folder)
    gc.freeze()  # Otherwise each full collection walks all of torch's objects, and stalls the window.
    return engine
