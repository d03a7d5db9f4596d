"""What a user can choose about an export."""

import re
from dataclasses import dataclass

from htrdesk.document.errors import UsageError
from htrdesk.formats.exports.conventions import signs_of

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
    text: str = ""
    """A Version: diplomatic or reading. Without one, the text is as it was typed."""
    convention: str = ""
    """Text and spreadsheets: how marks are spelt out. Giving one shows them."""
    address: str = ""
    """HTML: where the edition will live, which its IIIF manifests need."""

    def __post_init__(self) -> None:
        signs_of(self.convention)
        if self.text not in ("", "diplomatic", "reading"):
            raise UsageError(f"There is no text {self.text!r}: choose diplomatic or reading.")
        if self.address and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", self.address):
            raise UsageError("The edition's address must be like https://example.org/letters, with no spaces.")

    @property
    def spells_marks_out(self) -> bool:
        return self.show_marks or bool(self.convention) or self.text == "diplomatic"
