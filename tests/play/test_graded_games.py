"""A grade goes wherever its game does."""

from muimine.formats.boards.board import write_board
from muimine.formats.boards.gamecode import fingerprint, read_code
from muimine.mines.field import FirstClick
from muimine.mines.game import Action
from muimine.mines.grade import Grade
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, Size
from support.grader import grade_of
from support.tables import LEVELS, begin, lose, seat, win

HARD = {"grade": Grade.HARD}


def test_a_saved_grade_is_dealt_shown_resumed_and_ranked_apart(store):
    store.save_settings(first_click=FirstClick.ANY)
    seat(store).dealer.choose_grade(Grade.HARD)
    table = seat(store)
    assert table.board_name(LEVELS) == "Beginner, Hard"
    record = begin(table).match.record
    assert grade_of(write_board(record.field), (3, 3)) == "hard"
    table.dealer.choose_grade(Grade.NONE)
    assert (table.match.record, table.board_name(LEVELS)) == (record, "Beginner, Hard")
    table.close()

    table = seat(store)
    assert (table.match.record, table.board_name(LEVELS)) == (record, "Beginner, Hard")
    table.current.resume()
    [best] = win(table)
    assert store.times.tables() == [best.category] == [(BEGINNER, True, Grade.HARD)]
    [game] = store.history.games(best.category)
    assert store.history.load_record(game.id) == table.match.record
    table.dealer.new_game()
    assert begin(table).match.record.rule is FirstClick.ANY


def test_a_rule_that_allows_guessing_ends_the_grade(store):
    table = seat(store)
    table.dealer.choose_grade(Grade.EVIL)
    table.dealer.choose_rule(FirstClick.NO_GUESS)
    assert table.current.grade is Grade.EVIL
    table.dealer.choose_rule(FirstClick.SAFE)
    assert (store.settings().rule, table.board_name(LEVELS)) == (FirstClick.SAFE, "Beginner")


def test_a_code_and_another_try_keep_the_grade_and_its_first_cell_after_any_undo(store):
    table = begin(seat(store, size=EXPERT, overrides=HARD))
    first, code = table.match.game, table.dealer.game_code()
    table.undo()
    lose(table)
    assert table.dealer.game_code() == code
    table.dealer.retry()
    assert (table.match.game, table.dealer.game_code()) == (first, code)

    friend = seat(store, code=read_code(code), overrides={"grade": Grade.EASY})
    assert friend.poll() == []
    assert (friend.match.game, friend.board_name(LEVELS)) == (first, "Expert, Hard")


def test_a_graded_code_that_has_been_sent_keeps_its_meaning(store):
    table = seat(store, code=read_code("0441W-433G0-1CW3X-P6Q2R-9AR"))
    assert table.poll() == []
    assert (fingerprint(table.match.game.field), table.current.grade) == (6838, Grade.HARD)


def test_a_code_with_no_grade_takes_none_from_the_settings(store):
    sender = begin(seat(store, size=EXPERT, overrides={"first_click": FirstClick.NO_GUESS}))
    table = seat(store, code=read_code(sender.dealer.game_code()), overrides=HARD)
    assert table.poll() == []
    assert (table.match.game, table.current.grade) == (sender.match.game, Grade.NONE)


def test_a_grade_that_cannot_be_met_is_said_and_not_claimed(store):
    table = seat(store, size=Size(2, 2, 1), overrides=HARD)
    table.current.act(Action.OPEN, Cell(0, 0))
    [notice] = table.poll()
    assert notice.text == (
        "No board of the grade Hard was found for this field."
        " This board has no grade. This board may need a guess."
    )
    assert table.board_name(LEVELS) == "Custom"
    assert win(table)[0].category == (Size(2, 2, 1), False, Grade.NONE)
