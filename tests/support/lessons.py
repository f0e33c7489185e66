"""Playing lessons as a user would, and judging their positions by brute force."""

from functools import cache, reduce
from operator import and_, or_
from random import Random

from muimine.apps.mines.coach.exercise import Goal, seen
from muimine.mines.grid import Cell
from muimine.mui.core.events import Mouse
from support.desk import Desk, Pixel


@cache
def layouts(position):
    """Every mask of mines that fits the numbers and the total, found with no help of the solver."""
    grid, covered = position.grid, position.covered
    rules = [
        (around, position.number(cell))
        for cell in grid.cells(position.opened)
        if (around := grid.grow(grid.bit(cell)) & covered)
    ]
    rules.append((covered, position.mines))

    def extend(mines, untried):
        for around, number in rules:
            if (
                not (mines & around).bit_count()
                <= number
                <= ((mines | untried) & around).bit_count()
            ):
                return []
        if not untried:
            return [mines]
        bit = untried & -untried
        return extend(mines, untried ^ bit) + extend(mines | bit, untried ^ bit)

    return extend(0, covered)


def certain(game):
    """The masks of the covered cells that are safe, and that are mines, in every layout."""
    position = seen(game._replace(flagged=0))
    return position.covered & ~reduce(or_, layouts(position)), reduce(and_, layouts(position))


def safest(game):
    grid, position = game.grid, seen(game._replace(flagged=0))
    counts = {
        cell: sum(bool(mines & grid.bit(cell)) for mines in layouts(position))
        for cell in grid.cells(position.covered)
    }
    return [cell for cell, count in counts.items() if count == min(counts.values())]


class Pupil(Desk):
    """A desk with the Lessons window open. A Cell is a place on the field of that window."""

    def __init__(self, **settings):
        super().__init__(**settings)
        self.apps.lessons.random = Random(1)
        self.menu("Workbench", "Lessons")

    @property
    def lessons(self):
        return self.apps.lessons.window

    @property
    def run(self):
        return self.lessons.coach.run

    @property
    def answer(self):
        return self.lessons.answer.text

    def at(self, place):
        if isinstance(place, Cell) and self.window is self.lessons:
            place = Pixel(*self.lessons.field.cell_rect(place).centre)
        return super().at(place)

    def choose(self, name):
        """Click a lesson or a drill, on whichever page it is."""
        for page in range(2):
            if name in (names := [row[0] for row in self._list(page).rows]):
                if self.lessons.contents.tabs.chosen != page:
                    self.click(self.lessons.contents.tabs.tab_rect(page))
                return self.click(self._list(page).row_rect(names.index(name)))
        raise AssertionError(f"{name} is in neither list")

    def score(self, name):
        return {**dict(self._list(0).rows), **dict(self._list(1).rows)}[name]

    def solve(self):
        """Finish the exercise by moves that brute force has proved. None may be taken back."""
        run, goal = self.run, self.run.exercise.goal
        if run.exercise.menus:
            self.click(next(run.game.grid.cells(certain(run.game)[0])))
        while not run.done:
            game, grid = run.game, run.game.grid
            safe, mines = certain(game)
            if goal is Goal.SAFEST:
                self.click(safest(game)[0])
            elif goal is not Goal.CLEAR and mines & ~game.flagged:
                self.click(next(grid.cells(mines & ~game.flagged)), Mouse.RIGHT)
            elif goal is Goal.CHORD:
                self.click(next(_chords(game, safe)), Mouse.RIGHT)
            else:
                self.click(next(grid.cells(safe)))
            assert run.game != game, self.answer

    def _list(self, page):
        return (self.lessons.contents.lessons, self.lessons.contents.drills)[page]


def _chords(game, safe):
    grid = game.grid
    for cell in grid.cells(game.opened & grid.grow(safe)):
        if (grid.grow(grid.bit(cell)) & game.flagged).bit_count() == game.field.number(cell):
            yield cell
