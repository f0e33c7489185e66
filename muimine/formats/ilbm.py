"""A Pillow plugin for the Amiga's ILBM and PBM pictures. Importing it is all that it takes:

    import muimine.formats.ilbm
    from PIL import Image

    Image.open("Boing.iff").save("boing.png")

It reads 1 to 8, 24 and 32 planes, raw or ByteRun1, with EHB, HAM, and palettes that change by the
row (PCHG, SHAM and CTBL). A picture opens in mode `P` where one palette serves, with any
transparent index in `info["transparency"]`; in `RGBA` if it has a mask or 32 planes; else in `RGB`.
A file that cannot be read raises `OSError`, as it does with Pillow's own formats.
"""

import typing as _typing

from PIL import Image as _Image
from PIL import ImageFile as _ImageFile
from PIL import ImagePalette as _ImagePalette

from muimine import errors as _errors
from muimine.formats.pictures import bitplanes as _bitplanes

__all__ = ["IlbmImageFile"]


class IlbmImageFile(_ImageFile.ImageFile):
    """What `Image.open` returns for these pictures."""

    format = "ILBM"
    format_description = "Amiga IFF picture"

    def _open(self) -> None:
        assert self.fp is not None
        data = self.fp.read()
        if not _bitplanes.is_amiga_picture(data):
            raise SyntaxError("not an ILBM or PBM picture")  # Pillow's way to say "not mine".
        try:
            picture = _bitplanes.AmigaPicture(data)
        except _errors.Problem as problem:
            raise OSError(problem.cause) from None
        self._size, self._mode = picture.size, picture.mode
        if picture.mode == "P":
            self.palette = _ImagePalette.raw("RGB", picture.palette)
        if picture.transparent_index is not None:
            self.info["transparency"] = picture.transparent_index
        self.tile = [_ImageFile._Tile("ilbm", (0, 0, *picture.size), 0, (picture,))]


class _Decoder(_ImageFile.PyDecoder):
    _pulls_fd = True

    def decode(self, buffer: _typing.Any) -> tuple[int, int]:
        try:
            self.set_as_raw(self.args[0].decode().tobytes())
        except _errors.Problem as problem:
            raise OSError(problem.cause) from None
        return -1, 0


_Image.register_open(IlbmImageFile.format, IlbmImageFile, _bitplanes.is_amiga_picture)
_Image.register_decoder("ilbm", _Decoder)
_Image.register_extensions(IlbmImageFile.format, [".iff", ".ilbm", ".lbm"])
_Image.register_mime(IlbmImageFile.format, "image/x-ilbm")
