import contextlib
import csv
import importlib.util
import struct
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muimine.content import toollib
from muimine.content.replays import (
    is_game_file,
    read_board_file,
    read_game_file,
    read_replay_file,
    write_game_file,
)
from muimine.errors import Problem
from muimine.formats.boards.mbf import write_mbf
from muimine.formats.replays.evf import write_evf
from muimine.formats.replays.rawvf import write_rawvf
from support.boards import field, picture
from support.elsewhere import GAME_ID, board_text, mvf
from support.replays import garbled, short_win

needs_toollib = pytest.mark.skipif(
    not importlib.util.find_spec("ms_toollib"), reason="the replays extra is not installed"
)
OURS = {
    "evf": write_evf(short_win(player="Ann", started=1e9)),
    "rawvf": write_rawvf(short_win(player="Ann", started=1e9)),
    "mbf": write_mbf(short_win().field),
    "txt": b".*..\n....\n....\n",
}
THEIRS = {
    "board": board_text("1*10 1110 0000", "", mines=1).encode() + b"[notes]\nWidth: 4",
    "id": b"Try this:\n4x3:u400\n",
}
# Open the far corner, right-click (0, 0) twice, then open it: (kind, ms, x, y).
CLICKS = [("lr", 0, 56, 40), *[(kind, 500, 8, 8) for kind in ("rc", "rr") * 2]]
LAST_CLICK = [("lc", 1200, 8, 8), ("lr", 1250, 8, 8)]


def rmv(clicks, marks=False):
    """Version 2, on the field of `short_win`."""
    codes = {"lc": 2, "lr": 3, "rc": 4, "rr": 5}
    sections = [b"Test", b"\0\1\3Ann", struct.pack(">IBBHBB", 10**9, 4, 3, 1, 1, 0), b""]
    sections += [bytes([marks, 0, 0, 3, 2, 0, 16]), b"\0\0"]
    events = b"".join(struct.pack(">BIHH", codes[kind], ms << 8, *at) for kind, ms, *at in clicks)
    lengths = struct.pack(">6HIH", *map(len, sections), len(events) + 1, 0)
    return b"*rmv\0\2\1\5\0\0\0\0" + lengths + b"".join(sections) + events + b"\x10"


def avf(clicks, marks=False):
    """A custom level, on the field of `short_win`."""
    codes = {"lc": 3, "lr": 5, "rc": 9, "rr": 17}
    head = b"4\0\0\0\0\6\3\2\0\1\1\2" + b"\7" * 12 + (b"\x11" if marks else b"\x7f")
    info = b"8[3|W4H3M1|17.4.2018.19:45:57:5503|17.19:45:58:8003|B2T2.25]\5\5"
    events = b"".join(
        bytes([codes[kind], 0, ms // 1000 + 1, x, ms % 1000 // 10, 0, 0, y])
        for kind, ms, x, y in [("lc", *clicks[0][1:]), *clicks]
    )
    return head + info + events + bytes(8) + b"Skin: 1\rAnn\rMinesweeper Arbiter"


@pytest.fixture
def saved(tmp_path):
    def save(data, name="game"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


@needs_toollib
def test_real_replays_give_their_recorded_figures_before_and_after_export(corpus, tmp_path):
    with (corpus / "replays" / "expected.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert rows
    for row in rows:
        replay = read_replay_file(corpus / "replays" / row["file"])
        assert replay.record.size == (int(row["width"]), int(row["height"]), int(row["mines"]))
        ms = int(row["time_s"].replace(".", ""))
        assert replay.figures[:3] == (row["completed"] != "False", ms, int(row["3bv"])), row["file"]
        for copy in (tmp_path / "copy.evf", tmp_path / "copy.rawvf"):
            write_game_file(copy, replay)
            assert read_replay_file(copy).figures == replay.figures, row["file"]


@pytest.mark.parametrize("kind", OURS | THEIRS)
@pytest.mark.parametrize("name", ["plain", "wrong.avf", "wrong.txt", "wrong.mbf"])
def test_the_content_decides_the_format(saved, kind, name):
    path = saved((OURS | THEIRS)[kind], name)
    assert is_game_file(path)
    assert read_board_file(path) == (short_win().field, None)


def test_a_board_whose_width_looks_like_an_evf_version_or_a_mine(saved):
    for width in (3, 4, ord("*"), ord(".")):
        board = field(" ".join(["*" + "." * (width - 1)] * width))
        assert read_game_file(saved(write_mbf(board))) == board


@pytest.mark.parametrize("data", [b"", b"\x89PNG\r\n\x1a\n" + bytes(40), b"return { name = 'x' }"])
def test_other_dropped_files_are_left_to_others(saved, tmp_path, data):
    assert not is_game_file(saved(data))
    assert not is_game_file(tmp_path)
    with pytest.raises(Problem, match=r"neither a replay nor a board|empty"):
        read_game_file(saved(data))


def test_a_mistyped_board_names_its_line(saved):
    with pytest.raises(Problem, match=r"game, line 2: .* not x"):
        read_board_file(saved(b"*...\n..x.\n"))


def test_a_replay_without_mines_is_no_board_to_play(saved):
    path = saved(b"Board:\n00\n0.00 lr (0 0)\n")
    assert read_replay_file(path).figures.won
    with pytest.raises(Problem, match="number of mines"):
        read_board_file(path)


@pytest.mark.parametrize("suffix", OURS)
def test_the_extension_decides_what_is_written(tmp_path, suffix):
    path = tmp_path / f"game.{suffix.upper()}"
    write_game_file(path, short_win(player="Ann", started=1e9))
    assert path.read_bytes() == OURS[suffix]


def test_what_cannot_be_written_leaves_the_file_alone(saved):
    with pytest.raises(Problem, match=r"must end in one of \.evf"):
        write_game_file(saved(b"old", "game.avf"), short_win())
    with pytest.raises(Problem, match="no moves"):
        write_game_file(path := saved(b"old", "game.evf"), short_win().field)
    assert path.read_bytes() == b"old"


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "big.evf").open("wb") as file:
        file.truncate(32 * 1024 * 1024 + 1)
    with pytest.raises(Problem, match="limit of 32 MB"):
        read_game_file(tmp_path / "big.evf")


@needs_toollib
@pytest.mark.parametrize("make", [avf, rmv, mvf])
def test_avf_rmv_and_mvf_are_played_with_their_own_setting_for_question_marks(saved, make):
    replay = read_replay_file(saved(make(CLICKS + LAST_CLICK)))
    assert (replay.figures[:3], replay.player) == ((True, 1250, 2), "Ann")
    assert picture(read_replay_file(saved(make(CLICKS))).outcome)[0] == "#"
    assert picture(read_replay_file(saved(make(CLICKS, marks=True))).outcome)[0] == "?"


@needs_toollib
def test_an_abort_in_the_library_is_one_error_and_leaves_nothing(
    saved, tmp_path, monkeypatch, capfd
):
    monkeypatch.chdir(tmp_path)
    mine_off_the_board = avf(CLICKS).replace(b"\0\1\1\2", b"\0\1\x63\x63")
    with pytest.raises(Problem, match="damaged"):
        read_game_file(saved(mine_off_the_board))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game", "home"]
    assert capfd.readouterr() == ("", "")


@needs_toollib
def test_the_library_is_not_waited_for_forever(saved, monkeypatch):
    monkeypatch.setattr(toollib, "_PATIENCE_SECONDS", 0)
    with pytest.raises(Problem, match="too long"):
        read_game_file(saved(rmv(CLICKS)))


@pytest.mark.parametrize(
    "data",
    [*(mvf(CLICKS, version=v) for v in (b"6", b"7", b"8")), bytes(99), b"\x08\x08\0\n" * 50],
    ids=["2006", "2007", "altered", "no header", "early"],
)
def test_an_mvf_of_another_version_is_never_given_to_the_library(saved, monkeypatch, data):
    monkeypatch.delattr(toollib, "_unpack")
    with pytest.raises(Problem, match=r"0\.97, the only version"):
        read_game_file(saved(data, "old.mvf"))


def test_formats_that_begin_alike_are_told_apart(saved):
    like_an_mvf = field(" ".join(["*" + "." * 0x10] * ord("M")))
    assert read_game_file(saved(write_mbf(like_an_mvf))) == like_an_mvf
    commented = f"Comment: {GAME_ID}\n".encode() + OURS["rawvf"]
    assert read_replay_file(saved(commented)).figures.won


@pytest.mark.parametrize(
    ("installer", "command"),
    [("pip", "-m pip install"), ("pipx", "pipx inject muimine"), ("uv", "uv pip install .*")],
)
def test_without_the_extra_the_error_says_what_to_install(
    saved, monkeypatch, tmp_path, installer, command
):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: name == installer or None)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    (tmp_path / f"{installer}_metadata.json").touch()
    with pytest.raises(Problem, match=rf"muimine\[replays\].*{command} ms_toollib"):
        read_game_file(saved(rmv(CLICKS)))


def test_a_replay_cut_anywhere_is_refused_or_still_whole(saved):
    for kind in ("evf", "rawvf"):
        for length in range(len(OURS[kind])):
            with contextlib.suppress(Problem):
                replay = read_replay_file(saved(OURS[kind][:length], f"cut.{kind}"))
                assert replay.figures == short_win().figures


def read_or_refuse(path):
    """Whatever is accepted must be sound enough to be written again."""
    try:
        found = read_game_file(path)
    except Problem as problem:
        assert str(problem).startswith(str(path))
        return
    for suffix in (".txt", *([".evf", ".rawvf"] if hasattr(found, "record") else [])):
        write_game_file(path.with_suffix(suffix), found)


@pytest.mark.parametrize("kind", OURS)
@settings(max_examples=150)
@given(data=st.data())
def test_garbled_files_never_crash_a_reader(saved, kind, data):
    read_or_refuse(saved(data.draw(garbled(OURS[kind])), "garbled"))


@needs_toollib
@pytest.mark.parametrize("make", [avf, rmv, mvf])
@settings(max_examples=12)
@given(data=st.data())
def test_garbled_files_never_crash_us_through_the_library(saved, make, data):
    whole = make(CLICKS + LAST_CLICK)
    cut = st.integers(0, len(whole)).map(lambda length: whole[:length])
    read_or_refuse(saved(data.draw(garbled(whole) | cut), f"garbled.{make.__name__}"))
