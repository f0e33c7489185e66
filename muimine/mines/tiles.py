"""What each cell looks like to the player."""

from enum import IntEnum

from muimine.mines.game import Game
from muimine.mines.grid import Mask


class Tile(IntEnum):
    """What a cell looks like. In the order of a skin's field strip. The number n is `OPEN + n`."""

    COVERED = 0
    PRESSED = 1
    QUERY = 2
    FLAG = 3
    WRONG_FLAG = 4
    MINE = 5
    EXPLODED = 6
    OPEN = 7


DIMMED = 0xE0
"""Added to the tile of a number that needs nothing more, where such numbers are dimmed."""

# All that is known of a cell fits one byte, with its number in the low four bits.
_NUMBER, _MINE, _OPENED, _FLAGGED, _QUERIED = 0x0F, 0x10, 0x20, 0x40, 0x80


def _tile(facts: int, lost: bool) -> int:
    if facts & _OPENED:
        return Tile.OPEN + (facts & _NUMBER)
    if facts & _FLAGGED:
        return Tile.WRONG_FLAG if lost and not facts & _MINE else Tile.FLAG
    if lost and facts & _MINE:
        return Tile.MINE
    return Tile.QUERY if facts & _QUERIED else Tile.COVERED


_TILES = {lost: bytes(_tile(facts, lost) for facts in range(256)) for lost in (False, True)}


def tile_rows(game: Game, rows: range | None = None, dimming: bool = False) -> list[bytearray]:
    """The tiles of some rows, by default all. The cost follows the rows asked for."""
    grid = game.grid
    if rows is None:
        rows = range(grid.height)
    numbers = game.field.numbers[rows.start * grid.stride : rows.stop * grid.stride]
    layers = {
        _MINE: game.field.mines,
        _OPENED: game.opened,
        _FLAGGED: game.flagged,
        _QUERIED: game.queried,
    }
    facts = int.from_bytes(numbers, "little")
    for fact, mask in layers.items():
        facts |= fact * int.from_bytes(grid.unpack(mask, rows), "little")
    tiles = bytearray(facts.to_bytes(len(numbers), "little").translate(_TILES[game.lost]))
    if dimming and not game.over:
        dimmed = DIMMED * int.from_bytes(grid.unpack(_finished_numbers(game), rows), "little")
        tiles[:] = (int.from_bytes(tiles, "little") + dimmed).to_bytes(len(tiles), "little")
    if game.exploded and game.exploded.y in rows:
        tiles[grid.index(game.exploded) - rows.start * grid.stride] = Tile.EXPLODED
    return [tiles[at : at + grid.width] for at in range(0, len(tiles), grid.stride)]


def _finished_numbers(game: Game) -> Mask:
    """Those with as many flags around them as they say, and no other covered cell.

    That is to have no covered neighbour but flagged mines, so the mines give nothing away here.
    """
    undone = game.grid.all ^ (game.opened | game.flagged & game.field.mines)
    return game.opened & ~(game.grid.grow(undone) | game.field.blanks)


def strip_for(x: int, y: int, count: int, scattered: bool) -> int:
    """Which of a skin's `count` field strips draws the cell in column `x` and row `y`.

    It is told nothing of the game, so the pattern cannot betray a mine.
    """
    if not scattered:
        return (x + y) % count
    # Multiplying carries bits upwards and shifting brings them down, until no stripe is left.
    mixed = x << 16 | y
    for _ in range(3):
        mixed = (mixed ^ mixed >> 15) * 0x9E3779B1 & 0xFFFFFFFF
    return mixed * count >> 32
