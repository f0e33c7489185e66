import pytest
from PIL import Image

from muimine.apps.mines.field.counters import Face
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE
from muimine.mui.core.events import Focus, Mod, Mouse, Press
from muimine.mui.theme.border import Part
from muimine.store.settings import CellSize
from support.boards import picture
from support.desk import Desk

LEFT, MIDDLE, RIGHT = Mouse
BOARD = "*..*. ..... *.*.*"
COVERED = "##### ##### #####"
NUMBER = Cell(1, 0)
CHORDED = "F11## 232## #####"


@pytest.fixture
def desk():
    with Desk(BOARD) as desk:
        yield desk
        desk.assert_nothing_stale()


@pytest.fixture
def ready(desk):
    """With a number whose one mine is flagged."""
    desk.click(NUMBER)
    desk.click(Cell(0, 0), RIGHT)
    return desk


def shown(desk, gadget, strip):
    """Which of a strip's pictures a gadget shows, from left to right."""
    image, width = desk.picture(gadget.inner), strip[0].width
    tiles = [tile.convert("RGB").tobytes() for tile in strip]
    parts = (image.crop((x, 0, x + width, image.height)) for x in range(0, image.width, width))
    return [tiles.index(part.tobytes()) for part in parts]


def face(desk):
    return Face(*shown(desk, desk.game.face, desk.workbench.looks.imagery.face))


def digits(desk, counter):
    return "".join(
        " 0123456789-"[n] for n in shown(desk, counter, desk.workbench.looks.imagery.mines)
    )


@pytest.mark.parametrize("key", "bae")
def test_the_window_is_centred_above_the_room_for_notes(desk, key):
    desk.key(key)
    assert desk.game.rect.centre == desk.screen.room.trimmed(bottom=desk.screen.note_room).centre


def test_left_acts_on_release_where_the_pointer_then_is(desk):
    desk.press(Cell(0, 0))
    assert (desk.board(), face(desk)) == ("_#### ##### #####", Face.ANXIOUS)
    desk.move(NUMBER)
    assert desk.board() == "#_### ##### #####"
    desk.release()
    assert (desk.board(), face(desk)) == ("#1### ##### #####", Face.NORMAL)


def test_releasing_off_the_field_does_nothing(desk):
    desk.drag(Cell(0, 0), desk.game.face)
    assert desk.board() == COVERED


def test_right_flags_on_press_and_the_flag_protects(desk):
    desk.click(NUMBER)
    desk.press(Cell(0, 0), RIGHT)
    assert desk.board() == "F1### ##### #####"
    desk.release(button=RIGHT)
    desk.click(Cell(0, 0))
    assert desk.board() == "F1### ##### #####"
    desk.key("space")
    assert picture(desk.table.match.game) == "F1### ##### #####"


def test_shift_is_read_once_and_the_block_follows_the_pointer(ready):
    ready.press(Cell(3, 1), mods=Mod.SHIFT)
    assert ready.board() == "F1___ ##___ ##___"
    ready.move(NUMBER)
    assert ready.board() == "F1_## ___## #####"
    ready.release()
    assert ready.board() == CHORDED


@pytest.mark.parametrize("button", [MIDDLE, RIGHT])
def test_middle_or_right_on_a_number_chords_on_release(ready, button):
    ready.press(NUMBER, button)
    assert ready.board() == "F1_## ___## #####"
    ready.release(button=button)
    assert ready.board() == CHORDED


@pytest.mark.parametrize("down", [(LEFT, RIGHT), (RIGHT, LEFT)])
@pytest.mark.parametrize("up", [(LEFT, RIGHT), (RIGHT, LEFT)])
def test_both_buttons_in_any_order_give_one_chord(ready, down, up):
    for button in down:
        ready.press(NUMBER, button)
    ready.release(button=up[0])
    ready.release(Cell(3, 0), up[1])
    assert ready.board() == CHORDED
    assert len(ready.table.match.record.moves) == 3


def test_right_joining_left_on_a_covered_cell_leaves_no_flag(ready):
    ready.press(Cell(4, 1))
    ready.click(Cell(4, 1), RIGHT)
    ready.release()
    assert ready.board() == "F1### ##### #####"


def test_a_plain_click_chords_only_once_that_is_ticked(ready):
    ready.click(NUMBER)
    assert ready.board() != CHORDED
    ready.menu("Game", "Options", "Left Click Chords")
    ready.click(NUMBER)
    assert ready.board() == CHORDED


def test_one_button_and_modifiers_win_a_game(desk):
    desk.click(Cell(0, 0), mods=Mod.AMIGA)
    assert desk.board() == "F#### ##### #####"
    desk.click(NUMBER)
    desk.click(NUMBER, mods=Mod.SHIFT)
    for cell in Cell(4, 0), Cell(3, 1), Cell(4, 1), Cell(1, 2), Cell(3, 2):
        desk.click(cell)
    assert (desk.board(), face(desk)) == ("F11F1 23232 F2F2F", Face.WON)
    assert digits(desk, desk.game.mines_left) == "  0"
    assert "You cleared" in desk.screen.note_text


def test_question_marks_join_the_cycle_when_ticked(ready):
    ready.menu("Game", "Options", "Question Marks")
    ready.click(Cell(0, 0), RIGHT)
    assert ready.board() == "?1### ##### #####"


def test_a_loss_shows_mines_and_wrong_flags_and_stops_the_clock(ready):
    ready.click(Cell(4, 0), RIGHT)
    ready.wait(2500)
    ready.click(Cell(0, 2))
    ready.wait(9000)
    assert ready.board().replace("~", "#").split()[2] == "!#*#*"
    assert ready.board()[4] == "x"
    assert (face(ready), digits(ready, ready.game.seconds)) == (Face.LOST, "  2")


def test_the_face_looks_pressed_and_starts_a_new_game(ready):
    ready.press(ready.game.face)
    assert face(ready) is Face.PRESSED
    ready.release()
    assert ready.board() == COVERED


def test_counters_go_negative_and_grow(ready):
    for x in range(5):
        ready.click(Cell(x, 1), RIGHT)
    assert digits(ready, ready.game.mines_left) == " -1"
    ready.wait(1_005_000)
    assert digits(ready, ready.game.seconds) == "1005"


def menus_show_on_right_button(desk, place=(600, 380)):
    desk.press(place, RIGHT)
    showing = desk.screen.popup is not None
    desk.release(button=RIGHT)
    assert showing == ("Hold the right button" in desk.screen.bar_text)
    return showing


def test_the_right_button_is_trapped_from_the_first_press_to_the_end(desk):
    assert menus_show_on_right_button(desk, Cell(0, 0))
    assert desk.board() == COVERED
    desk.drag(NUMBER, (5, 300))
    assert not menus_show_on_right_button(desk)
    assert not menus_show_on_right_button(desk, (20, 5))
    desk.key("n")
    assert menus_show_on_right_button(desk)
    desk.click(Cell(0, 0))
    assert menus_show_on_right_button(desk)


def test_a_keyboard_game_traps_and_a_pause_releases(desk):
    desk.key("right", "space")
    assert not menus_show_on_right_button(desk)
    desk.key("p")
    assert menus_show_on_right_button(desk)
    desk.key("p")
    assert not menus_show_on_right_button(desk)


def test_a_whole_game_by_keyboard(desk):
    desk.key("left", "up", "f", "right", "space", "return", "right", "right", "right", "space")
    desk.key("down", "space", "left", "space", "down", "space", "left", "left", "return")
    assert desk.table.match.game.won


def test_a_pause_hides_the_field_and_a_click_only_resumes(ready):
    ready.key("p")
    hidden = ready.picture(ready.game.field.rect)
    ready.wait(60_000)
    ready.click(Cell(0, 2))
    assert (ready.board(), ready.table.match.elapsed_ms) == ("F1### ##### #####", 0)
    ready.click(Cell(4, 0))
    ready.key("p")
    assert ready.picture(ready.game.field.rect) == hidden


def test_regaining_focus_ends_only_a_pause_that_losing_it_began(ready):
    ready.send(Focus(False))
    ready.wait(60_000)
    ready.send(Focus(True))
    assert (ready.table.match.paused, ready.table.match.elapsed_ms) == (False, 0)
    ready.key("p")
    ready.send(Focus(False), Focus(True))
    assert ready.table.match.paused


def test_the_click_that_brings_back_focus_opens_nothing(ready):
    ready.send(Focus(False), Focus(True))
    ready.click(Cell(0, 2))
    assert ready.board() == "F1### ##### #####"


def test_a_new_game_takes_a_click_at_once(ready):
    ready.send(Focus(False), Focus(True))
    ready.key("n")
    ready.click(NUMBER)
    assert ready.board() == "#1### ##### #####"


def test_losing_focus_lets_go_of_the_buttons(desk):
    desk.press(Cell(0, 0))
    desk.send(Focus(False), Focus(True))
    desk.release()
    assert desk.board() == COVERED


def test_a_press_whose_release_was_lost_is_no_chord(desk):
    desk.send(Press(desk.at(Cell(0, 0))))
    desk.click(NUMBER)
    assert desk.board() == "#1### ##### #####"


def test_a_new_game_under_a_held_button_is_not_clicked(desk):
    desk.press(Cell(0, 0))
    desk.key("n")
    desk.release()
    assert desk.board() == COVERED


def test_closing_leaves_the_icon_and_a_double_click_brings_it_back(ready):
    ready.click(ready.game.border.parts()[Part.CLOSE])
    ready.wait(5000)
    icon = ready.screen.backdrop.rects()["mines"]
    ready.click(icon)
    assert not ready.game.is_open
    ready.click(icon)
    assert (ready.board(), ready.table.match.elapsed_ms) == ("F1### ##### #####", 0)


@pytest.mark.parametrize(
    ("key", "size", "name"),
    [
        ("b", BEGINNER, "Beginner"),
        ("a", INTERMEDIATE, "Intermediate"),
        ("ctrl+3", EXPERT, "Expert"),
    ],
)
def test_keys_choose_levels_and_the_title_follows(desk, key, size, name):
    desk.key(key)
    assert (desk.table.match.record.size, desk.screen.title) == (size, f"MUI Mine - {name}")
    assert desk.screen.wish() == (640, 400)


@pytest.mark.parametrize("key", ["q", "delete", "ctrl+q"])
def test_keys_quit(desk, key):
    desk.key(key)
    assert desk.screen.finished


def test_the_strips_decide_the_layout(home):
    Image.new("RGB", (16 * 20, 9), "red").save(home / "DEF_MINEFIELDIMAGE", "BMP")
    with Desk(BOARD, cell=CellSize(20)) as desk:
        assert desk.game.field.inner.extent == (100, 27)
        assert desk.picture(desk.game.field.inner).getcolors() == [(2700, (255, 0, 0))]


def test_nothing_is_due_or_repainted_while_idle(desk):
    desk.wait(10_000)
    assert (desk.idle, desk.screen.render()) == (True, [])


def test_a_run_of_clicks_on_a_paused_field_only_resumes(ready):
    ready.key("p")
    for _ in range(3):
        ready.click(Cell(4, 0))
        ready.wait(350)
    assert ready.board() == "F1### ##### #####"
    ready.wait(100)
    ready.click(Cell(4, 0))
    assert ready.board() == "F1##1 ##### #####"


def test_a_second_button_on_a_paused_field_leaves_no_flag(ready):
    ready.key("p")
    ready.press(Cell(4, 0))
    ready.wait(900)
    ready.click(Cell(4, 1), RIGHT)
    ready.release()
    assert ready.board() == "F1### ##### #####"


def test_a_note_never_lies_over_the_field(ready):
    ready.key("h")
    assert ready.screen.note.rect.y > ready.game.rect.bottom
    ready.drag((ready.game.rect.x + 40, ready.game.rect.y + 5), (ready.game.rect.x + 40, 399))
    assert not ready.screen.note.rect & ready.game.rect
    ready.click(ready.game.border.parts()[Part.ZOOM])
    ready.workbench.notices.show_note("One\nTwo")
    ready.wait(0)
    assert ready.screen.note.rect.y >= ready.game.rect.bottom


def test_a_notice_goes_to_the_head_if_a_window_is_at_the_foot_and_gives_way_to_menus(desk):
    desk.key("ctrl+b")
    desk.drag(desk.window.border.parts()[Part.TITLE], (320, 399))
    desk.workbench.notices.show_note("One\nTwo")
    desk.wait(0)
    assert desk.screen.note.rect.y == 0
    desk.key("f10")
    assert desk.screen.note is None


def test_a_menu_that_hovering_opened_takes_a_second_click_to_close(desk):
    desk.click((300, 5))
    level = desk.screen.popup.titles[1]
    desk.click(level)
    assert desk.screen.popup.panels[0].items[0].label == "Beginner"
    desk.click(level)
    assert desk.screen.popup is None
