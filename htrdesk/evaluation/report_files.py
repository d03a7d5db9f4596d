"""A report's tables as one HTML page that needs no other file, as JSON and as CSV."""

import base64
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape

from htrdesk.document.text import clean
from htrdesk.evaluation.plots import svg_chart
from htrdesk.evaluation.table import Cell, Table
from htrdesk.formats.exports.csv_table import csv_file
from htrdesk.imaging.pictures import encode

_STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; max-width: 60em; margin: 2em auto; padding: 0 1em; color: #1b1f24 }
h2 { margin: 1.8em 0 0.2em } p { color: #4a515b; margin: 0.2em 0 0.8em } svg { width: 100%; max-width: 620px }
div { max-height: 34em; overflow: auto } table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 0.25em 0.9em; border-bottom: 1px solid #d3d7dd; text-align: right } .text { text-align: left }
th { position: sticky; top: 0; background: #f2f3f5 }
img { margin-right: 14px; vertical-align: middle; outline: 1px solid #9ba3ae }"""


def report_files(tables: Sequence[Table], about: dict[str, str]) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content."""
    tables = [
        replace(each, rows=[{key: _tidy(cell) for key, cell in row.items()} for row in each.rows]) for each in tables
    ]
    about = {key: clean(text) for key, text in about.items()}
    facts = escape(" · ".join(f"{key}: {text}" for key, text in about.items()))
    head = f'<!doctype html><html lang="en"><meta charset="utf-8"><title>htrdesk report</title><style>{_STYLE}</style>'
    yield (
        "report.html",
        "\n".join([head, f"<h1>How well it was read</h1><p>{facts}</p>", *map(_section, tables)]).encode(),
    )
    yield (
        "report.json",
        json.dumps(about | {each.name: each.rows for each in tables}, ensure_ascii=False, indent=1).encode(),
    )
    for table in tables:
        yield f"{table.name}.csv", csv_file([*map(list, table.rows[:1]), *(list(row.values()) for row in table.rows)])


def _tidy(cell: Cell) -> Cell:
    return round(cell, 2) if isinstance(cell, float) else clean(cell) if isinstance(cell, str) else cell


def _section(table: Table) -> str:
    heading = f"<h2>{escape(table.title)}</h2><p>{escape(table.explanation)}</p>"
    if not table.rows:
        return f"{heading}<p>There is nothing to show for this ground truth.</p>"
    rows = ["".join(_cell("th", name, cell) for name, cell in table.rows[0].items())]
    rows += ["".join(_cell("td", _shown(cell), cell) for cell in row.values()) for row in table.rows]
    for number, pictures in enumerate(table.ink, 1):
        images = (base64.b64encode(encode(picture, "PNG")).decode() for picture in pictures)
        rows[number] += '<td class="text">' + "".join(
            f'<img alt="" src="data:image/png;base64,{each}">' for each in images
        )
    chart = svg_chart(table, table.plot) if table.plot else ""
    return f"{heading}{chart}<div><table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table></div>"


def _shown(cell: Cell) -> str:
    return "" if cell is None else f"{cell:.2f}" if isinstance(cell, float) else str(cell)


def _cell(tag: str, text: str, like: Cell) -> str:
    kind = ' class="text"' if isinstance(like, str) else ""
    return f"<{tag}{kind}>{escape(text)}</{tag}>"
