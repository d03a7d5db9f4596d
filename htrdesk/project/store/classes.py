"""Classes, their pupils and their assignments."""

import json

from htrdesk.document.school import AnswerBox, Assignment, Pupil
from htrdesk.project.store.database import Database


def classes(database: Database) -> dict[int, str]:
    return dict(map(tuple, database.query("SELECT id, name FROM classes WHERE NOT removed ORDER BY name, id")))


def pupils(database: Database, of_class: int | None = None, with_leavers: bool = False) -> list[Pupil]:
    rows = database.query(
        """SELECT pupils.id, writer_id, writers.name, school_number, pupils.removed FROM pupils
        JOIN writers ON writers.id = writer_id JOIN classes ON classes.id = class_id
        WHERE coalesce(?, class_id) = class_id AND (? OR NOT pupils.removed)
        AND NOT (writers.removed OR classes.removed)
        ORDER BY pupils.id""",
        *(of_class, with_leavers),
    )
    return [Pupil(row, writer, name, number, bool(left)) for row, writer, name, number, left in rows]


def assignments(database: Database) -> list[Assignment]:
    """Those that still have a page, from the earliest."""
    rows = database.query(
        """SELECT assignments.*, title, date FROM assignments JOIN documents ON documents.id = document_id
        WHERE NOT assignments.removed AND document_id IN (SELECT document_id FROM pages WHERE NOT removed)
        ORDER BY date, assignments.id"""
    )
    return [
        Assignment(
            row["id"],
            row["document_id"],
            row["class_id"],
            row["title"],
            row["date"],
            row["worksheet_id"],
            bool(row["confirmed"]),
            tuple(map(AnswerBox.from_json, json.loads(row["boxes"]))),
        )
        for row in rows
    ]


def assignment_of(database: Database, document: int) -> Assignment | None:
    return next((each for each in assignments(database) if each.document == document), None)


def known_hands(database: Database, writer: int, model: str, other_than: list[int]) -> list[bytes]:
    """The latest prints of a writer's pages, removed ones too."""
    rows = database.query(
        """SELECT packed FROM (
            SELECT packed, pages.id FROM pages JOIN hand_prints ON page_id = pages.id
            WHERE writer_id = ?1 AND model = ?2 AND pages.id NOT IN (SELECT value FROM json_each(?3))
            UNION ALL SELECT packed, 0 FROM past_hand_prints WHERE writer_id = ?1 AND model = ?2
        ) WHERE length(packed) ORDER BY id DESC LIMIT 6""",
        *(writer, model, json.dumps(other_than)),
    )
    return [packed for (packed,) in rows]


def hand_of_page(database: Database, page: int) -> tuple[str, bytes]:
    """With the version of the models that took it."""
    rows = database.query("SELECT model, packed FROM hand_prints WHERE page_id = ?", page)
    return (rows[0][0], rows[0][1]) if rows else ("", b"")
