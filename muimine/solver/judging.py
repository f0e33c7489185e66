"""Judging one move that was not provably safe."""

from __future__ import annotations

from enum import Enum
from math import exp
from typing import NamedTuple

from muimine.mines.game import Action, Game, Move
from muimine.mines.grid import Cell, Mask
from muimine.solver.analysis import Analysis, analyse
from muimine.solver.budget import Budget, OverBudget
from muimine.solver.clues import Clue, Contradiction
from muimine.solver.guessing import Candidate, best_move
from muimine.solver.masks import indices, nearest
from muimine.solver.odds import OddsCalculator
from muimine.solver.position import Position
from muimine.solver.proofs import prove_easiest

TOLERANCE = 0.01
"""A forced guess may be this much riskier than the guesser's own, and still count as the best."""
_CHORD_STEPS = 800_000
_NEARLY_CERTAIN = 1 - 1e-15


class Judgement(Enum):
    """What a guess was. The values are printed as JSON."""

    BEST = "best"
    """Forced, and no riskier than the guesser's choice."""
    RISKY = "risky"
    """Forced, but riskier than need be."""
    NEEDLESS = "needless"
    """Another cell was provably safe."""
    KNOWN_MINE = "known_mine"
    """It was provably fatal."""


class Guess(NamedTuple):
    """A click or a chord that was not provably safe, and the judgement on it."""

    place: int
    """How many of the record's moves came before it."""
    move: Move
    before: Game
    doubtful: tuple[Cell, ...]
    """The cells that it opened without proof: the one that was clicked, or some of a chord's."""
    judgement: Judgement
    risk: float
    least_risk: float
    """Of any covered cell. The guesser may prefer a riskier one, for what it would reveal."""
    better: Candidate | None
    """After a mistake: the safe cell that was easiest to prove, or else the guesser's choice."""
    provable: Cell | None
    """The cell whose proof shows the mistake: a wrong flag, the mine, or the safe cell."""
    fatal: bool
    exact: bool
    """If not, the risks are estimates, and a guess is only forced as far as we can tell."""

    @property
    def cell(self) -> Cell:
        return self.move.cell

    @property
    def is_chord(self) -> bool:
        return self.move.action is Action.CHORD

    @property
    def is_mistake(self) -> bool:
        return self.judgement is not Judgement.BEST

    @property
    def position(self) -> Position:
        """What the player saw."""
        return Position.from_game(self.before, self.before.field.size.mines)


def judge(before: Game, move: Move, place: int, doubtful: Mask, fatal: bool) -> Guess:
    """`doubtful` is what the move opened without proof. Being `fatal` plays no part."""
    analysis = analyse(Position.from_game(before, before.field.size.mines))
    risk = _joint_risk(analysis, doubtful)
    judgement, better = _compare(analysis, move.cell, doubtful, risk)
    return Guess(
        place,
        move,
        before,
        tuple(before.grid.cells(doubtful)),
        judgement,
        risk,
        _least_risk(analysis),
        better,
        _provable(analysis, move, doubtful, better),
        fatal,
        analysis.exact,
    )


def _compare(
    analysis: Analysis, near: Cell, cells: Mask, risk: float
) -> tuple[Judgement, Candidate | None]:
    """The judgement on opening some cells, and the better move if there was one."""
    if analysis.safe:
        if risk < 1 and _is_coin_toss(analysis, cells):
            return Judgement.BEST, None
        safe = Candidate(prove_easiest(analysis, analysis.safe, near).cell, 0.0, True)
        return Judgement.KNOWN_MINE if risk == 1 else Judgement.NEEDLESS, safe
    if risk == 1:
        return Judgement.KNOWN_MINE, best_move(analysis.position)
    # Estimates are too rough to blame anyone by.
    if analysis.exact and risk > _least_risk(analysis) + TOLERANCE:
        choice = best_move(analysis.position)
        if choice and risk > choice.risk + TOLERANCE:
            return Judgement.RISKY, choice
    return Judgement.BEST, None


def _provable(analysis: Analysis, move: Move, cells: Mask, better: Candidate | None) -> Cell | None:
    position, grid = analysis.position, analysis.position.grid
    trusted = (
        grid.grow(grid.bit(move.cell)) & position.flagged if move.action is Action.CHORD else 0
    )
    if culprits := trusted & analysis.safe or cells & analysis.mines:
        return nearest(grid, culprits, move.cell)
    return better.cell if better and not better.risk else None


def _least_risk(analysis: Analysis) -> float:
    odds = analysis.odds
    risks = [risk for _, risk in odds.boxes] + [odds.outside_risk] * bool(odds.outside)
    return 0.0 if analysis.safe else min(risks)


def _joint_risk(analysis: Analysis, cells: Mask) -> float:
    """The chance that at least one of some cells, none of them provably safe, is a mine."""
    if cells & analysis.mines:
        return 1.0
    places = frozenset(indices(cells))
    worst = max(map(analysis.risk, places))
    if len(places) > 1 and analysis.exact:
        # A chord's cells depend on each other, so the layouts that spare them all are counted.
        puzzle = analysis.puzzle
        spared = puzzle._replace(clues=[*puzzle.clues, Clue(-1, places, 0)])
        try:
            odds = OddsCalculator(Budget(_CHORD_STEPS)).odds(spared)
        except Contradiction:
            return 1.0
        except OverBudget:
            return worst
        risk = 1 - exp(odds.log_layouts - analysis.odds.log_layouts)
        return min(max(risk, worst), _NEARLY_CERTAIN)
    return worst


def _is_coin_toss(analysis: Analysis, cells: Mask) -> bool:
    """Whether they are one cell of a pair with one mine, which no number can ever tell apart.

    That guess must be made some time, so making it while other cells are safe costs nothing.
    """
    grid, opened = analysis.position.grid, analysis.position.opened
    if cells.bit_count() > 1:
        return False
    for number in indices(grid.grow(cells) & opened):
        pair = grid.grow(1 << number) & analysis.undecided
        beside_only_one = grid.grow(cells) ^ grid.grow(pair ^ cells)
        if pair.bit_count() == 2 and not beside_only_one & ~(pair | analysis.mines):
            return True
    return False
