"""How a page is to be read."""

from dataclasses import dataclass
from enum import StrEnum

AUTOMATIC = "auto"
NO_LANGUAGE = "none"


class ModelChoice(StrEnum):
    STANDARD = "standard"
    CONTEXT = "context"
    FUSED = "fused"


@dataclass(frozen=True)
class ReadingOptions:
    model: ModelChoice = ModelChoice.FUSED
    language: str = AUTOMATIC
