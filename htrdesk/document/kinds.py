"""The kinds of line, region and column that htrdesk tells apart. Imported files may name any others."""

PRINT, TYPESCRIPT = "printed", "typewritten"
"""How a line was made, in PAGE's words. Handwriting has no name."""

MARGIN, INTERLINEAR, HEADING, PAGE_NUMBER, STAMP = "marginalia", "interlinear", "heading", "page-number", "stamp"

MARKING, WRITTEN_NAME = "marking", "name"
"""A teacher's line on a pupil's page; the line with the pupil's name."""
TICK, LETTERS = "tick", "letters:"
"""What a box of a worksheet may hold, besides what a column may. The letters follow the colon."""
FIGURES, DATES, NAMES = "figures", "dates", "names"
"""The kinds of cell that guide reading."""

_ZONES = {"numberingzone": PAGE_NUMBER, "stampzone": STAMP, "print": PRINT}


def is_furniture(*kinds: str) -> bool:
    """Whether one of them is a page number, a stamp or print: what a sheet bears beside its writer's text."""
    known = (_ZONES.get(name := kind.lower().partition(":")[0], name) for kind in kinds)
    return any(kind in (PAGE_NUMBER, STAMP, PRINT) for kind in known)
