"""The order in which files become pages."""

from collections.abc import Iterable
from pathlib import Path

from natsort import natsorted, ns


def in_natural_order(paths: Iterable[Path]) -> list[Path]:
    """2 before 10, whatever the case."""
    return natsorted(paths, alg=ns.PATH | ns.IGNORECASE)
