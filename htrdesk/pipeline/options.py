"""Choices about reading and exporting, apart from the heavy code that acts on them."""

from dataclasses import dataclass
from enum import StrEnum

AUTOMATIC = "auto"
NO_LANGUAGE = "none"
LANGUAGE_STATE = "language"
"""The name under which a project remembers its choice of language."""
CARE_STATE = "care"
"""The same for the place of its slider, as an index into LEAST_RISKS."""
LEAST_RISKS = (0.5, 0.3, 0.18, 0.09, 0.06, 0.04, 0.025)
"""Chances of error from which a character may be highlighted."""
USUAL_CARE = 3
MOST_TUNING_LINES = 400


class ModelChoice(StrEnum):
    STANDARD = "standard"
    CONTEXT = "context"
    FUSED = "fused"


@dataclass(frozen=True)
class ReadingOptions:
    model: ModelChoice = ModelChoice.FUSED
    language: str = AUTOMATIC
    personalise: bool = True
    least_risk: float = LEAST_RISKS[USUAL_CARE]
    read_again: bool = False
    """Replace other programs' readings too."""


class FilePer(StrEnum):
    DOCUMENT = "document"
    WRITER = "writer"
    PAGE = "page"
    PROJECT = "project"
