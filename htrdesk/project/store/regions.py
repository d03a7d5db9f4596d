"""Regions with an outline of their own. Any other is just the name that some lines share."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from htrdesk.document.page import Carried, Line
from htrdesk.document.region import Cell, Region
from htrdesk.project.store.database import Database


def page_regions(database: Database, page: int) -> dict[int, Region]:
    rows = database.query("SELECT * FROM regions WHERE page_id = ? AND NOT removed ORDER BY position", page)
    touched = (
        {
            row[0]
            for row in database.query("SELECT region FROM lines WHERE page_id = ? AND pinned AND NOT removed", page)
        }
        if rows
        else set()
    )
    touched = {row["parent"] or row["name"] for row in rows if row["name"] in touched}
    return {
        row["id"]: Region(
            row["name"],
            tuple(map(tuple, json.loads(row["outline"]))),
            row["content"],
            row["kind"],
            row["parent"],
            row["cell"] and Cell(**json.loads(row["cell"])),
            bool(row["found"]) and (row["parent"] or row["name"]) not in touched,
        )
        for row in rows
    }


def region_columns(region: Region) -> dict[str, Any]:
    columns: dict[str, Any] = {
        "name": region.id,
        "content": region.content,
        "kind": region.kind,
        "parent": region.parent,
    }
    columns |= {"found": int(region.found)}
    return columns | {"outline": json.dumps(region.outline), "cell": region.cell and json.dumps(vars(region.cell))}


def pack_unread(lines: Iterable[Line]) -> str:
    return json.dumps([(line.baseline, line.outline) for line in lines])


def unpack_unread(text: str) -> tuple[Line, ...]:
    return tuple(Line("", tuple(map(tuple, base)), tuple(map(tuple, outline))) for base, outline in json.loads(text))


def pack_carried(carried: Carried | None) -> str | None:
    return json.dumps(asdict(carried), ensure_ascii=False) if carried else None


def unpack_carried(text: str | None) -> Carried | None:
    if text is None:
        return None
    fields = json.loads(text)
    return Carried(**fields | {"scale": tuple(fields["scale"])})
