"""Where each game's board comes from, and the code that gives it again."""

from __future__ import annotations

from random import Random, SystemRandom
from typing import NamedTuple

from muimine import progress
from muimine.formats.boards.gamecode import BoardCode, SeededCode, fingerprint
from muimine.mines.field import Field, FirstClick, lay_mines
from muimine.mines.game import play
from muimine.mines.grade import Grade
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.mines.record import Aid, Record
from muimine.play import questions

_SEED_BITS = 35  # Five bytes of a game code.
_SEEDS = 2**63
_GRADED_SHARE = 0.9  # Of the gauge. The rest is for the board that stands in if none is found.


class Laid(NamedTuple):
    """A field, with the promises that it keeps. They may be fewer than were asked for."""

    field: Field
    rule: FirstClick
    grade: Grade = Grade.NONE


class BoardSource:
    """Gives one new game after another: at random, or from the command line's board or seed."""

    def __init__(self, field: Field | None = None, seed: int | None = None) -> None:
        self._field = field
        self._seed = seed

    def next_record(self, size: Size, rule: FirstClick) -> Record:
        if self._field:
            return given_board(self._field)
        if self._seed is None:
            return Record(size, rule, SystemRandom().getrandbits(_SEED_BITS))
        seed, self._seed = self._seed, (self._seed + 1) % _SEEDS
        return Record(size, rule, seed, aids=Aid.KNOWN_BOARD)


def given_board(field: Field, start: Cell | None = None) -> Record:
    return Record(field.size, FirstClick.ANY, field=field, aids=Aid.KNOWN_BOARD, start=start)


def coded_board(code: SeededCode | BoardCode) -> Record:
    if isinstance(code, BoardCode):
        return given_board(code.field, code.start)
    return Record(code.size, code.rule, code.seed, aids=Aid.KNOWN_BOARD, grade=code.grade)


def same_board(record: Record) -> Record:
    """For another try."""
    again = Record(record.size, record.rule, _true_seed(record), record.field, aids=Aid.KNOWN_BOARD)
    again.grade, again.start, again.day = record.grade, record.start, record.day
    return again


def lay(
    size: Size, start: Cell, rule: FirstClick, seed: int | None, grade: Grade = Grade.NONE
) -> Laid:
    """Failing the grade, it is what the seed deals with none. Failing NO_GUESS, it is OPENING."""
    if grade:
        with progress.part(0, _GRADED_SHARE):
            graded = questions.graded_field(size, start, grade, Random(seed).random)
        with progress.part(_GRADED_SHARE, 1):
            return Laid(graded, rule, grade) if graded else lay(size, start, rule, seed)
    if rule is FirstClick.NO_GUESS:
        field, solvable = questions.no_guess_field(size, start, Random(seed).random)
        return Laid(field, rule if solvable else FirstClick.OPENING)
    return Laid(lay_mines(size, start, rule, Random(seed).random), rule)


def start_of(record: Record) -> Cell | None:
    """The board's own first cell, or else the first that the player uncovered, unless a mine."""
    if record.start:
        return record.start
    game = record.outset()
    for move in record.moves:
        game = play(game, move.action, move.cell)
        if game.opened or game.lost:
            return None if game.lost else move.cell
    return None


def code_of(record: Record) -> SeededCode | BoardCode | None:
    """By its seed where that gives the field again, which is far shorter than the mines."""
    field, start, seed = record.field, start_of(record), _true_seed(record)
    if field is None:
        return None
    if start is None or seed is None:
        return BoardCode(field, start)
    # Finding a No Guess board again could take long, and `_true_seed` has vouched for it.
    if record.rule is FirstClick.NO_GUESS or lay(field.size, start, record.rule, seed)[0] == field:
        return SeededCode(field.size, start, record.rule, seed, fingerprint(field), record.grade)
    return BoardCode(field, start)


def _true_seed(record: Record) -> int | None:
    """After an undo, the first cell may no longer be the one that the field was laid around.

    Under the other rules `code_of` finds that out by laying the field again.
    """
    may_have_moved = Aid.UNDO in record.aids and record.start is None
    return None if may_have_moved and record.rule is FirstClick.NO_GUESS else record.seed
