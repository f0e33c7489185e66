"""JSMinesweeper's positions and Metasweeper's boards, and telling every text from the others."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muimine.errors import Problem
from muimine.formats.boards.board import check_size
from muimine.formats.boards.texts import (
    read_any_positions,
    read_board_text,
    read_id_file,
    read_mine_file,
    text_reader,
)
from muimine.formats.text import decode_text
from muimine.play.positions import analyse_written
from support.boards import field
from support.elsewhere import GAME_ID, MINE_FILE, board_text
from support.replays import garbled

BOARD = field(".*.. .... ..*.")
POSITION = 2, ["#F##", "12##", ".1##"]
TEXTS = {
    "mine": MINE_FILE,
    "ascii": board_text(),
    "emoji": board_text(emoji=True),
    "ours": "mines 1\n1#\n1#\n",
}
WAYS_OF_SAVING = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad": lambda text: text.encode("utf-16"),
    "indented": lambda text: ("\n\n  " + text.replace("\n", " \t\n  ")).encode(),
    "lower case": lambda text: text.lower().rstrip().encode(),
}


def read(text):
    data = text.encode() if isinstance(text, str) else text
    board = text_reader(decode_text(data))(data)
    return board.field, board.position and board.position[:2]


def test_a_mine_file_is_a_position_in_which_shown_mines_are_covered():
    assert read("4x3x2\nHFHH\n12HH\n01?H") == (None, POSITION)


@pytest.mark.parametrize("emoji", [False, True])
def test_a_board_text_has_the_mines_or_the_position_or_both(emoji):
    assert read(board_text(emoji=emoji)) == (BOARD, POSITION)
    assert read(board_text(view="", emoji=emoji)) == (BOARD, None)
    assert read(board_text(real="", emoji=emoji)) == (None, POSITION)


@pytest.mark.parametrize("emoji", [False, True])
def test_a_lost_game_is_read_as_it_stood_and_a_wrong_flag_begins_no_comment(emoji):
    lost = board_text(real="", view="#X?@ 12F* 01UU", emoji=emoji)
    assert read(lost) == (None, (2, ["F###", "12F#", ".1##"]))


@pytest.mark.parametrize("kind", TEXTS)
@pytest.mark.parametrize("way", WAYS_OF_SAVING)
def test_texts_are_read_as_people_save_them(kind, way):
    assert read(WAYS_OF_SAVING[way](TEXTS[kind])) == read(TEXTS[kind])


def test_what_a_chat_or_a_later_version_does_to_a_board_text_does_no_harm():
    text = TEXTS["emoji"]
    for changed in (
        text.replace("\ufe0f", "").replace("\u2b1c", "\u2b1c\ufe0f"),
        text.replace("# ", "").replace("\n", "\n\n"),
        text.replace("author", "width: 9\nauthor") + "[notes]\nA hard one.\n",
    ):
        assert read(changed) == (BOARD, POSITION)


@pytest.mark.parametrize("kind", TEXTS)
def test_every_position_in_a_text_is_given_with_its_line(kind):
    lines = TEXTS[kind].split("\n")
    first, second = read_any_positions(["", *lines, *lines])
    assert first[:2] == second[:2] == read(TEXTS[kind])[1]
    assert first.line > 1 and second.line == first.line + len(lines)


def test_a_mine_position_is_given_before_the_next_line_is_asked_for():
    lines = iter(["2x1x1", "1H", "unread"])
    assert next(read_any_positions(lines)).rows == ["1#"]
    assert list(lines) == ["unread"]


@pytest.mark.parametrize(
    ("reader", "text", "line", "cause"),
    [
        (read_mine_file, "HH\nH1", 1, 'begin with a line such as "9x9x10"'),
        (read_mine_file, "2x2x1\nHH\nH9", 3, r"only H F \? 0-8, not 9"),
        (read_mine_file, "2x2x1\nHH\nH1H", 3, "3 wide, but the heading says 2"),
        (read_mine_file, "2x2x1\nHH", 1, "rows must be 2"),
        (read_mine_file, "2x2x1\nHH\nH1\nHH", 4, "rows must be 2"),
        (read_mine_file, "1001x2x1", 1, "1 to 1000"),
        (read_mine_file, " \n", None, "empty"),
        (read_board_text, "rows: 3", 1, "MINESWEEPER-BOARD"),
        (read_board_text, board_text().replace("rows: 3", "rows: many"), 1, "rows: 9"),
        (read_board_text, board_text().replace("rows: 3", "rows: 1001"), 1, "1 to 1000"),
        (read_board_text, board_text().partition("[")[0], 7, r"\[view\]"),
        (read_board_text, board_text(mines=3), 9, "mines is 2, but the heading says 3"),
        (read_board_text, board_text(real="1*10 12U1 01*1"), 11, "not U"),
        (read_board_text, board_text(view="UFUU 12UU"), 14, "rows must be 3"),
        (read_board_text, board_text() + "UUUU", 18, "rows must be 3"),
        (read_board_text, board_text(real="00 00", view="", mines=0), 9, "from 1 to 3"),
        (read_board_text, board_text() + "#\n" * 10_000, 10_004, "limit of 10000 lines"),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "",
)
def test_a_fault_is_named_with_its_line(reader, text, line, cause):
    with pytest.raises(Problem, match=cause) as raised:
        reader(text.encode())
    assert raised.value.line == line


def retyped(text):
    """A strategy: `text` with some of its own characters, and other scripts' digits, put in."""
    signs = st.text([*sorted(set(text)), *"9\u0663\u00b2\u00df"], max_size=2)
    edits = st.lists(st.tuples(st.integers(0, len(text)), st.integers(0, 2), signs), max_size=3)

    def apply(changes):
        letters = list(text)
        for at, length, new in changes:
            letters[at : at + length] = new
        return "".join(letters).encode()

    return edits.map(apply)


@pytest.mark.parametrize("text", [*TEXTS.values(), GAME_ID], ids=[*TEXTS, "id"])
@settings(max_examples=100)
@given(data=st.data())
def test_a_garbled_text_is_refused_or_can_be_used(text, data):
    damaged = data.draw(garbled(text.encode()) | retyped(text))
    with suppress(Problem):
        list(map(analyse_written, read_any_positions(decode_text(damaged).split("\n"))))
    try:
        board = (text_reader(decode_text(damaged)) or read_id_file)(damaged)
    except Problem:
        return
    assert board.field or board.position
    if board.field:
        check_size(board.field.size)
        assert not board.start or board.field.safe & board.field.grid.bit(board.start)
