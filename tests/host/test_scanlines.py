import pytest
from PIL import Image

from muimine.host.scanlines import Scanlines
from muimine.mui.geometry import Rect

SCALES = range(2, 7)


def lined(canvas, scale):
    return Scanlines(canvas.size, scale).update(canvas, [Rect(0, 0, *canvas.size)])


def rows_of(level, scale, units=1):
    canvas = Image.new("RGB", (1, units * scale), (level,) * 3)
    return list(lined(canvas, scale).getchannel("G").tobytes())


@pytest.mark.parametrize("scale", SCALES)
def test_each_unit_is_one_line_that_is_darkest_at_its_foot(scale):
    *line, gap = unit = rows_of(170, scale)
    assert gap < min(line)
    assert rows_of(170, scale, units=5) == unit * 5


@pytest.mark.parametrize("scale", SCALES)
def test_brightness_is_kept_but_for_a_little_near_white(scale):
    def seen(level):
        return (sum(row**2.2 for row in rows_of(level, scale)) / scale) ** (1 / 2.2)

    levels = range(0, 221, 5)
    assert list(map(seen, levels)) == pytest.approx(list(levels), abs=1)
    assert seen(255) > 238


@pytest.mark.parametrize("scale", SCALES)
def test_a_part_lines_up_with_the_rest(scale):
    canvas = Image.linear_gradient("L").resize((900, 600)).convert("RGB")
    scanlines, part = Scanlines(canvas.size, scale), Rect(7, 11, 850, 503)
    scanlines.update(canvas, [Rect(0, 0, *canvas.size)])
    canvas.paste((200, 90, 30), part.box)
    assert scanlines.update(canvas, [part]) == lined(canvas, scale)
