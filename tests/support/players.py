"""Whole games by simulated players, as records."""

import random

from muimine.mines.field import FirstClick, lay_mines
from muimine.mines.game import Action, Game, Move, play
from muimine.mines.grid import Cell
from muimine.mines.record import Record
from muimine.play.questions import next_move


def played_game(size, seed, rashness=0.0, lucky=False):
    """By the ghost, who at a `rashness` share of its moves opens any cell beside a number instead.

    If it is `lucky`, that cell is never a mine.
    """
    dice, rule = random.Random(seed), FirstClick.OPENING
    action, cell = Action.OPEN, Cell(size.width // 2, size.height // 2)
    field = lay_mines(size, cell, rule, dice.random)
    record, game, ms = Record(size, rule, None, field), Game(field), 0
    while True:
        record.moves.append(Move(ms, action, cell))
        if (game := play(game, action, cell)).over:
            return record
        ms += int(dice.lognormvariate(6, 0.8))
        frontier = game.grid.grow(game.opened) & ~(game.opened | game.flagged | field.mines * lucky)
        if frontier and dice.random() < rashness:
            action, cell = Action.OPEN, dice.choice(list(game.grid.cells(frontier)))
        else:
            action, cell = next_move(game, rule, cell)
