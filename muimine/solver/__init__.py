"""Reasoning about what the player can see, and dealing boards that need no guess.

    position = Position.from_game(game, mines)
    analyse(position)        # what is certain, and the risk of every covered cell
    hint(position)           # the easiest next step, and why
    prove(position, cell)    # why a cell is certain, in short steps
    best_move(position)      # a safe cell, or else the best guess
    verdict(position, cell)  # whether stepping on that mine could have been avoided

Answers are values, for others to put into words. Budgets count work rather than time, so the same
question gets the same answer on any machine.
"""

from muimine.solver.analysis import Analysis, analyse
from muimine.solver.guessing import Candidate, best_move, first_move
from muimine.solver.hints import Hint, HintKind, hint
from muimine.solver.layouts import two_layouts
from muimine.solver.masks import nearest
from muimine.solver.no_guess import deal, lay_no_guess
from muimine.solver.patterns import PATTERNS
from muimine.solver.position import ImpossiblePosition, Position, PositionFault
from muimine.solver.proofs import prove
from muimine.solver.steps import CellGroup, Proof, ProofStep, StepKind
from muimine.solver.verdicts import Blame, Verdict, verdict

__all__ = [
    "PATTERNS",
    "Analysis",
    "Blame",
    "Candidate",
    "CellGroup",
    "Hint",
    "HintKind",
    "ImpossiblePosition",
    "Position",
    "PositionFault",
    "Proof",
    "ProofStep",
    "StepKind",
    "Verdict",
    "analyse",
    "best_move",
    "deal",
    "first_move",
    "hint",
    "lay_no_guess",
    "nearest",
    "prove",
    "two_layouts",
    "verdict",
]
