"""Pages drawn from the project's fonts, whose text and lines are known."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from rapidfuzz.distance import Levenshtein

from htrdesk.document.geometry import outline_around
from htrdesk.document.page import Line, Page
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.pipeline.exporting import render
from htrdesk.system.paths import resource

STORY = resource("sample/sample.txt").read_text("utf-8").splitlines()
FRENCH = [
    "Nous sommes partis de bonne heure vers la rivière,",
    "et le soleil était déjà haut quand nous avons déjeuné.",
    "Mon frère a trouvé une vieille clé près du moulin.",
    "Personne ne savait quelle porte elle pouvait ouvrir.",
]


@cache
def font(name, size):
    return ImageFont.load_default(size) if name == "print" else ImageFont.truetype(resource(f"fonts/{name}.ttf"), size)


def write(image, texts, left=70, top=110, step=62, face="Caveat", size=44, ink="black"):
    """Writes on the image and returns the lines, with their text as if typed."""
    pen, lines = ImageDraw.Draw(image), []
    for number, text in enumerate(texts):
        row = top + step * number
        pen.text((left, row), text, ink, font(face, size), "ls")
        baseline = ((left, row), (left + round(pen.textlength(text, font(face, size))), row))
        lines.append(Line(f"n{number}", baseline, outline_around(baseline, 30, 12), text, accepted=True))
    return lines


def drawn(texts=STORY[:4], height=None, mode="L", **style):
    image = Image.new(mode, (1100, height or 180 + 62 * len(texts)), "white")
    return image, write(image, texts, **style)


def as_page(image, lines=None, name="scan.png"):
    picture = np.asarray(image)
    return Page(Path(name), image.size, lambda: picture, lines=lines and tuple(lines))


def untyped(lines, after=0):
    return [*lines[:after], *(replace(line, transcript=None, accepted=False) for line in lines[after:])]


def save_with_layout(folder, image, lines, kind="page", name="scan"):
    folder.mkdir(parents=True, exist_ok=True)
    image.save(folder / f"{name}.png")
    (folder / f"{name}.xml").write_bytes(render([as_page(image, lines, f"{name}.png")], kind, ExportOptions()))
    return folder / f"{name}.xml"


def error_rate(texts, truths):
    return Levenshtein.distance("\n".join(texts), "\n".join(truths)) / len("\n".join(truths))


REGISTER = [
    ("1871", "Mary Johnson", "teacher at the school", "London"),
    ("1872", "Peter Williams", "baker in the market", "Bristol"),
    ("1873", "Anna Robinson", "nurse at the hospital", "Leeds"),
    ("1874", "Thomas Walker", "sailor on the river", "Dover"),
    ("1875", "Helen Parker", "singer in the church", "Oxford"),
    ("1876", "James Turner", "farmer on the hill", "Durham"),
]


def register(rows=REGISTER, borders=(50, 165, 440, 815, 1040), ruled=True, step=62):
    """A cell's lines are parted by a bar."""
    image = Image.new("L", (borders[-1] + 60, 250 + step * len(rows)), "white")
    for number, row in enumerate(rows):
        for left, cell in zip(borders, row, strict=False):
            write(image, cell.split("|"), left + 14, 110 + step * number, 50)
    for x in borders * ruled:
        ImageDraw.Draw(image).line((x, 30, x, image.height - 30), 60, 2)
    return image
