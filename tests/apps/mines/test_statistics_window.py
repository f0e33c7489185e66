import pytest

from muimine import i18n
from muimine.apps.mines.replay.window import ReplayWindow
from muimine.apps.mines.scores import statistics as statistics_window
from muimine.apps.mines.scores.plots import Histogram, round_step
from muimine.mines.grade import Grade
from muimine.mines.level import BEGINNER, Size
from muimine.mines.metrics import Figures
from muimine.mines.record import Aid
from muimine.play.request import Request
from muimine.store.daily import DailyResult, today
from muimine.store.packing import pack_record
from muimine.store.records import Measure
from support.desk import Desk
from support.replays import Wordy, replay_of, short_win
from support.stores import contents

PACKED = pack_record(short_win().record)


@pytest.fixture
def desk():
    with Desk(request=Request(size=BEGINNER, seed=1)) as desk:
        yield desk


def add(desk, *seconds, size=BEGINNER, aids=Aid.NONE, packed=PACKED):
    """A negative time is a loss."""
    for time in seconds:
        found = Figures(time > 0, round(abs(time) * 1000), 20, 20 if time > 0 else 5, 25)
        desk.store.history.add(size, False, 10**9, found, aids, packed)


def opened(desk):
    desk.menu("Game", "Statistics...")
    return desk.window


def tallies(window):
    return [text.text for text in window.tallies]


def test_with_no_games(desk):
    window = opened(desk)
    desk.key("r", "tab", "return")
    assert tallies(window) == ["0", "0", "-", "-", "0", "-"]
    assert ReplayWindow.find(desk.screen) is None


def test_tallies_plot_and_list(desk):
    add(desk, 30, 20, 25, -4, 10)
    add(desk, 1, aids=Aid.UNDO)
    add(desk, 2, aids=Aid.GHOST)
    window = opened(desk)
    assert tallies(window) == ["6", "2", "10.00", "83.3%", "3", "21.25"]
    assert window.plot.times == [30_000, 20_000, 25_000, 10_000]
    assert [row[1] for row in window.list.rows] == ["Ghost", "Aided", "Won", "Lost", *["Won"] * 3]
    assert window.list.rows[3][2:] == ("4.00", "5/20", "1.25", "25", "20%")


def test_a_size_that_is_no_level_is_offered_too(desk):
    add(desk, 7, size=Size(5, 5, 3))
    window = opened(desk)
    desk.key("end")
    assert "5x5/3" in window.cycle.entries[window.cycle.chosen]
    assert tallies(window)[2] == "7.00"
    desk.assert_nothing_stale()


def test_the_list_opens_replays_by_key_and_by_mouse(desk):
    add(desk, 2.5, 2.5)
    window = opened(desk)
    for open_one in (
        lambda: desk.key("r"),
        lambda: desk.key("tab", "tab", "down", "return"),
        lambda: [desk.click(window.list.row_rect(0)) for _ in range(2)],
    ):
        open_one()
        assert desk.window.replay.figures == short_win().figures
        desk.key("escape")


def test_a_replay_that_is_gone_says_so(desk):
    add(desk, 3, packed=b"damaged")
    opened(desk)
    desk.key("r")
    assert desk.window.message == "The replay of this game is no longer kept."


def test_it_follows_a_game_finished_while_it_is_open(desk):
    window = opened(desk)
    desk.game.open()
    desk.win(ms=4000)
    assert (tallies(window)[0], window.list.rows[0][2]) == ("1", "4.00")


def test_only_the_games_in_view_are_fetched(desk, monkeypatch):
    add(desk, *range(1, 501))
    fetched, games = set(), desk.store.history.where

    def spy(*page, **more):
        found = games(*page, **more)
        fetched.update(game.id for game in found)
        return found

    monkeypatch.setattr(desk.store.history, "where", spy)
    window = opened(desk)
    desk.key("tab", "tab", "end")
    assert window.list.rows[window.list.active][2] == "1.00"
    assert len(fetched) < 150


def test_a_long_history_shows_its_list_first_and_its_figures_next(desk, monkeypatch):
    monkeypatch.setattr(statistics_window, "_LONG_HISTORY", 2)
    add(desk, 3, 4)
    window = opened(desk)
    assert (len(window.list.rows), tallies(window)[0]) == (2, "")
    desk.wait(50)
    assert (tallies(window)[0], window.plot.times) == ("2", [3000, 4000])
    desk.assert_nothing_stale()


def test_the_line_of_the_best_so_far_only_goes_down(desk):
    add(desk, 40, 50, 30, 45, 10, 35)
    plot = opened(desk).plot
    image, pens = desk.picture(plot.rect), desk.screen.theme.pens
    columns = ([image.getpixel((x, y)) for y in range(image.height)] for x in range(image.width))
    line = [
        y
        for column in columns
        for y in range(1, len(column) - 1)
        if column[y] == pens.text and pens.paper == column[y - 1] == column[y + 1]
    ]
    assert line == sorted(line)
    assert len(set(line)) == 3


@pytest.mark.parametrize("seconds", [(0.001,), (5, 5, 5), (0.02, 90_000), tuple(range(1, 700))])
def test_any_times_can_be_plotted_at_any_size(desk, seconds):
    add(desk, *seconds)
    window = opened(desk)
    window.lay_out(window.rect._replace(width=0, height=0))
    for plot in window.plot, window.histogram:
        colours = {colour for _, colour in desk.picture(plot.rect).getcolors()}
        assert desk.screen.theme.pens.mark in colours


def test_a_first_win_is_one_bar_among_empty_places():
    histogram = Histogram("")
    histogram.show([42_000])
    assert histogram.bins(12) == (range(40_000, 45_001, 1000), [0, 0, 1, 0, 0])


def test_one_slow_game_does_not_squash_the_histogram():
    histogram = Histogram("")
    histogram.show([10_000 + 100 * n for n in range(100)] + [3_600_000])
    edges, heights = histogram.bins(12)
    assert (edges[0], edges[-1], heights) == (10_000, 20_000, [10] * 9 + [11])


def test_round_steps():
    assert [round_step(span, 5) for span in (0, 5, 6, 11, 26, 51)] == [1, 1, 2, 5, 10, 20]


def test_longer_texts_fit(desk):
    add(desk, 999, -5)
    window = opened(desk)
    i18n.use(Wordy())
    desk.workbench.looks.changed.emit()
    assert desk.screen.room.covers(window.rect)


def column(window, place):
    return [row[place] for row in window.list.rows]


def test_a_click_on_a_title_sorts_by_it_and_another_reverses(desk):
    add(desk, 30, -4, 100, 9)
    add(desk, 1, aids=Aid.UNDO)
    window = opened(desk)
    desk.click(window.list.title_rect(2))
    assert column(window, 2) == ["1.00", "4.00", "9.00", "30.00", "100.00"]
    desk.click(window.list.title_rect(2))
    assert column(window, 2) == ["100.00", "30.00", "9.00", "4.00", "1.00"]
    desk.click(window.list.title_rect(1))
    assert column(window, 2) == ["9.00", "30.00", "100.00", "1.00", "4.00"]
    desk.assert_nothing_stale()


def test_the_keys_sort_by_every_column(desk):
    for found in Figures(True, 3000, 9, 9, 30), Figures(False, 0, 70, 0, 0), short_win().figures:
        desk.store.history.add(BEGINNER, False, 10**9, found, Aid.NONE, PACKED)
    window = opened(desk)
    desk.key("tab", "tab", "right", "right")
    for place, expected in enumerate(("0/70 9 2", "3.00 0.80 0.00", "0 4 30", "50% 30% 0%"), 3):
        desk.key("right")
        assert column(window, place) == expected.split()
    desk.key("right", "space")
    assert column(window, 2) == ["3.00", "0.00", "2.50"]


def test_each_kind_of_game_is_apart_and_the_terminals_boards_have_names(desk):
    found = short_win().figures
    kinds = (False, Grade.NONE), (True, Grade.NONE), (True, Grade.HARD)
    for games, (no_guess, grade) in enumerate(kinds, 1):
        for _ in range(games):
            desk.store.history.add(BEGINNER, no_guess, 10**9, found, Aid.NONE, PACKED, grade)
    add(desk, 7, size=Size(10, 10, 15))
    window, seen = opened(desk), {}
    for title in window.cycle.entries:
        seen[title] = tallies(window)[0]
        desk.key("down")
    assert seen == {
        "Beginner": "1", "Beginner, No Guess": "2", "Beginner, Hard": "3",
        "Intermediate": "0", "Expert": "0", "Small 10x10/15": "1",
    }  # fmt: skip
    desk.game.new_game(Size(30, 20, 90))
    desk.wait(0)
    assert desk.game.title == "MUI Mine - Extra"


def test_records_and_figures_come_from_older_games_replays(desk):
    add(desk, 8, packed=pack_record(replay_of(".*..", "0 open 0 0; 8000 open 3 0").record))
    add(desk, 4)
    window = opened(desk)
    desk.click(window.pages.tabs.tab_rect(2))
    assert [row[1].text for row in window.records.rows.values()] == ["4.00", "8.00", "5.00", "80%"]
    assert desk.store.history.unmeasured(BEGINNER) == []
    desk.click(window.records.rows[Measure.NO_FLAGS][-1])
    assert desk.window.replay.ms == 8000
    desk.key("escape")
    desk.click(window.pages.tabs.tab_rect(3))
    assert window.figures.sheet.no_flags == "No"
    desk.click(window.list.row_rect(1))
    assert window.figures.sheet.no_flags == "Yes"
    desk.assert_nothing_stale()


def test_the_daily_streak_shows_with_the_records(desk):
    desk.store.daily.offer(DailyResult(today(), 5, True, short_win().figures))
    desk.click(opened(desk).pages.tabs.tab_rect(2))
    assert "Daily boards: 1 tried, 1 won. Streak: 1. Best streak: 1." in desk.texts()


def test_a_reset_asks_first_and_names_its_backup(desk, home):
    add(desk, 3, 4)
    window = opened(desk)
    desk.key("l", "n")
    assert tallies(window)[0] == "2"
    desk.key("l", "y")
    assert desk.window.message.endswith(str(home / "replaced/1/muimine.db"))
    desk.click("Continue")
    assert (tallies(window)[0], len(window.list.rows)) == ("0", 0)
    assert len(contents(home / "replaced/1/muimine.db")["games"]) == 2
