"""Winter is the example that makers copy, so it must show every key, and show it working."""

import struct
from datetime import date
from pathlib import Path

import pytest
from PIL import ImageChops

from muimine.content.skins.advice import contrast_warnings
from muimine.content.skins.checking import skin_problems
from muimine.content.skins.imagery import skin_imagery
from muimine.content.skins.library import Library
from muimine.content.skins.skin import ICON_NAMES, ODDS_NAMES, PEN_NAMES, RING_NAMES
from muimine.content.skins.strips import Role
from muimine.formats.sounds.reading import read_sound
from muimine.sound.stereo import as_stereo

FOLDER = Path(__file__).resolve().parents[1] / "skins/winter"
DECEMBER, JANUARY = date(2026, 12, 1), date(2027, 1, 1)

every_variant = pytest.mark.parametrize("spec", ["winter:night", "winter:day"])


def load(spec, today=JANUARY):
    library = Library(today)
    skin = library.find(spec)[0]
    return skin, skin_imagery(skin, library)[0]


@every_variant
def test_it_uses_every_key(spec):
    skin, _ = load(spec)
    extras = skin.extras
    assert [key for key, value in extras._asdict().items() if not value] == []
    assert all((skin.author, skin.licence, skin.version, skin.description, skin.base))
    assert set(skin.strips) == {Role.FIELD, Role.FACE}  # The digits show off base and recolour.
    tables = skin.pens, extras.rings, extras.odds, extras.icons
    names = PEN_NAMES, RING_NAMES, ODDS_NAMES, ICON_NAMES
    assert list(map(set, tables)) == list(map(set, names))


@every_variant
@pytest.mark.parametrize("today", [DECEMBER, JANUARY], ids=str)
def test_it_loads_with_no_problem_or_warning(spec, today):
    skin, imagery = load(spec, today)
    assert skin_problems([skin], Library(today)) == []
    assert [*skin.doubts, *contrast_warnings(imagery)] == []


def test_its_name_alone_means_the_night():
    assert load("winter")[0].variant == "night"


@every_variant
def test_december_changes_only_the_land_and_not_behind_the_icons(spec):
    lit, plain = (load(spec, day)[1].backdrop.image.convert("RGB") for day in (DECEMBER, JANUARY))
    left, top, _, _ = ImageChops.difference(lit, plain).getbbox()
    assert left > lit.width / 8
    assert top > lit.height / 2


@every_variant
def test_every_colour_of_its_base_s_digits_is_exchanged(spec):
    skin, imagery = load(spec)
    colours = {rgb for tile in imagery.mines for _, rgb in tile.convert("RGB").getcolors()}
    assert colours == set(skin.extras.recolour.values())


def test_its_sounds_are_short_and_gentle_and_of_both_formats():
    files = [file.read() for file in load("winter")[1].sounds.values()]
    assert {data[8:12] for data in files} == {b"8SVX", b"WAVE"}
    for sample in (as_stereo(read_sound(data)) for data in files):
        levels = [abs(left) / 2**15 for left, _ in struct.iter_unpack("<hh", sample.frames)]
        assert sample.length / sample.rate < 1.5
        assert 0.1 < max(levels) < 0.9
        assert levels[0] == levels[-1] == 0


def test_it_is_small():
    assert sum(file.stat().st_size for file in FOLDER.rglob("*.*")) < 300_000
