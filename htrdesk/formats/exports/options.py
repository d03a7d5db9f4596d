"""What a user can choose about an export."""

from dataclasses import dataclass

SEPARATORS = ",;"


@dataclass(frozen=True)
class ExportOptions:
    accepted_only: bool = False
    no_print: bool = False
    """Leave out page numbers, stamps and print, as a document can ask for by itself."""
    flow: bool = False
    """Text and Word: join the lines into paragraphs."""
    highlight: bool = False
    """Word: highlight the words that need checking."""
    with_scans: bool = False
    """Word: put each scan beside its text."""
    show_marks: bool = False
    """Text, spreadsheets and PDF: keep struck-out text, and in all but PDF spell out every mark."""
    with_writers: bool = False
    """PAGE, ALTO and CSV: give the writers' names."""
    deleted_ink: bool = False
    """Leave the ink of deleted lines in the pictures."""
    separator: str = ","
    locale: str = ""
    """Such as `en_US`, for Word's paper size and spelling. Without one it is the system's."""
    marking_heading: str = ""
    """Word: head each page with this, and leave room to write between and beside the lines."""
