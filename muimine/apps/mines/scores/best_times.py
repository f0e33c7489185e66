"""The Best Times window."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from muimine.apps.mines.replay.window import watch_past_game
from muimine.apps.mines.window import MinesWindow
from muimine.content.levels import title
from muimine.errors import printable
from muimine.i18n import right_to_left, tr
from muimine.mines.level import Level
from muimine.mui.core.gadget import Gadget
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.groups import TABLE_GAPS, Column, Columns, Padded, Row
from muimine.mui.gadgets.text import Text
from muimine.mui.gadgets.transport import Sign, SignButton
from muimine.mui.geometry import Rect
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Frame
from muimine.play.table import Table
from muimine.play.wording import with_grade
from muimine.store.times import MAX_NAME, PLACES, BestTime, Category, NewBest, seconds_text
from muimine.text import RIGHT_TO_LEFT_MARK, shorten
from muimine.workbench.application import Application


def table_title(category: Category, levels: Sequence[Level]) -> str:
    size, no_guess, grade = category
    name = title(size, levels)
    if all(level.size != size for level in levels):
        name = f"{name} {size}"
    return with_grade(name, grade, no_guess)


class BestTimesWindow(MinesWindow):
    """Shows the three best times of one level at a time, and can erase them."""

    name = "best_times"

    def __init__(self, app: Application, table: Table) -> None:
        super().__init__(app, table)
        self._times = self.workbench.store.times
        self._first = self._shown = table.category
        self._marked: int | None = None

    def point_out(self, best: NewBest) -> None:
        self._shown, self._marked = best.category, best.entry_id
        self.build()

    def build(self) -> None:
        levels = self.table.levels
        ordinary = (Category(level.size) for level in levels)
        self._stored = self._times.tables()
        tables = list(dict.fromkeys([*ordinary, *self._stored, self._first, self._shown]))
        titles = [table_title(table, levels) for table in tables]
        self.cycle = Cycle(titles, tables.index(self._shown), lambda n: self._choose(tables[n]))
        self.entries = self._times.table(*self._shown)
        reset_level = partial(self._times.reset, *self._shown)
        # i18n: {level} is a level's name, such as Beginner.
        level_question = tr("Erase the best times for {level}?", level=titles[self.cycle.chosen])
        all_question = tr("Erase the best times for every level?")
        # i18n: A button. _ marks its hot key.
        self.default = Button(tr("_Close"), self.close).helping(tr("Close this window."))
        buttons = Row(
            self.default,
            # i18n: A button. _ marks its hot key.
            Button(tr("Reset _Level"), partial(self._reset, level_question, reset_level)).helping(
                tr("Erase the times shown.")
            ),
            # i18n: A button. _ marks its hot key.
            Button(
                tr("Reset _All"), partial(self._reset, all_question, self._times.reset_all)
            ).helping(tr("Erase the times of every level.")),
            same_size=True,
        )
        table = self._entries().helping(tr("The three fastest wins, in seconds."))
        root = Column(
            self.cycle.helping(tr("Choose the level whose times are shown.")), table, buttons
        )
        self.set_content(tr("MUI Mine Best Times"), root, self.cycle)

    def opened(self) -> None:
        self.watch(self.table.signals.scores_changed)

    def activated(self, active: bool) -> None:
        if active:  # Another running copy may have set a time meanwhile.
            self.update_soon()

    def update(self) -> None:
        if self._outdated():
            self.build()

    def centre_on(self, rect: Rect) -> None:
        """Once open it only ever grows, so that it keeps still while the levels are run through."""
        width, height = self.limits().usual
        self.lay_out(rect.resized(max(width, self.rect.width), height))

    def _outdated(self) -> bool:
        times = self._times
        return times.table(*self._shown) != self.entries or times.tables() != self._stored

    def _entries(self) -> Gadget:
        heading = (
            Text("").weighing(0),
            Text(tr("Time"), Align.RIGHT, bold=True).weighing(30).unmirrored(),
            Text(tr("Name", context="player"), bold=True),
            Text("").weighing(0),
        )
        entries = [*self.entries, *[None] * PLACES][:PLACES]
        rows = [
            (*_row(rank, entry), self._replay_button(entry))
            for rank, entry in enumerate(entries, 1)
        ]
        marked = next(
            (
                row[:-1]
                for row, entry in zip(rows, self.entries, strict=False)
                if entry.id == self._marked
            ),
            (),
        )
        return _MarkedTable([heading, *rows], marked)

    def _replay_button(self, entry: BestTime | None) -> Gadget:
        if entry is None or entry.game_id is None:
            return Padded(Text(""), room=self.screen.theme.frames[Frame.BUTTON].margin).weighing(0)
        button = SignButton(Sign.PLAY, partial(self._watch, entry.game_id, entry.name))
        return button.weighing(0).helping(tr("Watch Replay"))

    def _watch(self, game_id: int, name: str) -> None:
        watch_past_game(self.app, self.table, game_id, name)

    def _choose(self, table: Category) -> None:
        self._shown = table
        self.build()

    def _reset(self, question: str, erase: Callable[[], object]) -> None:
        def go_ahead() -> None:
            erase()
            self.build()

        self.notices.confirm(question, go_ahead)


def rank_text(rank: int) -> str:
    """With no letter to go by, the stop needs a mark to fall where the language reads on."""
    return f"{RIGHT_TO_LEFT_MARK if right_to_left() else ''}{rank}."


def _row(rank: int, entry: BestTime | None) -> tuple[Text, Text, Text]:
    time = seconds_text(entry.ms) if entry else "-"
    name = shorten(printable(entry.name), MAX_NAME) if entry else ""
    figure = Text(time, Align.RIGHT).unmirrored()  # So that the decimal marks line up.
    return Text(rank_text(rank)).weighing(0), figure.weighing(30), Text(name)


class _MarkedTable(Padded):
    """A framed grid with a bar of the fill pen behind one row. The bar reaches into the padding."""

    frame = Frame.TEXT

    def __init__(self, rows: Sequence[Sequence[Gadget]], marked: Sequence[Text]) -> None:
        super().__init__(Columns(*rows, gaps=TABLE_GAPS))
        self.marked = marked
        for text in marked:
            text.on_fill = True

    def draw(self, painter: Painter) -> None:
        if self.marked:
            painter.fill(
                (self.marked[0].rect | self.marked[-1].rect).inset(-4, -1), painter.pens.fill
            )
