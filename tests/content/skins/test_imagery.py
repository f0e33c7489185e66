import subprocess
import sys

import pytest
from PIL import Image

from muimine.content import paths
from muimine.content.paths import override_folders
from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.content.skins.strips import Role
from support.skins import BLUE, GREEN, RED, amiga, colour_of, png, saved, write


def sound(*specs, **choice):
    imagery, problems = load_imagery(SkinChoice(*map(str, specs), **choice))
    assert [str(problem) for problem in problems] == []
    return imagery


def faulty(*specs, **choice):
    imagery, (problem,) = load_imagery(SkinChoice(*map(str, specs), **choice))
    return imagery, problem


def skin(home, name, more="", **strips):
    files = {f"{role}.png": png(role, colour) for role, colour in strips.items()}
    return write(home / "skins" / name, {"skin.lua": f'return {{ name = "N",\n{more} }}', **files})


def test_the_default_has_every_tile():
    imagery = sound()
    assert [len(tiles) for tiles in imagery[:4]] == [16, 5, 12, 12]
    assert {tile.mode for tiles in imagery[:4] for tile in tiles} == {"RGBA"}
    assert imagery == sound("WorkBench")


def test_the_default_needs_no_other_reader():
    code = "import sys, muimine.content.skins.imagery as m; m.load_imagery(m.SkinChoice()); "
    output = subprocess.check_output(
        [sys.executable, "-c", code + "print(*sys.modules)"], text=True
    )
    heavy = [name for name in output.split() if name.endswith(("ImagePlugin", "unretro", "planes"))]
    assert heavy == ["PIL.PngImagePlugin"]


def test_tiles_are_cut_from_the_left_and_need_not_be_square(tmp_path):
    strip = Image.frombytes("L", (15, 1), bytes(range(15))).resize((15, 4))
    face = sound(write(tmp_path, {"face.png": saved(strip)}) / "face.png").face
    assert [(tile.size, tile.getpixel((0, 0))[0]) for tile in face] == [
        ((3, 4), 3 * n) for n in range(5)
    ]


def test_what_a_skin_lacks_comes_from_its_bases_and_then_the_default(home):
    skin(home, "old", 'pens = { fill = "#123", text = "#010203" }', field=GREEN, face=GREEN)
    skin(home, "new", 'base = "OLD", pens = { fill = "#ff0000" }', field=RED)
    imagery = sound("new")
    assert (colour_of(imagery.field), colour_of(imagery.face)) == (RED, GREEN)
    assert imagery.mines == sound().mines
    assert imagery.pens == {"fill": (255, 0, 0), "text": (1, 2, 3)}


def test_a_users_skin_may_replace_ours_and_be_based_on_it(home):
    ours = sound("deluxe")
    skin(home, "deluxe", 'base = "deluxe"', face=RED)
    assert (colour_of(sound("deluxe").face), sound("deluxe").field) == (RED, ours.field)


@pytest.mark.parametrize(("base", "cause"), [("b", "leads back"), ("gone", "not installed")])
def test_a_bad_base_leaves_the_skins_own_strips(home, base, cause):
    skin(home, "a", f'base = "{base}"', face=RED)
    skin(home, "b", 'base = "a"')
    imagery, problem = faulty("a")
    assert cause in problem.cause
    assert (colour_of(imagery.face), imagery.field) == (RED, sound().field)


def test_each_part_may_come_from_another_skin(home):
    skin(home, "red", field=RED, face=RED, digits=RED)
    skin(home, "blue", field=BLUE, face=BLUE, digits=BLUE)
    assert [*map(colour_of, sound("red", face="blue", time="blue")[:4])] == [RED, BLUE, RED, BLUE]
    imagery, problem = faulty("red", mines="gone")
    assert "no skin called gone" in problem.cause
    assert colour_of(imagery.mines) == RED


def test_overrides_are_searched_in_order(home, tmp_path, monkeypatch):
    checkout, skins = tmp_path / "checkout", paths.shipped("skins")
    monkeypatch.setattr(paths, "shipped", lambda folder: skins)
    monkeypatch.setattr(paths, "checkout_root", lambda: checkout)
    places = [
        home / "DEF_facebuttomimage.PNG",
        checkout / "def_FaceButtonImage",
        home / "Images" / "def_FaceButtonImage.iff",
        checkout / "images" / "def_FaceButtonImage.png.png",
    ]
    for n, place in enumerate(places):
        write(place.parent, {place.name: amiga("face", (n, 1, 1))})
    assert [place.parent for place in places] == override_folders()
    for n, place in enumerate(places):
        imagery = sound("deluxe", face="mono")
        assert (colour_of(imagery.face), imagery.overrides) == ((n, 1, 1), {Role.FACE: place})
        place.unlink()
    assert sound("deluxe").overrides == {}


def test_icons_and_backups_are_not_overrides(home):
    write(home, {f"def_DigitsImage{end}": png("digits") for end in (".info", ".bak", ".png.old")})
    assert sound().overrides == {}


def test_a_bad_override_gives_way_and_says_what_would_be_right(home):
    default = sound()
    write(home, {"def_DigitsImage": png((100, 9))})
    imagery, problem = faulty()
    assert imagery == default
    assert problem.file == home / "def_DigitsImage"
    assert "96 and 108" in problem.cause


@pytest.mark.parametrize(
    ("script", "line", "cause"),
    [
        ('return {\nname = "x"\nface = 3 }', 3, "Lua reports"),
        ("while true do end", 1, "too long"),
        ("return 3", None, "give the skin a name"),
        ('return { author = "x" }', None, "give the skin a name"),
        ('return { name = "x",\nauthor = {} }', 2, "author must be text"),
        ('return { name = "x",\n\nface = "gone.png" }', 3, "no file called gone.png"),
        ('return { name = "x", face = "../outside.png" }', 1, "no file called"),
        ('return { name = "x", pens = "red" }', 1, "must be a table"),
        ('return { name = "x", pens = {\n-- fill = 1\nfill = "#12345" } }', 3, "be a colour"),
    ],
)
def test_a_bad_script_names_its_line_and_gives_the_default(home, script, line, cause):
    write(home / "skins", {"bad/skin.lua": script, "outside.png": png("face")})
    imagery, problem = faulty("bad")
    assert (problem.file, problem.line) == (home / "skins/bad/skin.lua", line)
    assert cause in problem.cause
    assert imagery == sound()


def test_a_script_is_read_as_people_save_it(tmp_path):
    script = 'return {\r\n Name = "Grün", LICENSE = "x", Face = "Art\\\\SMILE.png" }'
    files = {"Skin.LUA": script.encode("utf-16"), "art/smile.PNG": png("face", GREEN)}
    folder = write(tmp_path / "odd: name", files)
    assert colour_of(sound(folder).face) == colour_of(sound(folder / "Skin.LUA").face) == GREEN


def test_a_skin_answers_to_its_title_too():
    assert sound("workbench 1.3") == sound("workbench13")


def test_every_load_reads_the_disk(home):
    for colour in (RED, GREEN):
        skin(home, "wet", field=colour)
        assert colour_of(sound("wet").field) == colour


@pytest.mark.parametrize("spec", [":", "a\0b", "x" * 5000, "~nobody-here", "mono:gone", " ", "a/b"])
def test_nonsense_is_a_problem_and_never_an_exception(spec):
    imagery, _ = faulty(spec)
    assert imagery == sound()
