"""The animations of a win and of a loss."""

from itertools import pairwise
from math import dist

import pytest
from PIL import Image, ImageChops

from muimine.apps.mines.field.ball import PHASES, Ball
from muimine.apps.mines.field.counters import Face
from muimine.apps.mines.field.explosion import explosion_frames
from muimine.apps.mines.scores.name_prompt import NamePrompt
from muimine.content.skins.imagery import SkinChoice, load_imagery
from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.mui.core.events import Key, Mouse, Wheel
from muimine.mui.geometry import Extent
from muimine.play.request import Request
from muimine.store.settings import CellSize
from support import boards
from support.desk import Desk

BOARD = "..*.*....* .......... .......... *........*"
FATAL = Cell(2, 0)
BALL_RED = (0xEE, 0x11, 0x11)


@pytest.fixture
def desk():
    with Desk(BOARD, animation=True, bubble_help=False) as desk:
        yield desk


def lose(desk):
    desk.click(Cell(3, 0))
    desk.click(FATAL)


def win(desk):
    desk.win()


def has_ball(desk):
    return BALL_RED in {colour for _, colour in desk.picture().getcolors(1 << 16)}


def is_at_rest(desk):
    return desk.board() == boards.picture(desk.table.match.game) and not has_ball(desk)


def test_a_loss_shows_at_once_and_then_spreads_from_the_fatal_mine(desk):
    desk.click(Cell(3, 0))
    desk.click(Cell(8, 0), Mouse.RIGHT)
    desk.click(Cell(0, 3), Mouse.RIGHT)
    lose(desk)
    assert desk.board() == "##!2####F# ########## ########## F#########"
    assert (desk.game.face.face, bool(desk.screen.note_text)) == (
        Face.of(desk.table.match.game),
        True,
    )
    stages = [desk.board()[:10]]
    for _ in range(75):
        desk.wait(20)
        if (top_row := desk.board()[:10]) != stages[-1]:
            stages.append(top_row)
    assert [row[4] + row[8:] for row in stages] == ["#F#", "~F#", "~x#", "*x#", "*x~", "*x*"]
    assert is_at_rest(desk)
    assert desk.idle


def test_a_loss_by_both_buttons_spreads_too(desk):
    desk.click(Cell(1, 0))
    desk.click(Cell(0, 0), Mouse.RIGHT)
    desk.press(Cell(1, 0))
    desk.press(Cell(1, 0), Mouse.RIGHT)
    desk.release()
    desk.release(None, Mouse.RIGHT)
    assert ("!" in desk.board(), "*" in desk.board()) == (True, False)


@pytest.mark.parametrize("count", [1, 5, 300])
def test_each_mine_plays_the_skins_own_explosion(desk, count):
    frames = [Image.new("RGBA", (16, 16), (*divmod(n, 256), 7)) for n in range(count)]
    desk.use_imagery(explosion=tuple(frames))
    lose(desk)
    seen = []
    for _ in range(94):
        desk.wait(16)
        high, low, mark = desk.picture().getpixel(desk.at(Cell(9, 3)))
        seen += [256 * high + low] * (mark == 7)
    assert seen == sorted(seen)
    assert len(set(seen)) >= min(count, 25)
    assert is_at_rest(desk)


@pytest.mark.parametrize("skin", ["", "mono", "deluxe"])
def test_our_own_explosion_keeps_to_the_colours_of_the_skin(skin):
    def colours(pictures):
        return {colour for one in pictures for _, colour in one.getcolors(4096) if colour[3]}

    imagery = load_imagery(SkinChoice(skin))[0]._replace(explosion=())
    frames = explosion_frames(imagery)
    assert {frame.size for frame in frames} == {imagery.field[0].size}
    assert set() < colours(frames) <= colours(imagery.field)


def test_a_loss_on_a_huge_field_takes_no_longer():
    with Desk(request=Request(size=Size(1000, 1000, 200_000), seed=1), animation=True) as desk:
        desk.click(Cell(5, 5))
        field = desk.table.match.game.field
        desk.table.current.act(Action.OPEN, min(field.grid.cells(field.mines % 2**9000), key=sum))
        desk.wait(700)
        shown = desk.board().split()
        near, far = ("".join(row[part] for row in shown) for part in (slice(8), slice(-3, None)))
        assert ("*" in near, set(far)) == (True, {"#"})
        desk.assert_nothing_stale()
        desk.wait(800)
        assert desk.idle
        desk.assert_nothing_stale()


def test_a_win_shows_at_once_and_a_ball_bounces_within_the_field(desk):
    win(desk)
    assert is_at_rest(desk)
    assert desk.screen.note_text
    rest, heights = desk.picture(), []
    for _ in range(60):
        desk.wait(50)
        if box := ImageChops.difference(rest, desk.picture()).getbbox():
            left, top, right, bottom = desk.game.field.pixels.box
            assert left <= box[0] < box[2] <= right
            assert top <= box[1] < box[3] <= bottom
            heights.append(box[1])
    falling = "".join("v" if b > a else "^" for a, b in pairwise(heights) if a != b)
    assert falling.count("v^") == 3
    assert (desk.picture() == rest, desk.idle) == (True, True)


def test_the_ball_spins_and_comes_round_again():
    ball = Ball(60)
    assert len({ball.picture(phase).tobytes() for phase in range(3 * PHASES)}) == PHASES


@pytest.mark.parametrize("end", [win, lose])
@pytest.mark.parametrize(("scale", "cell"), [(1, 4), (2, 37), (3, 50)])
def test_only_a_part_is_repainted_and_nothing_is_left_behind(end, scale, cell):
    sizes = {"pixels": (640 * scale, 400 * scale), "scale": scale, "cell": CellSize(cell)}
    with Desk(BOARD, animation=True, **sizes) as desk:
        end(desk)
        field = desk.game.field.pixels
        for _ in range(20):
            desk.clock.ms += 16
            desk.screen.tick()
            assert (
                sum(a.width * a.height for a in desk.screen.render()) < field.width * field.height
            )
            desk.wait(130)
            desk.assert_nothing_stale()
        assert is_at_rest(desk)


@pytest.mark.parametrize("board", ["*.", "* .", "*." + "." * 300])
def test_the_ball_fits_a_field_of_any_shape(board):
    with Desk(board, animation=True, cell=CellSize(4, exact=True)) as desk:
        desk.table.current.act(Action.OPEN, Cell(0, 1) if " " in board else Cell(9 % len(board), 0))
        desk.wait(1000)
        assert not desk.idle
        desk.wait(2000)
        assert desk.idle


INTERRUPTIONS = {
    "new game": lambda desk: desk.game.new_game(),
    "undo": lambda desk: desk.table.undo(),
    "click": lambda desk: desk.click(Cell(5, 2)),
    "key": lambda desk: desk.key("x"),
    "skin": lambda desk: desk.use_imagery(),
    "setting": lambda desk: desk.workbench.preferences.use(animation=False),
    "resizing": lambda desk: desk.screen.resize(Extent(700, 500), 1),
    "closing": lambda desk: (desk.game.close(), desk.game.open()),
}


@pytest.mark.parametrize("end", [win, lose])
@pytest.mark.parametrize("how", INTERRUPTIONS)
def test_it_is_cut_short(desk, end, how):
    end(desk)
    desk.wait(400)
    assert not is_at_rest(desk)
    INTERRUPTIONS[how](desk)
    desk.wait(16)
    assert is_at_rest(desk)
    desk.assert_nothing_stale()


def test_scrolling_ends_a_loss():
    with Desk(request=Request(size=Size(100, 100, 2000), seed=1), animation=True) as desk:
        desk.click(Cell(5, 5))
        field = desk.table.match.game.field
        desk.click(min(field.grid.cells(field.mines), key=lambda cell: dist(cell, (5, 5))))
        desk.send(Wheel(desk.screen.pointer, 5, 5))
        desk.wait(16)
        assert ("*" in desk.board(), "~" in desk.board()) == (True, False)


def test_the_pointer_and_a_held_key_do_not_end_it(desk):
    lose(desk)
    desk.move(Cell(7, 2))
    desk.send(Key("space", " ", repeat=True))
    assert "*" not in desk.board()


@pytest.mark.parametrize("end", [win, lose])
def test_redo_does_not_repeat_it_but_the_same_board_played_again_does(desk, end):
    end(desk)
    desk.table.undo()
    desk.table.redo()
    desk.wait(400)
    assert is_at_rest(desk)
    desk.table.dealer.retry()
    end(desk)
    desk.wait(400)
    assert not is_at_rest(desk)


def test_a_game_that_ended_out_of_sight_is_shown_at_rest(desk):
    desk.game.close()
    desk.table.current.act(Action.OPEN, FATAL)
    desk.wait(0)
    desk.game.open()
    desk.wait(0)
    assert is_at_rest(desk)


def test_the_ball_bounces_on_while_a_name_is_typed():
    with Desk(request=Request(size=Size(9, 9, 30)), animation=True) as desk:
        win(desk)
        desk.type("Ann")
        desk.wait(600)
        assert (type(desk.window), has_ball(desk)) == (NamePrompt, True)


@pytest.mark.parametrize("end", [win, lose])
def test_the_tick_in_preferences_turns_it_off(desk, end):
    desk.apps.prefs.open()
    desk.window.controls["animation"].activate()
    desk.click("Use")
    end(desk)
    assert (is_at_rest(desk), desk.idle) == (True, True)
