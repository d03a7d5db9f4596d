"""Turn handwriting into text, offline. docs/reference.md shows how.

Importing this is quick, needs no Qt, and changes nothing in the process: the names below load when first used.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from htrdesk.api import OpenProject, export, open_project, read, transcribe, type_lines
    from htrdesk.document.errors import HtrdeskError
    from htrdesk.document.page import Line, Page
    from htrdesk.document.region import Region

__all__ = [
    "HtrdeskError",
    "Line",
    "OpenProject",
    "Page",
    "Region",
    "export",
    "open_project",
    "read",
    "transcribe",
    "type_lines",
]
_RECORDS = {"HtrdeskError": "htrdesk.document.errors", "Region": "htrdesk.document.region"}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'htrdesk' has no attribute {name!r}")
    return getattr(importlib.import_module(_RECORDS.get(name, "htrdesk.api")), name)


def __dir__() -> list[str]:
    return __all__
