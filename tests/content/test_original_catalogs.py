"""Translations of the Amiga MUIMine, made up here: the real ones may not be passed on."""

import pytest

from muimine import i18n
from muimine.content.translations import load_translation, original_table
from muimine.content.translations.original import as_our_messages
from muimine.content.translations.original_names import IDS
from muimine.content.translations.template import read_template
from muimine.formats.catalogs.amiga_catalog import AmigaCatalog
from muimine.i18n import tr, tr_name
from support.catalogs import amiga_catalog, entries, po, put
from support.desk import Desk

COMMON = {
    100: " \0Spil",
    101: "n\0Nyt spil",
    110: " \0Om programmet...",
    199: "L\0Luk",
    1020: "*_Ja|N_ej",
    1101: "Miner på %s",
    1221: "\x1br\x1bbTid",
    1400: "Nybegynder",
}
VERSIONS = {
    "1.0": COMMON | {1002: "Fortryd", 1003: "t", 1310: "Tilføj", 1311: "x"},
    "1.2": COMMON | {1002: "Gammel", 1003: "g", 1011: "t\0Fortryd", 1313: "x\0Tilføj"},
}


def as_catalog(strings):
    return amiga_catalog({n: text.encode("latin-1") for n, text in strings.items()}, b"dansk")


def as_ct(strings):
    names = {number: name for name, number in IDS.items()}
    escapes = {0: r"\000", 27: r"\033"}
    body = "".join(f"{names[n]}\n{text.translate(escapes)}\n;\n" for n, text in strings.items())
    return f"## version $VER: MUIMine.catalog 1.0\n## language dansk\n{body}".encode("latin-1")


def converted(strings):
    catalog = as_our_messages(AmigaCatalog("dansk", strings))
    return {english: message.texts[0] for (_, english), message in catalog.messages.items()}


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("write", [as_catalog, as_ct])
def test_menus_keys_levels_and_the_title_are_translated(home, tmp_path, version, write):
    put(home / "locale/da.po", po(entries({"Game": "Skjult", "Level": "Niveau"}), "da"))
    translation, problems = load_translation(str(put(tmp_path / "old", write(VERSIONS[version]))))
    i18n.use(translation)
    assert problems == []
    assert [tr("Game"), tr("Level"), tr("Board")] == ["Spil", "Niveau", "Board"]
    assert (tr("Start New Game"), tr("Time")) == ("Nyt spil", "Tid")
    assert tr("MUI Mine - {level}", level=tr_name("Beginner")) == "Miner på Nybegynder"
    assert [tr("_Cancel"), tr("_Add"), tr("_No")] == ["For_tryd", "Tilføj (_x)", "N_ej"]
    assert tr("S", context="shortcut for Start New Game") == "N"
    assert tr("B", context="shortcut for Show Best Times") == "B"
    assert tr("I", context="shortcut for Program Info") == " "
    assert tr("L", context="shortcut for Setup Levels") == " "  # Quit has taken it.


def test_every_mapped_message_is_one_of_ours():
    strings = dict.fromkeys(IDS.values(), "k\0Ord") | {1020: "Ja|Nej"}
    mapped = as_our_messages(AmigaCatalog("dansk", strings)).messages
    assert len(mapped) > len(original_table.TEXTS) + len(original_table.LABELS)
    assert mapped.keys() - read_template().messages.keys() == set()


def test_the_praise_is_made_for_each_rank_that_has_a_word():
    assert converted({1131: "\x1bcDen %sbedste tid\npå %s!", 1133: "næst"}) == {
        "You have the best time for {level}!": "Den bedste tid\npå {level}!",
        "You have the second best time for {level}!": "Den næstbedste tid\npå {level}!",
    }


@pytest.mark.parametrize(
    ("text", "ours"),
    [
        ("%s: 100%%", "{level}: 100%"),
        ("%1$s, %-20s", "{level}, {level}"),
        ("%s%s%ld", "{level}"),
        ("Miner", "Miner ({level})"),
        ("\x1bI[6:20]\x1b3%s", "{level}"),
    ],
)
def test_conversions_become_placeholders(text, ours):
    assert converted({1101: text}) == {"MUI Mine - {level}": ours}


def test_a_button_is_given_a_free_key_unless_it_was_denied_one():
    strings = {1012: "s\0Slut", 1210: "Slet_1", 1212: "Slet", 1010: " \0Godt", 1343: "x\0Navn:"}
    assert converted(strings) == {
        "_Close": "_Slut",
        "Reset _Level": "S_let__1",
        "Reset _All": "Sl_et",
        "_Ok": "Godt",
        "_Name": "Navn (_x):",
    }


def test_the_windows_obey_an_amiga_catalog_and_f5_reads_it_again(home):
    path = home / "Catalogs/dansk/MUIMine.catalog"
    with Desk(language="da") as desk:
        put(path, as_catalog(VERSIONS["1.0"] | {103: "e\0Niveauer", 1300: "Ret niveauer"}))
        desk.key("f5")
        assert desk.screen.title == "Miner på Nybegynder"
        desk.key("ctrl+e")
        assert desk.window.title == "Ret niveauer"
        desk.click("Fortryd")
        assert desk.window.title == "Miner på Nybegynder"


def test_program_info_credits_the_translator(tmp_path):
    catalog = put(tmp_path / "old", as_catalog(COMMON | {1142: "\x1bcOversat af Ann"}))
    with Desk() as desk:
        desk.key("ctrl+i")
        assert desk.texts()[1].endswith("MIT licence.")
        desk.workbench.preferences.use(language=str(catalog))
        assert desk.texts()[1].endswith("Oversat af Ann")
