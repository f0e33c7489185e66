"""The Statistics window."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from muimine.apps.mines.replay.window import watch_past_game
from muimine.apps.mines.scores.best_times import table_title
from muimine.apps.mines.scores.plots import Histogram, TimesPlot
from muimine.apps.mines.scores.recent_reviews import RecentReviews
from muimine.apps.mines.scores.review_plots import ReviewPlots
from muimine.apps.mines.window import MinesWindow
from muimine.i18n import tr, tr_number
from muimine.mines.grade import Grade
from muimine.mines.level import Size
from muimine.mines.record import Aid
from muimine.mui.core.gadget import Gadget, Spacer
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.groups import PAIR_GAP, Column, Columns, Row
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.gadgets.register import Register
from muimine.mui.gadgets.text import Text
from muimine.mui.theme.border import Part
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame
from muimine.play.table import Table
from muimine.store.history import History, PastGame, Summary
from muimine.store.times import Category, seconds_text
from muimine.timers import Job
from muimine.workbench.application import Application

_PAGE = 64
_LONG_HISTORY = 10_000
_FRAME_MS = 20
_REPLAY_DATES = range(86_400, 2**33)  # Those that replay files and every system's calendar take.


class StatisticsWindow(MinesWindow):
    """Shows the figures, the plots and the list of the finished games of one level."""

    name = "statistics"
    gadgets = frozenset({Part.CLOSE, Part.DEPTH, Part.SIZE})

    def __init__(self, app: Application, table: Table) -> None:
        super().__init__(app, table)
        self._history = self.workbench.store.history
        self._grade = self.table.current.grade
        self._size = self.table.match.record.size
        self.list = ListView(())
        self._page = 0
        self._reviews = RecentReviews(table.store, table.background, self.update_soon)

    def build(self) -> None:
        levels = self.table.levels
        listed = (level.size for level in levels)
        sizes = list(dict.fromkeys([*listed, *self._history.sizes(), self._size]))
        kinds = [Category(size, grade=grade) for size in sizes for grade in self._grades(size)]
        titles = [table_title(kind, levels) for kind in kinds]
        shown = kinds.index(Category(self._size, grade=self._grade))
        self.cycle = Cycle(titles, shown, lambda n: self._choose(kinds[n]))
        self.plot = TimesPlot(tr("Times, and the best so far"))
        self.plot.helping(tr("The seconds that each unaided win took, from the first to the last."))
        self.histogram = Histogram(tr("Wins by time"))
        self.histogram.helping(tr("How many unaided wins took each number of seconds."))
        chosen = self.list.active
        self.list = ListView(_headings(), lines=7, selected=self._offer_replay, opened=self._watch)
        # i18n: A button that plays the replay of the chosen game. _ marks its hot key.
        self._replay = Button(tr("_Replay"), lambda: self._watch(self.list.active))
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Close"), self.close)
        # i18n: A button that judges the guesses in the chosen game. _ marks its hot key.
        self._review = Button(tr("Re_view"), self._review_chosen)
        self.review_plots = ReviewPlots()
        times = Row(self.plot.weighing(140), self.histogram, gap=12)
        # i18n: Tabs: the times of wins, and what the reviews of games have found.
        pages = (tr("Times"), times), (tr("Reviews"), self.review_plots)
        self.pages = plots = Register(pages, self._page, self._turn)
        for part in plots, self.list:
            part.weight = part.limits().down.usual  # So that the list opens on whole rows.
        root = Column(
            self.cycle,
            self._tallies(),
            plots,
            self.list,
            Row(self._replay, self._review, Spacer(), self.default, same_size=True),
        )
        self._show(self._size)
        if chosen is not None and chosen < len(self._games):
            self.list.set_rows(self._games, chosen)
        self.set_content(tr("MUI Mine Statistics"), root, self.cycle)

    def opened(self) -> None:
        self.watch(self.table.signals.scores_changed)

    def activated(self, active: bool) -> None:
        self._reviews.stop()  # The player may be going to play.
        if active:  # Another running copy may have finished a game meanwhile.
            self.update_soon()

    def update(self) -> None:
        if self._games.is_outdated():
            self._show(self._size)
        self._offer_replay(self.list.active)
        if self._page and self.active:
            self._reviews.follow(self._size, self._grade)
        else:
            self._reviews.stop()
        self.review_plots.show(self._reviews.findings, self._reviews.busy)

    def closed(self) -> None:
        self._reviews.close()
        self.screen.timers.cancel(self._add_up)

    def _grades(self, size: Size) -> list[Grade]:
        """Those to offer for a size. The first stands for all its games."""
        shown = self._grade if size == self._size else Grade.NONE
        return sorted({Grade.NONE, shown, *self._history.grades(size)})

    def _choose(self, kind: Category) -> None:
        self._grade = kind.grade
        self._show(kind.size)

    def _tallies(self) -> Gadget:
        names = (
            *(tr("Games"), tr("Streak"), tr("Best time")),
            *(tr("Win rate"), tr("Best streak"), tr("Average time")),
        )
        self.tallies = [
            Text("", Align.RIGHT, columns=7, lines=1).framed(Frame.TEXT).unmirrored() for _ in names
        ]
        labels = (Text(name, Align.RIGHT).weighing(0) for name in names)
        pairs = list(zip(labels, self.tallies, strict=True))
        columns = [Columns(*pairs[n::3]) for n in range(3)]
        return Row(*(each.weighing(each.limits().across.least) for each in columns), gap=PAIR_GAP)

    def _turn(self, page: int) -> None:
        self._page = page
        self.update_soon()

    def _show(self, size: Size) -> None:
        self._reviews.stop()
        self.update_soon()
        self._size = size
        self._games = _GameRows(self._history, size, self._grade, self.update_soon)
        self.list.set_rows(self._games, 0 if self._games else None)
        self._offer_replay(self.list.active)
        self.screen.timers.cancel(self._add_up)
        if len(self._games) < _LONG_HISTORY:
            self._add_up()
        else:  # Let the window and its list be seen first.
            self._display([""] * len(self.tallies), [])
            self.screen.timers.after(_FRAME_MS, self._add_up)

    def _offer_replay(self, index: int | None) -> None:
        chosen = self._games.game(index)
        for button in self._replay, self._review:
            button.enable(chosen is not None and chosen.has_replay)

    def _add_up(self) -> None:
        history, shown = self._history, (self._size, self._grade)
        # i18n: In place of a plot. Keep it short.
        self._display(
            _values(history.summary(*shown)), history.winning_times(*shown), tr("No times yet")
        )

    def _display(self, values: Sequence[str], times: Sequence[int], placeholder: str = "") -> None:
        for text, value in zip(self.tallies, values, strict=True):
            text.set_text(value)
        self.plot.show(times, placeholder)
        self.histogram.show(times, placeholder)

    def _review_chosen(self) -> None:
        from muimine.apps.mines.review.window import review_past_game

        if game := self._games.game(self.list.active):
            review_past_game(self.app, self.table, game.id)

    def _watch(self, index: int | None) -> None:
        if game := self._games.game(index):
            player = "" if Aid.GHOST in game.aids else self.workbench.settings.player
            date = game.date if game.date in _REPLAY_DATES else None
            watch_past_game(self.app, self.table, game.id, player, date)


def _values(summary: Summary) -> tuple[str, ...]:
    best, mean = (seconds_text(ms) if ms else "-" for ms in (summary.best_ms, summary.mean_ms))
    rate = tr_number(summary.win_rate, ".1%") if summary.games else "-"
    return str(summary.games), str(summary.streak), best, rate, str(summary.best_streak), mean


def _headings() -> list[Heading]:
    return [
        Heading(tr("Date"), 16),
        Heading(tr("Result"), max(map(len, _results()))),
        Heading(tr("Time"), 7, Align.RIGHT),
        Heading("3BV", 7, Align.RIGHT),
        Heading("3BV/s", 5, Align.RIGHT),
        Heading(tr("Clicks"), 4, Align.RIGHT),
        Heading(tr("Efficiency"), 4, Align.RIGHT),
    ]


def _results() -> tuple[str, str, str, str]:
    # i18n: A game that was won with undo, a hint or a known board. Keep it short.
    aided = tr("Aided")
    return tr("Lost"), tr("Won"), aided, tr("Ghost")


class _GameRows(Sequence[Sequence[str]]):
    """The games of one size, newest first. Only the pages that are looked at are fetched."""

    def __init__(self, history: History, size: Size, grade: Grade, shrunk: Job) -> None:
        self._fetch, self._report_shrunk = partial(history.games, size, grade=grade), shrunk
        self._page = cache(lambda number: self._fetch(number * _PAGE, _PAGE))
        self._newest = self._page(0)[:1]
        self._count = history.count(size, grade)
        self._shrunk = False

    def __len__(self) -> int:
        return self._count

    def is_outdated(self) -> bool:
        return self._shrunk or self._fetch(limit=1) != self._newest

    def game(self, index: int | None) -> PastGame | None:
        """None too if games have been lost to damage since they were counted."""
        if index is None:
            return None
        number, place = divmod(index, _PAGE)
        page = self._page(number)
        if place < len(page):
            return page[place]
        self._shrunk = True
        self._report_shrunk()
        return None

    def __getitem__(self, index: Any) -> Any:
        if index >= self._count:
            raise IndexError(index)
        if not (game := self.game(index)):
            return [""] * len(_headings())
        found, (lost, won, aided, ghost) = game.figures, _results()
        outcome = lost if not found.won else aided if game.aids else won
        return (
            game.local_date,
            ghost if Aid.GHOST in game.aids else outcome,
            seconds_text(found.ms),
            str(found.bbbv) if found.won else f"{found.solved_bbbv}/{found.bbbv}",
            tr_number(found.bbbv_per_second, ".2f"),
            str(found.clicks),
            f"{found.efficiency:.0%}",
        )
