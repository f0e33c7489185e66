"""If one of these fails, run scripts/dev/update_catalogs.py and translate what is new."""

import sys
from pathlib import Path

import pytest

from muimine.content.translations.checking import faults
from muimine.content.translations.reading import read_catalog
from muimine.content.translations.template import merged, read_template
from muimine.formats.catalogs.languages import plural_forms

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "scripts/dev"))

from catalogs import shipped, worksheet  # noqa: E402
from catalogs.extract import extract  # noqa: E402


def test_the_template_is_fresh():
    template, errors = extract(ROOT)
    assert errors == []
    assert read_template().messages.keys() == template.messages.keys()
    on_disk = (ROOT / "locale/muimine.pot").read_bytes().replace(b"\r\n", b"\n")
    is_fresh = on_disk == shipped.template_bytes(template)
    assert is_fresh, "a comment, a file's name or the order has changed"


def test_the_english_is_sound():
    template = read_template()
    english = {
        key: m._replace(texts=(m.english, m.plural) if m.plural else (m.english,))
        for key, m in template.messages.items()
    }
    found = faults(template._replace(messages=english))
    assert [(message.files, message.english, cause) for message, cause in found] == []


def test_no_catalog_escapes_these_tests():
    assert {path.stem for path in ROOT.glob("locale/*.po")} == set(shipped.CODES)


@pytest.mark.parametrize("code", shipped.CODES)
def test_a_catalog_is_sound(code):
    catalog = read_catalog(ROOT / f"locale/{code}.po")
    assert (catalog.language, catalog.headers["Plural-Forms"]) == (code, plural_forms(code))
    assert catalog.headers["Last-Translator"]
    assert worksheet.complaints(merged(read_template(), catalog)) == []


@pytest.mark.parametrize("code", shipped.CODES)
def test_a_catalog_is_complete(code):
    catalog, template = read_catalog(ROOT / f"locale/{code}.po"), read_template()
    assert catalog.messages.keys() == template.messages.keys()
    missing = [
        m.english for m in merged(template, catalog).messages.values() if not m.is_translated
    ]
    assert not missing, f"{len(missing)} are untranslated: see update_catalogs.py --todo {code}"
