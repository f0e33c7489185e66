"""A game's figures as text, for the panel, the terminal and the Statistics window."""

from __future__ import annotations

from typing import NamedTuple

from muimine.i18n import tr, tr_number
from muimine.mines.details import MOST_CELLS, Details, count_clicks
from muimine.mines.match import Match
from muimine.mines.metrics import Figures, apparent_bbbv, counted_moves
from muimine.store.times import seconds_text
from muimine.text import listed

UNKNOWN = "?"


class Sheet(NamedTuple):
    """A text for each figure: its value, or its name."""

    bbbv: str = UNKNOWN
    openings: str = UNKNOWN
    islands: str = UNKNOWN
    zini: str = UNKNOWN
    left: str = UNKNOWN
    right: str = UNKNOWN
    chords: str = UNKNOWN
    no_flags: str = UNKNOWN
    speed: str = UNKNOWN
    efficiency: str = UNKNOWN
    correctness: str = UNKNOWN
    throughput: str = UNKNOWN
    estimate: str = UNKNOWN


def names() -> Sheet:
    return Sheet(
        "3BV",
        # i18n: A figure: how many areas of blank cells a board has. Keep it short.
        tr("Openings"),
        # i18n: A figure: how many groups of numbers touch no blank cell. Keep it short.
        tr("Islands"),
        "ZiNi",
        # i18n: A figure: how many left clicks. Keep it short.
        tr("Left", context="clicks"),
        # i18n: A figure: how many right clicks. Keep it short.
        tr("Right", context="clicks"),
        # i18n: A figure: how many clicks were to open the neighbours of a number. Keep it short.
        tr("Chords"),
        # i18n: A game in which no mine was flagged. Keep it short.
        tr("No flags"),
        "3BV/s",
        tr("Efficiency"),
        # i18n: A figure: the share of the clicks that were useful. Keep it short.
        tr("Correctness"),
        # i18n: A figure: how much each useful click cleared. Keep it short.
        tr("Throughput"),
        # i18n: A figure: the seconds that a lost game would have taken to win. Keep it short.
        tr("Estimate"),
    )


def final_sheet(figures: Figures, details: Details | None = None) -> Sheet:
    """Of a game that is over."""
    estimate = None if figures.won else figures.estimated_ms
    sheet = Sheet(
        bbbv=str(figures.bbbv) if figures.won else f"{figures.solved_bbbv}/{figures.bbbv}",
        speed=tr_number(figures.bbbv_per_second, ".2f"),
        efficiency=_percent(figures.efficiency),
        estimate="-" if estimate is None else seconds_text(estimate),
    )
    if details is None:
        return sheet
    return sheet._replace(
        openings=str(details.openings),
        islands=str(details.islands),
        zini=str(details.zini or UNKNOWN),
        left=str(details.left_clicks),
        right=str(details.right_clicks),
        chords=str(details.chords),
        # i18n: Beside "No flags": whether a game was played without any.
        no_flags=tr("Yes") if details.no_flags else tr("No"),
        correctness=_percent(details.correctness),
        throughput=_percent(details.throughput(figures)),
    )


def live_sheet(match: Match, with_clock: bool) -> Sheet:
    """Of a game in play. It rests on the clicks and the open cells alone.

    The board's own figures would tell of what is covered, and the effective clicks of which flags
    are right.
    """
    moves = counted_moves(match.record)
    left, right, chords = map(str, count_clicks(moves))
    sheet = Sheet(left=left, right=right, chords=chords)
    if not match.game.opened or match.record.size.cells > MOST_CELLS:
        return sheet
    cleared = apparent_bbbv(match.game)
    rough = final_sheet(Figures(True, match.elapsed_ms, cleared, cleared, len(moves)))
    speed = f"~{rough.speed}" if with_clock and match.elapsed_ms >= 1000 else UNKNOWN
    return sheet._replace(bbbv=f"~{cleared}", speed=speed, efficiency=f"~{rough.efficiency}")


def sheet_text(sheet: Sheet) -> str:
    """The figures that have a value, as one line."""
    known = (pair for pair in zip(names(), sheet, strict=True) if pair[1] not in (UNKNOWN, "-"))
    return listed(f"{name}: {value}" for name, value in known)


def _percent(ratio: float | None) -> str:
    return UNKNOWN if ratio is None else tr_number(ratio, ".0%")
