"""Find where on a line the characters of a text are."""

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.reading import Posteriors
from htrdesk.models.alphabet import BLANK
from htrdesk.models.ctc import force_align

_ANY_LETTER = 0.01  # A character may sit wherever the standard model sees one, even if it reads another.


def place_text(standard: Posteriors, text: str) -> NDArray[np.int64]:
    """Each character's frame. The line must have the frames that the text needs."""
    probabilities, characters = standard.probabilities, list(dict.fromkeys(text))
    inked = 1 - probabilities[:, BLANK]
    labels = [standard.characters.find(each) + 1 for each in characters]
    columns = [probabilities[:, label] + _ANY_LETTER * inked if label else inked / 2 for label in labels]
    chances = np.stack([probabilities[:, BLANK], *columns], axis=1) + 1e-8
    return force_align(chances, [characters.index(each) + 1 for each in text])
