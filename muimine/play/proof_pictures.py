"""What the field shows at each step of a proof: letters, dots, and the cells settled so far."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, overload

from muimine.mines.grid import Cell
from muimine.play.advice import GROUP_LETTERS, Advice, Shade, ShadeKind, TargetKind
from muimine.play.proof_words import dotted_cells, is_group, word_step
from muimine.solver import CellGroup, Position, Proof, ProofStep, StepKind


class UnwordedStep(NamedTuple):
    """A step that lacks only its text, and the function that gives it."""

    picture: Advice
    words: Callable[[], str]


class WordedSteps(Sequence[Advice]):
    """Steps that are worded as they are read, in whatever language is then in use."""

    def __init__(self, steps: Sequence[UnwordedStep]) -> None:
        self._steps = steps

    def __len__(self) -> int:
        return len(self._steps)

    @overload
    def __getitem__(self, index: int) -> Advice: ...
    @overload
    def __getitem__(self, index: slice) -> WordedSteps: ...
    def __getitem__(self, index: int | slice) -> Advice | WordedSteps:
        if isinstance(index, slice):
            return WordedSteps(self._steps[index])
        picture, words = self._steps[index]
        return picture._replace(text=words())


def settled_shade(mine: bool, supposed: bool = False, earlier: bool = False) -> Shade:
    return Shade(ShadeKind.MINE if mine else ShadeKind.SAFE, "", supposed, earlier)


def target_kind(proof: Proof) -> TargetKind:
    return TargetKind.MINE if proof.mine else TargetKind.SAFE


def proof_steps(proof: Proof, position: Position) -> WordedSteps:
    return WordedSteps(list(_Illustrator(proof, position).steps()))


class _Illustrator:
    def __init__(self, proof: Proof, position: Position) -> None:
        self._proof, self._position = proof, position
        self._settled: list[dict[Cell, Shade]] = [{}]
        """What is certain, and then what holds within each supposition that is open."""
        self._supposed: list[Cell] = []
        self._groups: list[tuple[CellGroup, str]] = []
        """Those that have been counted and not yet used, with their letters."""
        self._letters: dict[Cell, str] = {}
        self._letters_given = 0

    def steps(self) -> Iterator[UnwordedStep]:
        for step in self._proof.steps:
            if step.kind is StepKind.SUPPOSE:
                self._settled.append({})
                self._supposed += step.cells
            elif step.kind is StepKind.REFUTED:
                self._settled.pop()
                self._supposed.pop()
            letter = self._letter(step.claim.number) if step.claim.number else ""
            if is_group(step.claim):
                self._groups.append((step.claim, letter))
            used = [each for each in self._groups if any(each[0] is one for one in step.groups)]
            others = [letter for _, letter in used]
            picture = self._picture(step, self._shading(step, letter))
            yield UnwordedStep(picture, partial(word_step, step, self._position, letter, others))
            self._groups = [each for each in self._groups if each not in used]

    def _letter(self, number: Cell) -> str:
        """A number keeps its letter, unless one of its groups is still using it."""
        taken = {letter for _, letter in self._groups}
        if number not in self._letters or self._letters[number] in taken:
            self._letters[number] = GROUP_LETTERS[self._letters_given % len(GROUP_LETTERS)]
            self._letters_given += 1
        return self._letters[number]

    def _shading(self, step: ProofStep, letter: str) -> dict[Cell, Shade]:
        shading = {cell: shade for scope in self._settled for cell, shade in scope.items()}
        dotted = dict.fromkeys(dotted_cells(step), Shade(ShadeKind.SPARE))
        # A group that waits for a later step is left out where it would hide part of this one.
        claimed = set(dotted).union(() if is_group(step.claim) else step.cells)
        for group, its_letter in reversed(self._groups):
            if claimed.isdisjoint(group.cells):
                claimed.update(group.cells)
                shading |= dict.fromkeys(group.cells, Shade(ShadeKind.GROUP, its_letter))
                if group.number:
                    shading[group.number] = Shade(ShadeKind.NUMBER, its_letter)
        if step.claim.number:
            shading[step.claim.number] = Shade(ShadeKind.NUMBER, letter)
        if (mine := step.claim.mine) is not None:
            shade = settled_shade(mine, supposed=len(self._settled) > 1)
            shading |= dict.fromkeys(step.cells, shade)
            faded = dict.fromkeys(step.cells, shade._replace(earlier=True))
            self._settled[-1] = faded | self._settled[-1]
        return shading | dotted

    def _picture(self, step: ProofStep, shading: dict[Cell, Shade]) -> Advice:
        """The text's "this" is the ringed cell, so a supposition takes the ring."""
        target, kind = self._proof.cell, target_kind(self._proof)
        if step.kind is StepKind.REFUTED:
            target, kind = step.cells[0], TargetKind.MINE if step.claim.mine else TargetKind.SAFE
        elif self._supposed:
            target, kind = self._supposed[-1], TargetKind.GUESS
        rings = step.numbers if step.kind is StepKind.EVIDENT else step.numbers[:1]
        return Advice("", target, kind, rings, shading)
