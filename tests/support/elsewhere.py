"""Boards, positions and replays in the forms that other programs give them."""

import math
import struct

GAME_ID = "6x5:0,3,me71f2ea0"
"""From `sgt-mines --generate 1 6x5n5#12`."""
MINE_FILE = "5x3x3\n11111\nHHHHH\nHHHHF\n"
REAL, VIEW = "1*10 1221 01*1", "UFUU 12UU 01UU"

_EMOJI = {"U": "\u2b1c", "?": "\u2753", "F": "\U0001f6a9", "#": "\u274c", "X": "\U0001f4a5"}
_EMOJI |= {"*": "\U0001f4a3", "@": "\U0001f4a3"} | {n: f"{n}\ufe0f\u20e3" for n in "012345678"}


def board_text(real=REAL, view=VIEW, emoji=False, mines=2):
    """Metasweeper's, from rows parted by spaces."""
    rows = (real or view).split()
    lines = ["# MINESWEEPER-BOARD v0.1", f"# Render: {'emoji' if emoji else 'ascii'}", ""]
    lines += [f"rows: {len(rows)}", f"columns: {len(rows[0])}", f"mines: {mines}", "author: Zoë"]
    for name, cells in ("real", real), ("view", view):
        if cells:
            spelt = cells.translate(str.maketrans(_EMOJI if emoji else {}))
            lines += ["", f"[{name}]", *spelt.split()]
    return "\n".join(lines) + "\n"


def mvf(clicks, marks=False, version=b"5"):
    """Minesweeper Clone's, on the field of `short_win`. A click is (kind, ms, x, y)."""
    head = b"\x11M" + bytes(25) + version + bytes(46)
    head += struct.pack(">BBH5BHB5H?", 1, 2, 2020, 3, 4, 5, 4, 1, 1, 25, 2, 2, 0, 0, 0, marks)
    head += b"\4\3\0\1\2\1" + b"\3Ann" + b"\0\0"
    events = [("lc", *clicks[0][1:]), *clicks]
    return head + len(events).to_bytes(3) + b"".join(_mvf_event(*event) for event in events)


def _mvf_event(kind, ms, x, y):
    """Its 40 bits are shuffled, in an order that follows from the header's last two bytes."""
    plain = {"rc": 1, "lc": 4}.get(kind, 0) | y << 3 | x << 12 | ms % 1000 // 10 << 21
    plain |= ms // 1000 << 28
    root = math.sqrt(1000)
    waves = math.cos(root + 1000), math.sin(math.sqrt(root)), math.cos(root), math.sin(1000)
    digits = "".join(
        f"{round(abs(wave) * 1e8):08}" for wave in (*waves, math.cos(math.sqrt(root + 1000)))
    )
    places = sorted(range(40), key=digits.__getitem__)
    return sum((plain >> n & 1) << at for n, at in enumerate(places)).to_bytes(5, "little")
