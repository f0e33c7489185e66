from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muimine.errors import Problem
from muimine.formats.boards import gamecode
from muimine.formats.boards.gamecode import (
    BoardCode,
    SeededCode,
    fingerprint,
    read_code,
    write_code,
)
from muimine.mines.field import FirstClick, lay_mines
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT, Size

START = Cell(3, 3)
FIELD = lay_mines(EXPERT, START, FirstClick.OPENING, Random(1998).random)
CODE = SeededCode(EXPERT, START, FirstClick.OPENING, 1998, fingerprint(FIELD))


def test_a_code_that_has_been_sent_keeps_its_meaning():
    assert write_code(CODE) == "0411W-433BV-70ZC1-FNVAW-G"
    assert read_code("muimine --code 0411W-433BV-70ZC1-FNVAW-G") == CODE


@given(st.integers(2, 40), st.integers(1, 40), st.floats(0, 1), st.booleans())
def test_any_board_comes_back(width, height, density, started):
    size = Size(width, height, 1 + int(density * (width * height - 2)))
    corner = Cell(width - 1, height - 1)
    code = BoardCode(lay_mines(size, corner, FirstClick.SAFE, Random(1).random), None)
    code = code._replace(start=corner) if started else code
    assert read_code(write_code(code)) == code


def test_the_largest_seed_and_field_come_back():
    code = SeededCode(Size(1000, 1000, 999_999), Cell(999, 999), FirstClick.ANY, 2**63 - 1, 0)
    assert read_code(write_code(code)) == code


def test_case_spacing_and_lookalikes_are_forgiven():
    text = write_code(CODE).lower().replace("-", " \r\n").replace("0", "O").replace("1", "l")
    assert read_code(f' "{text}".') == CODE


def test_a_slip_is_caught_or_harmless():
    text = write_code(CODE).replace("-", "")
    for at in range(len(text) - 1):
        for slip in (text[:at], text[:at] + "ZY"[text[at] == "Z"] + text[at + 1 :]):
            with pytest.raises(Problem, match="not a game code"):
                read_code(slip)


@given(st.text())
def test_other_text_is_refused(text):
    with pytest.raises(Problem):
        read_code(text)


def test_impossible_contents_are_refused():
    for code in (CODE._replace(size=Size(2, 2, 4)), CODE._replace(start=Cell(0, 99))):
        with pytest.raises(Problem, match="not a game code"):
            read_code(write_code(code))


def test_a_later_version_is_named(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(gamecode, "_VERSION", 2)
        text = write_code(CODE)
    with pytest.raises(Problem, match="another version"):
        read_code(text)
