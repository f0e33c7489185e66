import threading
from random import Random

import pytest

from muimine import i18n, progress
from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.review import window as review_window
from muimine.apps.mines.review.window import ReviewWindow, show_review
from muimine.mines.field import FirstClick, lay_mines
from muimine.mines.game import Action, Move
from muimine.mines.grade import Grade
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE, Size
from muimine.mines.record import Aid, Record
from muimine.mui.theme.styles import STYLE_NAMES
from muimine.play.request import Request
from muimine.workbench import notices
from muimine.workbench.progress_window import ProgressWindow
from support.desk import Desk, Pixel
from support.invariants import windows_are_within_reach
from support.players import played_game
from support.replays import Wordy, replay_of, short_win
from support.slow import wait_until

CORNER = ".*.. .... ...* .*.."
STARTED = "...* .... ..** .... *..."
# From 2,2 the numbers are 1, 1, 1, 2 along the top, so a 1-1 proves 2,0 safe.
WALL = "*..*. ..... ....* ....."
RASH = played_game(INTERMEDIATE, 4, rashness=0.1, lucky=True)


@pytest.fixture
def desk():
    with Desk(request=Request(size=BEGINNER)) as desk:
        yield desk


def opened(desk, record, script=None):
    record = replay_of(record, script).record if script else record
    show_review(desk.mines, desk.table, record)
    desk.wait(0)
    return desk.window


def click_cell(desk, cell):
    desk.click(Pixel(*desk.window.field.cell_rect(cell).centre))


def test_one_key_reviews_a_game_but_only_once_it_is_over():
    with Desk(CORNER) as desk:
        desk.click(Cell(0, 0))
        desk.key("r")
        assert desk.window is desk.game
        desk.click(Cell(1, 0))
        desk.key("r")
        assert desk.texts()[1:9] == [
            *("Result", "Risky guess", "Accuracy", "0.0%", "Mistakes", "1/1", "Luck", "0.00")
        ]
        assert not desk.window.field.contents.game.over  # No mine shows.
        desk.key("escape")
        desk.menu("Game", "Board", "Review This Game")
        assert isinstance(desk.window, ReviewWindow)


def test_the_summary_offers_the_review_where_there_is_room():
    with Desk(CORNER, pixels=(1920, 1080)) as desk:
        desk.click(Cell(0, 0))
        assert desk.screen.note_text == ""
        desk.click(Cell(1, 0))
        assert desk.screen.note_text.endswith("Press R for a review.")
        desk.key("ctrl+b")  # R is not the game's key there.
        assert desk.game.remark().endswith("seconds.")


def test_the_replay_window_pauses_and_reviews_its_replay_in_place_of_another(desk):
    opened(desk, RASH)
    desk.mines.opener.replay(short_win())
    playback = desk.window.playback
    desk.click("Review")
    assert desk.texts()[0] == "No guesses: every move could be proved safe."
    assert sum(isinstance(window, ReviewWindow) for window in desk.screen.windows) == 1
    assert not playback.playing


@pytest.mark.parametrize(
    ("rows", "script", "words"),
    [
        (CORNER, "1 open 3 2", "opened a mine. Nothing was certain, and this was a good guess"),
        (CORNER, "1 open 1 1", "this guess risked 33% and the marked cell only 17%."),
        (CORNER, "1 flag 1 0; 2 chord 0 0", "That chord trusted a flag that was only a guess."),
        (STARTED, "1 open 2 2", "Logic could have shown that this was a mine."),
        (STARTED, "1 open 0 4", "but the marked cell was provably safe."),
        (STARTED, "1 flag 2 3; 2 chord 1 2", "open a mine.\nThis flag is wrong"),
        ("....* ..... ...** ..*.. ..... *...*", "1 open 4 1", "taking it early cost nothing."),
    ],
)
def test_each_kind_of_guess_is_put_in_words(desk, rows, script, words):
    assert words in opened(desk, rows, "0 open 0 0; " + script).words.text


def test_a_risky_guess_shows_the_odds_and_the_guessers_cell(desk):
    window = opened(desk, CORNER, "0 open 0 0; 1 open 1 1")
    contents, better = window.field.contents, window.viewing.guess.better.cell
    assert contents.marks == {Cell(1, 1): Mark.CURSOR, better: Mark.GUESS}
    assert contents.odds.probability(better) == pytest.approx(1 / 6)


def test_a_needless_guess_has_the_proof_of_the_safe_cell_in_steps(desk):
    window = opened(desk, WALL, "0 open 2 2; 1 open 4 0")
    field, said = window.field, window.words.text
    assert field.contents.marks[window.viewing.guess.better.cell] is Mark.SAFE
    assert said.endswith("Press > to see why.")
    assert not desk.gadget("<").enabled
    desk.key(">")
    assert field.contents.shading and "exactly 1 mine" in window.words.text
    desk.assert_nothing_stale()
    while desk.gadget(">").enabled:
        desk.click(">")
    assert "safe" in window.words.text
    desk.key(*"<" * 9)
    assert (window.words.text, field.contents.shading) == (said, {})


def test_any_cell_can_be_asked_about(desk):
    window = opened(desk, CORNER, "0 open 0 0; 1 open 3 2")
    said = window.words.text
    for go_back in lambda: desk.key("<"), lambda: click_cell(desk, Cell(0, 1)):
        click_cell(desk, Cell(0, 1))
        assert "33%" in window.words.text
        go_back()
        assert window.words.text == said


def test_the_keys_the_list_and_the_plot_choose_a_guess(desk):
    window = opened(desk, RASH)
    viewing, mistakes = window.viewing, window.review.mistakes
    assert len(mistakes) > 2
    for mistake in *mistakes, mistakes[0]:
        assert (viewing.guess, window.field.contents.game) == (mistake, mistake.before)
        desk.key("n")
    desk.key("home", "left", "right", "down")
    assert viewing.chosen == window.list.active == 2
    desk.click(window.list.row_rect(1))
    assert viewing.chosen == 1
    desk.click((window.plot.rect.right - 2, window.plot.rect.centre.y))
    assert viewing.chosen == window.list.active == len(viewing.guesses) - 1
    desk.assert_nothing_stale()
    desk.workbench.looks.changed.emit()
    desk.wait(0)
    assert window.list.active == len(viewing.guesses) - 1


@pytest.mark.parametrize("record", [Record(BEGINNER), replay_of("*.", "0 open 0 0").record])
def test_a_game_with_nothing_to_judge(desk, record):
    window = opened(desk, record)
    desk.key("n", "t", "right", ">", "<")
    desk.click(window.plot)
    click_cell(desk, Cell(0, 0))
    assert desk.window is window
    assert desk.texts()[0] == "There is nothing to judge after the first click."


def test_a_second_try_goes_on_from_the_guess_and_counts_for_nothing(desk):
    guess = opened(desk, RASH).viewing.guess
    desk.key("t")
    match = desk.table.match
    assert (desk.window, match.game, match.ticking) == (desk.game, guess.before, True)
    assert Aid.KNOWN_BOARD in match.record.aids
    assert desk.store.suspended.latest() is None
    for cell in match.game.grid.cells(match.game.field.safe):
        desk.table.current.act(Action.OPEN, cell)
    desk.wait(0)
    assert match.game.won and "no best time" in desk.screen.note_text
    assert desk.store.history.sizes() == []


def interrupted(desk):
    """Begin a game, and then try two positions of another."""
    desk.click(Cell(4, 4))
    desk.wait(3000)
    own = desk.table.match
    for _ in range(2):
        opened(desk, RASH)
        desk.key("n", "t")
        desk.wait(1000)
    return own


@pytest.fixture
def dense():
    """No first click wins on it."""
    return Request(size=Size(9, 9, 40))


def test_the_game_in_progress_waits_and_is_the_next_new_game(dense):
    with Desk(request=dense) as desk:
        own = interrupted(desk)
        assert "goes back to it" in desk.screen.note_text
        desk.key("n")
        back = desk.table.match
        assert (back.game, back.elapsed_ms, back.paused) == (own.game, 3000, True)
        assert not back.record.aids
        desk.key("n")
        assert not desk.table.match.game.opened


def test_another_level_displaces_the_waiting_game_as_it_would_have_anyway(dense):
    with Desk(request=dense) as desk:
        own = interrupted(desk)
        desk.key("e", "ctrl+z")
        assert desk.table.match.game == own.game


def test_the_waiting_game_is_the_one_that_the_next_start_resumes(dense):
    with Desk(request=dense) as desk:
        own = interrupted(desk)
    with Desk() as desk:
        assert (desk.table.match.game, desk.table.match.elapsed_ms) == (own.game, 3000)


def test_on_a_huge_field_the_guess_is_scrolled_into_view(desk):
    size, start = Size(300, 300, 18_000), Cell(280, 290)
    field = lay_mines(size, start, FirstClick.OPENING, Random(1).random)
    far = next(field.grid.cells(field.mines >> 200 * field.grid.stride << 200 * field.grid.stride))
    moves = [Move(0, Action.OPEN, start), Move(5, Action.OPEN, far)]
    window = opened(desk, Record(size, field=field, moves=moves))
    assert window.field.pixels.covers(window.field.cell_rect(far))
    assert desk.screen.room.covers(window.rect)


def test_a_slow_review_has_a_gauge_and_can_be_cancelled(monkeypatch):
    def endless(_):
        while True:
            progress.report(1, 2)
            threading.Event().wait(0.001)

    monkeypatch.setattr(review_window, "review", endless)
    monkeypatch.setattr(notices, "QUIET_SECONDS", 0.01)
    with Desk(inline=False) as desk:
        assert isinstance(opened(desk, RASH), ProgressWindow)
        desk.key("escape")
        wait_until(lambda: desk.window is desk.game, lambda: desk.wait(50))
        assert ReviewWindow.find(desk.screen) is None


@pytest.mark.parametrize("look", [*({"style": name} for name in STYLE_NAMES), {"skin": "magicwb"}])
def test_it_fits_the_smallest_screen_with_long_texts(look):
    record = played_game(EXPERT, 9, rashness=0.05, lucky=True)
    with Desk(pixels=(640, 400), **look) as desk:
        i18n.use(Wordy())
        window = opened(desk, record)
        for key in "n>>>n>>>":
            desk.key(key)
            assert desk.screen.room.covers(window.rect)
        windows_are_within_reach(desk)


def test_a_grade_chosen_after_a_second_try_leaves_the_waiting_game_alone(dense):
    with Desk(request=dense) as desk:
        own = interrupted(desk)
        field = desk.table.match.game.field
        for cell in field.grid.cells(field.mines):
            desk.table.current.act(Action.OPEN, cell)
        desk.table.dealer.choose_grade(Grade.EASY)
        desk.key("n")
        assert desk.table.match.game == own.game


def test_the_players_own_keys_go_through_the_guesses_and_the_proof():
    with Desk(request=Request(size=BEGINNER), keys="left a\nright d\nstep_on x") as desk:
        viewing = opened(desk, RASH).viewing
        first = viewing.chosen
        desk.key("d", "d", "a")
        assert viewing.chosen == first + 1
        viewing = opened(desk, WALL, "0 open 2 2; 1 open 4 0").viewing
        assert (viewing.can_turn(-1), viewing.can_turn(1)) == (False, True)
        desk.key("x")
        assert viewing.can_turn(-1)
