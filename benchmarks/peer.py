"""Make rapidocr or Tesseract answer like `htrdesk transcribe`, so that one script scores them and us alike.

    HTRDESK="python benchmarks/peer.py rapidocr" measure.py SPLIT pages COLLECTION
    HTRDESK="python benchmarks/peer.py tesseract" measure.py SPLIT pages COLLECTION -- --language fra

Neither is a dependency. Install `rapidocr onnxruntime` in a separate environment, and Tesseract with its languages.
"""

import argparse
import csv
import io
import json
import subprocess
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

Found = tuple[list[list[float]], str]
"""A baseline and its text."""
BASELINE_AT = 0.75  # Of the way down a line's box.


def rapidocr(language: str, upright: bool) -> Callable[[Path], Iterator[Found]]:
    from rapidocr import RapidOCR

    settings = {"Global.log_level": "error", "Global.use_cls": not upright}
    engine = RapidOCR(params=settings | {"EngineConfig.onnxruntime.intra_op_num_threads": 1})

    def read(scan: Path) -> Iterator[Found]:
        result = engine(str(scan))
        for box, text in zip(result.boxes if result.txts else (), result.txts or (), strict=True):
            yield (box[[0, 1]] * (1 - BASELINE_AT) + box[[3, 2]] * BASELINE_AT).tolist(), text

    return read


def tesseract(language: str, upright: bool) -> Callable[[Path], Iterator[Found]]:
    def read(scan: Path) -> Iterator[Found]:
        table = subprocess.run(["tesseract", scan, "-", "-l", language, "tsv"], check=True, capture_output=True).stdout
        rows = csv.DictReader(io.StringIO(table.decode()), delimiter="\t", quoting=csv.QUOTE_NONE)
        for _, group in groupby(rows, lambda row: (row["block_num"], row["par_num"], row["line_num"])):
            line, *words = group
            left, top, width, height = (int(line[name]) for name in ("left", "top", "width", "height"))
            if text := " ".join(word["text"] for word in words).strip():
                yield [[x, top + BASELINE_AT * height] for x in (left, left + width)], text

    return read


if __name__ == "__main__":
    peers = {"rapidocr": rapidocr, "tesseract": tesseract}
    parser = argparse.ArgumentParser()
    parser.add_argument("peer", choices=peers)
    parser.add_argument("command", choices=["transcribe"])
    parser.add_argument("scans", nargs="+", type=Path)
    parser.add_argument("--format", choices=["json"])
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--language", default="eng", help="for Tesseract")
    parser.add_argument("--upright", action="store_true", help="rapidocr does not check which way up a line is")
    arguments = parser.parse_args()
    read_scan = peers[arguments.peer](arguments.language, arguments.upright)
    arguments.output.mkdir(parents=True, exist_ok=True)
    for each in arguments.scans:
        lines = [{"baseline": baseline, "text": text} for baseline, text in read_scan(each)]
        (arguments.output / f"{each.stem}.json").write_text(json.dumps({"lines": lines}), "utf-8")
