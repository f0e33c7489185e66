"""Parts of themes that no skin of ours has."""

from functools import cache

from muimine.mui.theme.font import Font
from muimine.mui.theme.own_font import OWN_FONT


@cache
def made_up_font(height):
    """Proportional, and of any height."""
    wide, narrow = height * 11 // 20, height // 4

    def width(text):
        return sum(narrow if char in "il.,' " else wide for char in text)

    def mask(text, bold=False):
        return OWN_FONT.text_mask(text, bold).resize((max(1, width(text)), height))

    return Font(wide, height, height * 10 // 13, width, mask, OWN_FONT.shows, lambda char: False)
