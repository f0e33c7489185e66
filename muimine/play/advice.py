"""What the solver has to say about a position, in the form that a view shows."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from muimine.mines.grid import Cell

GROUP_LETTERS = "ABCDEGHJKLPRSTUVXYZ"
"""Those that are clear at three pixels wide, and cannot be taken for a flag or a digit."""


class TargetKind(Enum):
    """What a piece of advice says that its cell is."""

    SAFE = "safe"
    MINE = "mine"
    GUESS = "guess"


class ShadeKind(Enum):
    """The part that a cell plays in a step."""

    NUMBER = auto()
    GROUP = auto()
    """One of the covered cells whose mines are counted together, under a number's letter."""
    SPARE = auto()
    """One of a number's other cells, which the text calls dotted."""
    MINE = auto()
    SAFE = auto()


_SIGNS = {ShadeKind.SPARE: ":", ShadeKind.MINE: "*", ShadeKind.SAFE: "o"}


class Shade(NamedTuple):
    """What is drawn over one cell in a step."""

    kind: ShadeKind
    letter: str = ""
    """Of a number or a group."""
    supposed: bool = False
    """Whether a mine or a safe cell is only so in the case that is being tried."""
    earlier: bool = False
    """Whether a mine or a safe cell was settled before this step."""

    def characters(self, digit: str) -> str:
        """Two for a text view: `A2` is a number, `A` its group, and `?*` a supposed mine."""
        if self.kind is ShadeKind.NUMBER:
            return self.letter + digit
        return ("?" if self.supposed else " ") + (self.letter or _SIGNS[self.kind])


class Advice(NamedTuple):
    """A translated text and the cells that it is about, with the steps that explain it, if any."""

    text: str
    target: Cell | None = None
    kind: TargetKind = TargetKind.GUESS
    proof: tuple[Cell, ...] = ()
    """The numbers to ring."""
    shading: Mapping[Cell, Shade] = MappingProxyType({})
    steps: Sequence[Advice] = ()

    @property
    def focus(self) -> Cell | None:
        """The cell that must be in view for a step to be followed."""
        return self.proof[0] if self.shading and self.proof else self.target

    def at_step(self, step: int) -> Advice:
        """Steps count from 1, and 0 is the advice itself."""
        return self.steps[step - 1] if step else self


Wording: TypeAlias = Callable[[], Advice]
"""An answer whose slow work is done. A call words it, in whatever language is then in use."""
