"""The shapes and formats that a strip can come in."""

import struct
from pathlib import Path

import pytest
from PIL import Image

from muimine.cli.main import main
from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.content.skins.strips import TILE_NAMES, Role
from support.skins import png, saved, write, zipped

SCRIPT = {"skin.lua": 'return { name = "Mine" }'}


def shade(n):
    return n * 15, 255 - n * 15, 7


def grid(count, columns, tile):
    (width, height), rows = tile, -(-count // columns)
    picture = Image.new("RGB", (width * columns, height * rows))
    for n in range(count):
        picture.paste(
            Image.new("RGB", tile, shade(n)), (n % columns * width, n // columns * height)
        )
    return picture


def assert_in_order(folder, role, tile):
    imagery, problems = load_imagery(SkinChoice(str(folder)))
    tiles = {Role.FIELD: imagery.field, Role.FACE: imagery.face, Role.DIGITS: imagery.mines}[role]
    assert problems == []
    assert [one.getcolors() for one in tiles] == [
        [(tile[0] * tile[1], (*shade(n), 255))] for n in range(len(TILE_NAMES[role]))
    ]
    assert tiles[0].size == tile


@pytest.mark.parametrize(
    ("role", "columns", "tile"),
    [
        *((Role.FIELD, columns, (24, 28)) for columns in (16, 8, 4, 2, 1)),
        (Role.FIELD, 16, (8, 22)),
        (Role.FIELD, 16, (40, 8)),
        *((Role.FACE, columns, (20, 20)) for columns in (5, 3, 1)),
        *((Role.DIGITS, columns, (13, 23)) for columns in (12, 6, 4, 3, 2, 1)),
        (Role.DIGITS, 12, (16, 16)),
    ],
)
def test_a_strip_is_a_row_or_a_grid_by_its_shape(tmp_path, role, columns, tile):
    picture = grid(len(TILE_NAMES[role]), columns, tile)
    assert_in_order(write(tmp_path / "s", {f"{role}.png": saved(picture)}), role, tile)


@pytest.mark.parametrize("script", [SCRIPT, {}])
@pytest.mark.parametrize("role", Role)
@pytest.mark.parametrize("naming", ["{name}.png", "tile {number}.PNG"])
def test_a_strip_may_be_a_folder_of_named_or_numbered_tiles(tmp_path, script, role, naming):
    files = {
        f"{role}/" + naming.format(name=name, number=n + 1): png((10, 12), shade(n))
        for n, name in enumerate(TILE_NAMES[role])
    }
    assert_in_order(write(tmp_path / "s", files | script), role, (10, 12))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"face/won.png": b"notes"}, "lacks a picture for these tiles: won."),
        ({"face/won.png": png((9, 9))}, "won.png: Its tiles are 9x9, but must be 10x10"),
    ],
)
def test_a_folder_of_tiles_says_which_is_wrong(tmp_path, capsys, change, complaint):
    files = {f"face/{name}.png": png((10, 10)) for name in TILE_NAMES[Role.FACE]}
    assert main(["skin", "check", str(write(tmp_path / "s", files | SCRIPT | change))]) == 1
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(("mode", "packed"), [("RGBA", None), ("RGB", "tga_rle"), ("P", None)])
def test_targa_is_read(tmp_path, mode, packed):
    picture = grid(16, 16, (8, 8))
    picture = picture.quantize(16) if mode == "P" else picture.convert(mode)
    (folder := tmp_path / "s").mkdir()
    picture.save(folder / "field.tga", compression=packed)
    assert_in_order(folder, Role.FIELD, (8, 8))


def four_plane_pcx():
    data = bytearray(saved(Image.new("RGB", (128, 8)), "PCX"))
    data[65] = 4
    return bytes(data)


def deep_grey_tiff():
    bits = struct.pack("<HHIHH", 258, 3, 2, 8, 8)
    data = saved(Image.new("LA", (128, 8)), "TIFF")
    assert bits in data
    return data.replace(bits, struct.pack("<HHIHH", 258, 3, 2, 16, 16))


@pytest.mark.parametrize(
    ("name", "data", "status", "said"),
    [
        ("field.pcx", four_plane_pcx(), 1, "This kind of PCX picture is not supported."),
        ("field.tif", deep_grey_tiff(), 1, "This kind of TIFF picture is not supported."),
        ("field.xcf", b"gimp xcf v011", 0, "field.xcf: This is not a picture in a known format"),
        ("field.png", png((240, 16)), 0, "looks like 15 tiles of 16x16, but is cut into 16"),
    ],
)
@pytest.mark.parametrize("script", [SCRIPT, {}])
def test_check_names_what_it_cannot_use(tmp_path, capsys, script, name, data, status, said):
    folder = write(tmp_path / "s", {name: data, "face.png": png(Role.FACE)} | script)
    assert main(["skin", "check", str(folder)]) == status
    assert said in capsys.readouterr().err


def test_install_names_a_missing_base_at_once(tmp_path, capsys):
    pack = Path(tmp_path, "night.zip")
    pack.write_bytes(zipped({"skin.lua": 'return { name = "Night", base = "hd" }'}))
    main(["skin", "install", str(pack)])
    assert "The base hd is not installed." in capsys.readouterr().err
