import json

import polib
import pytest

from muimine.cli.main import main
from muimine.cli.startup import choose_language, language_choice
from muimine.content import paths
from muimine.content.translations import load_translation
from muimine.formats.catalogs.po import read_po
from muimine.i18n import tr
from muimine.store.language import saved_language
from muimine.store.store import Store
from support.catalogs import amiga_catalog, entries, po, put

TEMPLATE = """
#: editor.py
msgid "_Add"
msgstr ""
#: editor.py times.py
msgid "_Ok"
msgstr ""
#: times.py
msgid "_Reset"
msgstr ""
#: menus.py
msgctxt "shortcut for Quit"
msgid "Q"
msgstr ""
#: menus.py
msgctxt "shortcut for Pause"
msgid "P"
msgstr ""
#. About the place.
msgid "In {place}"
msgstr ""
msgid "{n} mine"
msgid_plural "{n} mines"
msgstr[0] ""
#. Only makers and the command line show this.
msgctxt "name"
msgid "Expert"
msgstr ""
"""
MINES = 'msgid "{n} mine"\nmsgid_plural "{n} mines"\n'


@pytest.fixture(autouse=True)
def small_template(tmp_path, monkeypatch):
    put(tmp_path / "checkout/locale/muimine.pot", TEMPLATE)
    monkeypatch.setattr(paths, "checkout_root", lambda: tmp_path / "checkout")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def catalog(capsys):
    return lambda *arguments: (main(["catalog", *arguments]), *capsys.readouterr())


def test_from_nothing_to_an_installed_translation(catalog, tmp_path):
    assert catalog("new", "polski", "--out", "mine.po") == (0, "", "")
    text = (tmp_path / "mine.po").read_text(encoding="utf-8")
    assert '#. About the place.\nmsgid "In {place}"' in text
    assert 'msgstr[2] ""' in text
    put(tmp_path / "mine.po", text.replace('"_Add"\nmsgstr ""', '"_Add"\nmsgstr "_Dodaj"'))
    coverage = "mine.po: Translated: 1 of 8 (12%)\nmine.po: What a player sees: 1 of 7 (14%)\n"
    assert catalog("check", "mine.po") == (0, coverage, "")
    assert "muimine --lang pl" in catalog("install", "mine.po")[1]
    assert "1 of 8" in catalog("check", "pl")[1]
    listed = json.loads(catalog("list", "--json")[1])
    assert [(row["name"], row["percent"]) for row in listed] == [("English", 100), ("Polski", 12)]
    assert "Polski" in catalog("list")[1]


def test_new_does_not_overwrite_work(catalog, tmp_path):
    work = put(tmp_path / "da.po", "hours of work")
    assert catalog("new", "da", "--out", "da.po")[0] == 1
    assert work.read_text() == "hours of work"
    assert catalog("new", "not a code")[0] == 2


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (entries({"In {place}": "In {ort}"}), "exactly these: {place}"),
        (entries({"_Add": "_Neu {x}"}), "no placeholders"),
        (entries({"_Add": "Neu__"}), "Mark one letter"),
        (entries({"_Add": "_N_eu"}), "Mark one letter"),
        (entries({"_Ok": "_Gut", "_Add": "Füge_g"}), 'The key g is taken by "_Add"'),
        (entries({("shortcut for Quit", "Q"): "1"}), "not a digit"),
        (entries({("shortcut for Pause", "P"): "e", ("shortcut for Quit", "Q"): "E"}), "key e"),
        (entries({("name", "Expert"): "上級"}), "上 (U+4E0A)"),
        (MINES + 'msgstr[0] "eine"', "plural forms must be 2"),
        (MINES + 'msgstr[0] "eine"\nmsgstr[1] "viele"', "exactly these: {n}"),
    ],
)
def test_check_names_the_line_and_the_fault(catalog, tmp_path, body, cause):
    put(tmp_path / "de.po", po(body))
    status, _, complaints = catalog("check", "de.po")
    [complaint] = complaints.splitlines()
    assert status == 1
    assert complaint.startswith("muimine: de.po, line 7: ")
    assert cause in complaint


def test_check_allows_what_does_no_harm(catalog, tmp_path):
    texts = {"_Add": "_Neu__", "_Reset": "_Null", "In {place}": "in_{place}", "Gone": "Weg"}
    put(tmp_path / "de.po", po(entries(texts)))
    status, coverage, complaints = catalog("check", "de.po")
    assert (status, "3 of 8" in coverage) == (0, True)
    assert '"Gone": The game has no such message.' in complaints


def test_dump_keeps_nuls_and_text_codes(catalog, tmp_path):
    put(tmp_path / "any", amiga_catalog({5: b"\xc4\0\x1bbB"}))
    expected = {"language": "deutsch", "strings": {"5": "Ä\0\x1bbB"}}
    assert json.loads(catalog("dump", "any")[1]) == expected


def test_dump_finds_the_ids_of_a_ct(catalog, tmp_path):
    def strings(*arguments):
        return json.loads(catalog("dump", *arguments)[1])["strings"]

    put(tmp_path / "ours.ct", "## language dansk\nMSG_LEVEL_EXPERT\nEkspert\n")
    assert strings("ours.ct") == {"1402": "Ekspert"}
    put(tmp_path / "other.ct", "## language dansk\nHELLO\nHej\n")
    assert "needs its .cd" in catalog("dump", "other.ct")[2]
    put(tmp_path / "far/other.cd", "HELLO (8//)\nHello\n")
    assert strings("other.ct", "--cd", "far/other.cd") == {"8": "Hej"}
    put(tmp_path / "other.cd", "HELLO (9//)\nHello\n")
    assert (strings("other.ct"), strings("other.cd")) == ({"9": "Hej"}, {"9": "Hello"})


def test_convert_gives_a_whole_po_file(catalog, tmp_path):
    put(tmp_path / "old", amiga_catalog({1402: b"Ekspert\xe2", 1010: b"d\0Dobrze"}, b"polski"))
    assert catalog("convert", "old", "--out", "pl.po")[0] == 0
    converted = read_po((tmp_path / "pl.po").read_bytes())
    assert (converted.language, len(converted.messages)) == ("pl", 8)
    assert converted.messages["name", "Expert"].texts == ("Ekspertą",)
    assert catalog("check", "pl.po")[0] == 0


@pytest.mark.parametrize("command", ["check", "dump", "convert", "install"])
@pytest.mark.parametrize("name", ["picture.png", "missing.po", "."])
def test_a_bad_file_gives_one_line(catalog, tmp_path, command, name):
    put(tmp_path / "picture.png", b"\x89PNG")
    status, printed, complaint = catalog(command, name)
    assert (status, printed, complaint.count("\n")) == (1, "", 1)
    assert name in complaint


@pytest.mark.parametrize("arguments", [["--lang", "a.po"], ["--lang", "xx", "-e", "--lang=a.po"]])
def test_the_flag_is_read_before_anything_is_said(tmp_path, arguments):
    put(tmp_path / "a.po", po(entries({"Quit": "Ende"})))
    choose_language(arguments)
    assert (tr("Quit"), language_choice()) == ("Ende", ("a.po", ()))


def test_a_bad_flag_gives_one_line_and_the_saved_language(home, monkeypatch, capsys):
    put(home / "locale/da.po", po(entries({"Quit": "Slut"}), "da"))
    monkeypatch.setattr("muimine.store.language.saved_language", lambda: "da")
    choose_language(["--lang", "klingon"])
    [problem] = language_choice().problems
    assert capsys.readouterr().err == f"muimine: {problem}\n"
    assert tr("Quit") == "Slut"


def test_check_mentions_a_key_that_an_untranslated_message_still_has(catalog, tmp_path, home):
    put(tmp_path / "de.po", po(entries({"_Add": "_Obendrauf"})))
    status, _, complaints = catalog("check", "de.po")
    assert (status, '"_Add": The key o is taken by "_Ok"' in complaints) == (0, True)
    put(home / "locale/de.po", po(entries({"_Ok": "_Gut"})))
    assert catalog("check", "de.po")[2] == ""


def test_check_refuses_a_plural_rule_that_leaves_some_count_without_a_form(catalog, tmp_path):
    put(tmp_path / "de.po", po(plural_forms="nplurals=2; plural=n%3;"))
    status, _, complaints = catalog("check", "de.po")
    assert (status, "Plural-Forms" in complaints) == (1, True)


def test_new_says_when_it_does_not_know_the_plural_rule(catalog):
    assert catalog("new", "lt")[2] == ""
    assert "rule of English" in catalog("new", "tlh")[2]


def test_convert_keeps_all_that_the_translator_wrote(catalog, tmp_path):
    body = "# ask Mette\n" + entries({"_Add": "_Ny", "Gone": "Væk"})
    old = "# © Ann\n#\n" + po(body, "da").lstrip() + '\n#~ msgid "Older"\n#~ msgstr "Ældre"\n'
    put(tmp_path / "da.po", old)
    catalog("convert", "da.po", "--out", "new.po")
    new = (tmp_path / "new.po").read_text(encoding="utf-8")
    assert new.startswith("# © Ann\n#\nmsgid")
    assert "# ask Mette\n#: editor.py\n" in new
    assert [entry.msgstr for entry in polib.pofile(new).obsolete_entries()] == ["Ældre", "Væk"]
    assert catalog("convert", "new.po")[1] == new


def test_slips_in_a_ct_are_named_with_their_lines(catalog, tmp_path):
    start = "## language dansk\nMSG_LEVEL_EXPERT\n"
    put(tmp_path / "a.ct", start + "Ekspert\nMSG_LEVEL_BEGINER\nNy\n")
    assert 'line 4: "MSG_LEVEL_BEGINER": The game has no such' in catalog("check", "a.ct")[2]
    put(tmp_path / "b.ct", start + "MSG_LEVEL_BEGINNER\nNy\n")
    assert "line 2: The line after" in catalog("check", "b.ct")[2]


def test_a_file_that_names_no_language_takes_it_from_its_name_if_that_is_one(catalog, tmp_path):
    put(tmp_path / "polski.ct", b"MSG_LEVEL_BEGINNER\nPocz\xe2tek\n")
    assert json.loads(catalog("dump", "polski.ct")[1])["strings"] == {"1400": "Początek"}
    put(tmp_path / "new.po", entries({"_Add": "_Ny"}))
    assert "as in da.po" in catalog("install", "new.po")[2]


def test_a_ct_may_write_utf_8_as_escapes(catalog, tmp_path):
    put(tmp_path / "a.ct", "## codeset 106\nMSG_LEVEL_BEGINNER\nAnf\\xc3\\xa4nger\n")
    assert json.loads(catalog("dump", "a.ct")[1])["strings"] == {"1400": "Anfänger"}


def test_a_ct_with_a_lost_letter_is_used_and_that_message_is_named(catalog, tmp_path):
    source = "## language deutsch\nMSG_LEVEL_BEGINNER\nAnf\ufffdnger\nMSG_LEVEL_EXPERT\nProfi\n"
    put(tmp_path / "a.ct", source)
    for command in "check", "dump", "convert", "install":
        status, _, complaints = catalog(command, "a.ct")
        assert (status, "line 2: MSG_LEVEL_BEGINNER is left out" in complaints) == (0, True)
    assert load_translation("de")[0].text("Expert", "name") == "Profi"


def test_what_a_player_sees_is_counted_apart(catalog, tmp_path):
    put(tmp_path / "de.po", po(entries({("name", "Expert"): "Profi"})))
    assert catalog("check", "de.po")[1].splitlines() == [
        "de.po: Translated: 1 of 8 (12%)",
        "de.po: What a player sees: 0 of 7 (0%)",
    ]


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("tr", {"_Add": "_İptal", "_Ok": "_Isı"}),
        ("ja", {"_Add": "追加(_A)", ("name", "Expert"): "上級"}),
        ("ar", {"_Add": "_إضافة", "In {place}": "في {place}"}),
    ],
)
def test_check_passes_other_scripts(catalog, tmp_path, language, texts):
    put(tmp_path / "a.po", po(entries(texts), language))
    status, _, complaints = catalog("check", "a.po")
    assert (status, complaints) == (0, "")


@pytest.mark.parametrize(
    ("body", "remark"),
    [
        (entries({"In {place}": "\\nB {place}"}), "line break"),
        (MINES + 'msgstr[0] "one"\nmsgstr[1] "{n} few"\nmsgstr[2] "{n} many"', "these: {n}"),
    ],
)
def test_what_only_gettext_refuses_is_a_remark(catalog, tmp_path, body, remark):
    put(tmp_path / "ru.po", po(body, "ru", plural_forms=""))
    status, _, complaints = catalog("check", "ru.po")
    assert (status, remark in complaints) == (0, True)


def test_a_language_is_served_by_its_only_variety(catalog, tmp_path):
    put(tmp_path / "a.po", po(entries({("name", "Expert"): "Знавець"}), "uk_UA"))
    catalog("install", "a.po")
    translation, problems = load_translation("uk")
    assert (translation.text("Expert", "name"), problems) == ("Знавець", [])


@pytest.mark.parametrize(
    ("name", "code", "forms"), [("cy", "cy", 6), ("Welsh", "cy", 6), ("فارسی", "fa", 2)]
)
def test_new_knows_a_language_of_cldr_by_its_code_or_either_name(catalog, name, code, forms):
    status, text, complaints = catalog("new", name)
    made = read_po(text.encode())
    assert (status, complaints, made.language) == (0, "", code)
    assert made.messages[None, "{n} mine"].texts == ("",) * forms


def test_remove_sets_aside_every_kind_and_says_how_to_have_it_back(catalog, tmp_path, home):
    work = po(entries({"_Add": "_Ny"}), "da")
    catalog("install", str(put(tmp_path / "a.po", work)))
    catalog("install", str(put(tmp_path / "old", amiga_catalog({1402: b"Ekspert"}, b"dansk"))))
    with Store.open(print) as store:
        store.save_settings(language="da")
    status, _, said = catalog("remove", "Danish")
    assert (status, said.count("muimine catalog install ")) == (0, 2)
    assert ("Dansk" in catalog("list")[1], saved_language()) == (False, "")
    [kept] = home.glob("locale/*")
    assert (kept.read_text(encoding="utf-8"), kept.name in said) == (work, True)
    catalog("install", str(kept))
    assert load_translation("da")[0].text("_Add", None) == "_Ny"


def test_remove_leaves_the_games_own_catalog_and_the_choice_of_it(catalog, tmp_path, home):
    ours = put(tmp_path / "checkout/locale/de.po", po(entries({"_Add": "_Neu"})))
    put(home / "locale/de.po", po(entries({"_Add": "_Dazu"})))
    with Store.open(print) as store:
        store.save_settings(language="de")
    assert catalog("remove", "de")[0] == 0
    assert (load_translation("de")[0].text("_Add", None), saved_language()) == ("_Neu", "de")
    status, _, complaint = catalog("remove", "de")
    assert (status, "no catalog for de" in complaint, ours.exists()) == (1, True, True)
    assert catalog("remove", "../de")[0] == 2
