"""How many sheets of a shuffled pile of 30 go to the right pupil.

    python benchmarks/piles.py MATERIAL FOLDER...

Each FOLDER has a folder of scans for each writer. MATERIAL has the fonts that names are drawn in (docs/training.md).
Named: a name is drawn above each page, whole, as a first name, with an initial, or misspelt.
Unnamed: last week's work is a writer's first page, and this week's their last; or with one page, its two halves.
"""

import sys
import tempfile
from collections import Counter, deque
from contextlib import closing
from pathlib import Path

import numpy as np
from PIL import Image

from htrdesk.formats.class_lists import Entry
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.options import KIND_STATE, ProjectKind
from htrdesk.pipeline.process import load_engine
from htrdesk.project.classes import board, rolls
from htrdesk.project.importing import add_picture
from htrdesk.project.project import Project
from htrdesk.project.reader import ProjectReader
from htrdesk.project.scheduler import catch_up
from htrdesk.training.synthesis.material import load_material

PILES, PUPILS = 4, 30
FIRST = """Amelia Oliver Isla George Ava Noah Mia Arthur Ivy Leo Lily Harry Freya Oscar Zara Yusuf Chloe Jack Priya Finn
    Grace Theo Maya Omar Ella Lucas Sofia Ethan Aisha Hugo Ruby Kai Emily Adam Evie Jakub Hannah Max Nina Samuel"""
LAST = """Smith Jones Taylor Brown Wilson Evans Khan Patel Wright Walker Hughes Green Hall Wood Clarke Nowak Chen Okafor
    Murphy Singh Baker Morris King Ward Ali Scott Reid Cooper Silva Martin"""


def written_form(name: str, names: list[str], rng: np.random.Generator) -> str:
    first, last = name.split()
    slip = int(rng.integers(1, len(name)))
    short = first if sum(each.startswith(f"{first} ") for each in names) == 1 else name
    forms = [name, f"Name: {name}", short, f"{first} {last[0]}", name[:slip] + "e" + name[slip + 1 :]]
    return forms[rng.choice(len(forms), p=[0.4, 0.1, 0.25, 0.1, 0.15])]


def with_name(page: Image.Image, name: np.ndarray) -> Image.Image:
    height = page.width // 11
    sheet = Image.new("L", (page.width, page.height + height), paper := int(np.median(page)))
    sheet.paste(page, (0, height))
    ink = Image.fromarray((name * (paper / 255)).astype(np.uint8))
    sheet.paste(ink.resize((ink.width * height // ink.height, height)), (page.width // 12, 0))
    return sheet


def board_of(project: Project, engine: Engine, sheets: list[Image.Image]) -> list[board.Card]:
    pages = [add_picture(project, np.asarray(sheet), "sheet").page for sheet in sheets]
    deque(catch_up(ProjectReader(project, engine)), 0)
    return board.proposed_cards(project, pages, 1)


def two_weeks(scans: list[Path]) -> tuple[Image.Image, Image.Image]:
    first, last = (Image.open(each).convert("L") for each in (scans[0], scans[-1]))
    if len(scans) > 1:
        return first, last
    rows = np.cumsum((np.asarray(first) < 0.6 * np.median(first)).sum(axis=1))
    middle = int(np.searchsorted(rows, rows[-1] / 2))
    return first.crop((0, 0, first.width, middle)), first.crop((0, middle, *first.size))


if __name__ == "__main__":
    material, engine, counts = load_material(Path(sys.argv[1]), [], {}), load_engine(threads=1), Counter()
    writers = [sorted(each.glob("*.webp")) for folder in sys.argv[2:] for each in sorted(Path(folder).iterdir())]
    for rng in map(np.random.default_rng, range(PILES)):
        chosen = sorted(rng.permutation(len(writers)), key=lambda at: len(writers[at]) < 2)[:PUPILS]
        weeks = [two_weeks(writers[at]) for at in chosen]
        names = sorted({f"{rng.choice(FIRST.split())} {rng.choice(LAST.split())}" for _ in range(2 * PUPILS)})
        names = rng.permutation(names)[:PUPILS].tolist()
        with tempfile.TemporaryDirectory() as scratch, closing(Project(Path(scratch, "class.htrdesk"))) as project:
            project.remember(KIND_STATE, ProjectKind.CLASS)
            rolls.save_class(project, None, "Class", list(map(Entry, names)))
            pupils, order = [each.writer for each in rolls.pupils_of(project, 1)], rng.permutation(PUPILS)
            hands = [material.child(rng) if rng.random() < 0.5 else material.writer(rng, 0) for _ in order]
            drawn = [hands[at].write(written_form(names[at], names, rng))[0] for at in order]
            cards = board_of(
                project, engine, [with_name(weeks[at][0], ink) for at, ink in zip(order, drawn, strict=True)]
            )
            truth = {card.page: pupils[at] for card, at in zip(cards, order, strict=True)}
            marked = [("Named", card, truth[card.page]) for card in cards]
            board.confirm_board(project, cards, truth, 1, "First week", "")
            order = rng.permutation(PUPILS)
            for card, at in zip(board_of(project, engine, [weeks[at][1] for at in order]), order, strict=True):
                kind = "Unnamed, another page" if len(writers[chosen[at]]) > 1 else "Unnamed, the same page"
                marked.append((kind, card, pupils[at]))
        for kind, card, pupil in marked:
            right = card.writer == pupil
            counts.update({(kind, "all"): 1, (kind, "right"): right, (kind, "sure"): card.sure})
            counts[kind, "wrong and sure"] += card.sure and not right
    for kind in sorted({kind for kind, _ in counts}):
        print(f"{kind}: " + ", ".join(f"{count} {name}" for (own, name), count in counts.items() if own == kind))
