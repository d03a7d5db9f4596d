"""The fonts and texts that synthetic lines and pages are made from."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from htrdesk.system.paths import resource
from htrdesk.training.data.shares import Percentages
from htrdesk.training.synthesis.font_writer import FontWriter
from htrdesk.training.synthesis.fonts import Face, Font, find_fonts
from htrdesk.training.synthesis.texts import Texts, read_paragraphs

_PRINTED_SHARE = 0.24
_TYPED_SHARE_OF_PRINT = 0.3
_PLAIN_SHARE_OF_HANDS = 0.2


@dataclass(frozen=True)
class Material:
    fonts: dict[Face, list[Font]]
    texts: Texts

    def writer(self, rng: np.random.Generator, printed_share: float = _PRINTED_SHARE) -> FontWriter:
        if rng.random() < printed_share:
            face = Face.TYPEWRITER if rng.random() < _TYPED_SHARE_OF_PRINT else Face.PRINT
        else:
            face = Face.PLAIN if rng.random() < _PLAIN_SHARE_OF_HANDS else Face.HAND
        face = face if self.fonts[face] else Face.HAND
        return FontWriter(self.fonts[face], self.fonts[Face.HAND], face, rng)

    def child(self, rng: np.random.Generator) -> FontWriter:
        """Children print their letters, as plain faces and school scripts do."""
        face = Face.PLAIN if self.fonts[Face.PLAIN] and rng.random() < 0.5 else Face.HAND
        drawn = [self.fonts[face][index] for index in rng.integers(len(self.fonts[face]), size=5)]
        fonts = [font for font in drawn if font.has_plain_capitals] or drawn
        writer = FontWriter(fonts, fonts, face, rng)
        writer.write_like_a_child()
        return writer


def load_material(folder: Path | None, corpus_text: list[str], shares: Percentages) -> Material:
    """What the folder lacks is made up from the app's own font and the ground truth's text."""
    fonts = {face: find_fonts(folder / "fonts" / face) if folder else [] for face in Face}
    fonts[Face.HAND] = fonts[Face.HAND] or find_fonts(resource("fonts"))
    languages = {file.stem: read_paragraphs(file) for file in sorted(folder.glob("texts/*.txt"))} if folder else {}
    return Material(fonts, Texts(languages or {"": corpus_text}, shares))
