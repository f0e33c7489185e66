"""Tables that work inline on a clock that the test moves, and ways to finish their games."""

from muimine.background import Background
from muimine.mines.field import FirstClick
from muimine.mines.game import Action, Move
from muimine.mines.grade import Grade
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, Level
from muimine.mines.metrics import figures
from muimine.mines.record import Aid, Record
from muimine.play.request import Request
from muimine.play.table import Table
from muimine.store.preferences import Preferences
from muimine.timers import Timers
from support.boards import Clock, field

LEVELS = [Level("Beginner", BEGINNER), Level("Expert", EXPERT)]


class PolledTable(Table):
    """A table with its own main loop. `clock.ms` is the time, unless it is given a real clock."""

    def __init__(self, store, request, clock=None, wake=None, inline=False):
        self.clock = clock or Clock()
        self.timers = Timers(self.clock)
        self.timers.wake = wake or self.timers.wake
        background = Background(self.timers, inline)
        preferences = Preferences(store, background, request.overrides)
        super().__init__(store, preferences, background, LEVELS, request)
        self._reports = []
        self.signals.reported.connect(self._reports.append)

    def poll(self):
        """Run what is due, and return what has been reported since the last time."""
        self.timers.run_due()
        reports, self._reports[:] = list(self._reports), []
        return reports

    def due_ms(self):
        self.timers.run_soon()
        return self.timers.wait_ms()


def seat(store, **request):
    return PolledTable(store, Request(**request), inline=True)


def begin(table):
    """Make a first click that does not win outright."""
    while True:
        table.current.act(Action.OPEN, Cell(3, 3))
        table.poll()
        if table.match.under_way:
            return table
        table.dealer.new_game()


def covered(table, mined):
    game = table.match.game
    return list(game.grid.cells(game.field.mines if mined else game.field.safe & ~game.opened))


def win(table, ms=1000):
    """Finish a game that is under way after `ms` more, and return the events."""
    table.clock.ms += ms
    for cell in covered(table, mined=False):
        table.current.act(Action.OPEN, cell)
    assert table.match.game.won
    return table.poll()


def lose(table):
    table.current.act(Action.OPEN, covered(table, mined=True)[0])
    assert table.match.game.lost
    return table.poll()


def score(store, ms, won=True, aids=Aid.NONE, name="", grade=Grade.NONE):
    """Store a finished game of 4x1/1, and return the NewBest if it is one."""
    board = field(".*..")
    last = Cell(3 if won else 1, 0)
    moves = [Move(0, Action.OPEN, Cell(0, 0)), Move(ms, Action.OPEN, last)]
    rule = FirstClick.NO_GUESS if grade else FirstClick.OPENING
    record = Record(board.size, rule, field=board, moves=moves, aids=aids, grade=grade)
    return store.score(record, figures(record, record.outcome()), name)
