"""The Study window."""

from __future__ import annotations

from muimine.apps.mines.field.pane import FieldPane
from muimine.apps.mines.review.explaining_window import ExplainingWindow
from muimine.apps.mines.review.field import ReviewField
from muimine.apps.mines.study.study import Study
from muimine.content.levels import title
from muimine.i18n import tr
from muimine.mines.record import Aid
from muimine.mui.core.gadget import Gadget, Spacer
from muimine.mui.gadgets.buttons import Button, CheckMark
from muimine.mui.gadgets.groups import Column, Row
from muimine.mui.gadgets.text import Label, Text
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame
from muimine.play.positions import is_from
from muimine.play.table import Table
from muimine.solver import Analysis
from muimine.timers import Job
from muimine.workbench.application import Application

_COLUMNS = 64


def show_study(app: Application, table: Table, analysis: Analysis, play: Job | None) -> None:
    """In place of any other position. `play` starts a game on its board, if that is known."""
    if table.match.under_way and is_from(analysis.position, table.match.game):
        table.current.note_aid(Aid.HINT)
    if other := StudyWindow.find(app.screen):
        other.close()
    StudyWindow(app, table, analysis, play).open()


class StudyWindow(ExplainingWindow):
    """Shows a position with its odds, and explains any cell that is clicked."""

    name = "study"
    usual_cell = 32

    def __init__(
        self, app: Application, table: Table, analysis: Analysis, play: Job | None
    ) -> None:
        super().__init__(app)
        self.table = table
        self.study = Study(analysis, self.workbench.background, self.update_soon)
        self._play = play

    def move(self, dx: int, dy: int) -> None:
        self.study.ask_beside(dx, dy)

    def turn(self, steps: int) -> None:
        self.study.turn(steps)

    def can_turn(self, steps: int) -> bool:
        return self.study.can_turn(steps)

    def build(self) -> None:
        study = self.study
        self.field = ReviewField(self.workbench.looks.imagery, study.game, study.ask_about)
        self.words = Text(study.text, columns=_COLUMNS, lines=4).framed(Frame.TEXT)
        root = Column(
            Text(study.overview, Align.CENTRE, bold=True, columns=_COLUMNS),
            FieldPane(self.field),
            self.words,
            self._buttons(),
        )
        # i18n: A window title, over a position to look into. {level} is such as Beginner.
        name = tr("Study - {level}", level=title(study.game.field.size, self.table.levels))
        self.set_content(name, root)

    def update(self) -> None:
        super().update()
        self.words.set_text(self.study.text)
        self.show_field(self.study.contents, self.study.cells_to_see)

    def closed(self) -> None:
        self.study.close()

    def _buttons(self) -> Gadget:
        study = self.study
        # i18n: A button. _ marks its hot key.
        hint = Button(tr("_Hint"), study.hint)
        hint.enable(study.can_hint)
        odds = CheckMark(study.showing_odds, study.show_odds)
        # i18n: Beside a box to tick. _ marks its hot key.
        label = Label(tr("Pr_obabilities"), odds)
        play = [Button(tr("Play _Board"), self._play)] if self._play else []
        close = Button(tr("_Close"), self.close)
        return Row(
            self.step_buttons(),
            hint,
            Spacer().weighing(20),
            label,
            odds,
            Spacer().weighing(20),
            *play,
            close,
        )
