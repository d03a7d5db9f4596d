"""Read with the published networks. A decoder's characters are placed on the standard model's frames."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch import Tensor

from htrdesk.document.page import Grey
from htrdesk.document.reading import Posteriors
from htrdesk.document.text import OUT_OF_CONTEXT
from htrdesk.models.alphabet import BLANK
from htrdesk.models.context_tokenizer import ContextTokenizer
from htrdesk.models.ctc import Frames
from htrdesk.recognition.convolutional import ConvolutionalRecogniser
from htrdesk.recognition.decoding.decode import greedy_spikes
from htrdesk.recognition.decoding.placing import place_text
from htrdesk.recognition.recogniser import EncodedLine
from htrdesk.research.decoder_net import DecoderNet
from htrdesk.research.networks import PublishedNets


class PublishedRecogniser(ConvolutionalRecogniser):
    networks = PublishedNets
    nets: PublishedNets

    def match(
        self, net: Any, embeddings: Tensor, memory: Any, line: EncodedLine, tokenizer: ContextTokenizer
    ) -> Frames:
        if not isinstance(net, DecoderNet):
            return super().match(net, embeddings, memory, line, tokenizer)
        written = net.write(embeddings, memory, tokenizer.encode(line.text))
        return _on_frames(line.standard, OUT_OF_CONTEXT + tokenizer.characters, written)

    @torch.inference_mode()
    def line_from(self, image: Grey, outputs: Sequence[Frames]) -> EncodedLine:
        line = super().line_from(image, outputs)
        if self.nets.twin is None:
            return line
        draft = [spike.label for spike in greedy_spikes(line.standard)]
        written = self.nets.twin.write(torch.from_numpy(outputs[-1]), None, draft)
        probabilities = _on_frames(line.standard, line.standard.characters, written)
        return replace(line, standard=line.standard._replace(probabilities=probabilities))


def _on_frames(standard: Posteriors, characters: str, written: Tensor) -> Frames:
    """A decoder's log-probabilities, a row for each character that it wrote, as a CTC head's probabilities."""
    frames = np.zeros((len(standard.probabilities), len(characters) + 1), np.float32)
    frames[:, BLANK] = 1
    if text := "".join(characters[label - 1] for label in written.argmax(dim=1).tolist()):
        frames[place_text(standard, text)] = written.exp().numpy()
    return frames
