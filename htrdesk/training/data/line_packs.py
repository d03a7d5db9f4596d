"""Ground truth as cut lines, in a few small files. They load in seconds, and travel to a machine with a GPU."""

import json
import zipfile
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import count
from pathlib import Path

import cv2
import numpy as np

from htrdesk.document.errors import FileError
from htrdesk.imaging.augment import SPARE_ROWS
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.system.atomic_write import write_atomically
from htrdesk.training.data.corpus import Sample

SUFFIX = ".htrlines"
_PIECE_BYTES = 30e6
_QUALITY = 75
_INDEX = "lines.json"


def write_packs(samples: Iterable[tuple[str, Sample]], output: Path) -> None:
    """Each sample comes with its folder. Earlier packs in `output` are replaced."""
    for old in packs_in(output):
        old.unlink()
    waiting = iter(samples)
    for number in count(1):
        buffer, index = BytesIO(), list[dict[str, object]]()
        with zipfile.ZipFile(buffer, "w") as pack:
            for folder, sample in waiting:
                picture = cv2.imencode(".webp", sample.image, [cv2.IMWRITE_WEBP_QUALITY, _QUALITY])[1]
                pack.writestr(f"{len(index)}.webp", picture.tobytes())
                index.append({"folder": folder, "text": sample.text, "struck": sample.struck})
                if buffer.tell() > _PIECE_BYTES:
                    break
            pack.writestr(_INDEX, json.dumps(index), zipfile.ZIP_DEFLATED)
        if not index:
            return
        write_atomically(output / f"lines-{number:02}{SUFFIX}", buffer.getvalue())


def packs_in(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"*{SUFFIX}"))


def read_pack(path: Path, geometry: LineGeometry) -> Iterator[tuple[str, Sample]]:
    try:
        with zipfile.ZipFile(path) as pack:
            for number, line in enumerate(json.loads(pack.read(_INDEX))):
                image = cv2.imdecode(np.frombuffer(pack.read(f"{number}.webp"), np.uint8), cv2.IMREAD_GRAYSCALE)
                if image is None or len(image) != geometry.height + 2 * SPARE_ROWS:
                    raise ValueError(number)
                yield line["folder"], Sample(np.asarray(image), line["text"], tuple(map(tuple, line["struck"])))
    except (OSError, zipfile.BadZipFile, ValueError, LookupError) as error:
        raise FileError(
            path, "these packed lines are damaged, or were cut for other models; pack them again"
        ) from error
