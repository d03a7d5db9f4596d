"""A typed line teaches without its cross-outs, whose strokes are no part of the writer's letters."""

import re

import numpy as np

from htrdesk.document.text import model_spelling
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.models.ctc import frames_needed
from htrdesk.recognition.decoding.placing import place_text
from htrdesk.recognition.recogniser import EncodedLine, TypedImage

STRUCK = re.compile("⟦([^⟦⟧]*)⟧")


def without_struck_ink(line: EncodedLine, text: str, geometry: LineGeometry) -> TypedImage:
    """Cuts each ⟦struck part⟧ out of both the image and the text, up to the letters on either side."""
    parts = STRUCK.split(model_spelling(text))
    whole, struck = "".join(parts), np.repeat(np.arange(len(parts)) % 2 == 1, [len(part) for part in parts])
    if not whole or frames_needed(whole) > len(line.standard.probabilities):
        return line.image, ""
    columns = (place_text(line.standard, whole) + 0.5) * geometry.frame_width
    standing = ~struck & np.array([each != " " for each in whole])
    kept, clear = np.ones(line.image.shape[1], bool), 0.9 * geometry.pitch
    for at in np.flatnonzero(struck):
        before, after = columns[:at][standing[:at]], columns[at:][standing[at:]]
        start, end = before[-1] + clear if len(before) else 0, after[0] - clear if len(after) else len(kept)
        kept[round(start) : max(round(end), 0)] = False
    rest = " ".join("".join(parts[::2]).split())
    return (line.image[:, kept], rest) if rest else (line.image, "")
