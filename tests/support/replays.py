"""Replays made for tests."""

import random

from hypothesis import strategies as st

from muimine.formats.replays.replay import Replay
from muimine.mines.field import FirstClick, lay_mines
from muimine.mines.game import Action, Game, Move, next_mark, play
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.mines.record import Record, TrailPoint
from support.boards import field

_SMALL = Size(7, 5, 4)
_ACTIONS = {action.name.lower(): action for action in Action}


def replay_of(rows, script, trail=(), **more):
    """`script` is like `0 open 1 2; 350 flag 0 0`: milliseconds, action, x and y."""
    board = field(rows)
    steps = (step.split() for step in script.split(";"))
    moves = [Move(int(ms), _ACTIONS[name], Cell(int(x), int(y))) for ms, name, x, y in steps]
    samples = [TrailPoint(*sample) for sample in trail]
    return Replay(Record(board.size, FirstClick.SAFE, None, board, moves, samples), **more)


def short_win(**more):
    """3BV 2 in 2.5 seconds, with a flag and a chord."""
    script = "0 open 3 2; 700 flag 1 0; 1200 chord 2 0; 2500 open 0 0"
    trail = [(300, 40, 30), (650, 25, 6), (2000, -20, 5)]
    return replay_of(".*.. .... ....", script, trail, **more)


def muddled_game(seed, size=_SMALL, blunders=0.03):
    """A game by someone who clicks all over, marks wrongly, and mostly wins in the end."""
    dice = random.Random(seed)
    board = lay_mines(size, Cell(0, 0), FirstClick.ANY, dice.random)
    record, game, ms = Record(size, FirstClick.ANY, None, board), Game(board), 0
    while not game.over:
        cell = Cell(dice.randrange(size.width), dice.randrange(size.height))
        mark = next_mark(game, cell, question_marks=dice.random() < 0.5)
        action = dice.choice([Action.OPEN, Action.OPEN, Action.CHORD, mark, mark, Action.QUERY])
        after = play(game, action, cell)
        if after.lost and dice.random() > blunders:
            continue
        if game.opened:
            ms += dice.choice([0, 1, 40, 255, 256, 900, 70_000 * (dice.random() < 0.05)])
            x, y = (dice.randrange(-30, side * 16 + 30) for side in size[:2])
            record.trail.append(TrailPoint(ms, x, y))
        record.moves.append(Move(ms, action, cell))
        game = after
    return Replay(record)


def garbled(data):
    """A strategy: `data` with a few stretches replaced, dropped or added."""

    def apply(edits):
        result = bytearray(data)
        for at, length, new in edits:
            result[at : at + length] = new
        return bytes(result)

    edit = st.tuples(st.integers(0, len(data)), st.integers(0, 3), st.binary(max_size=3))
    return st.lists(edit, min_size=1, max_size=4).map(apply)


class Wordy:
    """A translation in which every text is half as long again."""

    language, right_to_left = "en", False

    def text(self, message, context):
        return None if context else message + "x" * -(-len(message.replace("_", "")) // 2)

    def plural(self, singular, n):
        return None
