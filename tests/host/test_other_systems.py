"""The game on stand-ins for Windows and macOS, through pyglet's own back ends for them."""

import os
import signal
from functools import partial

from muimine import solver
from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.levels.editor import LevelEditor
from muimine.apps.mines.scores.name_prompt import NamePrompt
from muimine.host.scanlines import Scanlines
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT
from muimine.mui.geometry import Point, Rect
from support.systems import on

BOTH = "windows", "macos"
NO_GUESS = "--first-click", "no-guess"
HUGE = "--size", "300x300", "--mines", "9000"
TWO_MONITORS = (0, 0, 1440, 900), (1440, -300, 2560, 1440)


def colours(user):
    return {colour for _, colour in user.machine.picture.getcolors(1 << 24)}


def win(user):
    table = user.table
    field = table.match.game.field
    for cell in field.grid.cells(field.safe):
        if not table.match.game.is_open(cell):
            user.click(cell)


def play_a_whole_game(user):
    """Nothing here moves the mouse while it waits, so each answer must come by itself."""
    user.click(Cell(4, 4))
    user.sees(lambda: user.shown(Cell(4, 4)) == ".")
    user.tap("shortcut", "h")
    user.sees(lambda: colours(user) & {Mark.SAFE.value, Mark.MINE.value})
    user.tap("shortcut", "c")
    user.sees(lambda: user.machine.clipboard == user.table.dealer.game_code())
    user.tap("n")
    user.click(Cell(4, 4))
    user.sees(lambda: user.shown(Cell(4, 4)) == ".")
    game = user.table.match.game
    mine = next(game.grid.cells(game.field.mines))
    user.click(mine, "right button")
    user.sees(lambda: user.shown(mine) == "F")
    win(user)
    user.sees(lambda: NamePrompt.find(user.screen) and user.is_up_to_date())
    for key, text in ("z", "Z"), ("o", "o"), (";", "ë"), ("space", " "), ("a", "ф"), ("e", "💣"):
        user.tap(key, text=text)
    user.tap("return")
    times, size = user.workbench.store.times, game.field.size
    user.sees(lambda: [time.name for time in times.table(size, no_guess=True)] == ["Zoë ф💣"])


@on(*BOTH, arguments=("-e", "--full-screen", *NO_GUESS))
def test_a_whole_expert_game_in_full_screen(user):
    user.sees(lambda: user.machine.content == user.machine.monitors[0] and user.is_up_to_date())
    play_a_whole_game(user)


@on(*BOTH, arguments=("--scale", "2"))
def test_scanlines_reach_the_monitor_and_follow_the_setting(user):
    def has_lines():
        canvas = user.screen.canvas
        lined = Scanlines(canvas.size, 2).update(canvas, [Rect(0, 0, *canvas.size)])
        return user.machine.picture == lined

    def use(monitor):
        user.screen.timers.post(partial(user.workbench.preferences.use, monitor=monitor))

    use("scanlines")
    user.sees(has_lines)
    user.click(Cell(4, 4))
    user.sees(lambda: user.table.match.game.opened and has_lines())
    use("sharp")
    user.sees(user.is_up_to_date)


@on("macos", arguments=NO_GUESS, chip="M1")
def test_a_whole_game_on_the_loop_that_pyglet_polls(user):
    play_a_whole_game(user)


@on(*BOTH)
def test_an_answer_that_comes_from_a_thread_while_the_game_sleeps_wakes_it(user):
    verdict = solver.verdict
    solver.verdict = lambda *on: user.sees(lambda: user.machine.is_idle) and verdict(*on)
    user.tap("e")
    user.click(Cell(4, 4))
    field = user.table.match.game.field
    user.click(next(field.grid.cells(field.mines)))
    user.sees(lambda: "\n" in user.screen.note_text and user.is_up_to_date())


@on(*BOTH)
def test_an_idle_game_sleeps_and_ctrl_c_ends_it(user):
    user.sees(lambda: user.machine.is_idle)
    os.kill(os.getpid(), signal.SIGINT)
    user.sees(lambda: user.screen.finished)


@on(*BOTH, monitors=[(0, 0, 1440, 900)])
def test_the_window_opens_in_the_middle_and_its_corners_are_the_screen_s(user):
    assert user.machine.content == (80, 50, 1280, 800)
    assert user.screen.rect.extent == (640, 400)
    width, height = user.machine.pixels()
    for pixel, unit in ((0, 0), (0, 0)), ((width - 1, height - 1), (639, 399)):
        user.point_at(pixel)
        assert user.screen.pointer == unit


@on("windows", density=1.25)
def test_scaling_of_125_per_cent_takes_nothing_from_the_pixels(user):
    assert (user.machine.content, user.screen.scale) == ((240, 90, 1440, 900), 2)


@on(*BOTH, monitors=TWO_MONITORS)
def test_full_screen_fills_the_window_s_own_monitor_and_is_undone_exactly(user):
    user.do("drag_frame", place := Rect(1600, -200, 1300, 850))
    user.do("move", Point(2000, 100))
    ratio = user.machine.pixels().width // place.width
    for rect in Rect(*TWO_MONITORS[1]), place:
        user.tap("shortcut", "f")
        pixel = (2000 - rect.x) * ratio, (100 - rect.y) * ratio
        user.sees(lambda rect=rect: user.machine.content == rect and user.is_up_to_date())
        user.sees(lambda pixel=pixel: user.screen.pointer_pixel == pixel)


@on("macos")
def test_the_green_button_is_full_screen_too(user):
    user.machine.post(lambda: user.machine.window.toggleFullScreen_(None))
    user.sees(lambda: user.workbench.settings.full_screen and not user.game.border.gadgets)


def finds_the_window_as_it_was(user):
    assert user.machine.content == (1600, -200, 1300, 850)


@on(*BOTH, monitors=TWO_MONITORS, then=finds_the_window_as_it_was)
def test_the_window_comes_back_on_its_monitor(user):
    user.do("drag_frame", Rect(1600, -200, 1300, 850))
    user.sees(lambda: user.workbench.settings.window.startswith("1300x850"))


def finds_the_window_on_the_main_monitor(user):
    assert user.machine.content == (0, 45, 1440, 810)


@on(*BOTH, monitors=TWO_MONITORS[:1], then=finds_the_window_on_the_main_monitor)
def test_a_window_whose_monitor_is_gone_comes_to_one_that_is_there(user):
    user.workbench.store.save_settings(window="2400x1300 at 1500,-250 by user")
    # So that this run's place is not saved over it.
    user.workbench.store.save_settings = lambda **_: None


@on("windows")
def test_the_window_grows_for_a_large_level_until_the_user_has_sized_it(user):
    def deal(size):
        user.machine.post(lambda: user.game.new_game(size) or user.screen.timers.wake())
        user.sees(lambda: user.game.field.cells == size[:2] and user.is_up_to_date())

    deal(wide := EXPERT._replace(width=110))
    user.sees(lambda: user.machine.content.width > 110 * 16)
    deal(BEGINNER)
    user.sees(lambda: user.machine.content == (240, 90, 1440, 900))
    user.do("drag_frame", Rect(10, 40, 1300, 850))
    deal(wide)
    assert user.machine.content == (10, 40, 1300, 850)


@on(*BOTH, arguments=HUGE)
def test_the_wheel_goes_the_right_way_slow_swipes_add_up_and_ctrl_zooms(user):
    field = user.game.field
    user.point_at(field.pixels.centre)
    user.do("wheel", 0, 1)
    for _ in range(4):
        user.do("wheel", 0.25, 0)
    assert field.corner == (3, 3)
    width = field.tile.width
    user.key(user.machine.shortcut_key, True)
    user.do("wheel", 0, -1)
    assert field.tile.width > width


@on(*BOTH)
def test_rolling_between_arrows_moves_once_for_each_and_a_held_one_repeats(user):
    field = user.game.field
    user.click(Cell(5, 5))
    for name in "left", "up", "up":
        user.key(name, True)
    user.sees(lambda: field.contents.marks == {Cell(4, 3): Mark.CURSOR})


def name_a_level(user):
    user.tap("shortcut", "l")
    user.tap("n")
    return user.sees(lambda: LevelEditor.find(user.screen)).strings["name"]


@on(*BOTH)
def test_a_paste_happens_once_and_alt_reaches_hot_keys_while_typing(user):
    name, user.machine.clipboard = name_a_level(user), "abc"
    user.tap("shortcut", "v")
    user.tap("backspace")
    user.sees(lambda: name.text == "ab")
    user.tap("alt", "o", text="ø")
    user.sees(lambda: user.table.levels[0].name == "ab")


@on("macos")
def test_option_types_where_it_makes_no_hot_key(user):
    name = name_a_level(user)
    user.tap("alt", "q", text="œ")
    user.sees(lambda: name.text == "œ")


@on(*BOTH)
def test_keys_work_in_a_russian_and_a_french_layout(user):
    table = user.table
    user.tap("e", text="у")
    user.sees(lambda: table.match.record.size == EXPERT)
    user.tap("b", text="и")
    user.sees(lambda: table.match.record.size == BEGINNER)
    user.tap("shortcut", "3", text='"')
    user.sees(lambda: table.match.record.size == EXPERT)


@on(*BOTH)
def test_shift_and_a_click_chord(user):
    field = user.game.field
    user.point_at(field.cell_rect(Cell(4, 4)).centre)
    user.key("shift", True)
    user.do("button", "left button", True)
    user.sees(lambda: user.shown(Cell(3, 3)) == "_")


@on(*BOTH)
def test_a_chord_whose_last_button_comes_up_outside_the_window_ends(user):
    user.point_at(user.game.field.pixels.centre)
    for button, down in ("left", True), ("right", True), ("left", False):
        user.do("button", f"{button} button", down)
    user.do("move", Point(1, 1))
    user.do("button", "right button", False)
    assert not user.screen.dragging


@on(*BOTH)
def test_a_drag_by_a_fast_mouse_skips_steps_but_ends_where_the_mouse_did(user):
    machine, screen, handled = user.machine, user.screen, []
    handle, before = screen.handle, user.game.rect
    screen.handle = lambda event: (handled.append(event), handle(event))

    def slide(release):
        for _ in range(30 * screen.scale // machine.density):
            machine.move(Point(machine.mouse.x - 1, machine.mouse.y))
        if release:
            machine.button("left button", False)

    user.point_at(Point(before.centre.x * screen.scale, (before.y + 4) * screen.scale))
    user.do("button", "left button", True)
    machine.post(partial(slide, release=False))
    user.sees(lambda: user.game.rect == before.moved(-30, 0))
    machine.post(partial(slide, release=True))
    user.sees(lambda: not screen.dragging)
    assert user.game.rect == before.moved(-60, 0)
    assert len(handled) < 20


@on(*BOTH)
def test_there_is_always_just_one_pointer(user):
    user.point_at((100, 100))
    for gained in False, True:
        user.do("focus", gained)
        assert user.machine.shows_own_pointer != bool(user.screen.pointer) or gained
    user.point_at((120, 120))
    assert user.screen.pointer and not user.machine.shows_own_pointer
    user.do("move", Point(1, 1))
    assert user.machine.shows_own_pointer and not user.screen.pointer


def finds_the_game_and_its_zoom(user):
    assert user.table.match.paused
    assert user.workbench.settings.cell.width


@on("macos", then=finds_the_game_and_its_zoom)
def test_cmd_q_saves_before_the_system_ends_the_program(user):
    user.tap("e")
    user.click(Cell(4, 4))
    user.workbench.screen.timers.after = lambda *_: None  # Nothing is saved by the passing of time.
    user.tap("-")
    user.tap("cmd", "q")
