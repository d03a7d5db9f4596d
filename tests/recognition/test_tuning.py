import copy
import sys

import pytest
import torch
from drawing import STORY, as_page, drawn, error_rate

from htrdesk.document.errors import Cancelled
from htrdesk.models.optimiser import descend, make_optimisers
from htrdesk.pipeline.survey.survey import Survey
from htrdesk.recognition.adaptation.optimisers import tuning_optimisers


@pytest.fixture(scope="module")
def lines(engine):
    """A hand that the shipped model reads badly: its lines lean far backwards."""
    image, true = drawn(STORY[:12], face="LaBelleAurore", size=34)
    cut = [each.encoded.image for each in Survey(engine, as_page(image)).encode_given(true)]
    return [(lean(image), text) for image, text in zip(cut, STORY, strict=False)]


def lean(image):
    leant = image.copy()
    for row in range(len(image)):
        leant[row] = [*image[row, (shift := round(1.3 * (22 - row))) :], *image[row, :shift]]
    return leant


def errors(engine, lines, tuned=None):
    encoded = engine.recogniser.encode([image for image, _ in lines])
    texts = ["".join(guess.text for guess in (tuned.read(each) if tuned else each).guesses) for each in encoded]
    return error_rate(texts, [text for _, text in lines])


def test_tuning_learns_a_hand_in_a_small_file_and_leaves_the_shipped_model_alone(engine, lines, fine_tuning_with):
    fine_tuning_with(seconds_a_step=60)
    before = errors(engine, lines[7:])
    weights = engine.recogniser.fine_tune([(image, text.replace("k", "ȝ")) for image, text in lines[:7]])
    assert len(weights) < 5e6
    assert errors(engine, lines[7:], engine.recogniser.fine_tuned(weights, "")) < 0.7 * before
    assert errors(engine, lines[7:]) == before


def test_weights_that_read_held_back_lines_worse_are_dropped(engine, lines, fine_tuning_with):
    fine_tuning_with(learning_rate=0.1, steps_for_nine_lines=8)
    assert engine.recogniser.fine_tune(lines[:5]) is None


def test_tuning_needs_three_usable_lines_and_can_be_cancelled(engine, lines):
    def cancel():
        raise Cancelled

    assert engine.recogniser.fine_tune([*lines[:2], (lines[2][0], "ab" * 900)], cancel) is None
    with pytest.raises(Cancelled):
        engine.recogniser.fine_tune(lines[:3], cancel)


def test_tuning_takes_the_same_steps_as_training_without_loading_the_compiler(monkeypatch):
    torch.manual_seed(0)
    start, given = torch.nn.Sequential(torch.nn.Linear(16, 16)), torch.randn(8, 16)

    def after_steps(optimisers_for):
        net = copy.deepcopy(start)
        optimisers = optimisers_for(net)
        for _ in range(3):
            descend(net, optimisers, lambda: net(given).square().sum(), 0.01)
        return torch.nn.utils.parameters_to_vector(net.parameters())

    in_training = after_steps(make_optimisers)
    monkeypatch.setitem(sys.modules, "torch._dynamo", None)
    assert torch.allclose(after_steps(tuning_optimisers), in_training, atol=1e-4)
