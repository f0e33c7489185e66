"""Drawing an attempt: the map from the top left, and the status on the line below it."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from muimine.chasemaze.maze import HEIGHT, PLAYER, TARGET, WIDTH
from muimine.chasemaze.rules import Attempt, Result
from muimine.i18n import tr
from muimine.store.times import seconds_text
from muimine.terminal.page import (
    BOLD,
    FAINT,
    Colour,
    Line,
    Page,
    Span,
    Style,
    fitting,
    key_hint,
    line_columns,
    paragraph,
)
from muimine.terminal.text import columns

_WALL = Style(Colour.BLUE)
_PLAYER = Style(Colour.YELLOW, bold=True)
_TARGET = _BAD_NEWS = Style(Colour.RED, bold=True)
_GOOD_NEWS = Style(Colour.GREEN, bold=True)
_TRAIL = Span(".", Style(Colour.YELLOW))
_PANEL_WIDTH = 60


class Win(NamedTuple):
    result: Result
    earlier_best: Result | None


def draw_map(page: Page, attempt: Attempt) -> None:
    for y, row in enumerate(attempt.maze.rows):
        page.put(0, y, [Span(_in_single_columns(row), _WALL)])
    for cell in attempt.trail:
        page.put(*cell, [_TRAIL])
    page.put(*attempt.target, [Span(TARGET, _TARGET)])
    page.put(*attempt.player, [Span(PLAYER, _PLAYER)])


def draw_status(page: Page, attempt: Attempt, ms: int) -> None:
    """The news on the left, and as many keys as there is room for on the right."""
    # i18n: On a status line, so keep it short. {seconds} and {steps} are numbers.
    figures = tr("time : {seconds}  steps : {steps}", seconds=ms // 1000, steps=attempt.steps)
    news = [_headline(attempt), Span(f"  {figures}")]
    keys = [key_hint("h/j/k/l", tr("Move")), key_hint("n", tr("New")), key_hint("q", tr("Quit"))]
    left, right = line_columns(news) + 2, WIDTH - 1
    hints = fitting(keys, right - left)
    page.put(0, HEIGHT, news)
    page.put(max(left, right - line_columns(hints)), HEIGHT, hints)


def draw_win(page: Page, attempt: Attempt, win: Win) -> None:
    (ms, steps), best = win
    # i18n: {seconds} is a time, such as 12.34; {steps} and {fewest} are numbers of steps.
    outcome = tr(
        "Time: {seconds} s. Steps: {steps}. Shortest route: {fewest}.",
        seconds=seconds_text(ms),
        steps=steps,
        fewest=attempt.fewest_steps,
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


def _headline(attempt: Attempt) -> Span:
    if attempt.won:
        return Span(tr("You win!"), _GOOD_NEWS)
    if attempt.trapped:
        # i18n: The player of a maze can no longer reach the target. Keep it short.
        return Span(tr("You are trapped!"), _BAD_NEWS)
    # i18n: The two ways to play: the target jumps about (Chase) or stays still (Maze).
    kind = tr("Chase") if attempt.mode.jump_ms else tr("Maze")
    # i18n: {mode} is Maze or Chase, played in the hard mode.
    return Span(tr("{mode} (hard)", mode=kind) if attempt.mode.hard else kind, BOLD)


@cache
def _in_single_columns(row: str) -> str:
    """A tab, a control code or a wide character would push the rest of its row out of place."""
    return "".join(char if char.isprintable() and columns(char) == 1 else "#" for char in row)
