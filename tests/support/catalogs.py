"""Catalogs of every kind, made to order."""

import shutil
import struct
import subprocess

import pytest
from hypothesis import strategies as st


def po(body="", language="de", plural_forms="nplurals=2; plural=(n != 1);", charset="UTF-8"):
    return (
        f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n'
        f'"Content-Type: text/plain; charset={charset}\\n"\n"Plural-Forms: {plural_forms}\\n"\n\n'
        + body
    )


def entries(texts):
    """From English texts, or (context, English) pairs, to translations."""
    return "".join(
        (f'msgctxt "{key[0]}"\nmsgid "{key[1]}"' if isinstance(key, tuple) else f'msgid "{key}"')
        + f'\nmsgstr "{text}"\n\n'
        for key, text in texts.items()
    )


def mo(pairs, order="<"):
    strings = [*pairs.keys(), *pairs.values()]
    at, table = 28 + 8 * len(strings), b""
    for string in strings:
        table += struct.pack(f"{order}II", len(string), at)
        at += len(string) + 1
    header = struct.pack(f"{order}7I", 0x950412DE, 0, len(pairs), 28, 28 + 8 * len(pairs), 0, 0)
    return header + table + b"".join(string + b"\0" for string in strings)


def amiga_catalog(strings, language=b"deutsch", code_set=0, counted_nuls=1):
    """`strings` maps ids to bytes."""

    def chunk(name, data):
        return name + struct.pack(">I", len(data)) + data + bytes(len(data) % 2)

    texts = {number: text + bytes(counted_nuls) for number, text in strings.items()}
    body = b"".join(
        struct.pack(">II", number, len(text)) + text + bytes(-len(text) % 4)
        for number, text in texts.items()
    )
    return chunk(
        b"FORM",
        b"CTLG"
        + chunk(b"FVER", b"$VER: MUIMine.catalog 1.0 (1.1.98)\0")
        + chunk(b"LANG", language + b"\0")
        + (b"" if code_set is None else chunk(b"CSET", struct.pack(">I", code_set) + bytes(28)))
        + chunk(b"STRS", body),
    )


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@st.composite
def damaged(draw, data):
    """`data` with a few stretches replaced, and perhaps cut short."""
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        marks = st.sampled_from([b'"', b"\\", b"\n", b"\0", b"%", b"\x1b", b"\xff" * 4, b"|", b"_"])
        data = (
            data[:at] + draw(marks | st.binary(max_size=4)) + data[at + draw(st.integers(0, 4)) :]
        )
    return data[: draw(st.none() | st.integers(0, len(data)))]


needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="GNU gettext is missing")


def gettext_tool(*command, data=b""):
    """The output of one of GNU gettext's programs, which must have no complaint."""
    done = subprocess.run(command, input=data, capture_output=True, check=False)
    assert (done.returncode, done.stderr.decode(errors="replace")) == (0, "")
    return done.stdout


def compiled(data):
    """The .mo that `msgfmt --check` makes of a .po."""
    return gettext_tool("msgfmt", "--check", "-o", "-", "-", data=data)
