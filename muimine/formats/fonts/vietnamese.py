"""Making Vietnamese letters from plain ones, in a font whose line has little room for accents."""

import unicodedata
from collections.abc import Callable

from muimine.formats.fonts.glyph import BitmapGlyph

_HORN, _DOT_BELOW = "\u031b", "\u0323"
_GRAVE, _ACUTE, _TILDE, _HOOK = "\u0300", "\u0301", "\u0303", "\u0309"
_CIRCUMFLEX, _BREVE = "\u0302", "\u0306"

# What goes over a letter: as it should be, and then lower, for a capital.
_ACCENTS = {
    _GRAVE: ("##. .##",),
    _ACUTE: (".## ##.",),
    _TILDE: (".##.# #.##.",),
    _HOOK: ("##. ..# .#.",),
    _CIRCUMFLEX: (".##. #..#",),
    _BREVE: ("#..# .##.",),
    _CIRCUMFLEX + _GRAVE: ("...#.. ....#. .#...# #.#...", "...#.. .#..#. #.#..#"),
    _CIRCUMFLEX + _ACUTE: (".....# ....#. .#.... #.#...", ".....# .#..#. #.#..."),
    _CIRCUMFLEX + _HOOK: ("...##. .....# .#..#. #.#...", "...### .#...# #.#.#."),
    _CIRCUMFLEX + _TILDE: (".##..# #..##. ...... ..##.. .#..#.", ".##..# #..##. ..#... .#.#.."),
    _BREVE + _GRAVE: (".#... ..#.. #...# .###.", "....#.. #..#.#. .##...#"),
    _BREVE + _ACUTE: ("...#. ..#.. #...# .###.", "......# #..#.#. .##...."),
    _BREVE + _HOOK: ("....##. ......# #..#.#. .##....", "....### #..#..# .##..#."),
    _BREVE + _TILDE: (".##..# #..##. ...... .#..#. ..##..", "..##..# .#..##. #.....# .#####."),
}
_HORN_SHAPE = ".# .# #."


def composed(
    char: str, plain: Callable[[str], BitmapGlyph | None], ceiling: int, zoom: int = 1
) -> BitmapGlyph | None:
    """`char`, rising no higher than `ceiling`; None if `plain` has no letter to build it on."""
    if char in "Đđ":
        return plain("Ð") if char == "Đ" else _barred(plain("d"), zoom)
    base, *marks = list(unicodedata.normalize("NFD", char))
    above = "".join(mark for mark in marks if mark not in (_HORN, _DOT_BELOW))
    letter = plain(base)
    if letter is None:
        return None
    if base == "i" and above:
        letter = _without_dot(letter)
    glyph = letter
    if above:
        glyph = _crowned(
            letter,
            [_shape(rows, zoom) for rows in _ACCENTS[above]],
            ceiling,
            base.isupper(),
            zoom * (_HORN in marks),
        )
    if _DOT_BELOW in marks:
        glyph = glyph.overlaid(_dot_below(letter, zoom))
    if _HORN in marks:
        horn = _shape(_HORN_SHAPE, zoom)
        left = letter.right - zoom
        glyph = glyph.overlaid(horn._replace(left=left, rise=min(ceiling, letter.rise + zoom * 2)))
    return glyph._replace(advance=max(glyph.advance, glyph.right + 1))


def _crowned(
    letter: BitmapGlyph, shapes: list[BitmapGlyph], ceiling: int, may_shorten: bool, aside: int
) -> BitmapGlyph:
    """With the tallest of `shapes` that fits above it. A capital is shortened to make room.

    The accent is moved `aside` to the left, to leave room for a horn.
    """
    accent = next(
        (each for each in shapes if letter.rise + 1 + len(each.rows) <= ceiling), shapes[-1]
    )
    while (
        may_shorten
        and letter.rise + 1 + len(accent.rows) > ceiling
        and (lower := _shortened(letter))
    ):
        letter = lower
    left = max(0, letter.left + (letter.width - accent.width + 1) // 2 - aside)
    rise = min(ceiling, letter.rise + 1 + len(accent.rows))
    return letter.overlaid(accent._replace(left=left, rise=rise))


def _shortened(letter: BitmapGlyph) -> BitmapGlyph | None:
    """Less a row that only repeats its neighbour, if it has one."""
    rows = letter.rows
    twin = next((y for y in reversed(range(1, len(rows))) if rows[y] == rows[y - 1]), None)
    return (
        None
        if twin is None
        else letter._replace(rise=letter.rise - 1, rows=rows[:twin] + rows[twin + 1 :])
    )


def _barred(letter: BitmapGlyph | None, zoom: int) -> BitmapGlyph | None:
    if letter is None:
        return None
    bar = _shape("####", zoom)
    left = max(0, letter.right + zoom - bar.width)
    barred = letter.overlaid(bar._replace(left=left, rise=letter.rise - zoom))
    return barred._replace(advance=max(barred.advance, barred.right + 1))


def _without_dot(letter: BitmapGlyph) -> BitmapGlyph:
    gap = letter.rows.index(0) if 0 in letter.rows else 0
    return BitmapGlyph.trimmed(
        letter.advance, letter.left, letter.rise - gap, letter.width, letter.rows[gap:]
    )


def _dot_below(letter: BitmapGlyph, zoom: int) -> BitmapGlyph:
    """Under the middle, or beside the tail of a y."""
    dot = _shape("##" if letter.width // zoom % 2 == 0 else "#", zoom)
    left = (
        letter.right + (letter.rows[-1] & 1)
        if letter.drop > 0
        else letter.left + (letter.width - dot.width) // 2
    )
    return dot._replace(left=left, rise=-zoom)


def _shape(drawing: str, zoom: int) -> BitmapGlyph:
    rows = [row.replace(".", "0" * zoom).replace("#", "1" * zoom) for row in drawing.split()]
    return BitmapGlyph(
        0, 0, 0, len(rows[0]), tuple(int(row, 2) for row in rows for _ in range(zoom))
    )
