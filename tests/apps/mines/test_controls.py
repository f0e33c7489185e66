"""Restarting, where keys act, the options for fast play, and one-off sizes, in the window."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muimine.apps.mines.field.marks import Mark
from muimine.content.replays import read_replay_file, write_game_file
from muimine.formats.replays.replay import Replay
from muimine.mines.game import Game, play
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.mines.record import Aid
from muimine.mines.tiles import DIMMED, Tile, tile_rows
from muimine.mui.core.events import Key, Mouse
from muimine.play.request import Request
from support.boards import picture
from support.desk import Desk
from support.replays import muddled_game

LEFT, MIDDLE, RIGHT = Mouse
BOARD = "*....... ........ ..*..... ........ ....*... *.*...*. .*...*.. *..*...*"
POCKET = "*.*.. ..... ..... ...** ...*."
"""Opened at 0,4, the 2 at 1,1 has three covered neighbours, and the 2 at 2,3 has two."""


def shown(desk):
    return picture(desk.table.match.game).split()


@pytest.fixture
def desk():
    with Desk(BOARD) as desk:
        desk.click(Cell(6, 0))
        yield desk
        desk.assert_nothing_stale()


@pytest.mark.parametrize("how", ["space", "middle"])
def test_a_finished_game_restarts_but_not_by_a_bounce_of_what_ended_it(desk, how):
    def again():
        desk.key("space") if how == "space" else desk.click(Cell(5, 0), MIDDLE)

    match = desk.table.match
    desk.click(Cell(0, 0))
    desk.wait(150)
    again()
    assert desk.table.match is match
    desk.wait(500)
    desk.send(Key("space", " ", repeat=True))
    assert desk.table.match is match
    again()
    assert (desk.table.match is match, desk.table.match.record.moves) == (False, [])


def test_f2_restarts_at_any_time(desk):
    desk.key("f2")
    assert not desk.table.match.game.opened


def test_keys_act_under_the_pointer_if_that_moved_last(desk):
    desk.click(Cell(2, 2), RIGHT)
    desk.move(Cell(0, 0))
    desk.key("f")
    desk.move(Cell(0, 3))
    desk.key("space")
    assert [row[0] for row in shown(desk)[:4]] == ["F", "1", ".", "."]
    assert not desk.table.match.game.over


def test_the_cursor_shows_exactly_while_keys_would_act_on_it(desk):
    desk.key(*["left"] * 6)
    assert desk.game.field.contents.marks == {Cell(0, 0): Mark.CURSOR}
    desk.move(Cell(0, 7))
    assert not desk.game.field.contents.marks
    desk.move((5, 390))
    desk.key("space")  # The hidden cursor is on a mine.
    assert desk.game.field.contents.marks == {Cell(0, 0): Mark.CURSOR}
    desk.key("f")
    assert (shown(desk)[0][0], desk.table.match.game.over) == ("F", False)


def test_hint_then_space_opens_what_is_safe_and_flags_what_is_not(desk):
    desk.move(Cell(0, 0))
    for _ in range(8):
        before = desk.table.match.game
        desk.key("h")
        target = before.grid.bit(desk.table.assistant.advice.target)
        desk.key("space")
        game = desk.table.match.game
        assert target & (game.flagged if target & game.field.mines else game.opened)
    assert (game.flagged > 0, game.lost) == (True, False)


def test_space_waits_for_a_hint_that_is_still_being_found():
    with Desk(BOARD, inline=False) as desk:
        desk.click(Cell(6, 0))
        desk.key(*["left"] * 6)
        before = desk.table.match.game
        desk.game.key(Key("h", "h"))
        desk.game.key(Key("space", " "))
        while desk.table.match.game is before:
            desk.wait(0)
        assert not desk.table.match.game.lost


def test_swapped_buttons_open_with_the_right_from_the_first_click():
    with Desk(BOARD, swap_buttons=True) as desk:
        assert desk.screen.bar_text.endswith("Click here for menus")
        desk.click(Cell(6, 0), RIGHT)
        desk.click(Cell(0, 0), LEFT)
        desk.click(Cell(1, 0), LEFT)
        assert [row[:2] for row in shown(desk)[:2]] == ["F1", "12"]


def test_flag_mode_plays_with_one_button_and_waits_for_the_first_cell():
    with Desk(BOARD, flag_button=True) as desk:
        opening = desk.picture(desk.game.flag_mode.rect)
        desk.click(desk.game.flag_mode)
        assert desk.picture(desk.game.flag_mode.rect) != opening
        for cell in Cell(6, 0), Cell(0, 0), Cell(1, 0):
            desk.click(cell)
        desk.click(desk.game.flag_mode)
        desk.click(Cell(0, 3))
        assert [row[:2] for row in shown(desk)[:4]] == ["F1", "12", ".1", ".1"]
        desk.click(desk.game.flag_mode)
        desk.workbench.preferences.use(flag_button=False)
        desk.click(Cell(1, 7))
        assert (desk.game.flag_mode, shown(desk)[7][1]) == (None, "2")


def test_automatic_flags_are_one_step_to_undo_and_an_aid():
    with Desk(POCKET, auto_flags=True) as desk:
        desk.click(Cell(0, 4))
        desk.click(Cell(1, 1))
        assert (desk.table.match.game.flagged, desk.table.match.record.aids) == (0, Aid.KNOWN_BOARD)
        desk.click(Cell(2, 4))
        assert shown(desk)[3:] == ["..2F#", "..2F#"]
        assert Aid.AUTO_FLAGS in desk.table.match.record.aids
        for key, flags in ("ctrl+z", 0), ("ctrl+y", 2), ("ctrl+z", 0):
            desk.key(key)
            assert (desk.table.match.game.flagged.bit_count(), shown(desk)[4][2]) == (flags, "2")
    with Desk() as resumed:
        assert Aid.AUTO_FLAGS in resumed.table.match.record.aids


def test_a_win_with_automatic_flags_sets_no_best_time():
    size = Size(9, 9, 30)
    with Desk(request=Request(size=size), auto_flags=True) as desk:
        match = desk.table.match
        desk.click(Cell(0, 0))
        desk.wait(1000)
        for cell in match.game.grid.cells(match.game.field.safe):
            desk.click(cell)
            desk.click(cell)
        assert (match.game.won, match.record.aids) == (True, Aid.AUTO_FLAGS)
        assert desk.store.times.table(size) == []


@pytest.mark.parametrize("name", ["game.evf", "game.rawvf"])
def test_a_game_with_every_option_exports_move_for_move(name, tmp_path):
    with Desk(POCKET, auto_flags=True, swap_buttons=True, flag_button=True) as desk:
        for x, y, button in (0, 4, RIGHT), (2, 4, LEFT), (0, 0, LEFT), (0, 1, RIGHT), (2, 0, RIGHT):
            desk.click(Cell(x, y), button)
            desk.wait(250)
        record = desk.table.match.record
        write_game_file(tmp_path / name, Replay(record))
        read = read_replay_file(tmp_path / name).record
        assert (read.moves, read.outcome()) == (record.moves, desk.table.match.game)
        assert read.outcome().lost
        assert read.aids not in (Aid.NONE, Aid.KNOWN_BOARD)


def test_a_number_is_dimmed_once_it_needs_nothing_more(desk):
    def looks():
        return desk.picture(desk.game.field.cell_rect(Cell(3, 1))).tobytes()

    bright = looks()
    desk.workbench.preferences.use(dim_numbers=True)
    desk.wait(0)
    assert looks() == bright
    desk.click(Cell(2, 2), RIGHT)
    assert looks() != bright


@settings(max_examples=15)
@given(st.integers(0, 1000))
def test_dimming_tells_only_what_the_player_could_count(seed):
    record = muddled_game(seed).record
    game = Game(record.field)
    for move in record.moves[:-1]:
        game = play(game, move.action, move.cell)
    plain, dimmed = tile_rows(game), tile_rows(game, dimming=True)
    for x, y in game.grid.cells(game.grid.all):
        covered = [plain[b][a] for a, b in game.grid.block(Cell(x, y)) if plain[b][a] < Tile.OPEN]
        number = plain[y][x] - Tile.OPEN
        finished = number > 0 and covered == [Tile.FLAG] * number
        assert dimmed[y][x] == plain[y][x] + DIMMED * finished


def test_a_hidden_clock_shows_the_time_at_the_end():
    with Desk(BOARD, hide_clock=True) as desk:
        desk.click(Cell(6, 0))
        desk.wait(3000)
        assert desk.game.seconds.text == "   "
        desk.click(Cell(0, 0))
        assert desk.game.seconds.text == "  3"


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        (["20", "10", "33"], Size(20, 10, 33)),
        (["20", "10", "", "12,5"], Size(20, 10, 25)),
        (["2", "2", "", "99%"], Size(2, 2, 3)),
        (["5", "5", "", "0.1"], Size(5, 5, 1)),
    ],
)
def test_custom_plays_a_size_at_once_and_keeps_no_trace_of_it(desk, typed, size):
    levels = list(desk.table.levels)
    desk.menu("Level", "Custom...")
    for text in typed:
        desk.type(text)
        desk.key("tab")
    desk.click("Ok")
    assert (desk.window, desk.table.match.record.size) == (desk.game, size)
    assert (desk.table.levels, desk.store.settings().size) == (levels, None)


def test_a_percentage_holds_while_the_size_changes(desk):
    desk.menu("Level", "Custom...")
    strings = desk.window.strings
    assert strings["percent"].text == "17.2"
    for key, text in ("percent", "20"), ("width", "10"), ("height", "50"):
        strings[key].activate()
        desk.type(text)
    assert strings["mines"].text == "100"


@pytest.mark.parametrize(
    ("key", "text", "reason"),
    [("width", "1001", "1 to 1000"), ("mines", "64", "1 to 63"), ("percent", "nan", "1 to 63")],
)
def test_an_impossible_size_is_explained_and_the_game_is_left(desk, key, text, reason):
    match = desk.table.match
    desk.menu("Level", "Custom...")
    desk.window.strings[key].activate()
    desk.type(text)
    desk.key("return")
    assert (reason in desk.window.message, desk.table.match) == (True, match)
