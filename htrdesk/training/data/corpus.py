"""Ground truth from any folder of PAGE or ALTO files, or of line images with a .gt.txt beside them."""

import re
import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from htrdesk.document.errors import FileError
from htrdesk.document.geometry import length, scaled
from htrdesk.document.page import Grey, Line, Page
from htrdesk.document.region import Region
from htrdesk.document.text import model_spelling
from htrdesk.formats.layouts.layout_file import layout_loaders, layouts_among, repeated_layouts
from htrdesk.formats.scans import raster
from htrdesk.formats.scans.scan_file import read_scan
from htrdesk.imaging.augment import SPARE_ROWS
from htrdesk.imaging.grey import to_grey
from htrdesk.imaging.ink import darkness
from htrdesk.imaging.line_image import LineGeometry, cut_line, line_pitch
from htrdesk.models.alphabet import Alphabet
from htrdesk.models.ctc import frames_needed

EDITORIAL_MARKS = re.compile(r"[<>⟦⟧\[\]⋎]")
_STRUCK = re.compile(r"<>|>([^<>{}]{0,60})<|⟦([^⟦⟧]*)⟧")
# Transcribers differ over these, and a reader of today expects the plain forms.
_PLAIN_FORMS = str.maketrans({"ſ": "s", "β": "ß", "…": "...", "ӓ": "ä", "ӧ": "ö", "^": "", "‸": ""})
_LONGEST_LINE = 200


@dataclass(frozen=True, eq=False)
class Sample:
    image: Grey
    """A line image with SPARE_ROWS above and below."""
    text: str
    struck: tuple[tuple[int, int], ...] = ()
    """The spans of the text that are struck out. An empty one is a scribble that nobody could read."""

    def fits(self, alphabet: Alphabet, geometry: LineGeometry) -> bool:
        return alphabet.covers(self.text) and geometry.frames(self.image) >= frames_needed(self.text)


@dataclass(frozen=True, eq=False)
class TruePage:
    image: Grey
    lines: tuple[Line, ...]
    """In the image's pixels."""
    folder: str
    pitch: float
    """Pixels a character."""
    regions: tuple[Region, ...]
    """For their kinds: the outlines are not in the image's pixels."""


def plain_text(line: Line) -> str:
    """The line's text as the models learn it, or nothing if it holds an editor's marks."""
    text, struck = text_with_strike_outs(line)
    return "" if struck else text


def text_with_strike_outs(line: Line) -> tuple[str, tuple[tuple[int, int], ...]]:
    """The text, and the spans of it that `>word<` or `⟦word⟧` marks as struck. Nothing if it holds other marks."""
    marked = any(span.is_mark for span in line.spans)
    rest = model_spelling((line.transcript or "").translate(_PLAIN_FORMS)) if line.accepted and not marked else ""
    text, spans = "", []
    while match := _STRUCK.search(rest):
        text, words = text + rest[: match.start()], (match[1] or match[2] or "").strip()
        spans.append((len(text), len(text) + len(words)))
        text, rest = text + words, rest[match.end() :]
        rest = rest.lstrip() if text[-1:] in ("", " ") else rest
    text = (text + rest).rstrip()
    return ("", ()) if EDITORIAL_MARKS.search(text) else (text, tuple(spans))


def true_pages(
    corpus: Path, with_crops: bool = True, wanted: Callable[[str], bool] = lambda _: True
) -> Iterator[TruePage]:
    """Of the `wanted` sub-folders. A file that cannot be read is reported and left out."""
    files = sorted(
        [*corpus.rglob("*.[xX][mM][lL]"), *(corpus.rglob("*.gt.txt") if with_crops else ())],
        key=lambda file: (file.parent, file.name),
    )
    repeated, found = repeated_layouts(layouts_among(files)), False
    for file in tqdm(
        [file for file in files if file not in repeated], "Loading ground truth", unit="file", disable=None, leave=False
    ):
        if not wanted(folder := file.parent.relative_to(corpus).as_posix()):
            found = True
            continue
        try:
            pages = _read_crop(file) if file.suffix == ".txt" else [load() for load in layout_loaders(file)]
        except FileError as error:
            tqdm.write(f"Left out: {error}")
            continue
        for page in pages:
            if truth := true_page(page, folder):
                found = True
                yield truth
    if not found:
        raise FileError(
            corpus, "this folder holds no PAGE or ALTO file with transcribed lines, and no line image with a .gt.txt"
        )


def true_page(page: Page, folder: str) -> TruePage | None:
    """None for a page without a plainly transcribed line."""
    lines = tuple(line.moved(partial(scaled, factor=page.scale)) for line in page.lines or ())
    pitch = _page_pitch(lines)
    return TruePage(to_grey(page.picture()), lines, folder, pitch, page.regions) if pitch else None


def read_transcribed_image(file: Path) -> tuple[Page, str]:
    """The image beside a NAME.gt.txt, and the text."""
    try:
        text = file.read_text("utf-8-sig").strip()
    except (OSError, UnicodeDecodeError) as error:
        raise FileError(file, "this is not readable UTF-8 text") from error
    names = (file.with_name(file.name.removesuffix(".gt.txt") + suffix) for suffix in raster.SUFFIXES)
    scan = next((name for name in names if name.is_file()), None)
    if scan is None:
        raise FileError(file, "its image is not beside it")
    return read_scan(scan), text


def is_one_line(page: Page, text: str) -> bool:
    left, top, right, bottom = page.box
    return "\n" not in text and len(text) <= _LONGEST_LINE and bottom - top <= right - left


def cut_samples(truth: TruePage, geometry: LineGeometry) -> list[Sample]:
    samples = []
    for line in truth.lines:
        text, struck = text_with_strike_outs(line)
        if text:
            scribbled = any(start == end for start, end in struck)
            pitch = line_pitch(line.baseline, 0 if scribbled else len(text), truth.pitch)
            samples.append(Sample(cut_line(truth.image, line.baseline, pitch, geometry, SPARE_ROWS), text, struck))
    return samples


def _page_pitch(lines: Sequence[Line]) -> float | None:
    lines = sorted((line for line in lines if plain_text(line)), key=lambda line: -length(line.baseline))
    pitches = [length(line.baseline) / len(plain_text(line)) for line in lines[:9]]
    return statistics.median(pitches) if pitches else None


def _read_crop(file: Path) -> list[Page]:
    """Nothing for a text of several lines: it transcribes a page, and does not say where the lines are."""
    page, text = read_transcribed_image(file)
    if not is_one_line(page, text):
        return []
    dark = darkness(to_grey(page.picture()), 15)
    ink = dark > 0.4 * dark.max()
    if not ink.any():
        return []
    rows, columns = np.nonzero(ink)
    row = float(np.percentile(rows, 88))
    baseline = scaled(((float(columns.min()), row), (float(columns.max()), row)), 1 / page.scale)
    return [replace(page, lines=(Line("line", baseline, baseline, text, accepted=True),))]
