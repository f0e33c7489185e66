"""A simulated player, who works the real game with the mouse on a screen with no display."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from muimine import solver
from muimine.apps.preview.session import PreviewSession, preview_session
from muimine.mines.game import Action, Game, play
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.mines.record import Aid
from muimine.mui.core.events import Motion, Mouse, Press, Release
from muimine.mui.geometry import Point
from muimine.play.request import Request

_BUTTONS = {Action.OPEN: Mouse.LEFT, Action.FLAG: Mouse.RIGHT, Action.CHORD: Mouse.MIDDLE}
_STEP_MS = 40
_STEP_PIXELS = 24


class Player:
    """Plays as the hints lead, and is lucky whenever it guesses."""

    def __init__(self, session: PreviewSession, seed: int) -> None:
        self.session = session
        self.wait: Callable[[int], None] = session.wait
        """How it lets time pass. A film puts its camera here."""
        self._random = Random(seed)
        self._pointer = Point(520, 300)
        self._last = Cell(0, 0)

    @property
    def game(self) -> Game:
        return self.session.table.match.game

    @property
    def position(self) -> solver.Position:
        return solver.Position.from_game(self.game, self.game.field.size.mines)

    def glide(self, to: Point) -> None:
        (x, y), self._pointer = self._pointer, to
        steps = math.ceil(math.dist((x, y), to) / _STEP_PIXELS)
        for step in range(1, steps + 1):
            at = Point(x + (to.x - x) * step // steps, y + (to.y - y) * step // steps)
            self.session.send(Motion(at))
            self.wait(_STEP_MS)

    def point_at(self, cell: Cell) -> None:
        self.glide(self.session.apps.mines.game.field.cell_rect(cell).centre)

    def act(self, action: Action, cell: Cell) -> None:
        self.point_at(cell)
        self.session.send(Press(self._pointer, _BUTTONS[action]))
        self.wait(240 if action is Action.CHORD else 80)
        self.session.send(Release(self._pointer, _BUTTONS[action]))
        self.wait(120)
        self._last = cell

    def begin(self) -> None:
        grid = self.game.grid
        self.act(Action.OPEN, Cell(grid.width // 2, grid.height // 2))

    def play_on(self, moves: int = 1000, thinking_ms: int = 0, rashness: float = 0) -> None:
        """`rashness` is the share of its moves that it makes without looking for a proof."""
        for _ in range(moves):
            if self.game.over:
                return
            if thinking_ms:
                self.wait(int(self._random.expovariate(1 / thinking_ms)))
            self.act(*(self._blind_move() if self._random.random() < rashness else self._move()))

    def play_to_a_pattern(self, pattern: str) -> None:
        """Until a hint would name it."""
        while not ((proof := self._hint().proof) and proof.pattern == pattern):
            self.play_on(1)

    def _hint(self) -> solver.Hint:
        hint = solver.hint(self.position, self._last)
        assert hint, "the game is over"
        return hint

    def _move(self) -> tuple[Action, Cell]:
        """A chord beside the last move, if that opens several cells; or else what a hint says."""
        game, grid = self.game, self.game.grid

        def gain(cell: Cell) -> int:
            return (play(game, Action.CHORD, cell).opened ^ game.opened).bit_count()

        chord = max(
            grid.cells(grid.grow(grid.bit(self._last)) & game.opened), key=gain, default=None
        )
        if chord and gain(chord) > 1:
            return Action.CHORD, chord
        hint = self._hint()
        if hint.kind is solver.HintKind.MINE:
            return Action.FLAG, hint.cell
        return (
            (Action.OPEN, hint.cell)
            if game.field.safe & grid.bit(hint.cell)
            else self._blind_move()
        )

    def _blind_move(self) -> tuple[Action, Cell]:
        game = self.game
        return Action.OPEN, solver.nearest(game.grid, game.field.safe & ~game.opened, self._last)


@contextmanager
def playing(size: Size, seed: int, **settings: object) -> Iterator[Player]:
    """A player in front of a new game, which counts as unaided although it has a seed."""
    with preview_session(None) as session:
        session.workbench.preferences.use(
            bubble_help=False, player="Ada", keep_name=True, **settings
        )
        session.table.dealer.deal(Request(size=size, seed=seed))
        session.table.match.record.aids = Aid.NONE
        session.wait(0)
        yield Player(session, seed)
