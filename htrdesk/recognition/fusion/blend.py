"""Both models' evidence in one set of posteriors, each weighed by how far it is trusted with this writer."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from htrdesk.document.reading import Posteriors


class Trust(NamedTuple):
    """The context model's share of the say, from 0 to 1."""

    usual: float
    by_character: Mapping[str, float]
    """Where it reads one of these characters."""


def blend(standard: Posteriors, context: Posteriors, trust: Trust) -> Posteriors:
    """`<ooc>` passes its share to the standard model's untyped characters."""
    typed = context.characters[1:]
    characters = standard.characters + "".join(each for each in typed if each not in standard.characters)
    columns = np.array([0, *(characters.index(each) + 1 for each in typed)])
    shares = [trust.usual, trust.usual, *(trust.by_character.get(each, trust.usual) for each in typed)]
    share = (context.probabilities @ np.array(shares, np.float32)).clip(0, 1)[:, None]
    ours = np.zeros((len(share), len(characters) + 1), np.float32)
    ours[:, : len(standard.characters) + 1] = standard.probabilities
    untyped = np.ones(len(characters) + 1, np.float32)
    untyped[columns] = 0
    mixed = ours[:, columns] * (1 - share) + np.delete(context.probabilities, 1, axis=1) * share
    ours += np.float32(1e-12)
    ours *= 1 - share + share * context.probabilities[:, 1:2] / (ours @ untyped + np.float32(1e-20))[:, None]
    ours[:, columns] = mixed
    return Posteriors(characters, ours, standard.margin)
