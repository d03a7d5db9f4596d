import gc

import pytest
import safetensors.torch
import torch
from drawing import as_page, drawn

from htrdesk.imaging.line_image import LineGeometry
from htrdesk.imaging.sheet import Sheet
from htrdesk.models import inference
from htrdesk.models.eight_bit import has_eight_bit
from htrdesk.models.strip import lay_out
from htrdesk.recognition.convolutional import ConvolutionalRecogniser
from htrdesk.system.paths import resource


@pytest.fixture
def images():
    image, lines = drawn(face="print", size=36)
    return [Sheet(as_page(image)).cut(line.baseline, 17, LineGeometry()) for line in lines]


def test_a_tuned_model_is_freed_without_a_full_garbage_collection(engine):
    """The window makes one only when the user turns away, and tunes a model for each pupil several times."""
    gc.collect()
    gc.disable()
    try:
        engine.recogniser.fine_tuned(safetensors.torch.save({}), "")
        assert gc.collect() == 0
    finally:
        gc.enable()


@pytest.mark.parametrize("eight_bit", [False, *[True] * has_eight_bit()])
def test_the_quick_encoder_agrees_with_the_plain_network(images, monkeypatch, eight_bit):
    monkeypatch.setattr(inference, "has_eight_bit", lambda: eight_bit)
    recogniser, strip = ConvolutionalRecogniser(resource("models")), lay_out(images, LineGeometry())
    with torch.no_grad():
        plain = recogniser.nets.standard(strip.image, strip.inside).scores.softmax(dim=1).numpy()
    for line, span in zip(recogniser.encode(images), strip.spans, strict=True):
        assert abs(line.standard.probabilities - plain[span]).sum(axis=1).mean() < 0.03
