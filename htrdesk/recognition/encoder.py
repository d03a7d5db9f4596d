"""Take line images through the shared encoder. A line is encoded once, so that new context costs only the matching."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from htrdesk.document.page import Grey
from htrdesk.document.reading import Guess, Posteriors
from htrdesk.imaging.line_image import HEIGHT
from htrdesk.models.ctc import Frames
from htrdesk.models.inference import probe_ink, quickened
from htrdesk.models.networks.reading_nets import ReadingNets
from htrdesk.models.strip import lay_out, room_for
from htrdesk.recognition.decoding.decode import best_path, decode
from htrdesk.recognition.decoding.placing import on_frames

_STRIP_FRAMES = 700


@dataclass(frozen=True, eq=False)
class EncodedLine:
    image: Grey
    standard: Posteriors
    embeddings: Frames
    """(frames, embedding width): the shapes that the context models go by, each model's beside the other's."""
    struck: NDArray[np.float32]
    """(frames,): the chance that the ink there is struck out."""

    @cached_property
    def guesses(self) -> list[Guess]:
        """The standard model's reading."""
        return best_path(self.standard)


class Encoder:
    def __init__(self, nets: ReadingNets) -> None:
        probe = lay_out(list(probe_ink().reshape(-1, HEIGHT, probe_ink().shape[1])), 1)
        self._run = quickened(nets, _run, probe.image, probe.inside)
        self._alphabet, self._twin = nets.standard.alphabet.characters, nets.twin

    def encode(self, images: Sequence[Grey]) -> Iterator[EncodedLine]:
        start = frames = 0
        for end, image in enumerate(images, 1):
            frames += room_for(image)
            if frames >= _STRIP_FRAMES or end == len(images):
                yield from self._encode_strip(images[start:end])
                start, frames = end, 0

    def _encode_strip(self, images: Sequence[Grey]) -> Iterator[EncodedLine]:
        strip = lay_out(images)
        probabilities, struck, embeddings, twin_embeddings = (
            each.numpy() for each in self._run(strip.image, strip.inside)
        )
        for image, span in zip(images, strip.spans, strict=True):
            posteriors = self._through_twin(
                Posteriors(self._alphabet, probabilities[span].copy()), twin_embeddings[span]
            )
            yield EncodedLine(image, posteriors, embeddings[span].copy(), struck[span])

    @torch.inference_mode()
    def _through_twin(self, posteriors: Posteriors, embeddings: Frames) -> Posteriors:
        if self._twin is None:
            return posteriors
        written = self._twin.write(
            torch.from_numpy(embeddings), None, [spike.label for spike in decode(posteriors, None)]
        )
        return Posteriors(self._alphabet, on_frames(posteriors, self._alphabet, written.exp().numpy()))


def _run(nets: ReadingNets, image: Tensor, inside: Tensor) -> list[Tensor]:
    encoding, nothing = nets.standard(image, inside), inside[:, :0]
    embeddings = torch.cat([nothing, *(net(encoding, inside) for net in nets.context_models.values())], dim=1)
    twin_embeddings = nets.twin(encoding, inside) if nets.twin else nothing
    return [encoding.scores.softmax(dim=1), encoding.struck.sigmoid(), embeddings, twin_embeddings]
