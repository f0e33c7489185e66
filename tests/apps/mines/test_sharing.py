"""Pasting and dropping boards and positions, studying one, and copying the game's own."""

import pytest

from muimine import i18n
from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.study.window import StudyWindow
from muimine.mines.grid import Cell
from muimine.mines.record import Aid
from muimine.mui.core.events import Drop
from muimine.play.request import Request
from support.boards import field
from support.desk import Desk, Pixel
from support.elsewhere import GAME_ID, MINE_FILE, board_text
from support.invariants import windows_are_within_reach
from support.replays import Wordy

BOARD = ".*.. .... ..*. ...*"


@pytest.fixture
def desk():
    with Desk(BOARD) as desk:
        yield desk
        desk.assert_nothing_stale()


@pytest.fixture(params=["pasted", "dropped"])
def give(request, desk, tmp_path):
    def drop(text):
        (tmp_path / "sent").write_text(text, encoding="utf-8")
        desk.send(Drop([tmp_path / "sent"]))

    return drop if request.param == "dropped" else lambda text: paste(desk, text)


def paste(desk, text):
    desk.screen.clipboard.write(text)
    desk.key("ctrl+v")


def click_cell(desk, x, y):
    desk.click(Pixel(*desk.window.field.cell_rect(Cell(x, y)).centre))


def copied(desk):
    desk.menu("Game", "Board", "Copy Position")
    return desk.screen.clipboard.read()


def test_a_game_id_is_played_from_its_first_cell_and_sets_no_time(desk, give):
    give("5x3:0,2,u80c2")
    assert desk.board() == "##### 111## ..1##"
    assert Aid.KNOWN_BOARD in desk.table.match.record.aids


def test_a_game_id_is_played_again_from_its_first_cell_even_after_a_restart():
    with Desk(request=Request()) as desk:
        paste(desk, "5x3:0,2,u80c2")
        desk.key("ctrl+z", "ctrl+r")
        assert desk.board() == "##### 111## ..1##"
        desk.click(Cell(1, 0))
    with Desk(request=Request()) as desk:
        desk.key("ctrl+r")
        assert desk.board() == "##### 111## ..1##"


@pytest.mark.parametrize(
    "text",
    [
        board_text(view=""),
        board_text(view="UUUU UUUU UUUU", emoji=True),
        board_text(view="1F10 1221 01F1"),
        ".*..\n....\n..*.",
    ],
    ids=["no view", "not begun", "won", "plain"],
)
def test_a_board_with_nothing_to_study_is_played(desk, give, text):
    give(text)
    assert desk.window is desk.game and desk.board() == "#### #### ####"
    assert desk.table.match.game.field == field(".*.. .... ..*.")


def test_a_position_with_its_board_is_studied_and_can_then_be_played(desk, give):
    give(board_text(emoji=True))
    assert desk.window.field.contents.game.field.mines == 0
    assert desk.table.match.game.field == field(BOARD)
    desk.click("Play Board")
    assert desk.window is desk.game and desk.table.match.game.field == field(".*.. .... ..*.")


def test_a_position_shows_its_odds_and_leaves_the_game_alone(desk, give):
    desk.click(Cell(0, 0))
    match = desk.table.match
    give(MINE_FILE)
    assert desk.texts()[0] == "Mines in all: 3. Certainly safe: 1. Certainly mines: 0."
    assert desk.window.field.contents.odds.probability(Cell(0, 1)) == 0.5
    assert "Play Board" not in desk.texts()
    desk.key("o")
    assert desk.window.field.contents.odds is None
    desk.key("escape")
    assert desk.table.match is match and match.under_way
    assert Aid.HINT not in match.record.aids


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2x1x1\n2H", "line 1: This position cannot exist"),
        ("2x1x1\nHH", "nothing to study"),
        ("2x2x1\n1H", "rows must be 2"),
        ("mines 1\n1#\n\n1#", "line 4: A position must begin"),
        ("9x9n10#1234", "Game > Specific"),
        (GAME_ID[:-2], "wrong or missing"),
    ],
)
def test_a_bad_text_is_explained_and_costs_no_game(desk, give, text, cause):
    desk.click(Cell(0, 0))
    give(text)
    assert cause in desk.window.message
    assert desk.table.match.game.is_open(Cell(0, 0))


def test_a_position_is_pasted_from_a_chat_in_place_of_the_last(desk):
    paste(desk, MINE_FILE)
    paste(desk, "```text\r\n2x1x1\r\n1H\r\n```")
    (window,) = (each for each in desk.screen.windows if isinstance(each, StudyWindow))
    assert window.field.cells == (2, 1)


def test_a_click_gives_a_proof_whose_steps_hide_the_odds(desk):
    paste(desk, MINE_FILE)
    window = desk.window
    click_cell(desk, 2, 1)
    assert window.words.text == "This cell is safe. Pattern: 1-1. Press > to see why."
    assert window.field.contents.marks[Cell(2, 1)] is Mark.SAFE
    desk.click(">")
    desk.type(".")
    assert window.words.text.endswith("is safe.") and not desk.gadget(">").enabled
    assert window.field.contents.shading and window.field.contents.odds is None
    click_cell(desk, 2, 1)
    assert window.words.text == "Click the cell that you want explained."
    assert window.field.contents.odds and not window.field.contents.marks


def test_the_keyboard_reaches_a_hint_and_every_cell(desk):
    paste(desk, MINE_FILE)
    words = desk.window.words
    desk.key("h")
    assert words.text.startswith("This cell is safe.")
    desk.key("left", "left", "left")
    assert words.text.startswith("Nothing settles this cell yet. Its risk is 50%.")
    desk.key("down")
    assert words.text == "No number touches this cell. Like all such, it has a risk of 20%."


def test_a_finished_position_has_no_hint(desk):
    paste(desk, "2x1x1\n1F")
    assert not desk.gadget("Hint").enabled
    desk.key("right")
    assert desk.window.words.text.startswith("This is a mine")


def test_a_large_position_scrolls_to_its_hint_and_a_wordy_window_fits(desk):
    paste(desk, "mines 900\n" + ("#" * 200 + "\n") * 99 + "#" * 199 + ".")
    desk.key("h")
    view = desk.window.field
    assert view.pixels.holds(view.cell_rect(Cell(198, 98)).centre)
    i18n.use(Wordy())
    paste(desk, board_text())
    windows_are_within_reach(desk)
    assert desk.window.root.rect.right <= desk.screen.rect.right


def test_a_copied_position_is_the_same_wherever_the_hidden_mines_are():
    texts = []
    for board in BOARD, "..*. *... .... ...*", "...* *... .... *...":
        with Desk(board, marks=True) as desk:
            desk.click(Cell(0, 0))
            desk.table.current.mark(Cell(1, 0))
            desk.table.current.mark(Cell(3, 3))
            desk.table.current.mark(Cell(3, 3))
            texts.append(copied(desk))
    assert texts == ["mines 3\n1F##\n####\n####\n####\n"] * 3


def test_a_lost_game_is_copied_as_it_stood_before_the_loss(desk):
    desk.click(Cell(0, 3))
    desk.table.current.mark(Cell(0, 0))
    before = copied(desk)
    desk.click(Cell(1, 0))
    assert desk.table.match.game.lost
    assert copied(desk) == before == "mines 3\nF###\n12##\n.1##\n.1##\n"


def test_nothing_is_copied_before_the_first_click_or_behind_a_pause(desk):
    assert copied(desk) == ""
    desk.key("escape", "escape", "escape")
    desk.click(Cell(0, 0))
    desk.key("p")
    assert copied(desk) == ""


def test_studying_the_game_in_play_counts_as_a_hint_but_copying_does_not(desk):
    desk.click(Cell(0, 3))
    text = copied(desk)
    desk.click(Cell(0, 0))
    assert Aid.HINT not in desk.table.match.record.aids
    paste(desk, text)
    assert Aid.HINT in desk.table.match.record.aids
