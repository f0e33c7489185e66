import polib
import pytest

from muimine.content import paths
from muimine.content.fonts import load_font, screen_font
from muimine.formats.fonts.reading import read_font
from muimine.mui.theme.own_font import OWN_FONT, covers
from muimine.text import has_right_to_left, is_vietnamese
from support.fonts import SHAPES, blocks, shape, size_file


def test_our_own_glyphs_stand_in_for_those_that_a_font_lacks_or_leaves_blank():
    font = screen_font(read_font(size_file({"A": SHAPES["A"], "C": SHAPES["C"]})))
    assert shape(font.text_mask("A", False)) == ".#. #.# ### #.#"
    for char in "Bж":
        assert font.text_mask(char, False).tobytes() == OWN_FONT.text_mask(char, False).tobytes()
    assert font.text_width("ABж") == 6 + 8 + 8


def test_beside_a_large_font_they_are_enlarged():
    font = screen_font(read_font(blocks(26, "H")))
    assert font.text_width("ж") == 16
    assert font.height >= 26


def test_an_accent_is_put_on_the_fonts_own_letter():
    font = screen_font(read_font(size_file()))
    assert shape(font.text_mask("A\u0301", False)).replace(".", "").endswith(" # ## ### ##")
    assert font.text_width("A\u0301") == font.text_width("A")


@pytest.fixture(scope="module")
def ours():
    return load_font(paths.shipped("skins") / "magicwb" / "font.bdf")


def test_our_proportional_font_has_the_letters_of_every_catalog(ours):
    catalogs = list(paths.shipped("locale").glob("*.po"))
    texts = (text for file in catalogs for entry in polib.pofile(file) for text in entry.msgstr)
    assert catalogs
    letters = {char for char in set(texts) if char.isalpha() and covers(char)}
    # These are made to suit whichever font is in use.
    adapted = {char for char in letters if has_right_to_left(char) or is_vietnamese(char)}
    assert letters - adapted <= ours.glyphs.keys()


def test_its_digits_line_up_and_bold_takes_no_more_room(ours):
    font = screen_font(ours)
    assert len(set(map(font.text_width, "0123456789"))) == 1
    assert font.text_width("ill") < font.text_width("W") + 1
    assert font.text_mask("Minefield", True).width <= font.text_width("Minefield")
