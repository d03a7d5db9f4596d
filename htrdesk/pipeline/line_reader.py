"""The quick half of reading a page: context, fusion and the language model, a line at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from htrdesk.document.reading import Character, Evidence, Guess, Posteriors, Reading
from htrdesk.models.ctc import Spike
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.hands import Hand
from htrdesk.pipeline.options import ModelChoice, ReadingOptions
from htrdesk.recognition.choices import words_of
from htrdesk.recognition.confidence.doubts import mark_doubts, mark_struck_words
from htrdesk.recognition.confidence.evidence import weigh
from htrdesk.recognition.confidence.word_doubt import Numbers, word_features
from htrdesk.recognition.decoding.beam_search import ROUGH
from htrdesk.recognition.decoding.decode import as_guesses, as_text, best_path, decode, greedy_spikes, unclearness
from htrdesk.recognition.fusion.blend import Trust, blend
from htrdesk.recognition.fusion.sources import attribute, credit_language
from htrdesk.recognition.fusion.trust import Trial, learn_trust, likely_typos, with_drafts
from htrdesk.recognition.kept_ink import packed_ink
from htrdesk.recognition.language.guides import Guide, one_character
from htrdesk.recognition.language.language_model import Language, LanguageModel
from htrdesk.recognition.language.writer_language import WriterLanguage
from htrdesk.recognition.recogniser import Context, EncodedLine, Example, Recogniser, Shapes

_MOST_OWN_LINES = 1000
_NEIGHBOURS = 20  # Lines to each side, so that a page of hundreds is no slower for each.


class _Taught(NamedTuple):
    context: Context
    trust: Trust
    shapes: list[Shapes]
    """The typed lines without their typos."""


class _Look(NamedTuple):
    """A line after the tuned model, and its reading from the ink and the typed lines."""

    line: EncodedLine
    matched: list[Guess] | None
    posteriors: Posteriors
    greedy: list[Spike]


class LineReader:
    def __init__(
        self,
        engine: Engine,
        hand: Hand,
        language: LanguageModel | None,
        options: ReadingOptions,
        untyped: Sequence[EncodedLine] = (),
        check_cancelled: Callable[[], None] = lambda: None,
    ) -> None:
        """`untyped` are the lines to be read. An unclear one gets a second look, with the others as context."""
        hand = Hand() if options.model == ModelChoice.STANDARD else hand
        self._engine, self._options, self._hand, self._check_cancelled = engine, options, hand, check_cancelled
        self._fitted = engine.recogniser.manifest
        self._code, self._lexicon = (language.code, language.lexicon) if language else ("", None)
        self._own_words = words_of(hand.typed[-_MOST_OWN_LINES:])
        self._language: Language | None = language
        if language and (hand.typed or hand.spellings):
            self._language = WriterLanguage(language, hand.typed, hand.spellings)
        learnt, fusion = hand.fine_tuned and hand.fine_tuned.whole, self._fitted.fusion
        self._discount = fusion.once_learnt if learnt else fusion.once_fine_tuned if hand.fine_tuned else 1
        self._taught = _learn(engine.recogniser, hand.examples, self._discount) if hand.examples else None
        # Without a language model the others' readings would only repeat the ink's mistakes.
        self._untyped = untyped if language and not learnt and options.model == ModelChoice.FUSED else ()
        self._looks: dict[EncodedLine, _Look] = {}
        self._drafts: dict[EncodedLine, Shapes] = {}

    def read(self, line: EncodedLine, guide: Guide | None = None) -> Reading:
        """A `guide` says what the line's column holds."""
        if guide and guide.one_of:
            look = self._first_look(line)
            return Reading(
                (one_character(look.posteriors, look.line.guesses, line.image, guide.one_of),), self._engine.version
            )
        characters, evidence, posteriors = self._weighed(line, guide)
        characters = self._engine.calibration.apply(characters, evidence)
        risks = (
            self._engine.calibration.word_risks(self.word_features(characters, evidence)).tolist() if characters else []
        )
        marked = mark_doubts(characters, risks, self._options.least_risk)
        fine_tuning = self._hand.fine_tuned.name if self._hand.fine_tuned else ""
        return Reading(marked, self._engine.version, fine_tuning, packed_ink(posteriors), self._code)

    def text(self, line: EncodedLine) -> str:
        return as_text(*self._decoded(line, self._language, None))

    def word_features(self, calibrated: Sequence[Character], evidence: Sequence[Evidence]) -> Numbers:
        return word_features(calibrated, evidence, self._lexicon, self._own_words)

    def read_uncalibrated(self, line: EncodedLine) -> tuple[list[Character], list[Evidence]]:
        return self._weighed(line, None)[:2]

    def _weighed(self, line: EncodedLine, guide: Guide | None) -> tuple[list[Character], list[Evidence], Posteriors]:
        first, decoding = self._first_look(line), self._fitted.decoding
        language = guide.language(self._language) if guide else self._language
        posteriors, spikes = self._decoded(line, language, guide)
        standard = None if self._options.model == ModelChoice.CONTEXT else first.line.guesses
        typed = self._taught.context.tokenizer.characters if self._taught else ""
        characters = attribute(as_guesses(posteriors, spikes), standard, first.matched, typed)
        if self._language or guide:
            characters = credit_language(characters, as_guesses(first.posteriors, first.greedy), decoding.overruled)
        struck = line.struck[[spike.frame for spike in spikes]].tolist()
        characters = mark_struck_words(characters, struck, self._fitted)
        return characters, weigh(posteriors, spikes, language, decoding), posteriors

    def _decoded(
        self, line: EncodedLine, language: Language | None, guide: Guide | None
    ) -> tuple[Posteriors, list[Spike]]:
        first, decoding = self._first_look(line), self._fitted.decoding
        second = self._among_the_others(line) if unclearness(first.greedy, decoding) else None
        posteriors = second or first.posteriors
        posteriors = guide.favouring(posteriors) if guide else posteriors
        return posteriors, decode(posteriors, language, decoding, None if second or guide else first.greedy)

    def _first_look(self, line: EncodedLine) -> _Look:
        if line not in self._looks:
            self._check_cancelled()
            tuned = self._hand.fine_tuned.read(line) if self._hand.fine_tuned else line
            posteriors, matched = tuned.standard, None
            if self._taught:
                posteriors = self._engine.recogniser.read_in_context(tuned, self._taught.context)
                matched = best_path(posteriors)
                if self._options.model != ModelChoice.CONTEXT:
                    posteriors = blend(tuned.standard, posteriors, self._taught.trust)
            self._looks[line] = _Look(tuned, matched, posteriors, greedy_spikes(posteriors))
        return self._looks[line]

    def _draft(self, line: EncodedLine) -> Shapes:
        """A line as context for the others. A few wrong letters do little harm there, so a rough search will do."""
        if line not in self._drafts:
            _, _, posteriors, greedy = self._first_look(line)
            decoding = self._fitted.decoding
            spikes = (
                decode(posteriors, self._language, decoding, greedy, ROUGH) if unclearness(greedy, decoding) else greedy
            )
            self._drafts[line] = Shapes(as_text(posteriors, spikes), line.embeddings[[spike.frame for spike in spikes]])
        return self._drafts[line]

    def _among_the_others(self, line: EncodedLine) -> Posteriors | None:
        """Where the language model has settled a letter elsewhere on the page, that shows how this hand writes it."""
        if line not in self._untyped:
            return None
        here = self._untyped.index(line)
        nearby = self._untyped[max(here - _NEIGHBOURS, 0) : here + _NEIGHBOURS + 1]
        drafts = [draft for other in nearby if other is not line and (draft := self._draft(other)).text]
        if not drafts:
            return None
        shapes = [*(self._taught.shapes if self._taught else ()), *drafts]
        characters = sum(len(each.text) for each in (*(self._hand.examples if self._taught else ()), *drafts))
        trust = with_drafts(
            self._taught.trust if self._taught else Trust(0, {}), characters, self._fitted.fusion, self._discount
        )
        context = self._engine.recogniser.context(shapes)
        tuned = self._first_look(line).line
        return blend(tuned.standard, self._engine.recogniser.read_in_context(tuned, context), trust)


def _learn(recogniser: Recogniser, examples: Sequence[Example], discount: float) -> _Taught | None:
    trial = Trial(
        "".join(each.text for each in examples),
        np.concatenate([each.standard for each in examples]),
        recogniser.read_each_from_the_others(examples),
        [seen for each in examples for seen in each.seen],
        np.concatenate([each.seen_confidence for each in examples]),
    )
    counted = ~likely_typos(trial, recogniser.manifest.fusion)
    if not counted.any():
        return None
    by_line = np.split(counted, np.cumsum([len(each.text) for each in examples]))
    shapes = list(map(Shapes.only, examples, by_line))
    return _Taught(
        recogniser.context(shapes), learn_trust(trial, counted, recogniser.manifest.fusion, discount), shapes
    )
