"""The shipped pictures match their source, and every skin can be read.

Legibility is measured on the committed files. A number's colour is the commonest one that it adds
to an empty cell; the flag's is the most vivid of those that it adds to a covered cell in bulk.
"""

import runpy
import struct
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from muimine.content.skins.imagery import skin_imagery
from muimine.content.skins.library import Library
from muimine.mui.theme.pens import make_pens

ROOT = Path(__file__).resolve().parents[1]
SKINS = sorted(script.parent.name for script in ROOT.glob("skins/*/skin.lua"))
# These have too few colours to give each number its own, so only shape tells the numbers apart.
FEW_COLOURS = {"mono": 2, "workbench13": 4}
COVERED, FLAG, EMPTY = 0, 3, 7

_vision = runpy.run_path(str(ROOT / "scripts/dev/art/vision.py"))
VISIONS, contrast, distance = _vision["VISIONS"], _vision["contrast"], _vision["distance"]

every_skin = pytest.mark.parametrize("skin", SKINS)
every_vision = pytest.mark.parametrize("vision", VISIONS)


@cache
def variants(skin):
    library = Library()
    return [skin_imagery(one, library)[0] for one in library.find(str(ROOT / "skins" / skin))]


@cache
def cut(skin, strip):
    """Each picture of a strip, as a list of its pixels."""
    tiles = getattr(variants(skin)[0], "mines" if strip == "digits" else strip)
    return [list(struct.iter_unpack("3B", tile.convert("RGB").tobytes())) for tile in tiles]


def added(picture, ground):
    return Counter(pixel for pixel, under in zip(picture, ground, strict=True) if pixel != under)


def commonest(pixels):
    return Counter(pixels).most_common(1)[0][0]


def number_colours(skin):
    field = cut(skin, "field")
    return {n: commonest(added(field[EMPTY + n], field[EMPTY])) for n in range(1, 9)}


def flag_colour(skin):
    field = cut(skin, "field")
    bulk = [colour for colour, count in added(field[FLAG], field[COVERED]).items() if count >= 16]
    return max(bulk, key=lambda colour: max(colour) - min(colour))


def closest_pair(skin, vision):
    colours = number_colours(skin) | {"flag": flag_colour(skin)}
    gaps = {(a, b): distance(colours[a], colours[b], vision) for a, b in combinations(colours, 2)}
    return min(gaps.items(), key=lambda item: item[1])


def share_that_differs(first, second):
    return added(first, second).total() / len(first)


def contents(path):
    if path.suffix != ".png":
        return path.read_bytes()
    with Image.open(path) as picture:
        return picture.mode, picture.size, picture.tobytes(), picture.getpalette()


def art_files(root):
    patterns = ("skins/**/*.*", "muimine/workbench/pictures/*.png")
    return {path.relative_to(root) for pattern in patterns for path in root.glob(pattern)}


def test_the_committed_files_equal_a_rebuild(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts/dev/build_art.py", tmp_path], check=True)
    built = art_files(tmp_path)
    assert {Path("skins", skin, "field.png") for skin in SKINS} < built <= art_files(ROOT)
    assert [name for name in built if contents(tmp_path / name) != contents(ROOT / name)] == []


def test_the_manuals_pictures_can_be_remade(tmp_path):
    """The demo and the whole screens are left out, since they are slow to make."""
    images = ROOT / "docs/images"
    names = [file.name for file in images.glob("*.png") if not file.name.startswith("screen-")]
    script = ROOT / "scripts/dev/build_pictures.py"
    subprocess.run([sys.executable, script, *names, "--out", tmp_path], check=True)
    made = {file.name: contents(file) for file in tmp_path.glob("*.png")}
    assert sorted(made) == sorted(names)
    # A window's picture may lag behind a small change to the window, but a skin's may not.
    skins = [name for name in names if name.startswith("skin-")]
    assert [name for name in skins if made[name] != contents(images / name)] == []


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [((50, 2.6772, -79.7751), (50, 0, -82.7485), 2.0425), ((50, 2.5, 0), (73, 25, -18), 27.1492)],
)
def test_colour_distance_gives_the_standard_values(first, second, expected):
    assert _vision["ciede2000"](first, second) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("vision", "first", "second"),
    [
        ("protanopia", (255, 0, 0), (0, 110, 0)),
        ("deuteranopia", (255, 0, 0), (0, 170, 0)),
        ("tritanopia", (0, 150, 255), (0, 180, 120)),
    ],
)
def test_each_simulation_confuses_the_colours_that_it_should(vision, first, second):
    assert distance(first, second, vision) < distance(first, second) / 4


@every_skin
@every_vision
def test_numbers_stand_out_from_their_cell(skin, vision):
    floor = commonest(cut(skin, "field")[EMPTY])
    for number, colour in number_colours(skin).items():
        assert contrast(colour, floor, vision) >= 3, number  # WCAG's ratio for large, bold text


@pytest.mark.parametrize("skin", [skin for skin in SKINS if skin not in FEW_COLOURS])
@every_vision
def test_numbers_and_the_flag_differ_in_colour(skin, vision):
    pair, gap = closest_pair(skin, vision)
    assert gap >= (13 if vision == "normal" else 8), pair


@every_vision
def test_the_colourblind_skin_keeps_its_colours_far_apart(vision):
    pair, gap = closest_pair("colourblind", vision)
    assert gap >= 15, pair


@every_skin
def test_numbers_and_the_flag_differ_in_shape(skin):
    field = cut(skin, "field")
    shapes = {
        n: [contrast(*pixels) > 2 for pixels in zip(field[n], field[EMPTY], strict=True)]
        for n in (FLAG, *range(EMPTY + 1, 16))
    }
    for a, b in combinations(shapes, 2):
        assert share_that_differs(shapes[a], shapes[b]) >= 0.03, (a, b)


@pytest.mark.parametrize(("skin", "limit"), FEW_COLOURS.items())
def test_few_colour_skins_keep_to_their_palette(skin, limit):
    pictures = [*cut(skin, "field"), *cut(skin, "face"), *cut(skin, "digits")]
    assert len({pixel for picture in pictures for pixel in picture}) == limit


@every_skin
@every_vision
def test_covered_and_open_cells_differ_at_a_glance(skin, vision):
    field = cut(skin, "field")
    covered, empty = (
        [sum(band) / len(band) for band in zip(*field[n], strict=True)] for n in (COVERED, EMPTY)
    )
    assert distance(covered, empty, vision) >= 10


@every_skin
@pytest.mark.parametrize("strip", ["field", "face", "digits"])
def test_no_two_pictures_of_a_strip_are_alike(skin, strip):
    for (a, first), (b, second) in combinations(enumerate(cut(skin, strip)), 2):
        assert share_that_differs(first, second) >= (0.05 if strip == "face" else 0.02), (a, b)


@every_skin
def test_window_text_can_be_read_on_background_and_fill(skin):
    for imagery in variants(skin):
        pens = make_pens(imagery.pens)
        assert contrast(pens.text, pens.background) >= 4.5
        assert contrast(pens.fill_text, pens.fill) >= 3


@pytest.mark.parametrize("name", ["backdrop.png", "background.png"])
def test_marble_has_no_seam_and_can_be_written_on(name):
    with Image.open(ROOT / "skins/magicwb" / name) as tile:
        assert all(contrast((0, 0, 0), colour) >= 4 for _, colour in tile.getcolors())
        grey = tile.convert("L")
    for picture in grey, grey.transpose(Image.Transpose.TRANSPOSE):
        steps = ImageChops.difference(picture, ImageChops.offset(picture, 1, 0))
        columns = [steps.crop((x, 0, x + 1, steps.height)) for x in range(steps.width)]
        seam, *inside = (ImageStat.Stat(column).mean[0] for column in columns)
        assert seam <= max(inside)


def test_the_backdrop_has_only_the_three_values_that_the_toolkit_maps():
    mode, _, pixels, _ = contents(ROOT / "muimine/workbench/pictures/backdrop.png")
    assert (mode, set(pixels)) == ("L", {0, 128, 255})
