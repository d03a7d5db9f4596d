"""How often training draws from each folder of ground truth, and from each language."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.errors import FileError

Percentages = Mapping[str, float]
"""By a pattern of names, with * and ? as in a shell."""


@dataclass(frozen=True)
class Shares:
    lines: Percentages = field(default_factory=dict)
    collages: Percentages = field(default_factory=dict)
    texts: Percentages = field(default_factory=dict)
    pages: Percentages = field(default_factory=dict)
    printed: Percentages = field(default_factory=dict)
    """Not shares of one whole: each is of its own folders' lines."""

    @classmethod
    def load(cls, path: Path) -> "Shares":
        try:
            tables = tomllib.loads(path.read_text("utf-8-sig"))
            wholes = [table.values() for name, table in tables.items() if name != "printed"]
            wholes += [[share] for share in tables.get("printed", {}).values()]
            if any(min(shares, default=0) < 0 or sum(shares) > 100 for shares in wholes):
                raise FileError(path, "no share may be negative, and those of a table add up to at most 100")
            return cls(**tables)
        except OSError as error:
            raise FileError.from_system(path, error) from error
        except (ValueError, TypeError, AttributeError) as error:
            raise FileError(path, "this is not TOML with percentages in the tables that training knows") from error


def first_match(name: str, percentages: Percentages) -> str:
    return next((pattern for pattern in percentages if fnmatchcase(name, pattern)), "")


def draw_probabilities(sizes: Mapping[str, float], percentages: Percentages) -> NDArray[np.float64]:
    """For each name in order. Names that first match the same pattern divide its share by their sizes."""
    groups = np.array([first_match(name, percentages) for name in sizes])
    weights = np.array(list(sizes.values()), float)
    wanted = {**percentages, "": 100 - sum(percentages.values())}
    shared = np.zeros_like(weights)
    for group in set(groups.tolist()):
        shared[groups == group] = wanted[group] * weights[groups == group] / weights[groups == group].sum()
    shared = shared if shared.any() else weights
    return np.asarray(shared / shared.sum())
