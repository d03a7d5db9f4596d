import numpy as np
import pytest

from htrdesk.nets.ctc import force_align, frames_needed
from htrdesk.recognise.placing import place_labels


@pytest.mark.parametrize("spare_frames", [0, 1, 20])
def test_one_line_is_placed_as_it_is_in_training(spare_frames):
    chance = np.random.default_rng(0)
    for count in [1, 2, 3, 12] * 10:
        labels = chance.integers(1, 4, count).tolist()
        frames = chance.dirichlet([0.5] * 4, frames_needed(labels) + spare_frames).astype(np.float32)
        assert place_labels(frames, labels).tolist() == force_align([np.log(frames)], [labels])[0].tolist()
