"""The text minesweeper's screen: the status, the field, the keys, and then what it has to say."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from muimine import __version__
from muimine.apps.mines.keys.names import key_name
from muimine.apps.mines.text.field import Stretch, Viewport, cells_across
from muimine.i18n import tr
from muimine.mines.grid import Cell
from muimine.mines.match import Match
from muimine.store.keymap import Keymap
from muimine.text import without_hot_key
from muimine.textui.page import (
    BOLD,
    FAINT,
    Area,
    Colour,
    Line,
    Page,
    Phrase,
    Style,
    fitting,
    key_hint,
    line_columns,
    side_by_side,
)

_FACE = Style(Colour.BLACK, Colour.YELLOW)
_SPEECH_ROWS = 2
"""Always kept free, so that the field holds still for all but the longest sentences."""
_ROOMY_ROWS = 8
"""With this many rows beside the field's, there is a title and some air."""


def arrange(page: Page, last: Viewport, focus: Cell, margin: int, speech_rows: int) -> Viewport:
    """Long speech takes the row of keys first, and then rows from the field, which scrolls."""
    top = 3 if page.height >= last.down.total + _ROOMY_ROWS else 1
    across = last.across.showing(focus.x, cells_across(page.width), margin)
    rows = page.height - top - across.scrolls - max(1 + _SPEECH_ROWS, speech_rows)
    return Viewport(top, across, last.down.showing(focus.y, rows, margin))


def fresh_viewport(match: Match) -> Viewport:
    size = match.record.size
    return Viewport(0, Stretch(size.width), Stretch(size.height))


def draw_status(
    page: Page, view: Viewport, match: Match, board: str, busy: bool, hide_clock: bool
) -> Area:
    """Returns where the face is. A narrow terminal loses the first figures."""
    size, game = match.record.size, match.game
    face = "B)" if game.won else ":(" if game.lost else ":o" if busy else ":)"
    # i18n: The five labels of a status line, each followed by its figure. Keep them very short.
    figures = {
        tr("board", context="status"): board,
        tr("size", context="status"): f"{size.width}*{size.height}",
        tr("mine", context="status"): str(size.mines),
        tr("flag", context="status"): str(game.flagged.bit_count()),
        tr("time", context="status"): "-"
        if hide_clock and not game.over
        else str(match.elapsed_ms // 1000),
    }
    # i18n: On a status line, before a figure. Space the colon as your language does.
    parts = [
        [Phrase(tr("{label} :", label=label) + " "), Phrase(figure, BOLD)]
        for label, figure in figures.items()
    ]
    line = fitting([*parts, [Phrase(face, _FACE)]], page.width - 1)
    return Area(1 + line_columns(line) - len(face), draw_heading(page, view, line), len(face), 1)


def draw_heading(page: Page, view: Viewport, line: Line) -> int:
    """Put a line above the field, under the program's name if there is room. Returns its row."""
    roomy = view.top > 1
    if roomy:
        page.put(1, 0, [Phrase("MUI Mine", BOLD), Phrase(f" {__version__}", FAINT)])
    page.put(1, int(roomy), line)
    return int(roomy)


def draw_footer(page: Page, view: Viewport, hints: Sequence[Line], speech: Sequence[Line]) -> None:
    keys, room = fitting(hints, page.width - 1), page.height - view.bottom
    airy: list[Line] = [[], keys, [], *speech]
    if view.top > 1 and len(airy) <= room:
        page.put_lines(1, view.bottom, airy)
    else:
        page.put_lines(1, view.bottom, [keys, *speech] if len(speech) < room else speech)


def command_hint(keymap: Keymap, meaning: str, *commands: str) -> Line:
    """The first key of each command, and what they do. Empty if none has a key."""
    firsts = (key for command in commands for key in keymap.keys[command][:1])
    keys = "/".join(key_name(key, capital=False) for key in firsts)
    return key_hint(keys, meaning) if keys else []


def key_hints(keymap: Keymap, over: bool, stepping: bool, width: int) -> list[Line]:
    """The commands that are of most use now. Choosing a board gives way before moving does."""
    hint = partial(command_hint, keymap)
    boards = hint(tr("New"), "small", "medium", "large", "extra")
    if over:
        hints = [
            hint(tr("Best times"), "times"),
            hint(tr("Same board"), "retry"),
            hint(tr("Undo"), "undo"),
            hint(without_hot_key(tr("_Review")), "review"),
            hint(tr("New game"), "new"),
        ]
    else:
        hints = [
            hint(tr("Move"), "left", "down", "up", "right"),
            hint(tr("Step"), "open"),
            hint(tr("Flag"), "flag"),
            boards,
        ]
    if stepping:
        # i18n: Beside the keys that go back and forward through a proof. Keep it short.
        hints.append(hint(tr("Proof"), "step_back", "step_on"))
    hints = list(filter(None, [*hints, hint(tr("Keys"), "help"), hint(tr("Quit"), "quit")]))
    crowded = line_columns(side_by_side(hints)) > width
    return [each for each in hints if not (crowded and each is boards)]
