import numpy as np
import pytest
from drawing import STORY, as_page, write
from PIL import Image

from htrdesk.imaging.page_parts import PrintedPart


def sheet(shift):
    image = Image.new("L", (1240, 1500), "white")
    write(image, ["Exercise 3: copy the passage from the board."], left=120 + shift, top=110, face="print", size=30)
    write(image, STORY[shift % 5 :][:4], top=170)
    return as_page(image.rotate(shift / 15, Image.Resampling.BICUBIC, fillcolor="white"))


def test_the_print_is_found_on_shifted_and_tilted_sheets():
    part = PrintedPart(sheet(0), (90, 72, 1100, 128))
    found = np.array([part.find(sheet(shift))[:2] for shift in range(-9, 10)])
    assert found == pytest.approx(np.array([(90 + shift, 72) for shift in range(-9, 10)]), abs=12)
