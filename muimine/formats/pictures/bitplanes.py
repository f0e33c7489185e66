"""The pixels of ILBM and PBM pictures."""

from __future__ import annotations

import struct
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageChops

from muimine.errors import Problem
from muimine.formats.iff import form_kind, read_form
from muimine.formats.pictures.palettes import Palette, base_palette, changes_by_row, row_palettes
from muimine.i18n import tr

_BMHD = struct.Struct(">HH4xBBBBH")
_MASK_PLANE, _TRANSPARENT_INDEX = 1, 2
_RAW, _BYTE_RUN = 0, 1
_EIGHT_BIT_PALETTE = 0x80
_HALF_BRITE, _HOLD_AND_MODIFY, _INTERLACED = 0x80, 0x800, 0x4
_LONGEST_RUN = 128


def is_amiga_picture(start: bytes) -> bool:
    return form_kind(start) in (b"ILBM", b"PBM ")


class _Header(NamedTuple):
    width: int
    height: int
    planes: int
    masking: int
    compression: int
    flags: int
    transparent: int


class AmigaPicture:
    """An ILBM or PBM picture. Reads the header at once, and the pixels only in `decode`."""

    def __init__(self, data: bytes) -> None:
        form = read_form(data)
        self._chunks = form.chunks
        self._chunky = form.kind == b"PBM "
        self._header = header = _read_header(form.chunks.get(b"BMHD", b""), self._chunky)
        self._true_colour = header.planes > 8
        display = 0 if self._chunky else int.from_bytes(form.chunks.get(b"CAMG", b"")[:4])
        self._ham = bool(display & _HOLD_AND_MODIFY) and 5 <= header.planes <= 8
        self._half_brite = bool(display & _HALF_BRITE) and header.planes == 6 and not self._ham
        self._interlaced = bool(display & _INTERLACED)
        self._masked = header.masking == _MASK_PLANE and not self._chunky
        self.size = header.width, header.height

    @property
    def mode(self) -> str:
        """Pillow's name for the kind of pixel that `decode` gives."""
        if self._masked or self._header.planes == 32:
            return "RGBA"
        return "RGB" if self._true_colour or self._ham or changes_by_row(self._chunks) else "P"

    @property
    def palette(self) -> bytes:
        """256 RGB triples, for a picture of mode `P`."""
        return b"".join(self._shown(self._base_palette()))

    @property
    def transparent_index(self) -> int | None:
        named = self._header.masking == _TRANSPARENT_INDEX and self._header.transparent < 256
        return self._header.transparent if named and self.mode == "P" else None

    def decode(self) -> Image.Image:
        planes, body = self._header.planes, self._body()
        if self._true_colour:
            bands = [self._gather(body, range(first, first + 8)) for first in range(0, planes, 8)]
            picture = Image.merge("RGBA" if planes == 32 else "RGB", bands)
        elif self._chunky:
            picture = self._colour(Image.frombytes("L", self.size, body, "raw", "L", self._stride))
        else:
            picture = self._colour(self._gather(body, range(planes)))
        if self._masked and planes != 32:
            picture = picture.convert("RGB")
            picture.putalpha(self._gather(body, range(planes, planes + 1)).point([0] + [255] * 255))
        return picture

    @property
    def _plane_row(self) -> int:
        return (self._header.width + 15) // 16 * 2

    @property
    def _stride(self) -> int:
        """The bytes in BODY for one row of the picture."""
        if self._chunky:
            return self._header.width + self._header.width % 2
        return self._plane_row * (self._header.planes + self._masked)

    def _body(self) -> bytes:
        body, size = self._chunks.get(b"BODY", b""), self._stride * self._header.height
        if self._header.compression == _BYTE_RUN:
            body = _unpack_runs(body, size)
        if len(body) < size:
            raise Problem(tr("The picture is damaged or cut short."))
        return body

    def _gather(self, body: bytes, planes: range) -> Image.Image:
        """One byte per pixel, from up to eight planes."""
        padded = self._plane_row * 8, self._header.height
        pixels, bit = Image.new("L", padded), 0
        while bit < len(planes):
            # Pillow can unpack four planes at once, because PCX has them too.
            count, layout = (4, "P;4L") if len(planes) - bit >= 4 else (1, "P;1")
            rows = memoryview(body)[planes[bit] * self._plane_row :]
            part = Image.frombytes("P", padded, rows, "raw", layout, self._stride)
            shifted = part.point([value << bit & 255 for value in range(256)], "L")
            pixels, bit = ImageChops.add_modulo(pixels, shifted), bit + count
        return pixels.crop((0, 0, *self.size))

    def _colour(self, indices: Image.Image) -> Image.Image:
        if not self._ham and not changes_by_row(self._chunks):
            indices.putpalette(self.palette)
            return indices
        width, height = self.size
        pixels, last = indices.tobytes(), None
        channels, border = [bytearray() for _ in "RGB"], bytearray()
        palettes = row_palettes(self._chunks, self._base_palette(), height, self._interlaced)
        for y, palette in enumerate(palettes):
            if palette is not last:
                table, last = b"".join(self._shown(palette)), palette
            for n, channel in enumerate(channels):
                channel += pixels[y * width : (y + 1) * width].translate(table[n::3])
            border += palette[0]
        bands = [Image.frombytes("L", self.size, channel) for channel in channels]
        if self._ham:
            kept = b"".join(_ham_codes(self._ham_data_bits).kept)
            bands = [
                _hold_and_modify(border[n::3], indices.point(list(kept[n::3])), band)
                for n, band in enumerate(bands)
            ]
        return Image.merge("RGB", bands)

    @property
    def _ham_data_bits(self) -> int:
        if self._header.planes == 7 and len(self._chunks.get(b"CMAP", b"")) == 3 * 32:
            return 5  # No Amiga shows this, but netpbm writes it.
        return 4 if self._header.planes <= 6 else 6

    def _base_palette(self) -> Palette:
        exact = bool(self._header.flags & _EIGHT_BIT_PALETTE)
        return base_palette(self._chunks.get(b"CMAP", b""), self._header.planes, exact)

    def _shown(self, palette: Palette) -> Palette:
        if self._ham:
            colours = 1 << self._ham_data_bits
            return palette[:colours] + _ham_codes(self._ham_data_bits).added[colours:]
        if not self._half_brite:
            return palette
        halved = (bytes(part >> 1 for part in colour) for colour in palette[:32])
        return (*palette[:32], *halved, *palette[64:])


def _read_header(chunk: bytes, chunky: bool) -> _Header:
    if len(chunk) < _BMHD.size:
        raise Problem(tr("The picture is damaged or cut short."))
    header = _Header(*_BMHD.unpack_from(chunk))
    if not header.width or not header.height:
        raise Problem(tr("The picture is damaged or cut short."))
    if not (1 <= header.planes <= 8 or (header.planes in (24, 32) and not chunky)):
        # i18n: {number} is how many bit planes an Amiga picture has.
        raise Problem(tr("Pictures with {number} planes cannot be read.", number=header.planes))
    if header.compression not in (_RAW, _BYTE_RUN):
        # i18n: {number} is the code of a way of compressing an Amiga picture.
        cause = tr("Pictures with compression {number} cannot be read.", number=header.compression)
        raise Problem(cause)
    return header


def _unpack_runs(packed: bytes, size: int) -> bytes:
    """Nothing if there is too little. ByteRun1 is PackBits, but with runs that may cross rows."""
    if size > len(packed) // 2 * _LONGEST_RUN:
        return b""
    try:
        return Image.frombytes("L", (size, 1), packed, "packbits", "L").tobytes()
    except ValueError:
        return b""


class _HamCodes(NamedTuple):
    """In hold-and-modify, each pixel keeps some bits of the one to its left and sets the rest."""

    kept: Palette
    added: Palette


@cache
def _ham_codes(data_bits: int) -> _HamCodes:
    values = 1 << data_bits
    kept, added = [0] * values, [0] * values  # The first codes choose from the palette.
    # HAM6 sets the whole of a channel, and HAM8 only its top six bits.
    step = 17 if data_bits == 4 else 256 >> data_bits
    for shift in (0, 16, 8):  # Blue, red, green.
        kept += [0xFFFFFF ^ ((values - 1) * step) << shift] * values
        added += [(value * step) << shift for value in range(values)]
    unused = [0] * (256 - len(kept))
    return _HamCodes(*(tuple(rgb.to_bytes(3) for rgb in codes + unused) for codes in (kept, added)))


def _hold_and_modify(border: bytearray, kept: Image.Image, added: Image.Image) -> Image.Image:
    """One channel. Each column is taken as one long number, so all the rows advance together."""
    width, height = kept.size
    keep, add = (part.transpose(Image.Transpose.TRANSPOSE).tobytes() for part in (kept, added))
    column, columns = int.from_bytes(border), bytearray()
    for at in range(0, width * height, height):
        column &= int.from_bytes(keep[at : at + height])
        column |= int.from_bytes(add[at : at + height])
        columns += column.to_bytes(height)
    return Image.frombytes("L", (height, width), columns).transpose(Image.Transpose.TRANSPOSE)
