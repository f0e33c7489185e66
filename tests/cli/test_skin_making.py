import wave
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from muimine.apps.preview.skin import SCREEN
from muimine.cli.main import main
from muimine.content.fonts import load_font
from muimine.content.skins.imagery import SkinChoice, load_imagery
from support.fonts import SHAPES, shape, size_file
from support.skins import GREEN, RED, amiga, png, write
from support.sounds import svx

LOUD = {
    "skin.lua": """return {
      name = "Loud", font = "Tiny/5", sounds = { flag = "bell" },
      backdrop = { picture = today.month == 12 and "red.iff" or "green.png", fit = "fill" },
    }""",
    "Tiny/5": size_file(),
    "bell": svx(bytes([0, 1, 127, 128, 255, 7])),
    "red.iff": amiga((4, 4), RED),
    "green.png": png((4, 4), GREEN),
}


@pytest.fixture
def skin(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        assert main(["skin", *arguments]) == status
        return capsys.readouterr()

    write(tmp_path / "loud", LOUD)
    return run


def test_new_with_a_cell_size_is_ready_to_play_and_has_a_template(skin, home):
    skin("new", "tall", "--cell", "40x48")
    assert skin("check", "tall").err == ""
    assert load_imagery(SkinChoice("tall"))[0].field[0].size == (40, 48)
    assert (home / "skins" / "tall" / "template.png").is_file()
    with pytest.raises(SystemExit):
        skin("new", "tiny", "--cell", "2x2")


def test_export_writes_the_font_and_every_sample(skin):
    skin("export", "loud", "--out", "plain")
    assert shape(load_font(Path("plain/font.bdf")).glyphs["B"].mask()) == SHAPES["B"]
    with wave.open("plain/sounds/flag.wav") as sound:
        assert list(sound.readframes(99)) == [128, 129, 255, 0, 127, 135]
    skin("check", "plain")


@pytest.mark.parametrize(("date", "colour"), [("2030-12-01", RED), ("2030-07-01", GREEN)])
def test_the_whole_screen_can_be_previewed_on_any_date(skin, date, colour):
    skin("preview", "loud", "--screen", "--date", date, "--out", "all.png")
    with Image.open("all.png") as picture:
        assert picture.size == SCREEN
        assert picture.getpixel((SCREEN.width - 1, SCREEN.height - 1)) == colour


def test_a_pack_has_every_file_and_a_preview_and_can_be_installed(skin):
    skin("pack", "loud", "--out", "loud.zip")
    with zipfile.ZipFile("loud.zip") as archive:
        assert set(archive.namelist()) == {*LOUD, "preview.png"}
    assert "Loud" in skin("install", "loud.zip").out


@pytest.mark.parametrize("file", ["bell", "Tiny/5"])
def test_a_skin_with_a_bad_file_is_not_packed(skin, file):
    write(Path("loud"), {file: LOUD[file][:20]})
    assert Path(file).name in skin("pack", "loud", "--out", "loud.zip", status=1).err
    assert not Path("loud.zip").exists()


def test_check_warns_of_what_is_hard_to_see(skin):
    lua = 'return { name = "Dim", background = "dark.png", rings = { safe = "#c80010" } }'
    write(
        Path("dim"), {"skin.lua": lua, "field.png": png("field"), "dark.png": png((4, 4), (9,) * 3)}
    )
    said = skin("check", "dim").err
    assert "pens.text is hard to tell from background" in said
    assert "field/covered is hard to tell from field/0" in said
    assert "rings.safe is hard to tell from field/covered" in said
