"""A table's line chart, as SVG."""

from html import escape

import numpy as np

from htrdesk.evaluation.table import Plot, Table

_COLOURS = ("#1f63c4", "#d55e00", "#009e73", "#b0249b", "#626a75", "#a67c00")
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 440, 12, 212


def svg_chart(table: Table, plot: Plot) -> str:
    series = {
        name: [(float(row[plot.across] or 0), float(y)) for row in table.rows if (y := row[name]) is not None]
        for name in plot.series
    }
    points = [point for each in series.values() for point in each]
    across, up = (_ticks([0, *values]) for values in zip(*points, strict=True))

    def at(x: float, y: float) -> tuple[float, float]:
        left, top = np.interp(x, across[[0, -1]], (_LEFT, _RIGHT)), np.interp(y, up[[0, -1]], (_BOTTOM, _TOP))
        return round(float(left), 1), round(float(top), 1)

    def line(path: list[tuple[float, float]], colour: str, width: float = 1) -> str:
        places = " ".join("{},{}".format(*at(*point)) for point in path)
        return f'<polyline points="{places}" fill="none" stroke="{colour}" stroke-width="{width}"/>'

    parts = [
        line([(across[0], y), (across[-1], y)], "#8884") + _text(_LEFT - 8, at(0, y)[1] + 4, f"{y:g}", "end")
        for y in up
    ]
    parts += [_text(at(x, 0)[0], _BOTTOM + 18, f"{x:g}", "middle") for x in across]
    parts += [_text((_LEFT + _RIGHT) / 2, _BOTTOM + 36, plot.across, "middle")]
    parts += [line([(0, 0), (min(across[-1], up[-1]),) * 2], "#888")] if plot.diagonal else []
    for number, ((name, path), colour) in enumerate(zip(series.items(), _COLOURS, strict=False)):
        parts += [line(path, colour, 2), _text(_RIGHT + 16, _TOP + 10 + 19 * number, f"● {name}", "start", colour)]
        parts += ['<circle cx="{}" cy="{}" r="3" fill="{}"/>'.format(*at(*point), colour) for point in path]
    return f'<svg viewBox="0 0 620 256" role="img" aria-label="{escape(table.title)}">{"".join(parts)}</svg>'


def _text(x: float, y: float, text: str, anchor: str, colour: str = "currentColor") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}" font-size="12">{escape(text)}</text>'


def _ticks(values: list[float]) -> np.ndarray:
    """Round numbers that take in all the values."""
    low, high = min(values), max(*values, 1)
    step = next(
        each * 10.0**power for power in range(-1, 9) for each in (1, 2, 5) if 6 * each * 10.0**power >= high - low
    )
    return np.asarray(np.arange(np.floor(low / step), np.ceil(high / step) + 1) * step).round(6)
