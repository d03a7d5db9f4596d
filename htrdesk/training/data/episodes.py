"""Batches for the readers: one writer's lines, which serve as each other's context, and a mix of others'."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from htrdesk.document.page import Grey
from htrdesk.imaging.augment import Manner, augment, with_neighbours
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.models.alphabet import Alphabet
from htrdesk.models.strip import GAP_FRAMES, room_for
from htrdesk.training.data.corpus import Sample
from htrdesk.training.data.shares import Percentages, draw_probabilities
from htrdesk.training.synthesis.collage import Collages
from htrdesk.training.synthesis.material import Material
from htrdesk.training.synthesis.spellings import misspelt
from htrdesk.training.synthesis.stray_marks import add_caret, dot_the_paper, rub_out, strike_out, underline

BATCH_FRAMES = 2304
_EPISODE_FRAMES = 1250
_EPISODE_SHARE = 0.7
# The two curricula, at these points of a run: from synthetic to real lines, and from long to short contexts.
_STAGES = (0.0, 0.1, 1.0)
_SYNTHETIC_SHARES = (0.5, 0.48, 0.42)
_SHORT_CONTEXT_SHARES = (0.1, 0.5, 0.5)
_COLLAGE_SHARE_OF_SYNTHETIC = 0.35
_STRANGE_HAND_SHARE, _CHILD_SHARE, _KURRENT_SHARE = 0.3, 0.12, 0.08
_TYPO_RATES = (0, 0, 0, 0.02, 0.08)
_STRUCK_SHARE, _UNDERLINED_SHARE, _RUBBED_OUT_SHARE = 0.05, 0.05, 0.04
_CARET_SHARE, _DOTTED_SHARE = 0.025, 0.06
_REALLY_STRUCK_SHARE = 0.4  # Of the batches. Real strike-outs are too rare to be left to chance.


@dataclass(frozen=True)
class LineBatch:
    images: list[Grey]
    texts: list[str]
    contexts: list[list[int]]
    """For each of the first lines, which are by one writer, the lines that are its context."""
    typed: list[str]
    """Those lines' texts as context: now and then with a wrong character."""
    struck: dict[int, range]
    """The columns that were drawn over, by line."""
    struck_text: dict[int, tuple[tuple[int, int], ...]] = field(default_factory=dict)
    """The spans of text that the writer struck out, by line."""


class Episodes:
    def __init__(
        self,
        folders: Mapping[str, list[Sample]],
        shares: Percentages,
        material: Material,
        alphabet: Alphabet,
        geometry: LineGeometry,
        collages: Collages | None,
        gentle_share: float = 0,
    ) -> None:
        """`gentle_share` of the writers are distorted only half as much."""
        self._gentle_share, self._geometry = gentle_share, geometry
        self._folders = list(folders.values())
        self._struck = [sample for folder in self._folders for sample in folder if sample.struck]
        self._material, self._alphabet, self._collages = material, alphabet, collages
        # The square root keeps one long volume from drowning out the many short hands.
        sizes = {name: sum(len(sample.text) for sample in folder) ** 0.5 for name, folder in folders.items()}
        self._shares = draw_probabilities(sizes, shares)

    def batch(self, rng: np.random.Generator, progress: float) -> LineBatch:
        synthetic = float(np.interp(progress, _STAGES, _SYNTHETIC_SHARES))
        lines: list[Sample] = []
        if rng.random() < _EPISODE_SHARE:
            self._add_lines(lines, self._one_writer(14, synthetic, rng), _EPISODE_FRAMES)
        episode = len(lines) if len(lines) > 1 else 0
        if self._struck and rng.random() < _REALLY_STRUCK_SHARE:
            self._add_lines(lines, self._distorted([self._struck[rng.integers(len(self._struck))]], rng), BATCH_FRAMES)
        for _ in range(60):
            fitted = self._add_lines(lines, self._one_writer(1, synthetic, rng), BATCH_FRAMES)
            if not fitted and self._frames(lines) > BATCH_FRAMES - 90:
                break
        images, texts = [line.image for line in lines], [line.text for line in lines]
        short = float(np.interp(progress, _STAGES, _SHORT_CONTEXT_SHARES))
        contexts = [_choose_context(query, episode, short, rng) for query in range(episode)]
        typo_rate = rng.choice(_TYPO_RATES)
        typed = [_mistyped(text, typo_rate, rng) for text in texts[:episode]]
        for line in np.flatnonzero(rng.random(len(lines)) < _UNDERLINED_SHARE):
            underline(images[line], self._geometry, rng)
        for line in np.flatnonzero(rng.random(len(lines)) < _RUBBED_OUT_SHARE):
            rub_out(images[line], images[line - 1], self._geometry, rng)
        for line in np.flatnonzero(rng.random(len(lines)) < _CARET_SHARE):
            add_caret(images[line], self._geometry, rng)
        for line in np.flatnonzero(rng.random(len(lines)) < _DOTTED_SHARE):
            dot_the_paper(images[line], rng)
        to_strike = np.flatnonzero(rng.random(len(lines)) < _STRUCK_SHARE).tolist()
        struck = {line: strike_out(images[line], self._geometry, rng) for line in to_strike}
        struck_text = {number: line.struck for number, line in enumerate(lines) if line.struck}
        return LineBatch(images, texts, contexts, typed, struck, struck_text)

    def _manner(self, rng: np.random.Generator, by_hand: bool = True) -> Manner:
        manner = Manner.draw(rng, by_hand)
        return manner.halved() if self._gentle_share and rng.random() < self._gentle_share else manner

    def _add_lines(self, lines: list[Sample], more: Iterator[Sample], room: int) -> bool:
        """False if one did not fit."""
        for line in more:
            if not line.fits(self._alphabet, self._geometry):
                continue
            if self._frames(lines) + room_for(line.image, self._geometry) > room:
                return False
            lines.append(line)
        return True

    def _one_writer(self, count: int, synthetic: float, rng: np.random.Generator) -> Iterator[Sample]:
        if rng.random() < synthetic:
            return self._made_up_lines(count, rng)
        # A folder may be a volume in several hands, so an episode keeps to nearby lines.
        folder = self._folders[rng.choice(len(self._folders), p=self._shares)]
        start = int(rng.integers(len(folder)))
        nearby = folder[max(0, start - 2 * count) : start + 2 * count + 1]
        return self._distorted([nearby[index] for index in rng.permutation(len(nearby))[:count]], rng)

    def _distorted(self, samples: list[Sample], rng: np.random.Generator) -> Iterator[Sample]:
        manner = self._manner(rng)
        return (replace(sample, image=augment(sample.image, manner, self._geometry, rng)) for sample in samples)

    def _made_up_lines(self, count: int, rng: np.random.Generator) -> Iterator[Sample]:
        texts = self._material.texts.draw(count, rng)
        if self._collages and rng.random() < _COLLAGE_SHARE_OF_SYNTHETIC:
            manner = self._manner(rng)
            for sample in filter(None, map(self._collages.writer(rng).sample, texts)):
                yield Sample(augment(sample.image, manner, self._geometry, rng), sample.text)
            return
        if rng.random() < _KURRENT_SHARE and (german := self._material.texts.old_german(count, rng)):
            writer, texts = self._material.old_hand("kurrent", rng), german
        elif rng.random() < _CHILD_SHARE:
            writer, texts = self._material.child(rng), [misspelt(text, rng) for text in texts]
        else:
            writer = self._material.writer(rng)
        if count > 1 and rng.random() < _STRANGE_HAND_SHARE:
            writer.invent_letterforms()
        manner, crowded = self._manner(rng, writer.by_hand), rng.random() < 0.5
        for sample in filter(None, (writer.sample(text, self._geometry) for text in texts)):
            image = with_neighbours(sample.image, rng) if crowded else sample.image
            yield Sample(augment(image, manner, self._geometry, rng), sample.text)

    def _frames(self, lines: list[Sample]) -> int:
        return GAP_FRAMES + sum(room_for(line.image, self._geometry) for line in lines)


def _choose_context(query: int, episode: int, short_share: float, rng: np.random.Generator) -> list[int]:
    others = [int(line) for line in rng.permutation(episode) if line != query]
    return others[: rng.integers(1, episode)] if rng.random() < short_share else others


def _mistyped(text: str, rate: float, rng: np.random.Generator) -> str:
    wrong, others = rng.random(len(text)) < rate, rng.permutation(len(text))
    return "".join(text[others[at] if wrong[at] else at] for at in range(len(text)))
