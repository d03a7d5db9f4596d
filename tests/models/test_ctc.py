import itertools

import numpy as np
import torch

from htrdesk.imaging.line_image import LineGeometry
from htrdesk.models.context_tokenizer import OOC, ContextTokenizer
from htrdesk.models.ctc import force_align, frames_needed, greedy_decode
from htrdesk.models.networks.standard_net import StandardNet
from htrdesk.models.strip import lay_out


def test_tokens_go_by_first_appearance_and_the_rest_is_out_of_context():
    tokenizer = ContextTokenizer("babca")
    assert tokenizer.encode("abcz") == [3, 2, 4, OOC]
    assert tokenizer.decode([4, OOC, 2]) == "c\ufffdb"
    assert ContextTokenizer("xyxzy").encode("yxzq") == tokenizer.encode("abcz")


def test_greedy_decoding_merges_repeats_unless_a_blank_parts_them():
    frames = np.array([[0.4, 0.6, 0], [0.1, 0.9, 0], [1, 0, 0], [0.3, 0.7, 0], [0, 0.2, 0.8]], np.float32)
    assert [(spike.label, spike.frame) for spike in greedy_decode(frames)] == [(1, 1), (1, 3), (2, 4)]


def test_forced_alignment_agrees_with_trying_every_path():
    rng = np.random.default_rng(0)
    for labels, spare in itertools.product([[1, 1], [2, 1, 2], [1], [1, 2, 2]] * 3, range(4)):
        frames = rng.dirichlet([1, 1, 1], frames_needed(labels) + spare).astype(np.float32)
        paths = itertools.product(range(3), repeat=len(frames))
        valid = [path for path in paths if [label for label, _ in itertools.groupby(path) if label] == labels]
        best = max(valid, key=lambda path: frames[range(len(frames)), path].prod())
        on_path = frames * np.eye(3, dtype=np.float32)[list(best)]
        assert force_align(frames, labels).tolist() == [spike.frame for spike in greedy_decode(on_path)]


def test_a_line_reads_the_same_whatever_lies_beside_it():
    torch.manual_seed(0)
    net = StandardNet(width=32, blocks=2).eval()
    for block in net.blocks:
        torch.nn.init.normal_(block.reduce.weight)
    images = [np.random.default_rng(seed).integers(0, 255, (40, 90 + seed), np.uint8) for seed in range(3)]
    together, alone = lay_out(images, LineGeometry()), lay_out(images[1:2], LineGeometry())
    with torch.no_grad():
        among, apart = (net(strip.image, strip.inside).scores for strip in (together, alone))
    assert torch.allclose(among[together.spans[1]], apart[alone.spans[0]], atol=1e-3)
