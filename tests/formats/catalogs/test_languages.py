"""What we know of each language, most of it from CLDR."""

import pytest

from muimine.formats.catalogs import cldr
from muimine.formats.catalogs.languages import (
    is_right_to_left,
    language_named,
    native_name,
    plural_forms,
)
from muimine.formats.catalogs.messages import Catalog


def rule(code):
    return Catalog({"Plural-Forms": plural_forms(code)}, {}).plural_rule()


@pytest.mark.parametrize(
    ("code", "name", "right_to_left", "forms"),
    [
        ("ar", "العربية", True, {0: 0, 1: 1, 2: 2, 3: 3, 10: 3, 11: 4, 99: 4, 100: 5, 103: 3}),
        ("he", "עברית", True, {1: 0, 2: 1, 0: 2, 20: 2}),
        ("fa", "فارسی", True, {0: 0, 1: 0, 2: 1}),
        ("cy", "Cymraeg", False, {0: 0, 1: 1, 2: 2, 3: 3, 6: 4, 4: 5}),
        ("gd", "Gàidhlig", False, {1: 0, 11: 0, 2: 1, 12: 1, 3: 2, 19: 2, 20: 3}),
        ("th", "ไทย", False, {1: 0, 2: 0}),
        ("ar_EG", "العربية (EG)", True, {2: 2}),
    ],
)
def test_the_name_the_direction_and_the_plural_rule(code, name, right_to_left, forms):
    assert (native_name(code), is_right_to_left(code)) == (name, right_to_left)
    assert {n: rule(code).form(n) for n in forms} == forms


def test_the_script_decides_the_direction():
    assert [is_right_to_left(code) for code in ("pa", "pa_Arab", "")] == [False, True, False]


def test_every_language_is_known_by_its_code_and_uses_each_of_its_forms():
    languages = cldr.cldr_languages()
    assert len(languages) > 300
    assert [code for code in languages if language_named(code) != code] == ["no"]  # Which is nb.
    for code in {plural_forms(code): code for code in languages}.values():
        counts = rule(code).counts()
        assert all(counts) and sum(map(len, counts)) == 1001, code


def test_a_catalog_that_states_no_rule_has_that_of_english_unless_we_list_its_language():
    """Catalogs were made on that promise, and CLDR's rule would give their forms other numbers."""
    assert Catalog({"Language": "cy"}, {}).plural_rule().forms == 2
    assert Catalog({"Language": "pl"}, {}).plural_rule().forms == 3


def test_the_data_keeps_its_credit():
    assert "© Unicode, Inc." in cldr.FILE.read_text(encoding="utf-8").partition("\n")[0]
    assert "UNICODE LICENSE" in cldr.FILE.with_name("cldr-licence.txt").read_text(encoding="utf-8")
