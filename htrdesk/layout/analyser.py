"""What the rest of htrdesk asks of a layout analyser."""

from typing import Protocol

from htrdesk.document.page import Line
from htrdesk.imaging.sheet import Sheet


class LayoutAnalyser(Protocol):
    """It is built from a model folder."""

    def find(self, sheet: Sheet, pitch: float, angle: float) -> list[Line]:
        """Lines in reading order, each naming its region, without ids.

        The writing is taken to have `pitch` pixels a character, and to be level once turned `angle` degrees clockwise.
        """
