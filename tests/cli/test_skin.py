import json
import shlex
from pathlib import Path

import pytest
from PIL import Image

from muimine.cli.main import main
from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.store.store import Store
from support.skins import BLUE, GREEN, RED, amiga, lha, png, tree, write


@pytest.fixture
def skin(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        assert main(["skin", *map(str, arguments)]) == status
        return capsys.readouterr()

    return run


def colours(file):
    with Image.open(file) as picture:
        return {colour for _, colour in picture.convert("RGB").getcolors(1 << 20)}


def test_from_nothing_to_a_painted_skin(skin, home):
    folder = home / "skins" / "My Boing"
    said = skin("new", "My Boing", "--from", "magicwb")
    assert said.out == f"{folder}\n"
    for name in "my boing", "magicwb":
        skin("preview", name, "--screen", "--out", f"{name}.png")
    assert Path("my boing.png").read_bytes() == Path("magicwb.png").read_bytes()
    write(folder, {"face.png": png("face", GREEN)})
    assert "5 x 10x10  face.png" in skin("check", "my boing").out
    assert skin("preview", "my boing").out == "skin-preview.png\n"
    assert GREEN in colours("skin-preview.png")


def test_new_never_paints_over_anything(skin, home, tmp_path):
    skin("new", "a")
    skin("new", "a", "--out", "here")
    before = tree(tmp_path)
    assert "already a skin" in skin("new", "A", status=1).err
    assert "already a skin" in skin("new", "mono", status=1).err
    assert "not empty" in skin("new", "b", "--out", "here", status=1).err
    assert "cannot be the name" in skin("new", "what?", status=2).err
    assert tree(tmp_path) == before


def test_check_tells_every_fault_once(skin, tmp_path):
    script = 'return { name = "x",\nauthr = "me" }'
    write(tmp_path / "x", {"skin.lua": script, "field.png": png((250, 9)), "digits.png": b"?"})
    slip, field, digits = skin("check", "x", status=1).err.splitlines()
    assert "line 2: authr is ignored" in slip
    assert "field.png: " in field
    assert "240 and 256" in field
    assert "digits.png: This is not a picture" in digits


def test_check_looks_at_every_variant(skin, tmp_path):
    write(tmp_path / "p", {"DigitsImage.a": amiga("digits"), "DigitsImage.b": amiga((50, 9))})
    assert "DigitsImage.b" in skin("check", "p", status=1).err
    assert "ready to play" in skin("check", "p:a").out


def test_every_skin_of_ours_is_sound_and_credited(skin):
    listed = json.loads(skin("list", "--json").out)
    assert (listed[0]["name"], len(listed)) == ("workbench", 9)
    for entry in listed:
        assert (entry["licence"], entry["strips"][:2]) == ("MIT", ["field", "face"])
        assert skin("check", entry["name"]).err == ""


def test_a_bad_skin_does_not_spoil_the_list(skin, home):
    script = 'return { name = "Good\\27[2J", author = "Ann", licence = "CC0" }'
    write(home / "skins", {"bad/skin.lua": "return", "good/skin.lua": script})
    said = skin("list")
    assert said.out.splitlines()[-1].split() == ["good", "Good?[2J", "Ann", "CC0"]
    assert "skin.lua" in said.err


def test_export_writes_what_the_game_would_draw(skin, home, tmp_path):
    write(home, {"def_DigitsImage": amiga("digits", BLUE)})
    write(tmp_path, {"faces.png": png("face", (*RED, 99))})
    drawn, _ = load_imagery(SkinChoice("faces.png"))
    assert "def_DigitsImage overrides" in skin("export", "faces.png", "--out", "out").err
    (home / "def_DigitsImage").unlink()
    assert sorted(tree(tmp_path / "out")) == ["digits.png", "face.png", "field.png", "skin.lua"]
    assert load_imagery(SkinChoice("out")) == (drawn._replace(overrides={}), [])


def test_export_keeps_a_painting_that_is_in_its_way(skin, tmp_path):
    write(tmp_path / "out", {"face.png": png("face", GREEN)})
    assert "face.backup.png" in skin("export", "mono", "--out", "out").err
    assert colours("out/face.backup.png") == {GREEN}
    assert skin("export", "mono", "--out", "out").err == ""


@pytest.mark.parametrize("command", ["export", "preview"])
def test_a_faulty_skin_is_not_passed_off_as_the_default(skin, tmp_path, command):
    write(tmp_path, {"face.png": png((7, 1))})
    assert "5 and 10" in skin(command, "face.png", "--out", "out", status=1).err
    assert not (tmp_path / "out").exists()


def test_a_preview_shows_every_tile_and_can_be_enlarged(skin, tmp_path):
    strip = Image.new("RGB", (16, 1))
    strip.putdata([(n, 1, 2) for n in range(16)])
    strip.save("field.png")
    skin("preview", "field.png", "--out", "1.png")
    skin("preview", "field.png", "--out", "3.png", "--scale", 3)
    assert colours("3.png") == colours("1.png") >= colours("field.png")
    with Image.open("1.png") as small, Image.open("3.png") as large:
        assert large.size == (3 * small.width, 3 * small.height)


def test_install_remove_and_the_way_back(skin, tmp_path):
    write(tmp_path, {"dz.lha": lha({"Digits/Red": amiga("digits"), "Digits/Sky": amiga("digits")})})
    assert "dz:Sky" in skin("install", "dz.lha").out
    undo = shlex.split(skin("remove", "dz").err.partition("back: ")[2].replace("\\", "/"))
    assert "dz" not in skin("list").out
    skin(*undo[2:])
    assert "dz:Sky" in skin("list").out


@pytest.mark.parametrize(
    ("data", "cause"), [(amiga((250, 16)), "240 and 256"), (png("field")[:20], "damaged")]
)
@pytest.mark.parametrize("name", ["my_field.iff", "MineFields/my"])
def test_check_fails_a_pack_whose_only_field_is_faulty(skin, tmp_path, name, data, cause):
    write(tmp_path / "p", {name: data, "my_face.iff": amiga("face")})
    assert cause in skin("check", "p", status=1).err


def test_check_warns_of_words_that_cannot_be_read(skin, tmp_path):
    script = 'return { name = "x", pens = { background = "#000", text = "#111" } }'
    write(tmp_path / "x", {"skin.lua": script})
    assert "too alike" in skin("check", "x").err


def test_a_preview_keeps_a_strip_that_is_in_its_way(skin, tmp_path):
    write(tmp_path / "x", {"face.png": png("face", GREEN)})
    assert "face.backup.png" in skin("preview", "x", "--out", "x/face.png").err
    assert colours("x/face.backup.png") == {GREEN}


def test_a_variant_installs_its_pack_and_a_removed_pack_is_no_longer_chosen(skin, tmp_path):
    write(tmp_path, {"dz.lha": lha({"Digits/Red": amiga("digits"), "Digits/Sky": amiga("digits")})})
    assert "dz:Red" in skin("install", "dz.lha:Sky").out
    with Store.open(print) as store:
        store.save_settings(skin="mono", time_skin="dz:Sky")
    assert "whole pack, dz," in skin("remove", "dz:Sky", status=1).err
    skin("remove", "DZ")
    with Store.inspect() as store:
        assert (store.settings().skin, store.settings().time_skin) == ("mono", "")
