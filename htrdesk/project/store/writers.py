"""Writers and the examples that teach their hands."""

import json
from collections import Counter, defaultdict

from htrdesk.document.overview import ExampleEntry, Writer
from htrdesk.document.spans import spans_from_json
from htrdesk.document.teaching import text_on_the_ink
from htrdesk.document.text import clean
from htrdesk.project.store.database import Database

TEACHING = """FROM lines JOIN pages ON pages.id = page_id
    WHERE accepted AND teaches AND NOT obscured AND NOT lines.removed AND transcript != ''
    AND (NOT pages.removed OR outlives_page)"""
LEARNS = "coalesce(learns, named)"
HAND = "coalesce(lines.writer_id, pages.writer_id)"


def example_counts(database: Database) -> Counter[int]:
    typed = database.query(f"SELECT {HAND}, count(*) {TEACHING} GROUP BY 1")
    imported = database.query("SELECT writer_id, count(*) FROM samples WHERE NOT removed GROUP BY 1")
    return Counter({row[0]: row[1] for row in typed}) + Counter({row[0]: row[1] for row in imported})


def example_numbers(database: Database) -> defaultdict[int, set[int]]:
    """By writer: the ids of their lines that teach, and of their imported samples, negated."""
    numbers = defaultdict(set)
    for writer, number in database.query(
        f"SELECT {HAND}, lines.id {TEACHING} UNION ALL SELECT writer_id, -id FROM samples WHERE NOT removed"
    ):
        numbers[writer].add(number)
    return numbers


def writers_who_tune(database: Database) -> list[int]:
    return [row[0] for row in database.query("SELECT id FROM writers WHERE tunes")]


def writers(database: Database) -> list[Writer]:
    pages = Counter(
        {row[0]: row[1] for row in database.query("SELECT writer_id, count(*) FROM pages WHERE NOT removed GROUP BY 1")}
    )
    examples = example_counts(database)
    return [
        Writer(
            row["id"],
            row["name"],
            bool(row["named"]),
            pages[row["id"]],
            examples[row["id"]],
            bool(row["tunes"]),
            row["tuned_on"] or 0,
            bool(row["learning"]),
            row["learnt_from"] or 0,
        )
        for row in database.query(
            f"""SELECT writers.*, json_array_length(tunings.lines) AS tuned_on, {LEARNS} AS learning,
                json_array_length(pages) AS learnt_from
            FROM writers LEFT JOIN tunings ON tunings.writer_id = writers.id AND length(tunings.weights)
            LEFT JOIN learnings ON learnings.writer_id = tunings.writer_id AND from_learning"""
        )
        if (row["named"] and not row["removed"]) or pages[row["id"]] or examples[row["id"]]
    ]


def writers_named(database: Database, name: str) -> list[int]:
    rows = database.query("SELECT id, name FROM writers WHERE named AND NOT removed ORDER BY id")
    return [row["id"] for row in rows if row["name"].casefold().split() == clean(name).casefold().split()]


def examples(database: Database, writer: int) -> list[ExampleEntry]:
    imported = database.query("SELECT id, NULL, text FROM samples WHERE writer_id = ? AND NOT removed", writer)
    # Without the plus, SQLite gets this order by going through every line, not just the accepted ones.
    typed = database.query(
        f"SELECT lines.id, page_id, transcript, baseline, spans {TEACHING} AND {HAND} = ? ORDER BY +lines.id", writer
    )
    return [ExampleEntry(*row) for row in imported] + [
        ExampleEntry(
            line, page, text if spans == "[]" else text_on_the_ink(text, spans_from_json(json.loads(spans))), baseline
        )
        for line, page, text, baseline, spans in typed
    ]
