import pytest
from hypothesis import given
from hypothesis import strategies as st

from muimine.host.terminal.decoder import Decoder
from muimine.textui.events import Click, ClickKind, SpecialKey

MEANINGS = [
    (b"gF", ["g", "F"]),
    (b"\x1b[A\x1bOA\x1b[1;5A", [SpecialKey.UP] * 3),
    (
        b"\x1b[5~\x1b[6;2~\x1b[H\x1b[4~",
        [SpecialKey.PAGE_UP, SpecialKey.PAGE_DOWN, SpecialKey.HOME, SpecialKey.END],
    ),
    (
        b"\r\x1bOM\x7f\x0c",
        [SpecialKey.ENTER, SpecialKey.ENTER, SpecialKey.BACKSPACE, SpecialKey.REDRAW],
    ),
    ("é語".encode(), ["é", "語"]),
    (b"\x1b[<0;300;2M\x1b[<0;300;2m", [Click(ClickKind.LEFT, 299, 1)]),
    (
        b"\x1b[<18;1;1M\x1b[<65;1;1M",
        [Click(ClickKind.RIGHT, 0, 0), Click(ClickKind.WHEEL_DOWN, 0, 0)],
    ),
    (b"\x1b[M!\xa1#\x1b[M#\xa1#", [Click(ClickKind.MIDDLE, 128, 2)]),
    (b"\x1b\x1b[B\x1bq", [SpecialKey.ESCAPE, SpecialKey.DOWN, SpecialKey.ESCAPE, "q"]),
    (b"\x1b[24~\x1bOP\x1b[[B\x1b[12~", [SpecialKey.F12, SpecialKey.F1, *[SpecialKey.F2] * 2]),
    (b"\x1b[29~\x1b[200~\x00\xff", []),
]


@pytest.mark.parametrize(("data", "inputs"), MEANINGS)
def test_bytes_mean_the_same_together_or_one_at_a_time(data, inputs):
    assert Decoder("utf-8").feed(data) == inputs
    decoder = Decoder("utf-8")
    assert [got for byte in data for got in decoder.feed(bytes([byte]))] == inputs


def test_escape_alone_is_known_only_when_nothing_follows():
    decoder = Decoder("utf-8")
    assert decoder.feed(b"\x1b") == []
    assert decoder.undecided
    assert decoder.give_up() == [SpecialKey.ESCAPE]
    assert not decoder.undecided


def test_half_a_sequence_is_dropped():
    decoder = Decoder("utf-8")
    assert decoder.feed(b"\x1b[<0;4") + decoder.give_up() + decoder.feed(b"q") == ["q"]


@given(st.lists(st.binary(max_size=3) | st.sampled_from([b"\x1b", b"\x1b[", b"\x1b[M", b"<1;"])))
def test_noise_never_types_a_control_code_or_jams_the_keyboard(pieces):
    decoder = Decoder("utf-8")
    inputs = decoder.feed(b"".join(pieces)) + decoder.give_up()
    assert all(got.isprintable() for got in inputs if isinstance(got, str))
    assert decoder.feed(b"q") == ["q"]


def test_arabic_s_key_for_two_letters_is_one_key():
    assert Decoder("utf-8").feed("لا".encode()) == ["لا"]
