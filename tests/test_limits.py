"""Each limit of docs/limits.md, just inside and just past, under caps on memory and time."""

import json
import os
import struct
import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from muimine.formats.replays.rawvf import write_rawvf
from support import catalogs, skins
from support.replays import short_win

resource = pytest.importorskip("resource")

KB, MB = 1024, 1024 * 1024
LEVELS = 'return { { name = "Mine", width = 9, height = 9, mines = 9 } }\n'


def _cap():
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
    if sys.platform == "linux":  # macOS cannot cap memory.
        resource.setrlimit(resource.RLIMIT_AS, (800 * MB, 800 * MB))


def muimine(*arguments):
    command = [sys.executable, "-m", "muimine", *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", preexec_fn=_cap, timeout=60
    )


def accepted(*arguments):
    done = muimine(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def refused(cause, *arguments, status=1):
    done = muimine(*arguments)
    assert (done.returncode, done.stderr.count("\n")) == (status, 1), done.stderr
    assert cause in done.stderr
    return done.stdout


@pytest.fixture
def put(home, monkeypatch):
    monkeypatch.chdir(home)
    return lambda name, content: catalogs.put(home / name, content)


def test_the_largest_field(put):
    board = accepted("board", "--size", "1000x1000", "--mines", 200_000)
    accepted("replay", put("board.txt", board), "--out", "copy.txt")
    refused("from 1 to 1000", "board", "--size", "1001x1000", "--mines", 1, status=2)
    refused("1 to 1000", "replay", put("tall.txt", "*\n" + ".\n" * (15 * MB)), "--out", "copy.txt")
    refused("from 1 to 1000", "solve", put("wide.txt", "mines 1\n" + "#" * 1001))


def test_the_widest_mbf(put):
    accepted("replay", put("board.txt", "*" + "." * 254), "--out", "board.mbf")
    refused("255", "replay", put("board.txt", "*" + "." * 255), "--out", "board.mbf")


@pytest.mark.parametrize(
    ("name", "content", "limit", "command"),
    [
        ("levels.lua", LEVELS.encode(), "256 KB", "levels"),
        ("de.po", catalogs.po().encode(), "4 MB", "catalog check de.po"),
        ("game.rawvf", write_rawvf(short_win()), "32 MB", "replay game.rawvf --json"),
        ("stuck.txt", b"mines 1\n##\n", "32 MB", "solve stuck.txt"),
    ],
    ids=["script", "catalog", "replay", "positions"],
)
def test_the_largest_file(put, name, content, limit, command):
    size = int(limit[:-3]) * (KB if limit.endswith("KB") else MB)
    put(name, content.ljust(size))
    accepted(*command.split())
    put(name, content.ljust(size + 1))
    refused(f"{name}: The file is larger than the limit of {limit}.", *command.split())


def test_files_without_end_are_not_read_to_it(put):
    refused("limit of 1 MB", "import", "/dev/zero")
    refused("limit of 256 KB", "chasemaze", "-f", put("map", bytes(256 * KB + 1)))


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("while true do end", "ran for too long"),
        ('local s = "x" while true do s = s .. s end', "too much memory"),
        ("local t = {} for i = 1, 20001 do t[i] = i end return t", "too much data"),
    ],
)
def test_a_runaway_script_gives_way_to_the_default_levels(put, script, cause):
    put("levels.lua", script)
    assert len(json.loads(refused(cause, "levels", "--json"))) == 3


def test_a_pipe_that_nobody_writes_to_is_not_waited_for(home):
    os.mkfifo(home / "levels.lua")
    assert "Expert" in refused("levels.lua", "levels")


def ham(width, height):
    header = skins.bmhd(width, height, planes=8, compression=1)
    mode = skins.chunk(b"CAMG", struct.pack(">I", 0x800))
    return skins.form(b"ILBM", header, mode, skins.chunk(b"BODY", b"\x81\x6d" * (width * 33)))


def test_the_largest_picture(put):
    put("big/skin.lua", 'return { name = "Big" }')
    put("big/field.iff", ham(4096, 4096))
    accepted("skin", "install", "big")
    put("big/field.iff", ham(4096, 4097))
    refused("16 megapixels", "skin", "install", "big")


def test_a_damaged_tiff_gives_one_line(put):
    file = BytesIO()
    Image.effect_noise((128, 8), 50).save(file, "TIFF", compression="tiff_lzw")
    data = file.getvalue()
    refused("damaged", "skin", "check", put("field.tif", data[:20] + b"\xff" * 180 + data[200:]))


def test_the_largest_pack(put, home):
    face = {"face.png": skins.png("face")}
    notes = {f"{n}.txt": b"" for n in range(1999)}
    accepted("skin", "check", put("pack.zip", skins.zipped(face | notes)))
    crowded = put("pack.zip", skins.zipped(face | notes | {"more.txt": b""}))
    refused("2000 files", "skin", "install", crowded)
    room = 64 * MB - len(face["face.png"])
    accepted("skin", "check", put("pack.zip", skins.zipped(face | {"pad": bytes(room)})))
    heavy = put("pack.zip", skins.zipped(face | {"pad": bytes(room + 1)}))
    refused("64 MB", "skin", "install", heavy)
    assert not (home / "skins").exists()


@pytest.mark.parametrize(
    "catalog",
    [
        lambda count: catalogs.amiga_catalog(dict.fromkeys(range(count), b"text")),
        lambda count: "".join(f"MSG_{n} (//)\ntext\n" for n in range(count)),
    ],
    ids=["catalog", "cd"],
)
def test_the_most_messages_in_an_amiga_catalog(put, catalog):
    dump = accepted("catalog", "dump", put("many", catalog(20_000)))
    assert len(json.loads(dump)["strings"]) == 20_000
    refused("too many messages", "catalog", "dump", put("many", catalog(20_001)))


def test_the_most_plural_forms(put):
    def catalog(forms):
        return put("de.po", catalogs.po(plural_forms=f"nplurals={forms}; plural=n%{forms};"))

    accepted("catalog", "check", catalog(10))
    refused("Plural-Forms", "catalog", "check", catalog(11))


def test_a_file_where_the_program_directory_should_be_is_named_and_kept(put, monkeypatch):
    file = put("taken", "precious")
    monkeypatch.setenv("MUIMINE_HOME", str(file))
    assert json.loads(accepted("times", "--json")) == []
    refused(f"{file}: ", "skin", "new", "boing")
    assert file.read_text() == "precious"
