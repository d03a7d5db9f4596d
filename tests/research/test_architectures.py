import codecs
from types import SimpleNamespace

import pytest
import torch
from drawing import as_page, drawn, untyped

from htrdesk.document.geometry import length
from htrdesk.imaging.augment import with_spare_rows
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.imaging.sheet import Sheet
from htrdesk.models.optimiser import descend
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.options import ModelChoice, ReadingOptions
from htrdesk.pipeline.page import transcribe_page
from htrdesk.research.architectures import PublishedArchitecture
from htrdesk.research.decoder_net import DecoderNet, with_noise
from htrdesk.research.heads import HEADS, LineHead, masked_spans
from htrdesk.system.paths import resource
from htrdesk.training.data.corpus import Sample
from htrdesk.training.data.episodes import LineBatch
from htrdesk.training.loop import train
from htrdesk.training.schedule import Schedule
from htrdesk.training.sharpness import take_gradient_uphill
from htrdesk.training.tasks import reader_task

WORDS = ["seven rats", "stare over"]


@pytest.fixture
def fit(tmp_path, monkeypatch):
    """Trains on two lines, and gives the error rates on them before and after."""
    monkeypatch.setattr(reader_task, "BATCH_FRAMES", 16)
    monkeypatch.setattr(reader_task, "_VALIDATION_FRAMES", 16)
    image, lines = drawn(WORDS)
    images = [Sheet(as_page(image)).cut(line.baseline, length(line.baseline) / 10, LineGeometry()) for line in lines]

    def fit(architecture, texts, steps):
        torch.manual_seed(0)
        episodes = SimpleNamespace(batch=lambda *_: LineBatch(images, texts, [[1], [0]], texts, {}))
        samples = [Sample(with_spare_rows(image), text) for image, text in zip(images, texts, strict=True)]
        task = architecture.task(architecture.build(resource("models")), episodes, {"writer": samples})
        before = train(task, Schedule(0, 0), tmp_path)
        return before, train(task, Schedule(steps, 4e-3), tmp_path)

    return fit


def read(folder, typed, model):
    image, lines = drawn(WORDS)
    options = ReadingOptions(model, "none", personalise=False)
    return transcribe_page(Engine(folder), as_page(image, untyped(lines, typed)), options).lines[1].text


@pytest.mark.parametrize("head", HEADS)
def test_a_head_learns_a_cipher_that_the_frozen_encoder_cannot_know(fit, tmp_path, head):
    texts = [codecs.encode(text, "rot13") for text in WORDS]
    before, after = fit(
        PublishedArchitecture(head=head, frozen_encoder=True), texts, 90 if head == "transformer" else 40
    )
    assert before["CER"] > 50 and after["CER"] == 0
    assert Engine(tmp_path).recogniser.nets.standard.settings["head"] == head


def test_the_decoder_fits_and_reads_through_a_model_folder(fit, tmp_path):
    before, after = fit(PublishedArchitecture(context=("decoder",), frozen_encoder=True), WORDS, 40)
    assert before["decoder's token error rate"] > 50 and after["decoder's token error rate"] == 0
    assert read(tmp_path, 1, ModelChoice.CONTEXT) == "stare \ufffdver"
    assert read(tmp_path, 1, ModelChoice.FUSED) == "stare over"


def test_the_twin_fits_and_reads_in_the_standard_models_place(fit, tmp_path):
    before, after = fit(PublishedArchitecture(twin=True, frozen_encoder=True), ["seven rats", "stare oven"], 40)
    assert before["twin's CER"] > 50 and after["twin's CER"] == 0
    assert read(tmp_path, 0, ModelChoice.STANDARD) == "stare oven"


def test_the_published_size_has_its_layers():
    nets = PublishedArchitecture(context=("decoder",), size="published").build(None)
    convolutions = [each for each in nets.standard.modules() if isinstance(each, torch.nn.Conv2d)]
    assert [sum((each.groups > 1) == depthwise for each in convolutions) for depthwise in (False, True)] == [17, 12]
    assert (len(nets.decoder.layers), nets.decoder.width) == (8, 256)


def test_a_draft_does_not_change_what_the_decoder_writes():
    torch.manual_seed(1)
    net, codes = DecoderNet(8, 16, 2, classes=6).eval(), torch.rand(24, 17)
    for layer in net.layers:
        torch.nn.init.normal_(layer.written.mix.weight, std=0.3)
    net.head.bias.data[0] = -9
    written = net.write(codes, None)
    assert len(set(written.argmax(dim=1).tolist())) > 1
    for draft in ([1, 2, 3], [5] * 30, written.argmax(dim=1).tolist()):
        assert torch.allclose(net.write(codes, None, draft), written, atol=1e-4)


def test_group_noise_replaces_every_occurrence_of_a_token():
    torch.manual_seed(0)
    tokens = torch.arange(1, 401).repeat(20)
    changed = (with_noise(tokens) != tokens).view(20, 400).float().mean(dim=0)
    assert (changed > 0.9).float().mean() == pytest.approx(0.05, abs=0.03)
    assert changed[changed < 0.9].mean() == pytest.approx(0.08, abs=0.02)


def test_spans_hide_the_published_share():
    torch.manual_seed(0)
    assert masked_spans(20_000).float().mean() == pytest.approx(0.4, abs=0.03)


@pytest.mark.parametrize("kind", HEADS)
def test_a_head_sees_one_line_at_a_time(kind):
    torch.manual_seed(0)
    head, frames = LineHead(kind, 16).eval(), torch.randn(30, 16)
    torch.nn.init.normal_(head.mix.weight)
    first, second = torch.zeros(2, 30, 1)
    first[2:9], second[12:28] = 1, 1
    alone = head(frames, first)[2:9]
    assert torch.allclose(head(frames, first + second)[2:9], alone, atol=1e-4) and not torch.allclose(
        alone, frames[2:9]
    )


def test_sharpness_aware_descent_uses_the_slope_uphill():
    """The slope of w²/2 is 1 at 1, and 1.5 half a unit uphill."""
    net = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.ones_(net.weight)

    def loss():
        return 0.5 * net.weight.square().sum()

    descend(net, [torch.optim.SGD(net.parameters())], loss, 0.1, lambda: take_gradient_uphill(net, loss, 0.5))
    assert net.weight.item() == pytest.approx(1 - 0.1 * 1.5)
