"""Choices about reading and exporting, apart from the heavy code that acts on them."""

from dataclasses import dataclass
from enum import StrEnum

AUTOMATIC = "auto"
NO_LANGUAGE = "none"
LANGUAGE_STATE = "language"
"""The name under which a project remembers its choice of language."""


class ModelChoice(StrEnum):
    STANDARD = "standard"
    CONTEXT = "context"
    FUSED = "fused"


@dataclass(frozen=True)
class ReadingOptions:
    model: ModelChoice = ModelChoice.FUSED
    language: str = AUTOMATIC


class FilePer(StrEnum):
    DOCUMENT = "document"
    WRITER = "writer"
    PAGE = "page"
    PROJECT = "project"
