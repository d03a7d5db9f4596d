"""What a user can choose about an export."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ExportOptions:
    accepted_only: bool = False
    flow: bool = False
    """Text and Word: join the lines into paragraphs."""
    highlight: bool = False
    """Word: highlight the words that need checking."""
    with_scans: bool = False
    """Word: put each scan beside its text."""
