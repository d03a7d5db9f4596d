"""Choices about reading and exporting, apart from the heavy code that acts on them."""

from dataclasses import dataclass
from enum import StrEnum

AUTOMATIC = "auto"
NO_LANGUAGE = "none"
LANGUAGE_STATE = "language"
"""The name under which a project remembers its choice of language."""
MODEL_STATE = "model"
"""The same for a model of its own, by its name in the user's library."""
CARE_STATE = "care"
"""And for the place of its slider, as an index into LEAST_RISKS."""
KIND_STATE = "kind"
LEAST_RISKS = (0.55, 0.36, 0.23, 0.14, 0.09, 0.05, 0.03)
"""Chances of error from which a word needs checking."""
USUAL_CARE = 3
MOST_TUNING_LINES = 400
"""For the quick tuning. Learning a volume, which follows it, takes them all."""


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
    transcript: str = ""
    """A text without coordinates, to be placed on the lines."""
    self_learning: bool = True
    learning_minutes: float | None = None
    """Both for pages that are known to be in one hand."""


class ProjectKind(StrEnum):
    CLASS = "class"
    COLLECTION = "collection"


GUIDELINES_STATE, HANDOUT_STATE = "guidelines", "handout"


class FilePer(StrEnum):
    DOCUMENT = "document"
    WRITER = "writer"
    PAGE = "page"
    PROJECT = "project"
