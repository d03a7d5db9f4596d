import numpy as np
import pytest
import torch
from drawing import STORY

from htrdesk.imaging.augment import without_spare_rows
from htrdesk.nets.reading_nets import ReadingNets
from htrdesk.system.paths import resource
from htrdesk.training import large_task, reader_task
from htrdesk.training.episodes import LineBatch
from htrdesk.training.large_batch import combine
from htrdesk.training.material import load_material
from htrdesk.training.reader_task import ReaderTask
from htrdesk.training.second_view import second_view

FRAMES = 384


def batch_of(texts, contexts, struck):
    writer = load_material(None, texts).writer(np.random.default_rng(len(texts)), printed_share=0)
    samples = [writer.sample(text[:24].strip()) for text in texts]
    texts = [each.text for each in samples]
    return LineBatch([without_spare_rows(each.image) for each in samples], texts, contexts, texts, struck)


def test_a_large_batch_has_the_losses_of_its_batches_taken_one_by_one(monkeypatch):
    monkeypatch.setattr(reader_task, "BATCH_FRAMES", FRAMES)
    monkeypatch.setattr(large_task, "second_view", lambda images: images)
    nets, cpu = ReadingNets.load(resource("models")), torch.device("cpu")
    batches = [batch_of(STORY[:4], [[1], [0, 2], [0]], {}), batch_of(STORY[4:7], [[1], [0]], {2: range(40, 90)})]
    task = ReaderTask(nets, None, [])
    apart = [task.losses(batch, cpu, 1) for batch in batches]
    large = combine(batches, nets.standard.alphabet, FRAMES)
    together = large_task.LargeTask(task, nets.matcher, 2).losses(large, cpu, 1)

    sizes = [sum(map(len, batch.texts)) for batch in batches]
    together["standard"] = together["standard"] + together["second view"]
    for name, weights in (("standard", sizes), ("early", sizes), ("matcher", sizes), ("struck", None)):
        expected = np.average([each[name].item() for each in apart], weights=weights)
        assert together[name].item() == pytest.approx(expected, rel=0.1), name
    assert together["disagreement"].item() == pytest.approx(0, abs=1e-3)


def test_the_second_view_changes_the_ink_but_leaves_it_at_its_frames():
    torch.manual_seed(0)
    images = torch.zeros(4, 1, 40, 2000)
    images[..., 18:27, 50::100] = 1
    view = second_view(images)
    columns = view.sum(dim=(0, 1, 2)).view(-1, 100).sum(dim=0)
    assert 0.5 * images.sum() < columns[46:55].sum() > 0.99 * columns.sum()
    assert (view - images).abs().sum() > 0.3 * images.sum()
