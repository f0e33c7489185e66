"""What a skin may add to its field strip: more strips, and the colours of rings and odds."""

from collections import Counter
from itertools import product

import pytest
from PIL import Image

from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.field.odds import OddsColours
from muimine.content.skins.skin import ODDS_NAMES, RING_NAMES
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT, Size
from muimine.mines.tiles import strip_for
from muimine.mui.core.events import Wheel
from muimine.play.request import Request
from muimine.store.settings import CellSize
from support.desk import Desk

BOARD = "*..*. ..... *.*.*"


def plain_strips(desk, count, scattered):
    """A tile is one colour: its red is the number of its strip, and its green its own."""
    field, *alternates = (
        tuple(Image.new("RGBA", (16, 16), (strip, tile, 0)) for tile in range(16))
        for strip in range(count)
    )
    desk.use_imagery(field=field, alternates=tuple(alternates), scattered=scattered)


def strips_shown(desk, field):
    canvas, strips = desk.picture(), {}
    for x, y in product(*map(range, field.in_view)):
        cell = Cell(field.corner.x + x, field.corner.y + y)
        [(_, (strips[cell], _, _))] = canvas.crop(field.cell_rect(cell).box).getcolors()
    return strips


def colours(desk):
    return {colour for _, colour in desk.picture(desk.game.field.pixels).getcolors(1 << 16)}


def test_two_strips_make_a_chessboard():
    assert [strip_for(x, y, 2, False) for y in (0, 1) for x in (0, 1, 2)] == [0, 1, 0, 1, 0, 1]


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (8, 8)])
def test_a_scattered_strip_says_nothing_of_its_neighbour(count, dx, dy):
    pairs = Counter(
        (strip_for(x, y, count, True), strip_for(x + dx, y + dy, count, True))
        for x, y in product(range(100), repeat=2)
    )
    assert pairs == pytest.approx(
        dict.fromkeys(product(range(count), repeat=2), 10_000 / count**2), rel=0.15
    )


@pytest.mark.parametrize("scattered", [False, True])
@pytest.mark.parametrize("cell", [5, 16, 23])
def test_each_cell_keeps_its_strip_while_the_field_scrolls(scattered, cell):
    request = Request(size=Size(200, 150, 6000), seed=1)
    with Desk(request=request, cell=CellSize(cell, exact=True)) as desk:
        plain_strips(desk, 3, scattered)
        desk.send(Wheel(desk.game.field.rect.centre, 1, 3))
        desk.click(Cell(15, 15))
        strips = strips_shown(desk, desk.game.field)
        assert min(strips) == (3, 9)
        assert strips == {cell: strip_for(*cell, 3, scattered) for cell in strips}
        desk.assert_nothing_stale()


@pytest.mark.parametrize("scattered", [False, True])
def test_the_strips_betray_no_mine(scattered):
    fields, pictures = set(), set()
    for seed in range(3):
        with Desk(request=Request(size=EXPERT, seed=seed)) as desk:
            plain_strips(desk, 4, scattered)
            desk.click(Cell(5, 5))
            fields.add(desk.table.match.game.field.mines)
            pictures.add(desk.picture(desk.game.field.pixels).getchannel("R").tobytes())
    assert (len(fields), len(pictures)) == (3, 1)


def test_a_replay_has_the_same_strips():
    with Desk(BOARD) as desk:
        plain_strips(desk, 2, True)
        desk.key("space")
        played = strips_shown(desk, desk.game.field)
        desk.mines.opener.last_replay()
        desk.wait(1000)
        desk.window.field.show_path(())
        assert strips_shown(desk, desk.window.field) == played


def test_every_name_that_a_skin_may_colour_is_used():
    assert tuple(mark.name.lower() for mark in Mark) == RING_NAMES
    assert OddsColours._fields == ODDS_NAMES


def test_a_skin_colours_the_rings_that_it_names():
    with Desk(BOARD) as desk:
        desk.use_imagery(rings={"cursor": (1, 2, 3)})
        desk.key("right", "space", "h", "down")
        target = desk.game.field.contents.marks[desk.table.assistant.advice.target]
        assert {(1, 2, 3), target.value} <= colours(desk)


def test_a_skin_colours_the_odds():
    with Desk(BOARD) as desk:
        desk.click(Cell(1, 1))
        desk.key("o")
        usual = colours(desk)
        desk.use_imagery(odds=dict.fromkeys(ODDS_NAMES, (1, 2, 3)))
        assert (1, 2, 3) in colours(desk) - usual


def test_the_figures_of_the_odds_are_light_on_a_dark_plate():
    dark = OddsColours(even=(0, 0, 90))
    assert dark.ground_and_ink(30) == ((0, 0, 90), (255, 255, 255))
    assert dark.ground_and_ink(1)[1] == (0, 0, 0)
