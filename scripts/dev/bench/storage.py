"""Times the store: with a long history, on the largest field, and while only the clock runs."""

from __future__ import annotations

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from muimine.background import Background
from muimine.mines.details import details
from muimine.mines.field import FirstClick, lay_mines
from muimine.mines.game import Action, Move, play
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, Level, Size
from muimine.mines.metrics import Figures, figures
from muimine.mines.record import Aid, Record
from muimine.play.request import Request
from muimine.play.table import Table
from muimine.store.database import atomic
from muimine.store.history import MAX_REPLAYS, History, SortKey
from muimine.store.language import saved_language
from muimine.store.packing import pack_record
from muimine.store.preferences import Preferences
from muimine.store.records import records
from muimine.store.store import Store
from muimine.store.times import Category
from muimine.timers import Timers

_GAMES = 100_000
_HUGE = Size(1000, 1000, 150_000)
_CLICKS = 1000
_TICKING_SECONDS = 10


def fill(store: Store, games: int, size: Size = EXPERT, seed: int = 1) -> None:
    """Add the games of a player who slowly improves. All share one real replay."""
    _add_games(store.history, games, size, Random(seed))


@atomic
def _add_games(history: History, games: int, size: Size, random: Random) -> None:
    record = _won_game(size)
    packed, bbbv = pack_record(record), figures(record, record.outcome()).bbbv
    found = details(record)
    began = int(time.time()) - games * 600
    for n in range(games):
        won = random.random() < 0.25 + 0.2 * n / games
        solved = bbbv if won else random.randrange(bbbv)
        ms = int(solved * random.lognormvariate(7 - 0.7 * n / games, 0.2))
        result = Figures(won, ms, bbbv, solved, int(solved * random.uniform(1.1, 1.9)) + 1)
        game_id = history.add(size, False, began + n * 600, result, Aid.NONE, packed)
        history.keep_details({game_id: found._replace(mines_flagged=size.mines * (n % 9 > 0))})
        if n % MAX_REPLAYS == 0:
            history.trim()
    history.trim()


def _won_game(size: Size) -> Record:
    start = Cell(0, 0)
    field = lay_mines(size, start, FirstClick.OPENING, Random(1).random)
    record = Record(size, field=field)
    game = record.outset()
    for cell in field.grid.cells(field.safe):
        if not game.is_open(cell):
            record.moves.append(Move(len(record.moves) * 400, Action.OPEN, cell))
            game = play(game, Action.OPEN, cell)
    return record


def _table(store: Store, request: Request) -> Table:
    background = Background(Timers())
    preferences = Preferences(store, background, {})
    return Table(store, preferences, background, [Level("Beginner", BEGINNER)], request)


def _ms(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def _median(work: Callable[[], object]) -> str:
    return f"{statistics.median(_ms(work) for _ in range(7)):.1f} ms"


def _start() -> None:
    saved_language()
    with Store.open(print) as store:
        _table(store, Request()).close()


def _history() -> Iterator[tuple[str, str]]:
    yield "Start: store and table, no games", _median(_start)
    with Store.open(print) as store:
        fill(store, _GAMES)
    yield f"Start: store and table, {_GAMES:,} games", _median(_start)
    with Store.open(print) as store:
        history, record = store.history, _won_game(EXPERT)
        result = figures(record, record.outcome())
        yield "Sizes played", _median(history.sizes)
        yield "Summary of a level", _median(lambda: history.summary(EXPERT))
        yield "Its winning times", _median(lambda: history.winning_times(EXPERT))
        kind = Category(EXPERT)
        yield "Its records", _median(lambda: records(history, kind))
        for key in SortKey:
            sort = partial(history.sorted_ids, kind, key, descending=True)
            yield f"Sorting its games by {key.name.lower()}", _median(sort)
        yield "Scoring a game, in the background", _median(lambda: store.score(record, result))


def _huge_field() -> Iterator[tuple[str, str]]:
    with Store.open(print) as store:
        table = _table(store, Request(size=_HUGE, seed=1))
        table.current.act(Action.OPEN, Cell(500, 500))
        field = table.match.game.field
        cells = Random(1).sample(list(field.grid.cells(field.safe & ~field.blanks)), 2 * _CLICKS)
        for name, move in (("saved", table.current.act), ("not saved", table.match.play)):
            times = []
            for _ in range(_CLICKS):
                times.append(_ms(partial(move, Action.OPEN, cells.pop())))
                time.sleep(0.002)
            yield (
                f"A click on {_HUGE}, {name}: median, 99th percentile",
                f"{statistics.median(times):.2f} ms, {sorted(times)[_CLICKS * 99 // 100]:.2f} ms",
            )
        table.close()
        yield f"Resuming it after {_CLICKS:,} clicks", f"{_ms(_start):.0f} ms"


def _ticking() -> Iterator[tuple[str, str]]:
    with Store.open(print) as store:
        table = _table(store, Request(size=EXPERT, seed=1))
        table.current.act(Action.OPEN, Cell(5, 5))
        time.sleep(0.2)
        cpu, wall = time.process_time(), time.monotonic()
        while time.monotonic() - wall < _TICKING_SECONDS:
            time.sleep((table.background.timers.wait_ms() or 0) / 1000)
            table.background.timers.run_due()
        share = (time.process_time() - cpu) / (time.monotonic() - wall)
        table.close()
    yield "Saving the running clock", f"{share:.3%} of a core"


def main() -> None:
    print("| Measure | Result |\n|---|---|")
    for measures in (_history, _huge_field, _ticking):
        with tempfile.TemporaryDirectory() as home:
            os.environ["MUIMINE_HOME"] = home
            for name, result in measures():
                print(f"| {name} | {result} |", flush=True)


if __name__ == "__main__":
    main()
