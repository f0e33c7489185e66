import csv
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFont

from muimine.content.fonts import load_font, screen_font
from muimine.errors import Problem
from muimine.formats.fonts.bdf import write_bdf
from muimine.formats.fonts.reading import is_font, read_font
from support.fonts import SHAPES, TRUETYPE, bdf, blocks, contents_file, shape, size_file
from support.skins import png, write

SAMPLE = "Minesweeper 0123456789"


def ink(image):
    return image.convert("L").histogram()[255]


def test_real_fonts_have_their_measures_and_keep_them_as_bdf_in_freetype(corpus):
    table = (corpus / "fonts" / "expected.tsv").read_text().splitlines()
    rows = list(csv.DictReader(table, delimiter="\t"))
    assert rows
    for row in rows:
        font = load_font(corpus / "fonts" / row["path"])
        expected = [int(row[key]) for key in ("height", "baseline", "advance", "inked")]
        shown = screen_font(font)
        measured = shown.text_width(SAMPLE), ink(shown.text_mask(SAMPLE, False))
        assert [font.height, font.baseline, *measured] == expected, row["path"]

        written = write_bdf(font)
        assert read_font(written)[1:] == font[1:]
        face = ImageFont.truetype(
            BytesIO(written), font.height, layout_engine=ImageFont.Layout.BASIC
        )
        page = Image.new("1", (400, 60))
        ImageDraw.Draw(page).text((10, 10), SAMPLE, 255, face)
        assert (face.getlength(SAMPLE), ink(page)) == measured, row["path"]


def test_real_contents_files_lead_to_their_sizes(corpus):
    heights = {file.stem: load_font(file).height for file in (corpus / "fonts").glob("*.font")}
    small = dict.fromkeys(("GameStory", "Luett", "Luette"), 8)
    assert heights == small | {"ISOCourierPL": 14, "Jubilee": 13, "WebFixed": 13}
    polish = load_font(corpus / "fonts" / "ISOCourierPL.font").glyphs
    assert polish["ą"].drop > polish["a"].drop


@pytest.mark.parametrize("colour", [False, True])
def test_a_fixed_amiga_font(colour):
    font = read_font(size_file(colour=colour))
    assert (font.name, font.height, font.baseline) == ("Tiny", 5, 3)
    assert shape(font.glyphs["B"].mask()) == SHAPES["B"]
    assert [(font.glyphs[c].advance, font.glyphs[c].drop) for c in "ABC"] == [
        (6, 0),
        (6, 1),
        (6, 0),
    ]


def test_a_proportional_font_moves_by_the_kern_and_then_by_the_space():
    font = read_font(size_file(kerns=[1, -1, 0, 0], spaces=[4, 6, 3, 2]))
    assert [(font.glyphs[c].left, font.glyphs[c].advance) for c in "ABC"] == [
        (1, 5),
        (-1, 5),
        (0, 3),
    ]
    assert font.glyphs[" "] == font.default, "a space that is out of range is the default glyph"


def test_a_russian_font_is_known_by_its_shapes():
    e, o, other = SHAPES.values()
    shapes = {"e": e, "o": o, "\xe5": e, "\xee": o, "\xe6": other}
    glyphs = read_font(size_file(shapes)).glyphs
    assert shape(glyphs["ж"].mask()) == "## #. #. ##"
    assert "æ" not in glyphs


@pytest.mark.parametrize(("size", "height"), [(None, 11), (8, 9), (30, 20)])
def test_a_contents_file_gives_the_nearest_size_that_is_there(tmp_path, size, height):
    listed = {"Tiny/20": 20, "FONTS:Tiny/9": 9, "Tiny/13": 13, "TINY/11b": 11}
    files = {"tiny/9": blocks(9), "tiny/11B": blocks(11), "tiny/20": blocks(20)}
    write(tmp_path, files | {"Tiny.font": contents_file(listed)})
    assert load_font(tmp_path / "Tiny.font", size).height == height


def test_a_contents_file_cannot_lead_out_of_its_folder(tmp_path):
    write(tmp_path, {"13": blocks(13), "in/Tiny.font": contents_file({"../13": 13})})
    with pytest.raises(Problem, match=r"such as \.\./13, are missing"):
        load_font(tmp_path / "in" / "Tiny.font")


@pytest.mark.parametrize(
    ("code", "charset", "char"),
    [
        (65, "ISO8859-1", "A"),
        (0xE1, "KOI8-R", "А"),
        (0xA1, "iso8859-2", "Ą"),
        (0x391, "ISO10646-1", "Α"),
    ],
)
@pytest.mark.parametrize(
    ("encoding", "end"), [("ascii", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")]
)
def test_bdf_in_its_character_set_and_as_people_save_it(code, charset, char, encoding, end):
    font = read_font(bdf(code, charset).replace("\n", end).encode(encoding))
    glyph = font.glyphs[char]
    assert (font.height, font.baseline, glyph.advance, glyph.left, glyph.rise) == (5, 3, 5, 1, 4)
    assert shape(glyph.mask()) == ".#. #.# ### #.#"


@pytest.mark.parametrize("height", [10, 14, 30])
def test_truetype_fills_the_line_that_is_asked_for(height):
    font = read_font(TRUETYPE, size=height)
    capital, deep = font.glyphs["H"], font.glyphs["g"]
    assert font.height == height
    assert height / 2 < capital.rise <= font.baseline + 1 <= height - deep.drop
    assert font.glyphs["i"].advance < font.glyphs["m"].advance
    assert "日" not in font.glyphs


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (blocks(3), "from 4 to 128 pixels high"),
        (blocks(129), "from 4 to 128 pixels high"),
        (size_file(spaces=[600, 1, 1, 1]), "larger than 512 pixels"),
        (size_file()[:200], "damaged or cut short"),
        (contents_file({}, b"\x0f\x03"), "outline font"),
        (bdf(ascent=200).encode(), "from 4 to 128 pixels high"),
        (bdf().replace("E0", "zz").encode(), "line 13: The file is damaged"),
        (bdf().encode() + b"\nSTARTCHAR" * 150_000, "more than 150000 characters"),
        (TRUETYPE[:300], "damaged or cut short"),
        (png("face"), "not an Amiga, BDF, TrueType or OpenType font"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_used_is_named(data, cause):
    with pytest.raises(Problem, match=cause):
        read_font(data)


def test_a_font_is_known_by_its_start():
    fonts = size_file(), contents_file({"a/8": 8}), bdf().encode(), TRUETYPE
    assert [is_font(data[:64]) for data in fonts] == [True] * 4
    assert not any(map(is_font, (b"", png("face"), b"\0\0\x03\xf3" + bytes(60), b"true story")))


@pytest.mark.parametrize(
    ("whole", "rounds"),
    [
        (size_file(kerns=[1, -1, 0, 0], spaces=[4, 6, 3, 2]), 500),
        (size_file(colour=True), 500),
        (contents_file({"a/8": 8}), 300),
        (bdf().encode(), 500),
        (TRUETYPE, 40),
    ],
    ids=["Amiga", "colour", "contents", "BDF", "TrueType"],
)
def test_a_damaged_font_is_refused_or_else_can_be_drawn_and_written(whole, rounds):
    random, outcomes = Random(15), set()
    for _ in range(rounds):
        data = bytearray(whole)
        for _ in range(random.randint(1, 4)):
            at = random.randrange(min(len(data), random.choice([300, len(data)])))
            data[at] = random.choice([0, 1, 255, *b"-9 \n", random.randrange(256)])
        cut = random.choice([None, None, random.randrange(len(data))])
        try:
            font = read_font(bytes(data[:cut]), {"a/8": size_file()}.get)
        except Problem:
            outcomes.add("refused")
        else:
            outcomes.add("read")
            shown = screen_font(font)
            assert shown.text_mask("ABC é\u0301ж", True).height == shown.height
            assert write_bdf(font).endswith(b"ENDFONT\n")
    assert outcomes == {"read", "refused"}
