from random import Random

import pytest

from muimine.mines import bands
from muimine.mines.bands import BandedGame
from muimine.mines.classic_buttons import ClickSettings, act_out, follow
from muimine.mines.field import FirstClick, lay_mines
from muimine.mines.game import Action, Game, Move, play
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.mines.record import play_all


@pytest.fixture(autouse=True)
def narrow_bands(monkeypatch):
    """So that small fields are cut too."""
    monkeypatch.setattr(bands, "_BAND_CELLS", 0)


def wandering_moves(field, random, blunders):
    """Every cell twice over, in a random order, and two that are off the field."""
    cells = [*field.grid.cells(field.grid.all), Cell(0, -1), Cell(0, field.grid.height)] * 2
    for cell in random.sample(cells, len(cells)):
        mined = cell in field.grid and field.mines & field.grid.bit(cell)
        sound = [Action.FLAG] if mined else [Action.OPEN] * 9 + [Action.CHORD]
        yield random.choice(list(Action) if random.random() < blunders else sound), cell
    for cell in field.grid.cells(field.safe):
        yield from ((action, cell) for action in (Action.UNMARK, Action.OPEN))


@pytest.mark.parametrize("blunders", [0, 0.2])
@pytest.mark.parametrize("size", [Size(1, 40, 6), Size(8, 33, 20), Size(7, 50, 80), Size(9, 3, 4)])
def test_bands_give_what_the_whole_field_gives_after_every_move(size, blunders):
    for seed in range(5):
        random = Random(seed)
        game = Game(lay_mines(size, Cell(0, 0), FirstClick.ANY, random.random))
        banded = BandedGame(game)
        for action, cell in wandering_moves(game.field, random, blunders):
            before, game = game, play(game, action, cell)
            assert banded.play(action, cell) == (game is not before)
            assert banded.game == game
        assert game.won or (blunders and game.lost)


def test_a_long_game_on_a_huge_field_ends_the_same_either_way():
    random = Random(1)
    field = lay_mines(Size(300, 300, 12_000), Cell(0, 0), FirstClick.ANY, random.random)
    cells = random.sample(list(field.grid.cells(field.safe)), 300)
    moves = [Move(0, Action.OPEN, cell) for cell in (*cells, next(field.grid.cells(field.mines)))]
    game = Game(field)
    for move in moves:
        game = play(game, move.action, move.cell)
    assert game.lost
    assert play_all(Game(field), moves) == game


@pytest.mark.parametrize("seed", range(5))
def test_a_replay_is_written_and_read_alike_however_the_field_is_cut(seed, monkeypatch):
    random = Random(seed)
    field = lay_mines(Size(8, 33, 20), Cell(0, 0), FirstClick.ANY, random.random)
    moves = [Move(ms, *move) for ms, move in enumerate(wandering_moves(field, random, 0.1))]

    def round_trip():
        events = list(act_out(field, moves, [], question_marks=True))
        return events, follow(field, events, ClickSettings(question_marks=True))

    events, played = round_trip()
    assert played.outcome == play_all(Game(field), moves)
    monkeypatch.setattr(bands, "_BAND_CELLS", 1000)
    assert round_trip() == (events, played)
