import io
import os
import struct
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pillow_heif
import pypdf
import pytest
from drawing import drawn, save_with_layout
from PIL import Image, ImageOps, TiffImagePlugin

from htrdesk.document.errors import FileError, PassedOver
from htrdesk.formats.inputs import open_inputs
from htrdesk.formats.scans.scan_file import read_scan
from htrdesk.imaging.grey import resized, to_grey
from htrdesk.training.data.corpus import true_pages

CLEAN = drawn()[0]
STORED_AS = {2: 0, 3: 3, 4: 1, 5: 5, 6: 2, 7: 6, 8: 4}  # The Image.Transpose that each orientation undoes.


def pages_of(path):
    (opened,) = open_inputs([path])
    if isinstance(opened, FileError):
        raise opened
    return opened.pages


def assert_looks_clean(page):
    assert page.size[0] / page.size[1] == pytest.approx(CLEAN.width / CLEAN.height, rel=0.01)
    difference = resized(to_grey(page.picture()), *CLEAN.size).astype(int) - np.asarray(CLEAN)
    assert np.abs(difference).mean() < 3


def deep(order, factor):
    return Image.frombytes(
        "I;16" if order == "<" else "I;16B",
        CLEAN.size,
        (np.asarray(CLEAN, int) * factor).astype(f"{order}u2").tobytes(),
    )


def transparent():
    image = Image.new("RGBA", CLEAN.size, "black")
    image.putalpha(ImageOps.invert(CLEAN))
    return image


ONE_BIT = CLEAN.convert("1", dither=Image.Dither.NONE)
SAVED = {
    **{f"plain.{suffix}": lambda: CLEAN for suffix in ("jpg", "png", "tif", "webp", "bmp", "jp2", "pdf")},
    "little-endian.tif": lambda: deep("<", 257),
    "big-endian.tif": lambda: deep(">", 257),
    "12 of 16 bits.png": lambda: deep("<", 16),
    "float.tif": lambda: Image.fromarray(np.asarray(CLEAN, np.float32) / 255),
    "cmyk.jpg": lambda: CLEAN.convert("CMYK"),
    "cmyk.tif": lambda: CLEAN.convert("CMYK"),
    "palette.png": lambda: CLEAN.convert("RGB").quantize(32),
    "transparent.png": transparent,
    "1-bit.tif": lambda: ONE_BIT,
    "1-bit negative.tif": lambda: ImageOps.invert(ONE_BIT),
    "Élève n° 3.JPG": lambda: CLEAN,
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_clean_page(tmp_path, name):
    SAVED[name]().save(tmp_path / name)
    (load,) = pages_of(tmp_path / name)
    assert_looks_clean(load())


def test_heic(tmp_path):
    pillow_heif.from_pillow(CLEAN.convert("RGB")).save(tmp_path / "photo.heic", quality=80)
    assert_looks_clean(read_scan(tmp_path / "photo.heic"))


@pytest.mark.parametrize(
    ("kind", "name"),
    [("PNG", "scan.jpg"), ("PDF", "scan.png"), ("JPEG", "scan.pdf"), ("JPEG", "scan.xml"), ("TIFF", "scan")],
)
def test_a_wrong_extension_does_not_matter(tmp_path, kind, name):
    CLEAN.save(tmp_path / name, kind)
    assert_looks_clean(pages_of(tmp_path / name)[0]())


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientations(tmp_path, suffix, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored = CLEAN.transpose(STORED_AS[orientation]) if orientation > 1 else CLEAN
    stored.save(tmp_path / f"scan.{suffix}", exif=exif)
    assert_looks_clean(read_scan(tmp_path / f"scan.{suffix}"))


@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_a_huge_scan_is_reduced_but_keeps_its_own_coordinates(tmp_path, suffix):
    CLEAN.resize((11000, 4280)).save(tmp_path / f"scan.{suffix}", compress_level=1)
    page = read_scan(tmp_path / f"scan.{suffix}")
    assert (page.size, page.scale) == ((11000, 4280), 0.5)
    assert_looks_clean(page)


def pdf_of(image):
    content = io.BytesIO()
    image.save(content, "PDF")
    return pypdf.PdfWriter(clone_from=content)


def test_an_image_that_quotes_a_pdf_header_is_an_image(tmp_path):
    CLEAN.save(tmp_path / "scan.jpg", quality=95, comment=b"Made from %PDF-1.7")
    assert_looks_clean(pages_of(tmp_path / "scan.jpg")[0]())


def test_scans_in_the_recycle_bin_of_a_drive_are_left_there(tmp_path):
    for folder in ("$RECYCLE.BIN", "class"):
        (tmp_path / folder).mkdir()
        CLEAN.save(tmp_path / folder / "scan.jpg")
    assert [each.name for each in open_inputs([tmp_path])] == ["class/scan"]


def test_a_pdf_with_a_rotation_and_a_shifted_box(tmp_path):
    pdf = pdf_of(CLEAN.rotate(90, expand=True))
    page = pdf.pages[0]
    page.add_transformation(pypdf.Transformation().translate(200, 300))
    page.mediabox = pypdf.generic.RectangleObject([200, 300, 200 + CLEAN.height, 300 + CLEAN.width])
    page.rotate(90)
    pdf.write(tmp_path / "scan.pdf")
    assert_looks_clean(read_scan(tmp_path / "scan.pdf", 0))


def test_a_folder_comes_in_natural_order_without_its_clutter(tmp_path):
    for name in ("p10.png", "P2.PNG", "p1.png", "._p1.png"):
        CLEAN.save(tmp_path / name)
    (tmp_path / "Thumbs.db").write_text("x")
    (tmp_path / "mets.xml").write_text("<mets/>")
    assert [each.path.stem for each in open_inputs([tmp_path])] == ["mets", "p1", "P2", "p10"]


def test_a_sub_folder_that_cannot_be_listed_is_reported(tmp_path, monkeypatch):
    def scandir(path, listing=os.scandir):
        if Path(path).name == "locked":
            raise PermissionError(13, "Permission denied", path)
        return listing(path)

    (tmp_path / "locked").mkdir()
    CLEAN.save(tmp_path / "a.png")
    monkeypatch.setattr(os, "scandir", scandir)
    error, scan = open_inputs([tmp_path])
    assert (str(error), scan.name) == (f"{tmp_path / 'locked'}: permission denied.", "a")


def test_a_scan_that_is_chosen_together_with_its_lines_comes_once(tmp_path):
    layout = save_with_layout(tmp_path, *drawn())
    for paths in ([tmp_path], [tmp_path / "scan.png", layout]):
        assert [each.path for each in open_inputs(paths)] == [layout]


@pytest.mark.parametrize(("alto_text", "kept"), [("the  same", ["page"]), ("another", ["alto", "page"])])
def test_a_page_described_as_both_page_and_alto_comes_once_unless_their_texts_differ(tmp_path, alto_text, kept):
    image, (line, *_) = drawn()
    for kind, text in (("page", "the same"), ("alto", alto_text)):
        save_with_layout(tmp_path / kind, image, [replace(line, transcript=text, accepted=True)], kind)
        (tmp_path / kind / "scan.png").replace(tmp_path / "scan.png")
    assert [each.path.parent.name for each in open_inputs([tmp_path]) if not isinstance(each, PassedOver)] == kept
    assert [each.folder for each in true_pages(tmp_path)] == kept


@pytest.mark.parametrize(("frames", "pages"), [("Pp", [None]), ("pP", [1]), ("PpPp", [0, 2]), ("pp", [0, 1])])
def test_the_previews_in_a_tiff_are_not_pages(tmp_path, frames, pages):
    with TiffImagePlugin.AppendingTiffWriter(tmp_path / "scan.tif", new=True) as file:
        for frame in frames:
            CLEAN.reduce(8 if frame == "p" else 1).save(file, "TIFF", tiffinfo={254: int(frame == "p")})
            file.newFrame()
    assert [load().frame for load in pages_of(tmp_path / "scan.tif")] == pages


def test_a_deep_tiff_in_which_zero_is_white(tmp_path):
    Image.fromarray(65535 - np.asarray(deep("<", 257))).save(tmp_path / "scan.tif", tiffinfo={262: 0})
    assert_looks_clean(read_scan(tmp_path / "scan.tif"))


def test_a_tilde_in_a_name_is_not_a_home_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    CLEAN.save("~scan.pdf")
    assert len(pages_of(Path("~scan.pdf"))) == 1


def test_one_bad_tiff_frame_fails_alone(tmp_path):
    path = tmp_path / "scan.tif"
    CLEAN.save(path, save_all=True, append_images=[CLEAN, CLEAN], compression="tiff_adobe_deflate")
    with Image.open(path) as image:
        image.seek(1)
        start = image.tag_v2[273][0]
    content = path.read_bytes()
    path.write_bytes(content[:start] + bytes(40) + content[start + 40 :])
    first, second, third = pages_of(path)
    assert_looks_clean(first())
    assert_looks_clean(third())
    with pytest.raises(FileError, match=r"scan\.tif: on page 2, the image is damaged"):
        second()


def cut_short(kind):
    content = io.BytesIO()
    CLEAN.save(content, kind)
    return content.getvalue()[: content.tell() // 2]


def encrypted():
    pdf, content = pdf_of(CLEAN), io.BytesIO()
    pdf.encrypt("secret", algorithm="RC4-128")
    pdf.write(content)
    return content.getvalue()


def claiming(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"


BAD = {
    "empty.png": (bytes, "is empty"),
    "notes.jpg": (lambda: b"not a picture", "not a scan"),
    "locked.pdf": (encrypted, "needs a password"),
    "large.png": (lambda: claiming(17_000), "larger than 250 megapixels"),
    "vast.png": (lambda: claiming(90_000), "larger than 250 megapixels"),
    **{
        f"half.{kind}": (lambda kind=kind: cut_short(kind), "damaged")
        for kind in ("JPEG", "PNG", "TIFF", "WEBP", "BMP", "PDF", "JPEG2000")
    },
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_gets_one_sentence_with_its_name_and_the_cause(tmp_path, name):
    make, cause = BAD[name]
    (tmp_path / name).write_bytes(make())
    with pytest.raises(FileError, match=rf"^[^\n]*{name}: [^\n]*{cause}[^\n]*\.$"):
        pages_of(tmp_path / name)[0]()
