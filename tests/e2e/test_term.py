"""The text minesweeper in a real terminal: keys and clicks in, screen out."""

import re
import signal
import subprocess
import sys

import pytest

from muimine.store.store import Store
from support.terminal import DOWN, LEFT, MUIMINE, RIGHT, UP, terminals
from support.xserver import XServer

TERM = [*MUIMINE, "term"]
BOARD = "....*.", "......", "......", "*...*."
OPENED = "...1##", "...1##", "11.1##", "#1.1##"


@pytest.fixture
def start():
    with terminals() as start:
        yield start


@pytest.fixture
def play(start, tmp_path):
    def play(*flags, board=None, **options):
        if board:
            (tmp_path / "board.txt").write_text("\n".join(board))
            flags = (*flags, "--board", tmp_path / "board.txt")
        game = start([*TERM, *flags], **options)
        game.until("<q> Quit")
        return game

    return play


def field_top(game):
    return 3 if game.lines[0].startswith(" MUI Mine") else 1


def rows(game, height):
    top = field_top(game)
    return tuple(line[1::2] for line in game.lines[top : top + height])


def shows(game, *expected):
    game.until(lambda: rows(game, len(expected)) == expected)


def cursor(game):
    place = game.find("[")
    return place and (place[0] // 2, place[1] - field_top(game))


def look(game, x, y):
    return game.at(2 * x + 1, field_top(game) + y)


def click(game, x, y, button=0):
    game.click(2 * x + 1, field_top(game) + y, button)


def test_it_starts_as_minesweeper_sh_did_and_leaves_the_terminal_as_it_was(play):
    game = play()
    assert "board : Small size : 10*10 mine : 15 flag : 0 time : 0 :)" in game.prose
    assert game.lines[3:5] == ["[#]" + "# " * 8 + "#", " #" * 10]
    game.send("q")
    assert game.status() == 0
    assert game.restored


def test_every_set_of_keys_moves_and_the_cursor_stops_at_the_edges(play):
    game = play()
    for n, (left, down, up, right) in enumerate(
        ["hjkl", "aswd", "4286", (LEFT, DOWN, UP, RIGHT)], 1
    ):
        game.send(left * 20 + up * 20 + right * 20 + down * 20 + left * n + up * 2 * n)
        game.until(lambda n=n: cursor(game) == (9 - n, 9 - 2 * n))


def test_the_four_boards_have_keys_and_the_largest_fits_80_by_24(play):
    game = play()
    for key, status in zip(
        "NnmM",
        ["15*15 mine : 33", "10*10 mine : 15", "20*20 mine : 60", "30*20 mine : 90"],
        strict=True,
    ):
        game.send(key)
        game.until(status)
    shows(game, *["#" * 30] * 20)
    game.until("<q> Quit")


def test_stepping_flagging_and_chording_win_a_game(play):
    game = play(board=BOARD)
    game.send("g")
    shows(game, *OPENED)
    assert (look(game, 3, 0).bold, look(game, 3, 0).fg) == (True, "brightblue")
    game.send("llllfjh ")
    shows(game, "...1F#", "...11#", "11.11#", "#1.1##")
    game.send("l\rjj0l\r")
    game.until("B)")
    game.until("You cleared")


def test_the_mouse_steps_flags_chords_and_presses_the_face(play):
    game = play(board=BOARD)
    click(game, 0, 0)
    click(game, 4, 0, button=2)
    click(game, 3, 1, button=1)
    shows(game, "...1F#", "...11#", "11.11#")
    game.click(*game.find(":)"))
    shows(game, *["######"] * 4)


def test_a_loss_is_judged_and_can_be_undone_redone_and_tried_again(play):
    game = play(board=BOARD)
    game.send("glllllfjjjhhhhhg")
    shows(game, "...1*x", "...1##", "11.1##", "*1.1*#")
    game.until(
        lambda: all(part in game.prose for part in (":(", "this was a mine", "% of the field"))
    )
    game.send("u")
    shows(game, "...1#F", *OPENED[1:])
    game.send("U")
    game.until(":(")
    game.send("R")
    shows(game, *["######"] * 4)


def test_options_are_saved_and_question_marks_follow_flags(play):
    game = play()
    game.send("Oj\rOj\rff")
    game.until("[?]")
    game.send("q")
    game.status()
    with Store.inspect() as store:
        assert (store.settings().marks, store.settings().first_click.value) == (True, "no-guess")


def test_any_of_the_users_levels_can_be_chosen_and_names_send_no_escape_codes(play, home):
    script = r'return {{name = "Odd\27[2J", width = 7, height = 5, mines = 3}}'
    (home / "levels.lua").write_text(script)
    game = play()
    game.send("L")
    game.until("Odd?[2J 7x5/3")
    game.click(*game.find("7x5/3"))
    game.until("board : Odd?[2J size : 7*5")


def test_a_bad_level_script_is_reported_in_the_game_which_goes_on(start, home):
    (home / "levels.lua").write_text("return {")
    game = start(TERM, size=(200, 24))
    game.until("levels.lua, line 1")
    game.send("xf")
    game.until("[F]")


def test_a_best_time_asks_for_a_name_and_enters_the_table(play):
    game = play("--size", "3x1", "--mines", "1", "--first-click", "safe")
    # The mine is in the middle half the time, and then the game outlasts its first step.
    while True:
        game.send("g")
        game.until(lambda: "B)" in game.text or rows(game, 1) == ("1##",))
        if "B)" not in game.text:
            break
        game.send("b")
        shows(game, "###")
    game.until(lambda: "time : 0" not in game.text)
    game.send("llg")
    game.until("What is your name?")
    game.send("Zoë qx\x7f\rt")
    game.until(lambda: re.search(r"Custom 3x1/1 .*1\. \d+\.\d\d Zoë q ", game.prose))
    game.send("xq")
    assert game.status() == 0
    again = play()
    again.send("t")
    again.until("Zoë q")


def test_a_russian_layout_plays_in_a_terminal_that_terminfo_does_not_know(play):
    game = play(TERM="xterm-unheard-of")
    game.send("дда")
    game.until(lambda: game.find("[F]") and cursor(game) == (2, 0))
    game.send("\x1bOP")
    game.until("Redraw")
    game.send("чй")
    assert (game.status(), game.restored) == (0, True)


def test_a_pause_and_the_list_of_keys_hide_the_field(play):
    game = play(board=BOARD)
    game.send("gp")
    shows(game, *["------"] * 4)
    game.send("f?")
    game.until("Redraw")
    assert rows(game, 1)[0].startswith("--")
    game.send("\x1b")
    shows(game, *OPENED)


@pytest.mark.parametrize("ending", ["q", "\x03", signal.SIGTERM, "closed"], ids=repr)
def test_however_it_ends_the_game_comes_back_paused(play, ending):
    game = play(board=BOARD)
    game.send("gllllf")
    game.until("[F]")
    if ending == "closed":
        game.child.ptyproc.fileobj.close()
        assert game.child.wait() == 128 + signal.SIGHUP
    else:
        game.send(ending) if isinstance(ending, str) else game.child.kill(ending)
        game.status()
        assert game.restored
    again = play()
    again.until("Paused")
    shows(again, *["------"] * 4)
    again.send(" ")
    shows(again, "...1F#", *OPENED[1:])


def test_a_hint_lights_its_proof_and_takes_the_cursor_to_its_cell(play):
    game = play(board=["...", "...", ".*.", "..."])
    game.send("g")
    shows(game, "...", "111", "###", "###")
    game.send("H")
    game.until(lambda: "safe" in game.prose and cursor(game) in ((0, 2), (2, 2)))
    game.until(lambda: look(game, *cursor(game)).bg == "green")
    assert look(game, 1, 1).bg == "cyan"


def test_a_sentence_is_whole_even_under_the_largest_field_of_a_narrow_terminal(play):
    def hint(width):
        game = play("--level", "Extra", "--seed", "5", size=(width, 24))
        game.send("gH")
        game.until(lambda: re.search(r"This .*\w\.$", game.prose))
        return game.prose[game.prose.index("This ") :]

    assert hint(32) == hint(200)


def test_the_overlay_gives_the_odds_in_two_columns_even_without_colour(play):
    game = play(board=["..*.*", "....."], NO_COLOR="1")
    game.send("go")
    game.until("In the other cells it is 25.")
    game.until(lambda: game.lines[3:5] == [" . 150 # #"] * 2)
    assert look(game, 2, 0).reverse
    assert {cell.fg for row in game.screen.buffer.values() for cell in row.values()} == {"default"}


def test_a_game_code_gives_the_same_board_and_start(play):
    game = play("--first-click", "no-guess")
    game.send("lljjg")
    game.until("[.]")
    game.send("c")
    game.until("--code")
    dealt = rows(game, 10)
    game.send("q")
    game.status()
    code = game.output.rpartition(b"\x1b[?1049l")[2].split()[-1].decode()
    shows(play("--code", re.search(r"[\w-]+$", code)[0]), *dealt)


def test_the_player_is_told_when_a_no_guess_board_cannot_be_had(play):
    game = play("--size", "2x2", "--mines", "1", "--first-click", "no-guess")
    game.send("g")
    game.until("This board may need a guess.")


def test_the_ghost_plays_until_a_key_takes_the_game_back(play):
    game = play("-g", "--level", "Extra", "--seed", "1")
    game.until(lambda: "." in "".join(rows(game, 20)) and cursor(game) is None)
    game.send("G")
    game.until(lambda: "The ghost is gone." in game.text and cursor(game) == (0, 0))


def test_a_large_field_scrolls_and_clicks_land_where_they_point(play):
    game = play(board=["." * 100] * 59 + ["." * 98 + "*."])
    game.send("\x1b[F" + "\x1b[6~" * 6 + "hf")
    game.until(lambda: game.find("[F]") == (74, 19))
    game.send("f")
    game.click(75, 19)
    game.until(":(")


def test_a_terminal_that_is_too_small_says_so_and_then_play_goes_on(play):
    game = play(board=BOARD)
    game.send("g")
    shows(game, *OPENED)
    game.resize(20, 5)
    game.until("The terminal is too small.")
    game.resize(40, 10)
    shows(game, *OPENED)


def test_r_redraws_what_something_else_has_written_over(play):
    game = play()
    game.screen.reset()
    game.send("r")
    game.until("board : Small")


def test_without_a_display_plain_muimine_starts_the_text_game_and_says_so(start):
    if sys.platform == "darwin":
        pytest.skip("macOS always has a display")
    game = start([*MUIMINE, "-e"])
    game.until(lambda: "the text game" in game.prose and "30*16" in game.text)


@pytest.mark.parametrize(
    ("language", "system", "english"),
    [("ru", "C", True), ("ru", "C.UTF-8", False), ("cs", "C", False)],
)
def test_a_language_is_shown_as_well_as_the_terminal_can(start, language, system, english):
    game = start([*TERM, "--lang", language], LC_ALL=system)
    game.until("<q>")
    assert ("size : 10" in game.text) == english
    assert "?" not in game.text.replace("<?>", "")


@pytest.mark.display
def test_a_game_goes_from_the_window_to_the_terminal_and_back(start):
    with XServer() as server:
        window = server.game("--level", "Beginner", "--seed", "5")
        window.find_field(8, 8)
        window.click(*window.cell(3, 3))
        window.move(1, 1)
        opened = "###1... ##211.11 ##1...1# ##1.112# ##1.1### ##1.1### ##1.1### ##1.1###"
        window.shows(f"#{opened}")
        window.quit()

        game = start(TERM)
        game.until("Paused")
        game.send(" f")
        game.until("[F]# # # 1 . . . # # 2 1 1 . 1 1")
        game.send("q")
        assert game.status() == 0

        window.id = server.game().id  # The new window is just where the old one was.
        window.click(*window.cell(3, 3))
        window.move(1, 1)
        window.shows(f"F{opened}")


def test_it_does_not_load_the_window_s_libraries(start):
    script = "import sys, muimine.cli.main as m; m.main(['term']); print(sorted(sys.modules))"
    game = start([sys.executable, "-c", script])
    game.until("<q> Quit")
    game.send("gq")
    assert game.status() == 0
    assert b"'curses'" in game.output
    assert not re.search(rb"'(pyglet|PIL)'", game.output)


def test_output_that_is_not_a_terminal_is_refused():
    done = subprocess.run(TERM, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert "needs a terminal" in done.stderr
