import numpy as np
import pytest
import safetensors.torch
import torch
from drawing import STORY, drawn, save_with_layout

from htrdesk.cli.main import run_command
from htrdesk.recognise.language_model import load_languages
from htrdesk.system.paths import resource
from htrdesk.training import episodes, loop, reader_task
from htrdesk.training.language_task import without_forms

FILES = {"readers": ["standard", "context"], "segmenter": ["segmenter"]}


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    for module in (episodes, reader_task):
        monkeypatch.setattr(module, "BATCH_FRAMES", 512)
    monkeypatch.setattr(episodes, "_EPISODE_FRAMES", 400)
    for kind, texts in (("page", STORY[:8]), ("alto", STORY[8:])):
        save_with_layout(tmp_path / "truth" / kind, *drawn(texts), kind)
    return tmp_path / "truth"


def train(models, corpus, output, *options):
    return run_command(["train", models, str(corpus), "--output", str(output), "--steps", "3", *options])


def weights(folder, name):
    return safetensors.torch.load_file(folder / f"{name}.safetensors")


@pytest.mark.parametrize("models", FILES)
def test_a_killed_run_resumes_to_the_weights_of_an_unbroken_one(corpus, tmp_path, monkeypatch, capsys, models):
    assert train(models, corpus, tmp_path / "whole") == 0
    save = loop.save_checkpoint

    def save_then_die(*arguments):
        save(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(loop, "_SECONDS_BETWEEN_CHECKPOINTS", 0)
        patch.setattr(loop, "save_checkpoint", save_then_die)
        assert train(models, corpus, tmp_path / "broken") == 130
    assert train(models, corpus, tmp_path / "broken") == 0
    assert "Resuming from step 1" in capsys.readouterr().out
    for name in FILES[models]:
        whole, resumed = weights(tmp_path / "whole", name), weights(tmp_path / "broken", name)
        assert all(torch.equal(whole[key], resumed[key]) for key in whole)
    assert list((tmp_path / "whole/logs").rglob("events.out.tfevents*"))


def test_init_starts_from_the_shipped_weights(corpus, tmp_path, capsys):
    assert train("readers", corpus, tmp_path / "out", "--init", "--learning-rate", "1e-4") == 0
    assert "15 lines to train on" in capsys.readouterr().out
    shipped, tuned = (
        weights(folder, "standard")["head.weight"].float() for folder in (resource("models"), tmp_path / "out")
    )
    assert 0 < (shipped - tuned).abs().max() < 0.01


def test_a_folder_without_ground_truth_is_refused(tmp_path, capsys):
    assert train("readers", tmp_path, tmp_path / "out") == 1
    assert "holds no PAGE or ALTO" in capsys.readouterr().err


def test_a_language_model_is_made_for_each_text(corpus, tmp_path):
    (tmp_path / "material/texts").mkdir(parents=True)
    (tmp_path / "material/texts/xx.txt").write_text("\n".join(STORY * 700), "utf-8")
    assert train("language", corpus, tmp_path / "out", "--material", str(tmp_path / "material")) == 0
    assert np.exp(load_languages(tmp_path / "out")["xx"].log_probability("lighth", "o")) > 0.8


def test_a_form_that_many_writers_copied_is_left_out():
    form = STORY[0].split()
    assert list(without_forms([[*form, f"own{number}"] for number in range(40)]))[3] == ["own3"]


def test_the_shipped_models_fit_their_budget():
    assert sum(file.stat().st_size for file in resource("models").iterdir()) < 40e6
