"""`catalog preview`, and the pseudo-language."""

import os
import re

import pytest
from PIL import Image

from muimine import i18n
from muimine.apps.preview.scenes import SCENES
from muimine.apps.preview.session import preview_session
from muimine.apps.translator.shown_texts import shown_texts
from muimine.cli import catalog_preview
from muimine.cli.main import main
from muimine.content.translations import checking, chosen_catalogs, load_translation
from muimine.content.translations.template import read_template
from muimine.formats.catalogs.messages import Catalog
from muimine.formats.catalogs.po import write_po
from muimine.i18n import PLACEHOLDER, tr, tr_number, trn
from support.catalogs import entries, po, put
from support.writing import forget_fonts, stand_in_system


@pytest.fixture
def preview(tmp_path, monkeypatch, capsys):
    def run(spec, *scenes):
        if scenes:
            monkeypatch.setattr(catalog_preview, "SCENES", {name: SCENES[name] for name in scenes})
        return main(["catalog", "preview", spec, "--out", "out"]), *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    return run


def test_it_pictures_everything_even_if_all_texts_read_alike(preview, tmp_path, home):
    def alike(message):
        text = " ".join(["x", *(found[0] for found in PLACEHOLDER.finditer(message.english))])
        return message._replace(texts=(text,) * (2 if message.plural else 1))

    messages = {key: alike(message) for key, message in read_template().messages.items()}
    put(tmp_path / "da.po", write_po(Catalog({}, messages), ""))
    status, said, complaints = preview("da.po")
    names = {path.stem for path in tmp_path.glob("out/*.png")}
    assert (status, said, complaints) == (0, f"out: Pictures: {len(names)}. Not fitting: 0.\n", "")
    assert {"game", "menu_1_1", "preferences_2", "save_replay", "cursor_maze_won"} <= names
    with Image.open(tmp_path / "out/game.png") as picture:
        assert picture.size == (1280, 800)
    assert ([*home.iterdir()], os.environ["MUIMINE_HOME"], tr("Game")) == ([], str(home), "Game")


def test_the_pictures_are_in_the_language(preview, tmp_path):
    def picture(spec):
        preview(spec, "game")
        return (tmp_path / "out/game.png").read_bytes()

    assert picture("en") == picture("en") != picture("de")


@pytest.mark.parametrize(
    ("scene", "texts", "named"),
    [
        ("lessons", {("name", "Flags"): "Flag " * 9}, r'da\.po, line 7: "Flags" \(name\): .*Flag'),
        ("game", {"Hold the right button for menus": "Hold " * 30}, r'line 7: "Hold the right'),
        ("cursor_maze", {"Start": "S" * 90}, r'line 7: "Start": This does not fit: SSS'),
        ("setting_up", {"_Presets...": "_" + "P" * 90}, r"Level Editor: .* screen of \d{3,4}x400"),
    ],
)
def test_what_does_not_fit_is_named_once_with_its_picture(preview, tmp_path, scene, texts, named):
    put(tmp_path / "da.po", po(entries(texts), "da"))
    status, said, _ = preview("da.po", scene)
    misfit, total = said.splitlines()
    assert (status, total.endswith("Not fitting: 1.")) == (0, True)
    assert re.search(named, misfit)
    assert (tmp_path / misfit.partition(": ")[0]).is_file()


def test_with_no_font_for_the_language_it_says_what_to_install(preview, tmp_path, monkeypatch):
    stand_in_system(monkeypatch, tmp_path)
    status, said, complaint = preview("ja")
    forget_fonts()
    assert (status, said, "Noto Sans CJK" in complaint) == (1, "", True)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("spec", "cause"), [("klingon", "no language"), ("a.po", "no such file")])
def test_a_bad_catalog_gives_one_line_and_no_pictures(preview, tmp_path, spec, cause):
    status, said, complaint = preview(spec)
    assert (status, said, complaint.count("\n"), cause in complaint) == (1, "", 1, True)
    assert not (tmp_path / "out").exists()


def test_a_file_in_the_folders_place_is_named_and_kept(preview, tmp_path):
    put(tmp_path / "out", "mine")
    status, _, complaint = preview("de", "gauge")
    assert (status, "out" in complaint, (tmp_path / "out").read_text()) == (1, True, "mine")


def test_pseudo_is_longer_and_bracketed_and_keeps_values_and_keys():
    i18n.use(load_translation("pseudo")[0])
    assert tr("Start New Game") == "[Štářt Ñéw Ğámé ~~]"
    assert tr("MUI Mine - {level}", level="Easy").startswith("[MÜÏ Míñé - Easy")
    assert tr("_Cancel") == "[_Cáñçél]"
    assert "3 míñéš" in trn("There is {n} mine left to find.", "", 3)
    assert (tr("S", context="shortcut for Start New Game"), tr_number(1.5)) == ("S", "1.5")
    assert checking.faults(chosen_catalogs("pseudo", [])[0]) == []


def test_in_pseudo_only_names_are_left_without_an_accent_or_a_bracket():
    names = {"MUIMine", "Workbench", "Shell", "chasemaze", "MagicWB"}
    with preview_session(load_translation("pseudo")[0]) as session:
        shown = {
            one.text for _ in SCENES["preferences"](session) for one in shown_texts(session.screen)
        }
    plain = {text for text in shown if text.isascii() and re.fullmatch(r"[^][]*\w{4}[^][]*", text)}
    assert names & plain and {text for text in plain if not set(text.split()) & names} == set()
