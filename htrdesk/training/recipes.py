"""What `htrdesk train` does for each kind of model."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import torch
from tqdm import tqdm

from htrdesk.document.errors import FileError, HtrdeskError
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.models.manifest import STRUCTURE_FILE
from htrdesk.models.networks.segmenter_net import SegmenterNet
from htrdesk.models.networks.structure_net import StructureNet
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.model_files import ModelFiles
from htrdesk.training.architectures import Architecture
from htrdesk.training.data.corpus import Sample, TruePage, cut_samples, plain_text, true_pages
from htrdesk.training.data.episodes import Episodes, LineBatch
from htrdesk.training.data.found_print import pages_of_print
from htrdesk.training.data.line_packs import packs_in, read_pack, write_packs
from htrdesk.training.data.marked_pages import MarkedPage, mark_true_page
from htrdesk.training.data.marked_plans import MarkedPlan, mark_true_plan
from htrdesk.training.data.page_texts import aligned_pages
from htrdesk.training.data.shares import Shares, first_match
from htrdesk.training.data.writer_split import WriterSplit
from htrdesk.training.loop import Task, train
from htrdesk.training.schedule import Schedule
from htrdesk.training.synthesis.collage import Collages
from htrdesk.training.synthesis.material import load_material
from htrdesk.training.tasks.calibration_task import calibrate
from htrdesk.training.tasks.language_task import make_language_models
from htrdesk.training.tasks.polish_task import GENTLE_SHARE, PolishTask
from htrdesk.training.tasks.segmenter_task import SegmenterTask
from htrdesk.training.tasks.structure_task import HELD_BACK_ONE_IN, StructureTask


@dataclass(frozen=True)
class Run:
    corpus: Path
    output: Path
    material: Path | None
    init: Path | None
    schedule: Schedule
    architecture: Architecture
    search: Callable[[Callable[[], Task[LineBatch]], Schedule, Path], None] | None
    """Makes several runs in place of the one."""
    polish: bool
    shares: Shares


def _samples(run: Run, geometry: LineGeometry) -> Iterator[tuple[str, Sample]]:
    if packs := packs_in(run.corpus):
        return chain.from_iterable(read_pack(pack, geometry) for pack in packs)
    aligned = aligned_pages(run.corpus, Engine(run.init)) if run.init else ()
    return (
        (truth.folder, sample)
        for truth in chain(true_pages(run.corpus), aligned)
        for sample in cut_samples(truth, geometry)
    )


def train_pack(run: Run) -> None:
    if packs_in(run.corpus):
        raise FileError(run.corpus, "these lines are packed already")
    write_packs(_samples(run, run.architecture.build(run.init).standard.manifest.geometry), run.output)


def train_readers(run: Run) -> None:
    standard = run.architecture.build(run.init).standard
    folders: WriterSplit[Sample] = WriterSplit()
    left_out = 0
    for folder, sample in _samples(run, geometry := standard.manifest.geometry):
        if sample.fits(standard.alphabet, geometry):
            folders.add(folder, sample)
        else:
            left_out += 1
    training, held_back = folders.training_and_held_back()
    if not training:
        raise FileError(run.corpus, "none of its lines is written in the models' alphabet")
    tqdm.write(
        f"{sum(map(len, training.values()))} lines to train on, {sum(map(len, held_back.values()))} held back, "
        f"{left_out} left out (outside the alphabet, or too narrow for their text)."
    )
    text = [sample.text for own in training.values() for sample in own]
    material = load_material(run.material, text, run.shares.texts)
    # Cutting letters takes a model that can read.
    collages = Collages(training, Engine(run.init).recogniser, run.shares.collages) if run.init else None
    gentle = GENTLE_SHARE if run.polish else 0
    episodes = Episodes(training, run.shares.lines, material, standard.alphabet, geometry, collages, gentle)

    def make_task() -> Task[LineBatch]:
        torch.manual_seed(run.schedule.seed)
        task = run.architecture.task(run.architecture.build(run.init), episodes, held_back, settled=bool(run.init))
        return PolishTask(task) if run.polish else task

    if run.search:
        run.search(make_task, run.schedule, run.output)
    else:
        train(make_task(), run.schedule, run.output)


def train_segmenter(run: Run) -> None:
    torch.manual_seed(run.schedule.seed)
    net = (SegmenterNet.load(run.init) if run.init else SegmenterNet()).describing()
    folders: WriterSplit[MarkedPage] = WriterSplit()
    text: list[str] = []
    pages, printed = run.shares.pages, run.shares.printed
    for truth in _laid_out_pages(run):
        folders.add(truth.folder, mark_true_page(truth, printed.get(first_match(truth.folder, printed), 0) / 100))
        text += map(plain_text, truth.lines)
    for folder, page in pages_of_print(run.corpus, Engine(run.init)) if run.init else ():
        folders.add(folder, page)
    training, held_back = folders.training_and_held_back()
    tqdm.write(f"{sum(map(len, training.values()))} pages to train on, {sum(map(len, held_back.values()))} held back.")
    material = load_material(run.material, text, run.shares.texts)
    train(SegmenterTask(net, training, held_back, pages, material), run.schedule, run.output)


def train_structure(run: Run) -> None:
    torch.manual_seed(run.schedule.seed)
    folders: WriterSplit[MarkedPlan] = WriterSplit(HELD_BACK_ONE_IN)
    for truth in _laid_out_pages(run):
        if plan := mark_true_plan(truth):
            folders.add(truth.folder, plan)
    start = StructureNet.load(ModelFiles(run.init).by_name[STRUCTURE_FILE].parent) if run.init else None
    train(StructureTask(start, *folders.training_and_held_back()), run.schedule, run.output)


def _laid_out_pages(run: Run) -> Iterator[TruePage]:
    pages = run.shares.pages
    return true_pages(run.corpus, False, lambda folder: pages.get(first_match(folder, pages)) != 0)


def train_calibration(run: Run) -> None:
    calibrate(run.corpus, Engine(run.init or run.output), run.output)


def train_language(run: Run) -> None:
    if run.material is None:
        raise HtrdeskError("Language models are made from the texts in a --material folder.")
    make_language_models(run.corpus, run.material, run.output)
