"""The fonts and texts that synthetic lines and pages are made from."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from htrdesk.system.paths import resource
from htrdesk.training.font_writer import FontWriter
from htrdesk.training.fonts import Font, find_fonts
from htrdesk.training.texts import Texts, read_paragraphs

_PRINTED_SHARE = 0.22


@dataclass(frozen=True)
class Material:
    hand_fonts: list[Font]
    print_fonts: list[Font]
    texts: Texts

    def writer(self, chance: np.random.Generator, printed_share: float = _PRINTED_SHARE) -> FontWriter:
        by_hand = not self.print_fonts or chance.random() > printed_share
        return FontWriter(self.hand_fonts if by_hand else self.print_fonts, by_hand, chance)


def load_material(folder: Path | None, corpus_text: list[str]) -> Material:
    """What the folder lacks is made up from the app's own font and the ground truth's text."""
    hand, printed = (find_fonts(folder / "fonts" / kind) if folder else [] for kind in ("hand", "print"))
    languages = [read_paragraphs(file) for file in sorted(folder.glob("texts/*.txt"))] if folder else []
    return Material(hand or find_fonts(resource("fonts")), printed, Texts(languages or [corpus_text]))
