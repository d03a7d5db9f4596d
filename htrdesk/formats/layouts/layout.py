"""What PAGE and ALTO files have in common."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from htrdesk.document.geometry import Polyline, Size, baseline_in, bounds, length, outline_around
from htrdesk.document.page import Carried, Line, PageStatus
from htrdesk.document.reading import Reading
from htrdesk.document.region import Region
from htrdesk.document.text import clean

_LONGEST_TEXT = 2000


class UnplacedLineError(ValueError):
    """Takes the id of a line that has text and no coordinates."""


@dataclass(frozen=True)
class Layout:
    scan_name: str
    size: Size | None
    """The width and height that the file declares for its page."""
    lines: tuple[Line, ...]
    regions: tuple[Region, ...]
    carried: Carried
    note: str | None
    status: PageStatus | None = None
    """Where another program has given one."""
    label: str = ""
    in_pixels: bool = True


def parse_points(text: str | None) -> Polyline:
    """Reads both `1,2 3,4` and `1 2 3 4`. Raises ValueError on anything else."""
    numbers = [float(number) for number in (text or "").replace(",", " ").split()]
    if not all(math.isfinite(number) and abs(number) < 1e6 for number in numbers):
        raise ValueError(text)
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def parse_size(width: str | None, height: str | None) -> Size | None:
    (size,) = parse_points(f"{width or 0} {height or 0}")
    return size if min(size) > 0 else None


def parse_confidence(text: str | None) -> float | None:
    """Some programs give a percentage."""
    try:
        number = float((text or "").replace(",", "."))
    except ValueError:
        return None
    return number / (100 if number > 1 else 1) if 0 <= number <= 100 else None


def machine_reading(text: str, of_line: float | None, of_words: Sequence[tuple[str, float | None]]) -> Reading | None:
    """Text with a confidence is a machine's. None if there is no confidence."""
    known = [sure for _, sure in of_words if sure is not None]
    if not (text := clean(text)) or (of_line is None and not known):
        return None
    confidences, start = [fmean(known) if of_line is None else of_line] * len(text), 0
    for word, sure in of_words:
        if sure is not None and (at := text.find(word := clean(word), start)) >= 0:
            start = at + len(word)
            confidences[at:start] = [sure] * len(word)
    return Reading.of_another_program(text, confidences)


def complete_line(name: str, baseline: Polyline, outline: Polyline, text: str, machine: Reading | None) -> Line | None:
    """Files often give only one of a line's two shapes; the other is estimated. None for a line with nothing at all.

    `machine` is the text as a reading, where the file shows that no person has checked it.
    """
    if not (baseline or outline or text.strip()):
        return None
    if not (baseline or outline):
        raise UnplacedLineError(name)
    if len(text) > _LONGEST_TEXT:
        raise OverflowError(_LONGEST_TEXT)
    if not length(baseline):
        left, _, right, _ = box = bounds(outline or baseline)
        baseline = ((left, baseline[0][1]), (right, baseline[0][1])) if baseline else baseline_in(box)
    if len(outline) == 2:
        outline = (outline[0], (outline[1][0], outline[0][1]), outline[1], (outline[0][0], outline[1][1]))
    elif len(set(outline)) < 3:
        pitch = length(baseline) / (len(text) or 40)
        outline = outline_around(baseline, 1.8 * pitch, 0.7 * pitch)
    typed = bool(clean(text)) and not machine
    return Line(name, baseline, outline, clean(text) if typed else None, typed, reading=machine, typed_elsewhere=typed)
