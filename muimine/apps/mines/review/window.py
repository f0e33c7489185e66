"""The Review window."""

from __future__ import annotations

from functools import partial

from muimine.apps.mines.field.pane import FieldPane
from muimine.apps.mines.field.view import FieldContents
from muimine.apps.mines.review import wording
from muimine.apps.mines.review.explaining_window import ExplainingWindow
from muimine.apps.mines.review.field import (
    PLAYED,
    ReviewField,
    RingSample,
    better_mark,
    guess_marks,
)
from muimine.apps.mines.review.place import ReviewPlace
from muimine.apps.mines.review.plot import TurnsPlot
from muimine.content.levels import title
from muimine.i18n import tr, tr_number
from muimine.mines.level import size_flaw
from muimine.mines.record import Record
from muimine.mui.core.gadget import Gadget, Spacer
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column, Columns, Row
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.gadgets.text import Text
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame
from muimine.play.second_try import try_again
from muimine.play.table import Table
from muimine.solver.judging import Guess
from muimine.solver.review import Review, review
from muimine.text import columns
from muimine.workbench.application import Application

_COLUMNS = 72


def review_past_game(app: Application, table: Table, game_id: int) -> None:
    if record := table.store.history.load_record(game_id):
        show_review(app, table, record)
    else:
        app.workbench.notices.tell(tr("The replay of this game is no longer kept."))


def show_review(app: Application, table: Table, record: Record) -> None:
    """Review a game, behind a gauge if that is slow, and show it in place of any other review."""

    def show(found: Review) -> None:
        if other := ReviewWindow.find(app.screen):
            other.close()
        ReviewWindow(app, table, record, found).open()

    app.workbench.notices.with_progress(tr("Reviewing the game"), partial(review, record), show)


class ReviewWindow(ExplainingWindow):
    """Lists and plots the guesses of a game, and shows the field as it was before one of them."""

    name = "review"

    def __init__(self, app: Application, table: Table, record: Record, found: Review) -> None:
        super().__init__(app)
        self.table = table
        self.review = found
        self._record = record
        self.viewing = ReviewPlace(found, self.workbench.background, self.update_soon)

    def move(self, dx: int, dy: int) -> None:
        self.viewing.choose((self.viewing.chosen or 0) + dx + dy)

    def turn(self, steps: int) -> None:
        self.viewing.turn(steps)

    def can_turn(self, steps: int) -> bool:
        return self.viewing.can_turn(steps)

    def build(self) -> None:
        viewing, imagery = self.viewing, self.workbench.looks.imagery
        self.field = ReviewField(imagery, viewing.game, viewing.ask_about)
        self.plot = TurnsPlot(self.review.turns, viewing.choose)
        self.plot.helping(tr("The risk of each move, and the time that it took. Click a guess."))
        self.words = Text(viewing.text, columns=_COLUMNS, lines=4).framed(Frame.TEXT)
        root = Column(
            Text(wording.overview(self.review), Align.CENTRE, bold=True, columns=_COLUMNS),
            Row(FieldPane(self.field), self._findings().weighing(1)),
            self.plot,
            *([self.words] if viewing.guesses else []),
            self._buttons(),
        )
        # i18n: A window title. {level} is a level's name, such as Beginner.
        name = tr("Review - {level}", level=title(self._record.size, self.table.levels))
        self.set_content(name, root, self.list)

    def update(self) -> None:
        super().update()
        viewing, guess = self.viewing, self.viewing.guess
        if self.list.active != viewing.chosen:
            self.list.set_rows(self.list.rows, viewing.chosen)
        self.plot.show(viewing.chosen)
        self._better.show(better_mark(guess))
        self.words.set_text(viewing.text)
        marked, advice = viewing.marked_guess, viewing.advice
        marks = guess_marks(marked) if marked else {}
        contents = FieldContents(viewing.game, marks=marks, odds=viewing.odds).advising(advice)
        self.show_field(
            contents, [advice.focus] if advice and advice.focus and not marked else marks
        )

    def closed(self) -> None:
        self.viewing.close()

    def _findings(self) -> Gadget:
        helps = (
            "",
            tr("The share of the moves that were no mistake."),
            "",
            tr("Surviving a 50/50 adds 0.3, and surviving a chance of one in ten adds 1."),
        )
        figures = (
            (
                Text(name, Align.RIGHT).weighing(0),
                Text(value, Align.RIGHT).framed(Frame.TEXT).helping(text).unmirrored(),
            )
            for (name, value), text in zip(wording.figures(self.review), helps, strict=True)
        )
        rows = [_row(guess) for guess in self.viewing.guesses]
        widths = [max((columns(row[n]) for row in rows), default=0) for n in range(3)]
        names, aligns = wording.headings(), (Align.RIGHT, Align.RIGHT, Align.LEFT)
        headings = list(map(Heading, names, widths, aligns))
        self.list = ListView(headings, rows, lines=3, selected=self.viewing.choose)
        imagery = self.workbench.looks.imagery
        self._better = RingSample(imagery, better_mark(self.viewing.guess))
        # i18n: Beside a ring: it marks the cell that the player chose. Keep it short.
        played = RingSample(imagery, PLAYED), Text(tr("Played"))
        # i18n: Beside a ring: it marks the cell that would have been better. Keep it short.
        key = Row(*played, self._better, Text(tr("Better")))
        return Column(Columns(*figures), self.list, key)

    def _buttons(self) -> Gadget:
        # i18n: A button. _ marks its hot key.
        mistake = Button(tr("_Next Mistake"), self.viewing.next_mistake)
        mistake.enable(bool(self.review.mistakes))
        # i18n: A button that goes on playing from the position shown. _ marks its hot key.
        again = Button(tr("_Try Again from Here"), self._try_again)
        again.helping(tr("Play on from this position. It counts for nothing."))
        again.enable(bool(self.viewing.guesses) and not size_flaw(self._record.size))
        # i18n: A button. _ marks its hot key.
        close = Button(tr("_Close"), self.close).weighing(50)
        return Row(self.step_buttons(), mistake, again, Spacer().weighing(20), close)

    def _try_again(self) -> None:
        assert self.viewing.guess
        try_again(self.table, self._record, self.viewing.guess.place)
        self.app.open()
        if self.table.dealer.has_game_waiting:
            # i18n: Start New Game is the menu item.
            self.notices.show_note(tr("Your own game is kept. Start New Game goes back to it."))


def _row(guess: Guess) -> tuple[str, str, str]:
    risk = wording.risk_text(guess.risk, guess.exact)
    return tr_number(guess.move.ms / 1000, ".1f"), risk, wording.guess_name(guess)
