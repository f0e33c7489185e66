"""Hints, the verdict on a loss, and the odds: asked of the solver, and kept while they hold."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from muimine.i18n import tr
from muimine.mines.game import Game
from muimine.mines.grid import Cell
from muimine.play.background import Background, Thinker

if TYPE_CHECKING:
    from muimine.solver import Analysis, Position


class Kind(Enum):
    SAFE = "safe"
    MINE = "mine"
    GUESS = "guess"


class Advice(NamedTuple):
    text: str
    target: Cell | None = None
    kind: Kind = Kind.GUESS
    """What the target is."""
    proof: tuple[Cell, ...] = ()
    """The numbers to highlight."""


class Adviser:
    def __init__(self, background: Background) -> None:
        self.showing_odds = False
        self.odds: Analysis | None = None
        self._counsel = Thinker(background)
        self._counter = Thinker(background)
        self._word: Callable[[], Advice] | None = None
        self._last_cell = Cell(0, 0)

    @property
    def advice(self) -> Advice | None:
        """Worded on each request, so that it follows a change of language."""
        return self._word() if self._word else None

    def follow(self, game: Game, before: Game | None = None, cell: Cell | None = None) -> None:
        """The position has changed, from `before` by a move at `cell` if this is the same game."""
        self._last_cell = cell or self._last_cell
        self._word = None
        self._counsel.drop()
        if game.lost and before:
            self._counsel.ask(partial(_judge, before, game), self._show)
        # Flags are no evidence, so the odds outlast them.
        if before is None or game.over or before.over or game.opened != before.opened:
            self._count(game)

    def hint(self, game: Game) -> None:
        if game.opened:
            self._counsel.ask(partial(_hint, game, self._last_cell), self._show)
        else:
            self._show(lambda: Advice(tr("Open any cell to begin.")))

    def show_odds(self, show: bool, game: Game) -> None:
        if show != self.showing_odds:
            self.showing_odds = show
            self._count(game)

    def _show(self, word: Callable[[], Advice] | None) -> None:
        self._word = word

    def _count(self, game: Game) -> None:
        self.odds = None
        self._counter.drop()
        if self.showing_odds and game.opened and not game.over:
            self._counter.ask(partial(_analyse, game), partial(setattr, self, "odds"))


def seen(game: Game) -> Position:
    """What the player can see of a game whose field has been laid."""
    from muimine.solver import Position

    return Position.from_game(game, game.field.size.mines)


def _analyse(game: Game) -> Analysis:
    from muimine.solver import analyse

    analysis = analyse(seen(game))
    # The first look-up builds the tables for the rest, which must not happen while drawing.
    analysis.probability(next(game.grid.cells(analysis.undecided or game.opened)))
    return analysis


def _hint(game: Game, near: Cell) -> Callable[[], Advice] | None:
    from muimine.play.reasons import word_hint
    from muimine.solver import hint

    position = seen(game)
    found = hint(position, near)
    return partial(word_hint, found, position) if found else None


def _judge(before: Game, lost: Game) -> Callable[[], Advice]:
    from muimine.play.reasons import word_verdict
    from muimine.solver import verdict

    assert lost.exploded
    # On a first click, `before` has the field already: it was laid ahead of the move.
    return partial(word_verdict, verdict(seen(before), lost.exploded), lost.exploded)
