"""How large a font may be, and what is said of one that cannot be used."""

from muimine.errors import Problem
from muimine.i18n import tr

MAX_FONT_BYTES = 32 * 1024 * 1024
MIN_HEIGHT, MAX_HEIGHT = 4, 128
MAX_GLYPHS = 150_000
MAX_REACH = 512
"""The most pixels in any measure of a glyph: its size, its advance, its distance from the pen."""


def check_height(height: int) -> None:
    if not MIN_HEIGHT <= height <= MAX_HEIGHT:
        # i18n: {least} and {most} are numbers, such as 4 and 128.
        cause = tr(
            "A font must be from {least} to {most} pixels high.", least=MIN_HEIGHT, most=MAX_HEIGHT
        )
        raise Problem(cause)


def check_count(glyphs: int) -> None:
    if glyphs > MAX_GLYPHS:
        # i18n: {limit} is a number, such as 150000.
        raise Problem(tr("The font has more than {limit} characters.", limit=MAX_GLYPHS))


def check_reach(*measures: int) -> None:
    if max(measures) > MAX_REACH or min(measures) < -MAX_REACH:
        # i18n: {limit} is a number, such as 512.
        cause = tr("A character of the font is larger than {limit} pixels.", limit=MAX_REACH)
        raise Problem(cause)


def damaged(line: int | None = None) -> Problem:
    return Problem(tr("The file is damaged or cut short."), line=line)
