"""Regions with an outline of their own. Any other is just the name that some lines share."""

import json
from dataclasses import asdict
from typing import Any

from htrdesk.document.page import Carried
from htrdesk.document.region import Cell, Region
from htrdesk.project.store.database import Database


def page_regions(database: Database, page: int) -> dict[int, Region]:
    rows = database.query("SELECT * FROM regions WHERE page_id = ? AND NOT removed ORDER BY position", page)
    return {
        row["id"]: Region(
            row["name"],
            tuple(map(tuple, json.loads(row["outline"]))),
            row["content"],
            row["kind"],
            row["parent"],
            row["cell"] and Cell(**json.loads(row["cell"])),
        )
        for row in rows
    }


def region_columns(region: Region) -> dict[str, Any]:
    columns = {"name": region.id, "content": region.content, "kind": region.kind, "parent": region.parent}
    return columns | {"outline": json.dumps(region.outline), "cell": region.cell and json.dumps(vars(region.cell))}


def pack_carried(carried: Carried | None) -> str | None:
    return json.dumps(asdict(carried), ensure_ascii=False) if carried else None


def unpack_carried(text: str | None) -> Carried | None:
    if text is None:
        return None
    fields = json.loads(text)
    return Carried(**fields | {"scale": tuple(fields["scale"])})
