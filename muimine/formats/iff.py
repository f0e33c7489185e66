"""IFF, the Amiga's container: `FORM`, a size and a kind, then named chunks."""

from typing import NamedTuple

from muimine.errors import Problem
from muimine.i18n import tr

_FORM_HEADER = 12
_CHUNK_HEADER = 8
_MAX_CHUNKS = 10_000


class Form(NamedTuple):
    """The kind and the chunks of an IFF file."""

    kind: bytes
    chunks: dict[bytes, bytes]
    """By id. Of two with the same id, the first."""
    cut_short: bytes | None
    """The id of the chunk that the file ends in the middle of. `chunks` has what there is of it."""


def form_kind(data: bytes) -> bytes | None:
    """Such as `ILBM` or `CTLG`, from the first 12 bytes; None if this is not IFF."""
    return data[8:_FORM_HEADER] if data[:4] == b"FORM" and len(data) >= _FORM_HEADER else None


def read_form(data: bytes) -> Form:
    """Real files misstate the FORM's size, so chunks are read for as long as they look like any."""
    kind = form_kind(data)
    if kind is None:
        raise Problem(tr("This is not an IFF file."))
    chunks: dict[bytes, bytes] = {}
    at = _FORM_HEADER
    for _ in range(_MAX_CHUNKS):
        if not _starts_chunk(data, at):
            break
        name, start = data[at : at + 4], at + _CHUNK_HEADER
        end = start + int.from_bytes(data[at + 4 : start])
        if name not in chunks:
            chunks[name] = data[start:end]
            if end > len(data):
                return Form(kind, chunks, cut_short=name)
        # Odd data is followed by a pad byte, which some programs forgot.
        padded = end + (end - start) % 2
        at = padded if data[end : end + 1] == b"\0" or _is_whole_chunk(data, padded) else end
    return Form(kind, chunks, cut_short=None)


def _starts_chunk(data: bytes, at: int) -> bool:
    return at + _CHUNK_HEADER <= len(data) and all(32 <= byte < 127 for byte in data[at : at + 4])


def _is_whole_chunk(data: bytes, at: int) -> bool:
    size = int.from_bytes(data[at + 4 : at + _CHUNK_HEADER])
    return _starts_chunk(data, at) and at + _CHUNK_HEADER + size <= len(data)
