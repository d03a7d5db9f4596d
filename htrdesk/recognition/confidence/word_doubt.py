"""What tells that a word is wrong: its characters, how usual it is, its neighbours, and whether the models agree."""

import re
from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.reading import Character, Evidence, Source
from htrdesk.recognition.language.lexicon import LETTERS, Lexicon

Numbers = NDArray[np.float64]


def word_spans(characters: Sequence[Character]) -> list[slice]:
    """Each with the space after it, where a missing last letter shows."""
    return [slice(*match.span()) for match in re.finditer(r"[^ ]+ ?", "".join(each.text for each in characters))]


def word_features(
    characters: Sequence[Character], evidence: Sequence[Evidence], lexicon: Lexicon | None, own: Collection[str]
) -> Numbers:
    """From calibrated characters. The first is the logit that follows from their risks alone."""
    spans, text = word_spans(characters), "".join(each.text for each in characters)
    words, starts = [text[span].strip() for span in spans], [span.start for span in spans]
    against, gap, _, surprise, _ = np.array(list(zip(*evidence, strict=True)))
    risks = np.array([each.risk for each in characters]).clip(1e-3, 0.99)
    letters = np.array([each.isalpha() for each in text])

    def most(values: object) -> Numbers:
        return np.asarray(np.maximum.reduceat(np.asarray(values, float), starts))

    def logit(chances: Numbers) -> Numbers:
        return np.asarray(np.log((chances + 1e-3) / (1.001 - chances)))

    lengths = np.array([span.stop - span.start for span in spans])
    alone = logit(1 - np.exp(np.add.reduceat(np.log(1 - risks), starts)))
    common = np.array([lexicon.commonness(word) if lexicon else 0 for word in words])
    spelt = most(letters) * bool(lexicon)
    columns = [
        alone,
        logit(most(risks * letters)),
        logit(most(risks * ~letters)),
        logit(most(np.maximum(against, gap).clip(0, 1))),  # The margin to the next reading.
        np.append(alone.mean(), alone[:-1]),
        np.append(alone[1:], alone.mean()),
        np.full(len(words), alone.mean()),
        logit(np.append(0, risks)[starts]),  # The space before it.
        spelt,
        common / 2,
        spelt * (common == 0),
        [any(each in own for each in LETTERS.findall(word) if len(each) > 3) for word in words],
        np.sqrt(most(surprise.clip(0, 12))),
        np.add.reduceat(surprise.clip(0, 12), starts) / lengths / 2,
        np.log(lengths),
        most([each.source == Source.LANGUAGE_MODEL for each in characters]),
        most([each.source in (Source.CONTEXT, Source.STANDARD) for each in characters]),
        most([each.standard is not None and each.standard.text != each.text for each in characters]),
        np.full(len(words), characters[0].context is None),
        [word[0].isupper() for word in words],
        [any(map(str.isdigit, word)) for word in words],
        [not word.isalnum() for word in words],
        [not word.isascii() for word in words],
        np.arange(len(words)) == len(words) - 1,
    ]
    return np.array(columns, np.float64).T


def word_logits(features: Numbers, hidden: Numbers, output: Numbers) -> Numbers:
    """A small network corrects the first feature. `hidden` has its biases in its last row."""
    return np.asarray(features[:, 0] + np.tanh(features @ hidden[:-1] + hidden[-1]) @ output)
