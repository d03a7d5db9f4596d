"""Let a language model's beam search refine a reading, keeping track of what it changed."""

from collections.abc import Sequence

import numpy as np

from htrdesk.domain.reading import Character, Guess, Lattice, Reading, Source
from htrdesk.fuse.align import align
from htrdesk.fuse.vote import tidy

_CONTEXT_SHARE = 0.5


def blend(standard: Lattice, context: Lattice) -> Lattice:
    """Both models' evidence in one lattice. `<ooc>` passes its share to the standard model's untyped characters."""
    typed = context.characters[1:]
    characters = standard.characters + "".join(each for each in typed if each not in standard.characters)
    ours = np.pad(standard.probabilities, ((0, 0), (0, len(characters) - len(standard.characters))))
    columns = [0, *(characters.index(each) + 1 for each in typed)]
    theirs = ours + np.float32(1e-12)
    theirs[:, columns] = 0
    theirs *= context.probabilities[:, 1:2] / (theirs.sum(axis=1, keepdims=True) + np.float32(1e-20))
    theirs[:, columns] = np.delete(context.probabilities, 1, axis=1)
    return Lattice(characters, (ours + _CONTEXT_SHARE * (theirs - ours)).astype(np.float32))


def refine(reading: Reading, searched: Sequence[Guess]) -> Reading:
    characters = []
    for old, new in align(reading.text, "".join(guess.text for guess in searched)):
        before = None if old is None else reading.characters[old]
        if new is None:
            if before:
                characters.append(before._replace(text="", gap_doubt=before.confidence))
            continue
        text, confidence, place = searched[new]
        if before is None:
            characters.append(
                Character(text, confidence, Source.LANGUAGE_MODEL, place, Guess("", round(1 - confidence, 3), place))
            )
        elif before.text == text:
            characters.append(before._replace(confidence=confidence))
        else:
            characters.append(before._replace(text=text, confidence=confidence, source=Source.LANGUAGE_MODEL))
    return tidy(characters)
