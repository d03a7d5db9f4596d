"""Both models' evidence in one lattice, each weighed by how far it is trusted with this writer."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from htrdesk.domain.reading import Lattice


class Trust(NamedTuple):
    """The context model's share of the say, from 0 to 1."""

    usual: float
    by_character: Mapping[str, float]
    """Where it reads one of these characters."""


def blend(standard: Lattice, context: Lattice, trust: Trust) -> Lattice:
    """`<ooc>` passes its share to the standard model's untyped characters."""
    typed = context.characters[1:]
    characters = standard.characters + "".join(each for each in typed if each not in standard.characters)
    ours = np.pad(standard.probabilities, ((0, 0), (0, len(characters) - len(standard.characters))))
    columns = [0, *(characters.index(each) + 1 for each in typed)]
    theirs = ours + np.float32(1e-12)
    theirs[:, columns] = 0
    theirs *= context.probabilities[:, 1:2] / (theirs.sum(axis=1, keepdims=True) + np.float32(1e-20))
    theirs[:, columns] = np.delete(context.probabilities, 1, axis=1)
    shares = np.array([trust.usual, trust.usual, *(trust.by_character.get(each, trust.usual) for each in typed)])
    share = (context.probabilities @ shares).clip(0, 1)[:, None]
    return Lattice(characters, (ours * (1 - share) + theirs * share).astype(np.float32))
