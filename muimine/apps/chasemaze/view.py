"""Drawing a walk: the map from the top left, and the status on the line below it."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from muimine.apps.chasemaze.maze import HEIGHT, PLAYER, TARGET, WIDTH
from muimine.apps.chasemaze.rules import Result, Walk
from muimine.i18n import tr
from muimine.store.times import seconds_text
from muimine.text import columns
from muimine.textui.page import (
    BOLD,
    FAINT,
    Colour,
    Line,
    Page,
    Phrase,
    Style,
    fitting,
    key_hint,
    line_columns,
    paragraph,
)

_WALL = Style(Colour.BLUE)
_PLAYER = Style(Colour.BLACK, Colour.YELLOW)
_TARGET = _BAD_NEWS = Style(Colour.RED, bold=True)
_GOOD_NEWS = Style(Colour.GREEN, bold=True)
_TRAIL = Phrase(".", Style(Colour.YELLOW))
_PANEL_WIDTH = 60


class Win(NamedTuple):
    """A result, and the best that there was before it."""

    result: Result
    earlier_best: Result | None


def draw_map(page: Page, walk: Walk) -> None:
    for y, row in enumerate(walk.maze.rows):
        page.put(0, y, [Phrase(_in_single_columns(row), _WALL)])
    for cell in walk.trail:
        page.put(*cell, [_TRAIL])
    page.put(*walk.target, [Phrase(TARGET, _TARGET)])
    page.put(*walk.player, [Phrase(PLAYER, _PLAYER)])


def draw_status(page: Page, walk: Walk, ms: int) -> None:
    """The news on the left, and as many keys as there is room for on the right."""
    # i18n: On a status line, so keep it short. {seconds} and {steps} are numbers.
    figures = tr("time : {seconds}  steps : {steps}", seconds=ms // 1000, steps=walk.steps)
    news = [_headline(walk), Phrase(f"  {figures}")]
    keys = [
        key_hint("h/j/k/l", tr("Move")),
        key_hint("n", tr("New")),
        key_hint("m", tr("Maps")),
        key_hint("q", tr("Quit")),
    ]
    left, right = line_columns(news) + 2, WIDTH - 1
    hints = fitting(keys, right - left)
    page.put(0, HEIGHT, news)
    page.put(max(left, right - line_columns(hints)), HEIGHT, hints)


def draw_win(page: Page, walk: Walk, win: Win) -> None:
    (ms, steps), best = win
    # i18n: {seconds} is a time, such as 12.34; {steps} and {fewest} are numbers of steps.
    outcome = tr(
        "Time: {seconds} s. Steps: {steps}. Shortest route: {fewest}.",
        seconds=seconds_text(ms),
        steps=steps,
        fewest=walk.fewest_steps,
    )
    lines: list[Line] = [[], *paragraph(outcome, _PANEL_WIDTH, BOLD)]
    if best is None or win.result < best:
        lines += paragraph(tr("That is your best on this map."), _PANEL_WIDTH, _GOOD_NEWS)
    if best:
        # i18n: {seconds} is a time, such as 12.34; {steps} is a number.
        earlier = tr(
            "Best until now: {seconds} s. Steps: {steps}.",
            seconds=seconds_text(best.ms),
            steps=best.steps,
        )
        lines += paragraph(earlier, _PANEL_WIDTH, FAINT)
    page.panel(tr("You win!"), [*lines, []], within=(WIDTH, HEIGHT))


def _headline(walk: Walk) -> Phrase:
    if walk.won:
        return Phrase(tr("You win!"), _GOOD_NEWS)
    if walk.trapped:
        # i18n: The player of a maze can no longer reach the target. Keep it short.
        return Phrase(tr("You are trapped!"), _BAD_NEWS)
    # i18n: The two ways to play: the target jumps about (Chase) or stays still (Maze).
    kind = tr("Chase") if walk.mode.jump_ms else tr("Maze")
    # i18n: {mode} is Maze or Chase, played in the hard mode.
    return Phrase(tr("{mode} (hard)", mode=kind) if walk.mode.hard else kind, BOLD)


@cache
def _in_single_columns(row: str) -> str:
    """A tab, a control code or a wide character would push the rest of its row out of place."""
    return "".join(char if char.isprintable() and columns(char) == 1 else "#" for char in row)
