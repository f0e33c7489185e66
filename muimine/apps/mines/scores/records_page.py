"""The page of the Statistics window that shows a level's records, and the daily streak."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from muimine.i18n import tr
from muimine.mui.core.gadget import Spacer
from muimine.mui.gadgets.groups import TABLE_GAPS, Column, Columns, Row
from muimine.mui.gadgets.text import Text
from muimine.mui.gadgets.transport import Sign, SignButton
from muimine.mui.theme.painter import Align
from muimine.play.wording import record_name, record_value
from muimine.store.history import PastGame
from muimine.store.records import Measure


class RecordsPage(Column):
    """A row for each record: its figure, its date, and a button that plays its replay."""

    def __init__(self, daily_streak: str, watch: Callable[[PastGame], object]) -> None:
        self._watch = watch
        self._held: Mapping[Measure, PastGame] = {}
        self.rows = {
            measure: (
                Text(record_name(measure), Align.RIGHT),
                Text("", Align.RIGHT, bold=True, columns=8, lines=1).unmirrored(),
                Text("", columns=16, lines=1),
                SignButton(Sign.PLAY, partial(self._play, measure)).helping(tr("Watch Replay")),
            )
            for measure in Measure
        }
        table = Columns(*self.rows.values(), gaps=TABLE_GAPS._replace(height=1))
        self.daily = Text(daily_streak, Align.CENTRE)
        foot = (self.daily, Spacer()) if daily_streak else ()
        super().__init__(Spacer(), Row(Spacer(), table.weighing(0), Spacer()), Spacer(), *foot)

    def show(self, held: Mapping[Measure, PastGame]) -> None:
        self._held = held
        for measure, (_, value, date, button) in self.rows.items():
            game = held.get(measure)
            value.set_text(record_value(measure, game.figures) if game else "-")
            date.set_text(game.local_date if game else "")
            button.enable(bool(game and game.has_replay))

    def _play(self, measure: Measure) -> None:
        self._watch(self._held[measure])
