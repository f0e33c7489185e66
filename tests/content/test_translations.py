import os
import plistlib
import subprocess
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muimine import i18n
from muimine.content import paths, translations
from muimine.content.translations import available_languages, install, is_catalog, load_translation
from muimine.errors import Problem
from muimine.i18n import tr, tr_name, trn
from support.catalogs import amiga_catalog, damaged, entries, mo, po, put

MINES = 'msgid "{n} mine"\nmsgid_plural "{n} mines"\n'
SAMPLES = [
    po(entries({"Quit": "Ende", ("name", "Expert"): "Profi"}) + MINES + 'msgstr[0] "a"').encode(),
    mo({b"": b"Language: de\nPlural-Forms: nplurals=2; plural=n!=1;\n", b"Quit": b"Ende"}),
    amiga_catalog({199: b"E\0Ende", 1101: b"\x1bc%s", 1010: b"J\0Ja", 1020: b"*_Ja|_Nein"}),
    b"## language czech\n##codeset\nMSG_MENUITEM_GAMEQUIT\nK\\0Konec\\\n\xe7\n;\nMSG_X (4//)\nx\n",
]


@pytest.fixture(autouse=True)
def ours(tmp_path, monkeypatch):
    """Small catalogs in place of the shipped ones."""
    root = tmp_path / "checkout"
    monkeypatch.setattr(paths, "checkout_root", lambda: root)
    german = {"Quit": "Beenden", "Game": "Spiel", "In {place}": "In {place}!"}
    put(root / "locale/de.po", po(entries(german)))
    put(root / "locale/pt.po", po(entries({"Quit": "Sair", "Game": "Jogo"}), "pt"))
    return root / "locale"


def speak(spec="", default=""):
    translation, problems = load_translation(spec, default)
    i18n.use(translation)
    return [str(problem) for problem in problems]


@pytest.mark.parametrize("spec", ["de", "DE", "de_AT.UTF-8", "deutsch", "German"])
def test_a_language_is_chosen_by_code_or_name(spec):
    assert speak(spec) == []
    assert (tr("Quit"), tr("Level")) == ("Beenden", "Level")


def test_the_users_catalog_lies_over_ours_and_over_the_parent_language(home):
    put(home / "locale/PT_br.PO", po(entries({"Quit": "Fechar"}), "pt_BR"))
    put(home / "locale/pt/LC_MESSAGES/muimine.mo", mo({b"Quit": b"No", b"Level": b"N\xc3\xadvel"}))
    speak("pt_BR")
    assert [tr("Quit"), tr("Level"), tr("Game"), tr("Time")] == ["Fechar", "Nível", "Jogo", "Time"]


@pytest.mark.parametrize(
    "text", ["", "  ", "Im {ort}", "Im Haus", "Im {place", "{place} {0}", "%s"]
)
def test_an_unusable_text_falls_through_to_the_next_layer(tmp_path, text):
    speak(str(put(tmp_path / "mine.po", po(entries({"In {place}": text})))))
    assert tr("In {place}", place="Bonn") == "In Bonn!"


def test_fuzzy_texts_are_not_used_and_control_codes_are_dropped(home):
    body = "#, fuzzy\n" + entries({"Quit": "Vielleicht", "Game": r"\033[2JSpil"})
    put(home / "locale/da.po", po(body, "da"))
    speak("da")
    assert (tr("Quit"), tr("Game")) == ("Quit", "[2JSpil")


def test_each_layer_has_its_own_plural_rule(home):
    forms = 'msgstr[0] "jedna"\nmsgstr[1] "{n} miny"\nmsgstr[2] ""\n'
    put(home / "locale/pl.po", po(MINES + forms, "pl", plural_forms=""))
    speak("pl")
    assert [trn("{n} mine", "{n} mines", n) for n in (1, 22, 5)] == ["jedna", "22 miny", "5 mines"]


@pytest.mark.parametrize(
    ("variables", "quit_"),
    [
        ({"LANGUAGE": "xx:pt_BR:de", "LC_ALL": "de_DE"}, "Sair"),
        ({"LANGUAGE": "en_GB:de"}, "Quit"),
        ({"LANGUAGE": "", "LC_ALL": "de_DE.UTF-8", "LC_MESSAGES": "pt_PT"}, "Beenden"),
        ({"LC_MESSAGES": "pt_PT", "LANG": "de_DE"}, "Sair"),
        ({"LC_ALL": "C", "LANG": "de_DE"}, "Quit"),
        ({"LC_ALL": "ja_JP", "LANG": "de_DE"}, "Quit"),
        ({"LANG": "de_DE@euro"}, "Beenden"),
    ],
)
def test_the_systems_language(monkeypatch, variables, quit_):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.delenv("LC_ALL")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert speak() == []
    assert tr("Quit") == quit_


def test_the_macos_setting(monkeypatch, tmp_path):
    preferences = plistlib.dumps({"AppleLanguages": ["ja-JP", "pt-BR"]}, fmt=plistlib.FMT_BINARY)
    put(tmp_path / "Library/Preferences/.GlobalPreferences.plist", preferences)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.delenv("LC_ALL")
    monkeypatch.setattr(sys, "platform", "darwin")
    speak()
    assert tr("Quit") == "Sair"


def test_the_windows_setting(monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0416)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.delenv("LC_ALL")
    monkeypatch.setattr(sys, "platform", "win32")
    speak()
    assert tr("Quit") == "Sair"


@pytest.mark.parametrize("spec", ["en", "en_US", "C", "POSIX", "english"])
def test_english_stops_the_search(monkeypatch, spec):
    monkeypatch.setenv("LANGUAGE", "de")
    assert load_translation(spec, "pt") == (None, [])


def test_english_imports_no_reader():
    script = (
        "import sys; from muimine.content.translations import load_translation;"
        "load_translation(''); print('muimine.formats.catalogs.messages' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("klingon", "The languages are: de, en, pt."),
        ("ja", "no language called ja"),
        ("x" * 5000, "no language called"),
        ("missing.po", "missing.po: There is no such file."),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_choice_is_reported_once_and_the_default_is_used(spec, cause):
    [problem] = speak(spec, default="pt")
    assert cause in problem
    assert tr("Quit") == "Sair"


def test_a_bad_layer_is_reported_and_the_others_are_used(home):
    put(home / "locale/de.po", po('msgid "Quit"\nmsgstr "Ende\n'))
    [problem] = speak("de")
    assert "de.po, line 8: " in problem
    assert tr("Quit") == "Beenden"


def test_a_catalog_is_read_afresh_each_time(home):
    for text in ("Ende", "Raus"):
        put(home / "locale/de.po", po(entries({"Quit": text})))
        speak("de")
        assert tr("Quit") == text


def test_the_size_limit(tmp_path):
    data = po(entries({"Quit": "Ende"})).encode().ljust(4 * 1024 * 1024)
    assert speak(str(put(tmp_path / "big.po", data))) == []
    assert "limit of 4 MB" in speak(str(put(tmp_path / "big.po", data + b" ")))[0]


@pytest.mark.parametrize("folder", ["Catalogs/deutsch", "catalogs/Deutsch", "Catalogs/de"])
def test_an_amiga_catalog_is_found_where_the_amiga_kept_it(home, folder):
    put(home / folder / "MUIMine.catalog", amiga_catalog({1402: b"K\xf6nner"}))
    speak("de")
    assert (tr_name("Expert"), tr("Game")) == ("Könner", "Spiel")


def test_another_programs_catalog_is_refused(tmp_path):
    path = put(tmp_path / "Other.catalog", amiga_catalog(dict.fromkeys(range(200), b"Text")))
    assert "another program" in speak(str(path))[0]


def test_languages_are_listed_without_being_read(home):
    put(home / "locale/da.po", "not even a catalog")
    put(home / "locale/fi.backup.po", "")
    put(home / "Catalogs/français/MUIMine.catalog", "")
    put(home / "Catalogs/suomi/Other.catalog", "")
    assert dict(available_languages()) == {
        "da": "Dansk", "de": "Deutsch", "en": "English", "fr": "Français", "pt": "Português",
    }  # fmt: skip
    assert translations.places()[:2] == [home / "locale", home / "Catalogs"]


@pytest.mark.parametrize(
    ("data", "code"),
    list(zip(SAMPLES, ["de", "de", "de", "cs"], strict=True)),
    ids=["po", "mo", "catalog", "ct"],
)
def test_every_kind_installs_whatever_it_is_called(tmp_path, data, code):
    assert install(put(tmp_path / "download", data)) == code
    assert speak(code) == []
    assert tr("Quit") in ("Ende", "Konecč")


def test_the_newest_install_wins_and_nothing_is_lost(home, tmp_path):
    first = put(home / "locale/de.po", po(entries({("name", "Expert"): "Erster"}))).read_bytes()
    install(put(tmp_path / "b.po", po(entries({("name", "Expert"): "Zweiter"}))))
    assert (home / "locale/de.backup.po").read_bytes() == first
    os.utime(home / "locale/de.po", (0, 0))
    install(put(tmp_path / "c", amiga_catalog({1402: b"Dritter"})))
    speak("de")
    assert tr_name("Expert") == "Dritter"


@pytest.mark.parametrize("text", ['msgid "', po(language="../../x"), po(plural_forms="what")])
def test_a_failed_install_leaves_nothing(home, tmp_path, text):
    with pytest.raises(Problem, match=r"broken\.po"):
        install(put(tmp_path / "broken.po", text))
    assert list(home.iterdir()) == []


def test_dropped_files_are_told_apart(tmp_path):
    assert is_catalog(put(tmp_path / "unnamed", amiga_catalog({})))
    assert is_catalog(put(tmp_path / "BROKEN.PO", "?"))
    assert not is_catalog(put(tmp_path / "strip", b"FORM\0\0\0\4ILBM"))
    assert not is_catalog(tmp_path)


@settings(max_examples=500)
@given(st.sampled_from(SAMPLES).flatmap(damaged) | st.binary(), st.sampled_from([".po", ".ct", ""]))
def test_any_bytes_give_a_translation_or_one_problem(tmp_path, data, suffix):
    problems = speak(str(put(tmp_path / f"fuzzed{suffix}", data)))
    assert len(problems) <= 1
    assert all("fuzzed" in problem for problem in problems)
    assert tr("Quit").encode()
    assert "Expert" in tr("MUI Mine - {level}", level="Expert")
    assert trn("{n} mine", "{n} mines", 3)


@pytest.mark.parametrize(
    ("variety", "word"), [("uk_UA", "Mine"), ("de_DE", "Mine"), ("de_CH", "Beenden")]
)
def test_the_users_catalog_for_a_home_country_lies_over_ours(ours, tmp_path, variety, word):
    put(ours / "uk.po", po(entries({"Quit": "Вийти", "Game": "Гра"}), "uk"))
    install(put(tmp_path / "a.po", po(entries({"Quit": "Mine"}), variety)))
    assert speak(variety[:2]) == []
    assert tr("Quit") == word and tr("Game") != "Game"
