"""The fonts and texts that synthetic lines and pages are made from."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from htrdesk.system.paths import resource
from htrdesk.training.data.shares import Percentages
from htrdesk.training.synthesis.font_writer import FontWriter
from htrdesk.training.synthesis.fonts import Face, Font, find_fonts
from htrdesk.training.synthesis.stroke_writer import StrokeWriter
from htrdesk.training.synthesis.texts import Texts, read_paragraphs
from htrdesk.training.synthesis.writer import Writer

_PRINTED_SHARE = 0.24
_TYPED_SHARE_OF_PRINT = 0.3
_STROKES_SHARE_OF_HANDS, _OLD_SHARE_OF_STROKES = 0.7, 0.22
_PLAIN_SHARE_OF_HANDS = 0.2  # Of the rest.


@dataclass(frozen=True)
class Material:
    fonts: dict[Face, list[Font]]
    texts: Texts

    def writer(self, rng: np.random.Generator, printed_share: float = _PRINTED_SHARE) -> Writer:
        if rng.random() < printed_share:
            face = Face.TYPEWRITER if rng.random() < _TYPED_SHARE_OF_PRINT else Face.PRINT
        elif rng.random() < _STROKES_SHARE_OF_HANDS:
            return self.old_hand("latin", rng) if rng.random() < _OLD_SHARE_OF_STROKES else StrokeWriter(rng)
        else:
            face = Face.PLAIN if rng.random() < _PLAIN_SHARE_OF_HANDS else Face.HAND
        face = face if self.fonts[face] else Face.HAND
        return FontWriter(self.fonts[face], self.fonts[Face.HAND], face, rng)

    def old_hand(self, script: str, rng: np.random.Generator) -> Writer:
        writer = StrokeWriter(rng)
        writer.write_an_old_hand(script)
        return writer

    def child(self, rng: np.random.Generator) -> Writer:
        writer = StrokeWriter(rng) if rng.random() < _STROKES_SHARE_OF_HANDS else self._printing_writer(rng)
        writer.write_like_a_child()
        return writer

    def _printing_writer(self, rng: np.random.Generator) -> FontWriter:
        """Children print their letters, as plain faces and school scripts do."""
        face = Face.PLAIN if self.fonts[Face.PLAIN] and rng.random() < 0.5 else Face.HAND
        drawn = [self.fonts[face][index] for index in rng.integers(len(self.fonts[face]), size=5)]
        fonts = [font for font in drawn if font.has_plain_capitals] or drawn
        return FontWriter(fonts, fonts, face, rng)


def load_material(folder: Path | None, corpus_text: list[str], shares: Percentages) -> Material:
    """What the folder lacks is made up from the app's own font and the ground truth's text."""
    fonts = {face: find_fonts(folder / "fonts" / face) if folder else [] for face in Face}
    fonts[Face.HAND] = fonts[Face.HAND] or find_fonts(resource("fonts"))
    languages = {file.stem: read_paragraphs(file) for file in sorted(folder.glob("texts/*.txt"))} if folder else {}
    return Material(fonts, Texts(languages or {"": corpus_text}, shares))
