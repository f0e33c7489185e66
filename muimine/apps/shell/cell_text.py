"""Drawing in the Shell's cells the writing that has no fixed pitch."""

import re
from collections.abc import Iterator

from PIL import Image

from muimine import i18n
from muimine.apps.shell.transcript import PROMPT
from muimine.mui.geometry import Axis, Rect
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.pens import RGB
from muimine.text import has_right_to_left, has_wide

# Words with single spaces between them, and the blanks after. Tables and frames part phrases, and
# the end of a <key> and the start of a "( ) name:" choice stand apart from their words.
_WORD = r"(?:(?!\+-)[^ |])+"
_APART = r"\+-+|>(?= )|\(.\)(?: [!-~]+:)?(?= )"
_PHRASE = re.compile(rf"({_APART}|{_WORD}(?: {_WORD})*) *|\| *")
# A command, or a label before its value. These run from the left in any language, so that their
# signs stay beside what they belong to.
_PART_OF_A_LAYOUT = re.compile(rf"{re.escape(PROMPT)}|\S+( \S+)?:$")


def draw_cells(painter: Painter, cells: list[str], rect: Rect, ink: RGB, bold: bool) -> None:
    """Each of `cells` is a character with its accents, or the empty second half of a wide one."""
    text, pitch = "".join(cells), painter.font.width
    if _has_fixed_pitch(text):
        painter.text(text.rstrip(), rect, colour=ink, bold=bold)
        return
    for start, end, room in _phrases(cells):
        phrase = "".join(cells[start:end])
        place = rect.band(Axis.ACROSS, start * pitch, room * pitch)
        if has_right_to_left(phrase):
            _draw_phrase(painter, phrase, place, ink, bold)
        else:
            painter.text(phrase, place, colour=ink, bold=bold)


def cursor_place(font: Font, cells: list[str], x: int) -> tuple[int, int]:
    """How far along a row the cursor on cell `x` is, and how wide, as `draw_cells` sets it."""
    pitch = font.width
    for start, end, room in _phrases(cells):
        phrase = _directed("".join(cells[start:end]))
        if start <= x <= min(start + room, end + 1) and not _has_fixed_pitch(phrase):
            whole = font.text_width(phrase)
            shown = min(whole, room * pitch)
            index = len(phrase) - len("".join(cells[x:end]))
            for span in font.spans(phrase):
                if span.start <= index < span.end:
                    left, right = span.left * shown // whole, span.right * shown // whole
                    return start * pitch + left, right - left
            return start * pitch + shown + max(0, x - end) * pitch, pitch
    return x * pitch, pitch


def _has_fixed_pitch(text: str) -> bool:
    return not (has_right_to_left(text) or has_wide(text))


def _directed(phrase: str) -> str:
    may_turn = i18n.right_to_left() and not _PART_OF_A_LAYOUT.match(phrase)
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
