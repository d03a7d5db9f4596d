"""Each page's counts and text in one row, so that a large project opens and is searched without reading its lines.

Triggers drop a page's row whenever one of its lines changes.
"""

import json
from collections.abc import Collection
from typing import Any

from htrdesk.project.store.database import Database

_OURS = "(transcript IS NULL AND imported_text IS NULL)"
_LINES = "FROM lines LEFT JOIN readings {} ON line_id = lines.id WHERE page_id = pages.id AND NOT lines.removed"
_COUNTS = f"""(SELECT json_array(total({_OURS} AND line_id IS NULL), total(transcript NOTNULL AND NOT typed_elsewhere),
    count(*), total(accepted), count(transcript), total(iif({_OURS}, readings.words_to_check, lines.words_to_check)),
    total(iif({_OURS}, length(readings.text), 0)), total(iif({_OURS}, doubtful_characters, 0))) {_LINES.format("")})"""
_TEXT = f"""(SELECT json_group_array(json_array(id, text)) FROM (
    SELECT lines.id, coalesce(transcript, imported_text, readings.text, '') AS text
    {_LINES.format("INDEXED BY reading_texts")} ORDER BY lines.position, lines.id))"""
COUNTS_OF_PAGE = f"coalesce((SELECT counts FROM page_counts WHERE page_id = pages.id), {_COUNTS})"
"""As JSON: the lines that wait to be read, those typed here, and then the counts of a PageSummary."""


def fill_digests(database: Database) -> None:
    for table, value in (("page_counts", _COUNTS), ("page_texts", _TEXT)):
        database.query(
            f"INSERT INTO {table} SELECT id, {value} FROM pages WHERE id NOT IN (SELECT page_id FROM {table})"
        )


def page_texts(database: Database, pages: Collection[int] | None = None) -> list[tuple[int, str]]:
    """Each page with its lines, for `lines_in`, in reading order."""
    rows = database.query(
        f"""SELECT id, coalesce((SELECT text FROM page_texts WHERE page_id = pages.id), {_TEXT})
        FROM pages WHERE NOT removed ORDER BY position, id"""
    )
    return [(page, text) for page, text in rows if pages is None or page in pages]


def lines_in(packed: str) -> Any:
    """Each one's id and present text."""
    return json.loads(packed)
