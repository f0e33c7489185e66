import pytest

from muimine.errors import Problem
from muimine.formats.iff import Form, read_form
from support.skins import chunk, form

ODD, EVEN = chunk(b"NAME", b"abc"), chunk(b"BODY", b"1234")
WHOLE = Form(b"TEST", {b"NAME": b"abc", b"BODY": b"1234"}, None)


@pytest.mark.parametrize(
    "data",
    [
        form(b"TEST", ODD, EVEN),
        form(b"TEST", ODD[:-1], EVEN),
        form(b"TEST", ODD[:-1] + b"x", EVEN),
        form(b"TEST", ODD, EVEN) + b"\x1a" * 40,
        form(b"TEST", ODD, EVEN, chunk(b"NAME", b"second")),
        b"FORM\0\0\0\0TEST" + ODD + EVEN,
    ],
    ids=["plain", "no pad", "junk pad", "modem padding", "repeated chunk", "wrong size"],
)
def test_chunks_are_found_in_untidy_files(data):
    assert read_form(data) == WHOLE


def test_a_chunk_that_is_cut_short_is_named():
    cut = read_form(form(b"TEST", ODD, EVEN)[:-1])
    assert (cut.cut_short, cut.chunks[b"BODY"]) == (b"BODY", b"123")


def test_other_files_are_refused():
    with pytest.raises(Problem, match="not an IFF"):
        read_form(b"RIFF\0\0\0\0WAVE")
