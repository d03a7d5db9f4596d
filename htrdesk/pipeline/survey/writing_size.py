"""Measure the size of given lines' writing by reading a few lines and counting their characters."""

import statistics
from collections.abc import Sequence
from itertools import chain

from htrdesk.document.geometry import length
from htrdesk.document.page import Line
from htrdesk.document.reading import Guess
from htrdesk.pipeline.survey.page_encoder import PageEncoder
from htrdesk.recognition.legibility import legibility

_PROBE_LINES, _FIRST_PROBES = 5, 3
_FAINT = 0.5  # As a share of the darkness of the boldest lines.


def measure_writing(encoder: PageEncoder, lines: Sequence[Line], pitch: float) -> float:
    """Pixels a character in the boldest long lines."""
    longest = sorted(lines, key=lambda line: -length(line.baseline))[: 3 * _PROBE_LINES]
    # Show-through makes long lines too, and reads as far fewer characters than it has room for.
    darkness = [encoder.sheet.darkness_along(line.baseline, pitch) for line in longest]
    usual = max(sorted(darkness)[-3:][:1], default=0)
    probes = [line for line, own in zip(longest, darkness, strict=True) if own >= _FAINT * usual][:_PROBE_LINES]
    legible, before = 0.0, pitch
    for _ in range(4):
        readings = _read_enough(encoder, probes, pitch)
        pitches = [
            length(line.baseline) / len(read) for line, read in zip(probes, readings, strict=False) if len(read) > 2
        ]
        if not pitches:
            break
        if (now := legibility(list(chain(*readings)))) < legible - encoder.limits.margin:
            return before  # Misreading drops characters, and would lead to ever larger sizes.
        legible, before = now, pitch
        pitch = min(max(statistics.median_low(pitches), pitch / 2.5, 2.0), pitch * 2.5)
        # A line that reads clearly has been counted rightly, even some way from its own size.
        if max(pitch / before, before / pitch) < (1.5 if legible > encoder.limits.clear else 1.13):
            break
    return pitch


def _read_enough(encoder: PageEncoder, probes: Sequence[Line], pitch: float) -> list[list[Guess]]:
    """The first few probes, and the rest unless those read clearly."""
    readings: list[list[Guess]] = []
    for some in (probes[:_FIRST_PROBES], probes[_FIRST_PROBES:]):
        if legibility(list(chain(*readings))) <= encoder.limits.clear:
            readings += [each.encoded.guesses for each in encoder.encode(some, [pitch] * len(some))]
    return readings
