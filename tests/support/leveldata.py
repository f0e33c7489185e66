"""Making a MUIMineLevelData."""

import struct


def level_data(levels, order=">", pointer=4):
    """Each level is (name, (width, height, mines), [(seconds, player)]), with names as bytes."""
    data = struct.pack(f"{order}8siI", b"MFLEVELS", len(levels), 0)
    for name, (width, height, mines), times in levels:
        word = width | height << 8 | mines << 16
        data += struct.pack(f"{order}II{pointer}x20s", word, 201, name)
        for time in [*times, *[(-1, b"")] * 3][:3]:
            data += struct.pack(f"{order}i24s", *time)
    return data
