"""Find where on a line the characters of a text are."""

import numpy as np
from numpy.typing import NDArray

from htrdesk.domain.reading import Lattice
from htrdesk.nets.alphabet import BLANK
from htrdesk.nets.ctc import Frames

_ANY_LETTER = 0.01  # A character may sit wherever the standard model sees one, even if it reads another.


def place_text(standard: Lattice, text: str) -> NDArray[np.int64]:
    """Each character's frame. The line must have the frames that the text needs."""
    probabilities, characters = standard.probabilities, list(dict.fromkeys(text))
    inked = 1 - probabilities[:, BLANK]
    labels = [standard.characters.find(each) + 1 for each in characters]
    columns = [probabilities[:, label] + _ANY_LETTER * inked if label else inked / 2 for label in labels]
    chances = np.stack([probabilities[:, BLANK], *columns], axis=1) + 1e-8
    return place_labels(chances, [characters.index(each) + 1 for each in text])


def place_labels(probabilities: Frames, labels: list[int]) -> NDArray[np.int64]:
    """What `force_align` gives for one line, in a step for each label rather than each frame, which is quicker."""
    scores = np.log(probabilities.T[[BLANK, *labels]] + 1e-12, dtype=np.float64)
    # Measured against the blank, waiting costs nothing, and a label's run is worth a difference of two sums.
    gains = scores[1:] - scores[0]
    ends = gains.cumsum(axis=1)
    starts = gains - ends
    gaps = [1 + (first == second) for first, second in zip(labels, [*labels[1:], BLANK], strict=True)]
    ready = np.zeros(len(probabilities))
    for start, end, gap in zip(starts, ends, gaps, strict=True):
        start += ready
        end += np.maximum.accumulate(start)
        np.maximum.accumulate(end[:-gap], out=ready[gap:])
        ready[:gap] = -np.inf
    peaks, first = np.empty(len(labels), np.int64), len(probabilities)
    for at in reversed(range(len(labels))):
        last = int(ends[at, : first - gaps[at] + 1].argmax())
        first = int(starts[at, : last + 1].argmax())
        peaks[at] = first + scores[at + 1, first : last + 1].argmax()
    return peaks


def on_frames(standard: Lattice, characters: str, written: Frames) -> Frames:
    """A decoder's probabilities, a row for each character that it wrote, as a CTC head would have given them."""
    frames = np.zeros((len(standard.probabilities), len(characters) + 1), np.float32)
    frames[:, BLANK] = 1
    if text := "".join(characters[label - 1] for label in written.argmax(axis=1).tolist()):
        frames[place_text(standard, text)] = written
    return frames
