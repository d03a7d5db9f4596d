import numpy as np
import pytest
import safetensors.torch
import torch
from drawing import STORY, drawn, save_with_layout, write

from htrdesk.cli.main import run_command
from htrdesk.pipeline.engine import Engine
from htrdesk.recognition.language.language_model import load_languages
from htrdesk.system.paths import resource
from htrdesk.training import loop
from htrdesk.training.data import episodes
from htrdesk.training.data.found_print import pages_of_print
from htrdesk.training.data.page_texts import align_to_text
from htrdesk.training.data.writer_split import is_held_back
from htrdesk.training.tasks import calibration_task, reader_task
from htrdesk.training.tasks.language_task import without_forms

FILES = {"readers": ["standard", "context"], "segmenter": ["segmenter"], "structure": ["structure"]}


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    for module in (episodes, reader_task):
        monkeypatch.setattr(module, "BATCH_FRAMES", 512)
    monkeypatch.setattr(episodes, "_EPISODE_FRAMES", 400)
    for kind, texts in (("page", STORY[:8]), ("alto", STORY[8:])):
        save_with_layout(tmp_path / "truth" / kind, *drawn(texts), kind)
    return tmp_path / "truth"


def train(kind, corpus, output, *options):
    return run_command(["train", kind, str(corpus), "--output", str(output), "--steps", "3", *options])


def weights(folder, name):
    return safetensors.torch.load_file(folder / f"{name}.safetensors")


@pytest.mark.parametrize("kind", FILES)
def test_a_killed_run_resumes_to_the_weights_of_an_unbroken_one(corpus, tmp_path, monkeypatch, capsys, kind):
    assert train(kind, corpus, tmp_path / "whole") == 0
    save = loop.save_checkpoint

    def save_then_die(*arguments):
        save(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(loop, "_SECONDS_BETWEEN_CHECKPOINTS", 0)
        patch.setattr(loop, "save_checkpoint", save_then_die)
        assert train(kind, corpus, tmp_path / "broken") == 130
    assert train(kind, corpus, tmp_path / "broken") == 0
    assert "Resuming from step 1" in capsys.readouterr().out
    for name in FILES[kind]:
        whole, resumed = weights(tmp_path / "whole", name), weights(tmp_path / "broken", name)
        assert all(torch.equal(whole[key], resumed[key]) for key in whole)
    assert list((tmp_path / "whole/logs").rglob("events.out.tfevents*"))


def test_the_steps_of_a_second_process_count_and_change_the_saved_weights(corpus, tmp_path, monkeypatch):
    steps = loop._steps
    monkeypatch.setattr(loop, "_steps", lambda *given: steps(*given) if given[3] else iter(()))
    assert train("readers", corpus, tmp_path, "--init", "--processes", "2", "--learning-rate", "1e-4") == 0
    assert safetensors.torch.load_file(tmp_path / "readers.checkpoint")["step"] == 3
    shipped, tuned = (weights(folder, "standard")["head.weight"] for folder in (resource("models"), tmp_path))
    assert 0 < (shipped - tuned).abs().max() < 0.01


def test_init_starts_from_the_shipped_weights(corpus, tmp_path, capsys):
    assert train("readers", corpus, tmp_path / "out", "--init", "--learning-rate", "1e-4") == 0
    assert "15 lines to train on" in capsys.readouterr().out
    shipped, tuned = (
        weights(folder, "standard")["head.weight"].float() for folder in (resource("models"), tmp_path / "out")
    )
    assert 0 < (shipped - tuned).abs().max() < 0.01


def test_polishing_leaves_the_lowest_layers_alone_and_keeps_three_quarters_of_the_change(corpus, tmp_path):
    assert train("readers", corpus, tmp_path, "--init", "--polish", "--learning-rate", "0.2") == 0
    old, kept = weights(resource("models"), "standard"), weights(tmp_path, "standard")
    new = safetensors.torch.load_file(tmp_path / "polish.checkpoint")["net/standard.head.bias"]
    assert all(torch.equal(old[name], kept[name]) for name in ("stem.2.0.weight", "stem.4.1.running_mean"))
    assert float((kept["head.bias"] - old["head.bias"]).norm() / (new - old["head.bias"]).norm()) == pytest.approx(
        0.75, abs=0.05
    )


def test_a_folder_without_ground_truth_is_refused(tmp_path, capsys):
    assert train("readers", tmp_path, tmp_path / "out") == 1
    assert "holds no PAGE or ALTO" in capsys.readouterr().err


def test_a_language_model_is_made_for_each_text(corpus, tmp_path):
    (tmp_path / "material/texts").mkdir(parents=True)
    (tmp_path / "material/texts/xx.txt").write_text("\n".join(STORY * 700), "utf-8")
    assert train("language", corpus, tmp_path / "out", "--material", str(tmp_path / "material")) == 0
    assert np.exp(load_languages(tmp_path / "out")["xx"].log_probability(" lightho", "u")) > 0.8


def test_a_form_that_many_writers_copied_is_left_out():
    form = STORY[0].split()
    assert list(without_forms([[*form, f"own{number}"] for number in range(40)]))[3] == ["own3"]


def test_the_shipped_models_fit_their_budget():
    assert sum(file.stat().st_size for file in resource("models").iterdir()) < 55e6


def test_a_page_text_is_aligned_to_the_lines_that_agree_with_it():
    readings = ["the qnick brown fox", "jurnps over the lazy dog", "xxqzt wwrkk pffft", "fox"]
    expected = ["the quick brown fox", "jumps over the lazy dog", None, None]
    assert align_to_text(readings, "the quick brown fox\njumps over the lazy dog\nand runs off") == expected
    assert align_to_text(readings, "So the quick brown fox jumps over the lazy dog and runs off") == expected


def test_a_page_with_only_its_text_is_trained_on(corpus, tmp_path, capsys):
    drawn(STORY[:4])[0].save(corpus / "page/letter.png")
    (corpus / "page/letter.gt.txt").write_text("\n".join(STORY[:3]), "utf-8")
    assert train("readers", corpus, tmp_path / "out", "--init") == 0
    assert "18 lines to train on" in capsys.readouterr().out


def test_a_calibration_is_fitted_on_held_back_writers_alone(corpus, tmp_path, capsys, monkeypatch):
    assert train("calibration", corpus, tmp_path / "out", "--init") == 1
    assert "too few of its lines" in capsys.readouterr().err
    monkeypatch.setattr(calibration_task, "_TRIALS", [(0, True), (0, False), (2, True), (2, False)])
    held_back = next(name for name in map(str, range(999)) if is_held_back(name))
    save_with_layout(corpus / held_back, *drawn(STORY))
    assert train("calibration", corpus, tmp_path / "out", "--init") == 0
    assert Engine(tmp_path / "out").calibration.right[0] != Engine().calibration.right[0]


def test_a_search_tries_settings_on_held_back_writers_and_carries_on(corpus, tmp_path, capsys):
    options = "--init", "--head", "tcn", "--freeze-encoder", "--search"
    assert train("readers", corpus, tmp_path / "none", *options, "1") == 1
    assert "none of these is held back" in capsys.readouterr().err
    save_with_layout(corpus / next(filter(is_held_back, map(str, range(999)))), *drawn(STORY[:3]))
    for trials in "12":
        assert train("readers", corpus, tmp_path / "out", *options, trials) == 0
    assert sorted(each.name for each in (tmp_path / "out").glob("trial-*")) == ["trial-0", "trial-1"]
    assert "--optimiser" in capsys.readouterr().out.splitlines()[-1]


def test_the_print_on_a_page_with_only_its_text_teaches_the_layout_model_and_its_handwriting_does_not(tmp_path, engine):
    image, (hand, *_) = drawn(STORY[:2], top=330, height=480)
    printed = write(image, STORY[2:5], face="print", size=30)
    image.save(tmp_path / "form.png")
    (tmp_path / "form.gt.txt").write_text("\n".join(STORY[:5]), "utf-8")
    ((_, page),) = pages_of_print(tmp_path, engine)
    assert [(line.printed, line.typed) for line in page.lines] == [(1, 0)] * 3
    scale = page.image.shape[1] / image.width
    rows = [round(scale * (line.baseline[0][1] - 8)) for line in (printed[0], hand)]
    assert page.unmarked[rows, round(scale * 300)].tolist() == [0, 1]
