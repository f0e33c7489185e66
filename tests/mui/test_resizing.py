from itertools import groupby

import pytest
from PIL import Image

from muimine.mui.resizing import resized

STRIPES = Image.frombytes("L", (16, 1), bytes([0, 0, 255, 255] * 4))


@pytest.mark.parametrize("width", range(17, 70))
def test_enlarged_strokes_are_even_and_no_edge_is_softer_than_a_pixel(width):
    row = resized(STRIPES, (width, 1)).tobytes()
    runs = [(grey, len(list(run))) for grey, run in groupby(row)]
    assert all(length == 1 for grey, length in runs if grey not in (0, 255))
    # Each white stroke, with half of the mixed pixel on either side.
    inks = [sum(stroke) / 255 for stroke in row.split(b"\0") if stroke]
    assert len(inks) == 4
    assert max(inks) - min(inks) < 0.51


@pytest.mark.parametrize("width", [4, 7, 8, 11, 15])
def test_a_thin_line_is_not_lost_in_shrinking(width):
    for x in range(16):
        line = Image.new("L", (16, 16))
        line.paste(255, (x, 0, x + 1, 16))
        assert resized(line, (width, width)).getextrema()[1] > 40
