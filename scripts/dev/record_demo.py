"""Plays the real program under Xvfb to make the README's screenshot and its animated GIF."""

from __future__ import annotations

import math
import sys
import time
from pathlib import Path
from random import Random

from PIL import Image
from xserver import HEIGHT, WIDTH, XServer, private_server, wait_for

from muimine import solver
from muimine.formats.boards.board import write_board
from muimine.mines.game import Action, Game, play
from muimine.mines.grid import Cell
from muimine.mines.level import INTERMEDIATE

_IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
_SCREEN = (640, 400)
_FIELD = (192, 83)  # Where an Intermediate field begins, in the default skin.
_CORNER = (WIDTH - _SCREEN[0]) // 2, (HEIGHT - _SCREEN[1]) // 2  # Of the window, on the monitor.
_CELL = 16
_START = Cell(7, 8)
_SEED = 11
_LEFT, _MIDDLE, _RIGHT = 1, 2, 3
_FRAME_MS = 40


class Film:
    def __init__(self, server: XServer, game: Game) -> None:
        self.server, self.game = server, game
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []
        self._at = (520, 300)

    def shoot(self, ms: int = _FRAME_MS) -> None:
        time.sleep(max(ms, 60) / 1000)
        self.frames.append(self.server.picture(*_SCREEN))
        self.durations.append(ms)

    def point(self, x: int, y: int) -> None:
        self.server.move(_CORNER[0] + x, _CORNER[1] + y)

    def glide(self, x: int, y: int, speed: int = 30) -> None:
        (from_x, from_y), self._at = self._at, (x, y)
        steps = math.ceil(math.dist((from_x, from_y), (x, y)) / speed)
        for step in range(1, steps + 1):
            self.point(from_x + (x - from_x) * step // steps, from_y + (y - from_y) * step // steps)
            self.shoot()

    def act(self, action: Action, cell: Cell, hurry: bool = False) -> None:
        button = {Action.OPEN: _LEFT, Action.FLAG: _RIGHT, Action.CHORD: _MIDDLE}[action]
        x, y = (origin + at * _CELL + _CELL // 2 for origin, at in zip(_FIELD, cell, strict=True))
        self.glide(x, y, speed=999 if hurry else 30)
        self.server.button(True, button)
        if not hurry:
            self.shoot(400 if action is Action.CHORD else 80)
        self.server.button(False, button)
        self.game = play(self.game, action, cell)
        if not hurry:
            self.shoot(160)

    def play_on(self, moves: int, hurry: bool = False) -> None:
        """As the hints lead, chording wherever that opens more than one cell."""
        cell = _START
        for _ in range(moves):
            if self.game.over:
                return
            if chord := self._best_chord():
                action, cell = Action.CHORD, chord
            else:
                hint = solver.hint(solver.Position.from_game(self.game, INTERMEDIATE.mines), cell)
                assert hint
                cell = hint.cell
                action = (
                    Action.FLAG if self.game.field.mines & self.game.grid.bit(cell) else Action.OPEN
                )
            self.act(action, cell, hurry)

    def _best_chord(self) -> Cell | None:
        def gain(cell: Cell) -> int:
            return (play(self.game, Action.CHORD, cell).opened ^ self.game.opened).bit_count()

        best = max(self.game.grid.cells(self.game.opened), key=gain)
        return best if gain(best) > 1 else None


def perform(film: Film) -> Image.Image:
    """Returns the moment that serves as the screenshot."""
    server = film.server
    server.button(True, _RIGHT)
    for point in (24, 8), (70, 106), (260, 106):
        film.glide(*point)
        film.shoot(600)
    film.glide(420, 260)
    server.button(False, _RIGHT)
    film.act(Action.OPEN, _START)
    film.play_on(16)
    film.glide(478, 250)
    server.key("h")
    film.shoot(2800)
    screenshot = film.frames[-1]
    server.key("o")
    film.shoot(2200)
    server.key("o")
    film.play_on(INTERMEDIATE.cells, hurry=True)
    film.glide(520, 300)
    film.shoot(3500)
    return screenshot


def main() -> None:
    field, _ = solver.lay_no_guess(INTERMEDIATE, _START, Random(_SEED).random)
    with private_server() as server:
        (board := server.folder / "board.txt").write_text(write_board(field))
        with server.running(
            [sys.executable, "-m", "muimine", "--board", str(board), "--scale", "1"]
        ):
            wait_for(lambda: server.colours(WIDTH // 2, HEIGHT // 2) > 2, poll=0.05)
            film = Film(server, Game(field))
            film.point(520, 300)
            screenshot = perform(film)
    screenshot.resize((1280, 800), Image.Resampling.NEAREST).save(
        _IMAGES / "screenshot.png", optimize=True
    )
    first, *rest = film.frames
    first.save(
        _IMAGES / "demo.gif", save_all=True, append_images=rest, duration=film.durations, loop=0
    )


if __name__ == "__main__":
    main()
