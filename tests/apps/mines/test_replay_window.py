import threading

import pytest

from muimine import i18n, solver
from muimine.apps.mines.field.counters import Face
from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.replay.saving import SaveWindow
from muimine.apps.mines.replay.window import ReplayWindow, watch
from muimine.content.replays import read_game_file, write_game_file
from muimine.formats.replays.rawvf import read_rawvf
from muimine.mines.grid import Cell
from muimine.mines.record import Aid
from muimine.mui.core.events import Drop
from muimine.mui.gadgets.transport import Sign, SignButton
from support.boards import picture
from support.desk import Desk
from support.replays import Wordy, replay_of, short_win
from support.xserver import XServer, until

COVERED, OPENED, FLAGGED, WON = (
    "#### #### ####",
    "##1. 111. ....",
    "#F1. 111. ....",
    "1F1. 111. ....",
)


@pytest.fixture
def desk():
    with Desk() as desk:
        yield desk


def watching(desk, replay=None):
    window = watch(desk.mines, desk.table, replay or short_win(player="Ann", started=1e9))
    desk.wait(0)
    return window


def shown(desk):
    return picture(ReplayWindow.find(desk.screen).field.contents.game)


def signs(desk):
    return {one.sign: one for one in desk.window.root.family() if isinstance(one, SignButton)}


def settle_until(desk, condition):
    until(lambda: desk.wait(0) or condition())


def test_it_plays_in_real_time_and_stops_at_the_end(desk):
    window = watching(desk)
    assert window.title == "Replay - Ann, Custom"
    desk.wait(675)
    assert (shown(desk), window.mines_left.text) == (OPENED, "  1")
    desk.wait(25)
    assert (shown(desk), window.mines_left.text) == (FLAGGED, "  0")
    desk.assert_nothing_stale()
    desk.wait(5000)
    assert (shown(desk), window.face.face, window.seconds.text) == (WON, Face.WON, "  2")
    assert desk.idle
    desk.key("space")
    desk.wait(100)
    assert shown(desk) == OPENED


@pytest.mark.parametrize("key", ["space", "escape"])
def test_paused_or_closed_it_sets_no_timer(desk, key):
    window = watching(desk)
    desk.wait(100)
    desk.key(key)
    desk.wait(50)
    assert (desk.idle, window.playback.ms) == (True, 100)


def test_a_busy_mouse_does_not_hold_it_up(desk):
    window = watching(desk)
    for n in range(100):
        desk.move((n, 50))
        desk.wait(10)
    assert window.playback.ms == 1000


def test_stepping_by_keys_and_by_buttons(desk):
    watching(desk)
    for key, sign, expected in (
        ("end", Sign.END, WON),
        ("left", Sign.BACK, FLAGGED),
        ("home", Sign.START, COVERED),
        ("right", Sign.FORWARD, OPENED),
    ):
        made = desk.window.playback.moves_made
        desk.key(key)
        assert shown(desk) == expected
        desk.window.playback.step(made - desk.window.playback.moves_made)
        desk.click(signs(desk)[sign])
        assert shown(desk) == expected
        desk.assert_nothing_stale()
    desk.wait(3000)
    assert shown(desk) == OPENED
    desk.key("space")  # It plays, though another button has the focus.
    desk.wait(3000)
    assert shown(desk) == WON


def test_moves_that_share_a_time_are_stepped_through_one_by_one(desk):
    watching(desk, replay_of("*...", "0 flag 0 0; 0 open 3 0"))
    desk.key("home", "right")
    assert shown(desk) == "F###"


def test_speed(desk):
    window = watching(desk)
    desk.wait(100)
    desk.type("++")
    desk.wait(100)
    assert window.playback.ms == 500
    desk.type("-" * 9)
    desk.wait(100)
    assert window.playback.ms == 525


def test_the_slider_seeks_and_holds_time_still(desk):
    window = watching(desk)
    desk.press(window.slider.knob)
    desk.move(window.slider)
    held = window.playback.ms
    desk.wait(1000)
    assert (shown(desk), window.playback.ms) == (FLAGGED, held)
    desk.release((window.slider.rect.right, window.slider.rect.y))
    assert shown(desk) == WON


def test_the_path_is_drawn_and_can_be_hidden(desk):
    window = watching(desk)
    desk.wait(700)
    desk.key("space")
    midway = window.field.pixel_at(32.5 / 16, 18 / 16)
    with_path = desk.picture().getpixel(midway)
    desk.key("p")
    assert desk.picture().getpixel(midway) != with_path
    assert [sample.ms for sample in window.field.path] == [650]
    desk.assert_nothing_stale()


def test_a_large_field_scrolls_to_each_move(desk):
    rows = " ".join(["*." * 100] * 100)
    window = watching(desk, replay_of(rows, "0 open 1 1; 500 open 151 90"))
    assert desk.screen.room.covers(window.rect)
    desk.key("end")
    assert window.field.inner.covers(window.field.cell_rect(Cell(151, 90)))


def test_the_solver_shows_its_view_of_any_position(desk):
    window = watching(desk)
    desk.key("home", "right", "o")
    settle_until(desk, lambda: window.field.contents.odds and desk.screen.note_text)
    odds, marks = window.field.contents.odds, window.field.contents.marks
    assert (odds.probability(Cell(1, 0)), odds.probability(Cell(0, 0))) == (1, 0)
    assert {Mark.SAFE, Mark.MINE} & set(marks.values())
    desk.key("o")
    assert (window.field.contents.odds, desk.screen.note_text) == (None, "")
    desk.assert_nothing_stale()


def test_the_odds_do_not_blink_while_it_plays(desk, monkeypatch):
    desk.workbench.background.inline = False
    window = watching(desk, replay_of("*.*. .... ...*", "0 open 1 0; 500 open 0 2; 900 open 3 0"))
    desk.wait(100)
    desk.key("o")
    settle_until(desk, lambda: window.field.contents.odds)
    may_finish, analyse = threading.Event(), solver.analyse
    monkeypatch.setattr(solver, "analyse", lambda seen: may_finish.wait(30) and analyse(seen))
    desk.wait(500)
    assert (window.playback.playing, window.playback.moves_made) == (True, 2)
    assert window.field.contents.odds
    desk.key("space")
    assert window.field.contents.odds is None
    may_finish.set()
    settle_until(desk, lambda: window.field.contents.odds)
    assert window.field.contents.odds.position.opened == window.playback.game.opened


def test_the_solver_judges_a_loss(desk):
    window = watching(desk, replay_of(".*.. .... ....", "0 open 3 2; 900 open 1 0"))
    desk.key("end", "o")
    settle_until(desk, lambda: desk.screen.note_text)
    assert window.face.face is Face.LOST


def test_a_slow_solver_neither_freezes_it_nor_shows_a_stale_answer(desk, monkeypatch):
    begun, may_finish, analyse = threading.Event(), threading.Event(), solver.analyse

    def slowly(position):
        begun.set()
        may_finish.wait(30)
        return analyse(position)

    monkeypatch.setattr(solver, "analyse", slowly)
    window = watching(desk, replay_of("*.*. .... ...*", "0 open 1 0; 10 open 0 2"))
    desk.key("home", "right", "o")
    assert begun.wait(30)
    desk.key("right")
    assert window.playback.moves_made == 2
    may_finish.set()
    settle_until(desk, lambda: window.field.contents.odds)
    assert window.field.contents.odds.position.opened == window.playback.game.opened


def test_playing_its_board(desk):
    watching(desk)
    desk.key("b")
    record = desk.table.match.record
    assert (desk.window, record.field, record.aids) == (
        desk.game,
        short_win().field,
        Aid.KNOWN_BOARD,
    )


def test_a_board_without_mines_can_be_watched_but_not_played(desk):
    window = watching(desk, read_rawvf(b"Board:\n0\n0.00 lr (0 0)"))
    desk.wait(100)
    desk.key("b")
    assert (desk.window, shown(desk)) == (window, ".")


def test_saving_under_the_name_offered(desk, home):
    watching(desk)
    desk.key("s", "return")
    [path] = (home / "replays").iterdir()
    assert path.name.endswith("-4x3-1-2s.rawvf")
    assert read_game_file(path).figures == short_win().figures
    assert str(path) in desk.screen.note_text


def test_the_name_and_the_format_follow_each_other(desk, home):
    watching(desk)
    desk.key("s")
    desk.type("mine.EVF")
    assert desk.window.format.chosen == 1
    desk.key("tab", "down")
    assert desk.window.file.text == "mine.mbf"
    desk.click("Ok")
    assert read_game_file(home / "replays" / "mine.mbf") == short_win().field


def test_a_file_is_replaced_only_if_the_user_agrees(desk, tmp_path):
    path = tmp_path / "old.txt"
    path.write_text("old")
    watching(desk)
    desk.key("s")
    desk.type(str(path))
    desk.key("return", "escape")
    assert path.read_text() == "old"
    desk.key("return", "y")
    assert path.read_text() == ".*..\n....\n....\n"


@pytest.mark.parametrize("name", [" ", "x" * 300, "game"])
def test_a_name_that_will_not_do_can_be_corrected(desk, home, name):
    (home / "replays").write_text("not a folder")
    watching(desk)
    desk.key("s")
    desk.type(name)
    desk.key("return")
    assert desk.window.title == "MUIMine"
    desk.key("escape")
    assert isinstance(desk.window, SaveWindow)


def test_a_dropped_replay_takes_the_place_of_the_last(desk, tmp_path):
    first = watching(desk)
    write_game_file(tmp_path / "game.evf", short_win(player="Bo"))
    desk.send(Drop((tmp_path / "game.evf",)))
    assert (first.is_open, desk.window.replay.player) == (False, "Bo")


def test_the_game_just_finished_can_be_watched_whatever_is_undone_later():
    with Desk(".*.. .... ....") as desk:
        desk.win()
        desk.menu("Game", "Board", "Watch Replay")
        window = desk.window
        desk.key("ctrl+z")
        desk.wait(5000)
        assert window.playback.game.won
        assert not desk.table.match.game.won


def test_best_times_opens_an_entrys_replay():
    with Desk(".*.. .... ....") as desk:
        desk.store.score(short_win().record, short_win().figures, "Ann")
        desk.store.times.offer(short_win().record.size, False, 1000, "Imported")
        desk.menu("Game", "Show Best Times...")
        desk.key("tab", "return")
        assert (desk.window.replay.player, desk.window.replay.figures) == (
            "Ann",
            short_win().figures,
        )


def test_a_long_game_on_a_large_field_opens_before_it_is_worked_through(desk):
    script = ";".join(f"{n * 10} open {n % 300 * 2 + 1} {n // 300}" for n in range(150))
    window = watching(desk, replay_of(" ".join(["*." * 300] * 300), script))
    desk.key("end")
    assert window.field.contents.game.opened.bit_count() < 150
    desk.wait(100)
    assert window.field.contents.game.opened.bit_count() == 150
    settle_until(desk, lambda: "clicks 150" in window.summary.text)
    assert desk.idle


def test_longer_texts_fit_and_a_new_language_keeps_the_place():
    desk = Desk(pixels=(640, 400))
    rows = " ".join(["*." * 15] * 16)
    window = watching(desk, replay_of(rows, "0 open 1 1; 99000 open 3 3", player="W" * 99))
    desk.key("end", "s")
    i18n.use(Wordy())
    desk.workbench.looks.changed.emit()
    desk.wait(0)
    assert all(desk.screen.room.covers(each.rect) for each in desk.screen.windows)
    assert (window.field.in_view, window.seconds.text) == ((30, 16), " 99")
    desk.close()


@pytest.mark.display
def test_the_command_plays_a_file_in_the_real_window(desk, tmp_path):
    write_game_file(tmp_path / "game.evf", short_win())
    with XServer() as server:
        program = server.game("replay", tmp_path / "game.evf")
        until(lambda: program.locate(desk.workbench.looks.imagery.face[Face.WON]), "the win")
        assert program.quit() == ""


def test_the_players_own_keys_work_beside_the_usual_ones():
    with Desk(keys="left a\nright s\nopen x\nzoom_in left") as desk:
        window = watching(desk)
        desk.key("x", "home", "s", "right")  # S is also the hot key of Save.
        assert (desk.window, window.playback.playing, shown(desk)) == (window, False, FLAGGED)
        desk.key("a", "left")
        assert (shown(desk), window.playback.speed) == (OPENED, 2)
        desk.key("alt+s")
        assert isinstance(desk.window, SaveWindow)
