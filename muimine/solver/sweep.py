"""What single numbers prove, worked out for the whole field at once.

A mask's binary digits, read as hexadecimal, give every cell four bits to itself: a lane. Lanes are
wide enough to count neighbours in, so a few shifts and sums compare every number with its
surroundings.
"""

from typing import NamedTuple, TypeAlias

from muimine.mines.grid import Mask
from muimine.solver.masks import lowest
from muimine.solver.position import ImpossiblePosition, Position, PositionFault

_Lanes: TypeAlias = int

_HEX_DIGITS = bytes.maketrans(bytes(range(9)), b"012345678")
_CELL_VISITS = 30_000_000
"""Each round visits every cell, so a long chain on a huge field is better followed clue by clue."""


class Certain(NamedTuple):
    """Covered cells that are proved safe, and proved to be mines."""

    safe: Mask
    mines: Mask


def sweep(position: Position) -> Certain:
    """Apply the one-number rule over and over, each finding helping the next."""
    numbers = _Numbers(position)
    covered = unknown = _spread(position.covered)
    numbers.refuse(numbers.above(covered), PositionFault.NUMBER_TOO_HIGH)
    mines = 0
    for _ in range(_CELL_VISITS // len(position.numbers)):
        sated, cramped = numbers.equal_to(mines), numbers.equal_to(mines | unknown)
        settled = numbers.beside(sated | cramped) & unknown
        if not settled:
            break
        mines |= numbers.beside(cramped) & unknown
        unknown ^= settled
    unmet = numbers.above(mines | unknown) | numbers.below(mines)
    numbers.refuse(unmet, PositionFault.NUMBERS_DISAGREE)
    return Certain(_gather(covered ^ unknown ^ mines), _gather(mines))


def telling_numbers(position: Position, mines: Mask) -> tuple[Mask, Mask]:
    """Given some mines: the numbers that need no more, and those that need every covered cell."""
    numbers = _Numbers(position)
    sated, cramped = (numbers.equal_to(_spread(mask)) for mask in (mines, position.covered))
    return _gather(sated), _gather(cramped)


class _Numbers:
    """The open cells. Each comparison is with how many of some `cells` lie beside the number."""

    def __init__(self, position: Position) -> None:
        self._grid = position.grid
        self._row = 4 * position.grid.stride
        self._opened = _spread(position.opened)
        self._values = int(position.numbers.translate(_HEX_DIGITS)[::-1], 16)

    def beside(self, cells: _Lanes) -> _Lanes:
        wide = cells | cells << 4 | cells >> 4
        return wide | wide << self._row | wide >> self._row

    def equal_to(self, cells: _Lanes) -> _Lanes:
        differences = self._count(cells) ^ self._values
        differences |= differences >> 2
        return self._opened & ~(differences | differences >> 1)

    def above(self, cells: _Lanes) -> _Lanes:
        return self._exceeding(self._values, self._count(cells))

    def below(self, cells: _Lanes) -> _Lanes:
        return self._exceeding(self._count(cells), self._values)

    def refuse(self, culprits: _Lanes, fault: PositionFault) -> None:
        if culprits:
            raise ImpossiblePosition(fault, self._grid.cell(lowest(culprits) // 4))

    def _count(self, cells: _Lanes) -> _Lanes:
        across = cells + (cells << 4) + (cells >> 4)
        return across + (across << self._row) + (across >> self._row)

    def _exceeding(self, these: _Lanes, those: _Lanes) -> _Lanes:
        # 7 + this - that reaches 8 just where this is greater. Nothing exceeds an 8, and leaving
        # those lanes out keeps the sum from borrowing.
        lanes = self._opened & ~(those >> 3)
        whole = lanes * 15
        return (lanes * 7 + (these & whole) - (those & whole)) >> 3 & lanes


def _spread(mask: Mask) -> _Lanes:
    return int(f"{mask:b}", 16)


def _gather(lanes: _Lanes) -> Mask:
    return int(f"{lanes:x}", 2)
