import csv
import hashlib
import struct
from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import muimine.formats.ilbm
from support.skins import BLUE, GREEN, RED, bmhd, chunk, damaged, form, ilbm

HAM, EHB = 0x800, 0x80
BLACK, GREY = (0, 0, 0), (17, 33, 49)


def pixels(data, mode="RGB"):
    with Image.open(BytesIO(data)) as opened:
        picture = opened.convert(mode)
    return [[picture.getpixel((x, y)) for x in range(picture.width)] for y in range(picture.height)]


def pchg(flags, first_row, rows, data, compression=0):
    return chunk(b"PCHG", struct.pack(">HHhH12x", compression, flags, first_row, rows) + data)


def test_every_real_picture_matches_its_hash(corpus):
    with (corpus / "ilbm/expected.tsv").open(encoding="utf-8") as table:
        expected = {row["file"]: row["rgb_sha256"] for row in csv.DictReader(table, delimiter="\t")}
    found = {}
    for name in expected:
        with Image.open(corpus / "ilbm" / name) as picture:
            found[name] = hashlib.sha256(picture.convert("RGB").tobytes()).hexdigest()
    assert found == expected
    assert found


@given(st.data(), st.integers(1, 8), st.integers(1, 40), st.sampled_from([0, 1]))
def test_any_depth_and_width_comes_back(data, planes, width, compression):
    row = st.lists(st.integers(0, 2**planes - 1), min_size=width, max_size=width)
    rows = data.draw(st.lists(row, min_size=1, max_size=3))
    colours = [(n, 255 - n, 7) for n in range(2**planes)]
    picture = ilbm(rows, planes, colours, compression=compression)
    assert pixels(picture) == [[colours[n] for n in row] for row in rows]


def test_24_and_32_planes():
    assert pixels(ilbm([[0x030201]], 24)) == [[(1, 2, 3)]]
    assert pixels(ilbm([[0x04030201]], 32), "RGBA") == [[(1, 2, 3, 4)]]


def test_pbm_rows_are_padded_to_an_even_length():
    cmap, body = chunk(b"CMAP", bytes(RED + GREEN)), chunk(b"BODY", b"\0\1\0?\1\1\0?")
    rows = pixels(form(b"PBM ", body, cmap, bmhd(3, 2, 8)))
    assert rows == [[RED, GREEN, RED], [GREEN, GREEN, RED]]


def test_masks_and_transparent_colours_become_alpha():
    masked = ilbm([[0b10, 0b01], [0b11, 0b00]], 1, [RED, GREEN], masking=1)
    assert pixels(masked, "RGBA") == [[(*RED, 255), (*GREEN, 0)], [(*GREEN, 255), (*RED, 0)]]
    keyed = ilbm([[0, 1]], 1, [RED, GREEN], masking=2, transparent=1)
    assert pixels(keyed, "RGBA") == [[(*RED, 255), (*GREEN, 0)]]


def test_four_bit_palettes_are_widened_unless_flagged():
    assert pixels(ilbm([[0]], 1, [(0xF0, 0x80, 0)])) == [[(0xFF, 0x88, 0)]]
    assert pixels(ilbm([[0]], 1, [(0xF0, 0x80, 0)], flags=0x80)) == [[(0xF0, 0x80, 0)]]


def test_missing_colours_are_black_and_a_missing_palette_is_grey():
    assert pixels(ilbm([[0, 3]], 2, [RED])) == [[RED, BLACK]]
    assert pixels(ilbm([[0, 1, 3]], 2), "L") == [[0, 85, 255]]


def test_half_brite_needs_its_flag():
    colours = [(0xF0, 0, 0)] * 32 + [(0, 0x10, 0)] * 32
    assert pixels(ilbm([[1, 33]], 6, colours, EHB)) == [[(255, 0, 0), (127, 0, 0)]]
    assert pixels(ilbm([[1, 33]], 6, colours)) == [[(255, 0, 0), (0, 17, 0)]]


def test_ham6_starts_each_row_from_colour_0():
    picture = ilbm([[0x1F, 0x22, 0x33], [0x21, 0x01, 0x10]], 6, [GREY, BLUE], HAM)
    assert pixels(picture) == [
        [(17, 33, 255), (34, 33, 255), (34, 51, 255)],
        [GREY, BLUE, BLACK],
    ]


def test_ham8_keeps_the_low_two_bits():
    assert pixels(ilbm([[0xBF, 0x40]], 8, [GREY], HAM)) == [[(253, 33, 49), (253, 33, 1)]]


def test_seven_plane_ham_is_told_by_its_palette():
    assert pixels(ilbm([[0x5F]], 7, [GREY] * 32, HAM)) == [[(249, 33, 49)]]
    assert pixels(ilbm([[0x5F]], 7, [GREY] * 64, HAM)) == [[(17, 33, 125)]]


def test_small_palette_changes_last_until_the_next():
    changes = b"\xa0\0\0\0" + b"\1\0\x0f\x00" + b"\0\1\x00\x0f"
    picture = ilbm([[0, 16]] * 4, 5, [GREY], extra=pchg(1, 1, 3, changes))
    red, blue = (255, 0, 0), (0, 0, 255)
    assert pixels(picture) == [[GREY, BLACK], [red, BLACK], [red, BLACK], [red, blue]]


BIG_CHANGE = b"\x80\0\0\0" + b"\0\1" + b"\0\0" + bytes([0, 1, 0x80, 0])  # Alpha, red, blue, green.
# 1 is 0x00, 01 is 0x01 and 00 is 0x80.
TREE = struct.pack(">3h", 0x180, 0x01, 0x00)
CODES = "".join({0: "1", 1: "01", 0x80: "00"}[byte] for byte in BIG_CHANGE).ljust(32, "0")
HUFFMAN = struct.pack(">II", len(TREE), len(BIG_CHANGE)) + TREE + int(CODES, 2).to_bytes(4)


@pytest.mark.parametrize(("data", "compression"), [(BIG_CHANGE, 0), (HUFFMAN, 1)])
def test_big_palette_changes_may_start_above_the_picture(data, compression):
    picture = ilbm([[0]], 1, [GREY], extra=pchg(2, -1, 1, data, compression))
    assert pixels(picture) == [[(1, 0, 0x80)]]


def test_sliced_ham_has_a_palette_for_each_row():
    table = chunk(b"SHAM", b"\0\0" + b"\x0f\x00" * 16 + b"\x00\xf0" * 16)
    assert pixels(ilbm([[3], [3]], 6, [GREY], HAM, table)) == [[(255, 0, 0)], [(0, 255, 0)]]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (ilbm([[0]], 1, compression=2), "compression 2"),
        (ilbm([[0]], 12), "12 planes"),
        (ilbm([[0]] * 9, 1)[:-4], "cut short"),
        (ilbm([[0, 1]] * 9, 1, compression=1)[:-8], "cut short"),
        (ilbm([[0]], 1, extra=pchg(1, 0, 1, b"\x80\0\0\0\5")), "damaged"),
        (form(b"ILBM", chunk(b"CMAP", bytes(RED))), "damaged"),
    ],
)
def test_bad_pictures_raise_what_pillow_would(data, cause):
    with pytest.raises(OSError, match=cause):
        pixels(data)


def test_the_plugin_offers_one_name():
    assert [name for name in vars(muimine.formats.ilbm) if name[0] != "_"] == ["IlbmImageFile"]
    assert Image.registered_extensions()[".lbm"] == "ILBM"


SAMPLES = [
    ilbm([[1, 2, 3] * 6] * 3, 2, [RED, GREEN], masking=1, compression=1),
    ilbm([[0x1F, 0x22]] * 2, 6, [GREY], HAM, pchg(2, -1, 1, HUFFMAN, 1)),
    ilbm([[0x030201]], 24),
]


@settings(max_examples=300)
@given(damaged(SAMPLES))
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_any_bytes_give_a_picture_or_an_os_error(data):
    with suppress(OSError, Image.DecompressionBombError), Image.open(BytesIO(data)) as picture:
        assert len(picture.convert("L").tobytes()) == picture.width * picture.height
