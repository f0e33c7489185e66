"""The table at which Minesweeper is played: the one object that a front end is given.

A front end turns input into calls on the table's parts, and draws them again whenever it hears
`signals.changed`. Any number of front ends may show one table.
"""

from __future__ import annotations

from collections.abc import Sequence

from muimine.background import Background
from muimine.content.levels import title
from muimine.i18n import tr
from muimine.mines.field import FirstClick
from muimine.mines.level import Level
from muimine.mines.match import Match
from muimine.play import daily
from muimine.play.assistant import Assistant
from muimine.play.current import CurrentGame
from muimine.play.dealer import Dealer
from muimine.play.events import TableSignals
from muimine.play.figure_sheet import UNKNOWN, Sheet, final_sheet, live_sheet, sheet_text
from muimine.play.ghost import Ghost
from muimine.play.request import Request
from muimine.play.wording import (
    dealing_text,
    new_records_text,
    plain_summary,
    summary_text,
    with_grade,
)
from muimine.store.daily import day_of, today
from muimine.store.preferences import Preferences
from muimine.store.store import Store
from muimine.store.times import Category, tidy_name


class Table:
    """Joins the parts of a game, and does the few things that take more than one of them.

    `current` makes moves, `dealer` starts games, `assistant` gives hints, and `ghost` plays alone.
    """

    def __init__(
        self,
        store: Store,
        preferences: Preferences,
        background: Background,
        levels: list[Level],
        request: Request,
    ) -> None:
        self.store = store
        self.preferences = preferences
        self.background = background
        self.levels = levels
        self.signals = signals = TableSignals()
        self.current = CurrentGame(store, preferences, background, signals)
        self.dealer = Dealer(store, preferences, self.current)
        self.assistant = Assistant(self.current, background, signals)
        self.dealer.begin(request, levels[0].size)
        self.ghost = Ghost(self.current, self.dealer, preferences, background, signals)
        self.ghost.switch(request.ghost)
        self.dealer.daily_chosen.connect(self._switch_off_help)
        self._chosen_grade = preferences.settings.grade
        preferences.changed.connect(self._follow_grade)

    @property
    def match(self) -> Match:
        return self.current.match

    @property
    def category(self) -> Category:
        """The table of best times that this game belongs in."""
        record = self.match.record
        rule = record.rule if record.field else self.preferences.settings.rule
        return Category(record.size, rule is FirstClick.NO_GUESS, self.current.grade)

    def board_name(self, levels: Sequence[Level]) -> str:
        """For a title: the level, and the grade if there is one."""
        record = self.match.record
        if not record.day:
            return with_grade(title(record.size, levels), self.current.grade)
        # i18n: In a title, in place of a level's name: a daily board. Keep it short.
        return with_grade(tr("Daily"), record.grade)

    def play_daily(self) -> None:
        self.dealer.play_daily(today())
        self.current.resume()

    def daily_result(self) -> str | None:
        """The text to share for the daily board that is being played, or else for today's."""
        self.background.writer.flush()
        return daily.shared_result(self.store.daily.all(), day_of(self.match.record) or today())

    @property
    def can_undo(self) -> bool:
        return self.current.dealing or self.match.can_undo or self.dealer.can_bring_back

    @property
    def can_redo(self) -> bool:
        return self.match.can_redo and not self.current.dealing

    def undo(self) -> None:
        """Take back a move or, with none left, the new game that displaced an unfinished one."""
        if self.current.dealing or self.match.can_undo:
            self.current.undo()
        elif self.dealer.can_bring_back:
            self.dealer.bring_back()

    def redo(self) -> None:
        if self.can_redo:
            self.current.redo()

    @property
    def summary(self) -> list[str]:
        """Lines about a game that is over, or about a board that is slow to be found."""
        if (fraction := self.current.dealing_progress) is not None:
            return [dealing_text(fraction)]
        if not (ending := self.current.saver.ending_of(self.match.game)):
            return []
        figures, wanted = ending.figures, self.preferences.settings.figures
        if day := day_of(self.match.record):
            remark = daily.first_try_text(self.current.saver.daily_results, day)
        elif figures.won and self.match.record.aids:
            remark = tr("With help, an undo or a known board, a win sets no best time.")
        else:
            remark = new_records_text(ending.records if wanted else ())
        result = summary_text(figures) if wanted else plain_summary(ending.outcome, figures.ms)
        return [*filter(None, [remark]), result]

    @property
    def sheet(self) -> Sheet:
        """The game's figures. Until it is over, only those that give nothing away."""
        if ending := self.current.saver.ending_of(self.match.game):
            return final_sheet(ending.figures, ending.details)
        return live_sheet(self.match, with_clock=not self.preferences.settings.hide_clock)

    @property
    def figures_line(self) -> str:
        """For a front end with no panel: the figures that `summary` lacks, if they are wanted."""
        if not self.preferences.settings.figures:
            return ""
        told = dict.fromkeys(("bbbv", "speed", "efficiency") if self.summary else (), UNKNOWN)
        return sheet_text(self.sheet._replace(**told))

    def name_best(self, entry_id: int, name: str) -> None:
        self.store.times.rename(entry_id, name)
        self.preferences.change(player=tidy_name(name))
        self.signals.scores_changed.emit()

    def close(self) -> None:
        """Stop all work, and finish saving. The store is the caller's to close, afterwards."""
        self.ghost.close()
        self.assistant.close()
        self.current.close()
        self.background.writer.flush()

    def _switch_off_help(self) -> None:
        """Left on from an earlier game, it would spoil a daily board's first try at once."""
        self.ghost.switch(False)
        self.assistant.show_odds(False)

    def _follow_grade(self) -> None:
        """A title shows the chosen grade until the first click."""
        if (grade := self.preferences.settings.grade) != self._chosen_grade:
            self._chosen_grade = grade
            self.signals.changed.emit()
