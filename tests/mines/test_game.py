from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muimine.mines.field import FirstClick, lay_mines
from muimine.mines.game import Action, Game, next_mark, play
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.mines.metrics import bbbv
from muimine.mines.tiles import tile_rows
from support.boards import field, game, picture

OPEN, CHORD, FLAG, QUERY, UNMARK = Action


def after(rows, *moves):
    state = game(rows)
    for action, x, y in moves:
        state = play(state, action, Cell(x, y))
    return state


@st.composite
def fields(draw):
    width, height = draw(st.integers(2, 33)), draw(st.integers(1, 12))
    mines = draw(st.integers(1, max(1, width * height // 5)))
    random = Random(draw(st.integers(0, 9999))).random
    return lay_mines(Size(width, height, mines), Cell(0, 0), FirstClick.SAFE, random)


def plain_flood(laid, start, flags=frozenset()):
    mines, opened, pending = set(laid.grid.cells(laid.mines)), set(), [start]
    while pending:
        cell = pending.pop()
        if cell not in opened and cell not in flags:
            opened.add(cell)
            if not mines & set(laid.grid.block(cell)):
                pending += laid.grid.block(cell)
    return opened


def test_a_blank_floods_to_the_numbers_around_it():
    assert picture(after("..*. .... ..*.", (OPEN, 0, 0))) == ".1## .2## .1##"


def test_a_win_flags_the_remaining_mines():
    state = after("..* ... ...", (QUERY, 2, 0), (OPEN, 0, 2))
    assert state.won
    assert picture(state) == ".1F .11 ..."


def test_a_loss_shows_the_exploded_mine_the_others_and_wrong_flags():
    state = after("**.* ....", (FLAG, 0, 0), (FLAG, 2, 0), (OPEN, 1, 0))
    assert state.lost
    assert picture(state) == "F!x* ####"
    assert play(state, OPEN, Cell(0, 1)) is state


def test_a_flag_protects_from_clicks_and_floods():
    assert picture(after("*...", (FLAG, 0, 0), (OPEN, 0, 0))) == "F###"
    assert picture(after("*.....", (FLAG, 3, 0), (OPEN, 5, 0))) == "###F.."


def test_a_question_mark_protects_nothing():
    assert picture(after("*.*...", (QUERY, 4, 0), (OPEN, 5, 0))) == "###1.."


def test_a_chord_needs_exactly_as_many_flags_as_the_number():
    rows, start = "*..* .... ....", (OPEN, 1, 1)
    assert picture(after(rows, start, (CHORD, 1, 1))) == "#### #1## ####"
    assert (
        picture(after(rows, start, (FLAG, 0, 0), (FLAG, 1, 0), (CHORD, 1, 1))) == "FF## #1## ####"
    )
    assert after(rows, start, (FLAG, 0, 0), (CHORD, 1, 1)).won


def test_a_chord_on_a_wrong_flag_stops_at_the_first_mine():
    state = after(".*.* ....", (OPEN, 1, 1), (FLAG, 0, 1), (CHORD, 1, 1))
    assert picture(state) == "1!#* x1##"


@pytest.mark.parametrize(
    ("marks", "expected"), [(False, ["F#", "##", "F#"]), (True, ["F#", "?#", "##"])]
)
def test_the_right_click_cycle(marks, expected):
    state, seen = game("*."), []
    for _ in expected:
        state = play(state, next_mark(state, Cell(0, 0), marks), Cell(0, 0))
        seen.append(picture(state))
    assert seen == expected


@given(fields(), st.sets(st.builds(Cell, st.integers(1, 32), st.integers(0, 11)), max_size=12))
def test_flooding_agrees_with_the_plain_way(laid, flags):
    flags = {cell for cell in flags if cell in laid.grid}
    state = play(Game(laid, flagged=laid.grid.mask(flags)), OPEN, Cell(0, 0))
    assert set(laid.grid.cells(state.opened)) == plain_flood(laid, Cell(0, 0), flags)


@given(fields())
def test_numbers_count_the_neighbours(laid):
    mines = set(laid.grid.cells(laid.mines))
    for cell in laid.grid.cells(laid.safe):
        assert laid.number(cell) == len(mines & set(laid.grid.block(cell)))


@given(fields())
def test_3bv_is_the_clicks_of_a_perfect_game(laid):
    state, clicks = Game(laid), 0
    for cell in [*laid.grid.cells(laid.blanks), *laid.grid.cells(laid.safe)]:
        if not state.is_open(cell):
            state, clicks = play(state, OPEN, cell), clicks + 1
    assert state.won
    assert bbbv(laid) == clicks


@given(st.integers(2, 9), st.integers(1, 9), st.data())
def test_the_first_click_keeps_the_strongest_promise_that_fits(width, height, data):
    size = Size(width, height, data.draw(st.integers(1, width * height - 1)))
    start = Cell(data.draw(st.integers(0, width - 1)), data.draw(st.integers(0, height - 1)))
    laid = lay_mines(size, start, FirstClick.OPENING, Random(1).random)
    assert laid.size == size
    assert not laid.mines & laid.grid.bit(start)
    assert (laid.number(start) == 0) == (size.cells - size.mines >= len(laid.grid.block(start)))


def test_any_first_click_can_hit_a_mine():
    deals = (
        lay_mines(Size(2, 1, 1), Cell(0, 0), FirstClick.ANY, Random(n).random) for n in range(9)
    )
    assert set(deals) == {field("*."), field(".*")}


def test_some_rows_look_as_they_do_in_the_whole():
    state = after("*... .... ..*. *...", (OPEN, 3, 0), (OPEN, 2, 2))
    assert tile_rows(state, range(1, 3)) == tile_rows(state)[1:3]
