"""If one of these fails, run scripts/dev/update_catalogs.py and translate what is new."""

import sys
from pathlib import Path

import pytest

from muimine.content.translations.reading import read_catalog
from muimine.content.translations.template import is_for_players, merged, read_template
from muimine.formats.catalogs.languages import plural_forms
from muimine.formats.catalogs.mo import read_mo
from support.catalogs import compiled, needs_gettext

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "scripts/dev"))

from catalogs import shipped, worksheet  # noqa: E402
from catalogs.extract import WHERE, extract, unused_patterns  # noqa: E402


@pytest.fixture(scope="module")
def template():
    return read_template()


def test_the_template_is_fresh():
    template, errors = extract(ROOT)
    assert errors == []
    assert read_template().messages.keys() == template.messages.keys()
    on_disk = (ROOT / "locale/muimine.pot").read_bytes().replace(b"\r\n", b"\n")
    is_fresh = on_disk == shipped.template_bytes(template)
    assert is_fresh, "a comment, a file's name or the order has changed"


def test_every_row_in_the_table_of_places_is_in_use():
    assert unused_patterns(ROOT) == []


def test_the_template_starts_with_the_game_and_ends_with_what_no_player_sees():
    messages = list(read_template().messages.values())
    first = [message.english for message in messages[:100]]
    assert first[0] == "Game"
    assert {"Start New Game", "Beginner", "MUI Mine - {level}", "Quit"} <= set(first)
    assert all(any(line.startswith(WHERE) for line in m.comments) for m in messages)
    assert messages == sorted(messages, key=is_for_players, reverse=True)


def test_the_english_is_sound():
    template = read_template()
    english = {
        key: m._replace(texts=(m.english, m.plural) if m.plural else (m.english,))
        for key, m in template.messages.items()
    }
    assert worksheet.complaints(template._replace(messages=english)) == []


def test_no_catalog_escapes_these_tests():
    assert {path.stem for path in ROOT.glob("locale/*.po")} == set(shipped.CODES)


@pytest.mark.parametrize("code", shipped.CODES)
def test_a_catalog_is_sound(code, template):
    catalog = read_catalog(ROOT / f"locale/{code}.po")
    assert (catalog.language, catalog.headers["Plural-Forms"]) == (code, plural_forms(code))
    assert catalog.headers["Last-Translator"]
    assert worksheet.complaints(merged(template, catalog)) == []


@needs_gettext
@pytest.mark.parametrize("code", shipped.CODES)
def test_gnu_gettext_compiles_a_catalog_to_the_same_texts(code):
    path = ROOT / f"locale/{code}.po"
    texts = {key: m.texts for key, m in read_catalog(path).messages.items()}
    theirs = read_mo(compiled(path.read_bytes())).messages
    assert {key: m.texts for key, m in theirs.items()} == texts


@pytest.mark.parametrize("code", shipped.CODES)
def test_a_catalog_has_all_that_a_player_sees(code, template):
    catalog = read_catalog(ROOT / f"locale/{code}.po")
    assert catalog.messages.keys() <= template.messages.keys()
    seen = filter(is_for_players, merged(template, catalog).messages.values())
    missing = [message.english for message in seen if not message.is_translated]
    assert not missing, f"{len(missing)} are left: see update_catalogs.py --todo {code} --players"
