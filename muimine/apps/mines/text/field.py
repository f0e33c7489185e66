"""The part of a minefield that is on the screen, and drawing it.

A cell is two columns: a gap, which the cursor's bracket may use, and then its glyph.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import groupby, product
from typing import TYPE_CHECKING, NamedTuple

from muimine.mines.game import Game
from muimine.mines.grid import Cell
from muimine.mines.tiles import DIMMED, Tile, tile_rows
from muimine.play.advice import GROUP_LETTERS, Advice, Shade, ShadeKind, TargetKind
from muimine.play.ghost import GhostPlace, Pose
from muimine.textui.page import BOLD, FAINT, SELECTED, Colour, Line, Page, Phrase, Style

if TYPE_CHECKING:
    from muimine.solver import Analysis

_NUMBER_INKS = (
    Colour.BLUE, Colour.GREEN, Colour.MAGENTA, Colour.CYAN, Colour.RED, Colour.YELLOW,
    Colour.DEFAULT, Colour.DEFAULT,
)  # fmt: skip
_LOOKS: dict[int, Phrase] = {
    Tile.COVERED: Phrase(" #"),
    Tile.QUERY: Phrase(" ?", Style(Colour.YELLOW)),
    Tile.FLAG: Phrase(" F", Style(Colour.RED)),
    Tile.WRONG_FLAG: Phrase(" x", Style(Colour.RED)),
    Tile.MINE: Phrase(" *", Style(Colour.RED, bold=True)),
    Tile.EXPLODED: Phrase(" *", Style(Colour.WHITE, Colour.RED, bold=True)),
    Tile.OPEN: Phrase(" .", FAINT),
    **{
        Tile.OPEN + number: Phrase(f" {number}", Style(ink, bold=number < 8))
        for number, ink in enumerate(_NUMBER_INKS, 1)
    },
    **{DIMMED + Tile.OPEN + number: Phrase(f" {number}", FAINT) for number in range(1, 9)},
}
_RISK_COLOURS = ((0, Colour.GREEN), (20, Colour.WHITE), (50, Colour.YELLOW), (100, Colour.RED))
_TARGET_PAPERS = {
    TargetKind.SAFE: Colour.GREEN,
    TargetKind.MINE: Colour.RED,
    TargetKind.GUESS: Colour.YELLOW,
}
_GROUP_PAPERS = Colour.CYAN, Colour.YELLOW, Colour.WHITE
_GHOST = Style(Colour.WHITE, Colour.MAGENTA, bold=True)
_GHOST_EYES = {Pose.PRESSING: "--", Pose.SHAKING: "xx"}


class Stretch(NamedTuple):
    """Along one axis: which cells of the `total` are shown."""

    total: int
    shown: range = range(0)

    @property
    def scrolls(self) -> bool:
        return len(self.shown) < self.total

    def showing(self, focus: int, room: int, margin: int) -> Stretch:
        """Scrolled as little as will show `focus` and `margin` cells on each side of it."""
        length = max(1, min(room, self.total))
        margin = min(margin, (length - 1) // 2)
        first = min(max(self.shown.start, focus + margin + 1 - length), focus - margin)
        first = max(0, min(first, self.total - length))
        return Stretch(self.total, range(first, first + length))

    def scroll_bar(self, length: int, track: str) -> list[Phrase]:
        thumb = max(1, length * len(self.shown) // self.total)
        start = round((length - thumb) * self.shown.start / (self.total - len(self.shown)))
        return [
            Phrase(track, SELECTED if 0 <= at - start < thumb else FAINT) for at in range(length)
        ]


class Viewport(NamedTuple):
    """Which cells of a field are on a page, and where."""

    top: int
    across: Stretch
    down: Stretch

    @property
    def bottom(self) -> int:
        """The first row below it and its scroll bar."""
        return self.top + len(self.down.shown) + self.across.scrolls

    def place(self, cell: Cell) -> tuple[int, int] | None:
        """Where a cell's glyph is, if it is shown."""
        if cell.x not in self.across.shown or cell.y not in self.down.shown:
            return None
        return (cell.x - self.across.shown.start) * 2 + 1, cell.y - self.down.shown.start + self.top

    def cell_at(self, x: int, y: int) -> Cell | None:
        cell = Cell(self.across.shown.start + x // 2, self.down.shown.start + y - self.top)
        return cell if self.place(cell) else None


def cells_across(columns: int) -> int:
    """How many cells fit, with a column each for the last bracket and a scroll bar."""
    return (columns - 2) // 2


def draw_field(
    page: Page,
    view: Viewport,
    game: Game,
    odds: Analysis | None,
    advice: Advice | None,
    dimming: bool,
) -> None:
    rows, across = view.down.shown, view.across.shown
    looks = {
        y: [_LOOKS[tile] for tile in tiles[across.start : across.stop]]
        for y, tiles in zip(rows, tile_rows(game, rows, dimming), strict=True)
    }
    for (x, y), risk in _risks(view, game, odds) if odds else ():
        looks[y][x - across.start] = _odds_look(risk, underline=x % 2 == 1)
    for (x, y), paper in _highlights(game, advice).items() if advice else ():
        if x in across and y in rows:
            text = looks[y][x - across.start].text
            looks[y][x - across.start] = Phrase(text, Style(Colour.BLACK, paper))
    for y, x in product(rows, across) if advice and advice.shading else ():
        if advice and (shade := advice.shading.get(Cell(x, y))):
            text = shade.characters(looks[y][x - across.start].text[1])
            looks[y][x - across.start] = Phrase(text, _shade_style(shade))
    page.put_lines(0, view.top, map(_in_runs, looks.values()))
    _draw_scroll_bars(page, view)


def draw_hidden_field(page: Page, view: Viewport) -> None:
    row = [Phrase(" -" * len(view.across.shown), FAINT)]
    page.put_lines(0, view.top, [row] * len(view.down.shown))
    _draw_scroll_bars(page, view)


def draw_cursor(page: Page, view: Viewport, cell: Cell) -> None:
    if place := view.place(cell):
        x, y = place
        page.put(x - 1, y, [Phrase("[", BOLD)])
        page.put(x + 1, y, [Phrase("]", BOLD)])


def draw_ghost(page: Page, view: Viewport, ghost: GhostPlace) -> None:
    """A pair of eyes, which moves by half cells."""
    x = max(0, round((ghost.x - view.across.shown.start) * 2) - 1)
    y = view.top + math.floor(ghost.y) - view.down.shown.start
    page.put(x, y, [Phrase(_GHOST_EYES.get(ghost.pose, "oo"), _GHOST)])


def distant_percent(game: Game, odds: Analysis) -> int | None:
    """The chance of a mine in any cell that touches no number, if there is such a cell."""
    distant = game.grid.all ^ game.grid.grow(game.opened)
    if not distant:
        return None
    return _percent(odds.probability(game.grid.cell(distant.bit_length() - 1)) or 0)


def _risks(view: Viewport, game: Game, odds: Analysis) -> Iterator[tuple[Cell, float]]:
    """Only for cells beside a number. The rest all have the same, and would be a blur."""
    grid, rows = game.grid, view.down.shown
    frontier = grid.unpack(grid.grow(game.opened) & ~(game.opened | game.flagged), rows)
    for y, x in product(rows, view.across.shown):
        if frontier[(y - rows.start) * grid.stride + x]:
            yield Cell(x, y), odds.probability(Cell(x, y)) or 0


def _highlights(game: Game, advice: Advice) -> dict[Cell, Colour]:
    papers = dict.fromkeys(advice.proof, Colour.CYAN)
    if advice.target and advice.target != game.exploded:
        papers[advice.target] = _TARGET_PAPERS[advice.kind]
    return papers


def _shade_style(shade: Shade) -> Style:
    if shade.letter:
        return Style(
            Colour.BLACK, _GROUP_PAPERS[GROUP_LETTERS.index(shade.letter) % len(_GROUP_PAPERS)]
        )
    if shade.kind is ShadeKind.SPARE:
        return SELECTED
    colour = Colour.RED if shade.kind is ShadeKind.MINE else Colour.GREEN
    colour = Colour.MAGENTA if shade.supposed else colour
    return Style(colour, bold=True) if shade.earlier else Style(Colour.BLACK, colour)


def _in_runs(looks: list[Phrase]) -> Line:
    """Painting costs by the span, and most cells look like the one before."""
    return [Phrase(look.text * len(list(run)), look.style) for look, run in groupby(looks)]


def _percent(risk: float) -> int:
    """0 and 100 are kept for certainty."""
    return round(risk * 100) if risk in (0, 1) else max(1, min(round(risk * 100), 99))


def _odds_look(risk: float, underline: bool) -> Phrase:
    """Two digits fill a cell, so every other one is underlined to part it from its neighbours."""
    percent = _percent(risk)
    paper = next(colour for most, colour in _RISK_COLOURS if percent <= most)
    text = " *" if percent == 100 else f"{percent:2}"
    return Phrase(text, Style(Colour.BLACK, paper, underline=underline and " " not in text))


def _draw_scroll_bars(page: Page, view: Viewport) -> None:
    width, height = len(view.across.shown) * 2 + 1, len(view.down.shown)
    if view.down.scrolls:
        page.put_lines(width, view.top, ([span] for span in view.down.scroll_bar(height, "|")))
    if view.across.scrolls:
        page.put(0, view.top + height, view.across.scroll_bar(width, "-"))
