import pytest

from muimine import solver
from muimine.errors import Problem
from muimine.formats.boards.gamecode import read_code
from muimine.mines.field import FirstClick
from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, Size
from muimine.mines.record import Aid
from muimine.play.events import Notice
from muimine.store.settings import Settings
from support.boards import field, picture
from support.tables import begin, covered, lose, seat, win

NO_GUESS = {"first_click": FirstClick.NO_GUESS}


def test_the_size_is_the_one_asked_for_or_the_default_or_the_saved_or_the_first(store):
    small = Size(5, 5, 3)
    assert seat(store).match.record.size == BEGINNER
    seat(store).dealer.new_game(EXPERT)
    assert seat(store).match.record.size == EXPERT
    assert seat(store, default_size=small).match.record.size == small
    assert seat(store, size=BEGINNER, default_size=small).match.record.size == BEGINNER


def test_flags_hold_for_the_run_and_are_not_saved(store):
    table = seat(store, size=EXPERT, overrides={"marks": True, "skin": "plan9"})
    table.dealer.new_game()
    table.current.mark(Cell(0, 0))
    table.current.mark(Cell(0, 0))
    table.preferences.change(skin="magicwb")
    assert (table.match.record.size, table.match.game.queried) == (EXPERT, 1)
    assert table.preferences.settings == Settings(marks=True, skin="magicwb")
    assert store.settings() == Settings(skin="magicwb")


def test_a_win_is_saved_under_the_last_name_before_a_name_is_asked(store):
    table = seat(store)
    [first] = win(begin(table), 5000)
    table.name_best(first.entry_id, " Zoë ")
    table.dealer.new_game()
    [second] = win(begin(table), 4000)
    assert second[1:4] == (BEGINNER, False, 1)
    assert [entry[1:3] for entry in store.times.table(BEGINNER)] == [(4000, "Zoë"), (5000, "Zoë")]
    assert store.history.load_record(store.times.table(BEGINNER)[0].game_id) == table.match.record


def test_the_summary_follows_a_game_and_goes_with_it(store):
    table = seat(store, field=field(".*.."))
    table.current.act(Action.OPEN, Cell(0, 0))
    table.current.act(Action.OPEN, Cell(0, 0))
    assert table.summary == []
    table.clock.ms += 2509
    table.current.act(Action.OPEN, Cell(3, 0))
    assert table.summary == [
        "With help, an undo or a known board, a win sets no best time.",
        "You cleared the field in 2.50 seconds.",
    ]
    table.preferences.use(figures=True)
    assert table.summary[1] == "2.50 s, 3BV 2, 3BV/s 0.80, clicks 3, efficiency 67%"
    table.undo()
    assert table.summary == []
    lose(table)
    assert "3BV 1/2" in table.summary[0]
    table.preferences.use(figures=False)
    assert table.summary == ["You cleared 33% of the field in 2.50 seconds."]


def test_a_win_in_no_time_is_a_game_but_not_a_best_time(store):
    assert win(begin(seat(store)), 0) == []
    assert store.history.summary(BEGINNER).wins == 1


@pytest.mark.parametrize(
    ("aid", "use"),
    [
        (Aid.HINT, lambda table: table.assistant.hint()),
        (
            Aid.OVERLAY,
            lambda table: (table.assistant.show_odds(True), table.assistant.show_odds(False)),
        ),
        (Aid.UNDO, lambda table: (table.undo(), table.redo())),
        (Aid.UNDO, lambda table: (table.dealer.new_game(), table.undo())),
        (Aid.KNOWN_BOARD, lambda table: (table.dealer.retry(), begin(table))),
        (Aid.KNOWN_BOARD, lambda table: table.dealer.play_code(table.dealer.game_code())),
    ],
)
def test_an_aided_game_sets_no_best_time_even_after_a_restart(store, aid, use):
    use(begin(seat(store)))
    table = seat(store)
    table.current.resume()
    assert win(table) == []
    assert [game.aids for game in store.history.games(BEGINNER)] == [aid]


def test_a_seed_gives_the_same_run_of_games_until_a_size_is_chosen(store):
    def two_fields(table):
        first = begin(table).match.game.field
        table.dealer.new_game()
        return first, begin(table).match.game.field

    table = seat(store, seed=7)
    fields = two_fields(table)
    assert fields == two_fields(seat(store, seed=7))
    assert fields[0] != fields[1]
    assert win(table) == []
    table.dealer.new_game(BEGINNER)
    assert win(begin(table))


def test_a_board_is_played_as_written_and_dealt_again(store):
    table = seat(store, field=field("*.. ..."), overrides=NO_GUESS)
    for _ in range(2):
        table.current.act(Action.OPEN, Cell(0, 0))
        assert picture(table.match.game) == "!## ###"
        table.dealer.new_game()


def test_a_game_undone_past_its_end_counts_once(store):
    table = begin(seat(store))
    lose(table)
    table.undo()
    table.close()
    table = seat(store)
    table.current.resume()
    win(table)
    assert [game.figures.won for game in store.history.games(BEGINNER)] == [False]
    assert store.suspended.latest() is None


def test_undo_brings_back_a_game_after_stray_keys_and_a_stray_click(store):
    table = begin(seat(store))
    table.clock.ms += 3000
    game = table.match.game
    table.dealer.new_game()
    table.dealer.new_game(EXPERT)
    begin(table).clock.ms += 9000
    table.undo()
    assert table.can_undo
    table.undo()
    assert (table.match.game, table.match.elapsed_ms, table.match.ticking) == (game, 3000, True)


def test_no_guess_waits_for_its_board_and_ranks_apart(store):
    table = seat(store, size=EXPERT, overrides=NO_GUESS)
    table.current.act(Action.OPEN, Cell(3, 3))
    table.current.mark(Cell(9, 9))
    assert table.current.dealing
    assert table.match.record.moves == []
    assert table.poll() == []
    assert table.match.game.is_open(Cell(3, 3))
    assert win(table)[0].no_guess


def test_a_board_that_may_need_a_guess_says_so_and_ranks_with_the_rest(store, monkeypatch):
    real = solver.lay_no_guess
    monkeypatch.setattr(solver, "lay_no_guess", lambda *arguments: real(*arguments, steps=0))
    table = seat(store, size=Size(30, 16, 170), overrides=NO_GUESS)
    table.current.act(Action.OPEN, Cell(3, 3))
    assert table.poll() == [Notice("This board may need a guess.")]
    assert not win(table)[0].no_guess


def test_a_pause_while_dealing_holds_the_clock_when_the_board_arrives(store):
    table = seat(store, size=EXPERT, overrides=NO_GUESS)
    table.current.act(Action.OPEN, Cell(3, 3))
    table.current.pause()
    table.poll()
    assert table.match.paused


def test_a_board_found_too_late_is_dropped(store):
    table = seat(store, overrides=NO_GUESS)
    table.current.act(Action.OPEN, Cell(3, 3))
    table.dealer.new_game()
    table.poll()
    assert (table.current.dealing, table.match.record.field) == (False, None)


def test_retrying_a_no_guess_board_opens_its_start(store):
    table = begin(seat(store, size=EXPERT, overrides=NO_GUESS))
    opening = table.match.game
    lose(table)
    table.dealer.retry()
    assert table.match.game == opening


@pytest.mark.parametrize("rule", FirstClick)
def test_a_short_code_gives_the_same_board_and_start(store, rule):
    table = seat(store, size=EXPERT, overrides={"first_click": rule})
    assert table.dealer.game_code() is None
    opening = begin(table).match.game
    table.current.mark(covered(table, mined=True)[0])
    code = table.dealer.game_code()
    friend = seat(store, code=read_code(code))
    assert friend.poll() == []
    assert (friend.match.game, friend.dealer.game_code()) == (opening, code)
    assert len(code) <= 35


def test_a_code_follows_a_start_that_was_undone(store):
    table = begin(seat(store, size=EXPERT, overrides=NO_GUESS))
    elsewhere = covered(table, mined=False)[0]
    table.undo()
    table.current.act(Action.OPEN, elsewhere)
    assert seat(store, code=read_code(table.dealer.game_code())).match.game == table.match.game


def test_a_seed_that_deals_another_field_is_owned_up_to(store):
    code = read_code(begin(seat(store)).dealer.game_code())
    [notice] = seat(store, code=code._replace(fingerprint=code.fingerprint ^ 1)).poll()
    assert "another version" in notice.text


def test_a_bad_code_leaves_the_game_alone(store):
    table = begin(seat(store))
    match = table.match
    with pytest.raises(Problem):
        table.dealer.play_code("hello")
    assert table.match is match


def test_a_poll_is_due_each_second_and_never_when_idle(store):
    table = seat(store)
    assert table.due_ms() is None
    begin(table).clock.ms += 1300
    table.poll()
    assert table.due_ms() == 700
    table.current.pause()
    assert table.due_ms() is None


def test_a_size_chosen_in_mid_game_waits_for_the_next(store):
    table = begin(seat(store, size=BEGINNER))
    table.dealer.choose_size(EXPERT)
    assert table.match.under_way
    table.dealer.new_game()
    assert table.match.record.size == store.settings().size == EXPERT


def test_an_undo_does_not_lengthen_the_code(store):
    table = begin(seat(store, size=EXPERT))
    code = table.dealer.game_code()
    lose(table)
    table.undo()
    assert table.dealer.game_code() == code
