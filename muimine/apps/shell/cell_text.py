"""Drawing in the Shell's cells the writing that has no fixed pitch."""

import re
from collections.abc import Iterator

from PIL import Image

from muimine import i18n
from muimine.apps.shell.transcript import PROMPT
from muimine.mui.geometry import Axis, Rect
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.pens import RGB
from muimine.text import has_right_to_left

# Words with single spaces between them, and the blanks after. Tables and frames part phrases.
_PHRASE = re.compile(r"([^ |]+(?: [^ |]+)*) *|\| *")


def draw_cells(painter: Painter, cells: list[str], rect: Rect, ink: RGB, bold: bool) -> None:
    """Each of `cells` is a character with its accents, or the empty second half of a wide one."""
    text, pitch = "".join(cells), painter.font.width
    if not has_right_to_left(text) and painter.font.text_width(text) == rect.width:
        painter.text(text.rstrip(), rect, colour=ink, bold=bold)
        return
    for start, end, room in _phrases(cells):
        phrase = "".join(cells[start:end])
        if has_right_to_left(phrase):
            place = rect.band(Axis.ACROSS, start * pitch, room * pitch)
            _draw_phrase(painter, phrase, place, ink, bold)
            continue
        for x in range(start, end):
            count = _cells_taken(cells, x)
            place = rect.band(Axis.ACROSS, x * pitch, count * pitch)
            align = Align.CENTRE if count == 2 else Align.LEFT
            painter.text(cells[x], place, align, ink, bold=bold)


def cursor_place(font: Font, cells: list[str], x: int) -> tuple[int, int]:
    """How far along a row the cursor on cell `x` is, and how wide, as `draw_cells` sets it."""
    pitch = font.width
    for start, end, room in _phrases(cells):
        phrase = _directed("".join(cells[start:end]))
        if start <= x <= min(start + room, end + 1) and has_right_to_left(phrase):
            whole = font.text_width(phrase)
            shown = min(whole, room * pitch)
            index = len(phrase) - len("".join(cells[x:end]))
            for span in font.spans(phrase):
                if span.start <= index < span.end:
                    left, right = span.left * shown // whole, span.right * shown // whole
                    return start * pitch + left, right - left
            return start * pitch + shown + max(0, x - end) * pitch, pitch
    return x * pitch, _cells_taken(cells, x) * pitch


def _cells_taken(cells: list[str], x: int) -> int:
    return 2 if cells[x + 1 : x + 2] == [""] else 1


def _directed(phrase: str) -> str:
    """A command runs from the left in any language, so that the prompt stays where it is."""
    may_turn = i18n.right_to_left() and not phrase.startswith(PROMPT)
    return phrase if may_turn else "\N{LEFT-TO-RIGHT MARK}" + phrase


def _phrases(cells: list[str]) -> Iterator[tuple[int, int, int]]:
    """The start and end of each, and how many cells it could take without touching the next."""
    for found in _PHRASE.finditer("".join(cell[:1] or "_" for cell in cells)):
        length = len(found[1] or "|")
        yield found.start(), found.start() + length, max(length, len(found[0]) - 1)


def _draw_phrase(painter: Painter, phrase: str, place: Rect, ink: RGB, bold: bool) -> None:
    """Joined and ordered as a whole, and squeezed if it must be, so that columns stay straight."""
    mask = painter.font.text_mask(_directed(phrase), bold)
    if mask.width > place.width:
        grey = mask.convert("L").resize((place.width, mask.height), Image.Resampling.BOX)
        mask = grey.point([0] * 96 + [255] * 160, "1")
    painter.stencil(mask, place.origin, ink)
