"""The Statistics window."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from functools import partial
from pathlib import Path

from muimine.apps.mines.figure_panel import FigurePanel
from muimine.apps.mines.replay.window import watch_past_game
from muimine.apps.mines.scores.best_times import table_title
from muimine.apps.mines.scores.game_list import NEWEST_FIRST, GameRows, headings
from muimine.apps.mines.scores.older_games import OlderGames
from muimine.apps.mines.scores.plots import Histogram, TimesPlot
from muimine.apps.mines.scores.recent_reviews import RecentReviews
from muimine.apps.mines.scores.records_page import RecordsPage
from muimine.apps.mines.scores.review_plots import ReviewPlots
from muimine.apps.mines.window import MinesWindow
from muimine.background import LatestTask
from muimine.errors import printable
from muimine.i18n import tr, tr_number
from muimine.mines.record import Aid
from muimine.mui.core.gadget import Gadget, Spacer
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.groups import PAIR_GAP, Column, Columns, Row
from muimine.mui.gadgets.listview import ListView, Order
from muimine.mui.gadgets.register import Register
from muimine.mui.gadgets.text import Text
from muimine.mui.geometry import Axis
from muimine.mui.theme.border import Part
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame
from muimine.play.daily import streak_summary
from muimine.play.figure_sheet import Sheet, final_sheet
from muimine.play.table import Table
from muimine.store.daily import today
from muimine.store.history import PastGame, Summary
from muimine.store.records import records
from muimine.store.times import Category, seconds_text
from muimine.workbench.application import Application

_LONG_HISTORY = 10_000
_FRAME_MS = 20
_REPLAY_DATES = range(86_400, 2**33)  # Those that replay files and every system's calendar take.


class _Page(IntEnum):
    TIMES = 0
    REVIEWS = 1
    RECORDS = 2
    FIGURES = 3


class StatisticsWindow(MinesWindow):
    """Shows the figures, the plots, the records and the finished games of one category."""

    name = "statistics"
    gadgets = frozenset({Part.CLOSE, Part.DEPTH, Part.SIZE})

    def __init__(self, app: Application, table: Table) -> None:
        super().__init__(app, table)
        self._history = self.workbench.store.history
        self._shown = table.category
        self._order = NEWEST_FIRST
        self.list = ListView(())
        self._page = _Page.TIMES
        self._reviews = RecentReviews(table.store, table.background, self.update_soon)
        self._older = OlderGames(self._history, table.background, self._show_records)
        self._detailing = LatestTask(table.background)

    def build(self) -> None:
        self._offered = kinds = self._categories()
        self._streak = self._daily_streak()
        titles = [table_title(kind, self.table.levels) for kind in kinds]
        self.cycle = Cycle(titles, kinds.index(self._shown), lambda n: self._show(kinds[n]))
        chosen = self.list.active
        self.list = ListView(headings(), lines=7, selected=self._choose, opened=self._watch_chosen)
        self.list.sortable(self._order, self._sort)
        # i18n: A button that plays the replay of the chosen game. _ marks its hot key.
        self._replay = Button(tr("_Replay"), self._watch_chosen)
        # i18n: A button that judges the guesses in the chosen game. _ marks its hot key.
        self._review = Button(tr("Re_view"), self._review_chosen)
        self._reset = Button(tr("Reset _Level"), self._offer_reset)
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Close"), self.close)
        self.pages = self._register()
        for part in self.pages, self.list:
            part.weight = part.limits().down.usual  # So that the list opens on whole rows.
        buttons = Row(self._replay, self._review, Spacer(), self._reset, self.default)
        root = Column(self.cycle, self._tallies(), self.pages, self.list, buttons)
        self._show(self._shown)
        if chosen is not None and chosen < len(self._games):
            self.list.set_rows(self._games, chosen)
            self._choose()
        self.set_content(tr("MUI Mine Statistics"), root, self.cycle)

    def opened(self) -> None:
        self.watch(self.table.signals.scores_changed)

    def activated(self, active: bool) -> None:
        self._stop_work()  # The player may be going to play.
        if active:  # Another running copy may have finished a game meanwhile.
            self.update_soon()

    def update(self) -> None:
        if self._games.is_outdated():
            self._show(self._shown)
        if (self._offered, self._streak) != (self._categories(), self._daily_streak()):
            self.build()
        if self.active:
            self._older.follow(self._shown)
        if self._page is _Page.REVIEWS and self.active:
            self._reviews.follow(self._shown)
        else:
            self._reviews.stop()
        self.review_plots.show(self._reviews.findings, self._reviews.busy)

    def closed(self) -> None:
        for worker in self._reviews, self._older, self._detailing:
            worker.close()
        self.screen.timers.cancel(self._add_up)

    def _categories(self) -> list[Category]:
        """Every level's ordinary games, whatever else has been played, and the one that shows."""
        listed = [level.size for level in self.table.levels]
        played = self._history.sizes()
        places = {size: n for n, size in enumerate(dict.fromkeys([*listed, *played]))}
        kinds = {self._shown, *map(Category, listed)}
        kinds.update(kind for size in played for kind in self._history.categories(size))
        return sorted(kinds, key=lambda kind: (places.get(kind.size, len(places)), kind))

    def _daily_streak(self) -> str:
        results = self.table.store.daily.all()
        return streak_summary(results, today()) if results else ""

    def _register(self) -> Register:
        self.plot = TimesPlot(tr("Times, and the best so far"))
        self.plot.helping(tr("The seconds that each unaided win took, from the first to the last."))
        self.histogram = Histogram(tr("Wins by time"))
        self.histogram.helping(tr("How many unaided wins took each number of seconds."))
        self.review_plots = ReviewPlots()
        self.records = RecordsPage(self._streak, self._watch)
        self.figures = FigurePanel(Axis.ACROSS)
        times = Row(self.plot.weighing(140), self.histogram, gap=12)
        # i18n: Tabs: the times of wins, and what the reviews of games have found.
        plots = (tr("Times"), times), (tr("Reviews"), self.review_plots)
        # i18n: Tabs: a level's best results, and the measurements of the chosen game.
        more = (tr("Records"), self.records), (tr("Figures"), self.figures)
        return Register((*plots, *more), self._page, self._turn)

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
        self._page = _Page(page)
        self._show_records()
        self._choose()
        self.update_soon()

    def _sort(self, order: Order) -> None:
        self._order = order
        self._list_games()

    def _show(self, category: Category) -> None:
        self._stop_work()
        self.update_soon()
        self._shown = category
        self._list_games()
        self.screen.timers.cancel(self._add_up)
        if len(self._games) < _LONG_HISTORY:
            self._add_up()
        else:  # Let the window and its list be seen first.
            self._display([""] * len(self.tallies), [])
            self.screen.timers.after(_FRAME_MS, self._add_up)

    def _stop_work(self) -> None:
        self._reviews.stop()
        self._older.stop()

    def _list_games(self) -> None:
        self._games = GameRows(self._history, self._shown, self._order, self.update_soon)
        self.list.set_rows(self._games, 0 if self._games else None)
        self._reset.enable(bool(self._games))
        self._choose()

    def _choose(self, _: int = 0) -> None:
        """Follow the list's cursor."""
        game = self._games.game(self.list.active)
        for button in self._replay, self._review:
            button.enable(game is not None and game.has_replay)
        self._detailing.cancel()
        if game is None:
            self.figures.show(Sheet(*"-" * len(Sheet._fields)))
        elif self._page is _Page.FIGURES:
            history, figures = self._history, game.figures
            self._detailing.start(
                lambda: final_sheet(figures, history.details_of(game.id)), self.figures.show
            )

    def _add_up(self) -> None:
        history, shown = self._history, self._shown
        # i18n: In place of a plot. Keep it short.
        self._display(
            _values(history.summary(shown)), history.winning_times(shown), tr("No times yet")
        )
        self._show_records()

    def _show_records(self) -> None:
        if self._page is _Page.RECORDS:
            self.records.show(records(self._history, self._shown))

    def _display(self, values: Sequence[str], times: Sequence[int], placeholder: str = "") -> None:
        for text, value in zip(self.tallies, values, strict=True):
            text.set_text(value)
        self.plot.show(times, placeholder)
        self.histogram.show(times, placeholder)

    def _review_chosen(self) -> None:
        from muimine.apps.mines.review.window import review_past_game

        if game := self._games.game(self.list.active):
            review_past_game(self.app, self.table, game.id)

    def _watch_chosen(self, _: int = 0) -> None:
        if game := self._games.game(self.list.active):
            self._watch(game)

    def _watch(self, game: PastGame) -> None:
        player = "" if Aid.GHOST in game.aids else self.workbench.settings.player
        date = game.date if game.date in _REPLAY_DATES else None
        watch_past_game(self.app, self.table, game.id, player, date)

    def _offer_reset(self) -> None:
        level = table_title(self._shown, self.table.levels)
        # i18n: {level} is a level's name, such as Beginner.
        question = tr(
            "Erase the history of {level}? Its best times stay, and a backup is kept.", level=level
        )
        self.notices.confirm(question, partial(self._erase, level))

    def _erase(self, level: str) -> None:
        from muimine.store.resetting import reset_history

        def finish(backup: Path) -> None:
            self.table.signals.scores_changed.emit()
            # i18n: {file} is the path of a backup.
            text = tr("To have the games back, open {file}", file=backup)
            self.notices.tell(printable(text))

        self.table.background.writer.flush()
        work = partial(reset_history, self.table.store, self._shown)
        self.notices.with_progress(level, work, finish)


def _values(summary: Summary) -> tuple[str, ...]:
    best, mean = (seconds_text(ms) if ms else "-" for ms in (summary.best_ms, summary.mean_ms))
    rate = tr_number(summary.win_rate, ".1%") if summary.games else "-"
    return str(summary.games), str(summary.streak), best, rate, str(summary.best_streak), mean
