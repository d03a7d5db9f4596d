"""The quick half of reading a page: context, fusion and the language model, a line at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from htrdesk.correct.doubts import mark_doubts, mark_struck_words
from htrdesk.domain.reading import Character, Evidence, Reading
from htrdesk.fuse.blend import Trust, blend
from htrdesk.fuse.sources import attribute, credit_language
from htrdesk.fuse.trust import Trial, learn_trust, likely_typos
from htrdesk.recognise.decode import as_guesses, best_path, decode
from htrdesk.recognise.encoder import EncodedLine
from htrdesk.recognise.evidence import weigh
from htrdesk.recognise.language_model import Language
from htrdesk.recognise.readers import Context, Example, Readers, Tuned
from htrdesk.recognise.writer_language import WriterLanguage
from htrdesk.workflow.models import Models
from htrdesk.workflow.options import ModelChoice, ReadingOptions

_TRUST_ONCE_TUNED = 0.6  # A tuned model has already learnt much of what the context would tell it.


@dataclass(frozen=True)
class Hand:
    """All that is known of one writer."""

    examples: Sequence[Example] = ()
    typed: Sequence[str] = ()
    """Every typed line's text, where `examples` may be a choice among them."""
    tuned: Tuned | None = None

    @classmethod
    def from_lines(cls, readers: Readers, lines: Sequence[tuple[EncodedLine, str]], tune: bool = False) -> "Hand":
        examples = [example for line, text in lines if (example := readers.example(line, text))]
        weights = readers.tune([(line.image, text) for line, text in lines]) if tune else None
        return cls(examples, [each.text for each in examples], readers.tuned(weights, "page") if weights else None)


class LineReader:
    def __init__(self, models: Models, hand: Hand, language: Language | None, options: ReadingOptions) -> None:
        hand = Hand() if options.model == ModelChoice.STANDARD else hand
        self._models, self._options, self._tuned = models, options, hand.tuned
        self._language = WriterLanguage(language, hand.typed) if language and hand.typed else language
        self._context = _learn(models.readers, hand) if hand.examples else None

    def read(self, line: EncodedLine) -> Reading:
        characters = self._models.calibration.apply(*self.read_uncalibrated(line))
        version = self._models.version + (f"+{self._tuned.name}" if self._tuned else "")
        return Reading(mark_doubts(characters, self._options.least_risk), version)

    def read_uncalibrated(self, line: EncodedLine) -> tuple[list[Character], list[Evidence]]:
        line = self._tuned.read(line) if self._tuned else line
        alone = self._options.model == ModelChoice.CONTEXT
        lattice, matched, typed = line.standard, None, ""
        if self._context:
            context, trust = self._context
            lattice = self._models.readers.read_in_context(line, context)
            matched, typed = best_path(lattice), context.tokenizer.characters
            lattice = lattice if alone else blend(line.standard, lattice, trust)
        greedy = decode(lattice, None)
        spikes = decode(lattice, self._language, greedy)
        characters = attribute(as_guesses(lattice, spikes), None if alone else line.guesses, matched, typed)
        if self._language:
            characters = credit_language(characters, "".join(lattice.characters[each.label - 1] for each in greedy))
        characters = mark_struck_words(characters, line.struck[[spike.frame for spike in spikes]].tolist())
        return characters, weigh(lattice, spikes, self._language)


def _learn(readers: Readers, hand: Hand) -> tuple[Context, Trust] | None:
    examples = hand.examples
    trial = Trial(
        "".join(each.text for each in examples),
        np.concatenate([each.standard for each in examples]),
        readers.read_each_from_the_others(examples),
        [seen for each in examples for seen in each.seen],
        np.concatenate([each.seen_confidence for each in examples]),
    )
    typos = likely_typos(trial)
    if typos.all():
        return None
    return readers.context(examples, ~typos), learn_trust(trial, ~typos, _TRUST_ONCE_TUNED if hand.tuned else 1)
