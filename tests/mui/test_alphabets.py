"""Vietnamese, Hebrew and Arabic: in our own font, beside other fonts, and in gadgets."""

import unicodedata
from itertools import product

import pytest

from muimine import i18n
from muimine.content import paths
from muimine.content.fonts import load_font, screen_font
from muimine.formats.fonts.font import BitmapFont
from muimine.formats.fonts.glyph import BitmapGlyph
from muimine.mui.core.events import Key, Mod
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column
from muimine.mui.gadgets.string import String
from muimine.mui.geometry import Point
from muimine.mui.menus.item import Item, run_shortcut
from muimine.mui.theme.own_font import OWN_FONT, covers
from support.desk import Hand
from support.fonts import shape
from support.writing import Speech, hebrew, seen, show

TONES = ["", "\u0300", "\u0301", "\u0303", "\u0309", "\u0323"]
VOWELS = [unicodedata.normalize("NFC", "".join(pair)) for pair in product("aăâeêioôơuưy", TONES)]
VIETNAMESE = [case for letter in [*VOWELS, "đ", "d"] for case in (letter, letter.upper())]
HEBREW = [*"אבגדהוזחטיךכלםמןנסעףפץצקרשת־׳״"]
ARABIC = [*"ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهويپچژکگ", "لا", "لأ", "لإ", "لآ"]
JOINER = "\N{ARABIC TATWEEL}"


@pytest.fixture(scope="module", params=["own", "magicwb", "winter"])
def font(request):
    if request.param == "own":
        return OWN_FONT
    return screen_font(load_font(paths.shipped("skins") / request.param / "font.bdf"))


def alike(font, texts):
    looks = {}
    for text in texts:
        looks.setdefault((font.text_width(text), font.text_mask(text, False).tobytes()), []).append(
            text
        )
    return [same for same in looks.values() if len(same) > 1]


def test_our_font_has_every_letter():
    assert sum(not letter.isascii() for letter in VIETNAMESE) == 134
    others = "یى،؛؟٪٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹" + "ҐґЄєІіЇїʼ" + "ÇçĞğİıÖöŞşÜü" + "ÁáÍíÓóÚúŐőŰű"
    assert [
        char for char in "".join(VIETNAMESE + HEBREW + ARABIC) + others if not covers(char)
    ] == []


def test_no_two_letters_look_alike(font):
    assert alike(font, VIETNAMESE) == alike(font, HEBREW) == []
    assert alike(font, ARABIC) == alike(font, [JOINER + letter for letter in ARABIC]) == []
    for form in "{}" + JOINER, JOINER + "{}" + JOINER:
        assert alike(font, map(form.format, ARABIC)) == [[form.format("ك"), form.format("ک")]]


@pytest.mark.parametrize("bold", [False, True])
def test_the_letters_of_an_arabic_word_are_one_piece(font, bold):
    for first, last in product("حسصطعكلمه", "احدرسصطعلمهوى"):
        mask = font.text_mask(first + last + " ", bold)
        ink = {
            (x, y) for x in range(mask.width) for y in range(mask.height) if mask.getpixel((x, y))
        }
        reached = [ink.pop()]
        for x, y in reached:
            near = ink & set(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            ink -= near
            reached += near
        assert not ink, first + last


def test_vowels_add_ink_but_no_width():
    assert OWN_FONT.text_width("مُحَمَّد") == OWN_FONT.text_width("محمد")
    assert OWN_FONT.text_mask("مُحَمَّد", False) != OWN_FONT.text_mask("محمد", False)


def test_a_skins_own_arabic_and_hebrew_are_joined_and_ordered():
    # Beh alone, last and first; then alef and bet. Each is known by the length of its bar.
    lengths = {"ب": 1, "\ufe90": 2, "\ufe91": 3, "\ufe92": 4, "א": 1, "ב": 2}
    glyphs = {char: BitmapGlyph(n + 1, 0, 1, n, (2**n - 1,)) for char, n in lengths.items()}
    font = screen_font(BitmapFont("bars", 13, 10, glyphs))
    drawn = [shape(font.text_mask(text, False)) for text in ("ب", "ببب", "אב")]
    assert drawn == ["#", "##.####.###", "##.#"]


def test_the_underline_is_under_the_hot_key():
    def picture(label):
        hand = Hand()
        return hand.picture(show(hand, Button(hebrew(label), print)).rect)

    def underline(label):
        plain, marked = picture(label.replace("_", "")), picture(label)
        places = product(range(plain.width), range(plain.height))
        return min(x for x, y in places if plain.getpixel((x, y)) != marked.getpixel((x, y)))

    labels = "AB _xy", "AB x_y", "A_B xy", "_AB xy"
    assert sorted(labels, key=underline) == list(labels)


@pytest.mark.parametrize(
    ("language", "labels", "key", "pressed"),
    [
        ("tr", ["_Işık", "_İptal"], Key("i", "i"), 1),
        ("tr", ["_Işık", "_İptal"], Key("i", "ı"), 0),
        ("tr", ["_Işık", "_İptal"], Key("", "İ", Mod.SHIFT), 1),
        ("tr", ["_Işık", "_Tamam"], Key("i", "I", Mod.SHIFT), 0),
        ("uk", ["_Ні", "_Yes"], Key("y", "н"), 0),
        ("uk", ["_Ні", "_Yes"], Key("y", "y"), 1),
        ("he", ["_כן", "_לא"], Key("k", "ל"), 1),
        ("ar", ["_نعم", "_لا"], Key("g", "g"), 1),
        ("ja", ["はい(_Y)", "いいえ(_N)"], Key("", "ｎ"), 1),
    ],
)
def test_hot_keys(language, labels, key, pressed):
    i18n.use(Speech(language))
    hand, log = Hand(), []
    show(
        hand, Column(*(Button(label, lambda n=n: log.append(n)) for n, label in enumerate(labels)))
    )
    hand.send(key)
    hand.wait(500)
    assert log == [pressed]


@pytest.mark.parametrize(
    ("letter", "name"),
    list(zip("НЇשجΣİ", ["y", "bracketright", "a", "bracketleft", "s", "i"], strict=True)),
)
def test_a_shortcut_in_another_alphabet_is_found_by_its_key(letter, name):
    log = []
    for key in name, "m":
        run_shortcut([Item("Do", lambda key=key: log.append(key), letter)], Key(key, "", Mod.AMIGA))
    assert log == [name]


@pytest.fixture
def hand():
    return Hand()


def typing_into(hand, text):
    string = show(hand, String(hebrew(text)))
    hand.click(string)
    return string


def test_arrows_move_the_way_they_point(hand):
    string = typing_into(hand, "AB 12 C")
    hand.key("home", "right", "left", "left", "left")  # Over B and the space, to the 2.
    hand.key("delete")
    assert seen(string.text) == "AB 1 C"
    hand.key("home", "shift+left", "shift+left", "backspace", "end")
    hand.type(hebrew("D"))
    assert seen(string.text) == " 1 CD"


def test_right_to_left_text_starts_at_the_right_and_is_clicked_there(hand):
    string = typing_into(hand, "ABC")
    first = OWN_FONT.text_width(hebrew("A"))
    hand.wait(1000)
    hand.click(Point(string.inner.right - first - 2, string.inner.centre.y))
    hand.type(hebrew("D"))
    assert seen(string.text) == "ADBC"


def test_the_cursor_stays_in_view_in_a_long_line(hand):
    string = typing_into(hand, "ABC " * 40)
    edges = {}
    for key in "home", "end":
        hand.key(key)
        picture = hand.picture(string.inner)
        ink = hand.screen.theme.pens.text
        edges[key] = [x for x in range(picture.width) if picture.getpixel((x, 0)) == ink]
    assert edges["home"][-1] == string.inner.width - 1 and edges["end"][0] == 0


def test_the_cursor_passes_a_letter_with_its_vowel_and_a_lam_alef_by_halves(hand):
    string = typing_into(hand, "سَلام")
    hand.key("home", "delete", "end", "backspace", "backspace")
    assert string.text == "ل"
