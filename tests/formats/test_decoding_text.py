import pytest

from muimine.formats.text import decode_text, filled_lines


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_is_read_as_people_save_it(encoding, ending):
    text = "Zoë paid 5 €\nfor it\n"
    assert decode_text(text.replace("\n", ending).encode(encoding)) == text


def test_bytes_that_windows_lacks_are_latin_1():
    assert decode_text(b"\x81\xe9") == "\x81é"


def test_filled_lines_keep_their_numbers():
    assert list(filled_lines("\n a b \n\t\n\nc")) == [(2, "a b"), (5, "c")]
