import stat
import struct
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muimine.errors import Problem
from muimine.formats.archives.archive import read_archive, safe_path
from support.skins import damaged, lha, lha_member, zipped

FILES = {"Pack/Faces/Grün 100%25": b"smile", "ReadMe": b"hello", "empty": b""}
# A block of 1,000 literals, whose code tables each hold one symbol and so take no bits.
LH5_BITS = f"{1000:016b}" + "0" * 10 + "0" * 9 + f"{ord('a'):09b}" + "0" * 8 + "0" * 12
LH5 = lha_member(b"a", b"a" * 1000, method=b"-lh5-", packed=int(LH5_BITS, 2).to_bytes(8))


@pytest.mark.parametrize("data", [zipped(FILES), lha(FILES, 0), lha(FILES, 1), lha(FILES, 2)])
def test_names_and_contents_come_back(data):
    assert read_archive(data) == FILES


def test_packed_lha():
    assert read_archive(LH5 + b"\0") == {"a": b"a" * 1000}


def test_an_amiga_comment_is_no_part_of_the_name():
    assert read_archive(lha({"Face\0drawn in 1998": b"x"}, 0)) == {"Face": b"x"}


@given(st.binary(min_size=1, max_size=600).map(b"text ".__add__), st.data())
def test_one_wrong_bit_in_an_lha_is_noticed(content, data):
    archive = bytearray(lha({"Face": content}))
    assert read_archive(bytes(archive)) == {"Face": content}
    archive[-2 - data.draw(st.integers(0, len(content) - 1))] ^= 1 << data.draw(st.integers(0, 7))
    with pytest.raises(Problem, match="Face is damaged"):
        read_archive(bytes(archive))


def test_links_folders_and_hidden_files_are_left_out():
    link = zipfile.ZipInfo("link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    clutter = {link: b"elsewhere", "dir/": b"", "__MACOSX/a": b"x", "dir/.DS_Store": b"x"}
    assert read_archive(zipped({**clutter, "a": b"x"})) == {"a": b"x"}
    link = lha_member(b"link|elsewhere", b"", method=b"-lhd-")
    assert read_archive(link + lha({"a": b"x"})) == {"a": b"x"}


def test_an_archive_within_an_lha_does_not_spoil_it():
    assert read_archive(lha({"old.zip": zipped(FILES), "a": b"x"}))["a"] == b"x"


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("../../a", "a"),
        ("/top/a", "top/a"),
        ("C:\\dir\\..\\a", "C_/dir/a"),
        ("Work:Games/a?", "Work_Games/a_"),
        ("aux.iff", "_aux.iff"),
        ("a. /b\n", "a._/b_"),
        ("..", None),
    ],
)
def test_paths_stay_inside_on_every_system(name, safe):
    assert safe_path(name) == safe


def zip_claiming(size, content):
    data = bytearray(zipped({"a": content}))
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, size)
    return bytes(data)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({str(n): b"" for n in range(2001)}), "2000 files"),
        (lambda: lha({str(n): b"" for n in range(2001)}), "2000 files"),
        (lambda: lha_member(b"dir/", b"", method=b"-lhd-") * 7000, "2000 files"),
        (lambda: zip_claiming(2**26 + 1, b"x"), "64 MB"),
        (lambda: lha_member(b"a", b"x", size=2**25 + 1) * 2, "64 MB"),
        (lambda: zip_claiming(10, bytes(10**6)), "damaged"),
        (lambda: zipped({"a": b"x"}, zipfile.ZIP_BZIP2), "a is .* unusual way"),
        (lambda: zipped(FILES)[:-30], "cut short"),
        (lambda: lha({"a": b"content"})[:-4], "cut short"),
    ],
)
def test_refusals(make, cause):
    with pytest.raises(Problem, match=cause):
        read_archive(make())


@settings(max_examples=400)
@given(damaged([zipped(FILES), lha(FILES, 0), lha(FILES, 1), lha(FILES, 2), LH5]))
def test_any_bytes_give_safe_files_or_a_problem(data):
    try:
        assert all(safe_path(name) == name for name in read_archive(data))
    except Problem as problem:
        assert problem.cause.endswith(".")
