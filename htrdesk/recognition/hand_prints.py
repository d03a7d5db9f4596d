"""How a page's commonest letters are shaped, in a few numbers, and where along a volume that changes."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.reading import Posteriors
from htrdesk.models.ctc import Frames, greedy_decode

_LETTERS = "adehilmnorstu"
_FEWEST_OF_A_LETTER, _FEWEST_LETTERS = 4, 8
_LARGEST = 0.3  # So that no one number of an embedding outweighs the rest.
_FEWEST_PAGES, _MOST_PAGES = 2, 4  # On each side of a change.
_CLEARLY = 1.8  # Times the distance between the pages on one side.


def hand_print(lines: Iterable[tuple[Posteriors, Frames]]) -> bytes:
    """From each line's posteriors and embeddings. Nothing where the page has too little writing."""
    shapes: dict[str, list[Frames]] = {letter: [] for letter in _LETTERS}
    for posteriors, embeddings in lines:
        for label, frame, confidence in greedy_decode(posteriors.probabilities):
            if confidence > 0.5 and (letter := posteriors.characters[label - 1]) in shapes:
                shapes[letter].append(embeddings[frame])
    means = {letter: np.mean(own, axis=0) for letter, own in shapes.items() if len(own) >= _FEWEST_OF_A_LETTER}
    if len(means) < _FEWEST_LETTERS:
        return b""
    unknown = np.zeros_like(next(iter(means.values())))
    rows = np.array([means.get(letter, unknown) for letter in _LETTERS])
    return bytes((rows.clip(-_LARGEST, _LARGEST) * 127 / _LARGEST).round().astype(np.int8).tobytes())


def distances(prints: Sequence[bytes]) -> NDArray[np.float32]:
    """Between each two pages, over the letters that both have."""
    rows = np.frombuffer(b"".join(prints), np.int8).reshape(len(prints), len(_LETTERS), -1).astype(np.float32)
    known = np.asarray(rows.any(axis=2), np.float32)
    rows = (rows / (np.linalg.norm(rows, axis=2, keepdims=True) + 1e-6)).reshape(len(prints), -1)
    return np.asarray(1 - rows @ rows.T / (known @ known.T))


def changes_of_hand(prints: Sequence[bytes], same_hand: float) -> list[int]:
    """The pages, by index, from which the writing is clearly another than before. The clearest come first."""
    clearness = {}
    for at in range(_FEWEST_PAGES, len(prints) - _FEWEST_PAGES + 1):
        before = min(at, _MOST_PAGES)
        near = distances(prints[at - before : at + _MOST_PAGES])
        across = near[:before, before:]
        within = max(
            side[np.triu_indices(len(side), 1)].mean() for side in (near[:before, :before], near[before:, before:])
        )
        if np.median(across) > same_hand and (ratio := across.mean() / max(within, 1e-3)) > _CLEARLY:
            clearness[at] = ratio
    found: list[int] = []
    for at in sorted(clearness, key=lambda each: -clearness[each]):
        found += [at] * all(abs(at - other) >= _FEWEST_PAGES for other in found)
    return found
