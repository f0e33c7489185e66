import struct
import zlib

import pytest
from hypothesis import given, settings
from PIL import Image

from muimine.errors import Problem
from muimine.formats.pictures.picture import read_picture
from support.skins import RED, amiga, bmhd, chunk, damaged, form, ilbm, png, saved

KINDS = ["PNG", "BMP", "GIF", "PCX", "PPM", "TIFF", "JPEG", "WEBP"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_format_is_told_from_the_content(kind):
    picture = read_picture(saved(Image.new("RGB", (6, 4), RED), kind))
    assert (picture.mode, picture.size) == ("RGBA", (6, 4))
    assert picture.getpixel((1, 1)) == pytest.approx((*RED, 255), abs=4)


def test_amiga_pictures_are_opaque_but_a_png_keeps_its_alpha():
    for data in (amiga((1, 1)), ilbm([[0]], 1, [RED], masking=1), ilbm([[200]], 32)):
        assert read_picture(data).getpixel((0, 0)) == (*RED, 255)
    assert read_picture(png((1, 1), (*RED, 99))).getpixel((0, 0)) == (*RED, 99)


def test_sixteen_bit_greys_are_scaled():
    grey = saved(Image.new("I;16", (1, 1), 0x8080))
    assert read_picture(grey).getpixel((0, 0)) == (128, 128, 128, 255)


def png_claiming(side):
    data = png((1, 1))
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (png_claiming(4097), "16 megapixels"),
        (b"P5\n60000 60000\n255\n", "16 megapixels"),
        (form(b"ILBM", bmhd(65535, 65535, 32), chunk(b"BODY", b"")), "16 megapixels"),
        (png("field")[:60], "cut short"),
        (b"", "empty"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n", "not a picture"),
    ],
)
def test_refusals(data, cause):
    with pytest.raises(Problem, match=cause):
        read_picture(data)


@settings(max_examples=300)
@given(damaged([amiga("face"), *(saved(Image.new("RGB", (5, 2)), kind) for kind in KINDS)]))
def test_any_bytes_give_a_picture_or_a_problem(data):
    try:
        assert read_picture(data).mode == "RGBA"
    except Problem as problem:
        assert problem.cause.endswith(".")


@pytest.mark.parametrize("data", [b"P3\n1 1 255 1 2 3\n", b"P6 1 1 255 \1\2\3"])
def test_pnm_may_be_plain_and_need_not_break_its_header(data):
    assert read_picture(data).getpixel((0, 0)) == (1, 2, 3, 255)
