"""Batches for the readers: one writer's lines, which serve as each other's context, and a mix of others'."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from htrdesk.domain.page import Grey
from htrdesk.imaging.augment import Manner, augment
from htrdesk.nets.alphabet import Alphabet
from htrdesk.nets.ctc import frames_needed
from htrdesk.nets.strip import GAP_FRAMES, frame_count, room_for
from htrdesk.training.collage import Collages
from htrdesk.training.corpus import Sample
from htrdesk.training.material import Material

BATCH_FRAMES = 2304
_EPISODE_FRAMES = 1250
_EPISODE_SHARE = 0.7
_FONT_SHARE = 0.2
_COLLAGE_SHARE = 0.15


@dataclass(frozen=True)
class LineBatch:
    images: list[Grey]
    texts: list[str]
    contexts: list[list[int]]
    """For each of the first lines, which are by one writer, the lines that are its context."""


class Episodes:
    def __init__(
        self, folders: Sequence[list[Sample]], material: Material, alphabet: Alphabet, collages: Collages | None
    ) -> None:
        self._folders, self._material, self._alphabet, self._collages = folders, material, alphabet, collages
        # The square root keeps one long volume from drowning out the many short hands.
        weights = np.sqrt([sum(len(sample.text) for sample in folder) for folder in folders])
        self._shares = weights / weights.sum()

    def batch(self, chance: np.random.Generator) -> LineBatch:
        lines: list[tuple[Grey, str]] = []
        if chance.random() < _EPISODE_SHARE:
            self._add_lines(lines, 14, _EPISODE_FRAMES, chance)
        episode = len(lines) if len(lines) > 1 else 0
        for _ in range(60):
            if not self._add_lines(lines, 1, BATCH_FRAMES, chance) and _frames(lines) > BATCH_FRAMES - 90:
                break
        contexts = [_choose_context(query, episode, chance) for query in range(episode)]
        return LineBatch([image for image, _ in lines], [text for _, text in lines], contexts)

    def _add_lines(self, lines: list[tuple[Grey, str]], count: int, room: int, chance: np.random.Generator) -> bool:
        """Add up to `count` lines by one writer. False if one did not fit."""
        manner = Manner.draw(chance)
        for sample in self._one_writer(count, chance):
            if sample is None or not self._alphabet.covers(sample.text):
                continue
            image = augment(sample.image, manner, chance)
            if frame_count(image) < frames_needed(sample.text):
                continue
            if _frames(lines) + room_for(image) > room:
                return False
            lines.append((image, sample.text))
        return True

    def _one_writer(self, count: int, chance: np.random.Generator) -> Iterator[Sample | None]:
        roll = chance.random()
        if roll < _FONT_SHARE + _COLLAGE_SHARE:
            source = self._collages if self._collages and roll > _FONT_SHARE else self._material
            writer = source.writer(chance)
            return map(writer.sample, self._material.texts.draw(count, chance))
        # A folder may be a volume in several hands, so an episode keeps to nearby lines.
        folder = self._folders[chance.choice(len(self._folders), p=self._shares)]
        start = int(chance.integers(len(folder)))
        nearby = folder[max(0, start - 2 * count) : start + 2 * count + 1]
        return (nearby[index] for index in chance.permutation(len(nearby))[:count])


def _frames(lines: list[tuple[Grey, str]]) -> int:
    return GAP_FRAMES + sum(room_for(image) for image, _ in lines)


def _choose_context(query: int, episode: int, chance: np.random.Generator) -> list[int]:
    others = [int(line) for line in chance.permutation(episode) if line != query]
    return others if chance.random() < 0.5 else others[: chance.integers(1, episode)]
