import numpy as np
import pytest
from drawing import STORY, drawn, error_rate
from PIL import ExifTags, Image

from htrdesk.document.errors import FileError
from htrdesk.formats.scans.scan_file import read_scan
from htrdesk.imaging.grey import resized, to_grey
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import transcribe_page


@pytest.fixture
def large():
    return drawn(STORY[:6], mode="RGB")[0].resize((3301, 1657))


@pytest.mark.parametrize("orientation", [1, 3, 6, 8])
def test_the_half_size_picture_is_the_full_one_halved(large, tmp_path, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    large.save(tmp_path / "photo.jpg", exif=exif)
    page = read_scan(tmp_path / "photo.jpg")
    assert page.size == page.picture().shape[1::-1] == (large.size if orientation < 5 else large.size[::-1])
    halved = resized(to_grey(page.picture()), *page.half_grey().shape[::-1])
    assert max(halved.shape) == 1651 and np.abs(halved.astype(int) - page.half_grey()).mean() < 2


def test_it_is_read_in_the_scans_own_pixels_and_refused_if_cut_short(large, tmp_path, engine):
    large.save(path := tmp_path / "photo.jpg")
    lines = transcribe_page(engine, read_scan(path), ReadingOptions()).lines
    assert error_rate([line.text for line in lines], STORY[:6]) < 0.04
    assert lines[1].baseline[0][1] == pytest.approx(3 * 172, abs=12)
    path.write_bytes(path.read_bytes()[:-20_000])
    with pytest.raises(FileError, match="cut short"):
        read_scan(path)
