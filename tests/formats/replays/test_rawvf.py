import pytest

from muimine.errors import Problem
from muimine.formats.replays.rawvf import read_rawvf, write_rawvf
from support.boards import picture
from support.replays import replay_of, short_win

GRID = "Board:\n0*00\n0000\n0000\n"
WIN = "0.00 lc (56 40)\n0.00 lr (56 40)\n1.25 lc 1 1 (8 8)\n1.257 lr 1 1 (8 8)\n"


def read(header="", events=WIN, grid=GRID):
    return read_rawvf(f"Width: 4\nHeight: 3\nMines: 1\n{header}{grid}Events:\n{events}".encode())


def test_the_smallest_file_needs_only_a_grid_and_clicks():
    assert read_rawvf((GRID + WIN).encode()).figures == (True, 1257, 2, 2, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_as_people_save_it(encoding):
    text = f"Description:\n\n PLAYER : Zoë: the first\nUnknown: 1\n{GRID}\n{WIN}".upper()
    replay = read_rawvf(text.replace("\n", " \r\n").rstrip().encode(encoding))
    assert (replay.player, replay.figures.ms) == ("ZOË: THE FIRST", 1257)


def test_lines_that_are_not_the_mouse_are_skipped():
    extra = "start\n0.000 start\nnumber1 3 1\nCell pressed 1 1\n0.50 sx 3\n0.6 mv (-5 900) (l)\n"
    assert read(events=WIN.replace("1.25 ", extra + "1.25 ") + "1.257 won\n").figures.won


def test_pixels_count_and_cell_numbers_do_not():
    events = "0.00 lr 1 1 (95 71)\n1,50 lc 9 9 (23 23)\n1,50 lr 9 9 (23 23)\n"
    assert read("SquareSize: 24\n", events).figures[:2] == (True, 1500)


def test_the_clock_starts_when_the_first_cell_opens():
    events = "-2.5 rc (16 0)\n-2.4 rr (16 0)\n0.00 lc (56 40)\n0.25 lr (56 40)\n"
    replay = read(events=events + "1.0 lc (0 0)\n1.25 lr (0 0)\n9.0 mv (3 3)\n")
    assert [move.ms for move in replay.record.moves] == [0, 0, 1000]


def test_a_file_whose_times_are_its_game_clock_is_believed():
    assert read("Time: 1.257\n", WIN.replace("0.00 lr", "0.01 lr")).figures.ms == 1257


def test_an_abandoned_game_lasts_until_its_last_event():
    replay = read(events="0.00 lr (56 40)\n3.00 mv (500 500)\n")
    assert (replay.figures.ms, replay.outcome.over) == (3000, False)
    assert read_rawvf(write_rawvf(replay)).figures == replay.figures


@pytest.mark.parametrize("key", ["Marks", "QuestionMarks"])
def test_question_marks(key):
    clicks = "0 rc (0 0)\n0 rr (0 0)\n" * 2
    assert picture(read(f"{key}: On\n", clicks).outcome).startswith("?")
    assert picture(read(f"{key}: On\n", "0 mt\n" + clicks).outcome).startswith("#")


def test_super_click_chords():
    events = "0 lr (16 16)\n1 rc (16 0)\n1 rr (16 0)\n2 lc (16 16)\n2 lr (16 16)\n"
    assert read("SuperClick: on\n", events).figures.won
    assert not read("", events).figures.won


def test_only_the_first_game_is_read():
    assert read(events=f"{WIN}Description:\nBoard:\n*0\n").figures.won


@pytest.mark.parametrize(
    ("change", "cause", "line"),
    [
        ({"header": "Autoflag: on\n"}, "lacks: Autoflag", 4),
        ({"header": "Lives: 3\n"}, "lacks: Lives", 4),
        ({"header": "Mines: 2\n"}, "which has 1", 4),
        ({"header": "SquareSize: big\n"}, "damaged", 4),
        ({"grid": "Board:\n0*00\n000\n0000\n"}, "3 wide", 6),
        ({"grid": "Board:\n0*00\n0000\n"}, "which has 2", 2),
        ({"grid": "Board:\n" + "*0\n" * 1001}, "from 1 to 1000", None),
        ({"grid": ""}, "cut short", None),
        ({"events": ""}, "no moves", None),
        ({"events": "0.00 lr (56 4"}, "cut short", 9),
        ({"events": "0.00 l"}, "cut short", 9),
        ({"events": "0.00 lr (56 40)\n" + GRID}, "mines move", 10),
        ({"header": "Status: won\n", "events": "0.00 lr (56 40)\n"}, "do not lead", None),
        ({"header": "Time: 9.000\n", "events": "0.00 lr (56 40)\n"}, "do not lead", None),
    ],
)
def test_a_bad_file_is_refused_with_its_line(change, cause, line):
    with pytest.raises(Problem, match=cause) as caught:
        read(**change)
    assert caught.value.line == line


def test_what_is_written_names_us_and_reads_back():
    replay = short_win(player="Zoë\nStatus: lost", started=900_000_000)
    lines = write_rawvf(replay).decode().splitlines()
    expected = {"Program: MUIMine", "Timestamp: 1998-07-09T16:00:00Z", "Time: 2.500", "BBBV: 2"}
    assert expected | {"Status: won", "0*00", "0.700 rc 2 1 (25 6)"} <= set(lines)
    again = read_rawvf(write_rawvf(replay))
    assert (again.record.moves, again.started) == (replay.record.moves, replay.started)
    assert again.player == "Zoë Status: lost"


def test_question_marks_survive_being_switched_off_in_mid_game():
    script = "0 open 1 1; 1 flag 0 0; 2 query 0 0; 3 flag 1 0; 4 unmark 1 0"
    replay = replay_of(".*.. .... ....", script)
    assert read_rawvf(write_rawvf(replay)).record.moves == replay.record.moves
