"""The table at which Minesweeper is played: the one object that a front end is given.

A front end turns input into calls on the table's parts, and draws them again whenever it hears
`signals.changed`. Any number of front ends may show one table.
"""

from __future__ import annotations

from muimine.background import Background
from muimine.i18n import tr
from muimine.mines.level import Level
from muimine.mines.match import Match
from muimine.play.assistant import Assistant
from muimine.play.current import CurrentGame
from muimine.play.dealer import Dealer
from muimine.play.events import TableSignals
from muimine.play.ghost import Ghost
from muimine.play.request import Request
from muimine.play.wording import dealing_text, summary_text
from muimine.store.preferences import Preferences
from muimine.store.store import Store
from muimine.store.times import tidy_name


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

    @property
    def match(self) -> Match:
        return self.current.match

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
        figures = self.current.saver.figures_of(self.match.game)
        if figures and figures.won and self.match.record.aids:
            reason = tr("With help, an undo or a known board, a win sets no best time.")
            return [reason, summary_text(figures)]
        return [summary_text(figures)] if figures else []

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
