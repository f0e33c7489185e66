"""Where icons stand until the user moves them."""

from itertools import combinations, pairwise

import pytest
from PIL import Image

from muimine.mui.gadgets.icons import Icon, IconBoard
from support.desk import Hand

PICTURE = Image.new("RGBA", (48, 40))


def arrange(*labels):
    screen = Hand().screen
    icons = [Icon(str(n), PICTURE, label, list) for n, label in enumerate(labels)]
    rects = list(IconBoard(screen, icons, {}, print).rects().values())
    assert all(screen.room.inset(4, 4).covers(rect) for rect in rects)
    assert not any(one.inset(-3, -3) & other for one, other in combinations(rects, 2))
    return rects


def test_five_are_evenly_spaced_and_clear_of_a_note():
    rects = arrange("MUIMine", "Lessons", "Cursor Maze", "chasemaze", "Shell")
    assert len({(lower.y - upper.y, lower.centre.x) for upper, lower in pairwise(rects)}) == 1
    assert rects[-1].bottom <= 400 - Hand().screen.note_room


@pytest.mark.parametrize(("count", "columns"), [(5, [5]), (6, [3, 3]), (11, [4, 4, 3])])
def test_they_close_up_before_they_take_more_columns_of_like_length(count, columns):
    middles = [rect.centre.x for rect in arrange(*["Labyrinthe du curseur"] * count)]
    assert [middles.count(x) for x in sorted(set(middles))] == columns
