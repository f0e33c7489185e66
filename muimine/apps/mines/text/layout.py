"""The text minesweeper's screen: the status, the field, the keys, and then what it has to say."""

from __future__ import annotations

from collections.abc import Sequence

from muimine import __version__
from muimine.apps.mines.keys.names import key_name
from muimine.apps.mines.text.field import Stretch, Viewport, cells_across
from muimine.i18n import tr
from muimine.mines.grid import Cell
from muimine.mines.match import Match
from muimine.store.keymap import Keymap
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
    roomy = view.top > 1
    if roomy:
        page.put(1, 0, [Phrase("MUI Mine", BOLD), Phrase(f" {__version__}", FAINT)])
    page.put(1, int(roomy), line)
    return Area(1 + line_columns(line) - len(face), int(roomy), len(face), 1)


def draw_footer(page: Page, view: Viewport, hints: Sequence[Line], speech: Sequence[Line]) -> None:
    keys, room = fitting(hints, page.width - 1), page.height - view.bottom
    airy: list[Line] = [[], keys, [], *speech]
    if view.top > 1 and len(airy) <= room:
        page.put_lines(1, view.bottom, airy)
    else:
        page.put_lines(1, view.bottom, [keys, *speech] if len(speech) < room else speech)


def key_hints(keymap: Keymap, over: bool, stepping: bool) -> list[Line]:
    """The first key of each command that is of most use now."""

    def keys(*commands: str) -> str:
        firsts = (key for command in commands for key in keymap.keys[command][:1])
        return "/".join(key_name(key, capital=False) for key in firsts)

    if over:
        hints = [
            key_hint(keys("times"), tr("Best times")),
            key_hint(keys("retry"), tr("Same board")),
            key_hint(keys("undo"), tr("Undo")),
            key_hint(keys("new"), tr("New game")),
        ]
    else:
        hints = [
            key_hint(keys("left", "down", "up", "right"), tr("Move")),
            key_hint(keys("open"), tr("Step")),
            key_hint(keys("flag"), tr("Flag")),
            key_hint(keys("small", "medium", "large", "extra"), tr("New")),
        ]
    if stepping:
        # i18n: Beside the keys that go back and forward through a proof. Keep it short.
        hints.append(key_hint(keys("step_back", "step_on"), tr("Proof")))
    hints += key_hint(keys("help"), tr("Keys")), key_hint(keys("quit"), tr("Quit"))
    return [hint for hint in hints if all(phrase.text for phrase in hint)]
