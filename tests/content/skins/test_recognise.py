import sys

import pytest
from hypothesis import given, settings
from PIL import Image

from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.content.skins.library import find_skins, list_skins
from muimine.errors import Problem
from support.skins import (
    BLUE,
    GREEN,
    RED,
    amiga,
    colour_of,
    damaged,
    lha,
    png,
    saved,
    write,
    zipped,
)

FIELD, FACE, DIGITS = amiga("field"), amiga("face"), amiga("digits")
MANY_COLOURS = {
    "RMX/Digits/Blue": amiga("digits", BLUE),
    "RMX/Digits/Red": DIGITS,
    "RMX/Faces/red.iff": FACE,
    "RMX/Faces/red.iff.info": png("face"),
    "RMX/Faces/Preview": amiga((100, 40)),
    "RMX/Digits/All": amiga((120, 200)),
    "RMX/Logo": amiga((160, 10)),
    "RMX/Faces.readme": b"Copy one to def_FaceButtonImage",
}


@pytest.mark.parametrize(
    ("files", "variants"),
    [
        (
            {"MineFieldimage.RM": FIELD, "FaceButtonImage.RM": FACE, "DigitsImage.RM": DIGITS},
            {"pack": "digits face field"},
        ),
        ({"SlimeyMuiMine/FaceButtonImage_RIC_ss": FACE}, {"pack": "face"}),
        (MANY_COLOURS, {"pack:Red": "digits face", "pack:Blue": "digits"}),
        (
            {"DigitsImage.7seg.red": DIGITS, "def_DigitsImage": DIGITS, "DigitsImage_DZ": DIGITS},
            {"pack:default": "digits", "pack:7seg.red": "digits", "pack:DZ": "digits"},
        ),
        (
            {"MineFields/Surface": amiga((240, 15)), "Digits/Battlefield": DIGITS},
            {"pack:Battlefield": "digits", "pack:Surface": "field"},
        ),
        (
            {"p/Day/field.png": FIELD, "p/Day/face.png": FACE, "p/Dusk/BigFaces.iff": FACE},
            {"pack:Day": "face field", "pack:Dusk-Big": "face"},
        ),
        ({"face.png": FACE, "face.iff": FACE}, {"pack:default": "face", "pack:default-2": "face"}),
        ({"a": FIELD, "b": amiga((240, 35))}, {"pack:a": "field", "pack:b": "digits"}),
        ({"tiles.iff": FIELD, "face.iff": FACE, "Numbers": DIGITS}, {"pack": "digits face field"}),
        ({"With_previews/Faces/A": FACE, "With_previews/Previews/face": FACE}, {"pack": "face"}),
        ({"MineFields/SmileyFace": amiga((320, 20))}, {"pack": "field"}),
        ({"Faces/Tiles": FACE, "Faces/Sky": FACE}, {"pack:Sky": "face", "pack:Tiles": "face"}),
        ({"Faces/All": png((320, 200)), "Faces/Red": FACE, "Faces_prev": FACE}, {"pack": "face"}),
    ],
)
def test_roles_and_variants_come_from_names_folders_and_shapes(home, files, variants):
    write(home / "skins", {"pack.lha": lha(files), "README": "not a pack"})
    entries, problems = list_skins()
    assert problems == []
    assert {e.spec: " ".join(sorted(e.roles)) for e in entries if not e.ours} == variants


@pytest.mark.parametrize("name", ["SmileyFaces", "Minefield", "Digital"])
def test_the_name_of_a_pack_does_not_decide_what_all_its_pictures_are(tmp_path, name):
    files = {"board.iff": amiga((240, 15)), "smiley.iff": FACE, "numbers.iff": DIGITS}
    [skin] = find_skins(str(write(tmp_path / name, files)))
    found = {role: strip.file.stem for role, strip in skin.strips.items()}
    assert found == {"field": "board", "face": "smiley", "digits": "numbers"}


def test_a_script_added_to_an_amiga_pack_finds_its_strips(tmp_path):
    files = {"FaceButtonImage.A.info": "icon", "FaceButtonImage.RM": amiga("face", GREEN)}
    pack = write(tmp_path / "pack", files | {"skin.lua": 'return { name = "RM" }'})
    imagery, problems = load_imagery(SkinChoice(str(pack)))
    assert (colour_of(imagery.face), problems) == (GREEN, [])


def test_a_bad_script_spoils_only_its_own_variant(tmp_path):
    files = {"bad/skin.lua": "return", "extras/good/skin.lua": 'return { name = "Good" }'}
    pack = write(tmp_path / "pack", files)
    assert [skin.variant for skin in find_skins(str(pack))] == ["extras-good", "bad"]
    assert load_imagery(SkinChoice(str(pack)))[1] == []
    [problem] = load_imagery(SkinChoice(f"{pack}:bad"))[1]
    assert problem.file == pack / "bad/skin.lua"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' names are always Unicode")
def test_names_that_were_unpacked_in_latin_1_are_read_as_such(home):
    write(home / "skins", {"Gr\udcfcn/Digits/Gr\udcfcn": DIGITS, "Gr\udcfcn/Digits/Rot": DIGITS})
    assert [entry.spec for entry in list_skins()[0] if not entry.ours] == ["Grün:Grün", "Grün:Rot"]
    assert load_imagery(SkinChoice("Grün:Grün"))[1] == []


def test_a_zip_may_hold_utf_8_names_without_saying_so(tmp_path):
    data = zipped({"Digits/Gr**n": DIGITS}).replace(b"Gr**n", "Grün".encode())
    [skin] = find_skins(str(write(tmp_path, {"pack.zip": data}) / "pack.zip"))
    assert skin.variant == "Grün"


def test_a_variant_takes_what_it_lacks_from_its_pack_and_then_the_default(tmp_path):
    pack = write(tmp_path, {"rmx.zip": zipped(MANY_COLOURS)}) / "rmx.zip"
    imagery, problems = load_imagery(SkinChoice(f"{pack}:BLUE"))
    assert problems == []
    assert (colour_of(imagery.time), colour_of(imagery.face)) == (BLUE, RED)
    assert imagery.field == load_imagery(SkinChoice())[0].field
    with pytest.raises(Problem, match="The skins are: rmx:Red, rmx:Blue"):
        find_skins(f"{pack}:green")


def test_a_pack_may_hold_several_scripted_skins_that_build_on_each_other(tmp_path):
    files = {
        "set/day/skin.lua": 'return { name = "Day" }',
        "set/day/face.png": png("face", GREEN),
        "set/night/skin.lua": 'return { name = "Night", base = "day" }',
    }
    pack = write(tmp_path, {"set.zip": zipped(files)}) / "set.zip"
    assert [skin.title for skin in find_skins(str(pack))] == ["Day", "Night"]
    assert colour_of(load_imagery(SkinChoice(f"{pack}:night"))[0].face) == GREEN


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"ReadMe": b"hello", "holiday.png": png((640, 480))}, "No strip was found"),
        ({"my_faces.png": png((52, 10))}, "50 and 55"),
        ({"a.png": png("face")[:20]}, "damaged"),
    ],
)
def test_a_pack_with_no_strip_says_why(tmp_path, files, cause):
    with pytest.raises(Problem, match=cause):
        find_skins(str(write(tmp_path / "pack", files)))


def test_a_sheet_gives_all_three_strips(tmp_path):
    """Each pixel's colour is its place on the sheet."""
    sheet = Image.new("RGB", (144, 122))
    sheet.putdata([(x, y, 0) for y in range(122) for x in range(144)])
    imagery, _ = load_imagery(SkinChoice(str(write(tmp_path, {"x": saved(sheet, "BMP")}) / "x")))

    def places(tiles, at=(0, 0)):
        return [tile.getpixel(at)[:2] for tile in tiles]

    covered = [(x, 16) for x in (0, 16, 96, 48, 64, 32, 80)]
    assert places(imagery.field) == covered + [(16 * n, 0) for n in range(9)]
    assert places(imagery.face) == [(x, 55) for x in (0, 108, 27, 81, 54)]
    assert places(imagery.time, (1, 1)) == [(30, 84)] + [(12 * n, 33) for n in range(11)]
    assert set(places(imagery.time, (12, 22))) == {(41, 105)}
    assert [tiles[0].size for tiles in imagery[:3]] == [(16, 16), (26, 26), (13, 23)]


@pytest.mark.parametrize("name", ["icicle.bmp", "hibbeler.bmp"])
def test_real_sheets(corpus, name):
    imagery, problems = load_imagery(SkinChoice(str(corpus / "minesweeper-x" / name)))
    with Image.open(corpus / "minesweeper-x" / name) as sheet:
        flag = sheet.convert("RGBA").crop((48, 16, 64, 32))
    assert (problems, imagery.field[3].tobytes()) == ([], flag.tobytes())


SCRIPTED = {"skin.lua": b'return { name = "x", face = "f" }', "f": FACE}


@settings(max_examples=120)
@given(damaged([lha(MANY_COLOURS), zipped(MANY_COLOURS), lha(SCRIPTED, 2), FACE]))
def test_any_bytes_give_a_playable_game(tmp_path, data):
    imagery, problems = load_imagery(SkinChoice(str(write(tmp_path, {"pack": data}) / "pack")))
    assert [len(tiles) for tiles in imagery[:4]] == [16, 5, 12, 12]
    assert all(problem.file for problem in problems)


def test_labels_that_differ_only_in_their_separators_are_one_variant(tmp_path):
    files = {"Digits/DZ_Red": amiga("digits"), "Faces/dz red.iff": amiga("face")}
    [skin] = find_skins(str(write(tmp_path / "pack", files)))
    assert set(skin.strips) == {"digits", "face"}
