"""Reading a font of any kind, which is told by its contents."""

from muimine.errors import Problem
from muimine.formats.fonts.amiga import is_size_file, read_size_file
from muimine.formats.fonts.amiga_contents import Beside, is_contents_file, read_contents_file
from muimine.formats.fonts.bdf import is_bdf, read_bdf
from muimine.formats.fonts.font import BitmapFont
from muimine.formats.fonts.truetype import is_truetype, read_truetype
from muimine.i18n import tr

_USUAL_BITMAP_SIZE = 13
_USUAL_TRUETYPE_SIZE = 14
_ROOM_FOR_COMMENTS = 8192  # Some BDF files put a licence before their first keyword.


def is_font(start: bytes) -> bool:
    """`start` is a file's first 64 bytes, or more."""
    return is_size_file(start) or is_contents_file(start) or is_truetype(start) or is_bdf(start)


def read_font(data: bytes, beside: Beside = lambda _: None, size: int | None = None) -> BitmapFont:
    """`size` is the height that is wanted, which matters only where the file offers a choice."""
    if is_size_file(data):
        return read_size_file(data)
    if is_contents_file(data):
        return read_contents_file(data, beside, _USUAL_BITMAP_SIZE if size is None else size)
    if is_truetype(data):
        return read_truetype(data, _USUAL_TRUETYPE_SIZE if size is None else size)
    if is_bdf(data[:_ROOM_FOR_COMMENTS]):
        return read_bdf(data)
    raise Problem(tr("This is not an Amiga, BDF, TrueType or OpenType font."))
