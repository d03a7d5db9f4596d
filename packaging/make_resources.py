"""Draw the files in resources/ that the project makes itself: sample page, probe, icon and PDF text font."""

from pathlib import Path

import cv2
import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageDraw, ImageFont

from htrdesk.imaging.augment import without_spare_rows
from htrdesk.imaging.grey import rescaled
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.training.synthesis.font_writer import FontWriter
from htrdesk.training.synthesis.fonts import Face, Font

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
SAMPLE_LABEL = "A sample page, drawn by the app from a font"
SAMPLE_SEED = 3


def draw_sample() -> None:
    rng = np.random.default_rng(SAMPLE_SEED)
    fonts = [Font([RESOURCES / "fonts/LaBelleAurore.ttf"])]
    writer = FontWriter(fonts, fonts, Face.HAND, rng)
    lines = [SAMPLE_LABEL, *(RESOURCES / "sample/sample.txt").read_text("utf-8").splitlines()]
    paper = Image.new("RGB", (1500, 2000), (252, 249, 240))
    pen = ImageDraw.Draw(paper)
    pen.line((130, 0, 130, paper.height), (236, 190, 186), 2)
    rows = range(170, paper.height - 60, 104)
    for row in rows:
        pen.line((0, row, paper.width, row), (200, 214, 232), 2)
    written = [writer.write(text) for text in lines]
    scale = 1300 / max(image.shape[1] for image, _, _ in written)
    for row, (image, baseline, _) in zip([rows[0], *rows[2:]], written, strict=False):
        ink = Image.fromarray(255 - rescaled(image, scale)).rotate(rng.normal(0, 0.3), Image.Resampling.BICUBIC)
        paper.paste((22, 34, 96), (int(rng.normal(140, 5)), round(row - 3 - baseline[0][1] * scale)), ink)
    paper.save(RESOURCES / "sample/Sample page.jpg", quality=85)


def draw_probe() -> None:
    """Line images that set the range of each layer in the 8-bit networks."""
    rng = np.random.default_rng(0)
    fonts = [Font([path]) for path in sorted((RESOURCES / "fonts").glob("*.ttf"))]
    lines = []
    for number, face in enumerate([*Face, *Face][:6]):
        sample = FontWriter(fonts, fonts, face, rng).sample(
            "Why, 84 jumpy OXEN kèpt (zig) - if a verb does", LineGeometry()
        )
        assert sample
        line = np.roll(without_spare_rows(sample.image), -80 * number, axis=1)[:, :256]
        lines.append(cv2.dilate(line, np.ones((1 + number % 3,) * 2, np.uint8)))
    Image.fromarray(np.concatenate(lines)).save(RESOURCES / "probe.png")


def draw_icon() -> None:
    icon = Image.new("RGBA", (1024, 1024))
    pen = ImageDraw.Draw(icon)
    pen.rounded_rectangle((40, 40, 984, 984), 200, (31, 78, 140))
    font = ImageFont.truetype(RESOURCES / "fonts/Caveat.ttf", 760)
    pen.text((470, 650), "ha", "white", font, "ms", stroke_width=10)
    pen.rounded_rectangle((200, 750, 824, 830), 40, (255, 200, 70))
    icon.resize((256, 256), Image.Resampling.LANCZOS).save(RESOURCES / "icons/htrdesk.png")


def build_blank_font() -> None:
    """One glyph, a box, so that PDF readers can size a selection. It is only ever drawn invisibly."""
    box = TTGlyphPen(None)
    box.moveTo((0, -200))
    for corner in ((0, 800), (500, 800), (500, -200)):
        box.lineTo(corner)
    box.closePath()
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder([".notdef", "box"])
    font.setupCharacterMap({32: "box"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "box": box.glyph()})
    font.setupHorizontalMetrics({".notdef": (500, 0), "box": (500, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Blank", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(RESOURCES / "pdf/blank.ttf")


if __name__ == "__main__":
    draw_sample()
    draw_probe()
    draw_icon()
    build_blank_font()
