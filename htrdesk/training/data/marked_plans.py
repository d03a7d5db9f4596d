"""Page plans with what is known of their lines' roles and regions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import length, slope
from htrdesk.document.kinds import HEADING, MARGIN, PAGE_NUMBER
from htrdesk.document.page import Line
from htrdesk.document.region import Region
from htrdesk.imaging.line_image import line_pitch
from htrdesk.layout.page_plan import ROLES, PagePlan
from htrdesk.training.data.corpus import TruePage

UNKNOWN_REGION = -1
# SegmOnto's names, and PAGE's.
_ROLES_BY_KIND = {
    **dict.fromkeys(["mainzone", "paragraph"], ""),
    **dict.fromkeys(["margintextzone", MARGIN], MARGIN),
    **dict.fromkeys(["headingline", "titlepagezone", HEADING], HEADING),
    **dict.fromkeys(["numberingzone", PAGE_NUMBER], PAGE_NUMBER),
}
_FULL_LINE = 0.75  # Of the page's longer ones.
_LONGEST_NUMBER = 10  # Characters. A page's text has sometimes been put in its number's region.
_LEVEL = 25  # Degrees.


class MarkedPlan(NamedTuple):
    plan: PagePlan
    roles: NDArray[np.bool_]
    """(lines, roles): those that each may have."""
    regions: NDArray[np.int64]


def true_role(line: Line, regions: Sequence[Region]) -> str | None:
    zone = next((region.kind for region in regions if region.id == line.region), "")
    role = _ROLES_BY_KIND.get(line.kind, _ROLES_BY_KIND.get(zone.lower().partition(":")[0]))
    return None if role == PAGE_NUMBER and len(line.text) > _LONGEST_NUMBER else role


def mark_true_plan(truth: TruePage) -> MarkedPlan | None:
    """Most ground truth names no kinds. Its full lines are still known to be the text, and the rest teach nothing."""
    if not (lines := [line for line in truth.lines if abs(slope(line.baseline)) < _LEVEL]):
        return None
    texts = [line.transcript or "" for line in lines]
    pitches = [line_pitch(line.baseline, len(text), truth.pitch) for line, text in zip(lines, texts, strict=True)]
    plan = PagePlan.of(lines, texts, pitches, (0, 0, truth.image.shape[1], truth.image.shape[0]), 0)
    printed = np.array([line.kind in ("printed", "print", "typewritten") for line in lines]) | plan.printed
    spans = np.array([length(line.baseline) for line in lines])
    full = (spans > _FULL_LINE * np.quantile(spans, 0.9)) & (spans > 20 * truth.pitch)
    named = [true_role(line, truth.regions) for line in lines]
    roles = np.array([[role in (each, None) for each in ROLES] for role in named])
    roles[full & roles[:, 0]] = np.arange(len(ROLES)) == 0
    if HEADING not in named:  # Then they may just not have been marked.
        rows = plan.ends[:, :, 1].mean(axis=1)
        over_a_text = (rows[full] > rows[:, None] + 1).sum(axis=1) >= 2
        roles[roles[:, 0], ROLES.index(HEADING)] = (~full & over_a_text)[roles[:, 0]]
    regions = np.unique([f"{line.region} {role}" for line, role in zip(lines, named, strict=True)], return_inverse=True)
    known = full | [role is not None for role in named]
    return MarkedPlan(plan._replace(printed=printed), roles, np.where(known, regions[1], UNKNOWN_REGION))
