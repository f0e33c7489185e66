"""Joining and ordering, against two other programs and against sentences worked out by eye."""

import random
import unicodedata

import pytest
from arabic_reshaper import ArabicReshaper
from bidi import get_display

from muimine import i18n
from muimine.mui.theme.own_font import OWN_FONT
from muimine.mui.writing.bidi import levels, mirrored, visual_order
from muimine.mui.writing.joining import joined
from muimine.mui.writing.line import visual
from muimine.text import isolated
from support.writing import Speech, hebrew, seen


def ordered(text, base):
    level_of = levels(text, base)
    return "".join(mirrored(text[at], level_of[at]) for at in visual_order(level_of))


@pytest.mark.parametrize("base", [0, 1])
@pytest.mark.parametrize(
    "extra",
    [
        "",
        "()[]()",
        # python-bidi 0.7.0 fails to mirror "≥", so that is among the sentences below.
        "{}<>«»‹›≤（）［］｛｝「」『』【】〈〉《》",
        "\u2066\u2067\u2068\u2069\u2069\u200e\u200f",
    ],
    ids=["plain", "brackets", "other mirrored signs", "isolates and marks"],
)
def test_order_and_mirroring_are_those_of_python_bidi(base, extra):
    dice = random.Random(18)
    for _ in range(1500):
        text = "".join(dice.choices("abcאבגبتث12٣٤   .,:+-%$!/" + extra, k=dice.randint(1, 16)))
        assert ordered(text, base) == get_display(text, base_dir="LR"[base]), ascii(text)


def test_the_forms_are_those_of_arabic_reshaper():
    other = ArabicReshaper({"delete_harakat": False, "ARABIC LIGATURE ALLAH": False})
    dice = random.Random(18)
    for _ in range(1500):
        text = "".join(dice.choices("ءآأؤإئابةتجدرسصطعفقكلللمنهويپچژکگیـ  a1", k=8))
        assert joined(text).replace("\u200b", "") == other.reshape(text), ascii(text)


def places(text):
    forms = filter(unicodedata.decomposition, joined(text))
    return [unicodedata.decomposition(form).split()[0].strip("<>") for form in forms]


def test_vowels_do_not_part_letters_but_the_non_joiner_does():
    assert places("كَتَبَ") == places("كتب") == ["initial", "medial", "final"]
    assert places("سلَام") == places("سلام") == ["initial", "final", "isolated"]
    assert places("می\u200cشد") == ["initial", "final", "initial", "final"]


@pytest.fixture
def in_hebrew():
    i18n.use(Speech("he", True, {"{name} won in {time}.": hebrew("{name} WON IN {time}.")}))
    i18n.mark_values(isolated)


@pytest.mark.parametrize(
    ("logical", "shown"),
    [
        ("ABC (12.5%) DEF!", "!FED (12.5%) CBA"),
        ("mui mine IS HERE.", ".EREH SI mui mine"),
        ("OPEN [a.evf]?", "?[a.evf] NEPO"),
        ("ABC （DEF） «GHK»", "«KHG» （FED） CBA"),
        ("A ≥ B ≤ C", "C ≥ B ≤ A"),
        ("not translated (yet).", "not translated (yet)."),
    ],
)
def test_sentences_in_a_right_to_left_language(in_hebrew, logical, shown):
    assert seen(visual(hebrew(logical))) == shown


def test_a_value_keeps_to_its_placeholder(in_hebrew):
    sentence = i18n.tr("{name} won in {time}.", name="ann (2)", time="-3")
    assert seen(visual(sentence)) == ".-3 NI NOW ann (2)"


@pytest.mark.parametrize("comma", ",\N{ARABIC COMMA}")
def test_a_comma_keeps_each_latin_label_with_its_own_value(comma):
    english = "Time {a}, bv {b}, bv/s {c}"
    i18n.use(
        Speech("he", True, {english: hebrew("TIME {a}, bv {b}, bv/s {c}").replace(",", comma)})
    )
    i18n.mark_values(isolated)
    shown = seen(visual(i18n.tr(english, a=1, b=2, c=3)))
    assert shown.replace(comma, ",") == "3 bv/s ,2 bv ,1 EMIT"


@pytest.mark.parametrize("language", [None, Speech("he", True, {})])
def test_a_hebrew_name_leaves_an_english_sentence_in_order(language):
    i18n.use(language)
    i18n.mark_values(isolated)
    sentence = i18n.tr("{name} {time} s, best!", name=hebrew("DAN"), time=12)
    assert seen(visual(sentence)) == "NAD 12 s, best!"


def test_outside_the_window_values_are_not_marked():
    assert i18n.tr("{name}!", name="דן") == "דן!"


def test_each_wrapped_line_keeps_the_direction_of_its_paragraph(in_hebrew):
    lines = OWN_FONT.wrap(hebrew("ABC DEF muimine."), 8 * 8)
    assert [seen(visual(line)) for line in lines] == ["FED CBA", ".muimine"]
    i18n.use(None)
    lines = OWN_FONT.wrap(hebrew("well done DAN!"), 9 * 8)
    assert [seen(visual(line)) for line in lines] == ["well done", "NAD!"]


def test_a_value_that_is_wrapped_stays_apart_from_the_sentence(in_hebrew):
    text = hebrew("AB ") + isolated("one two!", "א") + hebrew(" CD")
    assert [seen(visual(line)) for line in OWN_FONT.wrap(text, 60)] == ["one BA", "DC two!"]


def test_an_ellipsis_is_where_the_reading_stops(in_hebrew):
    assert seen(visual(OWN_FONT.shorten(hebrew("ABC DEF GHK"), 70))) == "…FED CBA"
    assert seen(visual(OWN_FONT.shorten(hebrew("muimine ABC"), 70))) == "…muimine"


def test_no_name_can_turn_a_sentence_round_or_nest_without_end():
    assert seen(visual(hebrew("a \u202ebc D"))) == "a bc D"
    assert seen(visual("\u2067" * 200 + "ab" + "\u2069" * 300 + "c")) == "abc"
