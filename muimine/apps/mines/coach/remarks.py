"""What is said during an exercise. Those that return a `Wording` are not for the main thread."""

from __future__ import annotations

from muimine.apps.mines.coach.exercise import Exercise, Goal, Slip, safest_cells, seen
from muimine.i18n import tr, tr_name
from muimine.mines.game import Game
from muimine.mines.grid import Cell, Mask
from muimine.play.advice import Advice, TargetKind, Wording
from muimine.play.reasons import pattern_name, word_cell, word_hint, word_proof
from muimine.solver import PATTERNS, Analysis, Hint, HintKind, Position, Proof, nearest, prove
from muimine.solver.proofs import prove_easiest
from muimine.solver.sweep import sweep
from muimine.text import sentences


def instruction(exercise: Exercise) -> str:
    if exercise.text:
        return tr_name(exercise.text)
    if exercise.goal is Goal.FLAG:
        return tr("Flag every mine.")
    if exercise.goal is Goal.CHORD:
        return tr("Clear the field with chords.")
    if exercise.goal is Goal.SAFEST:
        return tr("Open the safest cell.")
    return tr("Clear the field without a guess.")


def answer(advice: Advice, step: int) -> str:
    if step or not advice.steps:
        return advice.at_step(step).text
    # i18n: Follows a hint. Keep the >, which is a key and a button.
    return sentences(advice.text, tr("Press > to see why."))


def unmet_chord() -> Advice:
    return Advice(tr("A chord needs as many flags around the number as it shows."))


def on_slip(slip: Slip, position: Position, cell: Cell) -> Wording:
    if slip is Slip.NO_CHORD:
        return lambda: Advice(
            tr("That cell is safe, but open it with a chord."), cell, TargetKind.SAFE
        )
    reason = word_cell(position, cell)
    return lambda: (advice := reason())._replace(text=sentences(_taken_back(slip), advice.text))


def on_finish(goal: Goal, before: Game, after: Game, cell: Cell) -> Wording:
    """Where one cell was to be found, the pattern that proved it is named."""
    if after.lost:
        return lambda: Advice(tr("Bad luck, but that was the right guess."))
    proof = prove(seen(before), cell, brief=True) if goal is Goal.SAFEST else None

    def words() -> Advice:
        if not (proof and proof.pattern):
            return Advice(tr("Well done!"))
        # i18n: Follows a hint. {name} is the name of a pattern of numbers, such as 1-2-1.
        pattern = tr("Pattern: {name}.", name=pattern_name(proof.pattern))
        return Advice(sentences(tr("Well done!"), pattern))

    return words


def next_move(goal: Goal, analysis: Analysis, rings: tuple[Cell, ...], near: Cell) -> Wording:
    """What the ringed numbers prove, or else the easiest move towards the goal."""
    position, grid = analysis.position, analysis.position.grid
    # Someone who sets no flags must not be shown the same plain mine for ever.
    needs_no_flag = goal is Goal.SAFEST or (goal is Goal.CLEAR and sweep(position).safe)
    wanted = analysis.safe | (0 if needs_no_flag else analysis.mines & ~position.flagged)
    if not wanted:
        cell = nearest(grid, grid.mask(safest_cells(analysis)), near)
        risk = analysis.probability(cell) or 0
        return word_hint(Hint(HintKind.GUESS, cell, None, risk, analysis.exact), position)
    proof = _by_rings(position, wanted, rings) or prove_easiest(analysis, wanted, near)
    return word_proof(proof, position)


def _by_rings(position: Position, wanted: Mask, rings: tuple[Cell, ...]) -> Proof | None:
    """The hardest proof that needs no other numbers, since that is what the text teaches."""
    grid = position.grid
    beside = grid.cells(wanted & grid.grow(grid.mask(rings) & position.opened))
    proofs = (prove(position, cell, brief=True) for cell in beside)
    return max(
        (proof for proof in proofs if proof and set(proof.numbers) <= set(rings)),
        key=lambda proof: (None, *PATTERNS).index(proof.pattern),
        default=None,
    )


def _taken_back(slip: Slip) -> str:
    if slip is Slip.UNPROVED:
        return tr("That was a guess, so it is taken back.")
    if slip is Slip.RISKIER:
        return tr("Another cell is safer, so that is taken back.")
    return tr("That move is taken back.")
