import struct

import pytest

from muimine.errors import Problem
from muimine.formats.replays.evf import read_evf, write_evf
from muimine.mines.field import FirstClick
from muimine.mines.record import Aid
from support.replays import replay_of, short_win

# The field is .*.. over two clear rows, at 20 pixels to a cell.
BITMAP = bytes([0b0100_0000, 0])


def mouse(code, delay, dx=0, dy=0):
    return struct.pack(">BBhh", code, delay, dx, dy)


OPENING = mouse(2, 0, 70, 50) + mouse(3, 89)
LAST_CELL = mouse(2, 11, -60, -40) + mouse(3, 100)


def version_4(events, summary=0x80, mode=0, programs=b"Other\0", mines=1):
    fixed = struct.pack(">BBBBBHBHHI2sQQ", 4, summary, 0, 3, 4, mines, 20, mode, 2, 0, b"XX", 0, 0)
    names = programs + "Zoë\0\0\0".encode()
    return fixed + names + b"\0\2id" + BITMAP + b"\0\1pace\0" + events + b"\0" + b"\0\3sum"


def version_3(ending):
    fixed = struct.pack(">BBBBBHBHH", 3, 0x80, 0, 3, 4, 1, 20, 0, 2) + (111).to_bytes(3)
    texts = f"Other\0Zoë\0\0\0{10**15}\0\0\0id\0".encode()
    clicks = [(2, 0, 70, 50), (3, 89, 70, 50), (2, 100, 10, 10), (3, 200, 10, 10)]
    events = (bytes([code]) + ms.to_bytes(3) + struct.pack(">HH", *at) for code, ms, *at in clicks)
    return fixed + texts + BITMAP + b"".join(events) + ending


@pytest.mark.parametrize("ending", [b"\xff", bytes(33)])
def test_version_3_with_and_without_a_checksum(ending):
    replay = read_evf(version_3(ending))
    assert (replay.figures[:3], replay.player, replay.started) == ((True, 111, 2), "Zoë", 1e9)


def test_version_4_adds_up_waits():
    replay = read_evf(version_4(OPENING + b"\xff\xff\xff\xff\0\1" + LAST_CELL))
    assert (replay.figures[:3], replay.player) == ((True, 65536 + 111, 2), "Zoë")


def test_a_converted_file_has_two_more_texts():
    data = version_4(OPENING + LAST_CELL, summary=0x88, programs=b"Other\0Converter\0gbk\0")
    assert read_evf(data).player == "Zoë"


@pytest.mark.parametrize(
    "event",
    [
        b"\x52\x05",
        b"\x65\x05\0\1\0\0",
        b"\x65\x05\1\0",
        b"\xc8\x05" + struct.pack(">Hd", 10000, 1.5),
        b"\xc9\x05\x27\x10fast\0",
    ],
)
def test_other_events_add_only_their_time(event):
    assert read_evf(version_4(OPENING + event + LAST_CELL)).figures[:2] == (True, 116)


def test_question_marks_are_found_out_by_the_win_that_needs_them():
    three_right_clicks = mouse(1, 0, -60, -40) + (mouse(4, 1) + mouse(5, 1)) * 3
    assert read_evf(version_4(OPENING + three_right_clicks + mouse(2, 1) + mouse(3, 1))).figures.won


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (version_4(OPENING), "do not lead"),
        (version_4(OPENING + LAST_CELL, mode=11), "rule that MUIMine lacks"),
        (version_4(OPENING + LAST_CELL, mines=2), "damaged"),
        (version_4(OPENING + mouse(13, 0) + LAST_CELL), "damaged"),
        (version_4(b"", summary=0), "no moves"),
    ],
)
def test_a_bad_file_is_refused(data, cause):
    with pytest.raises(Problem, match=cause):
        read_evf(data)


@pytest.mark.parametrize("data", [version_3(bytes(33)), version_4(OPENING + LAST_CELL)])
def test_every_truncation_is_refused(data):
    for length in range(len(data)):
        with pytest.raises(Problem, match="cut short"):
            read_evf(data[:length])


def test_what_is_written_names_us_and_no_device_and_reads_back():
    replay = short_win(player="Zoë", started=900_000_000)
    data = write_evf(replay)
    assert data[34:].startswith(b"MUIMine ")
    assert "\0Zoë\0\0\0".encode() + b"\0\0" + BITMAP in data
    again = read_evf(data)
    assert (again.record.moves, again.started) == (replay.record.moves, replay.started)


@pytest.mark.parametrize(
    ("rule", "aids", "summary", "mode"),
    [
        (FirstClick.SAFE, Aid.NONE, 0xE0, 0),
        (FirstClick.OPENING, Aid.NONE, 0xA0, 4),
        (FirstClick.NO_GUESS, Aid.NONE, 0xA0, 5),
        (FirstClick.SAFE, Aid.KNOWN_BOARD, 0x80, 1),
        (FirstClick.SAFE, Aid.UNDO, 0x80, 2),
    ],
)
def test_an_aided_game_is_not_passed_off_as_fair(rule, aids, summary, mode):
    replay = short_win()
    replay.record.rule, replay.record.aids = rule, aids
    data = write_evf(replay)
    assert (data[1], data[9]) == (summary, mode)
    again = read_evf(data).record
    assert (again.rule, bool(again.aids)) == (rule, bool(aids))


def test_a_field_too_wide_is_refused():
    with pytest.raises(Problem, match="EVF cannot hold"):
        write_evf(replay_of("*" + "." * 255, "0 open 9 0"))
