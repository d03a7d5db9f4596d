"""Settings of the whole process. They are for htrdesk's own programs to make, never for the library."""

import gc
import logging
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from htrdesk.system.native_libraries import keep_freed_memory

if TYPE_CHECKING:
    from htrdesk.pipeline.engine import Engine


def take_over_process() -> None:
    from PIL import Image

    from htrdesk.formats.scans.limits import MOST_MEGAPIXELS

    keep_freed_memory()
    Image.MAX_IMAGE_PIXELS = MOST_MEGAPIXELS * 1_000_000
    warnings.filterwarnings("ignore", module=r"PIL\.")
    logging.getLogger("pypdf").setLevel(logging.ERROR)


def load_engine(folder: Path | None = None, threads: int | None = None) -> "Engine":
    """Importing torch takes seconds, so it waits until here."""
    import cv2
    import torch

    from htrdesk.pipeline.engine import Engine

    take_over_process()
    if threads:
        torch.set_num_threads(threads)
        cv2.setNumThreads(threads)
    engine = Engine(folder)
    gc.freeze()  # Otherwise each full collection walks all of torch's objects, and stalls the window.
    return engine
