"""GNU gettext's own programs accept what `muimine catalog` writes, and we read what they write."""

import subprocess

import pytest

from muimine.cli.main import main
from muimine.content.translations.template import template_path
from muimine.formats.catalogs.cldr import cldr_languages
from muimine.formats.catalogs.languages import plural_forms
from muimine.formats.catalogs.mo import read_mo
from muimine.formats.catalogs.po import read_po
from support.catalogs import amiga_catalog, compiled, entries, gettext_tool, needs_gettext, po, put

pytestmark = needs_gettext

TITLE = "MUI Mine - {level}"
MINES = (
    'msgid "There is {n} mine left to find."\nmsgid_plural "There are {n} mines left to find."\n'
)


@pytest.fixture
def catalog(capsysbinary):
    def run(*arguments):
        assert main(["catalog", *map(str, arguments)]) == 0
        return capsysbinary.readouterr().out

    return run


@pytest.fixture
def convert(catalog, tmp_path):
    return lambda data: catalog("convert", put(tmp_path / "old.po", data))


def test_a_new_catalog_compiles_and_merges_with_nothing_lost(catalog):
    new = catalog("new", "ar")
    compiled(new)
    merged = gettext_tool("msgmerge", "--quiet", "-", template_path(), data=new)
    ours, theirs = (read_po(data, comments=True).messages for data in (new, merged))
    assert [m._replace(line=0) for m in theirs.values()] == [
        m._replace(line=0) for m in ours.values()
    ]


def test_every_plural_rule_is_accepted(catalog):
    header = catalog("new", "en").partition(b"\n\n")[0].decode()
    for rule in sorted(set(map(plural_forms, cldr_languages()))):
        forms = "".join(f'msgstr[{n}] "{{n}}"\n' for n in range(int(rule[len("nplurals=")])))
        compiled(f"{header.replace(plural_forms('en'), rule)}\n\n{MINES}{forms}".encode())


@pytest.mark.parametrize("text", ["Miner - {niveau}", "Miner", "Miner - {level"])
def test_msgfmt_catches_a_wrong_placeholder(convert, text):
    data = convert(po(entries({TITLE: text})))
    done = subprocess.run(["msgfmt", "-c", "-o", "-", "-"], input=data, capture_output=True)
    assert (done.returncode, b"format" in done.stderr) == (1, True)


def test_convert_drops_no_flag_and_no_previous_text(convert):
    current = '#, fuzzy, no-wrap\n#| msgid "Abort"\nmsgid "_Cancel"\nmsgstr "_Abbrechen"\n'
    retired = '#, fuzzy, c-format\n#| msgid "Was"\nmsgid "Gone %d"\nmsgstr "Weg %d"\n'
    obsolete = '#, fuzzy\n#~| msgid "Older"\n#~ msgid "Old"\n#~ msgstr "Alt"\n'
    data = convert(po("\n".join([current, retired, obsolete])))
    compiled(data)
    for text in data.decode(), gettext_tool("msgcat", "-", data=data).decode():
        assert current in text and obsolete in text
        assert '#, fuzzy, c-format\n#~| msgid "Was"\n#~ msgid "Gone %d"\n' in text
    assert convert(data) == data


@pytest.mark.parametrize(
    "body",
    [
        entries({"Game": "Spiel"}) + '#~ msgid "Game"\n#~ msgstr "Partie"\n',
        entries({"Game": "Spiel"}) + '#~ | msgid "Was"\n#~ msgid "Gone"\n#~ msgstr "Partie"\n',
        entries({"Game": "Partie"}) + entries({"Game": "Spiel"}),
        entries({"Game": "Spiel"}) + '#~ Partie, said Jörg\n#~ msgid "Half an entry"\n',
        entries({"Game": "Spiel"}) + 'msgid "Level"\nmsgid_plural "x"\nmsgstr[0] "Partie"\n',
        entries({"Game": "Spiel", "Gone": "Partie"}) + '#~ msgid "Gone"\n#~ msgstr "Weg"\n',
        entries({"Game": "Spiel", "Level": "Partie\\n"}),
        entries({"Game": "Spiel"}) + MINES + 'msgstr[0] "Partie"\n',
        entries({"Game": "Spiel"}) + MINES + "".join(f'msgstr[{n}] "Partie"\n' for n in range(3)),
    ],
)
def test_convert_mends_what_gettext_would_refuse_and_loses_no_word(convert, body):
    data = convert(po(body))
    assert read_mo(compiled(data)).messages[None, "Game"].texts == ("Spiel",)
    assert b"Partie" in data


def test_a_converted_amiga_catalog_compiles(convert, catalog, tmp_path):
    strings = {1402: b'"Ekspert"\xe2\\', 1010: b"d\0Dobrze", 1400: b"\x1bcNowy\n"}
    data = catalog("convert", put(tmp_path / "a.catalog", amiga_catalog(strings, b"polski")))
    assert read_mo(compiled(data)).messages["name", "Expert"].texts == ('"Ekspert"ą\\',)


def test_a_catalog_begun_with_msginit_and_compiled_with_msgfmt_passes(catalog, tmp_path):
    begin = "msginit", "--no-translator", "--locale=da", "-i", template_path(), "-o", "-"
    begun = subprocess.run(begin, capture_output=True, check=True).stdout
    data = begun.replace(b'"Game"\nmsgstr ""', b'"Game"\nmsgstr "Spil"')
    for path in put(tmp_path / "a.po", data), put(tmp_path / "a.mo", compiled(data)):
        assert b"What a player sees: 1 of" in catalog("check", path)
