"""The columns and the rows of the Statistics window's list of games."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from muimine.i18n import tr
from muimine.mines.record import Aid
from muimine.mui.gadgets.listview import Heading, Order
from muimine.mui.theme.painter import Align
from muimine.play.figure_sheet import final_sheet
from muimine.store.history import History, PastGame, SortKey
from muimine.store.times import Category, seconds_text
from muimine.timers import Job

NEWEST_FIRST = Order(0, descending=True)

_PAGE = 64


def headings() -> list[Heading]:
    """In the order of `SortKey`. A first click on each puts the newest or the best on top."""
    return [
        Heading(tr("Date"), 16, descending=True),
        Heading(tr("Result"), max(map(len, _results()))),
        Heading(tr("Time"), 7, Align.RIGHT),
        Heading("3BV", 7, Align.RIGHT, descending=True),
        Heading("3BV/s", 5, Align.RIGHT, descending=True),
        Heading(tr("Clicks"), 4, Align.RIGHT),
        Heading(tr("Efficiency"), 4, Align.RIGHT, descending=True),
    ]


def _results() -> tuple[str, str, str, str]:
    # i18n: A game that was won with undo, a hint or a known board. Keep it short.
    aided = tr("Aided")
    return tr("Lost"), tr("Won"), aided, tr("Ghost")


class GameRows(Sequence[Sequence[str]]):
    """The games of one category, in order. Only the pages that are looked at are fetched."""

    def __init__(self, history: History, category: Category, order: Order, shrunk: Job) -> None:
        self._fetch_newest, self._report_shrunk = partial(history.games, category, 1), shrunk
        self._newest = self._fetch_newest()
        self._ids = ids = history.sorted_ids(
            category, list(SortKey)[order.column], order.descending
        )
        self._page = cache(lambda first: history.games_with_ids(ids[first : first + _PAGE]))
        self._shrunk = False

    def __len__(self) -> int:
        return len(self._ids)

    def is_outdated(self) -> bool:
        return self._shrunk or self._fetch_newest() != self._newest

    def game(self, index: int | None) -> PastGame | None:
        """None too if the game has been lost since it was listed."""
        if index is None:
            return None
        game = self._page(index - index % _PAGE).get(self._ids[index])
        if game is None:
            self._shrunk = True
            self._report_shrunk()
        return game

    def __getitem__(self, index: Any) -> Any:
        if not (game := self.game(index)):
            return [""] * len(SortKey)
        found, (lost, won, aided, ghost) = game.figures, _results()
        outcome = lost if not found.won else aided if game.aids else won
        sheet = final_sheet(found)
        return (
            game.local_date,
            ghost if Aid.GHOST in game.aids else outcome,
            *(seconds_text(found.ms), sheet.bbbv, sheet.speed, str(found.clicks), sheet.efficiency),
        )
